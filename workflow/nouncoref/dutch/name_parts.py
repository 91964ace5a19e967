"""The words within names, and the several names of a country. The lists are model-written."""

_LEGAL_FORMS = "inc corp corporation ltd llc plc co company nv bv ag gmbh group groep holding holdings"
LEGAL_FORMS = frozenset(_LEGAL_FORMS.split())
JOINING = frozenset({"van", "de", "der", "den", "het", "ten", "ter", "'t", "of", "the", "and", "&", "von", "-"})
PARTICLES = JOINING | {"voor", "en"}  # they give an acronym no letter

_COUNTRIES = """nederland nederlands holland hollands; belgië belgisch; vlaanderen vlaams; duitsland duits;
    frankrijk frans; spanje spaans; italië italiaans; portugal portugees portugese; griekenland grieks; ierland iers;
    verenigd_koninkrijk vk groot-brittannië brits; engeland engels; schotland schots; zwitserland zwitsers;
    oostenrijk oostenrijks; polen pools; zweden zweeds; noorwegen noors; denemarken deens; finland fins;
    hongarije hongaars; tsjechië tsjechisch; roemenië roemeens; rusland russisch; oekraïne oekraïens; turkije turks;
    europa europees europese; verenigde_staten vs v_s usa amerika amerikaans; canada canadees canadese;
    mexico mexicaans; brazilië braziliaans; argentinië argentijns; suriname surinaams; china chinees chinese;
    japan japans; india indiaas indiase; indonesië indonesisch; korea koreaans; pakistan pakistaans; iran iraans;
    irak iraaks; israël israëlisch; egypte egyptisch; marokko marokkaans; australië australisch; azië aziatisch;
    afrika afrikaans"""
# From a country's adjective or other name to its first.
COUNTRIES = {
    form.replace("_", " ") + ending: forms[0].replace("_", " ")
    for forms in map(str.split, _COUNTRIES.split(";"))
    for form in forms
    for ending in ("", "e")[: 1 + form.endswith(("s", "ch"))]
    if form + ending != "frans"  # also a man's name
}

"""Countries and regions, with their adjectives and other names. The list is model-written."""

# A name, then in lower case its adjective as it stands before a noun, then any other forms. Facts read the entries
# with a comma after the name, and the resolver those with a star, with which its shipped models were trained.
_TABLE = """
Afghanistan, afghaanse; *Afrika afrikaanse; Albanië, albanese; Algerije, algerijnse; *Argentinië, argentijnse;
Armenië, armeense; *Australië, australische; *Azië aziatische; *België, belgische; Bolivia, boliviaanse;
Bosnië, bosnische; *Brazilië, braziliaanse; Bulgarije, bulgaarse; *Canada, canadese canadees; Catalonië, catalaanse;
Chili, chileense; *China, chinese chinees; Colombia, colombiaanse; Congo, congolese; Cuba, cubaanse;
*Denemarken, deense; Drenthe, drentse; *Duitsland, duitse; *Egypte, egyptische; *Engeland, engelse; Estland, estse;
Ethiopië, ethiopische; *Europa europese europees; Filipijnen, filipijnse; *Finland, finse; *Frankrijk, franse;
Friesland, friese; Gelderland, gelderse; Georgië, georgische; Ghana, ghanese; *Griekenland, griekse;
*Hongarije, hongaarse; *Ierland, ierse; IJsland, ijslandse; *India, indiase indiaas; *Indonesië, indonesische;
*Irak, iraakse; *Iran, iraanse; *Israël israëlische; *Italië, italiaanse; *Japan, japanse; Jordanië, jordaanse;
Kenia, keniaanse; *Korea koreaanse; Kroatië, kroatische; Letland, letse; Libanon, libanese; Libië, libische;
Limburg, limburgse; Litouwen, litouwse; Mali, malinese; *Marokko, marokkaanse; *Mexico, mexicaanse;
*Nederland, nederlandse holland hollands; Nepal, nepalese; Nigeria, nigeriaanse; Noord-Korea, noord-koreaanse;
*Noorwegen, noorse; Oeganda, oegandese; *Oekraïne, oekraïense; *Oostenrijk, oostenrijkse; Overijssel, overijsselse;
*Pakistan, pakistaanse; Peru, peruaanse; *Polen, poolse; *Portugal, portugese portugees; *Roemenië, roemeense;
*Rusland, russische; Rwanda, rwandese; *Schotland, schotse; Senegal, senegalese; Servië, servische;
Slovenië, sloveense; Slowakije, slowaakse; Soedan, soedanese; Somalië, somalische; *Spanje, spaanse;
*Suriname, surinaamse; Syrië, syrische; Thailand, thaise; *Tsjechië, tsjechische; Tunesië, tunesische; *Turkije, turkse;
Venezuela, venezolaanse; *Verenigd_Koninkrijk, britse vk groot-brittannië;
*Verenigde_Staten, amerikaanse vs v_s usa amerika; Vietnam, vietnamese; *Vlaanderen vlaamse; Zeeland, zeeuwse;
Zuid-Korea, zuid-koreaanse; *Zweden, zweedse; *Zwitserland, zwitserse"""

COUNTRY_OF: dict[str, str] = {}  # by its adjective, as both are written
COUNTRIES: dict[str, str] = {}  # by any form, all in lower case
for _head, _adjective, *_others in map(str.split, _TABLE.split(";")):
    _name = _head.strip("*,").replace("_", " ")
    if _head.endswith(","):
        COUNTRY_OF[_adjective.title().replace("Ij", "IJ")] = _name
    if _head.startswith("*"):
        _regular = not any(form.endswith(("ees", "aas")) for form in _others)
        _forms = [_name.lower(), _adjective, *_others, *[_adjective[:-1]] * _regular]
        _forms += [form + "e" for form in _others if form.endswith("s")]
        COUNTRIES |= {form.replace("_", " "): _name.lower() for form in _forms if form != "frans"}  # a man's name too

"""Plurals in -en whose singular the spelling rules do not give: kaden is kade, though daden is daad.

A parser guesses these by the same rules, so its lemma is not asked. The lists are model-written. A word with a hyphen
before it is also the end of longer words, and the longest end that fits decides.
"""

import re

_NOUNS_IN_E = """
    -aanname -afname -akte -amoebe -anecdote -anekdote -antenne -antilope -attitude -balustrade -barricade -begeerte
    -behoefte -belofte -bende -beroerte -bijdrage -bijlage -bode -boete -breedte -brigade -cascade -catacombe -centrale
    -collecte -colonne -coulisse -deelname -deerne -diepte -diergaarde -drukte -einde -episode -etappe -fase -gave
    -gazelle -gebeente -geboorte -gedaante -gedachte -gedeelte -gedierte -gehalte -gelofte -gemeente -gendarme -geneugte
    -gestalte -gesteente -gesternte -gestoelte -getijde -getuige -gevaarte -gewoonte -gilde -gravure -groente -grootte
    -halte -hectare -holte -horde -hymne -idylle -kade -karbonade -kazerne -keuze -kudde -lade -lagune -lawine -lende
    -leuze -lijfrente -linze -machine -matrone -menigte -methode -microbe -myriade -mythe -nomade -novelle -nuance -oase
    -offerande -offerte -oorkonde -opname -orde -overname -pagode -palissade -parade -periode -piramide -premisse
    -promenade -pyramide -rede -roede -ronde -ruïne -schade -schande -schede -scherpte -schrede -seconde -secte -sekte
    -serenade -sirene -smeekbede -snede -spade -sponde -steengroeve -steilte -steppe -sterkte -strofe -syllabe -synagoge
    -synode -tirade -toelage -toename -tombe -trede -tribune -type -variabele -verdienste -vereiste -vete -vitamine
    -vlakte -vreugde -waarde -weduwe -weide -wijze -zede -ziekte -zijde -zode -zonde -zwakte
    arreslede bede buste cyste hinde linde made muze ode rente sage slede sonde stonde verte
"""
_ADJECTIVES_AS_NOUNS = """
    -alleenstaande -beambte -bediende -bejaarde -beminde -bezwaarde -blanke -blinde -dode -doende -doode -dove
    -gebochelde -gehandicapte -gehuwde -gekleurde -gekwetste -gemiddelde -geredde -gestelde -gestoorde -gestrafte
    -getrouwde -getrouwe -gevangene -gewijde -gewonde -gezinde -gezonde -geïnterviewde -invalide -jongere -kranke
    -kreupele -lijfeigene -naaste -nabestaande -onderdrukte -ondergeschikte -oudere -overledene -overwonnene -varende
    -verdachte -verdrukte -vermiste -vermoorde -veroordeelde -volwassene -zieke -ziende -zwakke -zwarte
    andere beste boze dappere derde edele eerste goede groene groote grote jongste kleine kwade laatste liefste meerdere
    meeste mindere oude oudste rode sterke tiende tweede vierde vijfde vrome wilde zesde
"""
_PLAIN = """
    -aanbod -arend -been -blad -blijk -bond -bord -christen -deugd -dividend -duizend -eend -factor -fjord -gebod -grond
    -halfrond -hemd -honderd -hoofd -huwelijk -insect -insekt -jeugd -keten -kontrakt -land -lord -luiaard -maagd
    -middel -motor -muziek -oord -record -reden -schouder -smaragd -soort -steen -teken -uiterwaard -verbod -voogd
    -voorouder -weekend -zwaard
"""  # they add -en, though they end as one of the others or parsers get them wrong
_STRESSED_LAST = """
    -aandeel -bestanddeel -daad -draad -fenomeen -geweer -graad -heer -houweel -juweel -kameel -kantoor -kasteel
    -landsdeel -lichaamsdeel -nadeel -onderdeel -oordeel -paneel -patroon -penseel -perceel -persoon -piloot -school
    -spoor -stadsdeel -steen -tafereel -telefoon -toneel -tooneel -voordeel -werelddeel
"""  # tonelen is toneel, though engelen is engel
_UNCHANGED = """
    -examen -financiën -gedenkteken -geheugen -genoegen -haven -hersenen -kenteken -kerktoren -keuken -kleren -kuiken
    -lantaren -leugen -litteken -mededogen -molen -morgen -optreden -teeken -varken -vermogen -voorteken -vuurtoren
    -wagen -wapen
    heden lieden mazelen toren tropen verleden
"""  # whatever the tagger says of their number
_IRREGULAR = {
    "-bedsteden": "bedstede", "-beenderen": "been", "-bewijzen": "bewijs", "-bladeren": "blad", "-dagen": "dag",
    "-doktoren": "dokter", "-eieren": "ei", "-gelederen": "gelid", "-gemoederen": "gemoed", "-glazen": "glas",
    "-goederen": "goed", "-heden": "heid", "-hoenderen": "hoen", "-hofsteden": "hofstede", "-ischheden": "ischheid",
    "-kalveren": "kalf", "-kinderen": "kind", "-klederen": "kleed", "-kleederen": "kleed", "-koeien": "koe",
    "-lammeren": "lam", "-lieden": "man", "-liederen": "lied", "-oorlogen": "oorlog", "-raderen": "rad",
    "-runderen": "rund", "-schaven": "schaaf", "-schepen": "schip", "-smeden": "smid", "-steden": "stad",
    "-vlooien": "vlo", "-volkeren": "volk", "-wegen": "weg",
}  # fmt: skip
_SINGULARS = {
    **{noun + "n": noun for noun in (_NOUNS_IN_E + _ADJECTIVES_AS_NOUNS).split()},
    **{noun + "en": noun for noun in _PLAIN.split()},
    **{noun[:-2] + noun[-1] + "en": noun for noun in _STRESSED_LAST.split()},
    **{noun: noun for noun in _UNCHANGED.split()},
    **_IRREGULAR,
}
_ENDS_IN_E = re.compile(
    r"""(
        [aeiouy].*(
            [^aeiou]end | [ekt]erd              # reizenden, gedeputeerden
            | [^aeiou]ig | lijk | isch | loo?z  # heiligen, geestelijken, daklozen
            | zam | (ig|lijk|er|[^i]en)st       # eenzamen, machtigsten, uitersten
            | ism | thes | lys | [nf]os | oïd   # organismen, hypothesen
            | [^aeiou]i                         # studien, as studiën was also written
        )
        | [fgm]d                                # geliefden, genodigden, hervormden
        | (?<![aeiou])gt | [aeo]{2}gt | mt      # lengten, hoogten, ruimten
        | ^(\w{2,4})?(ge|be|ver)\w{2,}en        # gevangenen, uitgewekenen
    )en$""",
    re.VERBOSE,
)


def known_singular(plural: str) -> str:
    """The singular of a word in lower case, or "" if the spelling rules have to find it."""
    if plural in _SINGULARS:
        return _SINGULARS[plural].removeprefix("-")
    for start in range(len(plural)):
        if singular := _SINGULARS.get("-" + plural[start:]):
            return plural[:start] + singular.removeprefix("-")
    if plural.endswith(("eeen", "ieen")):  # ideeën, typed without its diaeresis
        return plural[:-2]
    if plural.endswith(("een", "oen")):  # steen, schoen: a plural would have -ën
        return plural
    return plural[:-1] if _ENDS_IN_E.search(plural) else ""

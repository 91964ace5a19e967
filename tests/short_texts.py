"""A generator of short texts whose reading is not in doubt. They test the models, and nothing learns from them.

In `[a Anna] zag [b hem]`, mentions with one letter corefer and all others do not.
"""

import random
import re
from itertools import combinations

WORDS = {
    "man": "Bram Joost Ruben Karim Wouter Henk Daan Stijn Mehmet Gerard Lucas Tjeerd Sybren Floris Jef Maarten",
    "woman": "Femke Saskia Noor Ingrid Samira Lieke Marleen Eva Katrien Roos Yasmina Hanneke Sanne Trijntje Lidewij",
    "surname": """Bakker Visser Mulder Peeters Claes Dijkstra Yilmaz Hoekstra Kuipers de_Boer de_Jong van_Dam
        van_der_Meer ter_Horst van_Leeuwen Willems Brouwer El_Idrissi Schouten Vermeulen""",
    "title": "wethouder burgemeester minister directeur voorzitter trainer advocaat professor huisarts rechter",
    "job": "bakker leraar chauffeur dokter verkoper monteur buurman conducteur makelaar tandarts portier postbode",
    "other": "klant patiënt reiziger leerling huurder toerist bezoeker getuige passagier student",
    "calling": "architect hoogleraar notaris journalist burgemeester apotheker dirigent",
    "greeted": "bedankte feliciteerde belde prees begroette bezocht hielp omhelsde waarschuwde herkende interviewde",
    "gave": "gaf stuurde overhandigde bracht beloofde schonk",
    "gift": "een_boek een_brief bloemen een_oorkonde een_cadeau een_beker",
    "did": """won_de_wedstrijd opende_een_winkel schreef_een_roman kreeg_een_prijs hield_een_lezing nam_afscheid
        vierde_een_jubileum haalde_de_finale""",
    "felt": "moe blij boos tevreden zenuwachtig opgelucht verbaasd trots",
    "laughed": "lachte zwaaide zweeg glimlachte zuchtte knikte schrok",
    "lost": "zocht verloor vond pakte vergat verkocht",
    "thing": "jas tas sleutel telefoon bril paraplu agenda",
    "kin": "vader broer oom zoon buurman baas",
    "kinswoman": "moeder zus tante dochter buurvrouw",
    "friend": "collega vriend vriendin partner",
    "town": "Zwolle Gent Leiden Breda Antwerpen Groningen Haarlem Leuven",
    "vehicle": "auto bus trein taxi tram",
    "went": "reed_naar_huis belde_de_garage keek_op_de_klok zette_de_radio_aan las_de_krant viel_in_slaap",
    "said": "zei zegt verklaarde aldus vertelde",
    "talked": "overlegden vergaderden onderhandelden praatten wandelden",
    "firm": "Philips Heineken Shell Unilever Ahold ASML Randstad Bekaert",
    "reported": "boekte_meer_winst schrapt_banen opent_een_fabriek verhoogt_de_prijzen",
    "company": "bedrijf concern",
}
KINDS = {
    "two names": [
        "[a {woman} {surname}] {did}. [b {man} {surname2}] {greeted} [a haar].",
        "[a {man} {surname}] is de nieuwe {title}. Gisteren {greeted} [b {woman} {surname2}] [a hem] uitgebreid.",
        "[a {woman} {surname}] {did}. [b {woman2} {surname2}] was er niet bij.",
        "[a {man} {surname}] is {calling}. [b {title} {man2} {surname2}] kent [a hem] goed.",
    ],
    "an object and its subject": [
        "[a {man} {surname}] {did}. [b {title} {man2} {surname2}] {gave} [a hem] {gift}.",
        "[a {woman}] {did}. [b {woman2}] {greeted} [a haar].",
        "[a {man}] was {felt}. Daarom {gave} [b de {job}] [a hem] {gift}.",
        "[a {woman} {surname}] {did}. [b De {title}] heeft [a haar] {gift} gegeven.",
    ],
    "he and she": [
        "[a {man}] {lost} [a zijn] {thing}. [a Hij] was {felt}. [b {woman}] zag [a hem] en [b zij] {laughed}.",
        "[a {woman}] {lost} [a haar] {thing}. [b {man}] {greeted} [a haar]. [b Hij] was {felt}.",
        "[a {man}] {greeted} [b {woman}]. [b Ze] was {felt}, maar [a hij] {laughed}.",
        "Toen [a {woman}] binnenkwam, {laughed} [b {man}]. [a Zij] {gave} [b hem] {gift}.",
    ],
    "owner and owned": [
        "[a {man}] woont in {town}. [a Hij] {greeted} gisteren [b de {kin} van [a zijn] {friend}].",
        "[a {woman}] was {felt}. [a Ze] {greeted} [b de {kinswoman} van [a haar] {friend}].",
        "[a {man} {surname}] {did}. [b [a Zijn] {kin}] was {felt}.",
        "[a {woman}] {did}. [b De {kinswoman} van [a {woman}]] {laughed}.",
    ],
    "group and member": [
        "[a {surname}] is {title}. [a {surname}] en [b {surname2}] {talked} urenlang.",
        "[a {man}] {did}. [g [a {man}] en [b {woman}]] {talked} lang. Daarna gingen [g ze] naar huis.",
        "[a {woman}] en [b {man}] {talked} in {town}. [a {woman}] was {felt}.",
    ],
    "relatives": [
        "[a {woman} {surname}] was {calling}. [a Zij] was de dochter van [b {title} {man} {surname}].",
        "[a {man} {surname}] {did}. [a Hij] is een zoon van [b {man2} {surname}].",
        "[a {man} {surname}] en [b {woman} {surname}] wonen in {town}. [b {woman}] {did}.",
    ],
    "quotations": [
        '[a {surname}] was lovend over [b {surname2}]. "[b Hij] werkt hard en [a ik] vertrouw [b hem]", '
        "{said} [a {surname}].",
        "[a {woman}] {did}. “[b Ik] ben trots op [a haar]”, {said} [b {title} {man} {surname}].",
        "[a {man}] {did}. [b {woman}] zei: '[b Ik] gun het [a hem].'",
    ],
    "different roles": [
        "[a De {job}] {greeted} [b de {other}]. [c De {title}] was {felt}.",
        "[a De {other}] klaagde over [b de {job}]. [c De {title}] {greeted} [a de {other}].",
    ],
    "people and their things": [
        "[a {man}] stapte in [b de {vehicle}]. [a Hij] {went}.",
        "[a {woman}] {lost} [b [a haar] {thing}]. [a Ze] {went}.",
        "[a De {job}] wachtte op [b de {vehicle}]. [a Hij] was {felt}.",
    ],
    "a name and its description": [
        "[a {firm}] {reported}. [a Het {company}] verwacht een goed jaar.",
        "[a {town}] groeit snel. [a De stad] zoekt ruimte voor woningen.",
        "[a {firm}] {reported} in [b {town}]. [a Het {company}] maakte dat maandag bekend.",
    ],
    "a surname alone": [
        "[a {woman} {surname}] {did}. [a {surname}] was {felt}.",
        "[a {title} {man} {surname}] {greeted} [b {woman} {surname2}]. Volgens [a {surname}] was dat nodig.",
    ],
}


def short_texts(kind, count, seed=0):
    draw = random.Random(f"{kind} {seed}")
    for n in range(count):
        chosen = {}
        for slot, words in WORDS.items():
            chosen[slot], chosen[f"{slot}2"] = (word.replace("_", " ") for word in draw.sample(words.split(), 2))
        text = KINDS[kind][n % len(KINDS[kind])].format(**chosen)
        text = re.sub(r"(^|\. )((?:\[\w )+)(\w)", lambda found: found[1] + found[2] + found[3].upper(), text)
        yield re.sub(r"(\[\w )(van|ter|de(?= [A-Z]))\b", lambda found: found[1] + found[2].title(), text)


def unmarked(marked):
    """The plain text, and the letter of each mention by its characters."""
    text, opened, letters = "", [], {}
    for part in re.split(r"(\[\w |\])", marked):
        if part == "]":
            start, letter = opened.pop()
            letters[start, len(text)] = letter
        elif part.startswith("["):
            opened.append((len(text), part[1]))
        else:
            text += part
    return text, letters


def faults(resolver, marked):
    """Some of `merge` and `miss`. Where a mention was not found, the shortest that ends with it stands in."""
    text, letters = unmarked(marked)
    document = resolver.resolve_text(text)
    tokens = document.tokens()
    found = {(tokens[m.start].char_start, tokens[m.end - 1].char_end): m.entity for m in document.mentions}

    def entity(span):
        near = [other for other in found if other[1] == span[1] and other not in letters]
        return found.get(span) or found.get(max(near, default=None)) or span

    pairs = [(letters[a] == letters[b], entity(a) == entity(b)) for a, b in combinations(letters, 2)]
    return {"miss" if same else "merge" for same, linked in pairs if same != linked}

"""Made-up Alpino trees: a builder, and a small corpus that is laid out as Lassy Large is."""

import gzip
import random
import string
from itertools import count

from lxml import etree

# Per kind of noun: adjectives, verbs (root:infinitive) with it as subject, verbs with it as object, and the nouns.
KINDS = [
    ("ervaren streng populair", "zeg:zeggen beslis:beslissen", "kies:kiezen benoem:benoemen",
     """minister premier burgemeester wethouder voorzitter president directeur koning staatssecretaris senator rechter
     woordvoerder gouverneur ambassadeur commissaris kandidaat leider politicus bestuurder ambtenaar officier generaal
     secretaris kanselier"""),
    ("jong vriendelijk ziek", "lach:lachen woon:wonen", "help:helpen ontmoet:ontmoeten",
     """man vrouw kind jongen moeder vader dochter zoon broer zus buurman vriend bewoner student leerling patiënt bakker
     boer arts leraar schrijver zanger klant reiziger"""),
    ("snel fit talentvol", "win:winnen scoor:scoren", "versla:verslaan train:trainen",
     """speler spits keeper renner schaatser zwemmer atleet kampioen aanvoerder verdediger tennisser bokser loper ploeg
     team elftal club winnaar finalist favoriet invaller doelman sprinter turner"""),
    ("failliet winstgevend internationaal", "investeer:investeren fuseer:fuseren", "verkoop:verkopen leid:leiden",
     """bedrijf bank firma onderneming concern fabriek winkel maatschappij uitgever brouwerij producent leverancier
     verzekeraar supermarkt keten stichting vereniging organisatie omroep krant partij vakbond dienst instelling"""),
    ("druk naburig dichtbevolkt", "groei:groeien grens:grenzen", "bezoek:bezoeken verlaat:verlaten",
     """stad dorp land gemeente provincie regio wijk buurt eiland streek hoofdstad haven centrum gebied kust plein
     straat markt park district staat kolonie vallei polder"""),
    ("hoog leeg monumentaal", "brand:branden verrijs:verrijzen", "bouw:bouwen sloop:slopen",
     """huis gebouw kerk school museum toren brug kasteel woning flat ziekenhuis station theater stadion hotel kantoor
     molen schuur paleis bibliotheek villa boerderij pand hal"""),
    ("gestolen elektrisch zwaar", "rijd:rijden bots:botsen", "bestuur:besturen huur:huren",
     """auto trein bus fiets tram wagen vrachtwagen schip boot vliegtuig motor taxi tractor scooter kar koets veerboot
     helikopter ambulance bestelwagen metro jeep tank voertuig"""),
    ("vers zoet lekker", "smaak:smaken bederf:bederven", "eet:eten proef:proeven",
     """brood kaas appel peer soep vlees vis taart koek rijst aardappel boter worst salade tomaat banaan wijn bier melk
     koffie thee sap honing chocolade"""),
    ("wild tam zeldzaam", "vlucht:vluchten slaap:slapen", "vang:vangen voer:voeren",
     """hond kat paard koe schaap geit varken wolf vos hert konijn beer leeuw tijger aap vogel uil eend zwaan kip muis
     olifant zeehond dier"""),
    ("omstreden uitvoerig geheim", "vermeld:vermelden verschijn:verschijnen", "lees:lezen schrijf:schrijven",
     """brief boek rapport plan voorstel wet verslag document artikel nota contract akkoord verdrag besluit roman
     verhaal tekst advies onderzoek begroting verklaring bericht gedicht studie"""),
]  # fmt: skip
CITIES = ["Brugge", "Gent", "Antwerpen", "Brussel", "Groningen", "Utrecht", "Den Haag", "New York"]
FILES = {
    "TROONREDE": ["troonrede1990"],
    "NLWIKI20110804": ["wik00_part0001"],
    "WR-P-P-G": ["WR-P-P-G_part00001", "WR-P-P-G_part00002"],
}


def node(rel, *children, **attributes):
    """A phrase, a word or, with only an index, an empty node."""
    element = etree.Element("node", {name: str(value) for name, value in attributes.items()}, rel=rel)
    element.extend(children)
    return element


def alpino_xml(*children):
    """One sentence's document. Words without a `begin` are numbered in the order in which they are given."""
    root = etree.Element("alpino_ds", version="1.3")
    root.append(node("top", *children, cat="top"))
    words = root.xpath(".//node[@word]")
    free = (n for n in count() if str(n) not in {word.get("begin") for word in words})
    for word in words:
        word.set("begin", word.get("begin") or str(next(free)))
        word.set("end", str(int(word.get("begin")) + 1))
    words.sort(key=lambda word: int(word.get("begin")))
    etree.SubElement(root, "sentence").text = " ".join(word.get("word") for word in words)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def write_lassy(folder, sentences_per_file=600):
    """Write PART/COMPACT/*.data.dz with about 250 nouns, beside the files that a reader must leave alone."""
    rng = random.Random(0)
    for part, stems in FILES.items():
        for name in ("COMPACT", "DACT", "SUITES"):
            (folder / part / name).mkdir(parents=True)
        for stem in stems:
            documents = [_random_sentence(rng) for _ in range(sentences_per_file)]
            (folder / part / "COMPACT" / f"{stem}.data.dz").write_bytes(gzip.compress(b"".join(documents), 1, mtime=0))
            (folder / part / "COMPACT" / f"{stem}.index").write_text("".join(_index(documents)))
            (folder / part / "DACT" / f"{stem}.dact").write_bytes(b"a database")
            (folder / part / "SUITES" / f"{stem}.sents.gz").write_bytes(gzip.compress(b"1|Een zin .\n", mtime=0))
    (folder / "README.txt").write_text("A made-up stand-in for Lassy Large.\n")
    return folder


def _index(documents):
    digits = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"

    def numeral(n):
        return (numeral(n // 64) if n >= 64 else "") + digits[n % 64]

    offset = 0
    for n, document in enumerate(documents, 1):
        yield f"{n}.xml\t{numeral(offset)}\t{numeral(len(document))}\n"
        offset += len(document)


def _random_sentence(rng):
    """Subject, verb, object and place, with the attributes of the 2010 parser. The verb suits one of its nouns."""
    subject, object_ = rng.choice(KINDS), rng.choice(KINDS)
    root, infinitive = rng.choice(rng.choice([subject[1], object_[2]]).split()).split(":")
    verb = _parsed("hd", root + "t" * (root[-1] != "t"), "verb", "WW(pv,tgw,met-t)", root=root, lemma=infinitive)
    city = rng.choice(CITIES).split()
    names = [_parsed("mwp" if city[1:] else "obj1", word, "name", "SPEC(deeleigen)", neclass="LOC") for word in city]
    place = node("obj1", *names, cat="mwu") if city[1:] else names[0]
    where = node("mod", _parsed("hd", "in", "prep", "VZ(init)"), place, cat="pp")
    clause = node("--", _np("su", subject, rng), verb, _np("obj1", object_, rng), where, cat="smain")
    return alpino_xml(clause, _parsed("--", ".", "punct", "LET()"))


def _np(rel, kind, rng):
    article = _parsed("det", "een", "det", "LID(onbep,stan,agr)")
    adjective = _parsed("mod", rng.choice(kind[0].split()), "adj", "ADJ(prenom,basis,zonder)")
    noun = _parsed("hd", rng.choice(kind[3].split()), "noun", "N(soort,ev,basis,zijd,stan)", ntype="soort", num="sg")
    return node(rel, article, adjective, noun, cat="np")


def _parsed(rel, word, pos, postag, **more):
    attributes = {"root": word, "lemma": word, "frame": pos, "pt": postag.partition("(")[0].lower()} | more
    return node(rel, word=word, pos=pos, postag=postag, **attributes)

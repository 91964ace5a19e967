"""What an extractor of Alpino trees must get right, each with a minimal sentence."""

import pytest
from lxml import etree

from alpino_stand_in import alpino_xml, node
from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.clusters.contexts.dependency_contexts import dependency_contexts
from nouncoref.corpus.readers.alpino_tree import convert
from nouncoref.errors import InputError


def gold(rel, word, postag, lemma=None, **more):
    return node(rel, word=word, lemma=lemma or word, postag=postag, pt=postag.partition("(")[0].lower(), **more)


def noun(rel, word, lemma=None, tag="ev,basis,zijd", **more):
    return gold(rel, word, f"N(soort,{tag})", lemma, pos="noun", **more)


def verb(word, lemma, **more):
    return gold("hd", word, "WW(pv)", lemma, pos="verb", **more)


def parsed(rel, word, pos, root, **more):
    return node(rel, word=word, pos=pos, root=root, frame=pos, **more)


def pp(rel, preposition, object_):
    return node(rel, gold("hd", preposition, "VZ(init)"), object_, cat="pp")


def clause(*children, rel="--", cat="smain"):
    return node(rel, *children, cat=cat)


def read(*children):
    return convert(etree.fromstring(alpino_xml(*children)))


def contexts(*children):
    sentence = read(*children)
    return sorted(f"{noun} {context}" for context, noun in dependency_contexts(sentence, noun_keys(sentence.tokens)))


def keys(*words):
    return list(noun_keys(read(*words).tokens).values())


@pytest.mark.parametrize("full_node_first", [True, False])
def test_an_empty_node_stands_for_the_full_one(full_node_first):
    """Bier wil gisten."""
    parts = [
        noun("su", "bier", index=1),
        verb("wil", "willen"),
        clause(node("su", index=1), verb("gisten", "gisten"), rel="vc", cat="inf"),
    ]
    found = contexts(clause(*(parts if full_node_first else parts[::-1])))
    assert found == ["bier subject:gisten", "bier subject:willen"]


def test_an_empty_head_is_shared():
    """Vader drinkt wijn en moeder bier."""
    first = clause(noun("su", "vader"), verb("drinkt", "drinken", index=1), noun("obj1", "wijn"), rel="cnj")
    second = clause(noun("su", "moeder"), node("hd", index=1), noun("obj1", "bier"), rel="cnj")
    assert contexts(clause(first, gold("crd", "en", "VG(neven)"), second, cat="conj")) == [
        "bier object:drinken",
        "moeder subject:drinken",
        "vader subject:drinken",
        "wijn object:drinken",
    ]


def test_phrases_without_hd_are_entered():
    """Ja, omdat regen valt."""
    body = clause(noun("su", "regen"), verb("valt", "vallen"), rel="body", cat="ssub")
    cp = clause(gold("cmp", "omdat", "VG(onder)"), body, rel="dp", cat="cp")
    tree = clause(gold("dp", "Ja", "TSW()"), cp, cat="du")
    sentence = read(tree)
    assert [(t.head, t.deprel) for t in sentence.tokens] == [(0, "root"), (4, "mark"), (4, "nsubj"), (1, "parataxis")]
    assert contexts(tree) == ["regen subject:vallen"]


def test_every_conjunct_gets_the_relation_also_when_nested_or_without_coordinator():
    """Drink wijn, bier of melk."""
    inner = node("cnj", noun("cnj", "bier"), gold("crd", "of", "VG(neven)"), noun("cnj", "melk"), cat="conj")
    found = contexts(clause(verb("Drink", "drinken"), node("obj1", noun("cnj", "wijn"), inner, cat="conj")))
    assert [c for c in found if "object" in c] == ["bier object:drinken", "melk object:drinken", "wijn object:drinken"]
    assert [c for c in found if c.startswith("wijn co")] == ["wijn coordination:bier", "wijn coordination:melk"]


def test_a_relative_pronoun_stands_for_its_noun_and_a_demonstrative_does_not():
    """Fabriek die dat maakt."""
    body = clause(node("su", index=1), gold("obj1", "dat", "VNW(aanw)"), verb("maakt", "maken"), rel="body", cat="ssub")
    relative = clause(gold("rhd", "die", "VNW(betr)", index=1), body, rel="mod", cat="rel")
    assert contexts(clause(noun("hd", "fabriek"), relative, cat="np")) == ["fabriek subject:maken"]


def test_a_passive_gives_logical_roles_and_nothing_for_the_auxiliary():
    """Wijn wordt door vader gedronken."""
    agent = pp("mod", "door", noun("obj1", "vader"))
    vc = clause(node("obj1", index=1), agent, verb("gedronken", "drinken"), rel="vc", cat="ppart")
    found = contexts(clause(noun("su", "Wijn", "wijn", index=1), verb("wordt", "worden"), vc))
    assert found == ["vader subject:drinken", "wijn object:drinken"]


def test_a_multi_word_name_is_one_noun_in_word_order():
    """Den Haag groeit."""
    parts = [gold("mwp", "Haag", "SPEC(deeleigen)", begin=1), gold("mwp", "Den", "SPEC(deeleigen)", begin=0)]
    assert contexts(clause(node("su", *parts, cat="mwu"), verb("groeit", "groeien"))) == ["Den_Haag subject:groeien"]


def test_a_multi_word_unit_need_not_be_a_name():
    parts = [gold("mwp", "in", "VZ(init)"), noun("mwp", "plaats"), gold("mwp", "van", "VZ(init)")]
    assert keys(node("--", node("hd", *parts, cat="mwu"), noun("obj1", "wijn"), cat="pp")) == ["wijn"]


@pytest.mark.parametrize(
    "attributes, expected",
    [
        ({"frame": "verb", "root": "ga_uit", "lemma": "gaan", "postag": "WW(pv)"}, "uitgaan"),
        ({"frame": "verb", "root": "ga_uit", "lemma": "uit_gaan", "postag": "WW(pv)"}, "uitgaan"),
        ({"root": "ga", "lemma": "uit_gaan", "postag": "WW(pv)"}, "uitgaan"),
        ({"frame": "verb", "root": "ga_uit"}, "uitga"),
    ],
)
def test_a_verb_keeps_its_particle_in_every_generation(attributes, expected):
    """Licht gaat uit."""
    head = node("hd", word="gaat", pos="verb", **attributes)
    assert contexts(clause(noun("su", "licht"), head, gold("svp", "uit", "VZ(fin)"))) == [f"licht subject:{expected}"]


def test_parser_output_is_read_by_its_root():
    word = parsed("--", "mensen", "noun", "mens", lemma="mensen", postag="N(soort,ev,basis)", num="pl")
    assert keys(word) == ["mens"]


def test_a_compound_is_unsplit_with_its_linking_sound():
    assert keys(
        parsed("--", "veiligheidsbeleid", "noun", "veiligheid_beleid", num="sg"),
        noun("--", "verzekeringsmaatschappijen", "verzekering_maatschappij", "mv,basis"),
        node("--", word="raadsleden", pos="noun", root="raad_lid"),
    ) == ["veiligheidsbeleid", "verzekeringsmaatschappij", "raadslid"]


def test_a_diminutive_is_its_base():
    assert keys(
        parsed("--", "zeilbootjes", "noun", "zeil_boot_DIM", num="pl"),
        noun("--", "nachtje", "nacht", "ev,dim,onz", root="nachtje"),
    ) == ["zeilboot", "nacht"]


def test_pronouns_and_names_are_not_common_nouns():
    assert keys(
        gold("--", "iemand", "VNW(onbep)", pos="noun"),
        node("--", word="niets", root="niets", pos="noun"),
        gold("--", "Gent", "N(eigen,ev)", pos="noun"),
        parsed("--", "Bakker", "name", "Bakker", lemma="bakker", postag="N(soort,ev)"),
        node("--", word="Brugge", root="Brugge", pos="noun"),
        node("--", word="Steden", root="stad", pos="noun"),
        node("--", word="huizen", lemma="huis", pt="n", ntype="soort", getal="mv"),
    ) == ["Gent", "Bakker", "Brugge", "stad", "huis"]


def test_a_participle_is_an_adjective_under_its_root():
    participle = gold("mod", "gestelde", "WW(vd,prenom)", "stellen", pos="adj", root="gesteld")
    assert contexts(clause(participle, noun("hd", "vraag"), cat="np")) == ["vraag adjective:gesteld"]


def test_number_gender_and_entity_come_from_either_set_of_attributes():
    name = [parsed("mwp", word, "name", word, neclass="LOC") for word in ("New", "York")]
    tokens = read(
        parsed("--", "huis", "noun", "huis", num="sg", gen="het"),
        noun("--", "stad"),
        noun("--", "steden", "stad", "mv,basis"),
        node("--", *name, cat="mwu"),
    ).tokens
    assert [t.feats for t in tokens[:3]] == ["Gender=Neut|Number=Sing", "Gender=Com|Number=Sing", "Number=Plur"]
    assert [t.ne for t in tokens[3:]] == ["B-LOC", "I-LOC"]


def test_sense_punctuation_child_order_and_extra_elements_do_not_matter():
    """Ruzie leidt tot oorlog."""
    subject = noun("su", "ruzie", begin=0)
    etree.SubElement(subject, "ud", id="1")
    head = parsed("hd", "leidt", "verb", "leid", lemma="leiden", sense="leid-tot", begin=1)
    tree = clause(pp("pc", "tot", noun("obj1", "oorlog")), etree.Element("data"), head, subject)
    children = gold("--", ".", "LET()", begin=4), tree
    assert [t.form for t in read(*children).tokens] == ["ruzie", "leidt", "tot", "oorlog", "."]
    assert contexts(*children) == ["oorlog prepositional_complement:leiden_tot", "ruzie subject:leiden"]


def test_predicative_adjective_apposition_modifier_and_indirect_object():
    red = gold("predc", "rood", "ADJ(vrij)")
    assert contexts(clause(noun("su", "wijn"), verb("is", "zijn"), red)) == ["wijn adjective:rood"]
    assert contexts(clause(verb("Geef", "geven"), noun("obj2", "vader"))) == ["vader indirect_object:geven"]
    city = gold("app", "Gent", "N(eigen,ev)")
    assert contexts(clause(noun("hd", "stad"), city, pp("mod", "aan", noun("obj1", "zee")), cat="np")) == [
        "Gent apposition:stad",
        "stad apposition:Gent",
        "stad prepositional_modifier:~_aan_zee",
        "zee prepositional_modifier:stad_aan_~",
    ]


def nested(depth):
    return node("--", nested(depth - 1), cat="du") if depth else noun("--", "diep")


@pytest.mark.parametrize(
    "children, cause",
    [
        ([noun("--", "een", begin=0), noun("--", "twee", begin=0)], "position of its own"),
        ([noun("--", "een", begin=3)], "must run 0, 1, 2"),
        ([noun("--", "een", begin=2000)], "longer than the limit"),
        ([noun("--", "een"), node("su", index=7)], "no full node"),
        ([noun("--", "een", index=1), noun("--", "twee", index=1)], "same index"),
        ([], "no words"),
        ([noun("--", "een"), clause(noun("su", "twee", index=1), node("hd", index=1))], "without a head"),
        ([nested(210)], "nested deeper"),
    ],
)
def test_a_malformed_tree_is_refused(children, cause):
    with pytest.raises(InputError, match=cause):
        read(*children)

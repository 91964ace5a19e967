"""Small invented files in each coreference format, and random documents that hold every awkward kind of mention."""

from nouncoref.corpus.document import Document, Link, Mention, Sentence, Token


def conll(text, name="demo"):
    """A five-column CoNLL-2012 document from `form=brackets` items, with / between sentences."""
    lines = [f"#begin document ({name}); part 000"]
    for sentence in text.split(" / "):
        items = [item.partition("=") for item in sentence.split()]
        lines += [f"{name}\t0\t{n}\t{form}\t{cell or '-'}" for n, (form, _, cell) in enumerate(items)] + [""]
    return "\n".join([*lines, "#end document\n"])


def conllu(*rows, fields="eid-etype-head-other"):
    """A CorefUD document from `id form misc` rows, with an empty row between sentences."""
    lines = ["\t".join([*row.split()[:2], *"_" * 7, row.split()[2]]) if row else "" for row in rows]
    return "\n".join(["# newdoc id = demo", f"# global.Entity = {fields}", *lines, "\n"])


def semeval(*rows):
    """A SemEval document from `form lemma tag features head relation name coreference` rows."""
    lines, number = [], 0
    for row in rows:
        number = number + 1 if row else 0
        form, *layers, cell = row.split() or "--"
        cells = [str(number), form, *(x for layer in (*layers, "-") for x in ("-", layer)), cell]
        lines.append("\t".join(cells) if row else "\t" * 16)
    return "\n".join(["#begin document file_1", *lines, "", "#end document file_1\n"])


def chains(document):
    """Each entity's mentions as text."""
    tokens, entities = document.tokens(), {}
    for mention in document.mentions:
        forms = [tokens[n].form for n in range(mention.start, mention.end) if n not in mention.gaps]
        entities.setdefault(mention.entity, []).append(" ".join(forms))
    return list(entities.values())


CONLL2012 = """#begin document (demo); part 000
demo\t0\t0\tPiet\tN[eigen,ev]\t(TOP*\t-\t-\t-\t-\t(PER*\t(7
demo\t0\t1\tDaniël\tN[eigen,ev]\t*\t-\t-\t-\t-\t*)\t7)
demo\t0\t2\tbakt\tWW[pv]\t*)\tbakken\t-\t-\t-\t*\t-

demo\t0\t0\tZijn\tVNW[bez]\t(TOP*\t-\t-\t-\t-\t*\t(3|(7)
demo\t0\t1\toven\tN[soort,ev]\t*)\t-\t-\t-\t-\t*\t3)

#end document
"""
CLIN26 = """#begin document (a,b%.xml);
a,b%.xml\t1\tPiet\t(8
a,b%.xml\t2\tde\t8|(8
a,b%.xml\t3\tbakker\t8|8)
a,b%.xml\t4\tzelf\t8)

a,b%.xml\t5\tHij\t(8)
a,b%.xml\t6\tbakt\t_
#end document"""
COREFUD = conllu(
    "1 Een Entity=(e1[1/2]-object-2",
    "2 oven Entity=e1[1/2])",
    "3-4 zags _",
    "3 zag _",
    "4 s Entity=(e2-person-1)",
    "4.1 _ _",
    "5 van Entity=(e1[2/2]-object-2",
    "6 steen Entity=e1[2/2])",
    "",
    "0.1 _ Entity=(e2-person-1)",
    "1 Opende _",
    "2 de Bridge=e1<e3:part|Entity=(e3-object-2",
    "3 deur Entity=e3)",
)
SEMEVAL = semeval(
    "Piet Piet N type=name|num=singular 3 su PER (4",
    "Dani\u201a\u00e0\u00f6\u221a\u00a9l - SPEC - 1 mwp PER 4)",
    "bakt bakken WW - 0 ROOT - -",
    "",
    "Zijn zijn VNW - 2 det - -(5(4)",
    "oven oven N - 2 su - 5)",
    ". . LET - 9 punct - LET()",
)
KNACK = """<COREF ID="1" MIN="bakker">De bakker</COREF> van P&O sloot &eacute;&eacute;n uur < 5 .
< COREF ID = "3" MIN = "kast|Oven" ><COREF ID="2" TYPE="IDENT" REF="1">Zijn</COREF> oven</COREF> was stuk .
<coref id=4>Iedereen</coref> mist <COREF ID="5" TYPE="BOUND" REF="4">zijn</COREF> brood .
"""
WORDS = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE words SYSTEM "words.dtd">
<words>
<word id="word_1" pos="0">De</word><word id="word_2" pos="1">bakker</word><word id="word_2.5" pos="2">zelf</word>
<word id="word_3" pos="3">is</word><word id="word_4" pos="4">baas</word>
<word id="word_5" pos="0">Hij</word><word id="word_6" pos="1">\\[</word><word id="word_7" pos="2">P&amp;amp;O</word>
</words>
"""
MARKABLES = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_7" span="word_5" head="hij" ref="markable_1" type="ident" level="reference"/>
<markable id="markable_1" span="word_1..word_2.5" head="de bakker" ref="empty" type="bridge"/>
<markable id="markable_3" span="word_4" ref="markable_1" type="pred"/>
</markables>
"""
INLINE = """<toplevel>
<sentence alpsent="1"><markable id="m1" head="bakker">De bakker zelf</markable> is
<markable id="m3" ref="m1" type="pred">baas</markable></sentence>
<sentence alpsent="2"><markable id="m7" head="hij" ref="m1" type="ident">Hij</markable> [ P&amp;O</sentence>
</toplevel>
"""
BRAT_TEXT = "De bakker sloot zijn winkel. Hij was baas.\n"
BRAT = """T1\tPersoon 0 9\tDe bakker
T2\tPersoon 16 20\tzijn
T3\tPlaats 16 27\tzijn winkel
T4\tPersoon 29 32\tHij
R1\tCoreference Arg1:T2 Arg2:T1\t
*\tCoreference T2 T4
"""
JSONLINES = """{"doc_key": "demo", "sentences": [["De", "bakker", "bakt"], ["Zijn", "oven", "rookt"]], \
"clusters": [[[0, 1], [3, 3]], [[3, 4]]]}
"""
SAMPLES = {
    "conll2012": {"demo.txt": CONLL2012},
    "clin26": {"demo.txt": CLIN26},
    "corefud": {"demo.txt": COREFUD},
    "semeval": {"nl.train.txt": SEMEVAL},
    "knack": {"demo.txt": KNACK},
    "mmax2": {"Basedata/demo_words.xml": WORDS, "Markables/demo_coref_level.xml": MARKABLES},
    "brat": {"demo.txt": BRAT_TEXT, "demo.ann": BRAT},
    "jsonlines": {"demo.txt": JSONLINES},
}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def random_document(random, name):
    """In the readers' normal form, so that a faithful round trip gives an equal document."""
    sentences = [_random_sentence(random) for _ in range(random.randint(1, 3))]
    tokens = [token for sentence in sentences for token in sentence.tokens]
    spans = {(n, n + 1, ()) for n, token in enumerate(tokens) if token.empty}
    for _ in range(random.randint(0, 9)):
        start = random.randrange(len(tokens))
        end = random.randint(start + 1, min(start + 6, len(tokens)))
        spans.add((start, end, tuple(n for n in range(start + 1, end - 1) if random.random() < 0.2)))
    labels, mentions = {}, []
    for start, end, gaps in sorted(spans, key=lambda span: (span[0], -span[1], span[2])):
        entity = labels.setdefault(random.randrange(3), str(len(labels) + 1))
        head = random.choice([None, *(n for n in range(start, end) if n not in gaps)])
        mentions.append(Mention(start, end, entity, head, gaps))
    links = [
        Link(random.choice(["pred", "bridge", "part-of (x)"]), anaphor, antecedent)
        for anaphor in mentions
        for antecedent in mentions
        if anaphor != antecedent and random.random() < 0.05
    ]
    return Document(name, sentences, mentions, links, random.choice(["", "een groep"]))


def _random_sentence(random):
    size = random.randint(1, 7)
    order = random.sample(range(1, size + 1), size)
    heads = {word: random.choice(order[:n]) if n else 0 for n, word in enumerate(order)}
    tokens = [
        Token(
            random.choice(["(", ")", "#", "_", "-", "*", "|", "België", "New York", "#end"]),
            *(random.choice(["", value]) for value in ("huis", "NOUN", "N[soort,ev]", "Number=Sing")),
            heads[word],
            "nmod:poss" if heads[word] else "root",
            random.choice(["O", "B-PER"]),
            random.choice(["", "zo", "a|b"]),
            space_after=random.random() < 0.8,
            empty=word != order[0] and random.random() < 0.15,
        )
        for word in range(1, size + 1)
    ]
    return Sentence(tokens, random.random() < 0.5)

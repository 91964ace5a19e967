"""Stand-ins for licensed corpora, laid out as their distributions are."""

from pathlib import Path

from nouncoref.corpus.writers.brackets import bracket_cells

_TAGS = {"NOUN": "N", "PROPN": "N", "ADJ": "ADJ", "VERB": "WW", "AUX": "WW", "NUM": "TW", "PRON": "VNW", "DET": "LID"}
_TAGS |= {"ADP": "VZ", "CCONJ": "VG", "SCONJ": "VG", "ADV": "BW", "INTJ": "TSW", "PUNCT": "LET"}
_FEATURES = {
    "type=common": {"NOUN", "soort"},
    "type=name": {"PROPN", "eigen"},
    "num=singular": {"Number=Sing", "ev"},
    "num=plural": {"Number=Plur", "mv"},
    "gender=mascfem": {"Gender=Com", "zijd"},
    "gender=neutral": {"Gender=Neut", "onz"},
}
_RELATIONS = {"nsubj": "su", "obj": "obj1", "iobj": "obj2", "appos": "app", "flat": "mwp", "conj": "cnj", "det": "det"}
_RELATIONS |= {"root": "ROOT", "punct": "punct"}


def write_semeval(documents, path):
    """SemEval-2010's release in the folder `path`, or one of its Dutch files if `path` ends in .txt. Returns `path`.

    Documents are renamed file_1, file_2, ... and come in that order in nl.test.txt, nl.devel.txt and nl.train.txt.
    Tags and relations get the release's names, but heads stay as given. Accents are garbled as they are there.
    """
    path = Path(path)
    texts = [_document(f"file_{n}", document) for n, document in enumerate(documents, 1)]
    if path.suffix == ".txt":
        files = {path: texts}
    else:
        release = path / "task01.posttask.v1.0"
        test, devel = len(texts) // 4, len(texts) // 2
        english = "#begin document wsj_1\n1\tNothing" + "\t_" * 15 + "\n\n#end document wsj_1\n"
        files = {
            release / "README.txt": ["SemEval-2010 Task 1: a stand-in.\n"],
            release / "corpora/test/nl.test.txt": texts[:test],
            release / "corpora/training/en.train.txt": [english],
            release / "corpora/training/nl.devel.txt": texts[test:devel],
            release / "corpora/training/nl.train.txt": texts[devel:],
        }
    for file, parts in files.items():
        if parts:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("".join(parts), encoding="utf-8")
    return path


def _document(name, document):
    numbers = {entity: str(n) for n, entity in enumerate(dict.fromkeys(m.entity for m in document.mentions))}
    cells = bracket_cells((m.start, m.end, numbers[m.entity], numbers[m.entity]) for m in document.mentions)
    blocks, position = [], 0
    for sentence in document.sentences:
        rows = [_row(n + 1, token, "|".join(cells.get(position + n, ()))) for n, token in enumerate(sentence.tokens)]
        blocks.append("".join(rows))
        position += len(rows)
    return f"#begin document {name}\n" + ("\t" * 16 + "\n").join(blocks) + f"\n#end document {name}\n"


def _row(number, token, coreference):
    tag, *values = token.xpos.translate(str.maketrans("[](),|", "      ")).split() or [_TAGS.get(token.upos, "")]
    known = {token.upos, *values, *token.feats.split("|")}
    features = "|".join(feature for feature, signs in _FEATURES.items() if tag == "N" and signs & known)
    relation = token.deprel and _RELATIONS.get(token.deprel.partition(":")[0], "mod")
    head = str(token.head) if token.head >= 0 else ""
    predicted = [_garbled(token.lemma), tag, features, head, relation, token.ne[2:], ""]
    cells = [str(number), _garbled(token.form), *(cell for value in predicted for cell in ("", value)), coreference]
    return "\t".join(cell or "-" for cell in cells) + "\n"


def _garbled(text):
    try:
        garbled = text
        for encoding in ("latin-1", "utf-8", "utf-8"):
            garbled = garbled.encode(encoding).decode("mac_roman")
    except UnicodeError:
        return text
    return garbled

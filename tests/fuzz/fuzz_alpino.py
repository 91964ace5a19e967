"""Feed damaged Alpino files to the reader and the context extractor. Only InputError may come out.

Usage: python tests/fuzz/fuzz_alpino.py CPU_SECONDS SEED [FILE.xml...]
"""

import gzip
import io
import random
import sys
import tarfile
import time
import zipfile
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree

from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.clusters.contexts.dependency_contexts import dependency_contexts
from nouncoref.corpus.readers.alpino import is_alpino, read_sentences
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

SAMPLE = Path(__file__).parents[2] / "resources/sample/background/alpino"
VALUES = {
    "rel": ["hd", "su", "obj1", "mod", "cnj", "mwp", "rhd", "body", "vc", "predc", "app", "svp", ""],
    "cat": ["np", "pp", "rel", "mwu", "conj", "ppart", ""],
    "index": ["1", "2", "3", ""],
    "begin": ["0", "1", "-1", "²", "9" * 30, ""],
    "word": ["en", "'s", "_", " ", "a\tb", "İen", "tjes", "leden", "Den", ""],
    "lemma": ["_", "zijn", "door", "a\nb", ""],
    "root": ["_DIM", "_", "ga_uit", ""],
    "pos": ["noun", "name", "verb", "adj", ""],
    "postag": ["N(soort,mv)", "N(eigen,mv)", "WW(pv)", "(", ""],
    "frame": ["noun"],
}
FRAGMENTS = [b"<alpino_ds>", b"</alpino_ds>", b"<!--", b"-->", b"<treebank>", b"&e;", b"\xff", b"\0", b"<?x y?>"]
FRAGMENTS += [b'<?xml version="1.0" encoding="%s"?>' % name for name in (b"utf-16", b"hex", b"idna", b"x", b"utf-7")]


def damage_tree(xml, rng):
    root = etree.fromstring(xml)
    nodes = list(root.iter("node"))
    for _ in range(rng.randint(1, 6)):
        node, other, name = rng.choice(nodes), rng.choice(nodes), rng.choice(list(VALUES))
        action = rng.random()
        if action < 0.5:
            node.set(name, rng.choice(VALUES[name]))
        elif action < 0.65:
            node.attrib.pop(name, None)
        elif action < 0.8:
            other.set("index", other.get("index", "9"))
            etree.SubElement(node, "node", rel=rng.choice(VALUES["rel"]), index=other.get("index"))
        elif node is not other and node not in other.iterancestors():
            other.append(node)
    return etree.tostring(root)


def damage_bytes(data, rng):
    for _ in range(rng.randint(1, 3)):
        at, junk = rng.randint(0, len(data)), rng.randbytes(rng.randint(0, 4))
        insert, cut = rng.choice([(junk, len(junk)), (rng.choice(FRAGMENTS), 0), (b"", rng.randint(1, 300))])
        data = data[:at] + insert + data[at + cut :]
    return data


def pack(xml, suffix, rng):
    data = io.BytesIO()
    if suffix == "zip":
        method = rng.choice([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
        with zipfile.ZipFile(data, "w", method) as archive:
            archive.writestr("é.xml", xml)
    elif suffix.startswith("tar"):
        with tarfile.open(fileobj=data, mode="w:" + suffix[4:]) as archive:
            info = tarfile.TarInfo(rng.choice(["a.xml", "é.xml"]))
            info.size = len(xml)
            archive.addfile(info, io.BytesIO(xml))
    return data.getvalue() or (gzip.compress(xml) if suffix == "data.dz" else xml)


def main(seconds, seed, *files):
    rng, outcomes = random.Random(seed), Counter()
    trees = [tree for file in files or sorted(SAMPLE.rglob("*.xml")) for tree in etree.parse(file).iter("alpino_ds")]
    seeds = [etree.tostring(tree) for tree in trees]
    with TemporaryDirectory() as folder:
        while time.process_time() < float(seconds):
            xml = damage_tree(rng.choice(seeds), rng)
            if rng.random() < 0.3:
                xml = damage_bytes(xml + rng.choice(seeds), rng)
            suffix = rng.choices(["xml", "data.dz", "zip", "tar", "tar.gz", "tar.bz2"], [12, 1, 3, 1, 1, 1])[0]
            data = xml if suffix == "xml" else damage_bytes(pack(xml, suffix, rng), rng)
            (path := Path(folder, "case." + suffix)).write_bytes(data)
            try:
                is_alpino(path)
                for sentence in read_sentences(path, "utf-8", skipped := Skipped()):
                    for context, noun in dependency_contexts(sentence, noun_keys(sentence.tokens)):
                        assert f"{context} {noun}".split() == [context, noun]
                    assert all(0 <= token.head <= len(sentence.tokens) for token in sentence.tokens)
                outcomes["skipped" if skipped.total else "read"] += 1
            except InputError:
                outcomes["refused"] += 1
            except Exception:
                print(f"Failed on this {suffix} file: {data!r}", file=sys.stderr)
                raise
    print(dict(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])

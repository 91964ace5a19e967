"""Damage the sample of each coreference format at random: only InputError may come out of reading it.

What does get read must survive both writers and score full marks against itself.

    PYTHONPATH=tests python tests/fuzz/fuzz_formats.py [CPU seconds per format] [seed]
"""

import io
import re
import sys
import tempfile
import time
import traceback
from pathlib import Path
from random import Random

from format_samples import INLINE, SAMPLES, random_document, write_files
from nouncoref.corpus.formats import read_corpus, read_sources
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.evaluate.alignment import align
from nouncoref.evaluate.chain_scores import count_chains, mention_score

ODD = [*"()[]<>|-_#*=:;,.+/\\\"'&%\t\n\r 01\0\u00b2\u0663\u00a0\u2028\ufeff", "", "\n\n", "..", "9" * 5000, "&#9;"]


def damage(text, random):
    for _ in range(random.randint(1, 3)):
        pattern = random.choice([r"\w+|\W", r"[^\t\n]+|[\t\n]", r".*\n|.+", r'[^\s"<>]+|[\s"<>]'])
        parts = re.findall(pattern, text) or [""]
        n, other = random.randrange(len(parts)), random.choice(random.choice([parts, ODD]))
        if random.random() < 0.03:
            del parts[n:]
        else:
            parts[n] = random.choice([other, parts[n] + other, parts[n] * 2, ""])
        text = "".join(parts)
    return text


def check(folder, format):
    """Whether the files could be read."""
    try:
        sources = read_sources([folder / "in"], format, "utf-8", ["ident"], Skipped())
    except InputError:
        return False
    documents = [source.document for source in sources]
    for write in write_corefud, write_conll2012:
        with (folder / "out").open("w", encoding="utf-8") as file:
            write(documents, file)
        again = read_corpus([folder / "out"])
        assert [len(document.tokens()) > 0 for document in again] == [True] * len(documents)
        if write is write_corefud:
            assert [len(d.mentions) for d in again] == [len(d.mentions) for d in documents]
            assert [len(d.links) for d in again] == [len(d.links) for d in documents]
        else:
            assert [{(m.start, m.end) for m in d.mentions} for d in again] == [
                {(m.start, m.end) for m in d.mentions} for d in documents
            ]
    for key, response in align(sources, sources, Skipped()):
        assert mention_score(count_chains(key, response))["f1"] == bool(key.mentions)
    return True


def main(seconds="60", seed="0"):
    random, own = Random(int(seed)), io.StringIO()
    write_corefud([random_document(random, f"d{n}") for n in range(3)], own)
    cases = [*SAMPLES.items(), ("mmax2", {"demo_inline.xml": INLINE}), ("corefud", {"own.txt": own.getvalue()})]
    failures = 0
    for format, files in cases:
        with tempfile.TemporaryDirectory() as scratch:
            tried = read = 0
            end = time.process_time() + float(seconds)
            while time.process_time() < end:
                name = random.choice(list(files))
                text = damage(files[name], random)
                write_files(Path(scratch, "in"), {**files, name: text})
                tried += 1
                try:
                    read += check(Path(scratch), random.choice([format, "auto"]))
                except Exception:
                    failures += 1
                    print(f"{format} fails on {text!r}\n{traceback.format_exc()}")
                    break
            print(f"{format} ({next(iter(files))}): {tried:,} inputs, {read:,} of them readable", flush=True)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

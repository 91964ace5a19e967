"""Context extraction from Alpino XML against lxml's bare parse of the same bytes.

Usage: python benchmarks/extraction.py ALPINO_FILE_OR_FOLDER
"""

import gzip
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree

from nouncoref.clusters.contexts.counts import read_provenance
from nouncoref.clusters.contexts.extraction import count_contexts
from nouncoref.corpus.background_files import background_files
from nouncoref.corpus.readers.alpino_containers import open_members
from nouncoref.corpus.readers.alpino_records import read_records
from nouncoref.dutch.nouns import base_form

REPEATS = 3


def main(corpus: str) -> None:
    members = (member for file in background_files([corpus]) for member in open_members(file))
    sentences = [record.xml for name, read in members for record in read_records(read, name, "utf-8") if record.xml]
    with TemporaryDirectory() as folder:
        plain, compact, out = Path(folder, "all.data"), Path(folder, "all.data.dz"), Path(folder, "counts.parquet")
        plain.write_bytes(b"\n".join(sentences))
        compact.write_bytes(gzip.compress(plain.read_bytes(), 6))

        def parse() -> None:
            for sentence in sentences:
                etree.fromstring(sentence)

        def decompress_and_parse() -> None:
            gzip.decompress(compact.read_bytes())
            parse()

        jobs: dict[str, Callable[[], object]] = {
            "parse": parse,
            "extract": lambda: count_contexts([plain], "utf-8", "dependency", 0, out),
            "decompress and parse": decompress_and_parse,
            "decompress and extract": lambda: count_contexts([compact], "utf-8", "dependency", 0, out),
        }
        seconds = dict.fromkeys(jobs, float("inf"))
        for _ in range(REPEATS):
            for name, job in jobs.items():
                base_form.cache_clear()
                start = time.process_time()
                job()
                seconds[name] = min(seconds[name], time.process_time() - start)
        print(f"{read_provenance(out).totals['dependency']['tokens']:,} tokens, {plain.stat().st_size:,} bytes")
    for prefix in ("", "decompress and "):
        bare, full = seconds[prefix + "parse"], seconds[prefix + "extract"]
        print(f"{prefix}parse {bare:.2f} s, {prefix}extract {full:.2f} s, ratio {full / bare:.2f}")


if __name__ == "__main__":
    main(sys.argv[1])

from nouncoref.clusters.contexts.extraction import count_contexts

SENTENCE = "1\toud\toud\tADJ\t_\t_\t2\tamod\t_\t_\n2\tcafé\tcafé\tNOUN\t_\tNumber=Sing\t0\troot\t_\t_\n\n"


def test_another_encoding_is_noted_and_is_no_skipped_sentence(tmp_path):
    files = [tmp_path / f"{encoding}.conllu" for encoding in ("utf-8", "utf-16", "cp1252")]
    for path in files:
        path.write_text(SENTENCE, path.stem)
    skipped = count_contexts(files, "auto", "dependency", 0, tmp_path / "counts.parquet")
    assert skipped.total == 0
    assert set(skipped.counts) == {f"file that is not UTF-8, read as {name}" for name in ("UTF-16", "Windows-1252")}

"""The applications without and with coreference: this study's figures, each followed by Hoste's."""

from collections.abc import Iterator, Mapping

from nouncoref.report.rows import Row, grouped, select

_ACCURACY, _RELATIONS = "Accuracy of answers", "F of the relation finder"


def scores_beside_talk(tables: Mapping[str, list[Row]], hoste: list[Row]) -> Iterator[Row]:
    def hers(measure: str, table: str, column: str, data: str) -> Row:
        before, after = _printed(hoste, table, column)
        return {"measure": measure} | _row("Hoste", data, None, before, after, after - before, None, None)

    if "questions" in tables:
        accuracy = {row["subjects"]: row["accuracy"] for row in tables["questions"]}
        (row,) = select(tables["fact_differences"], measure="accuracy", subjects="coreference", against="named")
        values = accuracy["named"], accuracy["coreference"], row["difference"], row["low"], row["high"]
        yield {"measure": _ACCURACY} | _row("ours", f"{row['corpus']}, synthetic questions", row["note"], *values)
        yield hers(_ACCURACY, "questions", "accuracy", "questions of fitting types")
    for without, row in grouped(select(tables["relations"], relation="all"), "corpus").values():
        values = without["f1"], row["f1"], row["difference"], row["difference_low"], row["difference_high"]
        yield {"measure": _RELATIONS} | _row("ours", row["corpus"], row["note"], *values)
    for entries in (50, 500):
        yield hers(_RELATIONS, f"relations_{entries}", "f1", f"encyclopedia, {entries} entries")


def facts_beside_talk(gains: list[Row], hoste: list[Row]) -> Iterator[Row]:
    """The difference is relative: 0.5 is half as many again."""
    (row,) = select(gains, subjects="coreference")
    values = (row[column] for column in ("named", "extracted", "gain", "gain_low", "gain_high"))
    yield _row("ours", row["corpus"], row["note"], *values)
    before, after = _printed(hoste, "facts", "facts")
    yield _row("Hoste", "not stated", None, before, after, after / before - 1, None, None)


def _printed(hoste: list[Row], table: str, column: str) -> list[float]:
    return [select(hoste, table=table, condition=condition)[0][column] for condition in ("without", "with")]


def _row(study: str, data: str, note: str | None, *values: float | None) -> Row:
    cells = dict(zip(("without", "with", "difference", "low", "high"), values, strict=True))
    return {"study": study, "data": data} | cells | {"note": note}

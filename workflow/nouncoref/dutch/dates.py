"""Dates as people write them, now and in older spelling."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nouncoref.dutch.numerals import NUMERALS

_MONTH_NAMES = (
    "januari januarij jan", "februari februarij febr feb", "maart mrt mar", "april apr", "mei mey", "juni junij jun",
    "juli julij jul", "augustus aug", "september sept sep", "oktober october okt oct", "november nov", "december dec",
)  # fmt: skip
MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_DAYS = {word + ending: n for word, n in NUMERALS.items() if n < 32 for ending in ("", "e", "de", "den", "ste", "sten")}
_DAYS |= {"eerste": 1, "derde": 3} | {f"0{n}": n for n in range(1, 10)}

_SHORT = "|".join(name for name in MONTHS if len(name) < 5 and not name.startswith(("me", "juni", "juli")))
_MONTH = rf"(?:(?:{_SHORT})\b\.?|(?:{'|'.join(MONTHS)})\b)"
_ERA = r" ?(?:v\. ?Chr\b\.?|v\.C\.|n\. ?Chr\b\.?|(?:voor|na) Christus)"
_YEAR = r"(?:1\d{3}|20\d\d)(?!\d)"
_ABOUT = r"(?:ca\.?|circa|c\.|±|omstreeks|omstr\.|rond|omtrent|begin|eind|medio|na|v[oó][oó]r) ?"
_DATE = re.compile(
    rf"""(?<!\w)(?<!\d[.,])(?:{_ABOUT})?(?:
        (?P<iso_year>{_YEAR})-(?P<iso_month>[01]\d)-(?P<iso_day>[0-3]\d)
      | (?:(?P<day_number>[0-3]?\d)[-/.][ ]?)?(?P<month_number>0?[1-9]|1[0-2])[-/.][ ]?(?P<last_year>{_YEAR})
      | (?:(?P<day>\d\d?[a-z]{{0,4}}|{"|".join(filter(str.isalpha, _DAYS))})[ -](?:van[ ])?)?(?P<month>{_MONTH})
        (?:,?[ -]?(?:van[ ])?(?P<month_year>\d{{3,4}}|['’]\d\d|\d\d?(?={_ERA.replace(" ", "[ ]")}))(?!\d))?
      | (?P<year>{_YEAR}|\d{{1,3}}(?={_ERA.replace(" ", "[ ]")})|(?<=in[ ])[1-9]\d\d)
    )(?:{_ERA.replace(" ", "[ ]")})?(?!\w|[.,]\d)""".replace(_ABOUT, _ABOUT.replace(" ", "[ ]")),
    re.IGNORECASE | re.VERBOSE,
)


class Date(NamedTuple):
    """0 for a part that is not given."""

    year: int
    month: int = 0
    day: int = 0

    def covers(self, other: "Date") -> bool:
        """Whether `other` is this date, perhaps with more parts."""
        return all(own in (0, theirs) for own, theirs in zip(self, other, strict=True))


def find_dates(text: str) -> Iterator[tuple[int, int, Date]]:
    """Start, end and value of each date. The span includes a word such as omstreeks."""
    for match in _DATE.finditer(text):
        year = match["iso_year"] or match["last_year"] or match["month_year"] or match["year"] or ""
        day = match["iso_day"] or match["day_number"] or match["day"] or ""
        month = match["iso_month"] or match["month_number"] or 0
        if match["month"]:
            month = MONTHS.get(match["month"].lower().rstrip("."), 0)
            if not year and (not day or match["month"] == "Jan"):
                continue
        yield *match.span(), Date(int(year) if year.isdecimal() else 0, int(month), _DAYS.get(day.lower(), 0))


def date_in(text: str) -> Date | None:
    """The first date."""
    return next((date for _, _, date in find_dates(text)), None)

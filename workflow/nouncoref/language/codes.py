"""Languages by their ISO 639 code. A code that is not listed here works too."""

from collections.abc import Mapping
from typing import Any

DUTCH_CODE = "nl"
_NAMES = """af Afrikaans, ar Arabic, bg Bulgarian, ca Catalan, cs Czech, cu Old Church Slavonic, da Danish, de German,
    el Greek, en English, es Spanish, et Estonian, eu Basque, fi Finnish, fr French, fy Frisian, grc Ancient Greek,
    hbo Ancient Hebrew, he Hebrew, hi Hindi, hr Croatian, hu Hungarian, it Italian, ja Japanese, ko Korean, la Latin,
    lt Lithuanian, mk Macedonian, nb Norwegian, nl Dutch, nn Nynorsk, pl Polish, pt Portuguese, ro Romanian,
    ru Russian, sk Slovak, sl Slovene, sv Swedish, tr Turkish, uk Ukrainian, zh Chinese"""
NAMES = dict(item.strip().split(" ", 1) for item in _NAMES.split(","))
WITH_A_PARSER = tuple("ca da de el en es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk zh".split())  # noqa: SIM905
CAPITALISE_NOUNS = ("de", "lb")
CODE = "[a-z]{2,3}"
_OTHER_NAMES = {"no": "nb", "false": "nb", "nld": "nl", "dut": "nl"}


def language_in(entry: Mapping[str, Any]) -> str:
    """Of an entry of the settings, or of a table's row."""
    return entry.get("language", DUTCH_CODE)


def language_name(code: str) -> str:
    return NAMES.get(code, code)


def medium_model(code: str) -> str:
    """spaCy's name for it, or nothing if spaCy 3.8 has none."""
    return f"{code}_core_{'web' if code in ('en', 'zh') else 'news'}_md" if code in WITH_A_PARSER else ""


def meant_code(given: object) -> str:
    """The listed code for what somebody typed in its place, such as German, DE, de-AT or no; else nothing."""
    typed = str(given).strip().lower()
    code = typed.replace("_", "-").partition("-")[0]
    named = {name.lower(): own for own, name in NAMES.items()} | _OTHER_NAMES
    return named.get(typed) or named.get(code) or (code if code in NAMES else "")

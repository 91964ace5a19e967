"""XML without DTDs, entity expansion or network, within libxml2's limits on depth and text size."""

import html
import re
from contextlib import suppress
from pathlib import Path

from lxml import etree

from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import find_encoding, not_text

# For etree.XMLParser, XMLPullParser and iterparse. Without huge_tree, elements nest at most 256 deep.
SAFE_OPTIONS = {"resolve_entities": False, "load_dtd": False, "no_network": True, "huge_tree": False}
MAX_FILE_BYTES = 100_000_000  # of a file that is parsed in one piece
DECLARATION = re.compile(rb"<\?xml\s[^>]{0,100}?encoding\s*=\s*[\"']([\w.-]{1,40})")
_REFERENCE = re.compile(r"&#?\w{1,10};")


def read_xml(path: Path, encoding: str = "auto", skipped: Skipped | None = None) -> etree._Element:
    """A whole file's root element."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes", path)
    data = path.read_bytes()
    declaration = DECLARATION.search(data, endpos=200)
    data = as_utf8(data, declaration[1].decode() if declaration else "", encoding, str(path), 1, skipped)
    parser = etree.XMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, **SAFE_OPTIONS)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"malformed XML: {error.msg}", path, error.lineno or 1) from error
    for entity in root.iter(etree.Entity):
        raise InputError(f"the XML entity {entity.text} is not expanded", path, entity.getparent().sourceline)
    return root


def as_utf8(xml: bytes, declared: str, encoding: str, name: str, line: int, skipped: Skipped | None) -> bytes:
    """XML's declared encoding holds, unless an editor has saved it in another: then `encoding` does."""
    codec = declared
    try:
        if declared:
            with suppress(UnicodeError):
                return xml.decode(declared).encode()
        codec = find_encoding(xml, name, skipped) if encoding == "auto" else encoding
        return xml.decode(codec).removeprefix("\ufeff").encode()
    except LookupError as error:
        raise InputError(f"unknown encoding {codec!r}", name, line) from error
    except UnicodeError as error:
        raise InputError(not_text(encoding), name, line + xml.count(b"\n", 0, getattr(error, "start", 0))) from error


def unescape(text: str) -> str:
    """Replace complete character references, such as &amp; and &euml;, and leave any other ampersand."""
    return _REFERENCE.sub(lambda match: html.unescape(match[0]), text)

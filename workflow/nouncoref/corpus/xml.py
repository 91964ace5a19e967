"""XML without DTDs, entity expansion or network, within libxml2's limits on depth and text size."""

import html
import re
from pathlib import Path

from lxml import etree

from nouncoref.errors import InputError

# For etree.XMLParser, XMLPullParser and iterparse. Without huge_tree, elements nest at most 256 deep.
SAFE_OPTIONS = {"resolve_entities": False, "load_dtd": False, "no_network": True, "huge_tree": False}
MAX_FILE_BYTES = 100_000_000  # of a file that is parsed in one piece
_REFERENCE = re.compile(r"&#?\w{1,10};")


def read_xml(path: Path) -> etree._Element:
    """A whole file's root element, decoded as its XML declaration says."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes", path)
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, **SAFE_OPTIONS)
    try:
        root = etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"malformed XML: {error.msg}", path, error.lineno or 1) from error
    for entity in root.iter(etree.Entity):
        raise InputError(f"the XML entity {entity.text} is not expanded", path, entity.getparent().sourceline)
    return root


def unescape(text: str) -> str:
    """Replace complete character references, such as &amp; and &euml;, and leave any other ampersand."""
    return _REFERENCE.sub(lambda match: html.unescape(match[0]), text)

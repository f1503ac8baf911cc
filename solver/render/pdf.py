"""A sheet as a PDF, by way of HTML."""

import re
from base64 import b64encode

from solver.sheets.model import Sheet
from solver.templating import for_xml

from .html import document
from .typesetting import PICTURE, typeset

# A user's text is escaped, so it can never be taken for one of these tags.
_SVG = re.compile(r"<svg (?P<attributes>[^>]*)>\s*<title>(?P<title>[^<]*)</title>(?P<shapes>.*?)</svg>", re.S)


def pdf(sheet: Sheet, paper: str = "letter") -> bytes:
    return typeset(paged_html(sheet, paper))


def paged_html(sheet: Sheet, paper: str) -> str:
    return _SVG.sub(_as_image, document(sheet, paper, styles="", on_paper=True))


def _as_image(svg: re.Match[str]) -> str:
    """It is drawn just the same, but its shapes are spared the HTML parser and the stylesheet."""
    picture = b64encode(for_xml(f"<svg {svg['attributes']}>{svg['shapes']}</svg>").encode()).decode()
    kind = ' class="plot"' * ('class="plot"' in svg["attributes"])
    return f'<img{kind} alt="{svg["title"]}" src="{PICTURE}{picture}">'

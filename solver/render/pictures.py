"""A page's SVG as images. They are drawn the same, but are spared the HTML parser and the stylesheet."""

import re

from solver.templating import for_xml

# A user's text is escaped, so it can never be taken for one of these tags.
_SVG = re.compile(r"<svg (?P<attributes>[^>]*)>\s*<title>(?P<title>[^<]*)</title>(?P<shapes>.*?)</svg>", re.S)


def with_images(html: str) -> tuple[str, dict[str, bytes]]:
    """The page, and its pictures by the addresses that it gives them."""
    addresses: dict[str, str] = {}

    def as_image(svg: re.Match[str]) -> str:
        picture = f"<svg {svg['attributes']}>{svg['shapes']}</svg>"
        address = addresses.setdefault(picture, f"picture:{len(addresses)}")
        kind = ' class="plot"' * ('class="plot"' in svg["attributes"])
        return f'<img{kind} alt="{svg["title"]}" src="{address}">'

    page = _SVG.sub(as_image, html)
    return page, {address: for_xml(picture).encode() for picture, address in addresses.items()}

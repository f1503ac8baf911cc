"""Cut the bundled fonts from STIX Two, and record their letters' widths for the typesetter.

Usage: python subset.py FOLDER, where FOLDER holds the STIXTwoText and STIXTwoMath .otf files.
Needs fonttools and brotli. The subsets have their own family name, as modified fonts should.
"""

import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "ȘșȚț‘’“”–—…•′†€₹₩₽−⁰⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉")]
GREEK = [*map(ord, "ΣΔΩαβγδεμπρσχ"), 0x302, 0x304]
SIGNS = [*map(ord, "≈≠≤≥√→∞✓⋮⋯")]  # only the math font has these
SPACES = {0x2007: "0", 0x2008: ".", 0x2009: 167, 0x202F: 167}  # as wide as this letter, or this wide


def outline(font, name):
    pen = TTGlyphPen(None)
    font.getGlyphSet()[name].draw(Cu2QuPen(pen, 1, reverse_direction=True))
    return pen.glyph()


def build(folder, style):
    text = TTFont(folder / f"STIXTwoText-{style}.otf")
    math = TTFont(folder / "STIXTwoMath-Regular.otf")
    cutter = subset.Subsetter(subset.Options(layout_features=["mark"], notdef_outline=True))
    cutter.populate(unicodes=LATIN + GREEK)
    cutter.subset(text)
    glyphs = {name: outline(text, name) for name in text.getGlyphOrder()}
    widths = {name: text["hmtx"][name][0] for name in glyphs}
    letters = dict(text.getBestCmap())
    for code in SIGNS:
        source, letters[code] = math.getBestCmap()[code], f"sign{code:X}"
        glyphs[letters[code]], widths[letters[code]] = outline(math, source), math["hmtx"][source][0]
    for code, width in SPACES.items():
        letters[code] = f"space{code:X}"
        glyphs[letters[code]] = TTGlyphPen(None).glyph()
        widths[letters[code]] = widths[letters[ord(width)]] if isinstance(width, str) else width

    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(letters)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (widths[name], getattr(glyphs[name], "xMin", 0)) for name in glyphs})
    font.setupHorizontalHeader(ascent=762, descent=-238)
    names = {"familyName": "Solver Serif", "styleName": style, "psName": f"SolverSerif-{style}"}
    font.setupNameTable({**names, "copyright": text["name"].getDebugName(0)})
    for table in ("OS/2", "GPOS", "GDEF"):
        font.font[table] = text[table]
    font.font["head"].macStyle = text["head"].macStyle
    font.setupPost(keepGlyphNames=False, italicAngle=text["post"].italicAngle)
    font.font.flavor = "woff2"
    font.save(HERE / f"{style.lower()}.woff2")
    return {chr(code): widths[name] for code, name in sorted(letters.items())}


if __name__ == "__main__":
    metrics = {style.lower(): build(Path(sys.argv[1]), style) for style in ("Regular", "Italic", "Bold")}
    (HERE / "widths.json").write_text(json.dumps(metrics, ensure_ascii=False), encoding="utf-8")

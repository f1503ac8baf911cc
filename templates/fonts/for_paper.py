"""Make the PDFs' fonts from the browser's: unpacked, and with the letters that marked_letters.py calls for.

Usage: python for_paper.py, after subset.py. Needs fonttools and brotli.
"""

from itertools import product
from pathlib import Path

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from solver.render.boxes import DROP, LEAN, SCRIPT
from solver.render.marked_letters import BELOW, ITALIC, LEANING, LETTERS, SIGNS

HERE = Path(__file__).parent
EM = 1000
POSITIONS = {BELOW: (SCRIPT, -DROP), "": (1, 0)}  # size, and height of the baseline


def load(face):
    return TTFont(HERE / f"{face}.woff2", recalcTimestamp=False)


def add(font, name, pen, width):
    font["glyf"][name] = glyph = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = round(width), glyph.xMin


def build(face):
    """Mathematics is never bold, so every face takes these letters from the same two."""
    font, upright, italic = load(face), load("regular"), load("italic")
    names, rules = dict(font.getBestCmap()), []
    for mark in (ITALIC, LEANING, BELOW):
        names[ord(mark)] = f"mark{ord(mark):X}"
        add(font, names[ord(mark)], TTGlyphPen(None), 0)
    for slant, position in [*product((ITALIC, LEANING, ""), POSITIONS)][:-1]:
        marks = [names[ord(mark)] for mark in slant + position]
        source, (size, height) = italic if slant else upright, POSITIONS[position]
        forms = {}
        for code in map(ord, LETTERS + SIGNS * (not slant)):
            glyph, pen = source.getGlyphSet()[source.getBestCmap()[code]], TTGlyphPen(None)
            glyph.draw(TransformPen(pen, (size, 0, 0, size, 0, height * EM)))
            forms[names[code]] = ".".join((f"letter{code:X}", *marks))
            add(font, forms[names[code]], pen, size * (glyph.width + LEAN * EM * (slant == LEANING)))
        rules.append(f"sub [{' '.join(forms)}]' {' '.join(marks)} by [{' '.join(forms.values())}];")
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        table.cmap = names
    feature = f"languagesystem DFLT dflt; feature ccmp {{ {' '.join(rules)} }} ccmp;"
    addOpenTypeFeaturesFromString(font, feature, tables=["GSUB"])
    font.flavor = None
    font.save(HERE / f"{face}.ttf")


if __name__ == "__main__":
    for face in ("regular", "italic", "bold"):
        build(face)

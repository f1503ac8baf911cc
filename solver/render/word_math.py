"""Formulas as Word's own equations (Office Math Markup), and running text as Word's runs."""

from __future__ import annotations

import re
from xml.sax.saxutils import escape

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.text.paragraph import Paragraph

from solver.engine.linear import digits
from solver.engine.nodes import Fence, Letters, Node, Number, Operator, Over, Radical, Row, Script
from solver.sheets.model import Blank, Emphasis, Key, Math, Text, plain
from solver.templating import for_xml

from .breaking import slashed
from .equation_lines import Piece
from .spelling import BAR, HAT, accented, is_flat, spelling

_ACCENTS = {HAT: HAT, BAR: "\u0305"}  # the bar that Word stretches
_SCRIPTS = {(True, False): "sSub", (False, True): "sSup", (True, True): "sSubSup"}


def storable(words: str) -> str:
    """On one line, since Word would keep a tab or a line break."""
    return re.sub(r"[\t\n\r]", " ", for_xml(words))


def add_text(paragraph: Paragraph, text: Text, style: str | None = None) -> None:
    for part in text:
        match part:
            case Math(node) if is_flat(flat := slashed(node)):
                _add_flat(paragraph, flat)
            case Math(node):
                paragraph._p.append(parse_xml(f"<m:oMath {nsdecls('m', 'w')}>{_math(node)}</m:oMath>"))
            case Emphasis(words, strong):
                paragraph.add_run(storable(words), "Strong" if strong else "Emphasis")
            case Key(step):
                paragraph.add_run("\u202f")
                paragraph.add_run(str(step), "Key")
            case _:
                paragraph.add_run(storable(plain((part,))), style)


def _add_flat(paragraph: Paragraph, node: Node, position: str = "") -> None:
    """A symbol in a sentence is set in the sentence's own type."""
    match node:
        case Letters() | Number() | Operator():
            run = paragraph.add_run(storable(spelling(node)))
            run.italic = (isinstance(node, Letters) and node.italic) or None
            if position:
                setattr(run.font, position, True)
        case Row(items):
            for item in items:
                _add_flat(paragraph, item, position)
        case Fence(inside, marks):
            _add_flat(paragraph, Row((Letters(marks[0]), inside, Letters(marks[1]))), position)
        case Script(base, below, above):
            _add_flat(paragraph, base, position)
            _add_flat(paragraph, below or above or Row(()), "subscript" if below else "superscript")


def add_equation(paragraph: Paragraph, pieces: list[Piece], label: Text, boxed: bool) -> None:
    xml = "".join(map(_piece, pieces))
    # A line that carries on begins with a sign, which needs something before it to be spaced as one.
    start = _words(f"{plain(label)}\u2003" if label else "\u200b")
    xml = _tag("oMath", start, _tag("borderBox", _tag("e", xml)) if boxed else xml)
    flush_left = _tag("oMathParaPr", '<m:jc m:val="left"/>')
    paragraph._p.append(parse_xml(f"<m:oMathPara {nsdecls('m', 'w')}>{flush_left}{xml}</m:oMathPara>"))


def _piece(piece: Piece) -> str:
    xml = _words(plain((piece.content,))) if isinstance(piece.content, Blank) else _math(piece.content)
    xml += _words(f" {piece.unit}") if piece.unit else ""
    return _run(piece.relation) + (_tag("borderBox", _tag("e", xml)) if piece.boxed else xml)


def _tag(name: str, *inside: str) -> str:
    return f"<m:{name}>{''.join(inside)}</m:{name}>"


def _run(text: str, properties: str = "", font: str = "Cambria Math") -> str:
    face = f'<w:rPr><w:rFonts w:ascii="{font}" w:hAnsi="{font}"/></w:rPr>'
    return _tag("r", properties, face, f'<m:t xml:space="preserve">{escape(storable(text))}</m:t>') * bool(
        text
    )


def _words(text: str) -> str:
    """Ordinary text, which Word neither slants nor spaces as mathematics."""
    return _run(text, _tag("rPr", "<m:nor/>"), "Times New Roman")


def _math(node: Node) -> str:
    match node:
        case Letters(text, italic):
            if apart := accented(text):
                accent = _tag("accPr", f'<m:chr m:val="{_ACCENTS[apart[1]]}"/>')
                return _tag("acc", accent, _tag("e", _math(Letters(apart[0], italic))))
            return _run(text) if italic else _words(text)
        case Number(decimal):
            return _words(digits(decimal))
        case Operator(sign, spaced):
            return _run(sign) if spaced else _words(sign)
        case Row(items):
            return "".join(map(_math, items))
        case Over(top, bottom):
            return _tag("f", _tag("num", _math(top)), _tag("den", _math(bottom)))
        case Radical(inside):
            return _tag("rad", _tag("radPr", '<m:degHide m:val="1"/>'), _tag("deg"), _tag("e", _math(inside)))
        case Fence(inside, marks):
            ends = f'<m:begChr m:val="{marks[0]}"/><m:endChr m:val="{marks[1]}"/>'
            return _tag("d", _tag("dPr", ends), _tag("e", _math(inside)))
        case Script(base, below, above):
            scripts = (_tag(name, _math(part)) for name, part in (("sub", below), ("sup", above)) if part)
            return _tag(_SCRIPTS[bool(below), bool(above)], _tag("e", _math(base)), *scripts)

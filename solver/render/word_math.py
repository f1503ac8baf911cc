"""Formulas as Word's own equations (Office Math Markup), and running text as Word's runs."""

from __future__ import annotations

import re
from xml.sax.saxutils import escape

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.text.paragraph import Paragraph

from solver.engine.linear import as_text, digits
from solver.engine.nodes import Fence, Letters, Node, Number, Operator, Over, Radical, Row, Script, row
from solver.sheets.model import Blank, Emphasis, Key, Math, Text, plain
from solver.templating import for_xml

from .breaking import slashed
from .equation_lines import Piece
from .spelling import BAR, HAT, accented, is_flat, spelling

_ACCENTS = {HAT: HAT, BAR: "\u0305"}  # the bar that Word stretches
_SCRIPTS = {(True, False): "sSub", (False, True): "sSup", (True, True): "sSubSup"}
_NOTHING = "\u200b"  # stands beside a sign that begins or ends a formula, which needs two operands
_CHOICES = (
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"'
)


def storable(words: str) -> str:
    """On one line, since Word would keep a tab or a line break."""
    return re.sub(r"[\t\n\r]", " ", for_xml(words))


def add_text(paragraph: Paragraph, text: Text, style: str | None = None) -> None:
    for part in text:
        match part:
            case Math(node) if is_flat(flat := _staggered(slashed(node))):
                _add_flat(paragraph, flat)
            case Math(Row((*before, Operator("=" | "≈" as relation), Number() as total))) if before:
                # Kept out of the equation, which a narrow cell would clip.
                add_text(paragraph, (Math(row(*before)), f" {relation}\u00a0", Math(total)))
            case Math(node):
                paragraph._p.append(_parsed("oMath", _math(node), _words(_NOTHING)))
            case Emphasis(words, strong):
                paragraph.add_run(storable(words), "Strong" if strong else "Emphasis")
            case Key(step):
                paragraph.add_run("\u202f")
                paragraph.add_run(str(step), "Key")
            case _:
                paragraph.add_run(storable(plain((part,))), style)


def _staggered(node: Node) -> Node:
    """A power after its subscript, since LibreOffice sets an equation at 12 points even in a table."""
    if isinstance(node, Script) and node.below and node.above and as_text(node.below).isdigit():
        return Script(Script(node.base, node.below), above=node.above)
    return Row(tuple(map(_staggered, node.items))) if isinstance(node, Row) else node


def _add_flat(paragraph: Paragraph, node: Node, position: str = "") -> None:
    """A symbol in a sentence is set in the sentence's own type."""
    match node:
        case Letters() | Number() | Operator():
            letters = storable(spelling(node))
            run = paragraph.add_run(letters.replace("−", "−\u2060") if isinstance(node, Letters) else letters)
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
    start = _words(f"{plain(label)}\u2003" if label else _NOTHING)
    xml = "".join(map(_piece, pieces))
    flush_left = _tag("oMathParaPr", '<m:jc m:val="left"/>')
    display = _parsed("oMathPara", flush_left, _tag("oMath", start, _box(xml) if boxed else xml))
    *working, last = pieces
    if boxed:
        _add_boxed(paragraph, display, start, pieces)
    elif last.boxed:
        start += "".join(map(_piece, working)) + _run(last.relation)
        _add_boxed(paragraph, display, start, [last._replace(relation="")])
    else:
        paragraph._p.append(display)


def _add_boxed(paragraph: Paragraph, display: BaseOxmlElement, working: str, answer: list[Piece]) -> None:
    """LibreOffice draws no box in an equation, so it is given the answer as text with a border.

    Word takes the display instead: it would shrink the fractions of an equation with text beside it.
    """
    paragraph._p.append(_parsed("oMath", working, _words(_NOTHING)))
    paragraph.add_run(" ")  # the line may break here, and not in a number
    for piece in answer:
        relation = spelling(Operator(piece.relation))
        unit = f" {piece.unit}".replace(" ", "\u00a0") * bool(piece.unit)  # a box must not break
        content = piece.content if isinstance(piece.content, Blank) else Math(piece.content)
        add_text(paragraph, (relation, content, unit))
    for run in paragraph.runs[1:]:
        run._r.style = "Answer"
    both = '<mc:Choice Requires="w15"/><mc:Fallback/>'
    choices = parse_xml(f"<mc:AlternateContent {_CHOICES}>{both}</mc:AlternateContent>")
    choices[0].append(display)
    choices[1].extend(paragraph._p.xpath("m:oMath | w:r"))
    paragraph._p.append(choices)


def _piece(piece: Piece) -> str:
    xml = _words(plain((piece.content,))) if isinstance(piece.content, Blank) else _math(piece.content)
    xml += _words(f" {piece.unit}") if piece.unit else ""
    return _run(piece.relation) + (_box(xml) if piece.boxed else xml)


def _box(xml: str) -> str:
    return _tag("borderBox", _tag("e", xml))


def _parsed(name: str, *inside: str) -> BaseOxmlElement:
    return parse_xml(f"<m:{name} {nsdecls('m', 'w')}>{''.join(inside)}</m:{name}>")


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
            centred = _run(_NOTHING)  # LibreOffice sets a part flush left if it begins with words
            return _tag("f", _tag("num", centred, _math(top)), _tag("den", centred, _math(bottom)))
        case Radical(inside):
            return _tag("rad", _tag("radPr", '<m:degHide m:val="1"/>'), _tag("deg"), _tag("e", _math(inside)))
        case Fence(Number(decimal), marks):  # as one run, since LibreOffice puts a gap between runs
            return _words(marks[0] + digits(decimal) + marks[1])
        case Fence(inside, marks) if is_flat(inside):  # and it thins a bracket that may stretch
            return _words(marks[0]) + _math(inside) + _words(marks[1])
        case Fence(inside, marks):
            ends = f'<m:begChr m:val="{marks[0]}"/><m:endChr m:val="{marks[1]}"/>'
            return _tag("d", _tag("dPr", ends), _tag("e", _math(inside)))
        case Script(base, below, above):
            scripts = (_tag(name, _math(part)) for name, part in (("sub", below), ("sup", above)) if part)
            return _tag(_SCRIPTS[bool(below), bool(above)], _tag("e", _math(base)), *scripts)

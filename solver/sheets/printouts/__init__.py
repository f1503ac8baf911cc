"""The same results in the layouts of Excel, Minitab and Excel QM, each number keyed to its step."""

from collections.abc import Sequence

from solver.sheets.model import Block, Item, Paragraph
from solver.sheets.working import Working

from .cells import Cells
from .excel import excel, qm
from .minitab import minitab


def printouts(working: Working, far: Sequence[int], influential: Sequence[int]) -> list[Block]:
    cells = Cells(working)
    parts = {"excel": excel(cells), "minitab": minitab(cells, far, influential), "qm": qm(cells)}
    say = working.voice.say
    return [
        Item(None, say("printout", name, "title"), (Paragraph(say("printout", name, "why")), *blocks))
        for name, blocks in parts.items()
    ]

"""The class summary: what needs attention, the commonest mistakes, and each question's results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import mean, median

from solver.checking.mistakes import advice_for
from solver.classroom.scripts import BLANK, NO_ANSWERS, Script, as_marks
from solver.sheets.model import Block, Bullets, Emphasis, Paragraph, Section, Sheet, Text
from solver.sheets.tables import from_rows
from solver.wording import counted, listed

_MOST_MISTAKES = 10
_TALLIES = {
    "Right": ("correct", "rounding"),
    "Carried forward": ("carried",),
    "Wrong": ("wrong",),
    "Too few digits": ("too_coarse",),
    "Unreadable": ("unreadable",),
    "Blank": (BLANK,),
}


def faults_among(scripts: Iterable[Script]) -> list[str]:
    """A sentence for each kind of fault, naming everyone who has it."""
    students: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for script in scripts:
        for fault in script.faults:
            students[fault][script.student] = None
        if BLANK in script.verdicts.values() and NO_ANSWERS not in script.faults:
            students["left some answers blank"][script.student] = None
    return [f"{fault.capitalize()}: {listed(names)}." for fault, names in students.items()]


def summary_sheet(title: str, scripts: Sequence[Script], notes: Sequence[str]) -> Sheet:
    answered = [script for script in scripts if script.verdicts and NO_ANSWERS not in script.faults]
    sections: dict[str, list[Block]] = {
        "For your attention": [Bullets(tuple((note,) for note in notes))] * bool(notes),
        "The commonest mistakes": _mistakes(answered),
        "Question by question": _questions(answered),
    }
    filled = [Section("", (heading,), tuple(blocks)) for heading, blocks in sections.items() if blocks]
    return Sheet(title, "Class summary", (Paragraph((_scores(answered),), "reading"), *filled))


def _scores(answered: Sequence[Script]) -> str:
    scores = [script.score or Fraction(0) for script in answered]
    if len(scores) < 2:
        return (
            f"One script had answers. It scored {as_marks(scores[0])}."
            if scores
            else "No script had answers."
        )
    return (
        f"{len(scores):,} scripts had answers. Out of {as_marks(answered[0].out_of)}, their mean is "
        f"{as_marks(mean(scores))} and their median {as_marks(median(scores))}. They run from "
        f"{as_marks(min(scores))} to {as_marks(max(scores))}."
    )


def _mistakes(answered: Sequence[Script]) -> list[Block]:
    made = Counter(mistake for script in answered for mistake in dict.fromkeys(script.mistakes.values()))
    lines: list[Text] = []
    for mistake, count in made.most_common(_MOST_MISTAKES):
        where = dict.fromkeys(
            q for script in answered for q, name in script.mistakes.items() if name == mistake
        )
        lead = Emphasis(counted(count, "script"), strong=True)
        lines.append((lead, f", at {listed(where)} ({mistake}). {advice_for(mistake)}"))
    unnamed = sum(
        verdict == "wrong" and question not in script.mistakes
        for script in answered
        for question, verdict in script.verdicts.items()
    )
    rest = Paragraph((f"Wrong answers that match no known mistake: {unnamed:,}.",))
    blocks: list[Block] = [Bullets(tuple(lines))] * bool(lines)
    return blocks + [rest] * bool(unnamed)


def _questions(answered: Sequence[Script]) -> list[Block]:
    counts = Counter(pair for script in answered for pair in script.verdicts.items())
    rows: list[list[Text]] = [
        [(name,), *((str(sum(counts[name, verdict] for verdict in kinds)),) for kinds in _TALLIES.values())]
        for name in dict.fromkeys(name for script in answered for name in script.verdicts)
    ]
    return [from_rows((), ("Question", *_TALLIES), rows)] if rows else []

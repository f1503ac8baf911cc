"""A hypothesis test in the book's own steps: Black's eight, or Render's four."""

from typing import NamedTuple

from solver.engine.numbers import Undefined
from solver.engine.quantity import original
from solver.engine.rounding import Printed
from solver.sheets.equations import restated
from solver.sheets.lines import paragraph
from solver.sheets.model import Block, Item, Paragraph, Space
from solver.sheets.working import Working


class Test(NamedTuple):
    topic: str
    statistic: str
    critical: str
    chance: str
    decision: str


T_TEST = Test("t_test", "t_test", "t_crit", "p_test", "decision_t")
F_TEST = Test("f_test", "f", "f_crit", "p_f", "decision_f")


def set_out(working: Working, test: Test) -> bool:
    """Whether the test could be made."""
    regression, voice = working.regression, working.voice
    ids = [original(working.quantities, id) for id in test[1:]]
    for id in ids:
        working.work_all(need for need in _needs(working, id) if need not in ids)
    title, why = (voice.say(test.topic, "test", key) for key in ("title", "why"))
    outcome = working.solution.exact[test.decision]
    if isinstance(outcome, Undefined) and not working.draft.is_worksheet:
        note = voice.say("sheet", "no_test", reason=outcome.reason)
        working.item(title, [Paragraph(note, "note")], ids=(*ids, *test[1:]))
        return False

    small_steps, freedom = working.small_steps()

    def words(key: str) -> list[Block]:
        return paragraph(voice.say(test.topic, "test", key))

    def line(id: str) -> list[Block]:
        worked = original(working.quantities, id)
        if not working.is_done(worked):
            return working.lines(worked, boxed=id in regression.asked)
        shown = None if working.draft.is_worksheet else working.solution.shown(id)
        return [restated(regression, id, shown, boxed=True)] if isinstance(shown, Printed) else []

    def hypotheses() -> list[Block]:
        return [Space(2, ruled=True)] if working.draft.is_worksheet else words("hypotheses")

    def meaning() -> list[Block]:
        if working.draft.is_worksheet:
            return [Space(2, ruled=True)]
        is_decided = not isinstance(working.solution.working[test.decision], Undefined)
        return paragraph(voice.about(test.decision, "reading")) if is_decided else []

    if regression.book.by_deviations:
        steps = {
            "Hypotheses": hypotheses(),
            "Significance level": words("level"),
            "Test statistic": [*freedom, *line(test.statistic)],
            "Decision": [
                *words("rule"),
                *line(test.critical),
                *line(test.chance),
                *working.lines(test.decision),
                *meaning(),
            ],
        }
    else:
        steps = {
            "Hypotheses": hypotheses(),
            "Test statistic": [*words("statistic"), *freedom],
            "Significance level": words("level"),
            "Critical value": [*words("rule"), *line(test.critical)],
            "Data": words("data"),
            "Observed value": [*line(test.statistic), *line(test.chance)],
            "Decision": working.lines(test.decision),
            "Meaning": meaning(),
        }
    items = [
        Item(None, (f"Step {number}: {name}",), tuple(blocks))
        for number, (name, blocks) in enumerate(steps.items(), 1)
    ]
    order = (2, 1, 3, 4) if not regression.book.by_deviations else (1, 2, 3, 4)
    working.item(
        title, items, why, [*small_steps, *(id for place in order for id in (ids[place - 1], test[place]))]
    )
    return not isinstance(working.solution.working[test.decision], Undefined)


def _needs(working: Working, id: str) -> list[str]:
    quantities = working.quantities
    return [original(quantities, need) if need in T_TEST else need for need in quantities[id].needs]

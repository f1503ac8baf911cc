"""What is printed for one quantity: its line, its reading, and a word if it is in trouble."""

from solver.engine.numbers import Undefined
from solver.engine.quantity import with_needs
from solver.engine.rounding import Printed
from solver.engine.rules import QuadraticForm
from solver.engine.solution import Damage, damage
from solver.sheets import equations
from solver.sheets.model import Block, Math, Paragraph, Space, Text, Tone
from solver.sheets.voice import Voice
from solver.topics.names import is_decision

_LINES_FOR_A_SENTENCE = 2
_LINES_FOR_A_LONG_SUM = 4
_MOST_CULPRITS = 4


def paragraph(text: Text, tone: Tone = "plain") -> list[Block]:
    return [Paragraph(text, tone)] if text else []


class SolvedLines:
    def __init__(self, voice: Voice) -> None:
        self._voice, self._regression, self._solution = voice, voice.regression, voice.regression.solution
        self._last_reason = ""

    def line(self, id: str, boxed: bool) -> list[Block]:
        step = self._solution.step(id)
        blocks: list[Block] = [equations.worked_line(self._regression, step, boxed=boxed)]
        if not all(isinstance(operand, Printed) for operand in step.operands.values()):
            blocks += paragraph(self._voice.say("sheet", "fractions"), "small")
        return [*blocks, *self._trouble(id)]

    def decision(self, id: str) -> list[Block]:
        if isinstance(self._solution.working[id], Undefined):
            return self._trouble(id)
        return [*paragraph(self._voice.about(id, "conclusion")), *self._trouble(id)]

    def reading(self, id: str) -> list[Block]:
        """The answer in the problem's words."""
        if isinstance(self._solution.working[id], Undefined) or self._damage(id) == "impossible":
            return []
        reading, warning = (self._voice.about(id, key) for key in ("reading", "warning"))
        return [*paragraph(reading, "reading"), *paragraph(warning, "note")]

    def _damage(self, id: str) -> Damage | None:
        solution = self._solution
        if not solution.by_hand:
            return None
        return damage(solution.quantities[id], solution.working[id], solution.exact[id])

    def _trouble(self, id: str) -> list[Block]:
        solution, say = self._solution, self._voice.say
        if isinstance(exact := solution.exact[id], Undefined):
            is_new, self._last_reason = exact.reason != self._last_reason, exact.reason
            words = say("sheet", "undefined", id=id, reason=exact.reason * is_new)
            return paragraph(words, "note" if is_new else "small")
        if not (how := self._damage(id)):
            return []
        needs = [
            need
            for need in with_needs(solution.quantities, [id])[:-1]
            if not solution.quantities[need].is_column and isinstance(solution.shown(need), Printed)
        ]
        ruined = [need for need in needs if self._damage(need)]
        rounded = [need for need in needs if solution.working[need] != solution.exact[need]]
        if not damage(solution.quantities[id], solution.working.result(id), solution.exact[id]):
            ruined, rounded = [], [id]  # it was sound until it was itself rounded
        culprits = [Math(self._regression.symbol(need)) for need in ruined[:1] or rounded[:_MOST_CULPRITS]]
        words = say("sheet", "ruined", "warning", id=id, how=how, culprits=culprits, inherited=bool(ruined))
        return paragraph(words, "warning")


class BlankLines:
    """The same for a worksheet. It never looks at an answer."""

    def __init__(self, voice: Voice, *, with_prompts: bool) -> None:
        self._regression, self._voice = voice.regression, voice
        self._with_prompts = with_prompts  # a teacher's own question gets none added to it

    def line(self, id: str, boxed: bool) -> list[Block]:
        line = equations.line_to_fill_in(self._regression, id, boxed=boxed)
        has_no_formula = isinstance(self._regression.quantities[id].rule, QuadraticForm)
        return [Space(_LINES_FOR_A_LONG_SUM), line] if has_no_formula else [line]

    def decision(self, id: str) -> list[Block]:
        return [Paragraph(self._voice.about(id, "prompt")), Space(1, ruled=True)]

    def reading(self, id: str) -> list[Block]:
        is_wanted = self._with_prompts and id in self._regression.asked and not is_decision(id)
        prompt = self._voice.about(id, "prompt") if is_wanted else ()
        return [Paragraph(prompt), Space(_LINES_FOR_A_SENTENCE, ruled=True)] if prompt else []

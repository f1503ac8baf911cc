"""Setting a quantity's working down: first all that it needs, and no step twice."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from solver.engine.quantity import Trait, original
from solver.engine.rules import LinearSolve, Same
from solver.sheets import matrices, tabulating
from solver.sheets.draft import Draft
from solver.sheets.equations import column_formula, row_line
from solver.sheets.figures import Figures
from solver.sheets.lines import BlankLines, SolvedLines, paragraph
from solver.sheets.model import Block, Figure, Item, Table, Text, Tone
from solver.sheets.voice import Voice
from solver.topics.layouts import table_for
from solver.topics.names import is_decision
from solver.topics.regression import Regression


class Working:
    """One regression's steps, as they are added to a draft."""

    def __init__(self, regression: Regression, draft: Draft, *, is_set_question: bool = False) -> None:
        self.regression, self.draft = regression, draft
        self.solution, self.quantities = regression.solution, regression.quantities
        self.voice = Voice(regression)
        self.figures = Figures(self.voice)
        self._lines = (
            BlankLines(self.voice, with_prompts=not is_set_question)
            if draft.is_worksheet
            else SolvedLines(self.voice)
        )
        self._blocks: list[Block] = []
        self._waiting: list[str] = []  # small steps, which join the next step that has a title

    def work(self, id: str) -> None:
        if self.is_done(id):
            return
        rule = self.quantities[id].rule
        if isinstance(rule, LinearSolve):
            matrices.work(self, id)
        elif held := table_for(self.regression, id, self.is_done):
            tabulating.work(self, held)
        elif isinstance(rule, Same) and id in self.regression.asked and self._is_one_with(id, rule.needs[0]):
            self.prepare(self.quantities[worked := rule.needs[0]].needs)
            self.item(
                self.voice.about(id, "title"),
                [*self.lines(worked, boxed=True), *self._lines.reading(id)],
                self._why(id),
                [worked, id],
            )
        else:
            self.prepare(self.quantities[id].needs)
        if self.is_done(id):
            return
        if isinstance(rule, Same) and not self._is_worth_renaming(id, rule.needs[0]):
            step = self.step_of(original(self.quantities, id)) or self.draft.steps + 1
            self.draft.record(self.regression, id, step)
        elif title := self.voice.about(id, "title"):
            self.item(title, [*self.lines(id), *self._lines.reading(id)], self._why(id), [id])
        else:
            self._waiting.append(id)

    def work_all(self, ids: Iterable[str]) -> None:
        for id in ids:
            if id in self.quantities:
                self.work(id)

    def prepare(self, needs: Iterable[str]) -> None:
        """Work what a step needs. Its small steps come last, so that they join it and no other."""
        self.work_all(sorted((id for id in needs if not self.is_done(id)), key=self._is_small))

    def _is_small(self, id: str) -> bool:
        has_own_step = self.quantities[id].is_column or id.startswith("sum_") or self.voice.about(id, "title")
        return not has_own_step

    def _is_one_with(self, id: str, target: str) -> bool:
        """Whether the two would be printed as the same line twice."""
        is_own_step = not self.is_done(target) and not self.quantities[target].traits & Trait.ANSWER
        is_titled = bool(self.voice.about(id, "title") and self.voice.about(target, "title"))
        return is_own_step and is_titled and self.regression.symbol(id) == self.regression.symbol(target)

    def _is_worth_renaming(self, id: str, target: str) -> bool:
        return id in self.regression.asked or self.regression.symbol(id) != self.regression.symbol(target)

    def _why(self, id: str) -> Text:
        defined = self.regression.defined[id]
        if self.quantities[id].rule in (defined.rule, *defined.routes.values()):
            return self.voice.about(id, "why")
        return self.voice.say("sheet", "rearranged") if self.is_new("rearranged") else ()

    def lines(self, id: str, boxed: bool | None = None) -> list[Block]:
        if is_decision(id):
            return self._lines.decision(id)
        if self.quantities[id].kind == "coded" and not self.draft.is_worksheet:
            return [row_line(self.regression, id, len(self.regression.model.rows) - 1)]
        if self.quantities[id].is_column:
            return [*column_formula(self.regression, id)]
        return self._lines.line(id, id in self.regression.asked if boxed is None else boxed)

    def item(self, title: Text, blocks: Iterable[Block], why: Text = (), ids: Iterable[str] = ()) -> None:
        """A numbered step that works `ids`. It carries on the step before if that has the same title."""
        waiting, lines = self.small_steps()
        last = self._blocks[-1] if self._blocks else None
        if isinstance(last, Item) and last.title == title:
            self._blocks[-1] = replace(last, blocks=(*last.blocks, *lines, *blocks))
        else:
            self.draft.steps += 1
            self.add(Item(self.draft.steps, title, (*paragraph(why), *lines, *blocks)))
        for id in (*waiting, *ids):
            self.draft.record(self.regression, id, self.draft.steps)

    def small_steps(self) -> tuple[list[str], list[Block]]:
        """Those that are waiting for a step to join, and their lines."""
        waiting, self._waiting = self._waiting, []
        return waiting, [line for id in waiting for line in self.lines(id)]

    def add(self, *blocks: Block) -> None:
        self._blocks += blocks

    def explain(self, file: str, entry: str, tone: Tone = "plain", **more: object) -> None:
        """A paragraph, once to a problem."""
        if self.is_new((file, entry)):
            self.add(*paragraph(self.voice.say(file, entry, "text", **more), tone))

    def table(self, table: Table) -> Table:
        if self.draft.help == "questions" and table.style == "to fill in":
            return table  # it will not be printed, so it takes no number
        return replace(table, caption=self.draft.caption("Table", table.caption))

    def figure(self, figure: Figure) -> Figure:
        return replace(figure, caption=self.draft.caption("Figure", figure.caption))

    def take(self) -> list[Block]:
        """All that has been set down since this was last called."""
        if self._waiting:
            self.item(self.voice.name(self._waiting[-1]), [])
        blocks, self._blocks = self._blocks, []
        return blocks

    def is_new(self, key: object) -> bool:
        return self.draft.is_new((self.regression.model, key))

    def is_done(self, id: str) -> bool:
        return self.quantities[id].rule is None or id in self._waiting or self.step_of(id) is not None

    def step_of(self, id: str) -> int | None:
        return self.draft.step_of(self.regression, id)

"""Setting a quantity's working down: first all that it needs, and no step twice."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from solver.engine.numbers import Undefined
from solver.engine.quantity import Trait, original, with_needs
from solver.engine.rounding import Printed
from solver.engine.rules import ColumnFormula, LinearSolve, Same, Total
from solver.engine.solution import damage
from solver.sheets import columns, equations
from solver.sheets.columns import Tabulation
from solver.sheets.draft import Draft
from solver.sheets.model import Block, Equation, Figure, Item, Math, Paragraph, Space, Table, Text, Tone
from solver.sheets.voice import Voice
from solver.topics.layouts import Layout, layouts
from solver.topics.regression import Regression

_LINES_FOR_A_SENTENCE = 2


def paragraph(text: Text, tone: Tone = "plain") -> list[Block]:
    return [Paragraph(text, tone)] if text else []


class Working:
    """One regression's steps. On a worksheet it never looks at an answer."""

    def __init__(self, regression: Regression, draft: Draft) -> None:
        self.regression, self.draft = regression, draft
        self.solution, self.quantities = regression.solution, regression.quantities
        self.voice = Voice(regression)
        self._layouts = layouts(regression, regression.defined)
        self._blocks: list[Block] = []
        self._waiting: list[str] = []  # small steps, which join the next step that has a title

    def take(self) -> list[Block]:
        """All that has been set down since this was last called."""
        if self._waiting:
            self.item(self.voice.name(self._waiting[-1]), [])
        blocks, self._blocks = self._blocks, []
        return blocks

    def add(self, *blocks: Block) -> None:
        self._blocks += blocks

    def explain(self, file: str, entry: str, key: str = "text", tone: Tone = "plain", **more: object) -> None:
        """A paragraph, once to a document. A worksheet leaves out those that speak of answers."""
        if not (self.draft.is_worksheet and key != "text") and self.is_new((file, entry, key)):
            self.add(*paragraph(self.voice.say(file, entry, key, **more), tone))

    def is_new(self, key: object) -> bool:
        return self.draft.is_new((self.regression.model, key))

    def is_done(self, id: str) -> bool:
        return self.quantities[id].rule is None or id in self._waiting or self.step_of(id) is not None

    def step_of(self, id: str) -> int | None:
        return self.draft.step_of(self.regression, id)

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

    def work_all(self, ids: Iterable[str]) -> None:
        for id in ids:
            if id in self.quantities:
                self.work(id)

    def prepare(self, id: str) -> None:
        """Work all that a quantity needs."""
        rule = self.quantities[id].rule
        self.work_all(rule.needs if rule else ())

    def work(self, id: str) -> None:
        if self.is_done(id):
            return None
        quantity = self.quantities[id]
        if isinstance(quantity.rule, LinearSolve):
            from solver.sheets import matrices

            return matrices.work(self, id)
        if held := self._tabulation(id):
            self._tabulate(held)
        else:
            self.prepare(id)
        if self.is_done(id):
            return None
        if isinstance(quantity.rule, Same) and not self._is_worth_renaming(id):
            return self.draft.record(
                self.regression, id, self.step_of(original(self.quantities, id)) or self.draft.steps + 1
            )
        if title := self.voice.about(id, "title"):
            return self.item(title, [*self.lines(id), *self.reading(id)], self._why(id), [id])
        return self._waiting.append(id)

    def _is_worth_renaming(self, id: str) -> bool:
        target = self.quantities[id].rule.needs[0]  # type: ignore[union-attr]
        return id in self.regression.asked or self.regression.symbol(id) != self.regression.symbol(target)

    def _why(self, id: str) -> Text:
        defined = self.regression.defined[id]
        if self.quantities[id].rule in (defined.rule, *defined.routes.values()):
            return self.voice.about(id, "why")
        return self.voice.say("sheet", "rearranged") if self.is_new("rearranged") else ()

    def lines(self, id: str, boxed: bool | None = None) -> list[Block]:
        """A quantity's own line, and a word if it has no value or rounding has ruined it."""
        regression = self.regression
        boxed = id in regression.asked if boxed is None else boxed
        if id.startswith("decision"):
            return self.decision(id)
        if self.quantities[id].is_column:
            return [
                Equation(
                    tuple(equations.in_symbols(regression, equations.Step(id, self.quantities[id].rule, "")))
                )
            ]
        if self.draft.is_worksheet:
            return [equations.line_to_fill_in(regression, id, boxed=boxed)]
        step = self.solution.step(id)
        line = equations.worked_line(regression, step, boxed=boxed)
        return [*([line] if line.sides[1:] else []), *self._trouble(id)]

    def decision(self, id: str) -> list[Block]:
        if self.draft.is_worksheet:
            return [Paragraph(self.voice.about(id, "prompt")), Space(1, ruled=True)]
        if isinstance(self.solution.working[id], Undefined):
            return self._trouble(id)
        return [*paragraph(self.voice.about(id, "conclusion")), *self._trouble(id)]

    def reading(self, id: str) -> list[Block]:
        """The answer in the problem's words or, on a worksheet, the request for them."""
        if id.startswith("decision") and self.draft.is_worksheet:
            return []
        if self.draft.is_worksheet:
            prompt = self.voice.about(id, "prompt") if id in self.regression.asked else ()
            return [Paragraph(prompt), Space(_LINES_FOR_A_SENTENCE, ruled=True)] if prompt else []
        if isinstance(self.solution.working[id], Undefined) or self._damage(id) == "impossible":
            return []
        return [
            *paragraph(self.voice.about(id, "reading"), "reading"),
            *paragraph(self.voice.about(id, "warning"), "note"),
        ]

    def _damage(self, id: str) -> str | None:
        if not self.solution.by_hand:
            return None
        return damage(self.quantities[id], self.solution.working[id], self.solution.exact[id])

    def _trouble(self, id: str) -> list[Block]:
        if isinstance(exact := self.solution.exact[id], Undefined):
            return paragraph(self.voice.say("sheet", "undefined", id=id, reason=exact.reason), "note")
        if not (how := self._damage(id)):
            return []
        needs = [
            need for need in with_needs(self.quantities, [id])[:-1] if not self.quantities[need].is_column
        ]
        ruined = [need for need in needs if self._damage(need)]
        working, exact_values = self.solution.working, self.solution.exact
        rounded = [
            n for n in needs if isinstance(self.solution.shown(n), Printed) and working[n] != exact_values[n]
        ]
        culprits = [Math(self.regression.symbol(need)) for need in (ruined[:1] or rounded[:4])]
        more = {"id": id, "how": how, "culprits": culprits, "inherited": bool(ruined)}
        return paragraph(self.voice.say("sheet", "ruined", "warning", **more), "warning")

    def table(self, table: Table) -> Table:
        return replace(table, caption=self.draft.caption("Table", table.caption))

    def figure(self, figure: Figure) -> Figure:
        return replace(figure, caption=self.draft.caption("Figure", figure.caption))

    def _tabulation(self, id: str) -> Tabulation | None:
        """The first of the book's tables that gives this column or total."""
        rule = self.quantities[id].rule
        if not isinstance(rule, ColumnFormula | Total) or self.quantities[id].topic == "data":
            return None
        for layout in self._layouts:
            held = self._held(layout)
            worked = [
                column for column in held.columns if column in layout.worked and not self.is_done(column)
            ]
            if id in worked:
                return held
            is_foot = any(id in totals for totals in held.feet.values())
            # A book that works from the means adds its data up first, with no table of sums.
            is_foot &= not (
                id in ("sum_x", "sum_y") and self.regression.book.by_deviations and "x" in held.columns
            )
            if is_foot and worked and id not in with_needs(self.quantities, worked):
                return held
        return None

    def _held(self, layout: Layout) -> Tabulation:
        needed = self.regression.needed
        shown = (*layout.data, *(id for id in layout.worked if id in needed))
        feet = {
            column: tuple(
                id for id in layout.feet.get(column, ()) if id in needed and self._is_under(id, column)
            )
            for column in shown
        }
        return Tabulation(layout.id, self.regression, shown, feet, layout.shows_working)

    def _is_under(self, id: str, column: str) -> bool:
        rule = self.quantities[id].rule
        return rule == Total(column) or id == f"mean_{column}"

    def _tabulate(self, held: Tabulation) -> None:
        totals = [id for ids in held.feet.values() for id in ids]
        for column in held.columns:
            rule = self.quantities[column].rule
            outside = [need for need in (rule.needs if rule else ()) if need not in held.columns]
            self.work_all([column] if self.quantities[column].topic == "data" else outside)
        self.work_all(id for id in totals if not isinstance(self.quantities[id].rule, Total))
        new = [id for id in held.columns if not self.is_done(id)]
        if not new:
            return
        say = self.voice.say
        caption = self.draft.caption("Table", say("tables", held.id, "caption", columns=held.columns))
        if self.draft.is_worksheet:
            table = columns.to_fill_in(held, caption, first_row_worked=self.draft.help == "guided")
        else:
            table = columns.filled_in(held, caption)
        # A total with a name of its own, such as SSE, gets its own step after the table.
        finished = [*new, *(id for id in totals if id.startswith("sum_"))]
        why = say("tables", held.id, "why", columns=held.columns)
        self.item(
            say("tables", held.id, "title", columns=held.columns),
            [*self._first_row(held, new), table],
            why,
            finished,
        )
        self.draft.tabulated.append(held)

    def _first_row(self, held: Tabulation, ids: list[str]) -> list[Block]:
        """How the cells are found, unless the headings or the cells themselves show it."""
        regression, lines = self.regression, []
        for id in ids:
            quantity = self.quantities[id]
            if Trait.UNROUNDED in quantity.traits or not isinstance(quantity.rule, ColumnFormula):
                continue
            if self.draft.is_worksheet or id == "residual_change" or "change_sq" in ids:
                lines += self.lines(id) if regression.defined[id].symbol else []
            elif not columns.shows_working(held, id):
                label = (f"Row {regression.model.rows[0]}:",)
                lines.append(
                    replace(equations.worked_line(regression, self.solution.step(id, 0)), label=label)
                )
        return lines

"""What --ask asks for."""

import re

from solver.engine.quantity import Quantities, Trait
from solver.engine.rules import LinearSolve
from solver.engine.solution import Solution
from solver.errors import InputError
from solver.problem.model import Model
from solver.problem.options import TOPICS
from solver.topics.definitions import Context
from solver.topics.names import is_at_a_point, lookup_name, resolve
from solver.wording import listed, quoted, suggestion

_SECTIONS = {"line": ("line", "prediction"), "tests": ("t_test", "f_test")}
_BY_REQUEST_ONLY = ("diagnostics", "printout")
_CELL = re.compile(r"(.+?)\s*\[\s*([0-9]{1,9})\s*\]")
Asked = tuple[tuple[str, ...], tuple[str, ...], tuple[tuple[str, int], ...]]


def asked_of(context: Context, defined: Quantities, solution: Solution, known: set[str]) -> Asked:
    """The topics, the quantities and the single cells that are asked for."""
    model, reached = context.model, solution.quantities
    topics: list[str] = []
    ids: list[str] = []
    cells: list[tuple[str, int]] = []
    for name in context.settings.ask or [topic for topic in TOPICS if topic not in _BY_REQUEST_ONLY]:
        if name.lower() in TOPICS:
            sections = _SECTIONS.get(name.lower(), (name.lower(),))
            wanted = [id for id, q in defined.items() if q.topic in sections and Trait.ANSWER in q.traits]
            wanted += ["r"] * (sections == ("correlation",) and bool(context.settings.ask))
            found = [id for id in wanted if id in reached]
            topics += sections if model.rows else {defined[id].topic for id in found}
            ids += found
            if context.settings.ask and not model.rows and not found:
                raise _out_of_reach(name, wanted, defined, model, known)
            continue
        is_known = _CELL.fullmatch(name) or lookup_name(name, defined)
        if not is_known and not is_at_a_point(name) and "[" not in name:
            hint = suggestion(name.lower(), TOPICS) or suggestion(name.lower(), defined)
            parts = f"It takes {', '.join(TOPICS)}, or a name such as b1."
            raise InputError(f"--ask has no part called {quoted(name)}.{hint} {parts}", "ask")
        id, row = quantity_or_cell(name, defined, model, "ask")
        if id not in reached:
            raise _out_of_reach(id, [id], defined, model, known)
        if row is None:
            ids.append(id)
        else:
            cells.append((id, row))
    if not model.rows and not context.settings.ask:
        ids = _all_that_follows(ids, reached, defined, model, known)
    return tuple(dict.fromkeys(topics)), tuple(dict.fromkeys(ids)), tuple(dict.fromkeys(cells))


def quantity_or_cell(
    name: str, defined: Quantities, model: Model, option: str | None = None
) -> tuple[str, int | None]:
    """("residual", 3) from residual[3], and ("b1", None) from slope."""
    cell = _CELL.fullmatch(name.strip())
    if not cell:
        id = resolve(name.strip(), defined, option)
        if isinstance(defined[id].rule, LinearSolve):
            raise InputError(f"{id} is a step, not a number. Name a coefficient, such as b1.", option)
        return id, None
    column = "fitted" if cell[1].lower() in ("y_hat", "yhat", "ŷ") else cell[1]
    id, row = resolve(column, defined, option), int(cell[2])
    if not defined[id].is_column:
        raise InputError(f"{id} is one number, not a column. Leave out [{row}].", option)
    if row not in model.rows:
        raise InputError(f"There is no row {row} among the rows used, so there is no {id}[{row}].", option)
    return id, row


def _all_that_follows(
    ids: list[str], reached: Quantities, defined: Quantities, model: Model, known: set[str]
) -> list[str]:
    """An exercise without data is often a table with holes, so its holes are answers too."""
    if "mse" in reached or "msr" in reached:
        is_table = known & {"sse", "ssr", "sst", "mse", "msr", "df_err", "df_reg", "df_total", "f"}
        ids += [
            id
            for id in ("df_reg", "df_err", "df_total", "msr", "mse", "adj_r2")
            if is_table and id in reached
        ]
    found = [id for id in ids if id not in known and id not in ("t_crit", "f_crit", "t_interval", "df_reg")]
    unknown = [f"b{j}" for j in reversed(model.coefficients) if f"b{j}" not in known]
    if not found and unknown:
        others = [
            id for id, q in reached.items() if q.rule and q.topic == "sums" and not q.traits & Trait.INTERNAL
        ]
        if not others:
            raise _out_of_reach("The line", unknown, defined, model, known)
        return others
    # A table value with nothing to compare it with answers no question.
    idle = {"t_crit": "t_test", "f_crit": "f", "t_interval": "b1_low"}
    return [id for id in ids if idle.get(id, id) in reached or (id == "t_interval" and "ci_low" in reached)]


def _out_of_reach(
    name: str, ids: list[str], defined: Quantities, model: Model, known: set[str]
) -> InputError:
    from solver.topics.given import what_is_missing

    stated = [id for id in defined if id in known and Trait.INTERNAL not in defined[id].traits]
    figures = listed(id for id in stated if id != "k" or model.k > 1) or "k"
    advice = what_is_missing(ids[0], defined, model, known) if ids else "It needs the data itself."
    return InputError(f"{name} cannot be found from {figures}. {advice}", "given")

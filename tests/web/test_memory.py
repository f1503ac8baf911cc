import gc
import weakref
from contextlib import ExitStack

from solver.web import memory
from solver.web.links import token_for
from solver.web.opened import opened
from solver.web.statement import Statement


class Cycle:
    def __init__(self):
        self.held = [self, *([] for _ in range(100_000))]


def test_a_turn_clears_away_what_earlier_ones_left():
    turns = memory.Turns()
    with turns.one():
        cycle = Cycle()
        gc.collect()  # it is now old, as the replays of a long search are
    left = weakref.ref(cycle)
    del cycle
    with turns.one():
        assert left() is None


def test_slow_turns_do_not_shut_others_out(monkeypatch):
    monkeypatch.setattr(memory, "_LONGEST_WAIT", 0.01)
    turns = memory.Turns()
    with ExitStack() as held:
        assert len([held.enter_context(turns.one()) for _ in range(4)]) == 4


def test_a_class_does_not_keep_a_sheet_each():
    problems = [opened(token_for(Statement("triple-a", seed=seed))) for seed in "abcd"]
    sheets = [weakref.ref(problem.sheet) for problem in problems]
    gc.collect()
    assert [bool(sheet()) for sheet in sheets] == [False, False, True, True]

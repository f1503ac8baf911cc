"""A problem as a visitor has stated it. This is the only way from a request to any data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from werkzeug.exceptions import NotFound

from solver.classroom.variants import variant
from solver.problem import sources
from solver.problem.examples import examples
from solver.problem.options import READING_OPTIONS, Options
from solver.problem.problem import Assignment, Problem

_PASTED = "the table"


@dataclass(frozen=True)
class Statement:
    name: str = ""  # an upload's or an example's; none for summary figures
    contents: bytes | None = None  # None for an example
    options: Options | None = None  # as chosen on the page, in place of all the file's own
    words: Mapping[str, str] = field(default_factory=dict)  # a title and a story, likewise
    seed: str = ""  # which variant; none for the problem itself

    def with_pasted(self, text: str) -> Statement:
        return replace(self, name=_PASTED, contents=text.replace("\r\n", "\n").encode())

    @property
    def pasted(self) -> str | None:
        return (
            self.contents.decode(errors="replace")
            if self.name == _PASTED and self.contents is not None
            else None
        )

    def original(self) -> Problem | Assignment:
        stated = self._as_read()
        if isinstance(stated, Assignment):
            return stated
        if self.options is not None:
            stated = replace(stated, options={}).with_options(self.options)
        title, story = self.words.get("title", stated.title), self.words.get("story", stated.story)
        return replace(stated, title=title, story=story)

    def stated(self) -> Problem | Assignment:
        return variant(self.original(), self.seed, "") if self.seed else self.original()

    def _as_read(self) -> Problem | Assignment:
        reading = {name: typed for name, typed in (self.options or {}).items() if name in READING_OPTIONS}
        if self.contents is not None:
            return sources.from_contents(self.contents, self.name, reading)
        if not self.name:
            return Problem(None)
        if self.name not in examples():
            raise NotFound("There is no example of that name.")
        return sources.load(examples()[self.name], reading)

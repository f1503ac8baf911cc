"""The options of a choice, from its entry in sentences/tutor.toml."""

from itertools import count, takewhile
from random import Random
from typing import NamedTuple

from solver.sheets.model import Text, plain
from solver.sheets.sentences import has
from solver.sheets.voice import Voice
from solver.topics.regression import Regression
from solver.tutoring.tasks import Choice


class Option(NamedTuple):
    text: Text
    misreading: str  # the key of the reply to it, or "" for the right option


class _TutorsVoice(Voice):
    """Knows all that a quantity's own sentences know, and takes its words from the tutor's entry."""

    def __init__(self, regression: Regression, entry: str) -> None:
        super().__init__(regression)
        self._entry = entry

    def say(self, file: str, entry: str, key: str = "text", **more: object) -> Text:
        return super().say("tutor", self._entry, key, **more)


def say(choice: Choice, regression: Regression, key: str) -> Text:
    return _TutorsVoice(regression, choice.entry).about(choice.id, key)


def applies(choice: Choice) -> bool:
    return bool(say(choice, choice.regression, "question"))


def options(choice: Choice, regression: Regression) -> list[Option]:
    """In an order that is the same on every visit, and tells nothing."""
    numbers = takewhile(lambda number: has("tutor", choice.entry, f"reading_{number}"), count(1))
    keys = {"reading": "", **{f"reading_{number}": f"reply_{number}" for number in numbers}}
    found = [Option(text, reply) for key, reply in keys.items() if (text := say(choice, regression, key))]
    found.sort(key=lambda option: plain(option.text))
    Random(choice.name + "".join(plain(option.text) for option in found)).shuffle(found)
    return found

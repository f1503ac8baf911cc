"""Drawing summary figures like the original's, such that some data could still give them all."""

import re
from dataclasses import replace
from fractions import Fraction
from random import Random

from solver.engine.evaluation import Evaluation
from solver.engine.numbers import Real
from solver.engine.rounding import rounded
from solver.problem.problem import Problem
from solver.topics.exercises import SolvedProblem
from solver.topics.given import reachable

# The figures that depend on y, by the power of y that they are measured in. Counts, and x's figures, stay.
_IN_POWERS_OF_Y = (
    re.compile(r"r|r2|adj_r2|f|t_b\d+"),
    re.compile(r"sum_y|mean_y|s_y|sum_xy|ss_xy|sum_x_\d+_y|se|(se_)?b\d+"),
    re.compile(r"sum_y2|ss_yy|ss[ert]|ms[er]"),
)
_Y_SCALES = 0.15
_A_FIGURE_MOVES = 0.2


class NewFigures:
    """A figure that follows from the others is worked out from them, and never drawn."""

    def __init__(self, original: SolvedProblem) -> None:
        regression = original.regression
        self._problem, self._given = original.problem, regression.given
        self._powers = {
            id: power
            for id, typed in self._given.items()
            for power, pattern in enumerate(_IN_POWERS_OF_Y)
            if pattern.fullmatch(id) and typed.digits
        }
        self._stated = {
            id: value for id, value in regression.solution.inputs.items() if id not in self._given
        }
        self._free: list[str] = []
        self._quantities = reachable(regression.defined, regression.model, set(self._stated))
        # Exact counts come first and p-values last, so that the coarser figures follow from the finer.
        for id in sorted(
            self._given, key=lambda id: (id.startswith("p_"), id in self._powers, -self._powers.get(id, 0))
        ):
            if id not in self._quantities:
                self._free.append(id)
                self._quantities = reachable(
                    regression.defined, regression.model, {*self._stated, *self._free}
                )

    @property
    def is_quoted(self) -> bool:
        """Whether the story or a question gives a figure that would change."""
        wording = " ".join([self._problem.story, *(part.text for part in self._problem.parts)])
        numbers = {
            Fraction(text.replace(",", "")) for text in re.findall(r"\d[\d,]*(?:\.\d+)?|\.\d+", wording)
        }
        return any(abs(self._given[id].value) in numbers for id in self._powers)

    def draw(self, random: Random, boldness: float) -> Problem | None:
        """Rescaling y keeps the figures consistent. `boldness` is how far each may then move by itself."""
        scale = 1 + random.uniform(-_Y_SCALES, _Y_SCALES)
        reach = boldness * _A_FIGURE_MOVES * random.random() ** 2
        values = {id: self._given[id].value for id in self._free}
        for id in self._free:
            if id in self._powers:
                factor = scale ** self._powers[id] * (1 + random.uniform(-reach, reach))
                values[id] = Fraction(self._written(id, values[id] * Fraction(factor)))
        follows = Evaluation(self._quantities, {**self._stated, **values})
        figures = []
        for id in self._given:
            if not isinstance(value := follows[id], Real):
                return None
            figures.append(f"{id}={self._written(id, value)}")
        return replace(self._problem, options={**self._problem.options, "given": tuple(figures)})

    def _written(self, id: str, value: Real) -> str:
        places = self._given[id].places
        return str(value) if places is None else f"{rounded(value, places):f}"

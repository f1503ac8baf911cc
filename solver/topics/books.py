"""What differs between the books: symbols, the usual routes, and the order of the topics."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from solver.engine.nodes import Node
from solver.engine.notation import notation
from solver.problem.model import Model

_LAST_TOPICS = ("intervals", "diagnostics", "printout")
_SEVERAL_TERMS = ("line", "prediction", "residuals", "fit", "f_test", "t_test", "correlation", *_LAST_TOPICS)


@dataclass(frozen=True)
class Book:
    name: str
    title: str
    order: tuple[str, ...]
    routes: Mapping[str, str] = field(default_factory=dict)  # where it leaves a quantity's first route
    symbols: Mapping[str, str] = field(default_factory=dict)  # by quantity
    spelling: Mapping[str, str] = field(default_factory=dict)  # in every symbol
    by_deviations: bool = False  # it works from the means, in capitals, with each cell's working shown

    @property
    def topics(self) -> tuple[str, ...]:
        """All of them, in the order of the working."""
        return ("data", "sums", *self.order)

    def written(self, symbol: str) -> Node:
        """A symbol, or a line of them, in this book's notation."""
        for usual, own in self.spelling.items():
            symbol = symbol.replace(usual, own)
        if self.by_deviations:
            symbol = re.sub(r'"[^"]*"|_[a-z]+|([xy])', _capital, unicodedata.normalize("NFD", symbol))
        return notation(symbol)


def _capital(found: re.Match[str]) -> str:
    return found[0].upper() if found[1] else found[0]


BLACK = Book(
    "black",
    "Black’s notation",
    order=("correlation", "line", "prediction", "residuals", "fit", "t_test", "f_test", *_LAST_TOPICS),
)
A_LEVEL = replace(BLACK, name="a-level", title="A-level notation", spelling={"SS_": "S_"})
RENDER = Book(
    "render",
    "Render’s notation",
    order=("line", "prediction", "residuals", "fit", "correlation", "f_test", "t_test", *_LAST_TOPICS),
    routes={
        **dict.fromkeys(("ss_xx", "ss_xy", "ss_yy", "b1", "ssr", "residual_sq"), "deviations"),
        **dict.fromkeys(("se", "f"), "mean-squares"),
        "b0": "means",
        "r2": "explained",
        "r": "r2",
    },
    symbols={"se": "s", "msr": "MSR", "mse": "MSE", "df_reg": '"df"_1', "df_err": '"df"_2'},
    spelling={"H_a": "H_1"},
    by_deviations=True,
)
BOOKS = {book.name: book for book in (BLACK, RENDER, A_LEVEL)}


def book_for(name: str, model: Model) -> Book:
    """The book as it treats a model with these terms."""
    book = BOOKS[name]
    if not model.is_simple:
        # The normal equations have the plain sums at hand, so nothing goes by deviations.
        routes = {id: route for id, route in book.routes.items() if route != "deviations"}
        order = _SEVERAL_TERMS if model.k > 1 else tuple(sorted(book.order, key="correlation".__eq__))
        book = replace(book, order=order, routes=routes)
        if model.k == 1:
            return book
        if book.by_deviations:
            return replace(book, symbols={**book.symbols, "ss_yy": "SST"})
        return replace(book, spelling={**book.spelling, "r²": "R²", 'r_{"': 'R_{"'})
    if book is A_LEVEL:
        letters = {"b_0": "a", "b_1": "b", "b_{1}": "b"}
        return replace(book, spelling={**book.spelling, **letters})
    return book

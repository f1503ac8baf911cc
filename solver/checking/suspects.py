"""Which known mistakes give a student's number."""

from collections.abc import Iterator

from solver.checking.replay import Routes
from solver.checking.search import Match, Search

_MOST_ROUNDED = 6


def mistakes_behind(search: Search) -> list[Match]:
    """The likeliest first. A slip that fits as it is makes those that need rounding to fit needless."""
    for stage in _stages(search):
        if found := [match for matches in stage if (match := _first_that_matters(search, matches))]:
            return sorted(found, key=lambda match: _remoteness(search, match))
    return []


def _stages(search: Search) -> Iterator[list[Iterator[Match]]]:
    suspects = _suspects(search, [()])
    yield [suspect.unrounded() for suspect in suspects]
    if search.replays.is_spent:
        return
    near = _nearest(suspects)
    yield [suspect.usual() for suspect in near]
    if search.replays.is_spent:
        return
    own_routes = search.replays.single_routes([search.place[0]], with_shortcut=False)
    rerouted = _suspects(search, [*own_routes, *search.replays.books_routes[1:]])
    yield [suspect.unrounded() for suspect in rerouted]
    yield [suspect.rarer() for suspect in near]
    yield [suspect.usual() for suspect in _nearest(rerouted)]
    yield [suspect.rerouted() for suspect in suspects]


def _suspects(search: Search, on_routes: list[Routes]) -> list[Search]:
    """A slip behind an answer that was right cannot have been made."""
    start = search.starts[0]
    typed = {id for (id, _), _ in start.own}
    return [
        search.suspecting(slip, routes)
        for routes in on_routes
        if (since := set(search.behind(start._replace(routes=routes))) - typed)
        for slip in search.replays.slips
        if slip not in search.background.charged and not since.isdisjoint(slip.formulas)
    ]


def _nearest(suspects: list[Search]) -> list[Search]:
    near = [suspect for suspect in suspects if suspect.is_near]
    return sorted(near, key=lambda suspect: suspect.gap)[:_MOST_ROUNDED]


def _first_that_matters(search: Search, matches: Iterator[Match]) -> Match | None:
    for match in matches:
        method = match.replay.method
        if search.differs(method._replace(slips=method.slips[:-1]), match.replay):
            return match
    return None


def _remoteness(search: Search, match: Match) -> tuple[bool, bool]:
    """A slip in the answer's own formula is likelier than one further back."""
    return match.cut_off, search.place[0] not in match.replay.method.slips[-1].formulas

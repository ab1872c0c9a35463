"""The states that the search walks through.

A state is a place between two pieces, and is known by the pieces that are still to come. So two
forms that end alike share their last states. A state's edges are the leaves (names, words and
patterns) that may come next. A large grammar has tens of thousands of states with dozens of edges
each, and real questions take few of them. So an edge is kept, and the state that it leads to is
made, only once a text has taken it.
"""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from bot.reading import pieces
from bot.reading.pieces import Expected, Group, Leaf, Names, Piece
from bot.reading.vocabulary import Vocabulary


class _Around(NamedTuple):
    """What a piece stands inside."""

    groups: tuple[Group, ...] = ()
    expected: Expected | None = None


class _ToCome(NamedTuple):
    """The next piece, and those after it. None is the end of a form."""

    piece: Piece
    then: "_ToCome | None"
    around: _Around


class _Way(NamedTuple):
    """An edge that no text may ever take, so its state is not made yet."""

    source: object
    leaf: Leaf
    around: _Around
    opens: tuple[Group, ...]
    then: _ToCome | None


class Edge(NamedTuple):
    rank: int  # among its state's edges; the lowest is tried first
    leaf: Leaf
    groups: tuple[Group, ...]  # those that the leaf is in
    opens: tuple[Group, ...]  # those of which it is the first leaf
    expected: Expected | None
    then: "State"


class State:
    def __init__(self, to_come: _ToCome | None) -> None:
        self._to_come = to_come
        self._edges: dict[object, tuple[Edge, ...]] = {}
        self.may_end = all(map(_may_be_empty, _pieces_of(to_come)))

    @cached_property
    def sources(self) -> frozenset[object]:
        """What the next text may be found in: a vocabulary, or else a leaf itself."""
        return _one_copy(frozenset(way.source for way in _ways_from(self)))

    def edges(self, source: object) -> tuple[Edge, ...]:
        if (edges := self._edges.get(source)) is None:
            edges = self._edges[source] = tuple(
                Edge(rank, leaf, groups, opens, expected, _state(then))
                for rank, (its, leaf, (groups, expected), opens, then) in enumerate(
                    _ways_from(self)
                )
                if its is source
            )
        return edges

    @cached_property
    def name_edges(self) -> list[tuple[Vocabulary[Any], Edge]]:
        """The best edge for each vocabulary, the expected ones first."""

        def order(edge: Edge) -> tuple[bool, int]:
            return not edge.expected, edge.rank

        best = [(v, min(self.edges(v), key=order)) for v in self.sources if type(v) is Vocabulary]
        return sorted(best, key=lambda pair: order(pair[1]))

    @cached_property
    def expected(self) -> Expected | None:
        return next((way.around.expected for way in _ways_from(self) if way.around.expected), None)


_state = cache(State)


def start_of(piece: Piece) -> State:
    return _state(_before(piece, None, _Around()))


@cache  # many states have the same sources
def _one_copy(sources: frozenset[object]) -> frozenset[object]:
    return sources


@lru_cache(maxsize=16)  # a new state is asked several things in a row
def _ways_from(state: State) -> list[_Way]:
    return _Walk(state._to_come).ways


def _before(piece: Piece, then: _ToCome | None, around: _Around) -> _ToCome | None:
    if isinstance(piece, pieces.Sequence):
        for part in reversed(piece.pieces):
            then = _before(part, then, around)
        return then
    if isinstance(piece, Expected):
        return _before(piece.piece, then, _Around(around.groups, piece))
    return _ToCome(piece, then, around)


def _pieces_of(to_come: _ToCome | None) -> Iterator[Piece]:
    while to_come:
        yield to_come.piece
        to_come = to_come.then


def _may_be_empty(piece: Piece) -> bool:
    match piece:
        case pieces.Sequence():
            return all(map(_may_be_empty, piece.pieces))
        case pieces.OneOf():
            return any(map(_may_be_empty, piece.pieces))
        case pieces.Grouped() | Expected():
            return _may_be_empty(piece.piece)
        case _:
            return isinstance(piece, pieces.Many)


class _Walk:
    """Finds, in order, the leaves that can be reached without taking any text."""

    def __init__(self, to_come: _ToCome | None) -> None:
        self.ways: list[_Way] = []
        self._seen: set[_ToCome] = set()
        self._leave(to_come, ())

    def _leave(self, to_come: _ToCome | None, opens: tuple[Group, ...]) -> None:
        if to_come and to_come not in self._seen:
            self._seen.add(to_come)
            piece, then, around = to_come
            if isinstance(piece, pieces.Many):
                self._enter(piece.piece, to_come, around, opens)
                self._leave(then, opens)
            else:
                self._enter(piece, then, around, opens)

    def _enter(
        self, piece: Piece, then: _ToCome | None, around: _Around, opens: tuple[Group, ...]
    ) -> None:
        groups, expected = around
        match piece:
            case pieces.Sequence(pieces=(first, *rest)):
                for part in reversed(rest):
                    then = _before(part, then, around)
                self._enter(first, then, around, opens)
            case pieces.Sequence() | pieces.Many():
                self._leave(_before(piece, then, around), opens)
            case pieces.OneOf():
                for part in piece.pieces:
                    self._enter(part, then, around, opens)
            case pieces.Grouped():
                inside = _Around((*groups, piece.group), expected)
                self._enter(piece.piece, then, inside, (*opens, piece.group))
            case Expected():
                self._enter(piece.piece, then, _Around(groups, piece), opens)
            case _:
                source = piece.vocabulary() if isinstance(piece, Names) else piece
                opened = opens and tuple(group for group in opens if group in groups)
                self.ways.append(_Way(source, piece, around, opened, then))

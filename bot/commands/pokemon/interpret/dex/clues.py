"""The words of a /dex question by their meaning, and the rules that are tried on them."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.grammar.keywords import is_everyday
from bot.commands.pokemon.interpret.game import game_in
from bot.commands.pokemon.names import games
from bot.language import _
from bot.reading import WORD, Found, Need, Reading, Role, Sign
from bot.reading.reading import given_twice
from bot.reply import Mistake, Unreadable
from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.pokedex import CHAMPIONS, Move, Species
from solvers.pokemon.reference import editions
from solvers.pokemon.terms import Rules

HIGHEST_LEVEL = 100
_KNOWN_BY_VALUE = {said.CUE, said.SUBJECT, said.TOPIC, said.MEASURE}
_EDITIONS = {
    games.LETS_GO: editions.LETS_GO,
    games.BDSP: editions.BDSP,
    games.LEGENDS_ARCEUS: editions.LEGENDS_ARCEUS,
    games.LEGENDS_ZA: editions.LEGENDS_ZA,
}


def sign_of(item: Found) -> Any:
    return item.value if item.role in _KNOWN_BY_VALUE else item.role


def take_names(found: Iterable[Found]) -> list[str]:
    """The English name of each move, ability, item or nature, once."""
    names = (item.take().name if item.role is roles.MOVE else item.take() for item in found)
    return [*dict.fromkeys(names)]


class Clues(Reading):
    """`is_whole` if a grammar read every word. Keywords skip some, so they claim nothing."""

    def __init__(self, reading: Reading, *, is_whole: bool) -> None:
        self.reading, self.is_whole = reading, is_whole
        super().__init__([it for it in reading.found if it.role not in (None, WORD)], reading.text)
        self.species: list[Species] = self.peek(roles.SPECIES)
        self.moves: list[Move] = [*dict.fromkeys(use.source for use in self.peek(roles.MOVE))]
        self.are_one_family = len({each.family for each in self.species}) == 1
        self.games: list[str] = [title.name for title in self.peek(roles.TITLE)]
        self.is_asked = self.has(*said.ASKING)
        is_open = self.has(*said.OPEN, Cue.WHEN, Cue.OR)
        self.asks_whether = is_whole and self.has(*said.BE, Cue.DOES) and not is_open
        # `was Bite a Normal move` names no game, and is not about today's.
        self.looks_back = self.has(Cue.WAS) and not self.has(*said.GAME)
        is_psychic = [move.name for move in self.moves] == [Type.PSYCHIC]
        self.may_mean_a_type = is_psychic and self.has(*said.BE, said.TYPE)

    def order(self, *signs: Sign) -> list[Sign]:
        """These signs, as they were typed."""
        return [*map(sign_of, self.items(*signs))]

    def first(self, *signs: Sign) -> Sign | None:
        return next(iter(self.order(*signs)), None)

    def follows(self, first: Iterable[Sign], then: Iterable[Sign]) -> bool:
        """Whether a word of the second kind comes right after one of the first."""
        ends = {item.end + 1 for item in self.items(*first)}
        return any(item.start in ends for item in self.items(*then))

    def opens_with(self, *signs: Sign) -> bool:
        return sign_of(self.found[0]) in signs

    def peek(self, *signs: Sign) -> list[Any]:
        """The different values, in the order typed."""
        return [*dict.fromkeys(super().peek(*signs))]

    def take(self, *signs: Sign) -> list[Any]:
        return [*dict.fromkeys(super().take(*signs))]

    def take_value(self, role: Role[Any], value: object) -> bool:
        return bool([item.take() for item in self.items(role) if item.value == value])

    def take_next(self, sign: Sign) -> Any:
        """The first value that is not taken yet, or None."""
        return next((item.take() for item in self.items(sign) if not item.use.taken), None)

    def one(self, role: Role[Any]) -> Any:
        """Two different values are a Mistake, but keywords go by the first."""
        return self.reading.one(role) if self.is_whole else self.take_next(role)

    def proper(self, *signs: Sign) -> list[Found]:
        """All but the names that are also everyday words."""
        return [item for item in self.items(*signs) if not is_everyday(item)]

    def leaves(self, *signs: Sign) -> bool:
        """Whether any is left. A term with two meanings, like Psychic, may be taken as either."""
        taken = {item.start for item in self.found if item.use.taken}
        left = (item for item in self.proper(*signs) if not item.use.taken)
        return any(item.role is said.CUE or item.start not in taken for item in left)

    def edition(self) -> int | None:
        if len(gens := self.peek(roles.GEN)) > 1:  # the keywords may still compare the two
            raise Unreadable(given_twice(roles.GEN.name, *gens[:2]).message)
        game = game_in(self.reading)
        if game.rules is Rules.CHAMPIONS:
            if game.gen not in (None, LATEST_GEN):
                raise Mistake(_("Champions has rules of its own, so leave out `gen`."))
            return CHAMPIONS
        if game.gen and game.gen > 1 and self.follows([Cue.BEFORE], [roles.GEN]):
            self.take(Cue.BEFORE)
            return game.gen - 1
        if game.gen is None and self.take(Cue.NATIONAL):
            return editions.NATIONAL
        return _EDITIONS.get(game.title, game.gen) if game.title else game.gen

    def level(self) -> int | None:
        level: int | None = self.one(roles.LEVEL)
        if level is not None and not 1 <= level <= HIGHEST_LEVEL:
            raise Mistake(_("A level is a number from 1 to 100."))
        return level


class Rule(NamedTuple):
    """When to try one kind of question."""

    ask: Callable[[Clues], Question | None]  # takes the words that it has a use for
    species: Container[int]  # how many may be named
    needs: Sequence[Need] = ()
    heeds: Sequence[Sign] = ()  # it is not that question if one of these is left


def questions(clues: Clues, rules: Iterable[Rule]) -> Iterator[Question]:
    """What each rule makes of the clues. Each starts afresh, and leaves its own words taken."""
    untaken, fit = [item for item in clues.found if not item.use.taken], clues.reading.fit
    for rule in rules:
        if len(clues.species) in rule.species and clues.has_each(*rule.needs):
            clues.take(roles.SPECIES)
            if (question := rule.ask(clues)) and not clues.leaves(*rule.heeds):
                yield question
            clues.reading.fit = fit
            for item in untaken:
                item.use.taken = item.use.set_aside = False

"""The questions of /coverage.

Its grammar takes attacks, a user, targets and talk in almost any order, so it also reads questions
about one move or one matchup. Those are refused here, and go to the command that owns them. What
a text names, and how it is worded, tell which it is.
"""

from enum import Enum, IntEnum, auto
from itertools import pairwise

from bot.asking.kinds import NotCovered
from bot.commands.pokemon.grammar import coverage as grammar
from bot.commands.pokemon.grammar import parts, roles
from bot.commands.pokemon.grammar.dex_roles import Subject
from bot.commands.pokemon.grammar.lists import FOCUS, TALK, TIER, Talk
from bot.commands.pokemon.interpret import lineups, sides
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.matchups import Claim, SeveralDefenders, Verb
from bot.commands.pokemon.questions.teams import Focus, Moveset
from bot.language import N_, _
from bot.reading import Fit, Found, Reading
from bot.reply import Mistake, Unreadable
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.pokedex import Move, dex
from solvers.pokemon.reference.learnsets import editions_that_teach
from solvers.pokemon.terms import Category

MOST_ATTACKS = 18
_ATTACKS = roles.MOVE, roles.ATTACK_TYPE, roles.MOVE_PAIR
_FORMATS = TIER, roles.VGC, roles.FORMAT_LEVEL  # none narrows the count
_RESISTING = {Talk.RESISTED, Talk.RESISTING}
_NAMING = {Talk.NAMING, Talk.STABS, *_RESISTING}
_SENTENCE = {Talk.MISSING, Talk.OTHER}
_VERBS = _NAMING | _SENTENCE
_WHOSE_ABILITY = N_(
    "Name the Pokémon with that ability after `vs`, or add Mold Breaker to ignore it."
)


class _Shape(Enum):
    """What a text names."""

    TARGETS = auto()  # and nothing to hit them with
    AIMED_ATTACK = auto()
    AIMED_SET = auto()  # several attacks, or a user's unnamed ones
    USER = auto()
    ATTACK = auto()
    TYPES = auto()  # so few that they may be a typing, or an attack and a typing
    TWO_MOVES = auto()
    LIST = auto()


class _Wording(IntEnum):
    """The first that holds. It picks a column of `_FITS`."""

    NAMED = 0  # it speaks of coverage
    SLOT = 1  # it asks what to add
    QUESTION = 2  # of Yes or No
    CHOICE = 3
    SENTENCE = 4
    BARE = 5


# None is for a text that asks something else. Other commands have Yes or No for a target, so a
# text with one is never clear.
_CLEAR, _MAYBE, _DOUBT = Fit
_FITS = {
    _Shape.TARGETS:      (_MAYBE, _MAYBE, _DOUBT, _DOUBT, _MAYBE, _DOUBT),
    _Shape.AIMED_ATTACK: (_MAYBE, _MAYBE, None,   None,   None,   None),
    _Shape.AIMED_SET:    (_MAYBE, _MAYBE, _DOUBT, _DOUBT, _DOUBT, _DOUBT),
    _Shape.USER:         (_CLEAR, _DOUBT, None,   None,   None,   _DOUBT),
    _Shape.ATTACK:       (_MAYBE, _MAYBE, None,   None,   None,   _DOUBT),
    _Shape.TYPES:        (_CLEAR, _DOUBT, _DOUBT, _DOUBT, _DOUBT, _DOUBT),
    _Shape.TWO_MOVES:    (_CLEAR, _MAYBE, _DOUBT, _MAYBE, _MAYBE, _MAYBE),
    _Shape.LIST:         (_CLEAR, _CLEAR, _MAYBE, _CLEAR, _MAYBE, _MAYBE),
}  # fmt: skip


def coverage(reading: Reading) -> Moveset | SeveralDefenders | NotCovered:
    said, own = _Said(reading), reading.outside(roles.MEMBER)
    fit = said.fit()
    reading.fit = Fit.DOUBTFUL if fit is None else fit
    if own.has(roles.TRAINER):
        for found in reading.found:
            found.take()
        return NotCovered(Subject.TRAINERS.value)
    if len(said.uses) > MOST_ATTACKS:
        raise Mistake(_("That is more than {limit} attacks.").format(limit=MOST_ATTACKS))
    if len(said.targets) > lineups.TEAM_SIZE:
        raise sides.too_many_pokemon(lineups.TEAM_SIZE)
    if Talk.WISHING in said.talk and not (said.uses or said.users or said.targets):
        raise Mistake(_("Name an attacking type or move."))
    lineups.check_one_list(reading, _is_in_the_set)
    if own.has(grammar.LIMIT):
        message = _("I can't take {text} into account in that question.")
        raise Mistake(message.format(text=own.quote(grammar.LIMIT)))
    if fit is None or said.is_broken_up():
        raise Unreadable(_("That asks about a move, not about coverage."))
    is_of_foes = not said.users and any(it in dex().abilities for it in own.all(roles.LACKED))
    if is_of_foes or own.has(grammar.FOES_ABILITY, roles.NO_ABILITIES):
        raise Mistake(_(_WHOSE_ABILITY))
    if own.has(grammar.FOES_ITEM):
        raise Mistake(_("Name the Pokémon that holds that item after `vs`."))
    if own.has(grammar.PLUS_STAB) and not said.users:
        raise Mistake(_(parts.NAME_ONE))
    own = sides.without(own, *lineups.OF_ONE_TURN, roles.STAB)
    reading.notes += lineups.on_formats(reading, *_FORMATS)
    setting, targets = sides.setting_in(reading), tuple(map(sides.side_in, said.targets))
    uses, adds_stabs = said.uses, own.says(grammar.PLUS_STAB) or Talk.STABS in said.talk
    if adds_stabs and said.users and (targets or uses):
        user = said.users[0]
        kinds = user.types(max(setting.game.field.gen, user.since))
        uses = [*(MoveUse(kind) for kind in kinds if kind not in said.types), *uses]
    attacker = sides.side_in(own, dict.fromkeys(uses))
    if not setting.game.has_abilities:
        return sides.OTHER_MECHANICS
    if targets and attacker == Side() and not reading.has(grammar.RETYPED):
        return SeveralDefenders(setting=setting, claim=Claim(Verb.WEAK), defenders=targets)
    rivals = _rivals(reading)
    choices = tuple(use for use in attacker.moves if use in rivals)
    return Moveset(attacker, targets, setting, said.focus, choices, reading.one(grammar.RETYPED))


def _rivals(reading: Reading) -> set[MoveUse]:
    """The attacks on either side of each `or`, or those in which two whole sets differ."""
    runs: list[list[MoveUse]] = [[]]
    for found in reading.found:
        runs[-1] += _attacks(found)
        if found.value is Talk.OR:
            runs.append([])
    if len(runs) == 2 and len(runs[0]) == len(runs[1]) > 1 and not reading.has(roles.SPECIES):
        if len(rivals := set(runs[0]) ^ set(runs[1])) > 2:
            raise Mistake(_("To compare two sets of attacks, ask about each on its own."))
        return rivals
    return {use for before, after in pairwise(runs) for use in before[-1:] + after[:1]}


class _Said:
    """What a text holds, as far as that tells whether it asks about a set of moves."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.talk = reading, set(reading.all(TALK))
        self.targets = reading.each(roles.MEMBER)
        self.users = reading.outside(roles.MEMBER).all(roles.SPECIES)
        left_out = [use for it in reading.side(grammar.LEFT_OUT).found for use in _attacks(it)]
        self.uses = [use for it in reading.found for use in _attacks(it) if use not in left_out]
        facts = [use.facts(use.source.since) for use in self.uses]
        self.types = [each.type for each in facts if each.category is not Category.STATUS]
        focuses = set(reading.all(FOCUS))
        if Talk.OR in self.talk:
            focuses.add(Focus.CHOOSE)
        # In a sentence, a status move is no part of a list: `does Wide Guard stop Surf`.
        self.count = len(self.types if focuses or self.talk & _SENTENCE else self.uses)
        is_a_wish = Talk.WISHING in self.talk and not self.talk & _NAMING
        if reading.has(grammar.RETYPED) or (is_a_wish and (self.count > 1 or self.targets)):
            focuses.add(Focus.ADD)
        self.focus = next((focus for focus in Focus if focus in focuses), None)
        self.has_a_slot = Focus.ADD in focuses

    def fit(self) -> Fit | None:
        shape, wording = self._shape(), self._wording()
        if not shape or self._asks_something_else(shape):
            return None
        fit = _FITS[shape][wording]
        if (
            fit is not None
            and self.reading.each(grammar.MAY_BE_A_TARGET)
            and wording > _Wording.SLOT
        ):
            return self._fit_beside_a_pokemon(fit)
        return fit

    def _shape(self) -> _Shape | None:
        reading = self.reading
        may_be_users = reading.says(grammar.MAY_BE_THE_USER) and not reading.has(roles.TRAINER)
        if self.targets and reading.has(grammar.RETYPED):
            return _Shape.AIMED_SET
        if self.targets and not (self.users or self.uses):
            is_asked = len(self.targets) > 1 or Talk.NAMING in self.talk
            return _Shape.TARGETS if is_asked and not may_be_users else None
        if self.count == 0 and not self.users:
            return None
        if self.targets:
            return _Shape.AIMED_ATTACK if len(self.types) < 2 and self.count else _Shape.AIMED_SET
        if self.count < 2:
            return _Shape.ATTACK if self.count else _Shape.USER
        are_moves = reading.has(roles.MOVE, roles.MOVE_PAIR) or (self.users and self.focus)
        if len(self.uses) < 4 and not are_moves:
            return _Shape.TYPES
        return _Shape.TWO_MOVES if len(self.uses) == 2 else _Shape.LIST

    def _wording(self) -> _Wording:
        talk = self.talk
        # A question of whether moves miss is about their accuracy.
        is_of_accuracy = Talk.ASKING in talk and self.reading.has(roles.MOVE)
        asks_for_gaps = Talk.MISSING in talk and self.count > 1 and not is_of_accuracy
        asks_only_for_a_type = self.reading.has(grammar.RETYPED) and not self.uses
        signs = {
            _Wording.NAMED: talk & _NAMING
            or (asks_for_gaps and not self.targets)
            or asks_only_for_a_type,
            _Wording.SLOT: self.has_a_slot,
            _Wording.QUESTION: Talk.ASKING in talk,
            _Wording.CHOICE: self.focus,
            _Wording.SENTENCE: talk & {*_SENTENCE, Talk.WISHING},
        }
        return next((wording for wording, sign in signs.items() if sign), _Wording.BARE)

    def _asks_something_else(self, shape: _Shape) -> bool:
        reading, talk = self.reading, self.talk
        if self.has_a_slot or self.targets:
            return False
        if shape is _Shape.USER:  # in `what does Heatran resist`, it defends
            return reading.found[-1].value is Talk.RESISTING
        if shape is _Shape.ATTACK:  # its row of the chart says more than a count
            if Talk.NAMING in talk and not talk & _RESISTING:
                return False
            is_of_the_chart = talk & _RESISTING or reading.filler
            return bool(talk & _SENTENCE or (is_of_the_chart and not self.users))
        if self.focus:  # two moves of one type differ only in power
            return self.count == 2 and len(set(self.types)) == 1 and not self.users
        has_traits = reading.has(roles.SPECIES, roles.ABILITY, roles.ITEM)
        return has_traits and Talk.ASKING in talk and not talk & _VERBS

    def _fit_beside_a_pokemon(self, fit: Fit) -> Fit | None:
        """It is their user if the moves fill a set, if one is to go, or if it learns them all."""
        user = self.users[0]
        moves = [use.source for use in self.uses if isinstance(use.source, Move)]
        learns_them = len(moves) > 1 and all(editions_that_teach(user, it) for it in moves)
        if not (self.count > 3 or self.focus is Focus.DROP or learns_them):
            return None
        if len(self.uses) > 2 and self.focus is not Focus.CHOOSE:
            return fit
        # Moves of one type hit any target alike, so the question is about their user.
        are_its_own = len(set(self.types)) == 1 and self.types[0] in user.types()
        return Fit.PLAUSIBLE if are_its_own else Fit.DOUBTFUL

    def is_broken_up(self) -> bool:
        """Whether a verb parts the attacks, an owner the targets, or `or` joins no attacks."""
        attacks = lineups.talk_among(self.reading, _is_in_the_set)
        is_a_choice = (self.focus or Talk.WISHING in self.talk) and self.reading.has(roles.MOVE)
        return (
            (not is_a_choice and not _VERBS.isdisjoint(attacks))
            or Talk.OWNING in lineups.talk_among(self.reading, lineups.is_a_member)
            or attacks.count(Talk.OR) < self.reading.all(TALK).count(Talk.OR)
        )


def _is_in_the_set(found: Found) -> bool:
    return found.role in _ATTACKS and not found.groups


def _attacks(found: Found) -> list[MoveUse]:
    if found.role is roles.MOVE_PAIR:
        return list(found.take())
    if found.role is roles.ATTACK_TYPE:
        return [MoveUse(found.take())]
    return [found.take()] if found.role is roles.MOVE else []

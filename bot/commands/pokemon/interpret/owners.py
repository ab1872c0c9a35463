"""Decides whose an ability, item or boost is, where it stands apart from both Pokémon.

The grammar gives a trait to the Pokémon beside it. That is right for `LO Garchomp`, but not for
`does Garchomp KO Heatran if I have Life Orb`. A trait is *loose* if a comma or a word such as `if`
joins it to the end of the question, or if it opens the question in a clause of its own. A loose
trait goes to the first of these that can be told:

1. the side that its pronoun means, where `my` or `their` says which side is the player's;
2. the only side that it suits, as Life Orb suits an attacker and Assault Vest a defender;
3. for `I`, the side that is named first, and for `they`, the other one;
4. the side beside which it stands.

Some, such as Tailwind or a bare `-1`, suit either side. With no pronoun, both ways are answered.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bot.asking.kinds import Question
from bot.commands.pokemon.assume.training import usual_stats
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.numbers import NO_EVS
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, Joint
from bot.commands.pokemon.names import favourites
from bot.commands.pokemon.questions.calculations import EitherSide
from bot.reading import Found, Group, Reading, Role
from bot.reply import Mistake
from solvers.pokemon.calculator.implied import status_left_by
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.core.model import NO_ABILITY, PLAIN_FIELD
from solvers.pokemon.effects.moves import READ_THE_OTHER_SIDE
from solvers.pokemon.reference.purposes import Affinity, affinity
from solvers.pokemon.terms import Condition, Stat, Volatile

_NAMES = roles.SPECIES, roles.BASE_SPEED
_ATTACKS = roles.MOVE, roles.ATTACK_TYPE, roles.MOVE_KIND, roles.CHIP, roles.CONDITION
_SUBJECTS = *_NAMES, *_ATTACKS, roles.TYPING
_ABILITIES = roles.ABILITY, roles.LACKED
_HP = roles.HP, roles.HP_LEFT, roles.HP_OUT_OF
_TRAITS = (
    *_ABILITIES, *_HP, roles.ITEM, roles.TERA, roles.OWN_TERA, roles.INVESTMENTS, roles.NATURE,
    roles.STAGE, roles.SETUP, roles.TIMES, roles.BOOSTER, roles.STATUS, roles.STATE, roles.FAINTED,
)  # fmt: skip
# These go where the trait beside them goes, as in `after 2 Dragon Dances` or `Adamant 252`.
_GOES_WITH: dict[object, object] = {roles.TIMES: roles.SETUP, roles.INVESTMENTS: roles.NATURE}
OTHER = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
_IS_MINE = {Joint.MINE: True, Joint.MY_SIDE: True, Joint.THEIRS: False, Joint.THEIR_SIDE: False}
_LINKS = {Joint.IF, Joint.IT, Joint.LINK, Joint.HAS, *_IS_MINE}

_WEAPONS = "Choice Band", "Choice Specs", "Life Orb", "Expert Belt"
_STATS_OF = {ATTACKER: {Stat.ATK, Stat.SPA}, DEFENDER: {Stat.HP, Stat.DEF, Stat.SPD}}
# Any other state, such as Roost or Smack Down, matters on a defender.
_BY_STATE = {
    Volatile.CHARGE: ATTACKER, Volatile.HELPING_HAND: ATTACKER, Volatile.ELECTRIFY: ATTACKER,
    Volatile.ACTIVATED: None, Volatile.DYNAMAX: None, Volatile.TAILWIND: None,
    Volatile.POWER_TRICK: None, Volatile.GASTRO_ACID: None, Volatile.EMBARGO: None,
}  # fmt: skip


class _Loose(NamedTuple):
    item: Found
    lead: Found  # the item itself, or the one that it goes with
    is_mine: bool | None  # by its pronoun
    joints: list[Joint]  # the small words before it
    closes: bool


class _Sentence(ABC):
    """What stands on the two sides, and the small words before each item."""

    subject_roles: Container[object] = _SUBJECTS
    trait_roles: tuple[Role[Any], ...] = _TRAITS

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.items: list[Found] = []
        self.joints: list[list[Joint]] = [[]]
        for item in reading.found:
            if item.role is roles.JOINT:
                looks_back = item.value in (Joint.MY_SIDE, Joint.THEIR_SIDE)
                self.joints[-2 if looks_back else -1].append(item.value)
            elif item.role and item.groups and item.groups[0] in OTHER:
                self.items.append(item)
                self.joints.append([])
        subjects = {at for at, item in enumerate(self.items) if item.role in self.subject_roles}
        theirs = [at for at, item in enumerate(self.items) if DEFENDER in item.groups]
        # A defender with no name, such as `a Levitate user`, is known by its first trait.
        if subjects.isdisjoint(theirs):
            subjects.update(theirs[:1])
        self.subjects = sorted(subjects)
        self.moves = reading.peek(roles.MOVE)
        self.has_versus = roles.VERSUS_JOINTS.intersection(reading.all(roles.JOINT))

    @abstractmethod
    def owner(self, trait: _Loose) -> Group | None:
        """None leaves it where it stands."""

    @abstractmethod
    def suits_either(self, trait: _Loose) -> bool: ...

    def settled(self) -> Reading:
        """The reading, with each loose trait on the side that it belongs to."""
        if not self.reading.has(*self.trait_roles):
            return self.reading
        owners = [(trait.item, self.owner(trait)) for trait in self.loose()]
        return moved(self.reading.part([*self.reading.found, *self._for_both()]), owners)

    def either_way(
        self, typed: Reading, interpret: Callable[[Reading, Reading], Question]
    ) -> Question:
        """`interpret` takes `typed`, for the fit and the notes, and one with settled owners."""
        reading = self.settled()
        question = interpret(typed, reading)
        for trait in filter(self._is_unclear, self.loose()):
            item = next(each for each in reading.found if each.use is trait.item.use)
            side = OTHER[item.groups[0]]
            with suppress(Mistake):
                other = interpret(typed.part(typed.found), moved(reading, [(item, side)]))
                if other != question:
                    names = (it.spelling for it in reading.side(side).found if it.role in _NAMES)
                    return EitherSide(question, other, typed.part([item]).quote(), next(names, ""))
        return question

    def loose(self) -> Iterator[_Loose]:
        """Those of the opening clause, then the closing one. A pronoun holds until the next."""
        if not self.subjects or self.reading.has(roles.PASTED):
            return
        last = self.subjects[-1]
        ends = (at for at in range(last + 1, len(self.items)) if self._stands_apart(at))
        for clause in (range(self._opening()), range(next(ends, len(self.items)), len(self.items))):
            is_mine = None
            for at in clause:
                item, beside = self.items[at], self.items[max(at - 1, 0) : at + 2]
                lead = next((it for it in beside if it.role is _GOES_WITH.get(item.role)), item)
                is_mine = next(iter(self._pronouns(at)), is_mine)
                if item.role in self.trait_roles:
                    yield _Loose(item, lead, is_mine, self.joints[at], at > last)

    def first_side(self) -> Group:
        return self.items[self.subjects[0]].groups[0]

    def my_side(self) -> Group | None:
        """By a pronoun before a Pokémon or its move: `my LO Garchomp`, `their Earthquake`."""
        for at in range(self._opening(), self.subjects[-1] + 1):
            if pronouns := self._pronouns(at):
                return _side_of(self.items[at].groups[0], is_mine=pronouns[-1])
        return None

    def may_have(self, ability: str) -> Group | None:
        named = (item for item in self.items if item.role is roles.SPECIES)
        able = [item.groups[0] for item in named if ability in item.value.abilities()]
        if not able and ability in favourites.ATTACKERS_ABILITIES:
            return ATTACKER
        return able[0] if len(able) == 1 else None

    def _pronouns(self, at: int) -> list[bool]:
        return [_IS_MINE[joint] for joint in self.joints[at] if joint in _IS_MINE]

    def _opening(self) -> int:
        """How many items stand in a clause of their own before the question."""
        ends = range(self.subjects[0], 0, -1)
        return next((at for at in ends if {Joint.COMMA, Joint.CLAUSE} & {*self.joints[at]}), 0)

    def _stands_apart(self, at: int) -> bool:
        item, is_joined = self.items[at], {Joint.COMMA, *_LINKS} & {*self.joints[at]}
        has_its_own_link = item.role in (roles.HP_LEFT, roles.LACKED, roles.MOVE)
        needs_none = item.value in (Volatile.TAILWIND, Condition.PARALYSIS)
        return bool(is_joined) or has_its_own_link or needs_none

    def _is_unclear(self, trait: _Loose) -> bool:
        """Where the other side has one of its own, as in `+1 A vs B at +2`, there is no doubt."""
        alike = [item for item in self.items if item.role in (trait.item.role, roles.TIMES)]
        is_for_two = self.reading.side(DEFENDER).has(*_NAMES) and len(alike) == 1
        return trait.is_mine is None and is_for_two and self.suits_either(trait)

    def _for_both(self) -> Iterator[Found]:
        """A bare `no EVs` or `no ability` at the very end also holds for the other side."""
        for item, joints in reversed(list(zip(self.items, self.joints, strict=False))):
            is_a_denial = item.role in _TRAITS and item.value in (NO_EVS, NO_ABILITY)
            if not is_a_denial or _LINKS.intersection(joints):
                return
            other = self.reading.side(OTHER[item.groups[0]])
            if other.has(roles.SPECIES) and all(it.role is not item.role for it in other.found):
                yield replace(item, groups=(OTHER[item.groups[0]],))


class Attack(_Sentence):
    """Most traits suit only the attacker or only the defender."""

    def settled(self) -> Reading:
        reading = super().settled()
        if not reading.has(roles.STATE, roles.ITEM) or reading.side(ATTACKER).has(roles.SPECIES):
            return reading
        return moved(reading, [(item, DEFENDER) for item in self.items if self._only_defends(item)])

    def owner(self, trait: _Loose) -> Group | None:
        if trait.is_mine is not None:
            mine = self.my_side()
            suited = None if mine else self._suited(trait.lead)
            return suited or _side_of(mine or self.first_side(), is_mine=trait.is_mine)
        # What follows `vs` is the defender's, but for what could only be the attacker's.
        is_divided = self.has_versus and Joint.IF not in self.reading.all(roles.JOINT)
        stays = is_divided and not self._crosses_over(trait.lead)
        return None if stays else self._suited(trait.lead)

    def suits_either(self, trait: _Loose) -> bool:
        item = trait.item
        is_a_bare_stage = item.role is roles.STAGE and item.value.stat is None
        return trait.closes and (is_a_bare_stage or status_of(item) is Condition.BURN)

    def _only_defends(self, item: Found) -> bool:
        """With no user named, `Ring Target` or `after Smack Down` may stand before the move."""
        if item.role is roles.STATE:
            return item.value not in _BY_STATE
        return item.value in favourites.DEFENDERS_ITEMS and not self.has_versus

    def _crosses_over(self, item: Found) -> bool:
        """Whether it may be the attacker's although it follows `vs`."""
        in_use = (usual_stats(use, PLAIN_FIELD)[0] for use in self.moves)
        is_for_attack = (
            item.value.up in in_use if item.role is roles.NATURE else item.value in _WEAPONS
        )
        is_free = all(it.role is not item.role for it in self.reading.side(ATTACKER).found)
        return item.role in (*_ABILITIES, roles.SETUP) or (is_for_attack and is_free)

    def _suited(self, item: Found) -> Group | None:
        role, value, moves = item.role, item.value, self.moves
        if role in _ABILITIES:
            return self.may_have(value)
        if role is roles.TERA:
            is_blast = any(use.name == "Tera Blast" for use in moves)
            is_its_type = any(use.facts(LATEST_GEN).type is value for use in moves)
            return ATTACKER if is_blast or is_its_type else DEFENDER
        if any(use.name in READ_THE_OTHER_SIDE for use in moves):
            return None
        if role is roles.STATE:
            return _BY_STATE.get(value, DEFENDER)
        if role is roles.ITEM and (value in favourites.DEFENDERS_ITEMS or value.endswith(" Berry")):
            return DEFENDER
        if role is roles.FAINTED or value in favourites.ATTACKERS_ITEMS:
            return ATTACKER
        stats = [value.stat or Stat.ATK] if role is roles.STAGE else stats_of(item)
        sides = [side for side, its in _STATS_OF.items() if its.intersection(stats)]
        return sides[0] if len(sides) == 1 else None


class Race(_Sentence):
    """Anything suits either racer, but a boost is likelier the first's, and a drop the second's."""

    subject_roles, trait_roles = _NAMES, (*_TRAITS, roles.MOVE)

    def owner(self, trait: _Loose) -> Group | None:
        item, joints = trait.lead, self.reading.all(roles.JOINT)
        if trait.is_mine is not None:
            # The `I` before a rival that is named first does not make it the player's.
            mine = self.my_side() if self.first_side() is ATTACKER else None
            return _side_of(mine or ATTACKER, is_mine=trait.is_mine)
        speeds = [_base_speed(self.reading.side(side)) for side in (ATTACKER, DEFENDER)]
        if not all(speeds):
            return ATTACKER if item.value is Volatile.TAILWIND and Joint.MINE in joints else None
        if item.role in _ABILITIES:
            return self.may_have(item.value)
        if item.value is Volatile.STICKY_WEB or _slows(item):
            return DEFENDER
        if item.role is roles.MOVE and len(self.moves) > 1:
            return None
        if len(learners := self._learners(item)) == 1:
            return learners[0]
        theirs = (it for it in self.reading.side(DEFENDER).found if it is not item)
        needs_it = speeds[0] <= speeds[1] or any(map(_speeds_up, theirs))
        is_about_the_first = self.reading.has(roles.ORDER) and Joint.IT not in trait.joints
        return ATTACKER if _speeds_up(item) and needs_it and is_about_the_first else None

    def suits_either(self, trait: _Loose) -> bool:
        item = trait.item
        if item.value in (Volatile.TAILWIND, Volatile.STICKY_WEB):
            return True
        if item.role is roles.MOVE:
            return Joint.LINK in trait.joints and len(self._learners(item)) > 1
        changes_speed = _slows(item) or item.role in (roles.STAGE, roles.ITEM, roles.STATUS)
        return changes_speed and not self.has_versus

    def _learners(self, item: Found) -> list[Group]:
        """The sides that could use it, if it is a move."""
        is_a_move = item.role in (roles.MOVE, roles.SETUP)
        named = [each for each in self.items if is_a_move and each.role is roles.SPECIES]
        return [it.groups[0] for it in named if affinity(it.value, item.value) is not Affinity.NONE]


def moved(reading: Reading, owners: Iterable[tuple[Found, Group | None]]) -> Reading:
    """The reading, with each of these items on its owner's side."""
    sides = {id(item): (side,) for item, side in owners if side}
    return reading.part(
        replace(item, groups=sides[id(item)]) if id(item) in sides else item
        for item in reading.found
    )


def stats_of(item: Found) -> list[Stat | None]:
    """The stats that a trait bears on. None stands for the one that the question turns on."""
    match item.role:
        case roles.STAGE:
            return [item.value.stat]
        case roles.SETUP:
            facts = item.value.facts(LATEST_GEN)
            return [stat for stat, _by in facts.user_stages or facts.target_stages]
        case roles.INVESTMENTS:
            return [each.stat for each in item.value]
        case roles.NATURE:
            return [item.value.up]
    return [Stat.HP] if item.role in _HP else []


def status_of(item: Found) -> Condition | None:
    """The one that is typed, or that a move such as Thunder Wave leaves."""
    if item.role is roles.SETUP:
        return status_left_by(item.value)
    return item.value if item.role is roles.STATUS else None


def _side_of(mine: Group, *, is_mine: bool) -> Group:
    return mine if is_mine else OTHER[mine]


def _base_speed(racer: Reading) -> int:
    """Zero if nobody is named."""
    species = racer.one(roles.SPECIES)
    return species.facts(LATEST_GEN).base_stats.spe if species else racer.one(roles.BASE_SPEED) or 0


def _slows(item: Found) -> bool:
    return item.role is roles.SETUP and not item.value.facts(LATEST_GEN).user_stages


def _speeds_up(item: Found) -> bool:
    if item.role is roles.STAGE:
        return bool(item.value.by > 0)
    is_a_boost = item.role is roles.SETUP and not _slows(item)
    return is_a_boost or item.value in ("Choice Scarf", Volatile.TAILWIND)

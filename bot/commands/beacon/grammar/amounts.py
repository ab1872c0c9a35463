"""How a player says which metal to build with, and how much of it they have."""

import re
from fractions import Fraction
from typing import Any

from bot.commands.beacon.grammar.leaves import Words
from bot.commands.beacon.questions.builds import Unit
from bot.reading import Group, Role, group, one_of, optional, phrases, sequence
from bot.reading.lists import number
from solvers.beacon.plan import Material

BLOCK = Role[Material]("block")

# An amount is the sum of each QUANTITY, times its STACKS, plus any LOOSE ones.
AMOUNT = Group("amount")
QUANTITY, STACKS, LOOSE = Role[Any]("amount"), Role[int]("stacks"), Role[int]("amount")
METAL, UNIT, MORE = Role[Material]("metal"), Role[Unit]("unit"), Role[bool]("more")
GEMS = Role[Material]("metal")  # `900 emeralds` are surely not blocks

PEOPLE, SKULLS, HALVES = Role[int]("people"), Role[int]("skulls"), Role[Material]("block")
PER_HOUR, IN_NUGGETS = Role[int]("rate"), Role[bool]("rate")

_WORDS = Words("amounts")
_METALS = _WORDS.members(Material)

A_METAL = one_of(
    sequence(optional("solid, pure"), phrases(BLOCK, _METALS)),
    _WORDS.pattern(BLOCK, "gold_farm", Material.GOLD),
)


def _quantity(found: re.Match[str]) -> Fraction:
    return Fraction(found[1].replace(",", "")) * (1000 if found[2] else 1)


# `100 blocks`, `1.5k iron ingots`, `2 and a half stacks of gold`, `2 stacks + 36`, `a shulker`
_QUANTITY = one_of(_WORDS.pattern(QUANTITY, "quantity", _quantity), number(QUANTITY))
_AND_A_HALF = optional(phrases(QUANTITY, {Fraction(1, 2): "and (a|) half"}))
_SO_MANY = one_of(
    sequence(_QUANTITY, _AND_A_HALF),
    phrases(QUANTITY, {1: "a, a full", Fraction(1, 2): "half, half a"}),
)
_METAL, _UNIT, _OF = phrases(METAL, _METALS), phrases(UNIT, _WORDS.members(Unit)), "of, full of"
_STUFF = one_of(sequence(_METAL, optional(_UNIT)), sequence(_UNIT, optional(optional(_OF), _METAL)))
_OF_STUFF = sequence(optional(_OF), _STUFF)
_LOOSE = sequence(one_of(",", "and, plus"), number(LOOSE))
_CONTENTS = one_of(
    optional(_OF_STUFF), sequence(_LOOSE, optional(_OF_STUFF)), sequence(_OF_STUFF, _LOOSE)
)
_ONE_AND_A_HALF = optional(phrases(QUANTITY, {Fraction(3, 2): "and (a|) half"}))
_SPARE = optional(one_of("of, spare", phrases(MORE, {True: "more, extra"})))
AN_AMOUNT = group(
    AMOUNT,
    one_of(
        sequence(_SO_MANY, _WORDS.numbers(STACKS, "containers"), _AND_A_HALF, _CONTENTS),
        sequence(_QUANTITY, "and, plus", number(LOOSE), _STUFF),
        sequence(_WORDS.numbers(STACKS, "one_container"), _ONE_AND_A_HALF, _OF, _STUFF),
        sequence(_QUANTITY, phrases(GEMS, _WORDS.members(Material, "gems"))),
        _WORDS.pattern(QUANTITY, "bare_amount"),
        sequence(_QUANTITY, _SPARE, _STUFF),
    ),
)

# With `3 friends` alone it is unclear whether the player is one of them, so that is no group.
A_GROUP_OF_PEOPLE = one_of(
    sequence(number(PEOPLE), "of us, people, ppl, players, ways"),
    _WORDS.pattern(PEOPLE, "between_people"),
    _WORDS.pattern(PEOPLE, "me_and_friends", lambda found: int(found[1]) + 1),
)

_A_HALF = sequence("half", phrases(HALVES, _METALS), optional("blocks"))
TWO_HALVES = sequence(_A_HALF, optional(one_of(",", "and")), _A_HALF)

A_RATE = sequence(
    _WORDS.pattern(PER_HOUR, "rate", lambda found: int(_quantity(found))),
    optional(A_METAL),
    optional(one_of("ingots", phrases(IN_NUGGETS, {True: "nuggets"}))),
    _WORDS.pattern(None, "an_hour"),
)

SOME_SKULLS = sequence(number(SKULLS), "(|wither|wither skeleton) skulls")

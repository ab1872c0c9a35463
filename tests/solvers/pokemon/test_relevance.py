"""Replies skip the abilities that cannot matter, so none of those may change a result."""

from dataclasses import replace

import pytest

from solvers.pokemon.calculator.damage.relevance import Relevance
from solvers.pokemon.calculator.damage.result import damage
from solvers.pokemon.calculator.entry import on_entry
from solvers.pokemon.core.model import NO_ABILITY
from solvers.pokemon.effects.rule import Holder
from solvers.pokemon.pokedex import dex
from tests.solvers.pokemon.asking import asked

SIDES = Holder.ATTACKER, Holder.DEFENDER


def after_entry(cells, holder, ability):
    attacker, use, defender, field = asked(cells)
    pair = [attacker, defender]
    pair[holder] = replace(pair[holder], ability=ability)
    (attacker, defender), field, events = on_entry(pair, field, use)
    result = damage(attacker, use, defender, field)
    return result, Relevance(result, events)


@pytest.mark.parametrize(
    "cells",
    [
        "9 | Mew | Body Slam | Gengar",
        "9 | Mew | Fire Punch | Scizor",
        "9 | Mew | Hyper Voice | Mew, Sitrus Berry",
        "9 | Mew, Shuca Berry | Natural Gift | Mew",
        "9 | Mew | Nuzzle | Gyarados",
        "9 | Mew | Heavy Slam | Mew",
        "9 | Mew | Electro Ball | Mew",
        "9, Sand | Mew | Acid Spray | Mew",
        "9 | Mew | Bullet Seed | Mew, Intimidate",
    ],
)
@pytest.mark.parametrize("holder", SIDES, ids=["attacker", "defender"])
def test_an_ability_that_is_skipped_gives_the_result_of_none(cells, holder):
    bare, relevance = after_entry(cells, holder, NO_ABILITY)
    skipped = [name for name in dex().abilities if not relevance.could_matter(holder, name)]
    assert "Run Away" in skipped
    assert [n for n in skipped if after_entry(cells, holder, n)[0].summary != bare.summary] == []


def test_an_ability_is_skipped_where_it_has_the_wrong_side_or_move():
    relevance = after_entry("9 | Mew | Surf | Mew", Holder.ATTACKER, NO_ABILITY)[1]
    assert relevance.could_matter(Holder.DEFENDER, "Water Absorb")
    assert not relevance.could_matter(Holder.ATTACKER, "Water Absorb")
    assert not relevance.could_matter(Holder.DEFENDER, "Volt Absorb")

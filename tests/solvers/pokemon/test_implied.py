"""What a set's parts say about the rest of it."""

from dataclasses import replace

import pytest

from solvers.pokemon.calculator.implied import after_move, with_implied
from solvers.pokemon.calculator.matchups import ability_decides, multiplier
from solvers.pokemon.core.forms import fixed_tera
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.pokedex import dex
from solvers.pokemon.terms import Stats
from tests.solvers.pokemon.asking import asked, field, pokemon, use


def open_set(cell):
    """With its ability left open, unless the cell names one."""
    given = pokemon(cell)
    return given if given.ability in cell else replace(given, ability=None)


@pytest.mark.parametrize(
    ("cell", "move", "whole"),
    [
        ("Ursaluna, Flame Orb", "Facade", "Ursaluna, Flame Orb, Guts, burn"),
        ("Gliscor, Toxic Orb", "Facade", "Gliscor, Toxic Orb, Poison Heal, bad poison"),
        ("Ursaluna, Flame Orb, Unnerve", "Facade", "Ursaluna, Flame Orb, Unnerve"),
        ("Ursaluna, Flame Orb, sleep", "Facade", "Ursaluna, Flame Orb, sleep"),
        ("Poison Heal, activated", "Facade", "Poison Heal, activated, poison"),
        ("Poison Heal", "Facade", "Poison Heal"),
        (
            "Kingambit, fainted_allies=2",
            "Iron Head",
            "Kingambit, fainted_allies=2, Supreme Overlord",
        ),
        ("Kingambit", "Iron Head", "Kingambit"),
        ("Ogerpon-Wellspring", "Ivy Cudgel", "Ogerpon-Wellspring, Wellspring Mask"),
        ("Arceus-Fire, Life Orb", "Ember", "Arceus-Fire, Life Orb"),
        ("Mew", "Tera Blast, type=Ice", "Mew, tera=Ice"),
        ("Mew", "Tera Blast, type=Normal", "Mew"),
        ("Lapras-Gmax", "Surf", "Lapras-Gmax, Dynamax"),
    ],
)
def test_what_is_filled_in(cell, move, whole):
    assert with_implied(open_set(cell), Field(), use(move)) == open_set(whole)


@pytest.mark.parametrize(
    ("move", "target"),
    [("Surging Strikes", "Protect"), ("Wicked Blow", "Protect"), ("Blood Moon", "Gengar")],
)
def test_a_signature_move_has_its_only_users_ability(move, target):
    user = with_implied(Pokemon(), Field(), use(move))
    assert multiplier(user, use(move), pokemon(target)).multiplier > 0
    assert with_implied(open_set("Smeargle"), Field(), use(move)).ability is None


@pytest.mark.parametrize(
    ("cells", "times", "stages"),
    [
        ("9 | | Dragon Dance |", 2, Stats(atk=2, spe=2)),
        ("9 | stages=0/5/0/0/0/0 | Swords Dance |", 1, Stats(atk=6)),
        ("9 | Contrary | Leaf Storm |", 1, Stats(spa=2)),
        ("9 | Simple | Nasty Plot |", 1, Stats(spa=4)),
        ("9 | | Screech |", 1, Stats(defense=-2)),
        ("9 | | Growth |", 1, Stats(atk=1, spa=1)),
        ("9, Sun | | Growth |", 1, Stats(atk=2, spa=2)),
        ("4, Sun | | Growth |", 1, Stats(spa=1)),
    ],
)
def test_the_stages_after_a_move(cells, times, stages):
    user, move, _, around = asked(cells)
    assert after_move(user, move, around, times).stages == stages


def test_only_ogerpon_and_terapagos_have_a_fixed_tera_type():
    names = "Ogerpon", "Ogerpon-Wellspring", "Terapagos", "Terapagos-Stellar", "Mew"
    found = [fixed_tera(dex().species[name]) for name in names]
    assert found == ["Grass", "Water", "Stellar", "Stellar", None]


@pytest.mark.parametrize(
    ("cells", "decides"),
    [
        ("| Earthquake | Levitate", True),
        ("| Surf | Dry Skin", True),
        ("| Ember | Dry Skin", False),
        ("| Ember | Thick Fat", False),
        ("| Fake Out | Queenly Majesty", True),
        ("| Fissure | Sturdy", True),
        ("| Tackle | Sturdy", False),
        ("Scrappy | Tackle | Gengar", True),
        ("Scrappy | Tackle |", False),
        ("Pixilate | Tackle |", True),
        ("Drizzle | Weather Ball |", True),
        ("Mold Breaker | Earthquake | Levitate", True),
        ("Mold Breaker | Ember | Thick Fat", False),
        ("Tinted Lens | Psychic |", False),
    ],
)
def test_an_ability_that_only_scales_a_move_does_not_decide_it(cells, decides):
    attacker, move, *rest = asked(f"9 | {cells}")
    assert ability_decides(attacker, [move], *rest, of_attacker=cells[0] != "|") == decides


@pytest.mark.parametrize(
    ("ability", "decides"), [("Dry Skin", True), ("Thick Fat", False), ("Soundproof", False)]
)
def test_of_several_attacks_any_one_counts(ability, decides):
    target, attacks = pokemon(ability), [use("Ember"), use("Surf")]
    assert ability_decides(Pokemon(), attacks, target, field("9"), of_attacker=False) == decides

import pytest

from bot.commands.pokemon.replies.weak import button as weak_button
from bot.reply import PHONE_COLUMNS
from solvers.pokemon import Field, Pokemon, Rules, Type, dex
from tests.helpers import ask, first_block, press, said

GARCHOMP = "4x    Ice\n2x    Dragon, Fairy\n0.5x  Fire, Poison, Rock\n0x    Electric"


@pytest.mark.parametrize(
    "text", ["Garchomp", "what’s garchomp weak to?", "what beats dragon ground"]
)
def test_one_line_for_each_multiplier(text):
    assert first_block("weak", text) == GARCHOMP


def test_long_lines_wrap_within_a_phone_and_are_indented():
    lines = first_block("weak", "Steel/Fairy").split("\n")
    assert max(map(len, lines)) <= PHONE_COLUMNS
    assert any(line.startswith("      ") for line in lines)


def test_abilities_that_it_may_have_are_named():
    assert "If Bronzong has Heavy Metal: Ground 2x." in said("weak", "Bronzong")


@pytest.mark.parametrize(
    "defender",
    ["Garchomp", "Water/Ground rules:go", "Dragonite tera steel @ Air Balloon", "Gengar gen:4"],
)
def test_the_button_on_a_matchup_answers_as_the_command_does(defender):
    (button,) = ask("pokemon", f"Ice {defender}").buttons
    assert press(button.id) == ask("weak", defender)


def test_released_button_ids_keep_working():
    assert press("weak:Garchomp|9||||standard").blocks == [GARCHOMP]
    typed = ask("weak", "Steel/Bug with Levitate @ Occa Berry tera fire inverse")
    assert press("weak:Steel/Bug|9|Levitate|Occa Berry|Fire|inverse") == typed


def test_the_longest_id_fits_a_button():
    species, ability, item = (
        max(n, key=len) for n in (dex().species, dex().abilities, dex().items)
    )
    defender = Pokemon(dex().species[species], (), ability, item, Type.FIGHTING)
    assert len(weak_button(defender, Field(9, Rules.STANDARD)).id) <= 100


def test_the_records_of_the_chart():
    assert "Fighting, Ground (5)" in said("weak", "which type is good against the most types")
    assert "Spiritomb" in said("weak", "is there a pokemon with no weakness in gen 4")
    assert "Spiritomb" not in said("weak", "is there a pokemon with no weakness")


def test_two_defenders_of_one_species_are_kept_apart():
    both = "dragonite or tera steel dragonite"
    assert first_block("pokemon", f"does ice hit {both}") == (
        "4x     Dragonite\n0.5x   Dragonite (Tera Steel)"
    )
    caption = ask("pokemon", f"what beats both {both.replace(' or ', ' and ')}").caption
    assert caption.startswith("Super effective: **none**")


def test_weather_is_called_idle_only_where_it_is():
    assert "Rain does not enter these multipliers." in said("weak", "mew in rain")
    assert "does not enter" not in said("weak", "castform in rain")

"""Whose a trait is, where it stands apart from the Pokémon or is used on it."""

import pytest

from bot.commands.pokemon.questions.matchups import Works
from tests.corpus import question
from tests.helpers import first_block, refused, said


@pytest.mark.parametrize(
    ("name", "text", "plainer"),
    [
        ("damage", "chomp eq vs heatran, life orb", "life orb chomp eq vs heatran"),
        ("damage", "chomp eq vs pex, adamant 252", "adamant 252 chomp eq vs pex"),
        ("damage", "chomp eq vs pex, bold 252", "chomp eq vs bold 252 pex"),
        ("damage", "does chomp eq ko pex after 2 dds", "does chomp after 2 dds eq ko pex"),
        (
            "pokemon",
            "excadrill eq vs bronzong without mold breaker",
            "excadrill without mold breaker eq vs bronzong",
        ),
        (
            "speed",
            "how many evs do i need to outspeed mew with chomp if i have scarf",
            "how many evs does scarf chomp need to outspeed mew",
        ),
        ("speed", "what does chomp outspeed with tera fire", "what does tera fire chomp outspeed"),
    ],
)
def test_a_closing_trait_goes_to_its_owner(name, text, plainer):
    assert question(name, text) == question(name, plainer) is not None


def test_a_rivals_trait_needs_a_rival():
    assert "Name another" in refused("speed", "what does chomp outspeed if they have scarf")


@pytest.mark.parametrize(
    "text", ["is metagross immune to intimidate", "is gengar immune to arena trap"]
)
@pytest.mark.parametrize("name", ["ask", "pokemon"])
def test_an_ability_that_is_used_on_a_foe_is_not_the_defenders(name, text):
    assert first_block(name, text) == "fails"


def test_a_hazard_that_is_switched_into_is_no_typing():
    assert first_block("ask", "volcarona switching into rocks") == "50% HP"


def test_a_second_attack_is_not_dropped():
    assert not isinstance(question("pokemon", "does mean look trap ghosts with fire"), Works)


def test_a_choice_of_attacks_gets_no_yes():
    text = "which hits gyarados harder thunderbolt or rock slide"
    assert said("pokemon", text).startswith("Thunderbolt, Rock Slide vs")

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
        (
            "speed",
            "can scizor go before gengar with bullet punch",
            "can scizor bullet punch go before gengar",
        ),
        (
            "speed",
            "is heatran faster than gyarados after dragon dance",
            "is heatran faster than dd gyarados",
        ),
        ("damage", "does screech let chomp eq kill mew", "does chomp eq kill mew after screech"),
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


@pytest.mark.parametrize("name", ["pokemon", "damage"])
@pytest.mark.parametrize(
    ("text", "plainer"),
    [
        ("charizard vs venusaur flamethrower", "charizard flamethrower vs venusaur"),
        ("lv30 charizard vs lv40 venusaur ember", "lv30 charizard ember vs lv40 venusaur"),
        ("gyarados vs pikachu thunderbolt", "pikachu thunderbolt vs gyarados"),
        ("my mew vs his muk, my thunderbolt", "mew thunderbolt vs muk"),
        ("my mew vs his muk, his thunderbolt", "muk thunderbolt vs mew"),
    ],
)
def test_a_move_after_both_pokemon_goes_to_its_user(name, text, plainer):
    assert question(name, text) == question(name, plainer) is not None


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pokemon", "i have pikachu and he has gyarados. will thunderbolt work"),
        ("damage", "pikachu vs gyarados thunderbolt"),
        ("damage", "mew vs muk, thunderbolt"),
    ],
)
def test_a_move_that_may_be_eithers_is_asked_about(name, text):
    assert "which of them uses Thunderbolt" in refused(name, text)


def test_a_pokemon_is_not_the_target_of_its_own_move():
    assert "Name the defender" in refused("pokemon", "i have pikachu, will thunderbolt work")
    assert first_block("pokemon", "i have pikachu, will earthquake work") == "2x"


def test_a_bare_stage_before_foul_play_is_the_targets_attack():
    stage = first_block("damage", "umbreon foul play vs +2 garchomp")
    assert stage == first_block("damage", "umbreon foul play vs garchomp after swords dance")
    assert "Def 226 → 452" in said("damage", "0 Atk Umbreon Foul Play vs. +2 0 HP / 0 Def Garchomp")

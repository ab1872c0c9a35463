"""/pokemon in players' words. The answers are from the games' rules."""

import pytest

from tests.helpers import ask, first_block, plain, press, refused, said


@pytest.mark.parametrize(
    ("text", "opening", "block"),
    [
        ("is fairy immune to dragon", "Yes.", "0x"),
        ("is ice neutral on charizard", "Yes.", "1x"),
        ("is steel resistant against fairy", "Yes.", "0.5x"),
        ("is scizor 4x weak to fire", "Yes.", "4x"),
        ("is heatran 4x weak to water", "No.", "2x"),
        ("is my charizard weak to rock", "Yes.", "4x"),
        ("does shadow ball hit steel for neutral in platinum", "No.", "0.5x"),
        ("corviknight holding iron ball, does eq hit", "Yes.", "1x"),
        ("they have a gengar will my body slam hit", "No.", "0x"),
        ("they tera'd fairy, does outrage hit", "No.", "0x"),
        ("they just terad their garg to water is grass se now", "Yes.", "2x"),
        ("can sleep powder thru safety goggles", "No.", "fails"),
        ("does eq go through protect", "No.", "0x"),
        ("does eq hit bronzong", "No, but an ability can change that.", "0x"),
        ("does eq hit bronzong without levitate", "Yes.", "2x"),
    ],
)
def test_yes_or_no(text, opening, block):
    reply = ask("pokemon", text)
    assert reply.caption.startswith(opening) and reply.blocks[0] == block


@pytest.mark.parametrize("text", ["isn't fire good against water", "how hard does fire hit water"])
def test_a_denial_or_an_open_question_gets_neither_yes_nor_no(text):
    assert ask("pokemon", text).caption.startswith("Not very effective: **Fire**")


@pytest.mark.parametrize(
    ("text", "block"),
    [
        ("does toxic work on steel if i have corrosion", "lands"),
        ("does eq hit rotom wash with mold breaker", "2x"),
        ("is gengar immune to normal if they have scrappy", "1x"),
        ("does eq hit my gengar if i have air balloon", "0x"),
        ("they have air balloon does eq hit heatran", "0x"),
        ("i have levitate, does their eq hit my bronzong", "0x"),
        ("is heatran immune to ground with air balloon", "0x"),
        ("is dragonite weak to ice if i tera steel", "0.5x"),
        ("does tera blast hit garchomp if i tera fairy", "2x"),
        ("after roost eq vs corviknight", "2x"),
        ("smack down then eq on talonflame", "2x"),
        ("does ring target let normal hit ghost", "1x"),
        ("air balloon eq vs heatran", "4x"),
        ("shadow ball vs snorlax with scrappy", "0x"),
        ("bug vs tinted lens lokix", "2x"),
        ("ivy cudgel hearthflame vs scizor", "4x"),
    ],
)
def test_whose_a_trait_is(text, block):
    assert first_block("pokemon", text) == block


@pytest.mark.parametrize(
    ("text", "defender"),
    [
        ("im fighting a gengar what should i use", "Gengar"),
        ("whats 4x on scizor", "Scizor"),
        ("whats ferrothorn 4x weak to", "Ferrothorn"),
        ("5 star tera ice garchomp raid what to bring", "Ice"),
        ("what do i use on a tera poison raid", "Poison"),
    ],
)
def test_questions_about_weaknesses(text, defender):
    assert first_block("pokemon", text) == first_block("weak", defender)


@pytest.mark.parametrize(
    "text", ["rock slide or ice punch on gyarados", "best move vs gyarados: rock slide, ice punch"]
)
def test_several_attacks(text):
    assert first_block("pokemon", text) == "2x     Rock Slide\n1x     Ice Punch"


def test_two_pokemon():
    assert first_block("pokemon", "squirtle vs onix").split() == (
        ["Squirtle", "attacks", "4x", "Water", "Onix", "attacks", "1x", "Rock", "1x", "Ground"]
    )


def test_a_type_before_a_species_may_be_its_form():
    assert "Ogerpon-Hearthflame" in said("pokemon", "fire ogerpon vs scizor")


def test_an_attack_against_each_type():
    assert first_block("pokemon", "what is dragon good against") == (
        "2x    Dragon\n0.5x  Steel\n0x    Fairy"
    )


def test_the_button_to_the_damage_keeps_both_sides():
    (_weak, button) = ask("pokemon", "band chomp eq vs tera water heatran in sand").buttons
    assert plain(press(button.id)) == said("damage", "band chomp eq vs tera water heatran in sand")


@pytest.mark.parametrize(
    "text",
    [
        "not electric steel/grass",
        "3 torch song vs mew",
        "ice vs everything except dragon",
        "what beats garchomp and i have a lapras",
        "whats good against garchomp, lapras or jolteon",
    ],
)
def test_a_word_that_changes_the_question_is_never_skipped(text):
    assert refused("pokemon", text)


def test_an_ability_that_passes_a_substitute_could_turn_the_answer():
    reply = ask("pokemon", "does chandelure shadow ball hit mew through substitute")
    assert reply.caption.startswith("No, but an ability can change that.")

import pytest

from solvers.pokemon.chart import types_in
from tests.helpers import ask, first_block, refused, said


def test_counts_walls_and_the_best_addition():
    reply = ask("coverage", "Ice Beam, Thunderbolt")
    counts = dict(line.split() for line in reply.blocks[0].split("\n"))
    assert list(counts) == ["4x", "2x", "1x", "0.5x"]
    assert f"vs {sum(map(int, counts.values()))} fully evolved" in reply.caption
    assert reply.lines[3].startswith("Add **Ground**")
    assert "Magnezone, Rotom-Frost, Rotom-Heat" in reply.lines[0]


def test_only_the_generations_fully_evolved_pokemon_count():
    walls = ask("coverage", "Normal", gen=1).lines[0].partition(": ")[2]
    assert walls == "Aerodactyl, Gengar, Golem, Kabutops, Omastar, Onix, Rhydon."


def test_an_only_ability_counts():
    assert "Rotom-Heat" in said("coverage", "boltbeam, Earthquake")
    assert "Rotom-Heat" not in said("coverage", "boltbeam, Thousand Arrows")


def test_separators_make_no_difference():
    expected = first_block("coverage", "Ice Beam, Thunderbolt")
    for between in (" ", "; ", "\n", " + ", " & ", " and ", " e "):
        assert first_block("coverage", f"ice beam{between}tbolt") == expected


def test_slang_for_a_pair_of_moves():
    assert said("coverage", "boltbeam") == said("coverage", "Thunderbolt, Ice Beam")


def test_eighteen_attacks_are_the_limit():
    every_type = ", ".join(types_in(9))
    assert "No Pokémon resists them all." in said("coverage", every_type)
    assert "more than 18 attacks" in refused("coverage", f"{every_type}, Surf")


def test_status_moves_are_left_out_with_a_note():
    reply = ask("coverage", "Surf, Swords Dance, Stealth Rock")
    assert reply.blocks == ask("coverage", "Surf").blocks
    assert "Left out, since they do no damage: Swords Dance, Stealth Rock." in reply.notes
    assert "status moves do no damage: Recover" in refused("coverage", "Recover")


@pytest.mark.parametrize(
    ("text", "types"),
    [
        ("Garchomp", "Dragon, Ground"),
        ("what walls Garchomp", "Dragon, Ground"),
        ("Gyarados @ Gyaradosite", "Water, Dark"),
        ("Sylveon Pixilate Hyper Voice", "Fairy"),
        ("Ivy Cudgel on my Ogerpon-Wellspring", "Water"),
    ],
)
def test_a_pokemon_attacks_with_its_own_types_or_shapes_its_moves(text, types):
    assert first_block("coverage", text) == first_block("coverage", types)


@pytest.mark.parametrize("text", ["does Surf hit Garchomp", "what hits Garchomp", "Surf Garchomp"])
def test_a_defender_is_not_taken_for_the_attacker(text):
    assert "Answered as `/pokemon`" in said("coverage", text)


def test_a_long_list_of_walls_is_cut_to_twelve_species_that_are_often_met():
    names = ask("coverage", "Normal").lines[0].partition("such as ")[2].split(", ")
    assert len({name.partition("-")[0] for name in names}) == len(names) == 12
    assert "Gholdengo" in names


def test_tera_shell_is_no_wall():
    assert "Terapagos" not in said("coverage", "Fighting, Ghost")


def test_a_move_whose_type_is_there_twice_adds_the_least():
    reply = ask("coverage", "Flamethrower, Ember, Thunder Punch. Which should I forget?")
    assert "**Ember** adds the least" in reply.caption
    assert "Flying, Water" in reply.caption


def test_for_a_target_only_moves_that_the_user_learns_are_offered():
    caption = ask("coverage", "what can Houndoom learn to deal with Water types").caption
    assert "Thunder Fang 2x" in caption and "Thunderbolt" not in caption


def test_a_pokemon_that_the_latest_games_lack_is_offered_a_move_from_its_last():
    reply = ask("coverage", "best 4th move for Starmie with Surf, Psychic, Ice Beam")
    assert reply.caption.startswith("Add **Electric (Thunderbolt)**")
    assert any("generation 8" in note for note in reply.notes)


def test_a_type_that_breaks_the_walls_comes_first():
    assert ask("coverage", "best Tera Blast type for Regieleki").caption.startswith("Add **Ice**")
    assert "**Fairy**" not in ask("coverage", "best Hidden Power for Jolteon").caption


@pytest.mark.parametrize("ending", [" on Swampert", " Swampert", " Swampert, what walls it"])
def test_a_pokemon_after_moves_that_it_learns_is_their_user(ending):
    assert "(Swampert) vs" in ask("coverage", f"Surf + Earthquake{ending}").caption.replace("*", "")


def test_where_no_one_type_resists_both_attacks_the_pokemon_that_do_are_named():
    assert "Zoroark-Hisui" in ask("weak", "what resists both Ghost and Fighting").caption


def test_moves_that_a_pokemon_has_are_not_aimed_at_it():
    text = "Is it bad that my Quaquaval has Aqua Step, Liquidation and Wave Crash?"
    assert "each one's multiplier" not in ask("ask", text).caption


def test_a_choice_that_power_settles_shows_accuracy_too():
    reply = ask("coverage", "Should I teach my Arcanine Flamethrower or Fire Blast?")
    assert "**Fire Blast** (110 power, 85% accuracy)" in reply.caption
    assert "**Flamethrower** (90 power, 100% accuracy)" in reply.caption


def test_a_pokemon_after_against_is_a_target_and_never_the_user():
    caption = ask("coverage", "best Hidden Power against Garchomp").caption
    assert caption.endswith("Ice 4x, Dragon 2x.")
    assert "fully evolved" not in said("ask", "coverage against Garchomp")


def test_whether_moves_can_miss_is_no_question_of_coverage():
    assert "fully evolved" not in said("ask", "can Stone Edge and Focus Blast miss")


def test_a_pokemon_that_resists_is_the_defender():
    assert "takes each type" in ask("coverage", "Heatran resist").caption


def test_a_move_to_learn_is_suggested_under_the_type_that_its_user_gives_it():
    assert "Add Fairy (Hyper Voice)" in said("coverage", "Sylveon with Pixilate, Shadow Ball")
    assert "Normal (Hyper Voice)" not in said("coverage", "Sylveon Hyper Voice, Shadow Ball")


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("Garchomp stab + Fire Fang", "Garchomp Dragon, Ground, Fire Fang"),
        ("Garchomp Earthquake, Fire Fang + stab", "Garchomp Dragon, Earthquake, Fire Fang"),
        ("Surf, Bite vs tera ghost", "Surf, Bite vs Ghost"),
        ("Surf, Bite vs fairies? What about ghosts?", "Surf, Bite vs Fairy and Ghost"),
        ("I don't have any ground moves, only Surf and Bite", "Surf, Bite"),
        ("my Eevee forgot Bite and learned Swift, it also has Dig", "Eevee Swift, Dig"),
        ("How many types does Close Combat hit super effectively?", "Close Combat"),
        ("i forgot Surf and learned Bite, Dig", "Bite, Dig"),
        ("Surf is disabled so only Bite and Dig", "Bite, Dig"),
        ("Surf and Bite, i struggle with water", "Surf, Bite vs Water"),
        ("Surf, Bite, Dig which is best", "which is better: Surf, Bite, Dig"),
    ],
)
def test_a_sentence_gets_the_answer_of_its_plain_form(text, plainly):
    assert said("coverage", text) == said("coverage", plainly)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Earthquake, Ice Beam vs Air Balloon", "holds that item"),
        ("Earthquake and Ice Beam counting Levitate", "with that ability"),
        ("stab + Ice Beam", "Name a Pokémon"),
        ("best 4 moves", "Name an attacking type"),
        ("had Dig, now Surf and Bite", "an old list and a new one"),
        ("Surf, Bite only dual types", "`only dual types`"),
        ("Surf, Bite ignoring abilities", "Mold Breaker"),
    ],
)
def test_what_is_missing_is_asked_for(text, wanted):
    assert wanted in refused("coverage", text)


@pytest.mark.parametrize("command", ["coverage", "ask"])
@pytest.mark.parametrize("named", ["ou", "vgc", "little cup"])
def test_a_format_is_named_as_making_no_difference(command, named):
    assert f"Makes no difference here: `{named}`." in said(command, f"Surf, Bite gaps {named}")

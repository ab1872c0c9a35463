import io

import pytest
from PIL import Image

from solvers.pokemon import dex
from tests.helpers import ask, first_block, refused, said


def counts(text, **options):
    """For each type: how many are weak to it, resist it and are immune."""
    rows = (line.split() for line in first_block("team", text, **options).split("\n")[1:])
    return {kind: tuple(map(int, numbers)) for kind, *numbers in rows}


def line(text, opening, **options):
    return " ".join(x for x in said("team", text, **options).split("\n") if x.startswith(opening))


def test_abilities_and_items_count_but_a_tera_type_does_not():
    team = counts("Garchomp tera steel, Heatran @ Air Balloon, Bronzong with Levitate")
    assert (team["Ground"], team["Ice"]) == ((0, 0, 2), (1, 2, 0))


@pytest.mark.parametrize(
    "text",
    [
        "garchomp rotom wash corviknight",
        "Garchomp / Rotom-Wash / Corviknight",
        "Garchomp | Rotom-Wash | Corviknight",
        "- Garchomp\n- Rotom-Wash\n- Corviknight",
        "1. Garchomp\n2. Rotom-Wash\n3. Corviknight",
        "> Garchomp\n> Rotom-Wash\n> Corviknight",
        "1 Garchomp 2 Rotom-Wash 3 Corviknight",
        "My team:\nGarchomp; Rotom-Wash and Corviknight",
        "My team: Jaws (Garchomp), Rotom-Wash, Corviknight",
        "Garchomp (M), Rotom-Wash, Birb (Corviknight)",
        "Garchomp (Dragon/Ground), Rotom-Wash, Corviknight - Steel",
        "they have Garchomp, Rotom-Wash and Corviknight",
        "rate my team: Garchomp, Rotom-Wash, Corviknight. is it good?",
    ],
)
def test_lists_of_names(text):
    assert said("team", text) == said("team", "Garchomp, Rotom-Wash, Corviknight")


@pytest.mark.parametrize(
    "text",
    ["Starmie | Surf | Psychic, Muk", "Starmie: Surf, Psychic\nMuk", "Starmie (Surf/Psychic), Muk"],
)
def test_moves_in_a_list(text):
    assert said("team", text) == said("team", "Starmie\n- Surf\n- Psychic\n\nMuk")


def test_a_member_may_be_a_typing():
    assert counts("Water/Ground, Mew, Psychic") == counts("Swampert, Mew, Mew")


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("Gyarados @ Gyaradosite\nAbility: Intimidate", "Gyarados-Mega"),
        ("Venusaur-Mega @ Venusaurite\nAbility: Overgrow", "Venusaur-Mega with Thick Fat"),
        ("Zamazenta @ Rusted Shield", "Fighting/Steel"),
        ("Silvally @ Ghost Memory", "Ghost"),
        ("Ogerpon @ Wellspring Mask\nAbility: Defiant", "Ogerpon-Wellspring with Water Absorb"),
    ],
)
def test_an_item_makes_a_form_with_that_forms_ability(text, form):
    assert counts(text) == counts(form)


@pytest.mark.parametrize(
    ("text", "hit", "missed"),
    [
        ("Ogerpon-Cornerstone Ivy Cudgel", "Flying", "Water"),
        ("Arceus @ Zap Plate\n- Judgment", "Water", "Rock"),
        ("Sylveon\nAbility: Pixilate\n- Hyper Voice", "Dragon", "Rock"),
        ("Pinsir @ Pinsirite\nAbility: Moxie\n- Return", "Grass", "Rock"),
    ],
)
def test_a_move_has_the_type_that_its_user_gives_it(text, hit, missed):
    not_hit_hard = line(text, "No move hits hard")
    assert hit not in not_hit_hard and missed in not_hit_hard


def test_rules():
    assert counts("Gengar", rules="inverse")["Normal"] == (1, 0, 0)
    assert counts("Gengar", rules="go")["Normal"] == (0, 1, 0)


def test_a_game_without_abilities():
    assert counts("Weezing gen 7")["Ground"] == (0, 0, 1)
    assert counts("Weezing lgpe")["Ground"] == (1, 0, 0)
    assert not line("Weezing, Muk lgpe", "To resist")


def test_a_lone_weakness_is_a_hole_only_at_4x():
    assert line("Garchomp", "Holes").endswith(": Ice.")
    assert line("Garchomp, Salamence", "Holes").endswith(": Ice, Dragon, Fairy.")


def test_a_4x_weakness_is_named_even_where_others_resist():
    assert line("Scizor, Vaporeon, Milotic", "4x") == "4x weak: Fire (Scizor)."


@pytest.mark.parametrize("gen", [1, 3, 8])
def test_patches_are_pokemon_of_that_generation_which_resist_the_hole(gen):
    caption = ask("team", "Rhydon, Onix", gen=gen).caption
    advice = [x for x in caption.split("\n") if x.startswith("To resist")]
    assert advice
    for each in advice:
        holes = each.removeprefix("To resist ").partition(", try")[0].split(", ")
        for name in each.split("**")[1::2]:
            assert dex().species[name].is_final_and_usable(gen)
            assert all(sum(counts(name, gen=gen)[hole][1:]) for hole in holes)


def test_a_tera_type_is_a_patch_but_not_for_a_mega():
    team = "Salamence{}\nTera Type: Steel\n\nGarchomp"
    assert line(team.format(""), "As Tera").endswith("Salamence would resist Ice, Dragon, Fairy.")
    assert not line(team.format(" @ Salamencite"), "As Tera")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mew, " * 6 + "Ditto", "The seventh is Ditto."),
        ("add Mew and Muk to Onix, Golem, Rhydon, Gengar, Lapras", "The seventh is Muk."),
        ("drop Onix", "Name the rest of the team"),
        ("Mew, Xyzzy", "`Xyzzy`"),
        ("Mew, Muk, weak to Onix", "Put `vs` between"),
        ("Mew Water/Ground", "Mew is Psychic, not Water/Ground."),
        ("water fire grass", "Put commas"),
        ("Mew " * 1600, "up to 6000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_mistakes(text, cause):
    assert cause in refused("team", text)


def test_the_picture_grows_with_the_team_and_has_alt_text():
    (one,), (two,) = ask("team", "Mew").attachments, ask("team", "Onix, Rock").attachments
    narrow, wide = (Image.open(io.BytesIO(picture.content)) for picture in (one, two))
    assert narrow.format == "PNG" and narrow.width < wide.width
    assert "Onix, Rock" in two.alt_text and "Water" in two.alt_text


def test_a_threat_is_tried_on_each_member():
    assert "Ground: 4x (Heatran), 0x (Zapdos)." in said("team", "Heatran, Zapdos, weak to ground?")
    spore = said("team", "Rillaboom, Mew: who is immune to Spore?")
    assert "it has no effect (Rillaboom), it works (Mew)" in spore


def test_a_swap_is_judged_by_the_holes_that_it_leaves():
    text = "should I swap Gyarados for Jolteon or Gastrodon? I have Pelipper and Charizard"
    lines = ask("team", text).caption.split("\n")
    assert lines[1].startswith("**With Gastrodon for Gyarados**")
    assert lines[3].startswith("**As it is**") and "Electric" in lines[3]


def test_a_question_about_what_members_can_do_gets_no_review():
    assert "can't take" in refused("team", "who can spinblock best of all: Gengar, Mew, Muk")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Mew, Muk, Onix: what speed control do I have?", "can't take `what speed control"),
        ("my team loses to Kingambit, what do I add", "Name both teams"),
        ("Jolteon or Flareon? I already have Charizard and Raichu", "To choose among them"),
    ],
)
def test_a_review_does_not_stand_in_for_another_question(text, reason):
    assert reason in refused("team", text)


def test_a_story_team_is_offered_no_legendary_pokemon():
    team = "Breloom, Flygon, Swellow"
    assert "Jirachi" in ask("team", team, gen=3).caption
    assert "Jirachi" not in ask("team", f"{team} in emerald").caption


def test_each_multiplier_has_its_own_colour_in_the_picture():
    picture = Image.open(io.BytesIO(ask("team", "Heatran").attachments[0].content)).convert("RGB")
    # The shades at the edges of letters each cover less than one cell does.
    fills = [colour for count, colour in picture.getcolors() if count > 2000]
    background, letters, multipliers = 1, 1, {4, 2, 1, 0.5, 0.25, 0}
    assert len(fills) == background + letters + len(multipliers)


def test_a_heading_that_may_leave_members_out_is_not_skipped():
    assert "`dead`" in refused("team", "dead: Onix, Mew, Muk")


def test_each_threat_gets_a_line():
    lines = said("team", "Scizor, Mew weak to fire or ice").split("\n")
    assert lines[:2] == ["Fire: 4x (Scizor), 1x (Mew).", "Ice: 1x (Mew), 0.5x (Scizor)."]


def test_legends_arceus_gives_the_hisuian_form_where_it_has_no_other():
    team = "Typhlosion, Sneasel, Luxray"
    assert "Typhlosion-Hisui, Sneasel, Luxray" in said("team", f"{team} in legends arceus")
    assert team in said("team", f"{team} in bdsp")


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("fire charizard, my water type lapras", "Charizard, Lapras"),
        ("Kantonian Raichu, Unovan Zorua", "Raichu, Zorua"),
        ("i used to have pidgeot but now i have mew, muk", "Mew, Muk"),
        ("i dont have a water type, just mew and muk", "Mew, Muk"),
        ("What types does my team struggle against? Mew, Muk", "Mew, Muk"),
        ("is fire good against my team? mew, muk", "Mew, Muk weak to Fire"),
        ("Mew, Muk. weak to fire? And what about ice?", "Mew, Muk weak to Fire or Ice"),
        ("weak to boltbeam: mew, muk", "Mew, Muk weak to Thunderbolt or Ice Beam"),
        ("my last slot, Mew or Muk? I have Onix, Lapras", "add Mew or Muk to Onix, Lapras"),
        ("Onix, Lapras and maybe Mew", "add Mew to Onix, Lapras"),
    ],
)
def test_a_sentence_gets_the_answer_of_its_plain_form(text, plainly):
    assert ask("team", text).caption == ask("team", plainly).caption


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("team A: Gengar, Snorlax. team B: Machamp, Golem", "Put `vs` between"),
        ("all holding air balloon: Heatran, Magnezone", "`air balloon`"),
        ("is this weak to stallbreakers: Mew, Muk", "stallbreakers"),
        ("what does my team hit super effectively? Mew, Muk", "For what a team hits"),
    ],
)
def test_what_bears_on_the_whole_list_is_not_skipped(text, reason):
    assert reason in refused("team", text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("old team: Onix, Mew new team: Muk, Mew", "an old list and a new one"),
        ("old: Onix, Golem\nnew: Mew, Muk", "an old list and a new one"),
        ("i used to have Gengar, Onix, now i have Mew, Muk", "an old list and a new one"),
        ("team 1: Onix, Golem\nteam 2: Mew, Muk", "`team 2: Mew, Muk`"),
        ("who wins Heatran, Magnezone", "To choose among them"),
        ("Heatran, Magnezone, Lapras offensively", "For what a team hits"),
    ],
)
def test_talk_that_changes_the_question_gets_no_review(text, reason):
    assert reason in refused("team", text)


@pytest.mark.parametrize("asking", ["which is weakest to rock:", "scared of rock,"])
def test_a_feared_type_is_no_member(asking):
    assert line(f"{asking} Golem, Scyther", "Rock:") == "Rock: 4x (Scyther), 0.5x (Golem)."


def test_a_tier_is_named_as_making_no_difference():
    assert "Makes no difference here: `ou`." in said("team", "Mew, Muk, Onix in OU")


def test_a_foes_team_gets_no_recruits():
    assert line("I have Pidgeot, Rhydon", "To resist")
    assert not line("my rival uses Pidgeot, Rhydon what should i use", "To resist")


def test_a_list_that_is_not_read_gets_no_entries_of_its_names_but_may_get_their_stats():
    assert "`before`" in refused("team", "sylveon umbreon espeon before they evolve")
    assert "Latios 110" in said("team", "Speed gaps in Dragapult, Latios, Heatran")

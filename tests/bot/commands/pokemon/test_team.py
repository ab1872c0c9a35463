import io

import pytest
from PIL import Image

from tests.helpers import ask, first_block, refused, said

PASTE = """\
Sky Shark (Garchomp) (F) @ Yache Berry
Ability: Rough Skin
Tera Type: Steel
EVs: 4 HP / 252 Atk / 252 Spe
Jolly Nature
- Earthquake
- Swords Dance

Heatran @ Air Balloon
Ability: Flash Fire
Level: 50
Shiny: Yes
IVs: 0 Atk
- Magma Storm
- Hidden Power [Grass]

Pikachu (Bronzong)
Ability: Levitate
- Gyro Ball

Mr. Mime (M) @ Leftovers
Ability: Filter
- Psychic
"""
SAVED_AS = {
    "CRLF": PASTE.replace("\n", "\r\n"),
    "CR": PASTE.replace("\n", "\r"),
    "a title": f"My ladder team\n\n{PASTE}",
    "a title run in": f"My ladder team\n{PASTE}".replace("\n", " "),
    "a header": f"=== [gen9ou] Ladder ===\n\n{PASTE}",
    "lower case": PASTE.lower(),
    "upper case": PASTE.upper(),
    "trailing spaces": PASTE.replace("\n", "  \n"),
    "zero-width spaces": "\ufeff" + PASTE.replace("\n", "\u200b\n").replace("ar", "a\u200br"),
    "no-break spaces": PASTE.replace(" ", "\xa0"),
    "breaks as spaces": PASTE.replace("\n", " "),
    "single spaces": " ".join(PASTE.split()),
    "no empty lines": PASTE.replace("\n\n", "\n"),
    "more empty lines": PASTE.replace("\n", "\n\n"),
    "a code block": f"```\n{PASTE}```",
}


def counts(text, **options):
    rows = (line.split() for line in first_block("team", text, **options).split("\n")[1:])
    return {kind: tuple(map(int, numbers)) for kind, *numbers in rows}


def test_a_paste_counts_abilities_and_items_and_keeps_own_types():
    assert ask("team", PASTE).caption == "**Garchomp, Heatran, Bronzong, Mr. Mime**"
    assert counts(PASTE)["Ground"] == (0, 0, 2)
    assert counts(PASTE)["Fire"] == (1, 1, 1)
    assert counts(PASTE)["Ice"] == (1, 2, 0)


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_a_paste_reads_the_same_however_it_was_saved(text):
    assert said("team", text) == said("team", PASTE)


@pytest.mark.parametrize(
    "text",
    [
        "garchomp rotom wash corviknight",
        "Garchomp / Rotom-Wash / Corviknight",
        "- Garchomp\n- Rotom-Wash\n- Corviknight",
        "1. Garchomp\n2. Rotom-Wash\n3. Corviknight",
        "My team:\nGarchomp; Rotom-Wash and Corviknight",
    ],
)
def test_lists_of_names(text):
    assert said("team", text) == said("team", "Garchomp, Rotom-Wash, Corviknight")


def test_holes_patches_and_what_the_moves_miss():
    reply = said("team", "Dragonite\nTera Type: Steel\n- Extreme Speed\n- Surf\n\nSalamence")
    assert "Holes, where more are weak than resist: Rock, Ice, Dragon, Fairy." in reply
    assert "To resist Rock, Ice, Dragon, Fairy, add one of " in reply
    assert "As Tera Steel, Dragonite would resist Rock, Ice, Dragon, Fairy." in reply
    assert "No move hits hard: Normal, Fighting, Flying, Poison, Bug," in reply


def test_a_header_sets_the_generation_unless_gen_is_given():
    old = "=== [gen4ou] Old ===\n\nClefable @ Leftovers\n- Return"
    assert counts(old)["Fighting"] == (1, 0, 0)
    assert counts(old, gen=6)["Fighting"] == (0, 1, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"=== [gen9ou] A ===\n{PASTE}\n=== [gen9ou] B ===\n{PASTE}", "holds 2 teams"),
        (f"{PASTE}\n{PASTE}", "The seventh is Bronzong."),
        ("Mew, " * 6 + "Ditto", "The seventh is Ditto."),
        (PASTE.replace("Heatran", "Xyzzy"), "`Xyzzy`"),
        ("Mew " * 1501, "up to 6000 characters"),
        ("https://example.com/a-team", "I can't open links."),
    ],
    ids=["two teams", "eight sets", "seven names", "unknown name", "too long", "a link"],
)
def test_mistakes(text, cause):
    assert cause in refused("team", text)


def test_the_picture_grows_with_the_team_and_has_alt_text():
    (one,), (four,) = ask("team", "Garchomp").attachments, ask("team", PASTE).attachments
    narrow, wide = (Image.open(io.BytesIO(picture.content)) for picture in (one, four))
    assert narrow.format == "PNG" and narrow.width < wide.width
    assert "Garchomp, Heatran, Bronzong, Mr. Mime" in four.alt_text

import io

import pytest
from PIL import Image

from bot.commands.beacon.grammar.colours import GRAMMAR
from bot.commands.beacon.interpret.beams import interpret
from bot.reading.completion import complete
from bot.reading.reader import read
from bot.reply import Mistake
from tests.corpus import question
from tests.helpers import ask, first_block, refused, said


@pytest.mark.parametrize(
    ("text", "colour"),
    [
        ("red, blue", "#763968"),
        ("white, blue, red", "#A5677D"),
        ("whte, blu, red", "#A5677D"),
        ("red and yelow", "#D78331"),
        ("white, orange, magenta, light blue, yellow, lime, pink, gray", "#887A67"),
    ],
)
def test_the_colour_of_some_glass(text, colour):
    assert first_block("beam", text) == colour


def test_the_glass_is_listed_from_the_bottom_up_and_makes_the_colour_that_the_reply_gives():
    reply = ask("beam", "#ff69b4")
    assert f"That makes **{first_block('beam', reply.blocks[0])}**" in reply.lines[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("light blue", "exactly #3AB3DA"),
        ("teal", "looks the same as #008080"),
        ("#ff69b4", "is close to #FF69B4"),
        ("#00ff00", "#00FF00 is out of reach"),
        ("do red and white make pink", "makes #D49692, which looks different from #F38BAA"),
        ("teal in 1 pane", "makes #169C9C, which looks different from #008080"),
        ("orange without orange glass", "which looks different from #F9801D"),
    ],
)
def test_the_reply_says_how_near_it_comes(text, words):
    assert words in said("beam", text)


def test_the_picture_has_the_beam_beside_the_colour_asked_for():
    reply = ask("beam", "#00ff00")
    image = Image.open(io.BytesIO(reply.attachments[0].content))
    assert f"is **#{bytes(image.getpixel((300, 150))).hex().upper()}**" in reply.lines[0]
    assert image.getpixel((340, 150)) == (0, 255, 0)


def test_the_tallest_stack_gets_a_picture_that_fits_a_phone():
    image = Image.open(io.BytesIO(ask("beam", "32x red, 32x blue").attachments[0].content))
    assert image.height < 2 * image.width


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("closest glass stack to teal #008080", "#008080"),
        ("gold colour for a throne room, like #FFD700", "#FFD700"),
        ("mint green using no more than 3 panes, aiming for #98FF98", "#98FF98 in 3 panes"),
        ("#7FFFD4, 2 panes or fewer", "#7FFFD4 in 2 panes"),
        ("what hex is plain cyan glass", "cyan"),
        ("crimson red", "crimson"),
        ("R 255 G 128 B 0", "#FF8000"),
        ("hsl(120, 100%, 50%)", "#00FF00"),
        ("blue + yellow = green, right?", "does blue and yellow make green"),
        ("the top is red and the bottom is black", "black, red"),
    ],
)
def test_other_words_for_the_same_question(text, plain):
    assert question("beam", text) == question("beam", plain)


def test_a_shade_is_the_colour_under_a_white_or_a_black_pane():
    assert first_block("beam", "cyan, white") in said("beam", "pastel cyan").splitlines()[0]
    assert first_block("beam", "red, black") in said("beam", "deep red").splitlines()[0]


@pytest.mark.parametrize("text", ["red and #00ff00", "teal red", "red glass for a purple beam"])
def test_a_second_colour_is_never_dropped(text):
    with pytest.raises(Mistake):
        interpret(read(text, GRAMMAR))


def test_two_stacks_are_compared():
    assert said("beam", "black, red vs red, black").startswith("Both make #662523")
    assert said("beam", "green or lime, which is brighter").startswith("lime makes #80C71F")


def test_the_error_is_given_when_it_is_asked_for():
    assert "0.00 in CIEDE2000" in said("beam", "#B02E26 with the error")


def test_the_fewest_panes_still_look_the_same():
    closest, fewest = (ask("beam", text) for text in ("#7C8EAC", "fewest panes for #7C8EAC"))
    assert fewest.blocks[0].count("\n") < closest.blocks[0].count("\n")
    assert "looks the same" in fewest.lines[0]


def test_of_several_colours_each_is_offered():
    assert "Did you mean maroon, teal?" in refused("beam", "teal or maroon")


def test_only_a_dye_is_offered_after_a_pane():
    assert complete("red, bl", GRAMMAR) == ["red, black", "red, blue", "red, light blue"]

"""Questions in players' words. They are model-written, with answers from the game's rules."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.asking.answering import command_job
from bot.asking.jobs import Outcome, answer
from bot.asking.router import for_any_command
from bot.commands import COMMANDS
from bot.commands.beacon.interpret.keywords import FACTS
from bot.commands.beacon.pictures import isometric, top_views
from bot.commands.beacon.replies import build
from tests.corpus import question as question_of
from tests.helpers import ask, refused, said

# A question, how its reply starts, and anything else that it holds.
ANSWERS = Path(__file__).with_name("answers.txt").read_text(encoding="utf-8")
ROWS = [line.split(" | ") for line in ANSWERS.splitlines()]
# These get a fuller answer than the stored one.
WORKED_OUT = {
    "What does each tier give, and how big can a pyramid be?",
    "How far does a beacon reach?",
    "How many blocks does a pyramid take?",
}


@pytest.fixture
def no_pictures(monkeypatch):
    """They and the structure file take most of a reply's time, and other tests look at them."""
    monkeypatch.setattr(build, "structure_file", lambda *_: b"")
    monkeypatch.setattr(isometric, "build_picture", lambda *_: b"")
    monkeypatch.setattr(top_views, "area_picture", lambda *_: b"")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_answers(row, no_pictures):
    question, start, *held = row
    reply = said("beacon3d", question)
    assert re.match(rf"{re.escape(start)}(?!\w)", reply), reply
    assert all(phrase in reply for phrase in held), reply


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("how much gold for strength", "747 gold ingots"),
        ("bottom layer of a full beacon", "**9×9**: 81 blocks"),
        ("is 10 stacks of iron enough for full", "As blocks: **Yes.**"),
    ],
)
def test_the_figure_that_was_asked_for_stands_above_the_plan(question, figure, no_pictures):
    assert figure in ask("beacon3d", question).caption


def test_each_fact_answers_its_own_question_which_a_button_may_ask():
    others = {fact.question: question_of("beacon3d", fact.question) for fact in FACTS.all}
    assert {q for q, found in others.items() if found != FACTS[q]} == WORKED_OUT


@pytest.mark.parametrize(
    "rest",
    [
        *("range", "radius", "area", "down", "beacon", "beacons", "blocks", "iron"),
        "from 0 0 to 300 150",
        "0 0 to 300 150",
        "across 12 by 12 chunks",
        "3 stacks",
        "tunnel",
    ],
)
def test_a_level_is_never_taken_as_part_of_what_follows(rest, no_pictures):
    assert said("beacon3d", f"haste 2 {rest}") == said("beacon3d", f"haste II, {rest}")


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("4", "tier 4, 4 beacons, 4 stacks"),
        ("speed 40", "40 blocks, range 40, 40x40"),
        ("haste 2 8x8", "8x8 chunks, 8x8 area, 8x8 beacons"),
        ("haste 2 stacks of iron", "level II, 2 stacks"),
        ("jump boost 2 layers", "level II, 2 layers"),
        ("cover 300 blocks with speed", "300 blocks away, 300x300, 300 iron blocks"),
    ],
)
def test_an_unclear_number_is_asked_about_and_each_meaning_is_answered(text, meanings, no_pictures):
    assert f"Did you mean {meanings}?" in refused("beacon3d", text)
    for button in answer(command_job(COMMANDS["beacon3d"], text, {})).reply.buttons:
        assert ask(*button.state.split(":", 1))


def test_the_map_is_drawn_for_the_largest_and_the_thinnest_area():
    for text in ("tier 1 2048x2048", "all from -29999984 0 to -29999984 2047", "speed 1x1 area"):
        assert ask("beacon3d", text).attachments[0].content.startswith(b"\x89PNG")


def test_only_text_about_beacons_is_claimed():
    def claimed(text):
        return "beacon3d" in [f.command.name for f in for_any_command(text, {}) if f.fit < 2]

    assert claimed("full beacon") and claimed("haste 2 256x256")
    assert not any(map(claimed, ["3 gold", "can i", "all", "Does Bridge make Copper cost -1?"]))
    assert not claimed("how to get 0 speed iv") and not claimed("how much is a double resist in go")
    assert not claimed("why does this card have two colours")


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("how do i pick it back up", "Can a beacon be moved?"),
        ("can i use wood for it", "Which blocks can a pyramid be made of?"),
        ("does the beam go through a lightning rod", "What can the beam pass through?"),
        ("can a hopper insert the payment item", "Can a hopper"),
        ("how many blocks for the biggest one", "Tier 4"),
        ("i have 20 iron is that enuf", "For 1 beacon at tier 1, you are 7 blocks (61 iron"),
    ],
)
def test_ask_needs_no_word_for_the_beacon(question, start, no_pictures):
    assert said("ask", question).startswith(start)


@pytest.mark.parametrize("text", ["is it going to rain tonight", "my laptop wont turn on"])
def test_talk_with_a_word_of_a_fact_is_refused(text):
    assert refused("ask", text)


def test_one_stray_word_brings_in_no_second_fact():
    assert "hollow" not in said("ask", "is the range measured from the beacon or the pyramid edge")


def test_only_three_or_more_panes_have_a_top_one_that_counts_most():
    assert "count alike" in said("beam", "red, blue")
    assert "counts most" in said("beam", "red, blue, lime")


def test_a_stored_fact_never_stands_in_for_a_sum():
    assert refused("beacon3d", "two tier 4s, one 3 higher than the other, how many blocks")
    assert refused("beacon3d", "iron blocks are 1 diamond per 4. cost of a full pyramid?")


PARTS = (
    "can i|do i need|how many|is|enough|haste 2|speed|regen|all|but|jump|full|tier 2|3 layers"
    "|beacon|2 beacons|9 beacons|0 beacons|separate|in a row|2x3|1x1|0x0|9x9|200x100|range"
    "|range 40|range 00|90 block radius|y 64|from y 5|60 blocks down|around 0 0|3 stacks|0 blocks"
    "|add a third|at 5 5|share|have a|next tier|2x4"
    "|at 1 2 3|fit|8x8 room|3 high|bottom layer|commands|who is right|upgrade|or|0 of us|4 skulls"
    "|from 2 to 4 beacons|500 iron|gold|glass|bedrock|full range|7|,"
)


@settings(max_examples=150)
@given(parts=st.lists(st.sampled_from(PARTS.split("|")), min_size=1, max_size=6))
def test_no_mix_of_parts_is_a_bug(parts, no_pictures):
    assert answer(command_job(COMMANDS["beacon3d"], " ".join(parts), {})).outcome is not Outcome.BUG


def test_the_top_tier_is_said_to_be_assumed_only_where_the_answer_rests_on_it():
    assert "I took tier 4" in said("beacon3d", "does it reach 35 blocks")
    assert "I took tier 4" not in said("beacon3d", "what level do i need to reach 35 blocks")

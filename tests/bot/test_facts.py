"""A stored fact is found only where it fits the words asked."""

import pytest

from bot.asking.facts import Facts
from bot.asking.likeness import Ranking, to_show
from bot.reading.tokens import words_of
from tests.helpers import refused, said

MOVED = "Can a lamp be moved?"
FILE = """
ignored = "lamp"

[synonyms]
move = "relocate, pick up"

[[fact]]
question = "Can a lamp be moved?"
answer = "It drops itself when it is broken."
asked = ["break it and get it back"]

[[fact]]
question = "How far does the light of a lamp reach?"
answer = "Fifteen blocks."
"""


@pytest.fixture
def ranking(tmp_path):
    (path := tmp_path / "facts.toml").write_text(FILE)
    return Ranking(Facts(path))


@pytest.fixture
def find(ranking):
    def question_asked_in_full(text, implied=""):
        found = ranking.ranked(words_of(text), words_of(implied))
        return next((each.fact.question for each in found if each.is_asked_in_full), None)

    return question_asked_in_full


@pytest.mark.parametrize(
    "text", ["can i move my lamp", "moving a lamp?", "how do i pick up a lamp", "break lamp, back?"]
)
def test_other_words_for_the_same_question(find, text):
    assert find(text) == MOVED


@pytest.mark.parametrize("text", ["lamp", "light", "can a piston move a lamp", "move tonight"])
def test_a_question_with_more_or_less_to_it_is_not_asked_in_full(find, text):
    assert not find(text)


def test_what_is_implied_completes_a_way_of_asking(find):
    assert not find("break it")
    assert find("break it", implied="back") == MOVED


@pytest.mark.parametrize("text", ["can a lamp be shoved", "can a lamp be moved"])
def test_a_narrower_word_stands_for_the_broader_one(tmp_path, text):
    (path := tmp_path / "facts.toml").write_text(FILE + '\n[broader]\nmove = "shove"')
    facts = Facts(path)
    best = facts.matches(facts.stems(words_of(text)))[0]
    assert (best.fact.question, best.in_whole_ways) == (MOVED, 1)


def test_a_long_word_in_another_script_is_only_unknown():
    assert "カラデハサム" in refused("weak", "カラデハサムカラデハサムailglow")


def test_a_fact_is_shown_plainly_then_marked_then_only_offered_as_words_stray(ranking):
    def shown(text):
        return [fact.shown.split("**")[0] for fact in to_show(ranking.chosen(words_of(text)))]

    assert shown("can i relocate my lamp") == [""]
    assert shown("light fifteen") == ["The nearest that I have to your question:\n"]
    assert shown("can a piston move a lamp") == []
    assert [fact.question for fact in ranking.offered(["piston", "move"])] == [MOVED]
    assert not ranking.offered(["piston"])


def test_a_text_that_asks_two_things_gets_both(ranking):
    parts = [words_of("can i break it and get it back"), words_of("how far does the light reach")]
    assert len(ranking.chosen_in_parts([*parts[0], *parts[1]], parts)) == 2


def test_a_skipped_denial_is_named(ranking):
    words = words_of("how far does the light not reach")
    assert "`not`" in ranking.notes(words, ranking.ranked(words)[:1])[0]


@pytest.mark.parametrize("text", ["did you win", "should i take out the trash", "i want purple"])
def test_everyday_words_find_a_rule_only_where_the_player_named_the_game(text):
    assert "?" in said("card", text)
    assert refused("ask", text)


def test_the_command_says_what_is_understood():
    assert said("beam", "can i use wool").startswith("Can wool, concrete or dye colour the beam?")
    assert said("beacon", "can i use wool") != said("beam", "can i use wool")

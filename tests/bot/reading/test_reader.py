"""The reader by itself, on a small grammar of its own."""

from functools import cache

import pytest

from bot.reading import (
    Grammar,
    Group,
    Role,
    Vocabulary,
    expect,
    group,
    name,
    names,
    nickname,
    some,
)
from bot.reading.lists import AND, count_of, counted
from bot.reading.reader import read
from bot.reading.tokens import tokens_of
from bot.reply import Mistake

CARDS = "Copper, Silver, Gold, Mine, Silver Mine, Duchy, Village, Trader, Smithy, Smugglers"
CARD, ENTRY = Role("card"), Group("entry")
VOCABULARY = cache(
    lambda: Vocabulary(
        [
            *(name(card, card) for card in CARDS.split(", ")),
            name("Schmiede", "Smithy", "de"),
            nickname("vil", "Village", "Village"),
        ],
        plurals=True,
    )
)
ITEM = expect(names(CARD, VOCABULARY), "No card {text}.", "Name a card.")
GRAMMAR = Grammar(some(group(ENTRY, counted(ITEM)), AND))


def listed(text):
    return ", ".join(f"{count_of(e)} {e.one(CARD)}" for e in read(text, GRAMMAR).each(ENTRY))


def mistake(text):
    with pytest.raises(Mistake) as raised:
        listed(text)
    return raised.value


def test_tokens_keep_signs_decimals_and_marks():
    keys = [token.key for token in tokens_of("+2 252+ Atk vs. 97.5% -1 Ho-Oh")]
    assert keys == ["+2", "252", ",", "atk", "vs", ".", "97.5", "%", "-1", "ho", "-", "oh"]


@pytest.mark.parametrize(
    "text",
    [
        "3 Copper 2 Silver",
        "x3 Copper, x2 Silver",
        "x3 Copper x2 Silver",
        "3xCopper 2xSilver",
        "Copper x3 Silver x2",
        "Copper 3, Silver 2",
        "Copper 3 Silver 2",
        "Copper (3), Silver (2)",
        "Copper*3 Silver*2",
        "three Coppers and a pair of Silvers",
        "1) 3 Copper 2) 2 Silver",
        "- 3 Copper\n- 2 Silver",
        "hey 3 Copper + 2 Silver pls <3",
    ],
)
def test_a_count_is_neither_dropped_nor_moved(text):
    assert listed(text) == "3 Copper, 2 Silver"


@pytest.mark.parametrize(
    "text", ["1) Copper 2) Gold", "1. Copper\n2. Gold", "#1 Copper #2 Gold", "1: Copper, 2: Gold"]
)
def test_the_numbers_of_a_list_are_no_counts(text):
    assert listed(text) == "1 Copper, 1 Gold"


@pytest.mark.parametrize("text", ["1.5 Copper", "-2 Copper", "2 Copper x3", "0 Gold", "2 2 Gold"])
def test_a_count_that_makes_no_sense_is_refused(text):
    assert mistake(text).message


@pytest.mark.parametrize(
    ("text", "card"),
    [("Vilage", "Village"), ("smugg", "Smugglers"), ("Schmeide", "Smithy"), ("glod", "Gold")],
)
def test_a_mend_is_noted(text, card):
    assert listed(text) == f"1 {card}"
    assert read(text, GRAMMAR).notes[0].startswith(f"Read `{text}` as ")


@pytest.mark.parametrize("text", ["Villager", "Trade", "mind", "not Gold", "no Smithy", "Schmie"])
def test_an_ordinary_word_or_a_foreign_fragment_never_becomes_a_name(text):
    assert f"`{text.split()[0]}`" in mistake(text).message


def test_a_start_that_fits_two_names_is_asked_about_with_the_whole_question():
    suggestions = mistake("Gold, silv, Mine").suggestions
    assert [s.text for s in suggestions] == ["Gold, Silver, Mine", "Gold, Silver Mine, Mine"]


def test_only_close_names_are_suggested():
    assert [s.label for s in mistake("Villager").suggestions] == ["Village"]
    assert not mistake("victory").suggestions


def test_a_second_reading_is_named_unless_commas_settle_it():
    assert "`Silver, Mine`" in read("Copper Silver Mine Gold", GRAMMAR).notes[0]
    assert read("Copper, Silver Mine, Gold", GRAMMAR).notes == []


def test_one_typo_repeated_is_mended_once():
    assert len(read("2xVilage " * 600, GRAMMAR).each(ENTRY)) == 600


def test_too_many_different_typos_are_refused():
    typos = [f"Smugglers{letter}" for letter in "abcdefghijklm"]
    assert len(read(" ".join(typos[:12]), GRAMMAR).notes) == 12
    assert "`Smugglersm`" in mistake(" ".join(typos)).message


def test_a_zero_that_ends_a_sentence_is_no_number_of_a_list():
    assert [token.key for token in tokens_of("at 1 0. ok")] == ["at", "1", "0", ".", "ok"]

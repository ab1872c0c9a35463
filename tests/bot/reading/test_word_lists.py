import pytest

from bot.reading.word_lists import each_phrase


@pytest.mark.parametrize(
    ("listed", "phrases"),
    [
        ("vs, up against", ["vs", "up against"]),
        ("(very|) good (on|at)", ["very good on", "very good at", "good on", "good at"]),
        ("hit(|s), beats", ["hit", "hits", "beats"]),
        ("(, |, ), ,", ["(", "|", ")", ","]),
    ],
)
def test_a_list_stands_for_each_of_its_phrases(listed, phrases):
    assert list(each_phrase(listed)) == phrases

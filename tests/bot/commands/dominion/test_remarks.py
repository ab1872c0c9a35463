"""The solver's reasons are data, and each needs its words."""

from bot.commands.dominion.replies import remarks
from solvers.dominion import cards
from solvers.dominion.engine.log import Why
from tests.helpers import said


def test_every_ruling_and_effect_has_words():
    assert set(remarks.RULINGS) == set(Why)
    tags = {effect.partition(":")[0] for card in cards().values() for effect in card.effects}
    assert set(remarks.EFFECTS) == tags


def test_every_hint_has_words():
    assert set(remarks.HINTS) == {card.hint.key for card in cards().values() if card.hint}


def test_every_attack_and_duration_says_or_does_something():
    lasting = [card for card in cards().values() if card.is_a("Attack", "Duration")]
    silent = [card.name for card in lasting if not (card.effects or card.rule.steps)]
    assert silent == ["Black Cat", "Jewels", "Werewolf"]  # the rest of these comes at another time


def test_an_overpayment_is_not_shown_as_debt():
    assert "buy Masterpiece (overpay 2)" in said("dominion", "2 Golds, buy Masterpiece (overpay 2)")


def test_a_card_that_is_partly_counted_takes_away_a_no():
    reply = said("dominion", "Bard, Silver, can I buy a Gold")
    assert reply.startswith("The price of Gold") and "But not all of it is counted." in reply

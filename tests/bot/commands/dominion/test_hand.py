import pytest

from bot.asking.answering import command_job
from bot.asking.jobs import answer
from bot.commands import COMMANDS
from tests.helpers import ask, refused, said


def test_the_best_order_and_its_margin():
    reply = ask("hand", "Smithy, Village, KC, Bridge, TR, Copper")
    assert reply.lines == [
        "Total: +10 Cards, +2 Actions, +3 Buys, +4 Coins. Cards cost 3 less.",
        "To spend: 4 Coins and 4 Buys, enough for 2x Duchy, 2x Estate.",
        "This beats the order typed by +3 Coins.",
    ]
    assert "Unknown draws are not played. Give them with `deck`." in reply.notes


def test_the_goal_decides():
    hand = "KC, Smithy, Militia, Woodcutter"
    assert "Smithy x3" in ask("hand", hand, goal="cards").blocks[0]
    assert "Woodcutter x3" in ask("hand", hand, goal="buys").blocks[0]


def test_an_order_that_is_already_best_is_said_to_be():
    assert "No order beats the one that you typed." in said("hand", "Village, Smithy, Militia")


def test_a_win_on_a_tie_break_is_not_called_a_win_on_the_goal():
    reply = said("hand", "TR, Conspirator, Conspirator, Market")
    assert "The order typed ties on the goal, but this one adds +1 Card." in reply


@pytest.mark.parametrize(
    ("text", "coins"),
    [
        ("Smithy, Moneylender, Gold, Gold, Copper", 9),
        ("Poor House, Gold, Silver, Copper, Copper", 7),
        ("Tactician, Gold, Gold, Silver, Estate", 8),
        ("2 Copper, Silver, Bank, Monastery, Estate", 8),
        ("Village, Smithy, Smithy, Copper deck:Gold, Gold, Estate, Silver, 2 Estate, Copper", 10),
        ("Smithy top of deck is Market, Gold, Copper actions:2", 5),
        ("I have Smithy, Militia and 3 Coppers. Do I play Smithy or Militia?", 5),
        ("Militia or Witch? rest is 2 silvers and a copper", 7),
        ("CCCSE", 5),
        ("silver copper copper first game pls help", 4),
        ("got festival, library, 2 copper and a silver. festival first right?", 6),
        ("should i throne the militia or the smithy? hand is tr militia smithy copper", 5),
        ("throne room and no other actions, 2 silver 2 copper", 6),
        ("market gold silver. whats the most i can spend", 6),
        ("4c 1s", 6),
        ("c c c s e", 5),
        ("Gold, Silver and 3 junk", 5),
        ("library festival 2 coppers library first or last", 4),
        ("kc witch market gold copper which card should i kc", 7),
        ("he played militia, gold silver copper", 6),
        ("he has militia gold silver copper estate estate", 8),
        ("he played witch and i got attacked, gold silver 3 coppers", 8),
        ("after Militia I have Gold, Silver, Copper", 6),
        ("TR, Militia, Smithy, Copper, throne the Militia or the Smithy?", 5),
    ],
)
def test_the_most_coins(text, coins):
    assert f"+{coins} Coins" in ask("hand", text).lines[0]


def test_a_card_that_a_question_names_again_is_not_a_second_copy():
    reply = ask("hand", "Village, Militia, Copper. Should I play Militia?")
    assert reply.caption.startswith("**Village, Militia, Copper**")


def test_a_yes_or_no_comes_first():
    assert said("hand", "can I hit 8 with TR, Militia, 2 Silvers").startswith("Yes.")
    assert said("hand", "Gold, Gold, Copper, can I buy a Province").startswith("No.")
    assert said("hand", "Gold, Gold, Copper and 1 Coffers, can I buy a Province").startswith("Yes.")


def test_a_card_that_is_not_modelled_is_named_even_if_it_is_not_played():
    assert "Partly counted, since it does more than this: Druid." in said("hand", "Militia, Druid")


def test_a_hand_that_outruns_the_budget_is_not_called_proven():
    crowded = "KC, TR, Cellar, Vault, Steward, Village, Pawn, Hamlet, Forge, Mill, Gold, Estate"
    assert "It is not proven." in said("hand", crowded)


def test_a_number_with_a_question_mark_is_a_price_and_not_a_count():
    assert said("hand", "Militia, Gold, Silver, Copper 8?").startswith("Yes. You get 8 Coins.")


def test_a_price_before_the_hand_is_not_a_count():
    assert said("hand", "do i have 8? market gold silver").startswith("No. You have 6 Coins.")


def test_an_offer_that_the_search_declined_gets_no_hint():
    assert "brackets" not in said("hand", "Chapel, 3 Copper, Silver")


def test_a_number_with_a_unit_is_not_a_count():
    assert refused("hand", "Village, Copper 2 buys")


def test_a_better_choice_is_not_called_a_better_order():
    assert "No order beats the one that you typed." in said("hand", "TR, Mine, Copper, Silver")


def test_a_plural_needs_its_number():
    assert "How many is `Coppers`?" in refused("hand", "Smithy, Coppers")


def test_sixteen_actions_are_the_limit_and_other_cards_are_free():
    assert "+16 Cards" in said("hand", "16x Village, 20x Copper")
    assert "17 Action cards. I can order up to 16." in refused("hand", "17x Village")


@pytest.mark.parametrize("text", ["{} which one do i play", "whats the most i can get from {}"])
def test_words_that_only_ask_for_the_best(text):
    assert ask("hand", text.format("witch moat silver")) == ask("hand", "witch moat silver")


@pytest.mark.parametrize(
    ("active", "coins"), [("Way of the Sheep", 5), ("Merchant Ship", 5), ("Training on Moat", 4)]
)
def test_what_is_active_counts(active, coins):
    assert f"+{coins} Coins" in ask("hand", "Moat, Gold", active=active).lines[0]


def test_after_an_attack_the_best_cards_are_kept():
    reply = said("hand", "Estate, Moneylender, Copper, Silver, Moat, what do I keep")
    assert reply.startswith("Discard Estate, Moat.") and "+5 Coins" in reply


@pytest.mark.parametrize(
    "text",
    [
        "I have a Smithy and a Village, can I play them all?",
        "I have Smithy, Smithy, Village. Can I play both Smithies?",
        "can i buy grand market with copper in hand",
        "can i buy a province with silver",
        "can i buy grand market with 2 coppers in my hand",
    ],
)
def test_cards_that_are_only_held_get_no_false_no(text):
    assert not said("ask", text).startswith("No.")


@pytest.mark.parametrize(
    "text",
    [
        "militia was played on me, i have {}",
        "my opponent played militia. {}",
        "what do i discard to militia {}",
        "{} what do i discard for militia",
        "{} vs militia",
        "got hit by militia: {}",
    ],
)
def test_an_opponents_attack_is_no_part_of_the_hand(text):
    reply = said("hand", text.format("gold silver copper estate estate"))
    assert reply.startswith("Discard 2x Estate.") and "+6 Coins" in reply


def test_what_to_discard_is_about_a_cellar_unless_an_attack_is_named():
    text = "cellar gold estate estate copper what do i discard"
    assert "Cellar (discard 2x Estate)" in said("hand", text)
    assert said("hand", f"after militia {text}").startswith("Discard")


def test_a_hand_is_not_played_with_no_actions_left():
    assert "no actions left" in refused("hand", "smithy village gold, i have no actions left")


def test_to_keep_a_card_names_no_landmark():
    assert "with Keep" not in said("hand", "moat moat 3 coppers should i keep moat")


def test_cards_compared_after_a_full_hand_are_to_be_bought():
    reply = said("hand", "4 coppers and an estate, smithy or silver")
    assert reply.startswith("The price of Smithy is 4, and you have 4 Coins")


@pytest.mark.parametrize("ending", ["is smithy better", "smithy or militia first"])
def test_a_full_hand_takes_no_card_from_the_question(ending):
    reply, _outcome = answer(command_job(COMMANDS["hand"], f"3 coppers 2 estates, {ending}", {}))
    assert "the order for" not in reply.caption


def test_a_second_purchase_needs_a_second_buy():
    question = "can I get a Province and something else?"
    assert said("hand", f"Festival, Gold, Gold - {question}").startswith("Yes.")
    assert said("hand", f"Gold, Gold, Gold - {question}").startswith("No.")


def test_two_disputed_totals_get_the_total_and_no_verdict():
    assert said("hand", "Merchant, 2 Silvers. He says 6, I say 5").startswith("You get 5 Coins.")


def test_a_choice_for_an_active_card_is_not_passed_over():
    assert "choices for Amulet" in refused("hand", "Gold, Estate active:Amulet (trash Estate)")


def test_a_stated_throne_is_not_given_another_card():
    assert "the order for" not in said(
        "ask", "If I KC a Tactician with Village in hand, what happens?"
    )


@pytest.mark.parametrize("bonus", ["the 3", "the $3", "+3"])
def test_a_total_does_not_vouch_for_one_cards_bonus(bonus):
    text = f"Moneylender, Silver, Silver, Estate, Estate. Do I still get {bonus}?"
    assert not said("hand", text).startswith("Yes")


def test_a_card_queried_after_a_full_hand_is_to_be_bought():
    text = "potion silver copper estate estate familiar?"
    assert said("hand", text).startswith("Yes. The price of Familiar")


def test_the_starting_cards_are_a_deck_and_no_hand():
    text = "can i get a province with 7 coppers 3 estates and 1 gold"
    assert said("ask", text).startswith("At least $8 for Province: 0.0%")


def test_a_throne_with_nothing_worth_playing_stays_in_hand():
    reply = ask("hand", "Throne Room, Tactician, Copper, Copper, Estate")
    assert "Not played: Throne Room, Tactician." in reply.lines
    assert not reply.blocks


@pytest.mark.parametrize("word", ["egg", "eggs", "geese"])
def test_an_english_word_is_not_initials(word):
    assert word in refused("hand", word)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 highways in play, workshop gains up to what", "can gain 1 card costing up to 7."),
        ("Quarry in play, Workshop", "can gain 1 card (Action) costing up to 6."),
        ("5 duchies 4 dukes 2 provinces 3 estates", "50 VP"),
        ("My final deck has 37 cards, including 2 Gardens and 3 Provinces. Score?", "24 VP"),
        ("Final deck: 2 Fairgrounds, 14 differently named cards in all. Score?", "8 VP"),
        ("I own Humble Castle and King's Castle. What are they worth, ignoring tokens?", "6 VP"),
        ("Quarry in play. What do King's Court and Gold cost?", "Court costs 5. Gold costs 6."),
        ("peddler cost w 3 actions in play", "Peddler costs 2."),
        ("I have $8 and two buys. Can I take a Market and a Silver?", "Yes. The price"),
    ],
)
def test_scores_and_costs_are_worked_out(text, expected):
    assert expected in said("hand", text)

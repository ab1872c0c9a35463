"""A Yes or No answers the claim that was made. The answers are the rulebook's."""

import pytest

from tests.helpers import refused, said


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can workshop gain a duchy after bridge", "Yes"),
        ("can workshop gain a gold after bridge", "No"),
        ("chapel a gold do i get 3 coins", "No"),
        ("With Bridge in play, can I remodel a copper to a silver?", "Yes"),
        ("If I Throne Room a Remodel can I turn an Estate into a Gold?", "No"),
        ("Village, Market, Smithy: can I gain Peddler with Workshop?", "No"),
        ("Can I use Mine to turn a copper into a gold?", "No"),
        ("Can I play Market after Smithy if I played a Village first?", "Yes"),
        ("If I draw a Market with Laboratory can I play it?", "Yes"),
        ("If I draw a Market with Moat can I play it?", "No"),
        ("Does Throne Room on Groundskeeper double the VP?", "Yes"),
        ("does lighthouse protect me from swindler", "Yes"),
        ("Does Moat stop Witch from giving me a curse?", "Yes"),
        ("my sister played a council room and I revealed moat, does that stop it?", "No"),
        ("After Village + Smithy do I still have an action for Militia?", "Yes"),
        ("village smithy smithy, can i play the second smithy", "Yes"),
        ("village smithy smithy, can i play the third smithy", "No"),
        ("If Vassal hits a Smithy do I draw 3 cards?", "Yes"),
        ("If I throne room a Moneylender but only have one copper do I get 6 coins?", "No"),
        ("If I play Bridge twice using Throne Room, does Province cost 6?", "Yes"),
        ("does princess stack with bridge", "Yes"),
        ("opp has lighthouse out, does my militia still give me +2", "Yes"),
        ("does village give me +2", "Yes"),
        ("he played witch and throne room, do i get two curses", "Yes"),
        ("Village and Smithy. My husband says I'm out of actions. Is he right?", "No"),
        ("dad bought a gold with 2 silvers and a copper can he do that", "No"),
        ("opp played militia, can i buy a gold with 3 silvers", "Yes"),
        ("2 golds and a silver, province?", "Yes"),
        ("does village let me play 2 more cards", "Yes"),
        ("does smithy let me play 3 cards", "No"),
        ("If I play two Merchants and a Gold, do I get any extra money?", "No"),
        ("Does Highway make Wedding cheaper?", "No"),
        ("can i buy a province with 6 coins and 2 coffers", "Yes"),
        ("I have 3 debt and 8 coins, can I buy a province", "No"),
        ("I bought Villa in my buy phase, can I play Smithy afterwards?", "Yes"),
        ("I buy a Silver then play a Gold, is that allowed?", "No"),
        ("Hoard in play, buy a Duchy, do I get a Gold?", "Yes"),
        ("does groundskeeper give vp when i buy an estate", "Yes"),
        ("If I play Smithy with Way of the Chameleon do I get $3?", "Yes"),
        ("if I play wharf as way of the ox do I get cards next turn", "No"),
        ("champion in play, can i play 3 smithies", "Yes"),
        ("I have Merchant Ship from last turn and 3 silvers, can I buy a province", "Yes"),
        ("Village, Smithy, Nobles, can I play another action", "Yes"),
        ("does Bureaucrat give me a Silver", "Yes"),
        ("is 5 enough for a duchy", "Yes"),
        ("can I buy a Province with 6 coins and a Bridge", "Yes"),
        ("i got 2 smithys can i play both", "No"),
        ("I have 2 Smithies and a Village, can I play them all", "Yes"),
        ("platinum gold silver copper estate colony?", "Yes"),
        ("Quarry, Gold, Copper; what does King's Court cost and can I afford it?", "Yes"),
        ("does Throne Room on Smithy draw 6 cards", "Yes"),
        ("do I get 2 buys next turn from wharf", "No"),
        ("TR Militia do they discard down to 3", "Yes"),
        ("TR Council Room do they draw 2", "Yes"),
        ("GM GM gold silver copper can i buy another GM", "Yes"),
        ("can I buy Duchy Gold Silver", "Yes"),
        ("can workshop gain a duchy with a bridge", "Yes"),
    ],
)
def test_a_verdict_without_the_command(question, answer):
    assert said("ask", question).startswith(f"{answer}.")


@pytest.mark.parametrize(
    "question",
    [
        "does witch block moat",
        "does my moat protect everyone from witch",
        "does a lighthouse in my hand protect me from witch",
        "if I moat a witch does the other player still draw 2 cards",
        "my opponent played witch and I have a moat in hand do I get a curse",
        "Can Bandit trash a Gold?",
        "does Apprentice give me a Gold",
        "can Anvil gain a Silver",
        "If I play Smithy with Village, do I get 4 cards from Smithy?",
        "Does Village give 2 actions when I Throne Room a Smithy?",
        "If I play Merchant after Silver do I get 3 coins?",
        "does Highway reduce Potion costs",
        "Does Peddler cost 8 for Remodel after 4 Markets",
        "does Wharf from last turn count for Conspirator",
        "Can I Crown a Village and a Gold?",
        "can Vassal play a Gold",
        "Can Chapel trash a Copper that I played?",
        "Can I Throne Room a Smithy that's already in play?",
        "can i get a province with two remodels and a silver",
        "Do I need an action to play Gold after Smithy?",
        "does Throne Room on Smithy use an action",
        "can sentry trash 3 cards",
        "does witch give me a curse too",
        "Does Merchant give the extra coin if I play a Gold?",
        "Under Enlightenment can I Throne Room a Gold?",
        "does Champion give an action for each Throne Room play",
        "does Ill-Gotten Gains give a Curse",
        "does Lackeys give Villagers",
        "does Barge give cards next turn",
        "does Citadel draw a card",
        "can I throne room Citadel",
        "can I throne room Delve",
        "can I play another action after Conspirator",
        "does throne room double crossroads",
        "can I buy a Gold after playing Militia",
        "does merchant give +1 for gold",
        "does throne room double the victory points of nobles",
        "does crown double the gold from hoard",
        "If I have Highway in play and play Band of Misfits can it be a Market?",
        "Can I play an Action after I buy Silver?",
        "I used my action on smithy, can I still play gold",
        "I have a Workshop and four Coppers. Do I get two cards this turn?",
        "Village, Conspirator, does it draw?",
        "why can't I play market after smithy",
        "can't I play smithy after village?",
        "does Conspirator trigger twice",
        "gold silver do I get the $3",
        "gold silver can I buy one too",
        "can I buy a Market if I have a Market",
        "can cellar discard cellar",
        "does baron discard an estate",
    ],
)
def test_no_verdict_on_a_claim_that_a_turn_does_not_settle(question):
    assert not said("dominion", question).startswith(("Yes", "No."))


@pytest.mark.parametrize(
    ("question", "first_line"),
    [
        ("two goons in play and I buy 3 cards, how many VP?", "You get 6 VP."),
        ("how much does peddler cost with 3 actions in play", "Peddler costs 2."),
        (
            "I played Wharf last turn, how many cards do I start with?",
            "You draw 2 Cards. From a hand of five, you then hold 7.",
        ),
        (
            "If I play Salvager on a Gold after a Bridge how much money do I get?",
            "You get 6 Coins. But with no +Actions before them: You get 1 Coin.",
        ),
        (
            "can i buy a gold and a silver with 9 coins",
            "No. The price of Gold, Silver is 9, and you have 9 Coins and 1 Buy."
            " But with a Buy for each, you can.",
        ),
        (
            "Village, Smithy. How many cards does Smithy draw?",
            "Smithy gives +3 Cards there, for 4 Cards in all.",
        ),
        (
            "kc kc bridge bridge bridge how many provinces",
            "You can buy 10 of Province: it costs 0, and you have 9 Coins and 10 Buys.",
        ),
        ("how many more cards can i play after festival", "You have 2 Actions left."),
        ("Cellar with 3 estates how many do I draw", "You draw 3 Cards."),
        ("kc monument vp?", "You get 3 VP."),
        (
            "can I buy a Gold or a Duchy with 2 silvers and a copper",
            "The price of Gold is 6, and you have 5 Coins and 1 Buy."
            " The price of Duchy is 5, and you have 5 Coins and 1 Buy.",
        ),
        ("two hoards buying a duchy how many golds", "You gain Duchy, 2x Gold."),
        ("Festival, buy Silver. Do I have any money left?", "You are 1 Coin short of Silver."),
        ("Does Gold give 3 coins or 6?", "You get 3 Coins."),
        ("can chapel trash 5 cards", "No. Chapel takes up to 4 cards."),
        ("TR Chapel, how many cards can I trash", "Up to 8 cards."),
        ("how many cards can Cellar discard", "As many as you hold."),
        ("kc bridge how much cheaper", "Cards cost 3 less."),
        ("does throne room bridge reduce costs by 2", "Yes. Cards cost 2 less."),
        ("remodel a market do i get the buy", "You get +0 Buys, which leaves you with 1 Buy."),
        ("kc bandit how many golds", "You gain 3x Gold."),
        ("can i throne room mine copper into gold", "Yes. That is allowed."),
        (
            "I have played Bridge and Workshop. Can I gain a Duchy?",
            "Yes. That is allowed. Duchy costs 4.",
        ),
        (
            "gold silver silver province or not",
            "No. The price of Province is 8, and you have 7 Coins and 1 Buy.",
        ),
        ("TR Smithy 2 or 4 times", "Smithy is played 2 times."),
        ("TR Smithy he says 9 cards I say 6 cards", "You draw 6 Cards."),
        ("Priest trashing a Copper, total coins?", "You have 2 Coins."),
    ],
)
def test_the_first_line(question, first_line):
    assert said("dominion", question).partition("\n")[0] == first_line


@pytest.mark.parametrize(
    "question",
    [
        "what does Donate do",
        "what is colony worth",
        "does patrol pick up curses",
        "does Harbor Village count coffers",
        "How does Warlord interact with Throne Room?",
        "does Tunnel trigger with Cellar",
        "does Bank count Coppers in my hand",
        "how much does a Duchy cost after my opponent plays Bridge",
        "how many points is a curse",
        "does throne room count for conspirator",
        "can I put Lost Arts on Smithy",
        "can bureaucrat hit a curse",
        "can vassal hit a gold",
        "how many cards can sentry trash",
        "how many cards can bandit trash",
        "next turn i play smithy how many cards",
        "throne room smithy, how many golds",
        "what happens to inherited estates",
        "militia was played on me then i play smithy how many cards in hand",
        "whats the point of buying copper",
        "I have Remodel and a Gold in hand. Can I get a Province this turn?",
        "swindler hit my province, can he give me a peddler??",
        "Can Band of Misfits play Overlord or Caravan?",
        "With Village and then Workshop, can I play the card I gained?",
        "does merchant work if i draw the silver after",
        "do I need a Village to play Market and Smithy",
        "Festival, Festival, Library: how many cards do I draw?",
        "Haggler with 2 buys do i get 2 cards",
        "grand market can I use copper",
        "how does mine work with platinum",
        "4 gardens, 43 cards, 3 estates, 1 duchy, 5 curses",
        "Does merchant work if I play the silver before it",
        "If Procession trashes a Cultist do I draw 3 cards?",
        "my sister played witch and i have a moat in my hand what do i do",
    ],
)
def test_a_question_about_the_rules_is_not_played_as_a_turn(question):
    assert "Total:" not in said("ask", question)


@pytest.mark.parametrize(
    ("question", "coins"),
    [
        ("Mine, Silver, Silver, Copper, Estate; mine a silver to gold", 6),
        ("Merchant, Throne Room, Silver, Silver, Copper, with Throne on the Merchant", 7),
        ("Venture, Gold, Copper, Estate, Estate, and Venture flips a Silver", 7),
        ("Minion, Minion, Silver, Gold, Estate taking coins both times", 9),
        ("Moneylender, Copper, Copper, Silver, Estate trash a copper", 6),
        ("Throne Room, Moneylender, Copper, Silver, Estate, only one copper", 5),
        ("2 highways played, 3 coppers in hand", 3),
    ],
)
def test_each_card_of_a_hand_counts_once(question, coins):
    assert f"To spend: {coins} Coins" in said("hand", question)


def test_a_hand_keeps_an_order_that_was_told():
    question = "I play Throne Room on Village, then Smithy, then Smithy, actions left?"
    assert said("hand", question).startswith("You have 2 Actions left.")


def test_what_a_card_can_do_assumes_an_action_for_it():
    assert "Gained: 1 card costing up to 4" in said(
        "dominion", "what can Workshop gain after 2 Bridges"
    )


def test_money_is_assumed_only_for_a_question_that_names_none():
    assert "I assumed that you can pay" in said("dominion", "Haggler, buy Gold, what do I gain")
    assert "4 Coins short of Gold" in said("dominion", "Haggler, buy Gold")
    assert "2 Coins short of Gold" in said("dominion", "Haggler, Silver, buy Gold, what do I gain")


def test_a_card_that_cannot_be_played_is_not_asked_about_as_a_play():
    assert "can't be played" not in said("dominion", "gold gold silver is province possible")


def test_a_plural_is_not_played_as_one_card():
    question = "festival smithy smithy smithy copper can i play all the smithies"
    assert not said("dominion", question).startswith("Yes")


def test_only_a_gain_to_the_hand_can_be_traded_again():
    assert "Mine x3" in said("dominion", "kc mine copper into platinum")
    assert "not in your hand" in refused("dominion", "TR Remodel Estate to Smithy to Gold")


@pytest.mark.parametrize(
    "text",
    ["tr smithy then throne room it again", "2 golds silver how much is left after province"],
)
def test_a_card_that_cannot_be_played_there_is_not_taken_for_a_play(text):
    assert refused("dominion", text)


def test_an_earlier_buy_is_not_made_again():
    assert "+6 Cards" in said("dominion", "i bought citadel last turn, smithy")
    assert refused("dominion", "Smithy, Gold, I bought a Village last turn")


def test_each_alternative_gets_its_own_verdict():
    first, second = said("dominion", "can Artisan gain a Gold or a Duchy").splitlines()
    assert first.startswith("Gold: No.")
    assert second.startswith("Duchy: Yes.")


def test_a_typo_does_not_leave_a_turn_to_the_stored_rules():
    assert said("ask", "i have 2 golds and a silver can i get a provence").startswith("Yes.")


def test_a_sentence_with_two_counts_of_times_gets_the_rulings():
    question = "Throne Room on Feast: do I gain twice even though it only trashes once?"
    assert "$4" in said("ask", question)


def test_an_option_between_a_card_and_its_choice_is_refused():
    assert "whose choice" in refused("dominion", "Smithy Smithy actions:2 turn")


def test_too_many_cards_to_trash_are_refused_for_their_number():
    assert "takes up to 1 card" in said("dominion", "can Moneylender trash two Coppers")


def test_a_cheaper_card_is_not_one_of_the_same_potion_cost():
    assert "2 cards costing less than 4P" in said("dominion", "Stonemason trashing Golem")


def test_a_card_that_is_sought_is_not_played():
    reply = said("hand", "Market, Gold, Silver, Copper, Copper. How do I get a Province?")
    assert reply.startswith("The price of Province is 8, and you have 8 Coins")


def test_what_is_missing_for_a_card_is_asked_as_its_price():
    reply = said("dominion", "gold silver how much more to get a province")
    assert reply.startswith("The price of Province is 8, and you have 5 Coins")


def test_a_village_that_was_not_played_gives_no_actions():
    reply = said("dominion", "I didn't play Village, just Smithy and then Market. Is that legal?")
    assert reply.startswith("No. There is no Action left for Market.")


def test_a_bank_that_is_moved_to_the_end_is_named():
    assert "I played Bank after" in said("dominion", "Bank then Gold then Silver")
    assert "I played Bank after" not in said("dominion", "Gold then Silver then Bank")


def test_a_price_that_is_asked_with_is_does_not_count_the_card():
    assert "5x Province" not in said("dominion", "KC bridge, is province 5 and how many buys")

import io
from fractions import Fraction

import pytest
from PIL import Image

from bot.asking.intake import by_grammar
from bot.commands import COMMANDS
from bot.reply import PHONE_COLUMNS, Unreadable
from solvers.dominion import odds
from tests.helpers import ask, first_block, refused, said, table


def test_the_starting_deck():
    reply = ask("odds", "7 Copper, 3 Estate")
    assert reply.blocks == ["$2+ 100.0%\n$3+  91.7%\n$4+  50.0%\n$5+   8.3%"]
    assert reply.lines == ["Average: 3.50 Coins a turn."]


def test_the_totals_that_were_asked_for_come_first():
    (row,) = (row for row in table("dominion-odds.tsv") if row["id"] == "o07")
    reply = ask("odds", f"{row['deck']}, chance of $5, $6, $8")
    assert reply.caption.splitlines()[:3] == [
        f"At least ${n}: **{float(Fraction(row[f'p{n}'])):.1%}**." for n in (5, 6, 8)
    ]
    assert reply.lines == [f"Average: {float(Fraction(row['mean'])):.2f} Coins a turn."]


def test_openings_equal_the_reference():
    for row in table("dominion-openings.tsv"):
        text = said("odds", f"opening {row['opening']}")
        five, six, seven, both = (
            f"{float(Fraction(row[p])):.1%}" for p in ("p5", "p6", "p7", "p5_both")
        )
        assert f"$5+{five:>7}\n$6+{six:>7}" in text
        assert f"$7+{seven:>7}" in text or seven == "0.0%"
        assert f"At least $5 on both turns: {both}." in text
        assert "nothing is bought on turn 3" in text


def test_three_openings_stand_side_by_side_on_a_phone():
    reply = ask("odds", "Silver/Silver vs Silver/Baron vs Silver/Village")
    assert "$6+  42.4%   67.7%   15.2%" in reply.blocks[0]
    assert max(map(len, reply.blocks[0].splitlines())) <= PHONE_COLUMNS


def test_the_charts_bars_are_as_long_as_the_chances():
    (chart,) = ask("odds", "starting deck").attachments
    image = Image.open(io.BytesIO(chart.content))
    rows = [[image.getpixel((x, y)) for x in range(image.width - 110)] for y in range(image.height)]
    lengths = [n for n in dict.fromkeys(row.count((242, 182, 50)) for row in rows) if n]
    assert [n / lengths[0] for n in lengths] == pytest.approx([1, 0.917, 0.5, 0.083], abs=0.015)


@pytest.mark.parametrize(
    ("text", "block"),
    [
        ("starting deck + Village + Smithy want:Village, Smithy", "15.2%"),
        ("chance of drawing Village and Smithy with starting deck, Village, Smithy", "15.2%"),
        ("chance my 2 Treasure Maps collide in a 12 card deck", "15.2%"),
        ("terminal collision opening Smithy Militia", "30.3%"),
        ("chance of a 5/2 split", "16.7%"),
        ("we both get 5/2", "2.8%"),
        ("treasure maps connect in 13 cards", "12.8%"),  # 5/13 * 4/12
        ("3 smithies in 20 cards how often do i get 2 together", "14.0%"),
        ("both my opening buys miss the shuffle", "1.5%"),  # 1 in 66
        ("chapel with 2+ estates", "23.2%"),  # 10/12 * 92/330
        ("baron without an estate", "17.7%"),  # 10/12 * 70/330
        ("witch on turn 3 if i open it", "41.7%"),
        ("no estates turn 1", "8.3%"),
        ("baron hits an estate on turn 3", "32.8%"),
        ("smithy witch militia in 20 cards collide", "14.0%"),
        ("chance of starting 5 2", "16.7%"),
        ("remodel lands with an estate first shuffle", "65.7%"),  # 10/12 * (1 - 70/330)
        ("baron collides with an estate", "65.7%"),
        ("village collides with smithy in 12 cards", "15.2%"),
        ("3 villages 2 smithy 15 cards total, one of each in hand", "39.2%"),  # 1176/3003
        ("terminal collision", "30.3%"),
        ("2 witches in 15 cards same hand", "9.5%"),  # 5/15 * 4/14
        ("2 moats in 18 cards chance i have one", "49.0%"),  # 1 - 13/18 * 12/17
        ("2 moats 18 card deck chance of no moats", "51.0%"),
        ("village and smithy in 18 cards, either", "49.0%"),
        ("chapel misses the shuffle", "16.7%"),  # 2 of 12 places
        ("chapel on turn 3", "41.7%"),
        ("baron with an estate on turn 3", "32.8%"),  # 5/12 * (1 - 70/330)
        ("chance of 3 coppers in my first hand", "91.7%"),  # (105 + 105 + 21)/252
        ("chance of exactly 3 coppers in my first hand", "41.7%"),  # 35 * 3/252
        ("5 stop cards and 10 Labs, P(no Lab in opening 5)", "<0.1%"),  # 1/3003
        ("5 coppers first hand", "8.3%"),
        ("starting deck 5 coppers first hand", "8.3%"),  # 21/252
        ("all copper first hand", "8.3%"),
        ("chance of 5 coppers in my very first hand", "8.3%"),
        ("8 cards left in my deck and one is the witch, do i draw it next hand", "62.5%"),
        ("playing smithy with 10 cards in the draw pile, 2 are gold. do i get one", "53.3%"),
        # 1 - (2 * 3003 - 792) / 8568
        ("i have 3 villages and 3 smithies in an 18 card deck, at least one of each", "39.1%"),
        ("7 copper 3 estate chance of 4/3 split", "83.3%"),
        ("will my 2 terminals collide? opened militia and chapel", "30.3%"),
        ("chapel with all 3 estates on turn 3, opened chapel silver", "1.0%"),  # 8/792
        ("i have 2 moats in a 20 card deck how likely am i to have one", "44.7%"),
        ("i have 2 moats in 20 cards, what are the odds", "44.7%"),  # 1 - 15/20 * 14/19
        ("i have 2 moats in 20 cards, chance they collide", "5.3%"),  # 5/20 * 4/19
        ("potion in 12 card deck, odds i see it t3 or t4", "83.3%"),  # 10/12
        ("6 cards left in my draw pile and one is gold, will smithy find it", "50.0%"),
        ("no actions in my hand with 5 actions in a 15 card deck", "8.4%"),  # 252/3003
        ("i opened chapel silver, how likely is it my chapel misses the shuffle", "16.7%"),
        ("two terminals in a 12 card deck how often do they collide t3/t4", "30.3%"),
        ("baron with an estate, deck is 7 copper 3 estate baron silver", "32.8%"),  # 260/792
        ("tournament and province in same hand 16 cards 2 tourneys 1 prov", "14.9%"),  # 650/4368
        ("chance of no treasure, i have 10 treasures and 10 victory cards", "1.6%"),  # 252/15504
        # 2046/4368
        ("3 villages 3 smithys 7 coppers 3 estates, village and smithy in the same hand", "46.8%"),
        ("2 kc 4 bridge in a 22 card deck, kc + bridge in opening 5", "25.2%"),  # 6630/26334
        ("baron silver open, chance baron lands with an estate", "65.7%"),
        ("30 cards 10 of them green, chance of no green in 5", "10.9%"),  # 15504/142506
        ("8 cards left in my deck and 2 are gold, if i play smithy do i draw one", "64.3%"),
        ("8 cards left, 2 gold, draw 3, chance of no gold", "35.7%"),  # 20/56
        ("8 cards left, 3 gold, draw 3, chance of drawing 2 gold", "28.6%"),  # 16/56
        ("2 cards left 1 is gold if i play smithy do i draw it", "100.0%"),
        ("all green hand with 6 victory cards in 16", "0.1%"),  # 6/4368
        ("draw all labs with 3 labs in 15 cards", "2.2%"),  # 5/15 * 4/14 * 3/13
        ("no village in my hand if i run 4 in 22 cards", "32.5%"),  # 8568/26334
        ("kc in opening 5, i have 2 in 25 cards", "36.7%"),  # 1 - 20/25 * 19/24
        ("1 witch in 15 cards, chance its in my next hand", "33.3%"),
        ("4 Villages in 22 cards, chance of exactly 2", "18.6%"),  # 6 * 816/26334
        ("3 Smithies in 17 cards, chance of just 1", "48.5%"),  # 3 * 1001/6188
        ("chance of at most 1 estate in starting hand", "50.0%"),  # (21 + 105)/252
        ("chance of not drawing any of my 3 villages in 20 cards", "39.9%"),  # 6188/15504
        ("village or smithy, 3 villages 3 smithies 20 cards", "87.1%"),  # 1 - 2002/15504
        ("odds that i dont draw my witch by turn 4", "16.7%"),
        ("chance of not colliding with smithy/militia opening", "69.7%"),
        ("chance neither of my opening buys misses the shuffle", "68.2%"),  # 45/66
        ("chance smithy misses the shuffle", "58.3%"),  # also from turn 4's five cards: 7/12
        ("chance caravan misses the shuffle", "58.3%"),
        ("chance moat misses the shuffle", "16.7%"),  # it draws just the last two
        ("3 golds in 20 cards hand_size:7", "74.9%"),  # 1 - 286/1140
        ("throne room with no action, 2 throne rooms 4 actions 18 cards", "14.1%"),  # 1210/8568
        ("odds of 2/5 on turn 1", "8.3%"),
        ("chance that i get 5/2 and my opponent gets 4/3", "13.9%"),
        ("chance at least one of 4 players gets 5/2", "51.8%"),  # 1 - (5/6)**4
        ("chance exactly one of two players gets 5/2", "27.8%"),  # 2 * 1/6 * 5/6
        ("chance we both get the same split", "72.2%"),
        ("4 villages 4 smithies 3 copper 2 gold chance to draw my deck", "86.7%"),
        ("4 villages 4 smithies 3 copper 2 gold chance i don't draw my deck", "13.3%"),
        ("village and smithy together, 3 villages 2 smithies 18 cards total", "29.0%"),  # 2484/8568
        ("chance of drawing 2 of my 3 golds in 18 cards", "17.2%"),  # 1470/8568
        ("I bought two Silvers. How likely am I to draw at least one on turn 3?", "68.2%"),  # 15/22
        ("4 players, what's the chance at least one of us opens 5/2?", "51.8%"),  # 1 - (5/6)^4
        ("odds that neither of us gets 5/2", "69.4%"),  # (5/6)^2
        ("opened 2 terminals, no draw, chance they collide t3/t4", "30.3%"),  # 10/33
        ("20 card deck 4 villages, at least one in my starting 5", "71.8%"),  # 1 - 4368/15504
        ("starting deck and 3 Silvers, chance of at least two in one hand", "31.5%"),  # 405/1287
    ],
)
def test_cards_that_meet(text, block):
    assert first_block("odds", text) == block


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("chance of 5 with 7 Copper, 3 Estate, 2 Silver", "At least $5: 53.0%."),
        ("starting deck + 2 Silver, chance of 6+", "At least $6: 21.2%."),
        (
            "how often can I afford Gold with starting deck + 2 Silver",
            "At least $6 for Gold: 21.2%.",
        ),
        ("chance of missing 5 with Silver/Silver", "Under $5 on both turns: 8.8%."),
        ("no 5 on t3 or t4 with double silver", "Under $5 on both turns: 8.8%."),
        (
            "how likely is a gold on turn 3 if I open silver and silver",
            "At least $6 for Gold: 21.2%.",
        ),
        ("silver/silver not hitting 5 twice", "Under $5 on both turns: 8.8%."),
        ("silver silver two 5s", "At least $5: 14.9%."),
        ("odds of 5 on both t3 and t4 opening silver silver", "At least $5: 14.9%."),
        ("chance of one 6 with silver silver", "At least $6: 42.4%."),
        ("silver silver hit six by turn 4", "At least $6: 42.4%."),
        ("silver silver witch", "At least $5 for Witch: 91.2%."),
        ("silver silver 4 or less", "Under $5 on both turns: 8.8%."),
        ("merchant with silver", "The two in one hand: 30.3%."),
        ("double silver 6", "At least $6: 42.4%."),
        ("silver silver t3 5", "At least $5: 53.0%."),
        ("smithy silver gold before second shuffle", "At least $6 for Gold: 60.0%."),
        ("starting deck + Silver + Gold, Province?", "At least $8 for Province: 4.4%."),
        ("chance of $2 on turn 1", "Exactly $2: 8.3%."),  # 21/252
        (
            "chance of 4+ coppers in my first hand",
            "Exactly 4: 41.7%. At least 2: 100.0%. At least 3: 91.7%.",  # 105/252
        ),
        ("chance of exactly 4 with starting deck", "Exactly $4: 41.7%."),
        (
            "3 Silver, Smithy",
            "That is the whole deck. To add the first ten cards, type `starting deck`.",
        ),
        ("opening Silver, Potion chance of $3P", "At least $3P: 65.4%."),
        ("potion/silver, chance of familiar", "At least $3P for Familiar: 65.4%."),
        ("7 copper 3 estates 3 silver after militia", "$5+  31.2%"),
        ("7 Copper, 3 Estate, 3 Silver, 2 Gold hand_size:7", "$10+ 37.0%"),
        ("chance of opening witch", "At least $5 for Witch: 16.7%."),
        ("silver/silver on turn 4, chance of 5", "At least $5: 53.0%."),  # as on turn 3
        ("money density of starting deck + 2 Gold", "Money density: 1.08 printed Coins a card."),
        ("3 gold and 7 other cards, chance of 9", "At least $9: 8.3%."),  # 21/252
        ("3 gold and 7 other cards, chance of 9", "The other cards are taken to give nothing."),
        ("i have $5 and a smithy, deck is 5 estate 1 gold, odds of 8", "At least $8: 50.0%."),
        # 1 - 10/56
        ("i have $7, smithy draws 3 from 3 copper 5 estate, odds of 8", "At least $8: 82.1%."),
        ("i have $7 and need $1 more, play smithy, 3 copper 5 estate left", "At least $8: 82.1%."),
        ("chance of a witch, silver/silver", "At least $5 for Witch: 91.2%."),
        ("militia/silver both 5s on t3 and t4", "At least $5: 14.9%."),
        ("10 gold 7 estate, chance of 1", "At least $1: 99.7%."),
        ("30 gold 5 estate, is $3 guaranteed", "At least $3: >99.9%."),
        ("starting deck + Bard", "Partly counted, since it does more than this: Bard."),
        ("opening Guide, Silver", "Partly counted, since it does more than this: Guide."),
    ],
)
def test_what_is_said_beside_the_table(text, line):
    assert line in said("odds", text).splitlines()


def test_a_sample_is_called_one(monkeypatch):
    assert "sampled" not in said("odds", "starting deck + Smithy")
    monkeypatch.setattr(odds, "_QUICK_STEPS", 10)
    monkeypatch.setattr(odds, "_STEPS", 500)
    caption = ask("odds", "starting deck + Smithy").caption
    assert "sampled (±" in caption and "at least this" in caption


def test_a_card_that_is_played_roughly_is_named_at_the_top(monkeypatch):
    monkeypatch.setattr(odds, "_QUICK_STEPS", 10)
    monkeypatch.setattr(odds, "_STEPS", 20_000)
    lines = ask("odds", "starting deck + 3 Storeroom + 3 Nobles").caption.splitlines()
    assert "sampled" in lines[1]
    assert lines[2] == "**With Storeroom, the best play may do over 3 points better.**"


def test_the_average_number_of_a_card_comes_first():
    reply = ask("odds", "how many golds will I draw on average with 3 gold in 20 cards")
    assert reply.caption.startswith("On average: **0.75** of Gold.")


@pytest.mark.parametrize(
    "text",
    [
        "can i trash my starting cards",
        "what is the starting deck",
        "can I play two action cards in the same turn",
        "how much is gardens worth with 27 cards",
        "can steward give 2 cards and 2 coins",
        "if swindler hits my province what happens",
        "how often can I play moat",
        "how many cards does smithy draw",
        "Moneylender, do I have 2 buys",
        "I play Smithy, do I get 3 cards from Smithy",
    ],
)
def test_a_question_about_the_rules_is_left_to_other_commands(text):
    with pytest.raises(Unreadable):
        by_grammar(COMMANDS["odds"], text, {})


def test_a_chance_that_cannot_be_read_is_refused_here():
    reply = refused("ask", "odds of drawing sea hag before my opponent does")
    assert reply.startswith("I can't work out that chance.")


def test_how_big_asks_for_no_chance():
    assert refused("ask", "how big is the bottom").startswith("I'm not sure")


def test_what_an_attack_hits_is_no_total():
    assert "The only Attack" in refused("ask", "odds that swindler hits my 5 cost")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bandit hits my only Gold, 16 cards", "12.5%"),  # 2/16
        ("bandit misses my 2 golds in 20 cards", "80.5%"),  # 153/190
        ("vassal whiffs, 6 actions in 14", "57.1%"),
        ("council room draws 4, 12 left, 3 golds, hit one?", "74.5%"),  # 1 - 126/495
        ("Baron in hand, chance of an Estate, 3 Estates in 12 cards", "78.8%"),  # 1 - 70/330
        ("baron with an estate", "Once Baron is in hand: 78.8%."),
        ("he has 1 moat in 11 cards, does my witch land", "54.5%"),
        ("2 moats in 18 cards, chance i get attacked", "51.0%"),  # 13/18 * 12/17
        ("2 cards left, discard 10 with 3 Gold, draw 3, chance of Gold", "30.0%"),
        ("2 cards left with 1 gold, discard 10 with 3 gold, chance of 2 gold", "70.8%"),  # 85/120
        ("how many Villages in 20 cards for 90%", "7    91.7%"),  # 1 - 1287/15504
        ("how many cards must I draw to be 75% sure of my one Witch in 16 cards", "Draw 12 of"),
        ("between 1 and 2 actions, 4 actions in 16 cards", "75.5%"),  # 3300/4368
        ("chance of $5 to $6 with starting deck + 2 Silver", "48.6%"),  # 385/792
        ("chance the last two cards of the starting deck are both Estates", "6.7%"),  # 3/45
        ("5 coppers first hand 3 games in a row", "About 1 in 1,728."),
        ("chance of no estates at the start", "8.3%"),
        ("chance for exact one silver, 4 silvers, 16 cards", "45.3%"),  # 1980/4368
        ("a quarter of my twenty-four cards are green, chance of none", "20.2%"),  # 8568/42504
        ("variance of coins in the starting hand", "Variance: 0.583."),  # 7/12
        ("can i get a silver first turn", "At least $3 for Silver: 91.7%."),
        ("i got 3 coppers first turn what do i get next", "$4+ 100.0%"),
        ("Baker board, chance of $5 on turn 1", "At least $5: 50.0%."),
        ("Cursed Gold replaces a Copper, chance of $5 on turn 1", "At least $5: 50.0%."),  # 126/252
        ("I trashed all estate, now 7 copper 1 chapel 2 silver. $5?", "At least $5: 86.1%."),
        ("P(no 5/2 for any of 3 players)", "57.9%"),  # 125/216
        ("5/2 exactly twice in 6 games", "20.1%"),  # 15 * 625/46656
        ("chance of Envy or Delusion from a fresh Hex deck", "16.7%"),
        ("Leprechaun gives me a Hex, chance it's not War", "91.7%"),
        ("Fool takes 3 Boons, chance one is The Earth's Gift", "25.0%"),
    ],
)
def test_figures_equal_those_of_counting_hands(text, expected):
    assert expected in said("odds", text)


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("chapel on t3 or t4, other buy silver", "83.3%"),  # 10 of the 12 cards are seen
        ("chapel/silver, chapel on t3 or t4", "83.3%"),
        # 1 - (56 + 56 - 6) / 252
        ("deck of 10 with exactly 2 Villages and 2 Smithies, chance of one of each", "57.9%"),
        ("starting deck + 3 gold + smithy, exactly 2 golds", "24.7%"),  # 3 * 165 / 2002
        ("7 copper 3 estate 3 gold, how likely is a hand with 2 golds", "31.5%"),  # 405 / 1287
        ("4 gold 6 copper 2 province, chance of no province in hand", "31.8%"),  # 252 / 792
        ("opened militia and chapel, will my 2 terminals collide", "30.3%"),
        ("starting deck + Silver + Baron with an Estate", "32.8%"),  # 260 / 792
        ("starting deck + Village + Smithy, Smithy without Village", "26.5%"),  # 210 / 792
        ("starting deck + 2 Silver without Estates, chance of 7", "27.8%"),  # 35 / 126
        ("thief hits my gold 2 golds in 14 cards", "27.5%"),  # 25 / 91
        ("12 cards, hand with exactly 3 coppers", "44.2%"),  # 35 * 10 / 792
    ],
)
def test_the_deck_is_told_apart_from_the_hope(text, chance):
    assert chance in said("odds", text)


@pytest.mark.parametrize(
    "text",
    [
        "village doesnt give buys does it",
        "throne room feast do i get two cards",
        "do I get 2 buys next turn from wharf",
    ],
)
def test_the_buys_and_cards_that_a_card_gives_are_no_deck(text):
    with pytest.raises(Unreadable):
        by_grammar(COMMANDS["odds"], text, {})

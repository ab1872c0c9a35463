import re

import pytest

from bot.asking.answering import command_job
from bot.asking.jobs import Job, attempt
from bot.commands import COMMANDS
from bot.commands.dominion.names.nicknames import nicknames
from solvers.dominion import cards
from tests.helpers import ask, first_block, refused, said, table

KINGS_AND_BRIDGES = """\
King's Court
  King's Court
    Bridge x3
  King's Court again
    Bridge x3
  King's Court a third time
    Bridge x3"""


@pytest.mark.parametrize(
    ("chain", "letters"),
    [
        ("FY", "FY"),
        ("A2BC", "ABBC"),
        ("3DE", "DDDE"),
        ("22A", "AA"),
        ("3N2BC3XY2", "NNNBBCXXXY"),
        ("WA23G3GA", "WAGGGGGGAAA"),
        ("33RST", "RRRSSSTTT"),
        ("223BCDE", "BBBCCCDDE"),
        ("2A32B2CDEFG", "AABBCCDDEEFG"),
        ("P22LL3Q2Q22T", "PLLLLQQQQQTT"),
        ("A2A323AB2CD2D2E3ABC", "AAAAAABBBCCDDDDEEAAABBBC"),
        ("322322ABCDEFGHIJKLMN", "AABBCCDDEEEFFGGHHIJKLMN"),
        ("2 2 a b", "AABB"),
        ("2,a;3,b", "AABBB"),
        ("3n2bc", "NNNBBC"),
        ("`3N2BC`?", "NNNBBC"),
        ("MOAT", "MOAT"),
        ("KC", "KC"),
    ],
)
def test_letter_notation(chain, letters):
    assert first_block("dominion", chain) == letters


def test_letters_get_a_tree_only_with_a_throne():
    assert ask("dominion", "A2B").blocks == ["ABB", "A\n2\n  B x2"]
    assert ask("dominion", "AB").blocks == ["AB"]


def test_where_nothing_resolves_the_block_is_empty():
    reply = ask("dominion", "32")
    assert reply.blocks == [""] and "Nothing resolves" in reply.lines[0]


@pytest.mark.parametrize(
    "text", ["KC KC Bridge Bridge Bridge", "2x king’s court > 3x bridge", "kc,kc,Bridge x3"]
)
def test_names_give_the_tree_and_the_total(text):
    reply = ask("dominion", text)
    assert reply.blocks == [KINGS_AND_BRIDGES]
    assert reply.lines == [
        "Total: +9 Buys, +9 Coins. Cards cost 9 less.",
        "To spend: 9 Coins and 10 Buys, enough for 10x Province.",
    ]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("moat", "Moat"),
        ("Smithey", "Smithy"),
        ("2xLab", "2x Laboratory"),
        ("tr > lab", "Throne Room, Laboratory"),
        ("Throne Room, Village, 2x Smithy", "Throne Room, Village, 2x Smithy"),
        ("Gold Mine", "Gold Mine"),
        ("Market Square Market", "Market Square, Market"),
        ("Bridge Bridge Troll", "Bridge, Bridge Troll"),
    ],
)
def test_what_is_read_as_names(text, meaning):
    assert ask("dominion", text).caption == f"**{meaning}**, from 1 Action"


def test_every_card_is_found_by_its_name_and_short_forms():
    short = [(each.key, each.spelling) for each in nicknames(str, "cards")]
    for typed, name in [*zip(cards(), cards(), strict=True), *short]:
        assert ask("hand", typed).caption.startswith(f"**{name}**"), typed


def test_totals_equal_those_played_in_other_engines():
    for row in table("dominion-turns.tsv"):
        total = ask("dominion", row["input"]).lines[0]
        for field in ("cards", "actions", "buys", "coins"):
            word = field.title().removesuffix("s")
            shown = re.search(rf"\+(\d+) {word}", total)
            assert (shown and shown[1]) == (row[field] if int(row[field]) else None), row


@pytest.mark.parametrize(
    ("text", "total", "remark"),
    [
        ("TR TR Smithy", "+6 Cards", "Throne Room again"),
        ("TR Smithy Village", "+6 Cards", "Not played, for lack of Actions: Village."),
        ("TR Village", "+2 Cards, +4 Actions", "4 Actions left."),
        ("Throne Room", "nothing", "Throne Room"),
        ("TR Conspirator", "+1 Card, +1 Action, +4 Coins", "third play"),
        ("TR Highway", "+2 Cards, +2 Actions. Cards cost 2 less", "Highway x2"),
        ("KC Goons", "+3 Buys, +6 Coins", "under the line on Goons is not repeated"),
        ("KC Caravan", "+3 Cards, +3 Actions", "Next turn: +3 Cards."),
        ("TR Mining Village", "+2 Cards, +4 Actions", "+2 Coins if you trash it."),
        ("TR Crossroads", "+3 Actions", "only the first time"),
        ("TR Snowy Village", "+2 Cards, +4 Actions, +2 Buys", "further Actions are lost"),
        ("TR Tactician", "nothing", "Next turn: +5 Cards, +1 Action, +1 Buy."),
        ("Champion Smithy Smithy", "+6 Cards, +3 Actions", "every later play"),
        ("Crown Princess", "+2 Buys. Cards cost 4 less", "Princess x2"),
        ("Disciple Smithy", "+6 Cards", "Gained: Smithy."),
        (
            "Highway Procession Moat",
            "+5 Cards, +1 Action. Cards cost 1 less",
            "Procession uses the lowered cost of Moat",
        ),
        ("Procession Smithy", "+6 Cards", "Trashed: Smithy."),
        ("TR Feast", "no bonuses", "Gained: 2 cards costing up to 5."),
        ("TR Feast", "no bonuses", "Feast can leave play only once"),
        ("TR Wharf", "+4 Cards, +2 Buys", "Throne Room stays in play as long as Wharf does"),
        ("TR Gold", "+3 Coins", "can play only an Action, not Gold"),
        ("KC Witch", "+6 Cards", "Witch: others gain a Curse (x3)."),
        ("Militia", "+2 Coins", "Militia: others discard to 3."),
        ("Nobles Smithy Smithy", "+6 Cards, +2 Actions", "I chose: Nobles (+2 Actions)."),
        ("Library", "nothing", "draws until you hold 7 cards"),
        ("Smithy, Bard", "+3 Cards", "Partly counted, since it does more than this: Bard."),
        ("Baker, Monument", "+1 Card, +1 Action, +2 Coins, +1 Coffers, +1 VP", "3 Coins and 1 Buy"),
        ("Poacher with 2 piles empty", "+1 Card, +1 Action, +1 Coin", "Poacher: you discard 2."),
        ("Witch but they have a Moat", "+2 Cards", "Moat keeps Witch off its owner"),
        ("KC Bridge what do Provinces cost", "+3 Buys, +3 Coins. Cards cost 3 less", "costs 5."),
        ("Witch with no Curses left", "+2 Cards", "nobody gains a Curse"),
        ("TR Goons then buy 3 cards", "+2 Buys, +4 Coins, +3 VP", "is not repeated"),
        ("2 Bridges, Gold cost", "+2 Buys, +2 Coins. Cards cost 2 less", "Gold costs 4."),
        ("Smithy Smithy actions:2", "+6 Cards", "from 2 Actions"),
    ],
)
def test_rules_that_trip_people(text, total, remark):
    reply = said("dominion", text)
    assert f"Total: {total}." in reply.split("\n")
    assert remark in reply


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 Smithy", "Did you mean 2x Smithy, Throne Room, Smithy?"),
        ("Workshop (Gold)", "Workshop can't gain Gold there. It gains 1 card costing up to 4."),
        ("Remodel Copper into Province", "can't gain Province"),
        ("Smithy for coins", "Smithy has no use for the choice coins"),
        ("Chapel (Estate, Copper", "A bracket is not closed."),
        ("Chapel (Gold) hand:Chapel, Copper", "Chapel finds no Gold"),
        ("Festival, Smithy hand:Festival", "Smithy is not in your hand"),
        ("Smithy deck:101 Copper", "more than 100 cards"),
        ("Village but not Smithy", "`not`"),
        ("Procession Wharf", "Procession can't play Wharf, because it is a Duration."),
        ("Coronet Housecarl", "Coronet can't play Housecarl, because it is a Reward."),
        ("Smithy, Copper to Estate", "what turns Copper into Estate"),
        ("KC Xyzzy", "a card called `Xyzzy`"),
        ("TR Witch only 1 Curse left", "what is left in a pile"),
        ("Library 3", "what the number in `Library 3` counts"),
        ("4AB", "`4` is not in letter notation"),
        ("A" * 301, "more than 300 cards"),
        ("301x Village", "more than 300 cards"),
        ("9" * 5000 + "x Village", "more than 300 cards"),
        ("Smithy actions:100", "from 1 to 99"),
        ("Smithy with 3 actions actions:2", "given as both 3 and 2"),
        ("they buy a gold, I play smithy", "can't work that out"),
        ("they played militia, I play Diplomat", "can't work that out"),
    ],
    ids=lambda value: value[:20],
)
def test_mistakes(text, cause):
    assert cause in refused("dominion", text)


def listed(reply, label):
    """The cards on one line of the reply, as the reference table lists them."""
    line = next((line for line in reply.lines if line.startswith(label)), "")
    items = re.findall(r"(?:: |, )(?:(\d+)x )?([^,.]+)", line)
    return ", ".join(name for count, name in items for _ in range(int(count or 1))) or "-"


def amounts(reply, label):
    line = next((line for line in reply.lines if line.startswith(label)), "")
    found = {word.lower(): int(count) for count, word in re.findall(r"\+(\d+) (\w+?)s?\b", line)}
    return [found.get(word, 0) for word in ("card", "buy", "coin", "vp", "action")]


def test_whole_turns_equal_those_played_in_other_engines():
    for row in table("dominion-whole-turns.tsv"):
        options = {option: row[option] for option in ("hand", "deck", "empty_piles")}
        reply = ask("dominion", row["play"], **options)
        text = "\n".join(reply.plain_parts())
        left = re.search(r"(\d+) Actions? left", text)
        less = re.search(r"Cards cost (\d+) less", text)
        later = [int(row[f"next_{field}"]) for field in ("cards", "buys", "coins", "actions")]
        expected = [
            int(row["drawn"]),
            int(row["buys"]) - 1,
            int(row["coins"]),
            int(row["vp_tokens"]),
        ]
        assert amounts(reply, "Total:")[:4] == expected, row
        assert amounts(reply, "Next turn:") == [*later[:3], 0, later[3]], row
        assert (listed(reply, "Trashed:"), listed(reply, "Gained:")) == (
            row["trashed"],
            row["gained"],
        )
        assert (less[1] if less else "0") == row["cost_reduction"], row
        assert (left[1] if left else "0") == row["actions"] or not cards()[
            re.split(r",| \(", row["play"])[0]
        ].is_action, row
        assert "Partly counted" not in text and "Not played" not in text, row


def test_turns_with_landscapes_equal_the_reference():
    for row in table("dominion-landscapes.tsv"):
        options = {name: row[name] for name in ("active", "hand", "deck") if row[name] != "-"}
        reply = ask("dominion", row["play"], **options)
        expected = [int(row[name]) for name in ("cards", "buys", "coins", "vp_tokens", "actions")]
        assert (amounts(reply, "Total:"), listed(reply, "Gained:")) == (expected, row["gained"]), (
            row
        )


@pytest.mark.parametrize(
    ("casual", "plain"),
    [
        ("Steward for coins, Silver, Gold", "Steward (coins), Silver, Gold"),
        ("steward, trash two coppers", "Steward (trash: Copper, Copper)"),
        ("Ironworks gaining Mill, Smithy", "Ironworks (Mill), Smithy"),
        ("gain a mill with ironworks", "Ironworks (Mill)"),
        ("remodel a gold into a province", "Remodel (Gold to Province)"),
        ("mine copper -> silver, copper", "Mine (Copper to Silver), Copper"),
        (
            "TR Remodel estate to silver and gold to province",
            "TR, Remodel (Estate to Silver / Gold to Province)",
        ),
        ("forge estate, estate, silver into KC", "Forge (Estate, Estate, Silver to King's Court)"),
        ("chapel 4 coppers", "Chapel (Copper, Copper, Copper, Copper)"),
        ("chapel trashing estate, copper, silver", "Chapel (Estate, Copper), Silver"),
        ("salvager on a gold", "Salvager (Gold)"),
        ("TR nobles, first actions then cards, smithy", "TR, Nobles (actions / cards), Smithy"),
        ("Hamlet discarding estate for buy", "Hamlet (none, Estate)"),
        ("baron without an estate", "Baron (no)"),
        ("TR mining village trashing it", "TR, Mining Village (trash)"),
        ("conspirator after village and market", "Village, Market, Conspirator"),
        ("how many cards do I draw with smithy with throne room?", "TR, Smithy"),
        ("village into smithy", "Village, Smithy"),
        ("Upgrade > Smithy", "Upgrade, Smithy"),
        ("TR(TR(Smithy, Village))", "TR, TR, Smithy, Village"),
        ("TR (Smithy), Copper (3)", "TR, Smithy, 3x Copper"),
        ("city city with 2 empty piles", "City, City empty_piles:2"),
        ("smithy smithy with 2 actions", "Smithy, Smithy actions:2"),
        ("village smithy drawing gold, silver", "Village, Smithy deck:Gold, Silver"),
        ("my hand is library, copper. I play library", "Library hand:Library, Copper"),
        ("library with 1 card in hand", "Library hand:Library, Estate"),
        ("library 1 in hand", "Library hand:Library, Estate"),
        ("kc steward 2 cards then coins then coins", "KC, Steward (cards / coins / coins)"),
        ("kc nobles cards twice actions once", "KC, Nobles (cards / cards / actions)"),
        ("kc steward twice for cards once for coins", "KC, Steward (cards / cards / coins)"),
        ("throne mine copper to silver to gold", "TR, Mine (Copper to Silver / Silver to Gold)"),
        ("what can i remodel a gold into", "Remodel (Gold)"),
        ("bishop a gold, silver", "Bishop (Gold), Silver"),
        ("workshop a village", "Workshop (Village)"),
        ("remodel gold", "Remodel (Gold)"),
        ("village workshop smithy", "Village, Workshop, Smithy"),
        ("thrown room vilage", "TR, Village"),
        ("tr militia twice", "TR, Militia"),
        ("village twice then smithy", "Village, Village, Smithy"),
        ("double throne smithy market", "TR, TR, Smithy, Market"),
        ("smithy smithy with a village first", "Village, Smithy, Smithy"),
        ("tr nobles actions first", "TR, Nobles (actions)"),
        ("throne room with no action in hand", "Throne Room"),
        ("moneylender no copper", "Moneylender (no)"),
        ("vassal discards a copper", "Vassal (no)"),
        ("vassal into vassal into smithy", "Vassal (Vassal, Smithy)"),
        ("crossroads 2 green cards", "Crossroads, 2x Estate"),
        ("tr steward trash then coins", "TR, Steward (trash / coins)"),
        ("kc pawn coin and buy every time", "KC, Pawn (coin, buy)"),
        (
            "throne remodel estate to smithy then copper to estate",
            "TR, Remodel (Estate to Smithy / Copper to Estate)",
        ),
        ("tr remodel trash estate then gain silver", "TR, Remodel (Estate to Silver)"),
        ("village +2 actions smithy +3 cards", "Village, Smithy"),
        ("witch then militia with a village", "Village, Witch, Militia"),
        ("throne merchant silver is it 3 or 4", "TR, Merchant, Silver"),
        ("throne poacher no piles gone", "TR, Poacher"),
        ("throne minion +2 then discard", "TR, Minion (coins / cards)"),
        ("throne room with nothing else to play", "Throne Room"),
        ("steward silver gold for cards", "Steward (cards), Silver, Gold"),
        ("tr steward trash and coins", "TR, Steward (trash / coins)"),
        ("cellar 2 cards", "Cellar (discard 2)"),
        ("witch, they moat", "Witch vs Moat"),
        ("cellar 2 then market", "Cellar (discard 2), Market"),
        ("village 2, smithy", "Village, Village, Smithy"),
        ("witch then smithy no village", "Witch, Smithy"),
        ("tr minion coins both", "TR, Minion (coins)"),
        ("tr festival actions left?", "TR, Festival"),
        ("village smithy cards?", "Village, Smithy"),
        (
            "village artisan gain a gardens and topdeck it, crossroads",
            "Village, Artisan (Gardens: Gardens), Crossroads",
        ),
        ("minion discard and draw 4", "Minion (cards)"),
        ("Steward (+2)", "Steward +2"),
        ("remodel gold province", "Remodel (Gold, Province)"),
        ("remodel estate copper copper", "Remodel (Estate), 2x Copper"),
        ("TR Mine Copper into Gold", "TR Mine Copper to Silver to Gold"),
        ("pawn for buy and coin", "Pawn (buy, coin)"),
        ("steward for coins buy an estate", "Steward (coins), buy Estate"),
        ("gold remodeled into province", "Remodel (Gold to Province)"),
        ("village > workshop > smithy", "Village, Workshop, Smithy"),
        ("Reckless Smithy, Smithy", "Reckless Smithy"),
        ("Smithy active:Lost Arts (Smithy)", "Smithy active:Lost Arts on Smithy"),
        ("Gold, Gold, 2 buys", "Gold, Gold with 2 buys"),
    ],
)
def test_players_own_words(casual, plain):
    ours, theirs = ask("dominion", casual), ask("dominion", plain)
    assert (ours.blocks, ours.lines) == (theirs.blocks, theirs.lines)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can I afford Province with Gold Gold Silver", "Yes"),
        ("is gold gold copper enough for a province", "No"),
        ("Bridge, Silver, Gold, Copper can I get a Province?", "Yes"),
        ("can I buy 2 Duchies with 4 Golds", "No"),
        ("can I double province with KC Bridge and 3 Golds", "Yes"),
        ("silver silver copper copper, can I afford grand market", "No"),
        ("Silver, Copper can I buy Familiar", "No"),
        ("TR Feast, do I get two Duchies?", "Yes"),
        ("TR Feast, do I get a Gold?", "No"),
        ("TR Smithy, do I get 6 cards?", "Yes"),
        ("does Throne Room stay out with Wharf", "Yes"),
        ("does Throne Room stay out with Smithy", "No"),
        ("can I throne room a gold", "No"),
        ("can I procession a wharf", "No"),
        ("can I play village smithy smithy", "Yes"),
        ("can I play village smithy smithy smithy", "No"),
        ("does highway stack with throne room", "Yes"),
        ("does KC triple Goons VP", "No"),
        ("throne room militia do they discard twice", "No"),
        ("throne room torturer do they discard twice", "Yes"),
        ("throne witch do they get 2 curses", "Yes"),
        ("throne witch do they get 3 curses", "No"),
        ("throne chapel can i trash 8", "Yes"),
        ("chapel can i trash 5", "No"),
        ("does throne room throne room smithy play it 4 times", "No"),
        ("kc smithy is it 3 times", "Yes"),
        ("throne smithy do i draw 6", "Yes"),
        ("village smithy do i have 1 action left", "Yes"),
        ("does tr market give 3 buys", "No"),
        ("mine silver into gold can i spend it now", "Yes"),
        ("workshop a silver can i spend it now", "No"),
        ("village artisan gain market can i play it", "Yes"),
        ("artisan gain market can i play it", "No"),
        ("armory gain smithy can i play it", "No"),
        ("throne wharf does the throne stay out", "Yes"),
        ("can i play silver then merchant", "No"),
        ("can i play merchant then silver", "Yes"),
        ("my brother says throne room on smithy costs 2 actions, does it", "No"),
        ("village smithy, does smithy use an action", "Yes"),
        ("does moat block witch", "Yes"),
        ("tr market do i get 2 remaining actions", "Yes"),
        ("can you moat a masquerade", "No"),
        ("village smithy can i play another action", "Yes"),
        ("village smithy smithy can i still play militia", "No"),
        ("smithy draws a village can i play it", "No"),
        ("lab draws a village can i play it", "Yes"),
        ("highway highway can workshop gain gold", "Yes"),
        ("is conspirator active after village market", "Yes"),
        ("is conspirator active after village", "No"),
        ("market festival can i buy 3 cards", "Yes"),
        ("throne tactician do i get 10 cards", "No"),
        ("tactician do i get 5 cards next turn", "Yes"),
        ("village do i get 2 extra actions", "Yes"),
        ("tr smithy do i get 6 more cards", "Yes"),
        ("market, market, militia and a gold and says he can buy a province. can he?", "No"),
        ("do i get the extra buy twice if i tr a council room", "Yes"),
        ("do i need 3 actions to kings court a smithy", "No"),
        ("market market smithy and says he still has an action", "No"),
        ("my friend says tr + village leaves him 5 actions, is he right", "No"),
        ("village smithy leaves me 1 action?", "Yes"),
        ("gold gold gold market can i double province", "No"),
        ("festival festival gold gold gold gold can i double province", "Yes"),
        ("my brother played festival, council room, moat and says he has 3 buys", "Yes"),
        ("tr market do i get 2 buys", "Yes"),
        ("tr market do i get 3 extra buys", "No"),
        ("tr market do i get 2 total buys", "No"),
        ("tr market do i get 2 vp", "No"),
        ("tr monument do i get 2 vp", "Yes"),
        ("tr baker do i get 2 coffers", "Yes"),
        ("my friend played tr tr witch and says he draws 8. is that right", "No"),
        ("tr smithy, she says she draws 3", "No"),
    ],
)
def test_a_yes_or_no_comes_first(question, answer):
    assert said("dominion", question).startswith(f"{answer}.")


def test_the_only_copper_is_trashed_once():
    assert "+3 Coins" in said("dominion", "tr moneylender but i only had one copper to trash")


def test_throned_may_follow_the_card_that_it_doubles():
    assert "+12 Coins" in said("dominion", "coppersmith throned, 4 coppers")
    assert "+7 Cards, +2 Actions" in said("dominion", "village throned smithy")


def test_a_card_named_again_as_a_subject_is_no_second_copy():
    assert "+2 Coins" in said("dominion", "village vassal, vassal flips an estate")


def test_last_turns_durations_are_not_played_again():
    assert ask("dominion", "wharf from last turn, then village").blocks == ["Village"]


def test_a_count_may_follow_a_choice():
    assert "+8 Coins" in said("dominion", "minion for money 3 times then a silver")
    assert "+8 Coins" in said("dominion", "minion for coins x3 then a silver")
    assert "+4 Coins" in said("dominion", "tr minion for coins x2")


def test_a_throne_alone_gets_the_rule_on_actions_and_no_verdict():
    reply = said("dominion", "does throne room use up an action for the card it doubles")
    assert "uses no Action" in reply and not reply.startswith(("Yes", "No."))


def test_points_that_depend_on_the_buys_get_no_verdict():
    assert said("dominion", "village goons do i get 2 vp").startswith("Those VP depend on what")


def test_a_price_is_given_after_the_turns_reductions():
    assert "Peddler costs 1." in said(
        "dominion", "Highway, Market, Smithy, how much does Peddler cost"
    )


def test_a_question_for_the_best_order_gets_it():
    reply = ask("dominion", "I have Smithy, Village, what do I play first?")
    assert reply.caption == ask("hand", "Smithy, Village").caption


@pytest.mark.parametrize(
    ("text", "is_queued"),
    [
        ("KC KC 3x Bridge", False),
        ("Remodel Gold into Province", False),
        ("100x Pawn", True),
        ("300x KC", True),
        ("3" * 199, True),
        ("20x Remodel", True),
        ("KC Chapel Estate Estate", True),
    ],
)
def test_long_work_leaves_the_event_loop(text, is_queued):
    assert isinstance(attempt(command_job(COMMANDS["dominion"], text, {})), Job) == is_queued

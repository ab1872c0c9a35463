from tests.helpers import ask, refused, said


def test_the_best_order_and_its_margin():
    reply = ask("hand", "Smithy, Village, KC, Bridge, TR, Copper")
    assert reply.lines == [
        "Total: +10 Cards, +2 Actions, +3 Buys, +4 Coins. Cards cost 3 less.",
        "This beats the order typed by +3 Coins.",
    ]
    assert "The cards that you draw are unknown, so they are not played." in reply.notes


def test_the_goal_decides():
    hand = "KC, Smithy, Militia, Woodcutter"
    assert "Smithy x3" in ask("hand", hand, goal="cards").blocks[0]
    assert "Woodcutter x3" in ask("hand", hand, goal="buys").blocks[0]


def test_an_order_that_is_already_best_is_said_to_be():
    assert "No order beats the one that you typed." in said("hand", "Village, Smithy, Militia")


def test_a_win_on_a_tie_break_is_not_called_a_win_on_the_goal():
    reply = said("hand", "TR, Conspirator, Conspirator, Market")
    assert "The order typed ties on the goal, but this one adds +1 Card." in reply


def test_basic_treasures_count_others_are_named_and_the_rest_ignored():
    reply = ask("hand", "2 Copper, Silver, Gold, Platinum, Bank, Monastery, Estate, Curse")
    assert reply.lines[:2] == ["Total: +12 Coins.", "Not counted: Bank, Monastery."]


def test_sixteen_actions_are_the_limit_and_other_cards_are_free():
    assert "+16 Cards" in said("hand", "16x Village, 20x Copper")
    assert "17 Action cards. I can order up to 16." in refused("hand", "17x Village")

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.dominion import Goal, cards, plan_hand, play_turn, rules

SPECIAL = sorted({*rules.THRONES, *rules.ORDER_MATTERS, "Wharf", "Housecarl", "Bridge", "Village"})
ACTIONS = [name for name, card in cards().items() if card.is_action]
names = st.sampled_from(SPECIAL) | st.sampled_from(SPECIAL) | st.sampled_from(ACTIONS)


def merit(turn, goal):
    sums = turn.sums
    return getattr(sums, goal), sums.coins, sums.cards, sums.buys, sums.actions, sums.cost_reduction


@pytest.mark.parametrize(("size", "examples"), [(3, 100), (5, 150), (6, 40), (7, 20)])
def test_the_plan_equals_trying_every_order(size, examples):
    @settings(max_examples=examples)
    @given(st.lists(names, min_size=size, max_size=size), st.sampled_from(Goal), st.integers(1, 3))
    def check(typed, goal, actions):
        hand = [cards()[name] for name in typed]
        best = max(merit(play_turn(order, actions), goal) for order in set(permutations(hand)))
        assert merit(plan_hand(hand, goal, actions).best, goal) == best

    check()


@settings(max_examples=10)
@given(st.lists(names, min_size=16, max_size=16), st.randoms())
def test_a_large_hand_gives_the_same_sums_however_it_is_typed(typed, random):
    hand = [cards()[name] for name in typed]
    one, other = plan_hand(hand).sums, plan_hand(random.sample(hand, 16)).sums
    assert one._replace(actions=0) == other._replace(actions=0)


def test_seventeen_actions_are_refused():
    with pytest.raises(ValueError, match="16"):
        plan_hand([cards()["Village"]] * 17)

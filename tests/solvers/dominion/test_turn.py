from hypothesis import given
from hypothesis import strategies as st

from solvers.dominion import cards, play_letters, play_turn, rules
from tests.helpers import table


def by_recursion(chain):
    unplayed = list(chain)

    def play(card):
        if card.isalpha():
            return card
        if not unplayed:
            return ""
        target = unplayed.pop(0)
        return "".join(play(target) for _ in range(int(card)))

    resolved = ""
    while unplayed:
        resolved += play(unplayed.pop(0))
    return resolved


@given(st.text("222333ABCZ", max_size=40))
def test_chains_agree_with_a_recursive_resolver(chain):
    assert play_letters(chain).letters == by_recursion(chain)


def test_turns_equal_those_played_in_other_engines():
    for row in table("dominion-turns.tsv"):
        turn = play_turn([cards()[name] for name in row["input"].split(",")])
        ours = {
            "input": row["input"],
            "plays": ",".join(play.card.name for play in turn.plays),
            "depths": ",".join(str(play.depth) for play in turn.plays),
            "unplayed": ",".join(card.name for card in turn.unplayed) or "-",
            "actions_left": str(turn.actions_left),
            **{field: str(total) for field, total in turn.sums._asdict().items()},
        }
        assert ours == row


def test_every_name_in_the_rule_tables_is_a_card():
    tables = [value for name, value in vars(rules).items() if name.isupper()]
    assert set().union(*tables) <= set(cards())

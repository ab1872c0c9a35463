"""Texts that several commands can read go to the one that answers them best."""

import pytest

from bot.asking.router import for_any_command, leaders
from bot.reading import Fit
from tests.corpus import interpreted, question


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("coverage", "my pikachu has thunderbolt quick attack iron tail and surf is that good"),
        ("coverage", "Which types can't I hit super effectively with Fire, Water and Grass moves?"),
        ("speed", "crobat vs weavile vs alakazam"),
        ("damage", "stored power at +6 spa +6 spd"),
        ("weak", "cynthia's spiritomb in platinum"),
        ("weak", "bronzong with levitate gen 4"),
        ("weak", "Heatran on Air Balloon"),
        ("weak", "Inverse battle Abomasnow"),
        ("weak", "I'm stuck on Iono's Mismagius, what should I use?"),
        ("dex", "What does the Amulet Coin do?"),
        ("beacon3d", "Does the color change what effect I get?"),
    ],
)
def test_one_reading_leads(name, text):
    (best,) = leaders(for_any_command(text, {}))
    assert best.fit < Fit.DOUBTFUL
    assert best.question == question(name, text)


@pytest.mark.parametrize(
    ("name", "text", "plainer"),
    [
        ("dex", "who learns surf in sinnoh", "who learns surf in gen 4"),
        ("speed", "fastest pokemon in the world", "fastest pokemon"),
        ("speed", "mew vs muk no evs neutral", "mew vs muk no evs neutral nature"),
        ("team", "Mew, Muk, Onix. Any holes before the Elite Four?", "Mew, Muk, Onix. Any holes?"),
    ],
)
def test_it_asks_the_same_as_a_plainer_text(name, text, plainer):
    assert question(name, text) == question(name, plainer) is not None


def test_two_generations_of_a_move_are_compared():
    assert question("dex", "Knock Off BP in gen 5 vs gen 6").question.in_each_gen


def test_a_trainers_moves_get_no_table_of_types():
    (best,) = leaders(for_any_command("i need to know what moves whitney's miltank has", {}))
    assert best.fit is Fit.DOUBTFUL or not best.is_answer


@pytest.mark.parametrize(
    ("name", "text", "fit"),
    [
        ("speed", "how fast is slowpoke", Fit.PLAUSIBLE),
        ("speed", "how fast is jolly slowpoke", Fit.CLEAR),
        ("speed", "my snorlax has an adamant nature, what does that do", Fit.DOUBTFUL),
        ("speed", "adamant snorlax", Fit.PLAUSIBLE),
        ("weak", "what resists ghost and fighting", Fit.PLAUSIBLE),
        ("weak", "what resists ghost", Fit.CLEAR),
    ],
)
def test_a_command_is_less_sure_of_what_another_may_answer_better(name, text, fit):
    assert interpreted(name, text).fit is fit

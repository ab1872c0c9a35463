import pytest

from tests.helpers import ask, first_block, refused, said


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("252+ dragapult vs scarf 252+ chomp", "499 Garchomp\n421 Dragapult"),
        ("torkoal or amoonguss in trick room", "76 Torkoal\n96 Amoonguss"),
        ("paralyzed pult vs kingambit both max speed", "218 Kingambit\n210 Dragapult"),
        ("paralyzed 252+ jolteon gen 4", "98 Jolteon"),
        ("swift swim kingdra in rain vs dragapult", "412 Kingdra\n320 Dragapult"),
        ("does gyarados outspeed jolteon after dd", "297 Gyarados\n296 Jolteon"),
        ("does gyarados outspeed jolteon if i have scarf", "297 Gyarados\n296 Jolteon"),
        ("does gyarados outspeed jolteon if it's paralyzed", "198 Gyarados\n148 Jolteon"),
        ("does my gyarados outspeed jolteon if i'm paralyzed", "296 Jolteon\n99 Gyarados"),
        ("does gyarados outspeed jolteon if they have scarf", "444 Jolteon\n198 Gyarados"),
        ("gyarados vs jolteon if i have scarf", "297 Gyarados\n296 Jolteon"),
        ("gyarados vs jolteon with scarf", "444 Jolteon\n198 Gyarados"),
        ("mew, gyarados, jolteon if they have scarf", "444 Jolteon\n236 Mew\n198 Gyarados"),
        ("tailwind 252+ chomp vgc", "338 Garchomp"),
        ("jolly garchomp max speed at 50", "169 Garchomp"),
    ],
)
def test_speeds(text, order):
    assert first_block("speed", text) == order


def test_a_tie_is_named():
    assert "Tie, settled by chance: Weavile, Darkrai." in said("speed", "weavile vs darkrai")


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("is jolteon faster than snorlax", "Yes."),
        ("is jolteon slower than snorlax", "No."),
        ("do mew and jirachi speed tie", "Yes."),
        ("do mew and mewtwo speed tie", "No."),
        ("does +1 jolly gyarados outspeed timid flutter mane", "No, but EVs can change that."),
    ],
)
def test_yes_or_no(text, opening):
    assert ask("speed", text).caption.startswith(opening)


def test_the_limit():
    assert "more than 12" in refused("speed", ", ".join(["Mew"] * 13))


def test_a_species():
    entry = said("dex", "garchomp")
    assert all(fact in entry for fact in ("Dragon/Ground", "Rough Skin (hidden)", "95 kg"))
    assert " ".join(first_block("dex", "garchomp").split()[1::2]) == "108 130 95 80 85 102 600"


def test_each_generation_has_its_own_numbers():
    assert "Power      95" in first_block("dex", "thunderbolt", gen=5)
    assert "Power      90" in first_block("dex", "thunderbolt")
    assert "Spc" in first_block("dex", "alakazam in red")


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("is crunch physical in gen 3", "No."),
        ("is crunch physical", "Yes."),
        ("does gengar still have levitate", "No."),
        ("garchomp sturdy", "No."),
        ("is espeed +1 or +2", "**Extreme Speed**"),
        ("fake out priority", "**Fake Out**"),
        ("does earthquake make contact", "No."),
    ],
)
def test_questions_about_an_entry(text, opening):
    assert ask("dex", text).caption.startswith(opening)

from solvers.pokemon.chart import types_in
from tests.helpers import ask, first_block, refused, said


def test_counts_walls_and_the_best_addition():
    reply = ask("coverage", "Ice Beam, Thunderbolt")
    counts = dict(line.split() for line in reply.blocks[0].split("\n"))
    assert list(counts) == ["4x", "2x", "1x", "0.5x"]
    assert f"vs {sum(map(int, counts.values()))} fully evolved" in reply.caption
    assert reply.lines[0].startswith("Add **Ground**")
    assert "Magnezone, Rotom-Frost, Rotom-Heat" in reply.lines[-1]


def test_only_the_generations_fully_evolved_pokemon_count():
    walls = ask("coverage", "Normal", gen=1).lines[-1].partition(": ")[2]
    assert walls == "Aerodactyl, Gengar, Golem, Kabutops, Omastar, Onix, Rhydon."


def test_an_only_ability_counts():
    assert "Rotom-Wash" in said("coverage", "Earthquake")
    assert "Rotom-Wash" not in said("coverage", "Thousand Arrows")


def test_separators_make_no_difference():
    expected = first_block("coverage", "Ice Beam, Thunderbolt")
    for between in (" ", "; ", "\n", " + ", " & ", " and "):
        assert first_block("coverage", f"ice beam{between}tbolt") == expected


def test_slang_for_a_pair_of_moves():
    assert said("coverage", "boltbeam") == said("coverage", "Thunderbolt, Ice Beam")


def test_eighteen_attacks_are_the_limit():
    every_type = ", ".join(types_in(9))
    assert "1 resists them all: Terapagos-Terastal." in said("coverage", every_type)
    assert "more than 18 attacks" in refused("coverage", f"{every_type}, Surf")


def test_a_status_move_is_explained():
    assert "Swords Dance is a status move" in refused("coverage", "Surf, Swords Dance")

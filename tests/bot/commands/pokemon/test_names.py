import json

import pytest

from bot.commands import COMMANDS
from bot.commands.pokemon.grammar import roles
from bot.language import use_locale
from bot.reading.reader import read
from bot.reading.tokens import cleaned
from solvers.pokemon import dex
from tests.corpus import question
from tests.helpers import ROOT, ask, first_block, said

OPTIONS = {option.name: option.grammar for option in COMMANDS["pokemon"].options}


def move_read(text):
    use = read(text, COMMANDS["coverage"].grammar).one(roles.MOVE)
    return use and use.name


def species_read(text):
    return read(cleaned(text), COMMANDS["speed"].grammar).one(roles.SPECIES).name


def ability_read(text):
    return read(text, OPTIONS["ability"]).one(roles.ABILITY)


def test_every_species_is_found_by_its_own_name():
    for name in dex().species:
        assert question("pokemon", f"Water {name}").defender.species.name == name


def test_every_move_is_found_by_its_own_name():
    # The move Psychic is read as the type, which gives the same multiplier.
    assert [name for name in dex().moves if move_read(name) != name] == ["Psychic"]


def test_every_ability_and_item_is_found_by_its_own_name():
    assert all(ability_read(name) == name for name in dex().abilities)
    assert all(read(name, OPTIONS["item"]).all(roles.ITEM) == [name] for name in dex().items)


@pytest.mark.parametrize(
    ("kind", "reader"),
    [("species", species_read), ("moves", move_read), ("abilities", ability_read)],
)
def test_every_foreign_name_is_found_by_players_of_its_language(kind, reader):
    data = json.loads((ROOT / "bot/commands/pokemon/names/data" / f"{kind}.json").read_bytes())
    assert set(data) == {"de", "es", "fr", "it", "ja"}
    for language, pairs in data.items():
        use_locale(language)
        for _english, own in pairs:
            # A type wins over a move of the same name, and is then the only reading with no move.
            meanings = {english for english, other in pairs if other == own} | {None}
            found = reader(cleaned(own))
            assert (found and found.partition(" (")[0]) in meanings, own


@pytest.mark.parametrize(
    "text",
    [
        "Gelo Dragão/Voador",
        "gelo dragao e voador",
        "Hielo Dragón/Volador",
        "Glace contre Dragon/Vol",
        "Eis Drache/Flug",
        "Laser Glace Carchacrok",
        "Eisstrahl Knakrack",
        "Geloraggio Garchomp",
        "Rayo Hielo Garchomp",
        "れいとうビーム ガブリアス",
        "れいとうびーむ、がぶりあす",
    ],
)
def test_other_languages_are_read_whatever_the_locale(text):
    assert first_block("pokemon", text) == "4x"


def test_a_gender_in_brackets_is_no_mega():
    assert ask("weak", "Gyarados (M)").caption.startswith("How **Gyarados** (Water/Flying)")


def test_a_type_wins_over_a_nickname():
    assert ask("weak", "Terra").caption.startswith("How **Ground**")


def test_the_players_language_decides_between_two_moves():
    use_locale("es-ES")
    spanish = move_read("Tornado")
    use_locale("it")
    assert (spanish, move_read("Tornado")) == ("Gust", "Twister")


def test_a_name_that_stays_ambiguous_is_never_guessed_in_silence():
    assert "`Tornado` can also mean" in said("pokemon", "Tornado Garchomp")


def test_kana_with_and_without_marks_stay_apart():
    assert (species_read("カラカラ"), species_read("ガラガラ")) == ("Cubone", "Marowak")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("farfetch’d", "Farfetch’d"),
        ("FLABEBE", "Flabébé"),
        ("mr_mime", "Mr. Mime"),
        ("type null", "Type: Null"),
        ("Nidoran♀", "Nidoran-F"),
        ("wash rotom", "Rotom-Wash"),
        ("Galarian Mr. Mime", "Mr. Mime-Galar"),
        ("Feunard d'Alola", "Ninetales-Alola"),
        ("ttar", "Tyranitar"),
        ("my charizard", "Charizard"),
        ("m charizard y", "Charizard-Mega-Y"),
        ("a marowak", "Marowak"),
        ("gmoltres", "Moltres-Galar"),
        ("luca", "Lucario"),
    ],
)
def test_spellings_of_species(typed, name):
    assert species_read(typed) == name


def test_a_name_in_legends_arceus_means_the_form_that_the_game_has():
    assert "Typhlosion-Hisui (Fire/Ghost" in said("weak", "typhlosion in legends arceus")


def test_a_name_and_an_ordinary_word_are_not_mended_into_a_longer_name():
    assert "Charizardite" not in said("dex", "charizard obey")

"""What /dex replies. tests/corpus/dex.txt has the ways of asking."""

import pytest

from bot.asking.answering import command_job
from bot.asking.intake import by_grammar
from bot.asking.jobs import answer
from bot.commands import COMMANDS
from bot.commands.pokemon.interpret.keywords.stored import FACTS, GO_FACTS, RULINGS
from bot.commands.pokemon.names.lists import by_name
from bot.reply import Unreadable
from solvers.pokemon.chart import Type
from solvers.pokemon.pokedex import dex
from solvers.pokemon.reference.editions import editions_with
from solvers.pokemon.reference.learnsets import is_known
from solvers.pokemon.terms import NATURES
from tests.corpus import question
from tests.helpers import ask, first_block, plain, press, refused, said, table


def found(text):
    reply = ask("dex", text)
    if reply.attachments:
        return reply.attachments[0].content.decode().split("\n")
    return reply.blocks[0].split(", ")


def test_learnsets_agree_with_showdown():
    for row in table("pokemon-learnsets.tsv"):
        game = f"gen {row['generation']}".replace("gen champions", "champions")
        reply = said("dex", f"can {row['species']} learn {row['move']} in {game}")
        assert reply.lower().startswith(row["can_learn"]), row
        for way in filter(None, row["methods"].replace("machine", "TM").split("; ")):
            # Every level is given, and each other way once.
            assert (way if "level" in way else way.split()[0]).lower() in reply.lower(), row


def test_evolutions_agree_with_showdown():
    for row in table("pokemon-evolutions.tsv"):
        reply = ask("dex", f"how does {row['species']} evolve into {row['evolves_into']}")
        parts = [row[key] for key in ("evolves_into", "level", "move", "gender")]
        parts += [row["item"].replace("’", "'"), row["time"].replace("-", " ")]
        parts += [row["kind"]] * (row["kind"] in ("trade", "friendship"))
        assert all(part in reply.caption for part in parts), row


def test_searches_agree_with_showdown():
    for row in table("pokemon-search.tsv"):
        assert set(found(row["question"])) == set(row["species"].split(", ")), row["question"]


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("is crunch physical in gen 3", "No."),
        ("is crunch physical", "Yes."),
        ("does gengar still have levitate", "No."),
        ("garchomp sturdy", "No."),
        ("is espeed +1 or +2", "**Extreme Speed**"),
        ("fake out priority", "**Fake Out** · Priority: **+3**"),
        ("does earthquake make contact", "No."),
        ("does surf hit my ally in gen 3", "No."),
        ("does surf hit my ally", "Yes."),
        ("when does charmander learn flamethrower", "**Level 24**"),
        ("when does lucario learn ice punch", "Not by level"),
        ("can lucario learn ice punch by level up", "No."),
        ("can pikachu learn surf and flamethrower", "Only some"),
        ("does a wild level 21 geodude know selfdestruct in gen 3", "Yes."),
        ("does a wild level 20 geodude know selfdestruct in gen 3", "No."),
        ("does eevee evolve with a leaf stone", "Yes. **Eevee** evolves into **Leafeon**"),
        ("does eevee evolve with a leaf stone in gen 4", "No."),
        ("does eevee evolve with a moon stone", "No."),
        ("does charmander evolve at level 10", "No."),
        ("can charmander evolve at level 20", "**Charmander** evolves"),
        ("does grassy glide have priority", "**Grassy Glide**"),
        ("is tera blast physical", "**Tera Blast**"),
        ("was bite a normal type", "**Bite**"),
        ("was clefable a normal type", "**Clefable**"),
        ("who are the starters in scarlet", "**3 Pokémon**"),
        ("kalos legendaries", "**3 Pokémon**"),
        ("fastest paldea starter", "Highest Speed: **Meowscarada**"),
        ("what type is the white ninetales from alola", "**Ninetales-Alola**"),
        ("can spore miss", "No."),
        ("can stone edge miss", "Yes."),
        ("can aerial ace miss", "No."),
        ("does tauros evolve", "No."),
        ("does eviolite work on porygon2", "Yes."),
        ("does eviolite work on porygon2 in gen 9", "Yes."),
        ("does eviolite work on blissey", "No."),
        ("is flutter mane banned in ou", "Yes."),
        ("is pikachu banned in ou", "No."),
        ("can ditto breed with mewtwo", "No."),
        ("can ditto breed with magnemite", "Yes."),
        ("can tauros breed with nidoking", "No."),
        ("can flygon breed with dragonite", "Yes."),
        ("can flygon breed with dragonite in gen 4", "No."),
        ("is pidgey in scarlet", "No."),
        ("is snorlax heavier than onix", "Yes."),
        ("is onix heavier than snorlax", "No."),
        ("what nature raises speed and lowers attack", "**Timid**"),
        ("best nature for flutter mane", "Nature: **Timid**"),
        ("slowest pokemon in gen 1", "Lowest Speed: **Slowpoke** (15)"),
    ],
)
def test_the_answer_comes_first(text, opening):
    assert ask("dex", text).caption.startswith(opening)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("garchomp", ["Dragon/Ground", "#445", "Rough Skin (hidden)", "95 kg", "Gible → Gabite"]),
        ("can azumarill get belly drum", ["egg as Azurill"]),
        ("can blissey learn toxic in gen 8", ["No.", "Only a transfer"]),
        ("can mudkip learn earthquake in emerald", ["No.", "Swampert, it can: level 52"]),
        ("when does shroomish learn spore gen 3", ["level 54", "can differ between its games"]),
        ("can breloom learn spore in gen 4", ["as Shroomish", "before it evolves"]),
        ("kadabra learnset", ["not in Scarlet and Violet", "Sword and Shield"]),
        ("how does magneton evolve in platinum", ["magnetic field"]),
        ("how does magneton evolve", ["Thunder Stone"]),
        ("how does haunter evolve in legends arceus", ["Linking Cord"]),
        ("scald", ["30% chance to burn"]),
        ("giga drain", ["heals 1/2 of the damage"]),
        ("close combat", ["the user -1 Defense, -1 Sp. Def"]),
        ("sacred sword", ["boosts do not count"]),
        ("dawn stone", ["Gallade", "Froslass"]),
        ("adamant", ["+10% Attack, -10% Sp. Atk"]),
        ("pikachu stats at level 50", ["85 - 156"]),
        ("fully evolved pokemon that learn spore", ["Not in those games: Parasect"]),
    ],
)
def test_a_reply_holds(text, words):
    reply = said("dex", text).lower()
    assert [each for each in words if each.lower() not in reply] == []


def test_the_first_blocks():
    assert " ".join(first_block("dex", "garchomp").split()[1::2]) == "108 130 95 80 85 102 600"
    assert "Power      95" in first_block("dex", "thunderbolt", gen=5)
    assert "Power      90" in first_block("dex", "thunderbolt")
    assert "Spc" in first_block("dex", "alakazam in red")


def test_a_wild_pokemon_has_its_last_four_moves():
    block = first_block("dex", "moves of a wild level 26 graveler in emerald")
    moves = {line[4:] for line in block.split("\n")}
    assert moves == {"Mud Sport", "Rock Throw", "Magnitude", "Self-Destruct"}


def test_a_long_list_shows_the_best_and_attaches_the_rest():
    reply = ask("dex", "pokemon with speed over 100")
    assert reply.blocks[0].startswith("Regieleki") and reply.blocks[0].count(",") == 39
    assert reply.caption.startswith(f"**{len(found('pokemon with speed over 100'))} Pokémon")


def test_priority_moves_are_attacks():
    assert found("kingambit priority moves") == ["Sucker Punch"]


def test_an_unknown_list_is_not_guessed():
    everyone = dex().species.values()
    unknown = next(it for it in everyone if 10 in editions_with(it) and not is_known(it, 10))
    assert "not known" in refused("dex", f"can {unknown.name} learn protect", rules="champions")


@pytest.mark.parametrize(
    "text", ["kingambit", "garchomp in gen 4", "scizor in bdsp", "incineroar in champions"]
)
def test_every_button_of_an_entry_is_answered(text):
    buttons = ask("dex", text).buttons
    assert [button.label for button in buttons] == ["Weaknesses", "Moves", "Set", "Evolution"]
    for button in buttons:
        assert text.split()[0] in plain(press(button.id)).lower()


@pytest.mark.parametrize("name", ["Kingambit", "Flutter Mane", "Ogerpon-Wellspring", "Charizard"])
def test_a_set_is_an_export_that_the_other_commands_read(name):
    export = first_block("dex", f"{name} set")
    assert name in said("team", export + "\n\n" + first_block("dex", "Dragonite set"))
    assert "%" in said("damage", f"{export}\n\nvs Mew")


def test_every_stored_fact_answers_its_own_question():
    facts = [*FACTS.all, *GO_FACTS.all]
    missed = {fact.question for fact in facts if question("dex", fact.question) != fact}
    # These get the move's entry, which says the same, and the list.
    expected = {
        "What does confusion do?",
        "What does a sandstorm do?",
        "What is a pseudo-legendary?",
    }
    assert missed == expected


def test_a_ruling_must_tell_of_every_name():
    ruling = RULINGS["How does Sheer Force work with a Life Orb?"]
    assert question("dex", "does sheer force cancel life orb") == ruling
    assert question("dex", "does sheer force cancel life orb and eject button") != ruling


@pytest.mark.parametrize(
    "text",
    [
        "does intimidate work with metagross",
        "can mew use surf at onix",
        "does surf hit a fire type",
        "does eevee not evolve by trade",
        "is pikachu a starter",
    ],
)
def test_words_that_only_look_like_a_claim_get_no_verdict(text):
    try:
        asked = by_grammar(COMMANDS["dex"], text, {}).question
    except Unreadable:
        asked = None
    assert not getattr(asked, "claim", getattr(asked, "is_claim", False))


def test_a_moves_boost_is_that_generations():
    assert said("dex", "does rapid spin boost speed in gen 7").startswith("No.")
    assert said("dex", "does rapid spin boost speed in gen 8").startswith("Yes.")


def test_the_fallback_names_what_it_skipped():
    assert "skipped `boy`" in plain(ask("dex", "can a boy combee evolve"))


def test_a_species_changes_are_listed():
    assert "Levitate → Cursed Body in generation 7" in said("dex", "when did gengar lose levitate")
    assert "Atk 170 → 150 in generation 9" in said("dex", "was zacian crowned nerfed")


def test_a_refusal_has_buttons_to_the_names_in_it():
    reply, _outcome = answer(command_job(COMMANDS["dex"], "where do i find abra", {}))
    assert "Synchronize" in plain(press(reply.buttons[0].id))


@pytest.mark.parametrize("move", ["Explosion", "Memento", "Healing Wish"])
def test_a_move_that_costs_the_user_its_life_says_so(move):
    assert "The user faints." in " ".join(ask("dex", move).plain_parts())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("iron hands hp at level 50 with 252 evs", "261 HP"),
        ("jolly garchomp speed at level 50 with 252 evs", "169 Speed"),
        ("max hp blissey", "714"),
        ("how much does snorlax weigh", "460 kg (1014.1 lb)"),
        ("how heavy is gengar", "60 power"),
        ("how tall is wailord", "47 ft 7 in"),
        ("hamurott signature move", "Ceaseless Edge"),
        ("palafin stats", "Palafin-Hero: 100/160/97/106/87/100"),
        ("chance to miss stone edge twice in a row", "all miss 4.0%"),
        ("how has sitrus berry changed", "30 HP"),
    ],
)
def test_a_figure_is_the_games(text, expected):
    assert expected in said("dex", text)


@pytest.mark.parametrize("file", ["looks", "nicknames", "titles"])
def test_every_name_in_a_table_exists(file):
    known = dex()
    everything = {*known.species, *known.moves, *known.items, *known.abilities, *Type, *NATURES}
    assert {*by_name(file)} <= everything


def test_items_are_found_by_their_descriptions_in_an_old_generation():
    assert "Occa Berry" in said("dex", "which berry halves fire damage in gen 4")


def test_the_lack_of_an_ability_has_no_entry():
    assert "No Ability" in refused("dex", "no ability")


def test_only_the_buttons_of_the_dex_ask_about_all_games():
    weaknesses, moves, *_rest = ask("dex", "Pidgey in all games").buttons
    assert "all games" in moves.state and "all games" not in weaknesses.state


def test_those_that_are_traded_for_each_other_evolve_by_trade():
    assert {"Karrablast", "Shelmet"} <= {*found("which pokemon evolve by trading")}


@pytest.mark.parametrize(
    "text",
    [
        "what moves cover garchomp's weaknesses",
        "which gym is the ice gym",
        "what is a fun team for a six-year-old in let's go pikachu",
    ],
)
def test_keywords_give_nothing_that_is_beside_the_point(text):
    assert refused("dex", text)


def test_the_level_of_a_trainers_pokemon_is_not_covered():
    assert "trainers' teams" in refused("ask", "what level is whitneys miltank in heartgold")


def test_a_moveset_that_asks_nothing_gets_no_yes():
    reply = said("ask", "my pikachu knows thunderbolt quick attack iron tail and electro ball")
    assert "fully evolved" in reply and "Yes" not in reply

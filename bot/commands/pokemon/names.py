"""Every name for types, moves, species, abilities and items, in every language."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from bot.commands.pokemon.forms import other_spellings, spoken_name
from bot.reading.vocabulary import Name, Vocabulary, name, nickname
from solvers.pokemon import NO_ABILITY, Attack, Type, dex, rules

_DATA = Path(__file__).parent / "data"
# In the order of `Type`. There is no official list; these follow pkmn.help and common use.
_PORTUGUESE_TYPES = (
    "Normal Lutador Voador Venenoso Terrestre/Terra/Solo Pedra/Rocha Inseto Fantasma Aço/Metal"
    " Fogo Água Planta/Grama Elétrico Psíquico Gelo Dragão Sombrio/Noturno Fada Estelar"
)
_SHORT_TYPES = {"fight": Type.FIGHTING, "elec": Type.ELECTRIC, "psych": Type.PSYCHIC}
_PAIRS = {
    "BoltBeam": ("Thunderbolt", "Ice Beam"),
    "EdgeQuake": ("Stone Edge", "Earthquake"),
    "VoltTurn": ("Volt Switch", "U-turn"),
}
_NAMED_WITH_A_TYPE = ("Hidden Power", "Tera Blast")
_HELPS_AN_ATTACKER = {
    *rules.MOLD_BREAKERS, *rules.HITS_GHOSTS, *rules.NORMAL_MOVES_BECOME,
    "Liquid Voice", "Long Reach", "Neuroforce", "Normalize", "Tinted Lens",
}  # fmt: skip


def _names(values: Mapping[str, Hashable], translations: str | None = None) -> Iterator[Name]:
    for english, value in values.items():
        yield name(english, value)
        yield from (nickname(alias, english, value) for alias in dex().aliases.get(english, ()))
    if translations:
        for language, pairs in json.loads((_DATA / f"{translations}.json").read_bytes()).items():
            yield from (name(own, values[english], language) for english, own in pairs)


@cache
def _type_names() -> list[Name]:
    return [
        *_names({kind.value: kind for kind in Type}, "types"),
        *(nickname(short, kind.value, kind) for short, kind in _SHORT_TYPES.items()),
        *(
            name(spelling, kind, "pt")
            for kind, spellings in zip(Type, _PORTUGUESE_TYPES.split(), strict=True)
            for spelling in spellings.split("/")
        ),
    ]


@cache
def _species_names() -> list[Name]:
    names = list(_names(dex().species, "species"))
    by_species = defaultdict(list)
    for entry in names:
        if not entry.is_nickname:
            by_species[entry.value.name].append(entry)
    for species in dex().species.values():
        if form := species.name.removeprefix(species.base).lstrip("-"):
            if spoken := spoken_name(species.base, form):
                names.append(name(spoken, species))
            names += [
                nickname(spelling, species.name, species)
                for base in by_species[species.base]
                for spelling in other_spellings(base.spelling, form, base.language)
            ]
    return names


def _with_each_type(move: Name) -> Iterator[Name]:
    """ "Hidden Power Fire" and its kin, in the move's own language and in mixed ones."""
    possible = rules.VARYING_TYPES[move.value.move_name]
    for kind in _type_names():
        attack = Attack(move.value.source, kind.value)
        full = f"{move.spelling} {kind.spelling}"
        if move.language == kind.language and kind.value in possible and not move.is_nickname:
            yield name(full, attack, move.language)
        elif kind.language == "en" or (move.language, kind.language) == ("en", "pt"):
            yield nickname(move.key + kind.key, full, attack)


@cache
def types() -> Vocabulary:
    return Vocabulary(_type_names())


@cache
def attacks() -> Vocabulary:
    by_type = {kind: Attack(kind) for kind in Type}
    moves = list(_names({english: Attack(move) for english, move in dex().moves.items()}, "moves"))
    typed = (m for m in moves if m.value.move_name in _NAMED_WITH_A_TYPE)
    return Vocabulary(
        [
            *(replace(entry, value=by_type[entry.value]) for entry in _type_names()),
            *moves,
            *(entry for move in typed for entry in _with_each_type(move)),
        ],
        dominant=by_type.values(),
    )


def attack_pairs() -> Vocabulary:
    return Vocabulary(
        nickname(slang, slang, tuple(Attack(dex().moves[move]) for move in moves))
        for slang, moves in _PAIRS.items()
    )


@cache
def species() -> Vocabulary:
    return Vocabulary(_species_names())


@cache
def defenders() -> Vocabulary:
    return Vocabulary([*_type_names(), *_species_names()], dominant=list(Type))


@cache
def _ability_names() -> list[Name]:
    values = {ability: ability for ability in dex().abilities}
    for ability in dex().abilities:  # Showdown tells apart abilities that the games call the same
        values.setdefault(ability.partition(" (")[0], ability)
    none = [nickname(word, "none", NO_ABILITY) for word in (NO_ABILITY, "nenhuma")]
    return [*_names(values, "abilities"), name("none", NO_ABILITY), *none]


@cache
def abilities() -> Vocabulary:
    return Vocabulary(_ability_names(), featured={NO_ABILITY, *rules.SHAPES_A_DEFENDER})


@cache
def attacker_abilities() -> Vocabulary:
    return Vocabulary(_ability_names(), featured=_HELPS_AN_ATTACKER)


@cache
def offensive_abilities() -> Vocabulary:
    """Those that, named without a keyword before the defender, can only be the attacker's."""
    return Vocabulary(entry for entry in _ability_names() if entry.value in _HELPS_AN_ATTACKER)


@cache
def items() -> Vocabulary:
    names = _names({item: item for item in dex().items})
    return Vocabulary(names, featured={*rules.SHAPES_A_HOLDER, "Ability Shield"})

"""Every name for types, moves, species, abilities and items, in every language."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeVar

from bot.commands.pokemon.names import favourites, forms, lists
from bot.reading import Name, Vocabulary, name, nickname
from solvers.pokemon.chart import Type
from solvers.pokemon.core.model import NO_ABILITY, MoveUse
from solvers.pokemon.core.varying_types import VARYING_TYPES
from solvers.pokemon.pokedex import Flag, Species, dex
from solvers.pokemon.terms import NATURES, Nature

Value = TypeVar("Value", bound=Hashable)

# Showdown reads these as names, but in a sentence they more often mean something else.
_TOO_ORDINARY = {"bp", "default", "lets", "light", "rank", "so", "soul"}
_NAMED_WITH_A_TYPE = "Hidden Power", "Tera Blast"


def _nicknames(english: str) -> list[str]:
    showdowns = (each for each in dex().aliases.get(english, ()) if each not in _TOO_ORDINARY)
    return [*lists.row("nicknames", english), *showdowns]


def _featured(kind: str) -> list[str]:
    return lists.listed("favourites", "featured")[kind]


def _use(move: str) -> MoveUse:
    return MoveUse(dex().moves[move])


def _names(values: Mapping[str, Value], translations: str | None = None) -> Iterator[Name[Value]]:
    for english, value in values.items():
        yield name(english, value)
        yield from (nickname(short, english, value) for short in _nicknames(english))
    if translations:
        for language, pairs in json.loads(
            (lists.DATA / f"{translations}.json").read_bytes()
        ).items():
            yield from (name(own, values[english], language) for english, own in pairs)


def _type_names() -> list[Name[Type]]:
    portuguese = (name(own, kind, "pt") for kind in Type for own in lists.row("portuguese", kind))
    return [*_names({kind.value: kind for kind in Type}, "types"), *portuguese]


@cache
def types() -> Vocabulary[Type]:
    # Stellar is Astral in Spanish, but `astral` nearly always means Astral Barrage.
    dominant = [kind for kind in Type if kind is not Type.STELLAR]
    return Vocabulary(_type_names(), featured=Type, dominant=dominant, plurals=True)


@cache
def species() -> Vocabulary[Species]:
    known = dex().species
    names = list(_names(known, "species"))
    by_base, translations = defaultdict(list), defaultdict(list)
    for each in known.values():
        by_base[each.base].append(each)
    for entry in (entry for entry in names if not entry.is_nickname):
        translations[entry.value.name].append(entry)
    for base, own in by_base.items():
        bases = [base, *(short for short in _nicknames(base) if len(short) < len(base))]
        names += forms.form_names(own, bases, translations[base])
    featured = [known[each] for each in _featured("species")]
    return Vocabulary(names, featured=featured, plurals=True, stands_for=_last_stage)


def _last_stage(fitting: Sequence[Species]) -> Species | None:
    """Where only one family fits, the plain form of its last stage."""
    if len(real := [each for each in fitting if not forms.is_a_look(each)]) == 1:
        return real[0]
    last = max(each.stage for each in fitting)
    plain = [each for each in fitting if each.stage == last and each.name == each.base]
    return plain[0] if len(plain) == 1 == len({each.family for each in fitting}) else None


@cache
def moves() -> Vocabulary[MoveUse]:
    plain = list(_names({move: _use(move) for move in dex().moves}, "moves"))
    # Without a type after it, `HP` is the stat.
    names, kinds = [entry for entry in plain if entry.key != "hp"], _type_names()
    stellar = MoveUse(dex().moves["Tera Starstorm"], Type.STELLAR)
    names.append(nickname("stellar tera starstorm", "Tera Starstorm Stellar", stellar))
    for move in (entry for entry in plain if entry.value.name in _NAMED_WITH_A_TYPE):
        names += _with_each_type(move, kinds)
    return Vocabulary(names, featured=[_use(move) for move in _featured("moves")])


def _with_each_type(move: Name[MoveUse], kinds: list[Name[Type]]) -> Iterator[Name[MoveUse]]:
    """In the move's own language and in mixed ones. A type that it can't have is never offered."""
    possible = VARYING_TYPES[move.value.name]
    for kind in kinds:
        attack = MoveUse(move.value.source, kind.value)
        full = f"{move.spelling} {kind.spelling}"
        if move.language == kind.language == "en" and move.value.name == "Tera Blast":
            yield nickname(kind.key + move.key, full, attack)
        if move.language == kind.language and kind.value in possible and not move.is_nickname:
            yield name(full, attack, move.language)
        elif kind.language == "en" or (move.language, kind.language) == ("en", "pt"):
            yield nickname(move.key + kind.key, full, attack)


@cache
def setup_moves() -> Vocabulary[MoveUse]:
    """The moves that leave stages behind, on their user or on its foe."""
    wanted = set(favourites.SETUP_MOVES)
    names = [entry for entry in moves().by_key.values() if entry.value.name in wanted]
    return Vocabulary([*names, *_slang("set_up")], plurals=True)


@cache
def max_and_z_moves() -> Vocabulary[MoveUse]:
    return _moves_with(Flag.MAX_MOVE, Flag.Z_MOVE)


@cache
def moves_at_a_foe() -> Vocabulary[MoveUse]:
    return _moves_with(Flag.AIMED, but=favourites.SETUP_MOVES)


def _moves_with(*flags: Flag, but: Sequence[str] = ()) -> Vocabulary[MoveUse]:
    wanted = {m for m in dex().moves.values() if m.facts(m.since).flags.intersection(flags)}
    english = (entry for entry in moves().by_key.values() if entry.language in ("en", ""))
    kept = (e for e in english if e.value.source in wanted and e.value.name not in but)
    return Vocabulary(kept, plurals=True)


@cache
def moves_done() -> Vocabulary[MoveUse]:
    return Vocabulary(_slang("done_to"))


@cache
def moves_by_initials() -> Vocabulary[MoveUse]:
    return Vocabulary(_slang("initials"))


def _slang(table: str) -> list[Name[MoveUse]]:
    rows = lists.listed("slang", table).items()
    return [nickname(slang, move, _use(move)) for move, row in rows for slang in row]


@cache
def move_pairs() -> Vocabulary[tuple[MoveUse, ...]]:
    rows = lists.listed("slang", "pairs").items()
    return Vocabulary(nickname(slang, slang, tuple(map(_use, pair))) for slang, pair in rows)


@cache
def abilities() -> Vocabulary[str]:
    values = {ability: ability for ability in dex().abilities}
    for ability in dex().abilities:  # Showdown tells apart abilities that the games call the same
        values.setdefault(ability.partition(" (")[0], ability)
    none = [nickname(word, "none", NO_ABILITY) for word in (NO_ABILITY, "nenhuma")]
    names = [*_names(values, "abilities"), name("none", NO_ABILITY), *none]
    return Vocabulary(names, featured=_featured("abilities"))


@cache
def items() -> Vocabulary[str]:
    names = _names({item: item for item in dex().items})
    return Vocabulary(names, featured=_featured("items"))


@cache
def attackers_abilities() -> Vocabulary[str]:
    """Those that can only be meant as the attacker's, even where no `vs` says so."""
    meant = favourites.ATTACKERS_ABILITIES
    return Vocabulary(entry for entry in abilities().by_key.values() if entry.value in meant)


@cache
def natures() -> Vocabulary[Nature]:
    return Vocabulary(_names(NATURES))

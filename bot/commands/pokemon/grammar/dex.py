"""The words of /dex. They may come in any order, and their roles tell which question it is."""

import re
from collections.abc import Mapping
from typing import Any

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, roles, setting, word_lists
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar.dex_roles import CUE, Cue
from bot.commands.pokemon.names import games
from bot.commands.pokemon.questions.dex import Topic
from bot.language import N_
from bot.reading import (
    Grammar,
    Piece,
    expect,
    names,
    one_of,
    optional,
    pattern,
    phrases,
    sequence,
    some,
)
from bot.reading.lists import number, whole_number
from bot.reading.word_lists import each_phrase
from solvers.pokemon.pokedex import Flag
from solvers.pokemon.reference.evolutions import Method
from solvers.pokemon.reference.filters import BASE_STATS, Bound, Filter, Measure, Order, Test
from solvers.pokemon.reference.learnsets import Way
from solvers.pokemon.reference.move_search import Trait
from solvers.pokemon.reference.species_details import DOUBLES_TIERS, EGG_GROUPS, TIERS, Group
from solvers.pokemon.terms import NATURES, Category, Condition, Stat

_WORDS = word_lists("dex")
CUES, _MEASURES = _WORDS.members(Cue), _WORDS.members(Measure)


def cue(which: Cue, regex: str) -> Piece:
    return pattern(CUE, regex, lambda _found: which)


def _filters(test: Test, meanings: Mapping[Any, str]) -> dict[Filter, str]:
    return {Filter(test, value): typed for value, typed in meanings.items()}


_ORDER = phrases(
    said.ORDER,
    {
        Order(measure, highest_first=table == "most"): typed
        for table in ("most", "least")
        for measure, typed in _WORDS.members(Measure, table).items()
    },
)
_ADJECTIVES = {"Alola": "alolan", "Galar": "galarian", "Hisui": "hisuian", "Paldea": "paldean"}
_REGIONS = dict(enumerate(games.REGIONS, start=1))
_KINDS_OF_MOVE = (
    _filters(Test.FLAG, _WORDS.members(Flag))
    | _filters(Test.FLAG, _WORDS.members(Trait))
    | _filters(Test.INFLICTS, _WORDS.members(Condition))
    | _filters(Test.CATEGORY, {each: each.lower() for each in Category})
    | {Filter(Test.BOUND, Bound(Measure.ACCURACY, "<", 100)): "miss"}
)
_KINDS_OF_SPECIES = (
    _filters(Test.GROUP, _WORDS.members(Group))
    | _filters(Test.INTRODUCED, _REGIONS | {1: "kanto, (original|first) 151, original 150"})
    | _filters(Test.REGION, {it: f"{word} (form|forms|)" for it, word in _ADJECTIVES.items()})
    | _filters(Test.TYPE_COUNT, {1: "pure, mono, (single|one) type", 2: "dual, two types"})
    | _filters(Test.GENDER, {"N": "genderless", "F": "female only", "M": "male only"})
    | _filters(Test.HAS_FORM, _WORDS.members(Group, "forms"))
    | {
        Filter(Test.FULLY_EVOLVED): "(fully|full) evolved, final (stage|evolutions|evos), fe",
        Filter(Test.FULLY_EVOLVED, denied=True): "unevolved, nfe",
    }
)
# These mean the same wherever they stand, so the keywords have them too.
TERMS = one_of(
    # `it couldn't in Red` looks back, and the question is about another game.
    cue(Cue.MECHANIC, r"(?:it|he|she|they) (?:could|did)(?:n'?t)? in \w+"),
    phrases(said.WAY, _WORDS.members(Way)),
    phrases(said.TOPIC, _WORDS.members(Topic)),
    phrases(said.MEASURE, _MEASURES),
    _ORDER,
    phrases(said.OF_A_MOVE, _KINDS_OF_MOVE),
    phrases(said.OF_A_SPECIES, _KINDS_OF_SPECIES),
    phrases(said.METHOD, _WORDS.members(Method)),
    phrases(said.NATURE, {name: name for name in NATURES}),
)
# Only in GO does a nickname choose the evolution. `name Eevee's evolutions` asks for a list.
NAMING_EEVEE = (
    r"(?:(?:i|to)\sname|nickname|rename|naming)"
    r"(?=\s(?:(?:my|an|the|your|for)\s){0,2}eevee\b(?!\W?s?\sevolutions))"
)

_COMPARISONS = {
    "≥": r">=|≥|at least|min(?:imum)?(?: of)?|no (?:less|lower) than",
    "≤": r"<=|≤|at most|max(?:imum)?(?: of)?|up to|no (?:more|higher) than",
    ">": r">|over|above|(?:more|greater|higher) than",
    "<": r"<|under|below|(?:less|lower|fewer) than",
    "=": r"=|exactly",
}
# `at 50` is a level.
_FIGURE = r"(?!(?<=at\s)(?:50|100)\b)([+-]?\d{1,9}(?:\.\d{1,3})?)(?: (?:%|kg\b|m\b))?"


def _limit(found: re.Match[str]) -> tuple[tuple[str, float], ...]:
    *signs, figure, more, less = found.groups()
    typed = [sign for sign, words in zip(_COMPARISONS, signs, strict=True) if words]
    return ((typed[0] if typed else "≥" if more else "≤" if less else "=", float(figure)),)


_LIMITS = one_of(
    pattern(
        said.LIMITS,
        rf"(?:between |from )?{_FIGURE} (?:and|to|-) {_FIGURE}",
        lambda found: (("≥", float(found[1])), ("≤", float(found[2]))),
    ),
    pattern(
        said.LIMITS,
        f"(?:{'|'.join(f'({typed})' for typed in _COMPARISONS.values())})? (?:base )?{_FIGURE}"
        r"(?: (?:(\+|or (?:more|higher|above|over)|and (?:up|above))|(or (?:less|lower|under))))?",
        _limit,
    ),
)
_BOUNDED = phrases(said.BOUNDED, _MEASURES)

_STATS: dict[Stat | None, str] = {Stat(at): _MEASURES[it] for at, it in enumerate(BASE_STATS)}
_STAT_WORDS = "|".join(each_phrase(", ".join(_STATS.values())))
_CHANGE = phrases(said.CHANGE, _WORDS.members(Test, "changes"))
_SIGN = pattern(
    said.CHANGE, r"[+-](?=[a-z])", lambda s: Test.RAISES if s[0] == "+" else Test.LOWERS
)
_CHANGED = phrases(said.CHANGED, _STATS | {Stat.ACCURACY: "accuracy", Stat.EVASION: "evasion"})
_ANY_STAT: dict[Stat | None, str] = {None: "stats, stat"}

_TYPE = names(said.TYPE, known.types, advice.never)
_MOVE = names(roles.MOVE, known.moves, advice.any_move)
_ITEM = names(roles.ITEM, known.items)
_NOUN = phrases(CUE, {Cue.WHO: "type, types, typed, typing, pokemon, mons"})
_EGG_GROUP = phrases(said.OF_A_SPECIES, _filters(Test.EGG_GROUP, {it: it for it in EGG_GROUPS}))
_GENERATION = r"(?:gen(?:eration)? ([1-9])|([1-9])(?:st|nd|rd|th) gen(?:eration)?)"
_SINCE = "(?:introduced|added|new|debuted) in|from"
_NOUNS = r"pok[eé]mon|mons|starters?|legend\w*|mythicals?|pseudo\w*|fossils?|\w+ types?\b"
# With its preposition, so that the game's grammar does not take it first.
_IN = "(in|for|from|) "
_TIERS = {"Uber": "(uber|ubers)", "AG": "(ag|anything goes)", "LC": "(lc|little cup)"}
_OPENING = r"^\W*(?:(?:hi|hey|hello|yo|guys|ok|okay|so|wait|but)\W+){0,3}"

# Where two take the same words, the earlier wins.
_PART = one_of(
    # `isn't Mew a legendary` asks the same as `is Mew a legendary`.
    cue(Cue.IS, rf"{_OPENING}(?:is|are)n'?t\b"),
    cue(Cue.WAS, rf"{_OPENING}(?:was|were)n'?t\b"),
    cue(Cue.DOES, rf"{_OPENING}(?:does|do|did|ca|could)n'?t\b"),
    # After a ranking, `<3` is a heart and no limit.
    sequence(
        phrases(CUE, {it: CUES[it] for it in (Cue.MOST, Cue.LEAST)}),
        phrases(said.MEASURE, _MEASURES),
        pattern(None, r"<3\Z"),
    ),
    sequence(_EGG_GROUP, phrases(CUE, {Cue.WHO: "(egg|) group"})),
    sequence(phrases(CUE, {Cue.WHO: "egg group"}), _EGG_GROUP),
    sequence(_TYPE, phrases(CUE, {Cue.MOVES: "(type|typed|) (move|moves), attack, attacks"})),
    sequence(_TYPE, optional("/", _TYPE), _NOUN),
    sequence(_ITEM, phrases(said.TOPIC, {Topic.ITEM: "(held|) item"})),
    sequence(_BOUNDED, optional("stat, is"), _LIMITS),
    sequence(_LIMITS, _BOUNDED),
    sequence(_ORDER, optional(_NOUN), "in the (whole|) world"),
    sequence(_ORDER, phrases(CUE, {Cue.THAN: "than"}), _LIMITS),
    sequence(one_of(_CHANGE, _SIGN), _CHANGED),
    sequence(_CHANGE, phrases(said.CHANGED, _ANY_STAT)),
    sequence(
        _CHANGED, phrases(said.CHANGE, {Test.RAISES: "boosting, up", Test.LOWERS: "lowering"})
    ),
    pattern(
        said.OF_A_SPECIES,
        rf"(?:{_SINCE}) {_GENERATION}|{_GENERATION}(?= (?:{_NOUNS}))",
        lambda found: Filter(Test.INTRODUCED, whole_number(found)),
    ),
    pattern(
        roles.LEVEL, r"(?:level|lvl?\.?|l) (\d+)|at (50|100)(?=\W*\Z| (?:with|w/))", whole_number
    ),
    pattern(said.EVS, rf"(\d+) evs?|(\d+)(?= (?:{_STAT_WORDS}) evs?\b)", whole_number),
    pattern(said.IVS, r"(\d+) ivs?", whole_number),
    phrases(said.EVS, {252: "(max|full) evs, max investment", 0: "no evs, uninvested"}),
    phrases(said.IVS, {31: "(max|perfect) ivs"}),
    phrases(roles.GEN, {8: _IN + "(sword and shield|swsh)", 9: _IN + "(scarlet and violet|scvi)"}),
    sequence("top", number(said.TOP)),
    cue(Cue.UP_TO, r"(?:by|up to)(?= (?:level|lvl?\.?) \d)"),
    sequence(phrases(CUE, {Cue.LEARN: "sketch"}), _MOVE),
    cue(Cue.MECHANIC, NAMING_EEVEE),
    phrases(CUE, {Cue.HITS_HARDER: "(hit|hits) (harder|hardest|the hardest)"}),
    phrases(CUE, CUES),
    TERMS,
    phrases(said.MATCHUP, _WORDS.members(Test)),
    phrases(said.TIER, {it: _IN + _TIERS.get(it, it) for it in (*TIERS, *DOUBLES_TIERS)}),
    names(roles.SPECIES, known.species, advice.species),
    # After a move, a region stands for its games, and elsewhere for its own species.
    sequence(
        _MOVE, optional(phrases(roles.GEN, {gen: f"in {it}" for gen, it in _REGIONS.items()}))
    ),
    _TYPE,
    names(roles.ABILITY, known.abilities),
    _ITEM,
    sequence(phrases(said.TOPIC, {Topic.NUMBER: "number"}), number(said.NUMBER)),
    pattern(said.NUMBER, r"(?:(?:#|no\.?|nr\.?) )?(\d+)", whole_number),
)
DEX = Grammar(
    expect(
        some(_PART),
        N_("I don't understand {text}. I know Pokémon, moves, abilities, items and natures."),
        N_("Name a Pokémon, a move, an ability, an item or a nature."),
    ),
    (setting.GAME,),
    _WORDS.table("lists")["filler"],
)

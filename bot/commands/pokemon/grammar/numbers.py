"""A set's numbers: EVs, IVs, stages, level and HP, in the calculators' notation or in words."""

import re

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.chatter import link
from bot.commands.pokemon.questions.battle import Investment, Stage
from bot.reading import many, one_of, optional, pattern, phrases, sequence
from bot.reading.lists import whole_number
from solvers.pokemon.core.model import NEUTRAL
from solvers.pokemon.terms import Stat

_Training = tuple[Investment, ...]

_SPECIAL = r"(?:special|spec|sp\.?|s)"
_STAT_NAMES = {
    Stat.HP: r"hp|health",
    Stat.SPA: rf"{_SPECIAL} (?:attack|atk|att)|spa|spc",
    Stat.SPD: rf"{_SPECIAL} (?:defen[sc]e|def)|spd",
    Stat.ATK: r"attack|atk|att",
    Stat.DEF: r"(?:phys(?:ical)? )?(?:defen[sc]e|def)",
    Stat.SPE: r"speed|spe",
}
ANY_STAT = rf"(?:{'|'.join(_STAT_NAMES.values())})(?![^\W_])"
HOW_MANY = r"(?:how many|how much|what|min|minimum|fewest|least)\s"
_STAT = f"({ANY_STAT})"
_BY_NAME = [
    (re.compile(rx.replace(" ", r"[\s_]*"), re.I), stat) for stat, rx in _STAT_NAMES.items()
]
_AMOUNT = r"(\d{1,5})([+-]?)"
_SIGNS = {"+": 1, "-": -1, "": 0}
NO_EVS = (Investment(None, 0, says_evs=True),)
LEAST_SPEED: _Training = (Investment(Stat.SPE, 0, -1, 0),)
MOST_SPEED: _Training = (Investment(Stat.SPE, nature=1, is_max=True),)
_MAX_HP = Investment(Stat.HP, is_max=True)


def stat_named(typed: str | None) -> Stat | None:
    return next((stat for regex, stat in _BY_NAME if regex.fullmatch(typed or "")), None)


def _in_one_stat(found: re.Match[str]) -> _Training:
    evs, sign, stat, ivs, really = found.groups()
    named, says_evs = stat_named(really or stat), "ev" in found[0].lower()
    known_ivs = int(ivs) if ivs else None
    return (Investment(named, int(evs), _SIGNS[sign], known_ivs, says_evs=says_evs),)


def _stat_first(found: re.Match[str]) -> _Training:
    return (Investment(stat_named(found[1]), int(found[3]), says_evs=bool(found[2] or found[4])),)


def _in_no_stat(found: re.Match[str]) -> _Training:
    return (Investment(None, int(found[1]), _SIGNS[found[2]]),)


def _maxed(found: re.Match[str]) -> _Training:
    return (_most(stat_named(found[2])),)


def _known_stat(found: re.Match[str]) -> tuple[Stat, int]:
    stat = stat_named(found[2] or found[3])
    assert stat is not None
    return stat, int(found[1] or found[4])


def _in_a_row(found: re.Match[str]) -> _Training:
    """Two numbers are HP and the stat in use, three the HP and both defences, six every stat."""
    amounts = re.findall(r"(\d+|max)([+-]?)", found[0].lower())
    stats = {2: (Stat.HP, None), 3: (Stat.HP, Stat.DEF, Stat.SPD)}.get(len(amounts), Stat)
    return tuple(
        _most(stat) if evs == "max" else Investment(stat, int(evs), _SIGNS[sign])
        for stat, (evs, sign) in zip(stats, amounts, strict=False)
    )


def _most(stat: Stat | None, *only_in: Stat) -> Investment:
    nature = int(stat is not Stat.HP)
    return Investment(stat, nature=nature, is_max=True, only_in=only_in or tuple(Stat))


def _all_ivs(ivs: int) -> _Training:
    return tuple(Investment(stat, ivs=ivs) for stat in list(Stat)[:6])


def _ivs(found: re.Match[str]) -> _Training:
    listed = re.findall(rf"(\d+)\W*(?:ivs?\W*)?{_STAT}".replace(" ", r"\s*"), found[0], re.I)
    each = tuple(Investment(stat_named(stat), ivs=int(ivs)) for ivs, stat in listed)
    return each or _all_ivs(whole_number(found))


def _stage(found: re.Match[str]) -> Stage:
    sign = -1 if found[1].lower() in ("-", "minus") else 1
    return Stage(stat_named(found[3]), sign * int(found[2]))


_TRAINING = {
    (_MAX_HP, _most(Stat.DEF)): "physdef, physically defensive",
    (_MAX_HP, _most(Stat.SPD)): "spdef, specially defensive",
    (_MAX_HP, _most(None)): "max max",
    (_MAX_HP, _most(None, Stat.DEF, Stat.SPD)): "max bulk, defensive, full bulk",
    (_MAX_HP,): "bulky",
    (_most(None),): "invested",
    (_most(None, Stat.ATK, Stat.SPA, Stat.SPE),): "offensive",
    NO_EVS: "no (evs|investment|invest), without evs",
    (Investment(None, 0),): "uninvested, untrained, no bulk",
    (Investment(Stat.SPE, 0),): "no speed (evs|investment|)",
    LEAST_SPEED: "min (speed|spe), (minimum|lowest|lowest possible) speed, slowest possible",
    _all_ivs(0): "(worst|min|minimum|zero|no) ivs",
    _all_ivs(31): "(best|perfect|max) ivs",
}
_ONE_OF_A_ROW = r"(?:\d{1,4}[+-]?|max)"
# Each is a pattern, under an example of it, and what makes the investments of its match.
_NOTATIONS = {
    # `252+ Atk`, `0 Atk 15 IVs`, and `4 Def (SpD)` as in Wonder Room
    rf"{_AMOUNT} (?:evs? (?:in )?)?{_STAT}(?: evs?\b)?(?: (\d\d?) ivs?\b)?"
    rf"(?: \({_STAT}\))?": _in_one_stat,
    # `Speed 44`, `Def is 38`
    rf"{_STAT}( evs?)? (?:is|of|[:=])? (\d{{1,4}})\b( evs?\b)?+"
    r"(?![+%/-]| (?:bp|hits?)\b)": _stat_first,
    # `252/252+`
    rf"{_ONE_OF_A_ROW}(?:(?: / {_ONE_OF_A_ROW}){{5}}|(?: / {_ONE_OF_A_ROW}){{1,2}})(?: evs)?"
    r"(?![+-]| / \d)": _in_a_row,
    # `252+`, where any other bare number might be a level
    rf"(\d{{1,4}}(?=[+-]| evs?\b)|252|0)([+-]?+)(?: evs?\b)?+(?! (?:{_STAT}|%|/ \d))": _in_no_stat,
    # `max attack`
    rf"(?:max(?:ed|imum)?|fully invested|full(?= (?!hp|health){_STAT}))"
    rf"(?: {_STAT})?+(?: (?:evs|invest(?:ment|ed)?))?": _maxed,
    # `IVs: 0 Atk / 0 Spe`, `0 Speed IVs`, `15 IVs`
    rf"ivs? :? \d\d? {_STAT}(?: / \d\d? {_STAT})*"
    rf"|\d\d? (?:{_STAT} ivs?|ivs? {_STAT})|(\d\d?) ivs?\b": _ivs,
}
INVESTMENT = one_of(
    *(pattern(roles.INVESTMENTS, regex, convert) for regex, convert in _NOTATIONS.items()),
    phrases(roles.INVESTMENTS, _TRAINING),
    pattern(
        roles.KNOWN_STAT,
        rf"(\d{{1,4}}) {_STAT} stat\b|{_STAT} stat (?:is|of|[:=])? (\d{{1,4}})",
        _known_stat,
    ),
    "evs, sps, /",  # calculators print the attacker's HP for Final Gambit as `/ 248 HP`
    pattern(
        roles.NATURE,
        r"neutral(?: natured?|(?<=[ei]vs\sneutral)(?=\W*\Z)"
        r"|(?=\s+(?!(?:on|against|vs|to|into|damage|dmg|from)\b)\w))",
        lambda _found: NEUTRAL,
    ),
)
STAGE = pattern(roles.STAGE, rf"([+-]|plus|minus) (?<![+-]\s)(\d{{1,2}})(?: {_STAT})?+", _stage)
LEVEL = pattern(roles.LEVEL, r"(?:level|lvl|lv|l(?=\d)|n[ií]vel)[.:]? (\d{1,4})", whole_number)
BARE_LEVEL = pattern(
    roles.LEVEL, r"(?:at|@) (5|50|100)(?=[\s?.]*$|[,:]|\s(?:with|and|in|under|for)\b)", whole_number
)
_SHARE_OF_HP = sequence(
    optional(link("at, from, on")),
    one_of(
        pattern(roles.HP, r"(\d{1,4}(?:\.\d+)?) (?:%|percent)", lambda found: float(found[1])),
        phrases(roles.HP, {100.0: "full", 50.0: "half", 25.0: "low hp, low health, red hp"}),
    ),
    many("hp, health, left, remaining"),
)
HP = one_of(
    _SHARE_OF_HP,
    pattern(
        roles.HP_OUT_OF,
        r"(?:(?:at|on) )?(?!(?:0|4|248|252)\D)(\d{1,3}) (?:/|of|out of) (\d{1,3}) (?:hp|health)"
        r"(?: left)?",
        lambda found: (int(found[1]), int(found[2])),
    ),
    # `45 HP left` and `at 45 HP`, but not the usual EVs, as in `at 252 HP`
    pattern(
        roles.HP_LEFT,
        r"(?:(?:at|on) )?(\d{1,4}) (?:hp|health) (?:left|remaining)"
        r"|at (?!(?:0|4|248|252)\D)(\d{1,4}) (?:hp|health)(?! (?:evs?|/))",
        whole_number,
    ),
)

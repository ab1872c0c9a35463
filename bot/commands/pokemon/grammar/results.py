"""What a calculator prints after the colon. It names there what the question itself leaves out."""

import re

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, roles, setting, word_lists
from bot.commands.pokemon.grammar.chatter import as_named
from bot.commands.pokemon.grammar.lists import TO_THE_OPTIONS
from bot.commands.pokemon.questions.calculations import Pasted
from bot.reading import group, many, names, one_of, optional, pattern, phrases, sequence, some
from solvers.pokemon.terms import Condition, Volatile, Weather

_WORDS = word_lists("damage")
_PERCENT = r"(\d{1,7}(?:\.\d+)?)"


def _pasted(found: re.Match[str]) -> Pasted:
    return Pasted(int(found[1]), int(found[2]), float(found[3]) if found[3] else None)


_RANGE = pattern(
    roles.PASTED,
    rf"(\d{{1,5}}) [-–] (\d{{1,5}})(?: \( {_PERCENT} %? [-–] {_PERCENT} % \))?",
    _pasted,
)
_VERDICT = pattern(
    None,
    rf"(?:guaranteed|possible|(?:approx\.? )?{_PERCENT} % chance to|approx\.? possible)?"
    r" (?:[o1-9] hko|ko in \d turns)|possibly the worst move ever|not a ko",
)
_ROLLS = pattern(
    None, r"(?:(?:possible damage amounts|rolls) :? )?\(?\d{1,5}(?: , \d{1,5}){3,38}\)?"
)
_ON_THE_DEFENDER = one_of(
    phrases(roles.STATUS, _WORDS.members(Condition, "statuses_in_a_result")),
    phrases(roles.STATE, _WORDS.members(Volatile, "states_in_a_result")),
    names(roles.ITEM, known.items, advice.never),
    names(roles.ABILITY, known.abilities, advice.never),
    sequence(
        as_named(roles.ABILITY, "Rain Dish, Dry Skin"),
        phrases(roles.WEATHER, {Weather.RAIN: "recovery"}),
    ),
)
_CAUSE = one_of(setting.FIELD, group(roles.DEFENDER, _ON_THE_DEFENDER))
_AFTER = sequence(some("after, and, ,, reduced by"), _CAUSE, optional("damage, recovery"))
RESULT = sequence(_RANGE, many(_VERDICT, _ROLLS, _AFTER))
_REMARK = pattern(
    roles.REMARK,
    rf"(?s)(?![,(]|(?:after|and|damage|recovery|reduced|guaranteed)\b){TO_THE_OPTIONS}",
)
WITH_A_REMARK = sequence(_RANGE, _VERDICT, many(_VERDICT, _ROLLS, _AFTER), _REMARK)

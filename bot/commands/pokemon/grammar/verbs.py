"""The words between an attack and a defender, and what each claims in a yes-or-no question."""

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, parts, roles, sides
from bot.commands.pokemon.grammar.chatter import DENIAL, as_regex, flag, joint
from bot.commands.pokemon.grammar.roles import VERB, Joint
from bot.commands.pokemon.questions.matchups import Verb
from bot.reading import (
    Piece,
    group,
    many,
    names,
    one_of,
    optional,
    pattern,
    phrases,
    sequence,
    some,
)
from bot.reading.everyday import FILLER
from bot.reading.lists import whole_number


def listed(table: str) -> Piece:
    return phrases(VERB, sides.WORDS.members(Verb, table))


ONTO = one_of(parts.VERSUS, phrases(roles.JOINT, {Joint.ON: "on", Joint.ONTO: "onto, to, at, em"}))
DEGREE = one_of(
    phrases(roles.EXACTLY, {4.0: "quad, double, doubly, quadruple, (four|4) times, extremely"}),
    pattern(roles.EXACTLY, r"([24]) [x×]|[x×] ([24])", lambda found: float(whole_number(found))),
)
# Right before a name it has the defender first, as in `Steel resisted Dark`.
_IS_RESISTED = pattern(
    VERB,
    r"resisted\b(?!\s(?!(?:against|vs|versus|on|into|in|or|if|when|now|too|right)\b"
    rf"|(?:{as_regex(FILLER)})\W*\Z)\w)",
    lambda _found: Verb.RESISTS,
)
# To break Protect is to get past it, where to break anything else is to use it up.
_GETS_PAST = pattern(VERB, r"breaks?(?=\s(?:protect|detect)\b)", lambda _found: Verb.HITS)
_DOING = one_of(_GETS_PAST, listed("doing"), _IS_RESISTED)
VERDICT = sequence(optional(DENIAL), one_of(sequence(optional(DEGREE), _DOING), DEGREE))
DOES = one_of(
    some(one_of(ONTO, joint(Joint.ONTO, sides.LISTS["dealing"]))), sequence(VERDICT, many(ONTO))
)
TAKES = sequence(
    optional(DENIAL),
    optional("get, gets, getting"),
    optional(flag(roles.ONLY, "only")),
    one_of(
        sequence(optional(DEGREE), listed("taking")),
        sequence("take, takes", DEGREE, "from, damage from"),
    ),
)
INTIMIDATED = flag(roles.INTIMIDATED, "intimidated")
SUFFERS = sequence(
    optional(DENIAL),
    optional("get, gets"),
    one_of(
        sides.conditions("suffering"),
        INTIMIDATED,
        group(roles.ATTACKER, names(roles.MOVE, known.moves_done, advice.never)),
    ),
    optional("by, from, with", one_of(sides.USER_OR_ABILITY, sides.ATTACK)),
)

"""Questions that name only one side, such as `what resists Ghost` or `what beats Garchomp`."""

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, chatter, parts, roles, sides, verbs
from bot.commands.pokemon.grammar.chatter import DENIAL, cue, flag
from bot.commands.pokemon.grammar.roles import VERB, Open, Topic
from bot.commands.pokemon.grammar.sides import LISTS, WORDS
from bot.commands.pokemon.questions.matchups import Record, Verb
from bot.reading import group, many, names, one_of, optional, pattern, phrases, sequence

WHICH = sequence(
    phrases(roles.OPEN_QUESTION, {Open.OTHER: LISTS["which"]}), optional(LISTS["sorts"])
)
# The reply has every type, so one that is named on the way changes nothing.
SAID_TYPE = sequence(names(roles.SAID_TYPING, known.types, advice.never), optional("type"))
_BESIDES = optional("besides, other than, apart from, else besides", SAID_TYPE)

# An attack alone.
_GOOD_AGAINST = sequence(verbs.listed("how_good"), one_of(verbs.ONTO, "for"))
_QUALIFIED = sequence(optional(DENIAL), optional(verbs.DEGREE))
HITTING = sequence(_QUALIFIED, one_of(_GOOD_AGAINST, verbs.listed("what_hits")))
_TAKING = verbs.listed("what_takes")
_STABS = pattern(roles.CUE, "stabs", bool)  # as a word, `stats` would be mended to it
_ITS_ATTACKS = sequence(sides.USER_OR_ABILITY, optional(one_of(_STABS, LISTS["own_attacks"])))
_ATTACKS = one_of(sides.ATTACK, sides.SEVERAL_ATTACKS, _ITS_ATTACKS)
_AFTER_WHICH = one_of(
    sequence(_QUALIFIED, _TAKING, optional("both"), _ATTACKS, optional("damage")),
    verbs.SUFFERS,
    sequence(HITTING, "with", sides.ATTACK),
    sequence(optional(DENIAL), _ATTACKS, HITTING, _BESIDES),
)
_STRENGTHS = cue("strengths, strength, offensively, offense, offensive matchups")
ATTACK_ALONE = one_of(
    sequence(WHICH, _AFTER_WHICH),
    sequence(_ATTACKS, one_of(sequence(HITTING, WHICH), _GOOD_AGAINST, _STRENGTHS), _BESIDES),
    sequence(one_of(_STRENGTHS, phrases(VERB, {Verb.RESISTS: LISTS["switch_ins"]})), _ATTACKS),
    # Psychic is a move too, but its immunities are the type's.
    sequence(
        group(roles.ATTACKER, parts.move(advice.never)),
        pattern(VERB, r"(?<!psychic\s)immunities\b", lambda _found: Verb.IMMUNE),
    ),
)

# A defender alone.
_TOPIC = phrases(roles.TOPIC, WORDS.members(Topic))
_POSSIBLE = names(roles.POSSIBLE_ABILITY, known.abilities, advice.never)
_ABOUT_IT = one_of(
    WHICH,
    cue(LISTS["weakness"]),
    LISTS["around_a_weakness"],
    _TOPIC,
    flag(roles.STORY, LISTS["story"]),
    chatter.joint(roles.Joint.ON, "on, in"),
    pattern(roles.STORY, r"keeps?\s(?!tera|roost)[a-z]{2,12}ing(?:\soff)?\b", bool),
    sequence(optional("whether, either, might have"), _POSSIBLE, "or, vs", _POSSIBLE),
)
BEATING = one_of(
    sequence(cue(WORDS.table("how_good")["weak"]), many("(move|type)(|s), attack, to"), verbs.ONTO),
    cue(LISTS["beating"]),
    _TOPIC,
    "how, to, way, need, take, well, move, moves, best, good, strong",
)
HOW_TO_BEAT = many(sequence(BEATING, many(cue("against, on, vs, versus"), verbs.ONTO)), _ABOUT_IT)
# After the defender, only a new question can ask what beats it: `what is Ice good for` does not.
ASKS_FOR_HELP = sequence(
    many(_ABOUT_IT, group(roles.DEFENDER, one_of(parts.TRAIT, parts.OWN_TERA))),
    _BESIDES,
    optional(one_of(WHICH, "how, best", cue("tips, any tips, what do i use")), HOW_TO_BEAT),
)
_FAILING = one_of(
    sequence(DENIAL, verbs.listed("what_hits")),
    verbs.listed("what_fails"),
    sequence(optional(DENIAL), _GOOD_AGAINST),
)
DEFENDER_ALONE = one_of(
    sequence(HOW_TO_BEAT, one_of(sides.TARGET, sides.RAID_BOSS), ASKS_FOR_HELP),
    sequence(HOW_TO_BEAT, cue("hit, hits, hurts"), sides.TARGET, cue(LISTS["hard"])),
    sequence(WHICH, sides.TARGET, DENIAL, _TAKING),
    sequence(one_of(WHICH, "my (attack|move)(|s)"), _FAILING, sides.TARGET),
)

# Neither side, as in `which typing has the fewest weaknesses`.
_AROUND = many(LISTS["typings"], LISTS["around_a_record"])
_RECORD = phrases(roles.RECORD, WORDS.members(Record))
RECORD_HOLDER = one_of(
    sequence(_AROUND, one_of(LISTS["typings"], "pokemon, mon, mons"), _AROUND, _RECORD, _AROUND),
    sequence(_AROUND, _RECORD, _AROUND, LISTS["typings"], _AROUND),
)

"""The questions of /dex, in the order in which they are tried.

There is one table for a text that the grammar read, and one for its keywords. Both ask through the
same functions. A question must take every word of the first, but only what it `heeds` of the second.
"""

from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import BATTLE, EFFECTS, NAMES, Cue
from bot.commands.pokemon.interpret.dex import effects, entries, families, moves, searches
from bot.commands.pokemon.interpret.dex.clues import Rule
from bot.commands.pokemon.questions.dex import Topic

_NONE, _ONE, _SEVERAL, _ANY = {0}, {1}, range(2, 7), range(1, 7)
_HOW = (Cue.HOW, Cue.WHY)  # a list is no answer to these
_KINDS_OF_MOVE = (
    said.TYPE,
    said.OF_A_MOVE,
    said.MEASURE,
    said.BOUNDED,
    said.ORDER,
    said.CHANGE,
    roles.ABILITY,
)

FOR_EVERY_WORD = (
    Rule(entries.history, _ONE),
    Rule(entries.better_attack, _ONE, (said.OF_A_MOVE,)),
    Rule(searches.ranking_of_one, _ONE, (said.RANKING, (Cue.EVOLVE, Cue.WHO)), _HOW),
    Rule(searches.signature_moves, _ONE, (Cue.SIGNATURE,), _HOW),
    Rule(entries.trained_stats, _ONE, ((said.EVS, said.IVS, said.NATURE, said.LIMITS),)),
    Rule(families.all_of_its_kind, _ONE, (Cue.ALL,)),
    Rule(families.evolving, {1, 2}, (said.EVOLVING,)),
    Rule(
        families.evolving_implied,
        {1, 2},
        ((Cue.HOW, Cue.WHEN, Cue.GET, said.METHOD, roles.ITEM),),
    ),
    Rule(families.breeding, {1, 2}, (Cue.BREED,)),
    Rule(moves.set_advice, _ONE),
    Rule(moves.learning, _ANY, (roles.MOVE,)),
    Rule(entries.comparison, _SEVERAL),
    Rule(moves.own_moves, _ONE),
    Rule(searches.own_moves_of_a_kind, _ONE, (_KINDS_OF_MOVE,), _HOW),
    Rule(entries.availability, {0, 1}, ((*said.BE, Cue.AVAILABLE, Cue.GET),)),
    Rule(entries.entry, _ONE),
    Rule(entries.by_number, _NONE, (said.NUMBER,)),
    Rule(effects.natures, _NONE, (Topic.NATURE,)),
    Rule(effects.move_entry, _NONE, (roles.MOVE,)),
    Rule(effects.descriptions, _NONE, (EFFECTS,)),
    Rule(searches.of_moves, _NONE, (Cue.MOVES,), _HOW),
    Rule(searches.of_species, _NONE, heeds=_HOW),
    Rule(searches.against_a_rival, _ONE, (Cue.THAN,), _HOW),
)

_NUMBERS = (said.NUMBER, roles.LEVEL)
_WEIGHTY = (*NAMES, *BATTLE, Cue.TYPO)
_OF_AN_ENTRY = (*_WEIGHTY, said.TOPIC, said.MEASURE, said.STEM, roles.LEVEL, Cue.MOVES, Cue.TALK)
_NOT_OF_EVOLVING = (
    said.ORDER,
    roles.ABILITY,
    Topic.ABILITY,
    Topic.HIDDEN_ABILITY,
    Topic.STATS,
    Topic.TYPE,
)
_OF_RULES = (Cue.TYPO, Cue.LEARN, *said.LEGALITY, Cue.REGULATION)

# These lists are plain enough to come before the stored facts.
FOR_SURE_KEYWORDS = (
    Rule(
        effects.mentions,
        _NONE,
        ((Cue.WHAT, Cue.ALL), (Topic.ABILITY, Topic.ITEM)),
        (Cue.TYPO, Cue.DOES),
    ),
    Rule(effects.streak, _NONE, (Cue.STREAK, Cue.CHANCE), (*EFFECTS, said.STEM)),
)
FOR_KEYWORDS = (
    Rule(
        entries.weaknesses,
        {0, 1},
        ((Cue.BEAT, Cue.WEAKNESS, Cue.SUFFERS, Cue.GYM),),
        (*NAMES, Cue.TYPO, said.TOPIC, said.MEASURE),
    ),
    Rule(
        entries.history,
        _ONE,
        heeds=(roles.MOVE, said.TOPIC, *BATTLE, Cue.LEARN, Cue.EVOLVE, Cue.MOVES),
    ),
    Rule(entries.better_attack, _ONE, (said.OF_A_MOVE,), (roles.MOVE, said.TYPE, *BATTLE)),
    Rule(moves.learning, _ANY, (roles.MOVE, (Cue.LEARN, Cue.MACHINE)), (Cue.BESIDES,)),
    Rule(families.evolving, _ANY, (said.EVOLVING,), (roles.MOVE, Cue.LEARN, *_NOT_OF_EVOLVING)),
    Rule(
        moves.learning_implied,
        _ANY,
        (roles.MOVE, (Cue.GET, Cue.HAS, Cue.WILD, Cue.EVOLVE, said.WAY, *said.LEGALITY)),
        (*NAMES, *BATTLE, said.NUMBER, said.OF_A_MOVE, Cue.PLAY, Cue.BESIDES),
    ),
    Rule(
        families.evolving_implied,
        _ANY,
        heeds=(
            *NAMES,
            *BATTLE,
            *_NOT_OF_EVOLVING,
            said.MEASURE,
            said.OF_A_SPECIES,
            Cue.LEARN,
            Cue.MOVES,
            Cue.COMPARE,
            Cue.BEST,
        ),
    ),
    Rule(
        entries.comparison,
        range(2, 5),
        ((said.ORDER, said.MEASURE, Cue.COMPARE, Cue.BEST),),
        (*_WEIGHTY, *_NUMBERS, Cue.MOVES, Cue.PLAY),
    ),
    Rule(moves.own_moves, _ONE, (Cue.LEARN, (Cue.MOVES, *said.ASKING)), (*BATTLE, Cue.TYPO)),
    Rule(
        moves.own_moves, _ONE, (Cue.MOVES, (roles.LEVEL, said.WAY, Cue.WHEN)), (*BATTLE, Cue.TYPO)
    ),
    Rule(
        moves.set_advice,
        _ONE,
        (Cue.BEST, (*moves.OF_A_SET, said.NATURE, Cue.SET, Cue.MOVES)),
        (*_WEIGHTY, *_NUMBERS, said.MEASURE),
    ),
    Rule(families.breeding, _ONE, (Cue.BREED,), (*_WEIGHTY, said.TOPIC, Cue.MOVES)),
    Rule(entries.availability, _ONE, (Cue.BRING, roles.TITLE), (*BATTLE, Cue.TYPO)),
    Rule(
        entries.entry,
        _ONE,
        ((said.TOPIC, said.OF_A_SPECIES, Cue.INTRODUCE),),
        (*_OF_AN_ENTRY, Cue.SUM),
    ),
    Rule(entries.entry, _ONE, (roles.ABILITY, (Cue.HAS, Cue.GET, Cue.OR)), _OF_AN_ENTRY),
    Rule(entries.entry, _ONE, ((said.MEASURE, said.TYPE),), (*_OF_AN_ENTRY, said.NUMBER, Cue.PLAY)),
)
FOR_ANY_NAMES = (
    Rule(effects.descriptions_in_passing, _NONE, (EFFECTS,), (*_OF_RULES, *BATTLE)),
    # A battle with a type or with figures in it is for another command to work out.
    Rule(effects.descriptions_in_passing, _NONE, (EFFECTS,), (*_OF_RULES, said.TYPE, Cue.SUM)),
    Rule(
        effects.descriptions_in_passing,
        _ONE,
        (EFFECTS, (*said.ASKING, Cue.PLAY)),
        (*_OF_RULES, *BATTLE, *_NUMBERS),
    ),
)

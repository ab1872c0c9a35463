"""The questions of /dex, in the order in which they are tried.

The grammar and the keywords ask through the same functions. They differ in what a question may
leave: nothing of a text that the grammar read, and among keywords all that its rule does not heed.
"""

from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar.dex_roles import BATTLE, EFFECTS, NAMES, Cue
from bot.commands.pokemon.grammar.roles import ABILITY, ITEM, LEVEL, MOVE, TITLE
from bot.commands.pokemon.interpret.dex import effects, entries, families, moves, searches
from bot.commands.pokemon.interpret.dex.clues import Rule
from bot.commands.pokemon.questions.dex import OF_A_SET, Topic

# How many species a question names.
_NONE, _ONE, _TWO_AT_MOST, _SEVERAL, _ANY = {0}, {1}, {1, 2}, range(2, 7), range(1, 7)
_NO_LIST = (Cue.HOW, Cue.WHY)
_OF_A_STEP = (Cue.HOW, Cue.WHY, Cue.WHEN, Cue.GET, said.METHOD, ITEM)
_OF_A_KIND = (
    said.TYPE,
    said.OF_A_MOVE,
    said.MEASURE,
    said.BOUNDED,
    said.ORDER,
    said.CHANGE,
    ABILITY,
)

FOR_EVERY_WORD = (
    Rule(entries.history, _ONE),
    Rule(entries.better_attack, _ONE, [said.OF_A_MOVE]),
    Rule(searches.ranking_of_one, _ONE, [said.RANKING, (Cue.EVOLVE, Cue.WHO)], _NO_LIST),
    Rule(searches.signature_moves, _ONE, [Cue.SIGNATURE], _NO_LIST),
    Rule(entries.trained_stats, _ONE, [(said.EVS, said.IVS, said.LIMITS)]),
    Rule(entries.trained_stats, _ONE, [said.NATURE, LEVEL]),
    Rule(families.all_of_its_kind, _ONE, [Cue.ALL]),
    Rule(families.evolving, _TWO_AT_MOST, [said.EVOLVING]),
    Rule(families.evolving_implied, _TWO_AT_MOST, [_OF_A_STEP]),
    Rule(families.breeding, _TWO_AT_MOST, [Cue.BREED]),
    Rule(moves.set_advice, _ONE),
    Rule(moves.learning, _ANY, [MOVE]),
    Rule(entries.comparison, _SEVERAL),
    Rule(moves.own_moves, _ONE, [(Cue.MOVES, Cue.SET, Cue.WILD, Cue.LEARN, said.WAY)]),
    Rule(moves.own_moves, _ONE, [Cue.USE, Cue.WHAT]),
    Rule(moves.own_moves, _ONE, [(Cue.USE, Cue.GET), LEVEL]),
    Rule(searches.own_moves_of_a_kind, _ONE, [_OF_A_KIND], _NO_LIST),
    Rule(entries.availability, {0, 1}, [(*said.BE, Cue.AVAILABLE, Cue.GET)]),
    Rule(entries.entry, _ONE),
    Rule(searches.of_species, _ONE, [Cue.THAN, said.ORDER], _NO_LIST),
    Rule(entries.by_number, _NONE, [said.NUMBER]),
    Rule(effects.natures, _NONE, [Topic.NATURE]),
    Rule(effects.move_entry, _NONE, [MOVE]),
    Rule(effects.descriptions, _NONE, [EFFECTS], (Cue.WHY,)),
    Rule(searches.of_moves, _NONE, [Cue.MOVES], _NO_LIST),
    Rule(searches.of_species, _NONE, [], _NO_LIST),
)

# Each of these would make it another question.
_WEIGHTY = (*NAMES, *BATTLE, said.MEASURE, Cue.LEARN, Cue.MOVES, Cue.TYPO)
_NUMBERS = (said.NUMBER, LEVEL)
_OF_AN_ENTRY = (*_WEIGHTY, said.TOPIC, said.STEM, LEVEL, Cue.SUM, Cue.TALK)
_OF_A_CHART = (*NAMES, said.TOPIC, said.MEASURE, Cue.COVER, Cue.TYPO)
_OF_A_STAGE = (ABILITY, Topic.ABILITY, Topic.HIDDEN_ABILITY, Topic.STATS, Topic.TYPE, said.ORDER)
_OF_A_CHOICE = (said.OF_A_SPECIES, Cue.BEST, Cue.COMPARE)
_OF_HAVING = (Cue.GET, Cue.HAS, Cue.WILD, Cue.EVOLVE, said.WAY, *said.LEGALITY)
_OF_ADVICE = (*OF_A_SET, said.NATURE, Cue.SET, Cue.MOVES)
_OF_A_FORMAT = (Cue.LEARN, *said.LEGALITY, Cue.REGULATION, Cue.TYPO)

# These are plain enough to come before the stored facts.
FOR_SURE_KEYWORDS = (
    Rule(effects.mentions, _NONE, [(Cue.WHAT, Cue.ALL), said.TOPIC], (Cue.TYPO, Cue.DOES)),
    Rule(effects.streak, _NONE, [Cue.STREAK, Cue.CHANCE], (*EFFECTS, said.STEM)),
)
FOR_KEYWORDS_OF_SPECIES = (
    Rule(entries.weaknesses, _ONE, [], _OF_A_CHART),
    Rule(entries.weaknesses_of_a_type, _NONE, [], (*_OF_A_CHART, Cue.WHEN, said.WAY)),
    Rule(entries.history, _ONE, [], (*_WEIGHTY, said.TOPIC, Cue.EVOLVE)),
    Rule(entries.better_attack, _ONE, [said.OF_A_MOVE], (*_WEIGHTY, said.TYPE)),
    Rule(moves.learning, _ANY, [MOVE, (Cue.LEARN, Cue.MACHINE)], (Cue.BESIDES,)),
    Rule(families.evolving, _ANY, [said.EVOLVING], (*_OF_A_STAGE, MOVE, Cue.LEARN)),
    Rule(moves.learning_implied, _ANY, [_OF_HAVING], (*_WEIGHTY, said.OF_A_MOVE, Cue.PLAY)),
    Rule(families.evolving_implied, _ANY, [], (*_WEIGHTY, *_OF_A_STAGE, *_OF_A_CHOICE)),
    Rule(entries.comparison, _SEVERAL, [], (*_WEIGHTY, *_NUMBERS, Cue.PLAY)),
    Rule(moves.own_moves, _ONE, [Cue.LEARN], (*BATTLE, Cue.TYPO, Cue.TALK)),
    Rule(moves.own_moves, _ONE, [Cue.MOVES, (LEVEL, said.WAY)], (*BATTLE, Cue.TYPO)),
    Rule(moves.set_advice, _ONE, [Cue.BEST, _OF_ADVICE], (*_WEIGHTY, *_NUMBERS)),
    Rule(families.breeding, _ONE, [Cue.BREED], (*_WEIGHTY, said.TOPIC)),
    Rule(entries.availability, _ONE, [Cue.BRING, TITLE], (*BATTLE, Cue.TYPO)),
    Rule(entries.entry, _ONE, [(said.TOPIC, said.OF_A_SPECIES, Cue.INTRODUCE)], _OF_AN_ENTRY),
    Rule(entries.entry, _ONE, [ABILITY, (Cue.HAS, Cue.GET, Cue.OR)], _OF_AN_ENTRY),
    Rule(entries.entry, _ONE, [(said.MEASURE, said.TYPE)], (*_OF_AN_ENTRY, *_NUMBERS, Cue.PLAY)),
)
# A battle with a Pokémon, a type or several figures in it is for another command to work out.
FOR_KEYWORDS_OF_EFFECTS = (
    Rule(effects.descriptions_implied, _NONE, [EFFECTS], (*_OF_A_FORMAT, *BATTLE)),
    Rule(effects.descriptions_implied, _NONE, [EFFECTS], (*_OF_A_FORMAT, said.TYPE, Cue.SUM)),
    Rule(effects.descriptions_implied, _ONE, [EFFECTS], (*_OF_A_FORMAT, *BATTLE, *_NUMBERS)),
)

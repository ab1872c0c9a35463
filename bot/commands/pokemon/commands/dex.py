"""/dex"""

from bot.asking.command import Command, Keywords, MainOption
from bot.asking.facts import STORED_FACT
from bot.asking.kinds import Kind, worked_out
from bot.asking.likeness import notes_on_skipping
from bot.commands.pokemon.commands import pokemon
from bot.commands.pokemon.grammar import options
from bot.commands.pokemon.grammar.dex import DEX
from bot.commands.pokemon.grammar.keywords import KEYWORDS
from bot.commands.pokemon.interpret import keywords
from bot.commands.pokemon.interpret.dex import interpret
from bot.commands.pokemon.interpret.keywords import stored
from bot.commands.pokemon.questions import dex as asked
from bot.commands.pokemon.replies import (
    dex_effects,
    dex_evolutions,
    dex_learning,
    dex_moves,
    dex_search,
    dex_sets,
    dex_species,
    dex_stats,
)
from bot.language import N_
from bot.reply import Reply


def _skimmed(skimmed: asked.Skimmed) -> Reply:
    reply = worked_out(COMMAND.kind_of(skimmed.question).answer(skimmed.question))
    reply.notes = [*reply.notes, *notes_on_skipping(skimmed.skipped)]
    return reply


COMMAND: Command = Command(
    "dex",
    N_("Stats, moves, evolutions, sets and searches, and what an ability, item or move does"),
    interpret,
    MainOption("name", N_("A name, or a question about it"), DEX, longest=300),
    kinds=(
        Kind(asked.SpeciesEntry, dex_species.species_entry),
        Kind(asked.Availability, dex_species.availability),
        Kind(asked.StatComparison, dex_stats.stat_comparison),
        Kind(asked.TrainedStats, dex_stats.trained_stats),
        Kind(asked.Lookalikes, dex_species.lookalikes, editable=True),
        Kind(asked.Streak, dex_moves.streak),
        Kind(asked.MoveEntry, dex_moves.move_entry),
        Kind(asked.Effects, dex_effects.effects),
        Kind(asked.Mentions, dex_effects.mentions),
        Kind(asked.NatureList, dex_effects.nature_list),
        Kind(asked.Learning, dex_learning.learning),
        Kind(asked.Learnset, dex_learning.learnset),
        Kind(asked.WildMoves, dex_learning.wild_moves),
        Kind(asked.Evolving, dex_evolutions.evolving),
        Kind(asked.BreedingPair, dex_evolutions.breeding_pair),
        Kind(asked.SetAdvice, dex_sets.set_advice),
        Kind(asked.SpeciesSearch, dex_search.species_found, heavy=True, editable=True),
        Kind(asked.MoveSearch, dex_search.moves_found, heavy=True, editable=True),
        Kind(asked.Skimmed, _skimmed, heavy=True, editable=True),
        STORED_FACT,
        *pokemon.COMMAND.kinds,  # the keywords may find a question about weaknesses
    ),
    options=(options.GEN, options.BATTLE_RULES),
    examples=("Garchomp", "can lucario learn ice punch", "who learns fake out and tailwind"),
    guide=(
        N_("Name a Pokémon, a move, an ability, an item or a nature: `heavy duty boots`."),
        N_("Ask about moves: `when does shroomish learn spore`, `fuecoco learnset`."),
        N_("Ask about evolutions and sets: `how does sneasel evolve`, `kingambit set`."),
        N_("Search: `what resists ghost and fighting and learns knock off`, `fastest fire type`."),
        options.GAMES_GUIDE,
    ),
    keywords=Keywords(KEYWORDS, keywords.interpret, keywords.entries, stored.FACTS.mended),
    looks_up=True,
    warm_up=stored.prepare,
)

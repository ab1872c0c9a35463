"""/card: what a card does, the rules, the set-up and scores."""

from bot.asking.command import Command, Keywords, MainOption
from bot.asking.facts import STORED_FACT
from bot.asking.kinds import Kind
from bot.commands.dominion.grammar.entries import GRAMMAR
from bot.commands.dominion.grammar.keywords import KEYWORDS, mended
from bot.commands.dominion.interpret import keywords
from bot.commands.dominion.interpret.entries import interpret
from bot.commands.dominion.names.rules import RANKING
from bot.commands.dominion.questions import entries as questions
from bot.commands.dominion.replies import entries, lists, scores
from bot.language import N_
from solvers.dominion.sets import records
from solvers.dominion.texts import text_of


def _warm_up() -> None:
    RANKING.prepare()
    for card in records().values():
        text_of(card)


COMMAND = Command(
    "card",
    N_("What a Dominion card does, a rule, the set-up or a score"),
    interpret,
    MainOption(
        "name", N_("A card, Event or the like, or a question about the rules"), GRAMMAR, 300
    ),
    kinds=(
        Kind(questions.Entries, entries.entries),
        Kind(questions.Rulings, entries.rulings),
        Kind(questions.NoSuchCard, entries.no_such_card),
        Kind(questions.CardIs, entries.card_is),
        Kind(questions.Blocks, entries.blocking),
        Kind(questions.Repeats, entries.repeating),
        Kind(questions.CardList, lists.card_list),
        Kind(questions.SetUp, lists.set_up),
        Kind(questions.Score, scores.score),
        STORED_FACT,
    ),
    examples=(
        "Sentry",
        "does Moat block Masquerade",
        "who wins a tie",
        "how many Provinces for 3 players",
        "6 Duchies 5 Dukes, how many points",
        "Seaside Attacks",
    ),
    guide=(
        N_("Name any card or landscape for its cost, what it does and our rulings."),
        N_("Ask about a rule in your own words: shuffling, Debt, Durations, the game's end."),
        N_("List cards by expansion, type, cost or use: `villages costing 3`, `base trashers`."),
        N_("For a score, list your Victory cards, and any count that they need."),
    ),
    keywords=Keywords(KEYWORDS, keywords.interpret, keywords.entries, mended),
    looks_up=True,
    warm_up=_warm_up,
)

"""Finds the rulings on some cards, and the general rule, that fit the words of a question."""

from collections.abc import Iterable, Sequence, Set

from bot.asking.facts import Fact
from bot.asking.likeness import MOST_SHOWN, Likeness
from bot.commands.dominion.grammar.keywords import Spotted
from bot.commands.dominion.names.rules import FACTS, RANKING, stems_of
from bot.commands.dominion.questions.entries import Rulings
from bot.reading.tokens import words_of
from solvers.dominion.engine.card import Card, distinct
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.reference.rulings import Ruling, fitted_to, rulings_on, sorts_of
from solvers.dominion.reference.supply import is_basic
from solvers.dominion.texts import text_of

# Each is a share of the question.
_ENOUGH_TO_BEAR_ON_IT, _ENOUGH_TO_COME_FIRST, _ENOUGH_TO_OUTDO = 0.45, 0.74, 0.9
_AS_GOOD = 0.95  # of the best ruling's score
_MOST_FIRST, _MOST_RELATED = 2, 6


def rulings_for(text: Spotted, mechanics: Sequence[str]) -> Rulings:
    """The answer is a rule for any card, or else a ruling, or else a rule for such cards."""
    cards, said = distinct(text.cards), FACTS.stems(text.besides_names)
    wordings, rulings = [Ruling(card, text_of(card).wording) for card in cards], rulings_on(cards)
    shares = {each: _explained(each, said, cards) for each in (*rulings, *wordings)}
    scores = {r: shares[r] + RANKING.between(text.for_any_card, words_of(r.text)) for r in rulings}
    rulings.sort(key=lambda each: -scores[each])
    best, rules, fitting = max(shares.values()), [], []
    # A card that speaks of the matter itself may overrule the general rule.
    own = _stems(f"{text_of(card).does} {text_of(card).also}" for card in cards)
    if len(said & own) < max(2, len(said) / 2):
        rules = _rule_for_any_card(text, min(best, _ENOUGH_TO_OUTDO))
    # A ruling comes first only if it stands out, from the others and from the cards' own wordings.
    leaders = [each for each in rulings if scores[each] >= _AS_GOOD * scores[rulings[0]]]
    if not rules and len(leaders) <= _MOST_FIRST and len(said) + len(text.cards) > 2:
        to_beat = max(_ENOUGH_TO_COME_FIRST, *(shares[each] for each in wordings))
        fitting = fitted_to(cards, [each for each in leaders if shares[each] > to_beat])
    if not (rules or fitting) and len(text.cards) < HAND_SIZE:  # a hand has cards of every sort
        rules = _rule_for_their_sorts(text.cards, said, best)
    shown = with_mechanics(rules, mechanics)
    related = [each for each in rulings if each not in fitting][:_MOST_RELATED]
    is_open = not (fitting or shown) and _is_left_open(said, cards, [*related, *wordings])
    return Rulings(cards, tuple(fitting), tuple(related), shown, is_open)


def rule_naming(text: Spotted) -> Fact | None:
    """A rule that is asked with these very names, as in `what blocks Witch`."""
    names = _stems(card.name for card in text.cards if not is_basic(card))
    found = RANKING.chosen(text.words)[:1] if names else []
    # A way of asking that adds only a number to the name fits too many other questions.
    told = (it for it in found if it.is_sure or it.match.way - names - stems_of("1 2 3"))
    return next((it.fact for it in told if names < it.match.way and it.match.share == 1), None)


def rests_on_names(found: Likeness, text: Spotted) -> bool:
    """Whether the text has only names and amounts of the way in which the rule is asked."""
    others = FACTS.stems([*filter(str.isalpha, text.besides_names)]) - stems_of("coins")
    return bool(text.cards) and text.figures > 1 and others.isdisjoint(found.match.way)


def _rule_for_any_card(text: Spotted, to_beat: float) -> list[Fact]:
    """In `I bought a Village, can I use it now`, the card is only an example."""
    found = RANKING.chosen(text.for_any_card) if len(FACTS.stems(text.for_any_card)) > 1 else []
    return [
        each.fact
        for each in found[:1]
        if each.fact in RANKING.offered(text.besides_names)  # a Silver's name is no reason for it
        if FACTS.has_flag(each.fact, "any_card") and each.match.explained >= to_beat
        if each.is_sure or (to_beat < _ENOUGH_TO_BEAR_ON_IT and each.match.share == 1)
    ]


def with_mechanics(rules: Sequence[Fact], mechanics: Sequence[str]) -> tuple[Fact, ...]:
    """The rules, and then that of any mechanic which they don't speak of."""
    told = _stems(rule.question + rule.answer for rule in rules)
    untold = [words_of(term) for term in mechanics if not stems_of(term) <= told]
    theirs = [each.fact for words in untold for each in RANKING.ranked(words)[:1]]
    return tuple(dict.fromkeys([*rules, *theirs]))[:MOST_SHOWN]


def is_spoken_of(text: Spotted) -> bool:
    """Whether one card is named, and its entry has every other word."""
    entry, said = text_of(text.cards[0]), FACTS.stems(text.besides_names)
    return len(text.cards) == 1 and bool(said) and said <= _stems([entry.wording, *entry.rulings])


def _stems(texts: Iterable[str]) -> frozenset[str]:
    return frozenset[str]().union(*map(stems_of, texts))


def _explained(ruling: Ruling, said: Set[str], cards: Sequence[Card]) -> float:
    """Each other card of the question is one more word, which its sort explains in part."""
    others = {card.name: sorts_of(card) for card in cards if card is not ruling.card}
    named = {name for name in others if name in ruling.text}
    alike = {name for name in others if any(sort in ruling.text for sort in others[name])}
    return FACTS.explained({*said, *others}, stems_of(ruling.text) | named, alike)


def _rule_for_their_sorts(named: Sequence[Card], said: Set[str], to_beat: float) -> list[Fact]:
    """`when is Wharf discarded` has the rule for Durations, and Crown with Witch has its own."""
    # What holds for a plain Treasure or Victory card need not hold for this one.
    sorts = [_stems(sorts_of(card)) - stems_of("Treasure Victory Curse") for card in named]
    implied = frozenset[str]().union(*sorts)
    for match in FACTS.matches(said, implied):
        of_sorts = match.way & implied
        joins_cards = not any(of_sorts <= own for own in sorts)
        is_asked = len(match.way) > 1 and match.way & said and match.explained > to_beat
        is_on_subject = len(said) <= 1 or match.explained >= _ENOUGH_TO_BEAR_ON_IT
        if of_sorts and match.share == 1 and is_on_subject and (joins_cards or is_asked):
            return [match.fact]
    return []


def _is_left_open(said: Set[str], cards: Sequence[Card], shown: Sequence[Ruling]) -> bool:
    """Whether the texts miss most of what was asked. A second card counts as a missing word."""
    told = _stems(each.text for each in shown)
    is_untold = len(said - told) > (1 if len(cards) > 1 else 2)
    return is_untold and FACTS.explained(said, told) < _ENOUGH_TO_BEAR_ON_IT

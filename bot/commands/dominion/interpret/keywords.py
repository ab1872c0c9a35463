"""The last resort: a stored rule, a subject that isn't covered, or the rulings on some cards.

The first of these that fits is the answer. How sure the game is of the text depends on its signs,
and on how well what was found accounts for its words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.asking.command import Entry
from bot.asking.intake import CHOSEN_COMMAND
from bot.asking.kinds import NotCovered, Question
from bot.asking.likeness import Likeness, notes_on_skipping, to_show
from bot.commands.dominion.grammar import keywords as roles
from bot.commands.dominion.grammar.keywords import Sign, Spotted
from bot.commands.dominion.interpret import rulings
from bot.commands.dominion.interpret.entries import MOST_ENTRIES, is_everyday
from bot.commands.dominion.names.entries import entry_names
from bot.commands.dominion.names.rules import FACTS, RANKING
from bot.commands.dominion.questions.entries import Entries, NoSuchCard, Rulings
from bot.language import N_
from bot.reading import Fit, Reading
from bot.reading.allowance import current_allowance
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.reference.supply import is_basic

_STEPS_FOR_THE_RULES = 220  # searching them is too slow for the event loop, which allows no more
_ALSO_IN_POKEMON = {"Amulet", "Curse", "Ghost", "Platinum", "Raid", "Thief", "Wish"}
_WORDS_OF_A_SHORT_QUESTION = 6
_NEARLY_ALL = 0.8  # of the words
_MOST_IN_A_RULE = 3  # more cards and numbers than this make a sum


def interpret(reading: Reading) -> Question | None:
    signs, is_chosen = reading.all(roles.SIGN), reading.has(CHOSEN_COMMAND)
    if Sign.ANOTHER_GAME in signs or (Sign.SMALL_TALK in signs and not is_chosen):
        return None
    current_allowance().spend(_STEPS_FOR_THE_RULES)
    text = roles.spotted(reading)
    if sought := _sought(reading, text):
        reading.fit = Fit.PLAUSIBLE
        return sought
    reading.fit = _fit(reading, text)
    if Sign.ADVICE in signs and Sign.TURN not in signs:
        return NotCovered(roles.STRATEGY)
    rules = _general_rules(reading, text)
    if Sign.TURN in signs:  # a chance or an order that was roughly read comes first
        reading.fit = max(reading.fit, Fit.PLAUSIBLE)
    elif not rules and (subjects := reading.all(roles.UNCOVERED)):
        return NotCovered(subjects[-1])
    if _is_asked(reading, text):
        return rules or _about_cards(reading, text)
    return rules or (None if text.unknown else rulings.rule_naming(text))


def _is_at_a_table(reading: Reading, text: Spotted) -> bool:
    return Sign.JARGON in text.signs or reading.has(roles.TABLE_TALK)


def _fit(reading: Reading, text: Spotted) -> Fit:
    named = set() if text.is_doubtful else set(text.cards)
    is_at_a_table = _is_at_a_table(reading, text)
    if named and {card.name for card in named} <= _ALSO_IN_POKEMON and not is_at_a_table:
        return Fit.PLAUSIBLE if reading.has(roles.MECHANIC, roles.EXPANSION) else Fit.DOUBTFUL
    is_a_card = any(Sign.PILES in text.signs or not is_everyday(card) for card in named)
    may_be_a_slip = reading.mends and len(named) == 1  # `ender` is one letter from Elder
    if (is_a_card and not may_be_a_slip) or Sign.JARGON in text.signs:
        is_clear = not text.unknown and (is_at_a_table or len(named) > 1)
        return Fit.CLEAR if is_clear else Fit.PLAUSIBLE
    # Everyday names and words count only where two of them meet.
    hints = len({*named, *reading.all(roles.TABLE_TALK)}) + reading.has(roles.EXPANSION)
    if hints and (Sign.ADVICE in text.signs or reading.has(roles.UNCOVERED)):
        hints += 1
    is_likely = hints + reading.has(roles.MECHANIC) > 1 and not text.unknown
    return Fit.PLAUSIBLE if is_likely else Fit.DOUBTFUL


def _is_readable(text: Spotted) -> bool:
    """Beside a card's name, a strange word may be a mistyped card in a turn."""
    return len(text.unknown) * (8 if text.cards else 4) <= len(text.words)


def _is_asked(reading: Reading, text: Spotted) -> bool:
    """Whether it is a question about the rules."""
    if Sign.TURN in text.signs or reading.has(roles.UNCOVERED) or not _is_readable(text):
        return False
    # Experts leave the question's word out, as in `Peddler in my Action phase`.
    is_ours = Sign.JARGON in text.signs or reading.has(roles.MECHANIC)
    is_terse = not text.is_general and (is_ours or rulings.is_spoken_of(text))
    return is_terse or Sign.QUESTION in text.signs


def _sought(reading: Reading, text: Spotted) -> Question | None:
    """Answers whether there is a card of some name, if the text says nothing else."""
    for name in reading.all(roles.SOUGHT):
        if {*FACTS.terms(text.words)} <= {name, "called", "named"}:
            if named := entry_names().within(name, 1):
                return Entries((named[0][1].value,))
            if not RANKING.ranked([name]):
                return NoSuchCard(name)
    return None


def _general_rules(reading: Reading, text: Spotted) -> Question | None:
    if not (text.is_general and _is_readable(text)):
        return None
    if _is_asked(reading, text):
        found, mechanics = _near_rules(reading, text), reading.all(roles.MECHANIC)
    else:
        found, mechanics = _exact_rule(text), []
    # The basic cards' names are in all sorts of questions, so they alone are no reason for a rule.
    found = [it for it in found if it.is_word_for_word or not rulings.rests_on_names(it, text)]
    if found and not text.unknown:
        is_our_question = Sign.QUESTION in text.signs and found[0].is_word_for_word
        hints = (reading.has(roles.TABLE_TALK) or is_our_question) + reading.has(roles.MECHANIC)
        if reading.has(CHOSEN_COMMAND):
            hints += 2  # the player has named the game
        reading.fit = min(reading.fit, found[0].fit(hints))
    fitting = [each.fact for each in found] if mechanics else to_show(found)
    # A mechanic is the surer sign, so its rule comes first.
    shown = sorted(rulings.with_mechanics(fitting, mechanics), key=lambda rule: rule in fitting)
    reading.notes += RANKING.notes(text.words, found)
    return Rulings((), rules=tuple(shown)) if len(shown) > 1 else next(iter(shown), None)


def _exact_rule(text: Spotted) -> Sequence[Likeness]:
    """Only a rule that accounts for the words outranks a sign that they ask for something else."""
    best = [each for each in RANKING.chosen(text.words)[:1] if each.match.share == 1]
    if RANKING.notes(text.words, best):  # it would pass over a denial or a number
        return []
    return [each for each in best if each.is_sure and each.match.explained >= _NEARLY_ALL]


def _near_rules(reading: Reading, text: Spotted) -> Sequence[Likeness]:
    """A rule that is only near must not stand in for a sum, a chance or one card's entry."""
    found = RANKING.chosen_in_parts(text.words, roles.questions_in(reading))
    if Sign.SUM in text.signs and text.cards:
        return [each for each in found if each.is_word_for_word]
    is_a_sum = Sign.SUM in text.signs or text.figures > _MOST_IN_A_RULE
    is_of_a_card = text.cards and len(FACTS.terms([*filter(str.isalpha, text.besides_names)])) < 2
    if is_a_sum or is_of_a_card or reading.one(CHOSEN_COMMAND) == "odds":
        return [each for each in found if each.is_sure]
    return found


def _about_cards(reading: Reading, text: Spotted) -> Question | None:
    is_a_sum, is_at_a_table = Sign.SUM in text.signs, _is_at_a_table(reading, text)
    is_a_story = len(text.besides_names) > _WORDS_OF_A_SHORT_QUESTION and not is_a_sum
    reading.notes += notes_on_skipping(text.unknown)
    if not text.cards or (text.is_general and is_a_story):
        return NotCovered(N_("that rule")) if is_at_a_table else None
    if text.is_doubtful and not is_at_a_table:
        return None
    found, rule = rulings.rulings_for(text, reading.all(roles.MECHANIC)), rulings.rule_naming(text)
    is_ruled_on = found.fitting and len(FACTS.terms(text.besides_names)) > 1
    is_settled = is_ruled_on or (text.is_used_as_a_name and not found.is_open)
    if rule or (is_settled and not text.is_general):  # so the name was meant as a card's
        reading.fit = min(reading.fit, Fit.PLAUSIBLE)
    special = [card for card in found.cards if not is_basic(card)]
    if rule and not found.fitting:
        return rule
    if len(special) > MOST_ENTRIES:
        return None
    if found.fitting:
        return found
    # A sum or a count is the engine's to work out, and texts alone must not pass for one.
    if is_a_sum or (len(text.cards) > 1 and not special):
        return None
    if reading.one(CHOSEN_COMMAND) == "odds" and any(map(str.isdecimal, text.words)):
        return None
    is_a_count = Sign.COUNT in text.signs and len(text.cards) >= _MOST_IN_A_RULE
    return replace(found, is_open=True) if is_a_count or text.figures >= HAND_SIZE else found


def entries(reading: Reading) -> Iterator[Entry]:
    """A refusal has few buttons, and the rules that are near say more than a Copper's entry."""
    text = roles.spotted(reading)
    named = [] if text.is_doubtful else text.cards
    titles = [card.name for card in named if not is_basic(card)]
    is_covered = not (Sign.ADVICE in text.signs or reading.has(roles.UNCOVERED))
    if Sign.QUESTION in text.signs and _is_at_a_table(reading, text) and is_covered:
        titles += [rule.question for rule in RANKING.offered(text.words)]
    titles += [card.name for card in named if is_basic(card)]
    return (Entry(title, f"/card {title}") for title in titles)

"""Makes the claims about a turn's sums: `do I draw 6`, `how many Actions are left`."""

from bot.commands.dominion.grammar.turn_roles import Amount, Asks, Cue, Join, Verb, Who
from bot.commands.dominion.interpret.turns.named_cards import Purpose, count_of, has_choices
from bot.commands.dominion.interpret.turns.question_words import QuestionWords
from bot.commands.dominion.interpret.turns.words import not_a_turn
from bot.commands.dominion.questions.claims import Figure, Scope, Unit
from solvers.dominion.engine.card import Card, Tag


def figures_of(asked: QuestionWords) -> list[Figure]:
    amounts = asked.amounts()
    is_implied = asked.has(Verb.DRAW) or (asked.is_open and asked.has(Verb.WORTH))
    if not amounts and asked.openers and is_implied:
        amounts = [Amount()]
    for word, lead, _is_before_cards in asked.text.amounts:
        # `can I play 2 more cards` counts Actions.
        if word.value.unit is Unit.CARDS and lead.asked_by and lead.join is Join.PLAY:
            if not (word.value.number and asked.is_can) or len(amounts) > 1:
                raise not_a_turn()
            amounts = [Amount(word.value.number, Unit.ACTIONS, Scope.HELD)]
    if not all(_is_a_sum(amount, asked) for amount in amounts):
        raise not_a_turn()
    if len(amounts) > 1 and (asked.text.has(Join.OR) or asked.openers.count(Asks.SAYS) > 1):
        asked.is_either_or = True  # as in `he says 9, I say 7`
        amounts = [amount._replace(number=None) for amount in amounts]
    return [_figure(amount, asked) for amount in amounts]


def _is_worded(asked: QuestionWords) -> bool:
    """Whether there is more to the question than a number in a list."""
    return bool(asked.verbs) or asked.is_either_or or asked.text.is_asked


def _is_a_sum(amount: Amount, asked: QuestionWords) -> bool:
    (number, unit, scope), text = amount, asked.text
    if not _is_worded(asked):  # only a sum of money can be a question by itself
        return bool(number) and (unit is Unit.COINS or not (unit or scope))
    if asked.is_can and number is None and text.amounts and not text.amounts[-1].lead.asked_by:
        return False  # in `I used my Action, can I play Gold`, it is no part of the question
    if number and any(named.card.is_treasure for named in text.cards):
        only_gets = asked.verbs == {Verb.GET}
        is_pointed_at = any(w.value is Join.THE for s in text.amounts for w in s.lead.found[-1:])
        if unit in (Unit.COINS, None) and (is_pointed_at or (only_gets and scope is Scope.GAINED)):
            return False  # `do I get the $3` is about one card's Coins, and not the total
        if unit is Unit.CARDS and asked.is_can and only_gets:
            return False  # they may be drawn, gained or bought
    if not (unit or scope or asked.verbs) and count_of(text.cards) == 1:
        return False  # `is Silver 2 or 3` may be about its cost
    picks = {choice.word for choice in asked.chain.choices if not choice.card}
    if unit is Unit.CARDS and picks & {Verb.TRASH, Verb.DISCARD} and not asked.verbs:
        return scope is Scope.HELD  # in `Chapel trashes up to 4 cards`, they are not drawn
    if amount == Amount(1) and asked.has(Verb.BUY):
        return False  # in `can I buy one too`, it stands for a card
    is_a_noun = unit in (Unit.CARDS, Unit.ACTIONS) and number in (None, 1)
    if is_a_noun and asked.openers and not (asked.verbs or asked.is_open):
        return text.has(Join.PLAY)  # in `is Copper an Action`, it is a type
    if unit is Unit.CARDS and text.player is Who.THEM:
        return not asked.verbs <= {Verb.HAVE}  # the victim's hand is no part of the attacker's turn
    return bool(unit) or not (number and asked.has(Asks.EXPLAIN))


def _figure(amount: Amount, asked: QuestionWords) -> Figure:
    unit = amount.unit or _unit_meant(amount, asked)
    if amount.unit is Unit.CARDS and asked.has(Verb.BUY):
        unit = Unit.BUYS
    is_drawn = unit is Unit.CARDS and asked.has(Verb.DRAW)
    scope = amount.scope or _scope_meant(asked, is_drawn=is_drawn)
    is_received = asked.has(Verb.GET, Verb.GAIN, Verb.GIVE)
    count, or_more = amount.number, False
    if count is not None:
        or_more = asked.or_more(usually=_will_more_do(unit, asked))
    elif asked.openers and not asked.wants_a_number:  # `does it draw` asks for one or more
        count, or_more = 1, asked.or_more(usually=True)
    return Figure(
        unit,
        count,
        scope,
        or_more,
        is_next_turn=asked.has(Cue.NEXT_TURN),
        of=_subject(asked) if asked.chain.items and scope is not Scope.HELD else None,
        may_be_gains=unit is Unit.CARDS and is_received and not is_drawn,
    )


def _unit_meant(amount: Amount, asked: QuestionWords) -> Unit:
    """A bare number is money, but a bonus such as `+2` is in whatever the cards give."""
    if asked.has(Verb.DRAW):
        return Unit.CARDS
    cards = [card for card in asked.chain.played if not card.throne]
    is_a_bonus = amount.scope or (asked.has(Verb.GIVE, Verb.GET) and not asked.has(Verb.WORTH))
    if not (is_a_bonus and cards) or any(card.is_treasure for card in cards):
        return Unit.COINS
    units = {unit for card in cards for unit, count in card.bonus._asdict().items() if count}
    printed = {unit for unit in units if getattr(cards[0].bonus, unit) == amount.number}
    if len(asked.chain.items) == 1 and printed:
        units = printed
    if len(units) == 1:
        return Unit(units.pop())
    if Unit.COINS in units or any(card.has(Tag.ADDS_COINS) for card in cards):
        return Unit.COINS
    raise not_a_turn()


def _scope_meant(asked: QuestionWords, *, is_drawn: bool) -> Scope | None:
    is_spent = asked.has(Verb.BUY, Verb.AFFORD) or (asked.is_can and asked.text.has(Join.PLAY))
    is_held = is_spent or asked.has(Verb.HAVE, Verb.LEFT)
    if asked.has(Cue.IN_TOTAL) or (is_held and not is_drawn):
        return Scope.HELD
    return Scope.GAINED if asked.has(Verb.GIVE, Verb.GAIN) else None


def _will_more_do(unit: Unit, asked: QuestionWords) -> bool:
    """More money than was asked for does as well, unless the words state the exact sum."""
    has_treasure = not asked.chain.items or any(card.is_treasure for card in asked.chain.played)
    is_exact = asked.has(Verb.GIVE, Verb.WORTH, Asks.SAYS) or (
        _is_worded(asked) and not asked.verbs
    )
    is_money = unit is Unit.COINS and has_treasure
    return asked.is_can or asked.has(Verb.AFFORD) or (is_money and not is_exact)


def _subject(asked: QuestionWords) -> Card | None:
    """The one card of several that is asked about: `what does Conspirator give after Village`."""
    played = asked.text.named(Purpose.PLAYED, Purpose.BOUGHT)
    if len(played) < 2:
        return None
    if asked.has(Verb.WORTH) and played[1].join is Join.AFTER:
        return played[0].card
    subject = next((named for named in played if named.is_subject), None)
    if not subject or subject.card.plays_others:
        return None
    conditions = [Join.AFTER, Join.IF]
    if subject.card.is_treasure and has_choices(subject.card):  # as in `Bank with 3 Coppers`
        conditions.append(Join.WITH)
    rest = played[played.index(subject) + 1 :]
    return subject.card if not rest or rest[0].join in conditions else None

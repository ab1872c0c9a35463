"""/dominion"""

from bot.commands.dominion import wording
from bot.commands.dominion.letters import read_letters, stray_digit
from bot.commands.dominion.reading import check_card_count, grammar, read_cards
from bot.language import _, ngettext
from bot.reading.grammar import START
from bot.reply import Mistake, Reply
from solvers.dominion import play_letters, play_turn


def dominion(text: str, actions: int = 1) -> Reply:
    if chain := read_letters(text):
        return _by_letter(chain)
    try:
        return _by_name(text, actions)
    except Mistake as mistake:
        raise stray_digit(text) or mistake from None


def _by_letter(chain: str) -> Reply:
    check_card_count(len(chain))
    turn = play_letters(chain)
    caption = _("**{chain}** in letter notation").format(chain=chain)
    if not (letters := turn.letters):
        return Reply(caption, lines=[_("Nothing resolves: the Thrones have no action to play.")])
    if not chain.isalpha():
        legend = _("2 (Throne Room) plays the next card twice, 3 (King's Court) three times.")
        return Reply(caption, blocks=[letters, wording.tree(turn.plays)], notes=[legend])
    hint = _("Capitals are read as letters. For the card, type `{card}`.")
    namesakes = grammar()[START].steps[0].vocabulary.meanings(chain.lower())
    return Reply(caption, blocks=[letters], notes=[hint.format(card=n.spelling) for n in namesakes])


def _by_name(text: str, actions: int) -> Reply:
    order, notes = read_cards(text, digits_may_be_thrones=True)
    for card in order:
        if not card.is_action:
            message = _(
                "{card} is not an Action, so it can't be in a chain. `/hand` takes any card."
            )
            raise Mistake(message.format(card=card.name))
    turn = play_turn(order, actions)
    if turn.refusal:
        raise Mistake(wording.refusal(*turn.refusal))
    caption = ngettext(
        "**{cards}**, from {actions} Action", "**{cards}**, from {actions} Actions", actions
    )
    return Reply(
        caption.format(cards=wording.caption_list(order), actions=actions),
        blocks=[wording.tree(turn.plays)],
        lines=[wording.total(turn.sums), *wording.shortfalls(turn)],
        notes=[*notes, *wording.turn_notes(turn)],
    )

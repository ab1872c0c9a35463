"""Reads pasted sets, with or without their line breaks, into the roles that a typed list has.

`packed` lays packed teams out as exports. `pieces` cuts the text at every label, `@`, dash and line
break, and `builder` puts the pieces together into members.

Glossary:
    detail  a label with its value: an item, an ability, EVs or a move
    loose   any other text: a member's name, a title or a remark
    head    the loose text that opens a set, and that details follow
"""

import re
from dataclasses import replace

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.lists import TALK
from bot.commands.pokemon.grammar.paste.builder import Builder
from bot.commands.pokemon.grammar.paste.packed import unpacked
from bot.commands.pokemon.grammar.paste.pieces import Label, pieces_of
from bot.language import _
from bot.reading import Fit, Reading
from bot.reply import Mistake, quoted

_MOST_PIECES, _SKIPPED_SHOWN = 700, 5
_LINK = re.compile(r"https?://|pokepast\.es/", re.IGNORECASE)
# A set's faults are not looked for, so a report on its types would pass for an all-clear.
_ASKS_FOR_FAULTS = re.compile(
    r"\b(?:(?:any|some)thing wrong|wrong (?:here|with (?:it|this$|\w+ set))|any (?:mistakes|errors)"
    r"|is (?:it|this|that)(?: set| team)? (?:legal|valid))\b",
    re.IGNORECASE,
)
# Beside bare names, a skipped question is the one to answer, a denial says who is no member, and a
# second list may be the one to review.
_ASKS = re.compile(
    r"\?|\b(?:whos?|whats?|which|how|should|can|do|does|switch|legal|not|dead|fainted|banned)\b"
    r"|\A(?:is|are|am|will|would)\b|\A(?:new|now|current|team\s?[2b])\b.*:.*,",
    re.IGNORECASE,
)


def read_paste(reading: Reading) -> Reading:
    """Any other reading comes back as it is. An option wins over what the paste's header says."""
    if (text := reading.one(roles.PASTE)) is None:
        return reading
    pieces = pieces_of(unpacked(text))
    if len(pieces) > _MOST_PIECES:
        raise Mistake(_("That is more than two teams' worth of lines."))
    labels = [piece.label for piece in pieces]
    if (teams := labels.count(Label.HEADER)) > 1 + (Label.VERSUS in labels):
        message = _("That paste holds {count} teams. Send one, or two with `vs` between them.")
        raise Mistake(message.format(count=teams))
    built = Builder(pieces)
    given = [found for found in reading.found if found.role not in (roles.PASTE, None)]
    chosen = {found.role for found in given}
    if roles.GEN in chosen or roles.TITLE in chosen:
        chosen |= {roles.GEN, roles.RULES}  # Champions has no generation
    found = [*given, *(each for each in built.found if each.role not in chosen)]
    reading.notes += built.notes
    if not any(each.opens for each in found):
        if _LINK.search(text):
            raise Mistake(_("I don't cover links. Paste the export's text instead."))
        raise Mistake(" ".join([_("I found no Pokémon in that."), *_on_skipped(built.skipped)]))
    has_sets = any(each.role in (roles.EXPORTED, roles.ITEM) for each in found)
    asks = _ASKS_FOR_FAULTS.search if has_sets else _ASKS.search
    if remark := next(filter(asks, built.skipped), None):
        if has_sets or sum(each.role is roles.SPECIES for each in found) > 1:
            reading.fit = Fit.CLEAR  # unlike `Can a shiny flee in Legends: Arceus?`
        message = _("I can't take {text} into account in that question.")
        raise Mistake(message.format(text=quoted(remark)))
    reading.notes += _on_skipped(built.skipped)
    if built.skipped and not has_sets:
        reading.mends += 1  # beside bare names, what was skipped may be the real question
    # They take the paste's place, so that none of them is left unused in silence.
    reading.found = [replace(each, start=0, end=0) for each in found]
    paste = reading.part(reading.found)
    paste.says(TALK)  # any command may skip the talk around a pasted list
    return paste


def _on_skipped(skipped: list[str]) -> list[str]:
    if not skipped:
        return []
    shown = ", ".join(map(quoted, skipped[:_SKIPPED_SHOWN]))
    if more := len(skipped[_SKIPPED_SHOWN:]):
        line = _("Skipped, as not understood: {lines} and {count} more.")
        return [line.format(lines=shown, count=more)]
    return [_("Skipped, as not understood: {lines}.").format(lines=shown)]

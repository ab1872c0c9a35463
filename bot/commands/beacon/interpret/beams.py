"""The question in a reading of /beam."""

from bot.asking.kinds import Question
from bot.commands.beacon.grammar import colours as roles
from bot.commands.beacon.grammar.colours import End, Remark
from bot.commands.beacon.grammar.small_talk import PURPOSE
from bot.commands.beacon.names.colours import Colour
from bot.commands.beacon.questions.beams import BeamOf, GlassFor, TwoBeams
from bot.language import N_, _
from bot.reading import Fit, Reading
from bot.reading.lists import count_of
from bot.reply import Mistake, Suggestion, Unreadable
from solvers.beacon.beam import DYE_COLOURS, MOST_PANES, Dye, Glass, shaded
from solvers.beacon.colours import difference

MOST_PANES_TYPED = 64
_POKEMON_GAMES = {Dye.RED, Dye.BLUE, Dye.YELLOW, Dye.GREEN, Dye.BLACK, Dye.WHITE}
_ANOTHER_COLOUR = 40  # in CIEDE2000
_ONE_AT_A_TIME = N_("Name one beam's colour at a time.")


def interpret(reading: Reading) -> Question:
    panes, remarks = reading.each(roles.PANE), reading.all(roles.REMARK)
    choices = {it.name for choice in reading.each(roles.CHOICE) if (it := colour_in(choice))}
    if Remark.BEAM not in remarks and Remark.SEVERAL_BEAMS not in remarks:
        is_likely = not choices and (Remark.COLOUR in remarks or _is_only_a_colour(reading))
        reading.fit = Fit.PLAUSIBLE if is_likely else Fit.DOUBTFUL
    if choices:
        raise Mistake(_(_ONE_AT_A_TIME), [Suggestion(name, name) for name in sorted(choices)])
    colour, is_a_stack = colour_in(reading), sum(map(count_of, panes)) > 1
    if Remark.SEVERAL_BEAMS in remarks and is_a_stack and not reading.has(roles.FIRST):
        raise Unreadable(_(_ONE_AT_A_TIME))
    reading.set_aside(roles.NO_DIFFERENCE)
    reading.all(PURPOSE)
    if stacks := reading.each(roles.STACK):
        return TwoBeams(*map(_glass, stacks))
    if is_a_stack:
        return BeamOf(_glass(reading), colour)
    if panes:
        colour = Colour.of(*_glass(reading))
    assert colour
    if (most := reading.one(roles.MOST_PANES)) == 0:
        raise Mistake(_("A count must be at least 1."))
    dyes, most = None if panes else _dyes(reading), most and min(most, MOST_PANES)
    return GlassFor(colour, dyes, most, Remark.FEWEST in remarks, Remark.WITH_ERROR in remarks)


def _is_only_a_colour(reading: Reading) -> bool:
    """`gold` and `red and blue` belong to other games too, unlike `#ff69b4` or `cyan, lime`."""
    panes = reading.each(roles.PANE)
    if panes[2:] or reading.has(roles.CODE) or reading.each(roles.STACK):
        return True
    if panes[1:]:
        return reading.has(roles.COLOUR) or not _POKEMON_GAMES.issuperset(reading.all(roles.DYE))
    is_bare = all(item.role for item in reading.found)  # `I love hot pink` is only talk
    return is_bare and roles.is_two_words(reading)


def colour_in(reading: Reading) -> Colour | None:
    """A code beside a name says which shade of it is meant."""
    colour, code = reading.one(roles.COLOUR), reading.one(roles.CODE)
    if colour:
        alike = [DYE_COLOURS[dye] for dye in reading.all(roles.FAMILY)] + reading.all(roles.CODE)
        if any(difference(rgb, colour.rgb) > _ANOTHER_COLOUR for rgb in alike):
            raise Unreadable(_(_ONE_AT_A_TIME))
        for word, shade in reversed(reading.all(roles.SHADE)):
            colour = Colour(f"{word} {colour.name}", shaded(colour.rgb, shade))
    return Colour(str(code), code) if code else colour


def _glass(reading: Reading) -> Glass:
    panes = reading.each(roles.PANE)
    if sum(map(count_of, panes)) > MOST_PANES_TYPED:
        raise Mistake(_("That is more than {limit} panes.").format(limit=MOST_PANES_TYPED))
    if len(orders := set(reading.all(roles.FIRST))) > 1:
        raise Mistake(_("List the glass from the bottom up, as in `red, blue`."))
    heights = {End.BOTTOM: -1, None: 0, End.TOP: 1}
    listed = panes[::-1] if End.TOP in orders and panes[1:] else panes
    ordered = sorted(listed, key=lambda pane: heights[pane.one(roles.AT_END)])
    return tuple(dye for pane in ordered for dye in pane.all(roles.DYE) * count_of(pane))


def _dyes(reading: Reading) -> frozenset[Dye] | None:
    if not (named := frozenset(reading.all(roles.DYE))):
        return None
    dyes = named if reading.one(roles.USING) else frozenset(Dye) - named
    if len(dyes) < 2:  # `what do I mix with blue to make purple` does not mean blue alone
        raise Mistake(_("A mix takes two dyes or more. Name just the colour, or list the glass."))
    return dyes

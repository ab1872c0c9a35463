"""Replies about the colour of a beam."""

from bot.commands.beacon.names.colours import Colour, dye_name, glass_list
from bot.commands.beacon.questions.beams import BeamOf, GlassFor, TwoBeams
from bot.language import _, ngettext
from bot.reply import Attachment, Reply
from solvers.beacon import beam
from solvers.beacon.beam import DYE_COLOURS, MOST_PANES, Dye, Glass, beam_colour, glass_for
from solvers.beacon.colours import css_colours, difference, lab


def glass_reply(question: GlassFor) -> Reply:
    colour, most = question.colour, question.most_panes or MOST_PANES
    glass = glass_for(colour.rgb, question.dyes or Dye, most, fewest=question.fewest)
    caption = ngettext(
        "**{colour}**: {count} stained glass above the beacon",
        "**{colour}**: {count} stained glass, from the bottom up",
        len(glass),
    )
    error = _("The difference is {error:.2f} in CIEDE2000, where about 1 can just be seen.")
    error = error.format(error=difference(beam_colour(glass), colour.rgb))
    likeness = _likeness(glass, colour, is_the_best=not question.dyes and most == MOST_PANES)
    return Reply(
        caption.format(colour=_named(colour), count=len(glass)),
        blocks=["\n".join(map(dye_name, glass))],
        lines=[likeness, error] if question.with_error else [likeness],
        notes=[_("Panes and blocks work the same, at any height above the beacon.")],
        attachments=[_picture(glass, colour)],
    )


def beam_reply(question: BeamOf) -> Reply:
    glass, hoped_for = question.glass, question.hoped_for
    made = beam_colour(glass)
    known = {**css_colours(), **{dye_name(dye): rgb for dye, rgb in DYE_COLOURS.items()}}
    nearest = min(known, key=lambda name: difference(made, known[name]))
    caption = _("**{glass}**, from the bottom up").format(glass=glass_list(glass))
    named = _("The nearest named colour is {colour}.").format(colour=nearest)
    lines = [_likeness(glass, hoped_for) if hoped_for else named]
    if len(glass) <= MOST_PANES:
        bands = (beam_colour(glass[: height + 1]) for height in range(len(glass)))
        listed = ", ".join(f"{band} {tuple(band)}" for band in bands)
        lines.append(_("Above each pane: {colours}.").format(colours=listed))
    note = _("Each pane is averaged with the beam below it, so the top one counts most.")
    return Reply(
        caption,
        blocks=[str(made)],
        lines=lines,
        notes=[note if glass[2:] else _("Two panes count alike, in either order.")],
        attachments=[_picture(glass, hoped_for)],
    )


def two_beams(question: TwoBeams) -> Reply:
    stacks = sorted((question.first, question.second), key=lambda glass: lab(*beam_colour(glass)))
    dark, light = map(glass_list, stacks)
    low, high = map(beam_colour, stacks)
    message = (
        _("Both make **{high}**.")
        if low == high
        else _("**{light}** makes {high}, which is lighter than the {low} of **{dark}**.")
    )
    return Reply(message.format(dark=dark, light=light, low=low, high=high))


def _named(colour: Colour) -> str:
    return colour.name if colour.name == str(colour.rgb) else f"{colour.name} ({colour.rgb})"


def _likeness(glass: Glass, colour: Colour, *, is_the_best: bool = False) -> str:
    made = beam_colour(glass)
    if made == colour.rgb:
        message = _("That makes exactly **{made}**.")
    elif (apart := difference(made, colour.rgb)) <= beam.LOOKS_THE_SAME:
        message = _("That makes **{made}**, which looks the same as {asked}.")
    elif apart <= beam.LOOKS_CLOSE:
        message = _("That makes **{made}**, which is close to {asked}.")
    elif is_the_best:
        message = _("{asked} is out of reach. The nearest is **{made}**, which looks different.")
    else:
        message = _("That makes **{made}**, which looks different from {asked}.")
    return message.format(made=made, asked=colour.rgb)


def _picture(glass: Glass, asked: Colour | None) -> Attachment:
    from bot.commands.beacon.pictures.beam import beam_picture

    alt_text = _("A beacon's beam, which is {colour} above this glass: {glass}.")
    alt_text = alt_text.format(colour=beam_colour(glass), glass=glass_list(glass))
    return Attachment("beam.png", beam_picture(glass, asked and asked.rgb), alt_text)

"""/beam: the glass for a colour, and the colour of some glass."""

from bot.asking.command import Command, MainOption
from bot.asking.kinds import Kind
from bot.commands.beacon.grammar.colours import GRAMMAR
from bot.commands.beacon.interpret.beams import interpret
from bot.commands.beacon.questions.beams import BeamOf, GlassFor, TwoBeams
from bot.commands.beacon.replies.beams import beam_reply, glass_reply, two_beams
from bot.language import N_

_COLOUR = N_("A colour such as teal or #ff69b4, or glass from the bottom up")

COMMAND = Command(
    "beam",
    N_("The stained glass for a beacon's beam, or the colour that some glass makes"),
    interpret,
    MainOption("colour", _COLOUR, GRAMMAR, 300),
    kinds=(
        Kind(GlassFor, glass_reply, heavy=True),
        Kind(BeamOf, beam_reply, heavy=True),
        Kind(TwoBeams, two_beams),
    ),
    examples=("teal", "#ff69b4", "red, blue"),
    guide=(
        N_("Name a colour for its glass: `teal`, `#ff69b4`, `gold in 3 panes`, `teal, no black`."),
        N_("List glass from the bottom up for its colour: `white, 2x blue, red`."),
    ),
)

"""/beacon: the side-on puzzle. Any other question is answered as /beacon3d answers it."""

from bot.asking.command import Command, MainOption
from bot.asking.kinds import Kind
from bot.commands.beacon.commands.beacon3d import KINDS
from bot.commands.beacon.grammar.builds import GRAMMAR
from bot.commands.beacon.interpret.kinds import side_on
from bot.commands.beacon.questions.builds import SideOn
from bot.commands.beacon.replies.side_on import side_on_reply
from bot.language import N_

_EFFECTS = N_("The effects that you want, such as Speed I, Haste II")

COMMAND = Command(
    "beacon",
    N_("The side-on beacon pyramid with the fewest blocks"),
    side_on,
    MainOption("effects", _EFFECTS, GRAMMAR, 2000),
    kinds=(Kind(SideOn, side_on_reply), *KINDS),
    examples=("Speed I, Haste II", "2x strength, regen", "all"),
    guide=(
        N_("List effects, one beacon each: `haste 2, 2x speed` or `all but jump`."),
        N_("Any other question goes to `/beacon3d`: `how much iron for haste 2`."),
    ),
)

"""/beacon"""

from collections import Counter

from bot.commands.beacon.names import effect_list
from bot.commands.beacon.reading import read_effects
from bot.commands.beacon.state import packed
from bot.language import _, ngettext
from bot.reply import Button, Reply
from solvers.beacon import flat_pyramid


def beacon(text: str) -> Reply:
    typed, notes = read_effects(text)
    effects = list(Counter(typed).elements())  # duplicates together, to keep the lists short
    pyramid = flat_pyramid(effects)
    count = ngettext(
        "{blocks} blocks under {beacons} beacon, the fewest possible.",
        "{blocks} blocks under {beacons} beacons, the fewest possible.",
        len(effects),
    )
    notes.append(count.format(blocks=pyramid.blocks, beacons=len(effects)))
    if len(effects) > 1:
        notes.append(_("Left to right: {effects}.").format(effects=effect_list(pyramid.effects)))
    return Reply(
        f"**{effect_list(effects)}**",
        blocks=[pyramid.drawing()],
        notes=notes,
        buttons=[Button(_("Build it in 3D"), "build", packed(effects))],
    )

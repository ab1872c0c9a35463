"""The chance of a knockout, in the calculators' words."""

from math import floor

from bot.commands.pokemon.questions.calculations import Calculation, Goal
from bot.commands.pokemon.replies.terms import label
from bot.language import N_, _, ngettext
from solvers.pokemon.calculator.damage.result import Damage

_MOST_USES_WITH_A_CHANCE = 4
_EFFECTS = {
    "Sand": N_("sandstorm damage"),
    "Hail": N_("hail damage"),
    "poison": N_("poison damage"),
    "bad poison": N_("toxic damage"),
    "burn": N_("burn damage"),
    "Heatproof": N_("reduced burn damage"),
    "Bind": N_("trapping damage"),
}
_BY_NAME_ALONE = ("Poison Heal", "Bad Dreams", "Salt Cure")


def chance_of(asked: Calculation, result: Damage) -> float | None:
    """The chance that the question's claim comes true."""
    if not asked.claim or asked.is_denied:
        return None
    knockout = result.chance_in(asked.claim.uses)
    return 1 - knockout if asked.claim.goal is Goal.SURVIVE else knockout


def holds(asked: Calculation, result: Damage) -> bool | None:
    if (chance := chance_of(asked, result)) is None or not asked.claim:
        return None
    return chance == 1 if asked.claim.surely else chance >= 0.5


def verdict(result: Damage) -> str:
    """The fewest uses that can knock out, with their chance and what it counts."""
    if not (ko := result.ko):
        if not result.highest:
            return _("it has no effect")
        return _("not a KO") if result.only_once else _("not a KO in nine uses")
    hazards = [_hazard(source, result) for source, _hp in ko.hazards]
    effects = hazards + [_residual(source, hp) for source, hp in ko.residuals]
    if ko.uses > 1:
        is_vague = ko.uses > _MOST_USES_WITH_A_CHANCE and ko.chance < 1
        vague = _("possible {ko}").format(ko=_hko(ko.uses))
        return vague if is_vague else _chance(ko.chance, ko.uses, effects)
    if result.lowest >= result.max_hp and ko.chance_by_hits == 1 and not ko.counted:
        hazards = []
    if ko.chance == ko.chance_by_hits:
        return _chance(ko.chance, 1, hazards)
    by_the_end = _chance(ko.chance, 1, effects)
    if not ko.chance_by_hits:
        return by_the_end
    return f"{_chance(ko.chance_by_hits, 1, hazards)} ({by_the_end})"


def _hko(uses: int) -> str:
    return "OHKO" if uses == 1 else f"{uses}HKO"


def _chance(chance: float, uses: int, effects: list[str]) -> str:
    if chance == 1:
        text = _("guaranteed {ko}").format(ko=_hko(uses))
    else:
        tenths = min(max(floor(1000 * chance + 0.5), 1), 999)
        text = _("{percent}% chance to {ko}").format(percent=f"{tenths / 10:g}", ko=_hko(uses))
    if len(effects) > 1:
        rest = ", ".join(effects[:-1])
        both = _("{first} and {last}") if len(effects) == 2 else _("{first}, and {last}")
        effects = [both.format(first=rest, last=effects[-1])]
    return (
        _("{verdict} after {effects}").format(verdict=text, effects=effects[0]) if effects else text
    )


def _hazard(source: str, result: Damage) -> str:
    if source != "Spikes" or result.field.gen == 2:
        return source
    layers = result.field.spikes or 1
    return ngettext("{count} layer of Spikes", "{count} layers of Spikes", layers).format(
        count=layers
    )


def _residual(source: str, hp: int) -> str:
    if source in _EFFECTS:
        return _(_EFFECTS[source])
    if source in _BY_NAME_ALONE:
        return source
    return (_("{name} recovery") if hp > 0 else _("{name} damage")).format(name=label(source))

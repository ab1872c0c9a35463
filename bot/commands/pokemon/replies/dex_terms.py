"""What /dex calls ways of learning, kinds of move, figures and filters."""

from bot.commands.pokemon.replies.terms import label
from bot.language import N_, _
from solvers.pokemon.pokedex import Flag, Species
from solvers.pokemon.reference.descriptions import Subject, description
from solvers.pokemon.reference.filters import BULKS, Filter, Filters, Measure, Order, Test
from solvers.pokemon.reference.learnsets import Way
from solvers.pokemon.terms import Stat

WAYS = {
    Way.LEVEL: N_("level"),
    Way.MACHINE: N_("TM"),
    Way.TUTOR: N_("tutor"),
    Way.EGG: N_("egg"),
    Way.FORM_CHANGE: N_("form change"),
    Way.DREAM_WORLD: N_("Dream World"),
    Way.EVENT: N_("event"),
    Way.SKETCH: N_("Sketch"),
}
FLAGS = {
    Flag.CONTACT: N_("contact"),
    Flag.SOUND: N_("sound"),
    Flag.PUNCH: N_("punch"),
    Flag.BITE: N_("bite"),
    Flag.SLICING: N_("slicing"),
    Flag.PULSE: N_("pulse"),
    Flag.BULLET: N_("bullet"),
    Flag.WIND: N_("wind"),
    Flag.POWDER: N_("powder"),
    Flag.DANCE: N_("dance"),
    Flag.HEAL: N_("healing"),
    Flag.RECOIL: N_("recoil"),
    Flag.SPREAD: N_("spread"),
    Flag.HIGH_CRITICAL: N_("high critical ratio"),
    Flag.ALWAYS_CRITICAL: N_("always critical"),
    Flag.ONE_HIT: N_("one-hit KO"),
    Flag.IGNORES_ABILITY: N_("ignores abilities"),
    Flag.REFLECTABLE: N_("can be bounced"),
}
# The solver's own names for these are their message ids.
_TERMS = {
    N_("physical"), N_("special"), N_("status"), N_("HP"), N_("Attack"), N_("Defense"),
    N_("Sp. Atk"), N_("Sp. Def"), N_("Speed"), N_("total"), N_("weight"), N_("height"),
    N_("priority"), N_("legendary"), N_("mythical"), N_("starter"), N_("fossil"), N_("baby"),
    N_("regional form"), N_("trade"), N_("friendship"), N_("item"), N_("damaging"),
    N_("draining"), N_("never misses"), N_("two-turn"), N_("recharge"), N_("forces a switch"),
    N_("bulk"), N_("physical bulk"), N_("special bulk"),
}  # fmt: skip
_FILTERS = {
    Test.TYPE: N_("{value} type"),
    Test.INTRODUCED: N_("from generation {value}"),
    Test.HIDDEN_ABILITY: N_("{value} (hidden)"),
    Test.LEARNS: N_("learns {value}"),
    Test.LEARNS_KIND: N_("learns a move ({value})"),
    Test.RESISTS: N_("resists {value}"),
    Test.WEAK_TO: N_("weak to {value}"),
    Test.DOUBLY_WEAK_TO: N_("4x weak to {value}"),
    Test.IMMUNE_TO: N_("immune to {value}"),
    Test.TYPE_COUNT: N_("types: {value}"),
    Test.BANNED_FROM: N_("banned from {value}"),
    Test.EGG_GROUP: N_("{value} egg group"),
    Test.REGION: N_("{value} form"),
    Test.FULLY_EVOLVED: N_("fully evolved"),
    Test.HAS_FORM: N_("has a form: {value}"),
    Test.EVOLVES_BY: N_("evolves by {value}"),
    Test.BREEDS_WITH: N_("breeds with {value}"),
    Test.EVOLVES_FROM: N_("evolves from {value}"),
    Test.SIGNATURE_OF: N_("learned only by {value}'s line"),
    Test.INFLICTS: N_("causes {value}"),
    Test.RAISES: N_("raises {value}"),
    Test.LOWERS: N_("lowers {value}"),
    Test.LEARNED_BY: N_("learned by {value}"),
}
GENDERS = {"M": N_("male only"), "F": N_("female only"), "N": N_("genderless")}


def term(name: str) -> str:
    return _(name) if name in _TERMS else label(name)


def written(subject: Subject, name: str, era: int) -> str:
    """Its description, or nothing."""
    found = description(subject, name, era)
    return _(found.text).format(**{k: term(v) for k, v in found.fields.items()}) if found else ""


def stat_name(stat: Stat) -> str:
    return term(list(Measure)[stat] if stat < Stat.ACCURACY else stat.label)


def figure(measure: Measure, value: float) -> str:
    unit = {Measure.WEIGHT: " kg", Measure.HEIGHT: " m", Measure.ACCURACY: "%"}.get(measure, "")
    return f"{value:+g}" if measure is Measure.PRIORITY and value else f"{value:g}{unit}"


def bulk_note(order: Order | None) -> list[str]:
    note = _("Bulk is HP times the defending stat, untrained at level 100, in thousands.")
    return [note] if order and order.measure in BULKS else []


def filter_words(filters: Filters) -> str:
    return ", ".join(_(" or ").join(map(_words, group)) for group in filters)


def _words(each: Filter) -> str:
    words = _(_FILTERS[each.test]) if each.test in _FILTERS else "{value}"
    words = words.format(value=_value(each))
    denial = _("not ({filter})") if " " in words else _("not {filter}")
    return denial.format(filter=words) if each.denied else words


def _value(each: Filter) -> str:
    value = each.value
    match each.test:
        case Test.BOUND:
            is_a_rival = isinstance(value.limit, Species)
            limit = value.limit.name if is_a_rival else figure(value.measure, value.limit)
            return f"{term(value.measure)} {value.comparison} {limit}"
        case Test.LEARNS | Test.LEARNED_BY:
            return f"{value[0].name} ({_(WAYS[value[1]])})" if value[1] else str(value[0].name)
        case Test.LEARNS_KIND:
            return filter_words(value)
        case Test.RAISES | Test.LOWERS:
            return _("a stat") if value is None else stat_name(value)
        case Test.CATEGORY:
            return term(value.lower())
        case Test.GENDER:
            return _(GENDERS[value])
    if isinstance(value, Species):
        return value.name
    return _(FLAGS[value]) if value in FLAGS else term(str(value))

"""One of Showdown's sets for a Pokémon, as an export."""

from collections import Counter
from collections.abc import Iterable

from bot.commands.pokemon.questions.dex import SetAdvice, Topic
from bot.commands.pokemon.replies.dex_effects import nature_effect
from bot.commands.pokemon.replies.dex_page import Page
from bot.language import N_, _
from bot.reply import Mistake, Reply
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.reference import sets
from solvers.pokemon.reference.evolutions import family
from solvers.pokemon.reference.sets import Format, PokemonSet
from solvers.pokemon.terms import NATURES, Stat, Stats

_FORMATS = {
    Format.FACTORY: "Battle Factory",
    Format.STADIUM: "Battle Stadium Factory",
    Format.RANDOM: "Random Battle",
    Format.DOUBLES: "Random Doubles Battle",
    Format.BABY: "Baby Random Battle",
}
_TOPICS = {
    Topic.NATURE: N_("Nature"),
    Topic.ITEM: N_("Item"),
    Topic.EVS: N_("EVs"),
    Topic.TERA: N_("Tera type"),
    Topic.ABILITY: N_("Ability"),
}
_MOST_CHOICES, _PERFECT_IV = 3, 31


def _spread(values: Stats, usual: int) -> str:
    return " / ".join(
        f"{n} {stat.label}" for stat, n in zip(Stat, values, strict=False) if n != usual
    )


def export(built: PokemonSet) -> str:
    """In English, which is all that Showdown reads."""
    parts = {
        "Ability: {}": built.ability,
        "Tera Type: {}": built.tera,
        "EVs: {}": _spread(built.evs, 0),
        "{} Nature": next(iter(built.natures), None),
        "IVs: {}": _spread(built.ivs, _PERFECT_IV),
    }
    lines = [" @ ".join(filter(None, (built.species.name, built.item)))]
    lines += [line.format(value) for line, value in parts.items() if value]
    return "\n".join([*lines, *(f"- {move}" for move in built.moves)])


def _choices(topic: Topic, among: Iterable[PokemonSet]) -> Counter[str]:
    """How many of the sets make each choice."""
    counts = Counter[str]()
    for built in among:
        own = {Topic.ITEM: built.item, Topic.EVS: _spread(built.evs, 0), Topic.TERA: built.tera}
        made = built.natures if topic is Topic.NATURE else [own.get(topic, built.ability)]
        counts.update(filter(None, made))
    return counts


def _sets(asked: SetAdvice, page: Page) -> tuple[int, list[PokemonSet]]:
    """Those of its last stage, if it is a first stage with none, or with only those for babies."""
    species = asked.species
    line = [step.into for step in family(species) if step.into.stage > species.stage]
    last = [it for it in line if it.stage == line[-1].stage]
    stages = [species, *last] if len(last) == 1 else [species]
    for each in reversed(stages) if asked.topics and not asked.tier else stages:
        era = page.era if asked.edition else sets.latest_era_with_sets(each)
        if era and (found := sets.sets_for(each, era)):
            return era, found
    message = _("Showdown's files have no set for {name} in {game}.")
    raise Mistake(message.format(name=species.name, game=page.game))


def set_advice(asked: SetAdvice) -> Reply:
    era, every = _sets(asked, Page(asked.edition, asked.species))
    page = Page(None if era == LATEST_GEN else era)
    for topic in asked.topics:
        page.require(_(_TOPICS[topic]), sets.FIRST_GENS[topic])
    found = [it for it in every if (it.format is Format.DOUBLES) == asked.doubles]
    found = [it for it in found if asked.tier in (None, it.label)]
    if not found:
        found = every
        page.notes.append(_("It has no set for that format, so this is another format's."))
    if asked.edition not in (None, era):
        page.notes.append(_("That game has no sets of its own, so this is its generation's."))
    if not 1 <= asked.number <= len(found):
        raise Mistake(_("It has sets 1 to {last}.").format(last=len(found)))
    for topic in asked.topics[:1]:  # the set shown is then one with the usual choice
        usual = _choices(topic, found)
        found = sorted(found, key=lambda each: -usual[next(iter(_choices(topic, [each])), "")])
    built = found[asked.number - 1]

    first = []
    for topic in asked.topics:
        # A random set has no nature or EVs, but a set for another format may.
        counts = _choices(topic, found)
        if not counts and (counts := _choices(topic, every)):
            page.notes.append(_("That is from its sets for singles, since this one does not say."))
        first.append(
            _usual(topic, [it for it, _n in counts.most_common(_MOST_CHOICES)], built, page)
        )
    for name in asked.candidates:
        count = sum(name in (*it.moves, it.ability, it.item, *it.natures) for it in found)
        if name in NATURES and not count:  # that alone would not say whether it is a bad one
            first.append(f"{name}: {nature_effect(name, built.species, era)}")
        else:
            share = _("{name} is in {count} of its {total} sets")
            first.append(share.format(name=name, count=count, total=len(found)))
    source = _("Showdown's {format} set").format(format=_FORMATS[built.format])
    source += f" ({built.label})" if built.label else ""
    page.notes.append(_("These are sets for battles between players, and not usage figures."))
    if len(found) > 1:
        question = f"{built.species.name} set {asked.number % len(found) + 1}"
        kept = filter(None, (asked.tier, "doubles" if asked.doubles else None))
        page.offer(_("Another set"), " ".join([question, *kept]))
    return page.reply(" · ".join([*first, f"**{built.species.name}**, {source}"]), export(built))


def _usual(topic: Topic, choices: list[str], built: PokemonSet, page: Page) -> str:
    """For the heading. The other choices get a line."""
    if topic is Topic.NATURE:
        if not choices:
            choices = sets.fitting_natures(built, page.era)
            page.notes.append(_("Its sets name no nature. These suit its stats and moves."))
        changes = ((name, *NATURES[name]) for name in choices)
        page.lines += (
            f"{it}: +{up.label} -{down.label}" for it, up, down in changes if up and down
        )
    elif others := "; ".join(choices[1:]):
        page.lines.append(_("Its other sets have: {choices}.").format(choices=others))
    return f"{_(_TOPICS[topic])}: **{choices[0] if choices else _('not given')}**"

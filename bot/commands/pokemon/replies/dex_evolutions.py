"""How a Pokémon evolves, and whether two can breed."""

from collections.abc import Iterator

from bot.commands.pokemon.questions.dex import BreedingPair, Evolving
from bot.commands.pokemon.replies.dex_page import Page
from bot.commands.pokemon.replies.dex_terms import GENDERS, written
from bot.language import N_, _
from bot.reply import Reply
from solvers.pokemon.pokedex import Form, Species
from solvers.pokemon.reference import evolutions
from solvers.pokemon.reference.evolutions import Evolution, Method
from solvers.pokemon.reference.species_details import Breeding, breeding, egg_groups, other_forms

_METHODS = {
    Method.LEVEL: N_("level {level}"),
    Method.FRIENDSHIP: N_("level up with high friendship"),
    Method.ITEM: N_("use {item}"),
    Method.TRADE: N_("trade"),
    Method.HOLDING: N_("level up holding {item}"),
    Method.KNOWING: N_("level up knowing {move}"),
    Method.SPECIAL: N_("a way of its own"),
}
_TIMES = {"day": N_("during the day"), "night": N_("at night")}
_BREEDING = {
    Breeding.POSSIBLE: N_("{first} and {second} can breed"),
    Breeding.NO_EGGS: N_("Nothing in the Undiscovered egg group breeds"),
    Breeding.TWO_DITTO: N_("Two Ditto can't breed"),
    Breeding.NEEDS_DITTO: N_("A Pokémon with no gender breeds only with Ditto"),
    Breeding.SAME_GENDER: N_("{first} and {second} always have the same gender"),
    Breeding.NO_SHARED_GROUP: N_("{first} and {second} share no egg group"),
}


def _condition(step: Evolution, page: Page) -> str:
    if told := written("evolutions", step.into.name, page.era):
        return told
    is_held = step.method is Method.TRADE and step.item
    method = _("trade holding {item}") if is_held else _(_METHODS[step.method])
    time = step.time and _(_TIMES[step.time])
    region = step.region and _("in {region}").format(region=step.region)
    text = ", ".join(filter(None, (method.format(**step._asdict()), time, region)))
    return f"{text} ({_(GENDERS[step.gender])})" if step.gender else text


def evolution_line(step: Evolution, page: Page) -> str:
    return f"{step.species.name} → **{step.into.name}**: {_condition(step, page)}"


def evolving(asked: Evolving) -> Reply:
    species = evolutions.evolving_form(asked.species)
    page = Page(asked.edition, species)
    line = evolutions.family(species, page.edition)
    onwards = [step for step in line if step.species is species]
    before = [step for step in line if step.into is species]
    steps = before if asked.backwards else onwards
    if asked.into:
        steps = evolutions.steps_between(species, asked.into, page.edition)
        if not (steps or asked.is_claim):
            steps = evolutions.steps_between(asked.into, species, page.edition)
    fitting = [step for step in steps if all(map(step.happens_by, asked.by))]
    is_known = asked.is_claim and (fitting or not _may_fit(asked.by, steps, page))
    steps = fitting or steps

    into, condition = asked.into and asked.into.name, None
    if len(steps) == 1:
        caption = _("{name} evolves into **{into}**: {condition}")
        into, condition = steps[0].into.name, _condition(steps[0], page)
    elif steps:
        caption = _("{name} evolves into {into}")
        into = into or ", ".join(step.into.name for step in steps)
        page.lines += (evolution_line(step, page) for step in steps)
    elif into:
        caption = _("{name} does not evolve into {into}")
    elif asked.backwards:
        caption = _("Nothing evolves into {name}")
    else:
        caption = _("{name} evolves no further") if before else _("{name} does not evolve")
    first = steps[0].species if steps else species
    caption = caption.format(name=f"**{first.name}**", into=into, condition=condition)

    # Where one branch was asked for, its siblings would only crowd it.
    settled = [step.species for step in steps if asked.into or asked.backwards]
    rest = [step for step in line if step not in steps and step.species not in settled]
    rest += (step for step in _of_other_forms(species, page) if step not in line)
    page.lines += (evolution_line(step, page) for step in rest)
    if not onwards and (megas := ", ".join(_megas(species, page))):
        page.lines.append(_("In some games' battles: {forms}.").format(forms=megas))
    for each in [step.into for step in steps[:3]] or [species]:
        page.offer(each.name, each.name)
    return page.reply(caption, verdict=bool(fitting) if is_known else None)


def _may_fit(ways: tuple[str | int, ...], steps: list[Evolution], page: Page) -> bool:
    """Whether a No could mislead, though no step happens in just the ways that were named."""
    if ways == (Method.LEVEL,):  # friendship and a held item also end in a level-up
        return True
    levels = [way for way in ways if isinstance(way, int)]
    if levels and any((step.level or 0) < levels[0] for step in steps):
        return True  # it can evolve at that level, though the level is not the cause
    told = [_condition(step, page) for step in steps if step.method is Method.SPECIAL]
    return any(isinstance(way, Method) or str(way) in text for way in ways for text in told)


def _of_other_forms(species: Species, page: Page) -> Iterator[Evolution]:
    for form in other_forms(species, page.edition):
        if evolutions.evolving_form(form) is form:
            yield from (it for it in evolutions.family(form, page.edition) if it.species is form)


def _megas(species: Species, page: Page) -> Iterator[str]:
    for form in other_forms(species, page.edition):
        if form.form is Form.MEGA and form.item and species.name in form.origins:
            yield f"{form.name} ({form.item})"


def breeding_line(species: Species, gen: int) -> str:
    outcome = breeding(species, species, gen)
    if outcome in (Breeding.NO_EGGS, Breeding.TWO_DITTO, Breeding.NEEDS_DITTO):
        return f"{_(_BREEDING[outcome])}."
    return _("It breeds with Ditto, or with the other gender in one of its egg groups.")


def breeding_pair(asked: BreedingPair) -> Reply:
    pair = first, second = asked.first, asked.second
    Page(asked.edition).require(_("Breeding"), 2)
    page = Page(asked.edition, *pair)
    outcome = breeding(first, second, page.gen)
    page.lines = [f"{it.name}: {', '.join(egg_groups(it, page.gen))}" for it in dict.fromkeys(pair)]
    if outcome is Breeding.POSSIBLE:
        note = _("You need a male and a female, or a Ditto. The Egg is of the mother's family.")
        page.notes.append(note)
    caption = _(_BREEDING[outcome]).format(first=f"**{first.name}**", second=f"**{second.name}**")
    return page.reply(caption, verdict=outcome is Breeding.POSSIBLE)

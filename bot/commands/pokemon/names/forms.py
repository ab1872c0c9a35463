"""The ways players name a form: "Alolan Ninetales", "gmoltres", "Feunard d'Alola"."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product

from bot.commands.pokemon.names import lists
from bot.reading import Name, name, nickname
from solvers.pokemon.chart import Type
from solvers.pokemon.pokedex import Species

_ADJECTIVES = {
    "Alola": "Alolan",
    "Galar": "Galarian",
    "Hisui": "Hisuian",
    "Paldea": "Paldean",
    "Mega": "Mega",
    "Primal": "Primal",
    "Gmax": "Gigantamax",
}
_SYNONYMS = {"F": "Female", "M": "Male", "Crowned": "Crown", "Bloodmoon": "BM"}
_REGIONS = {"Alola": "アローラ", "Galar": "ガラル", "Hisui": "ヒスイ", "Paldea": "パルデア"}
_JAPANESE = {**_REGIONS, "Mega": "メガ", "Primal": "ゲンシ"}  # these also go by their initials
# The plain form of a species that has a regional one is called after its own generation's region.
_HOMES = {1: "Kantonian", 2: "Johtonian", 3: "Hoennian", 5: "Unovan", 6: "Kalosian"}
_OF = {"en": ("de", "di", "of", "from"), "fr": ("de", "d'"), "es": ("de",), "it": ("di",)}


def is_a_look(form: Species) -> bool:
    """Whether it only repeats the types of another form."""
    return form.name.endswith(("-Gmax", "-Tera", "-Totem"))


def form_names(
    forms: Sequence[Species], bases: Sequence[str], translations: Sequence[Name[Species]]
) -> Iterator[Name[Species]]:
    """For the forms of one species. `bases` are its English names, the full one first."""
    holders = Counter(kind for each in forms if not is_a_look(each) for kind in each.types())
    for each in forms:
        titles = lists.row("titles", each.name)
        spellings = [f"{base} {title}" for base in bases for title in titles]
        spellings += [f"{title} {base}" for base in bases for title in titles if len(title) > 2]
        if form := each.name.removeprefix(each.base).lstrip("-"):
            parts = form.split("-")
            if front := next((part for part in parts if part in _ADJECTIVES), None):
                rest = (part for part in parts if part != front)
                yield name(" ".join([_ADJECTIVES[front], each.base, *rest]), each)
            own = [kind for kind in each.types() if holders[kind] == 1 and not is_a_look(each)]
            spellings += _in_english(bases, parts, own[:1])
            spellings += (it for base in translations for it in _translated(base, form))
        elif each.since in _HOMES and any(it.name.endswith(tuple(_REGIONS)) for it in forms):
            spellings.append(f"{_HOMES[each.since]} {each.base}")
        yield from (nickname(spelling, each.name, each) for spelling in spellings)


def _in_english(bases: Sequence[str], parts: list[str], own: list[Type]) -> Iterator[str]:
    """The form's words before or after any of the names of its species, in any order.

    `own` has a type that tells the form from all the others of its species, if any does.
    """
    said = [_said_as(part) for part in parts]
    wordings: list[list[Sequence[str]]] = [[*said]]
    if parts[0] != "Mega":
        wordings.append([own])
    if parts[0] in _REGIONS and len(parts) > 1:
        wordings.append([said[0], own])
    for base, wording in product(bases, wordings):
        for chosen in product(*wording):
            orders: Iterable[Sequence[str]] = permutations([base, *chosen])
            if len(chosen) > 2:
                orders = [(base, *chosen), (*chosen, base)]
            # `my Charizard` is not Mega Charizard Y.
            yield from (spelling for spelling in map(" ".join, orders) if "M Y" not in spelling)


def _said_as(part: str) -> list[str]:
    initial = part[0] if part in _JAPANESE else None
    return list(filter(None, (part, _ADJECTIVES.get(part), _SYNONYMS.get(part), initial)))


def _translated(base: Name[Species], form: str) -> Iterator[str]:
    """`base` is the species' name in some language; `form` is English."""
    first, _dash, rest = form.partition("-")
    yield f"{base.spelling} {form}"
    if first in _ADJECTIVES:
        own = _JAPANESE.get(first, first) if base.language == "ja" else first
        yield f"{own} {base.spelling} {rest}"
    # Spanish, Italian and Portuguese mostly keep the English name of the species.
    if first in _REGIONS:
        yield from (f"{base.spelling} {of} {form}" for of in _OF.get(base.language, ()))

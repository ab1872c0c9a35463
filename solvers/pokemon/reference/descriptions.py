"""The written descriptions of abilities, items, moves and odd evolutions.

A file has `"Name" = "What it does today."`. A key may list several names with commas, and end with
the eras that it is for, as in `"Sturdy @3-4"`; Champions is 10. An item with no row of its own has
that of its kind, such as `"*Plate"`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS, Form, dex, item_facts
from solvers.pokemon.reference.database import DATA

Subject = Literal["abilities", "items", "moves", "evolutions"]
_STEM = 6  # letters


class Description(NamedTuple):
    """`text` may have the fields {type}, {stat} and {form}, whose values are in `fields`."""

    text: str
    fields: dict[str, str]


class _File(NamedTuple):
    rows: dict[str, list[tuple[range, str]]]  # by name, with the fewest eras first
    fields: dict[str, dict[str, str]]  # by name


def description(subject: Subject, name: str, era: int = LATEST_GEN) -> Description | None:
    file = _file(subject)
    fields = dict(file.fields.get(name, {}))
    if subject == "items":
        facts = item_facts(name, era)
        fields = {"type": facts.type or "", "form": " / ".join(facts.forms), **fields}
        name = name if name in file.rows else _kind_of_item(name, facts.forms)
    text = next((text for eras, text in file.rows.get(name, ()) if era in eras), "")
    return Description(text, fields) if text else None


def has_changed(name: str, era: int) -> bool:
    """Whether a move, an ability or an item was otherwise in that era, or not there yet."""
    if dex().items.get(name, era) > era:
        return True
    subjects: tuple[Subject, ...] = ("abilities", "items", "moves")
    known = (subject for subject in subjects if name in getattr(dex(), subject))
    return any(description(it, name, era) != description(it, name) for it in known)


def mentioning(subject: Subject, words: Iterable[str], era: int = LATEST_GEN) -> list[str]:
    """The abilities or items whose description has all the words.

    A name must stand whole, so Fire is not Fire Spin. Other words may have any ending.
    """
    patterns = [rf"\b{w}\b(?! [A-Z])" if w[0].isupper() else rf"\b{w[:_STEM]}" for w in words]
    known = sorted(name for name, since in getattr(dex(), subject).items() if since <= era)
    found = {name: description(subject, name, era) for name in known}
    texts = {name: each.text.format(**each.fields) for name, each in found.items() if each}
    return [name for name, text in texts.items() if all(re.search(it, text) for it in patterns)]


def _kind_of_item(name: str, forms: tuple[str, ...]) -> str:
    if any(dex().species[form].form is Form.MEGA for form in forms):
        return "*Mega Stone"
    return "*Record" if name.startswith("TR") else f"*{name.rpartition(' ')[2]}"


@cache
def _file(subject: Subject) -> _File:
    import tomllib  # the terminal starts sooner without it

    table = tomllib.loads((DATA / "descriptions" / f"{subject}.toml").read_text(encoding="utf-8"))
    file = _File(defaultdict(list), defaultdict(dict))
    for key, value in table.items():
        if isinstance(value, dict):  # a field's values, each with the names that have it
            for meaning, names in value.items():
                for name in names.split(", "):
                    file.fields[name][key.strip("{}")] = meaning
            continue
        names, _at, eras = key.partition(" @")
        bounds = [int(era) for era in eras.split("-")] if eras else [1, CHAMPIONS]
        for name in names.split(", "):
            file.rows[name].append((range(bounds[0], bounds[-1] + 1), value))
    for rows in file.rows.values():
        rows.sort(key=lambda row: len(row[0]))
    return file

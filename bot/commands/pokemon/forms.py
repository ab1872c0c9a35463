"""The ways players name a form: "Alolan Ninetales", "Mega Charizard X", "Feunard d'Alola"."""

from collections.abc import Iterator

_ADJECTIVES = {
    "Alola": "Alolan",
    "Galar": "Galarian",
    "Hisui": "Hisuian",
    "Paldea": "Paldean",
    "Mega": "Mega",
    "Primal": "Primal",
    "Gmax": "Gigantamax",
}
_REGIONS = {"Alola": "アローラ", "Galar": "ガラル", "Hisui": "ヒスイ", "Paldea": "パルデア"}
_JAPANESE = {**_REGIONS, "Mega": "メガ", "Primal": "ゲンシ"}
_OF = {"en": ("de", "di"), "fr": ("de", "d'"), "es": ("de",), "it": ("di",)}


def spoken_name(base: str, form: str) -> str | None:
    """The English name with its adjective in front, for the forms that have one."""
    parts = form.split("-")
    for part in parts:
        if part in _ADJECTIVES:
            return " ".join([_ADJECTIVES[part], base, *(other for other in parts if other != part)])
    return None


def other_spellings(base: str, form: str, language: str) -> Iterator[str]:
    """`base` is the species' name in that language; `form` is English."""
    first, _dash, rest = form.partition("-")
    yield f"{form} {base}" if language == "en" else f"{base} {form}"
    if language == "ja" and first in _JAPANESE:
        yield f"{_JAPANESE[first]} {base} {rest}"
    elif first in _ADJECTIVES:
        yield f"{first} {base} {rest}"
    # Spanish, Italian and Portuguese mostly keep the English name of the species.
    if first in _REGIONS:
        yield from (f"{base} {of} {form}" for of in _OF.get(language, ()))

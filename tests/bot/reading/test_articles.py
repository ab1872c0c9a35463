"""The `a` beside a name is an article, or short for the Alolan form."""

import pytest

from tests.helpers import ask


@pytest.mark.parametrize(
    ("name", "text", "species"),
    [
        ("dex", "is marowak a ghost type", "Marowak"),
        ("dex", "is my vulpix a fire type", "Vulpix"),
        ("dex", "is ninetales a an ice type", "Ninetales-Alola"),
        ("dex", "does marowak a learn flare blitz", "Marowak-Alola"),
        ("weak", "is marowak a weak to ghost", "Marowak-Alola"),
        ("weak", "marowak a", "Marowak-Alola"),
    ],
)
def test_the_right_form_is_answered(name, text, species):
    caption = ask(name, text).caption
    assert species in caption and f"{species}-" not in caption

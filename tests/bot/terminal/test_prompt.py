import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from bot.terminal.prompt import SlashCompleter


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("/po", "/pokemon"),
        ("/pokemon ice beam garc", "/pokemon ice beam Garchomp"),
        ("/pokemon Ice Mew attacker_", "/pokemon Ice Mew attacker_ability:"),
        ("/pokemon Ice Mew ability:levi", "/pokemon Ice Mew ability:Levitate"),
        ("/beacon3d all block:em", "/beacon3d all block:emerald"),
    ],
)
def test_completions(typed, completed):
    offered = SlashCompleter().get_completions(Document(typed), CompleteEvent())
    assert completed in [typed[: len(typed) + c.start_position] + c.text for c in offered]

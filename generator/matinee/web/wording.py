"""Messages as the page shows them."""

from collections.abc import Mapping

from matinee.base.errors import spell
from matinee.base.options import Option
from matinee.games import GAMES
from matinee.publish.print_options import PrintOptions

_BUTTONS = {"force": "Go ahead", "forget": "Seat everyone afresh", "programme": "Choose a programme"}


def for_the_page(message: str, more: Mapping[str, Option] | None = None) -> str:
    """Call each option by the label that its field has, and leave out advice that needs a terminal."""
    declared = PrintOptions.declared() | dict(more or {})
    for game in GAMES:
        declared |= game.options.declared()

    def by_label(name: str, value: str) -> str:
        if not name:
            return ""
        if name in _BUTTONS:
            return f"“{_BUTTONS[name]}”"
        return declared[name].labelled(value) if name in declared else f"“{name.capitalize()}”"

    return spell(message, by_label).strip()

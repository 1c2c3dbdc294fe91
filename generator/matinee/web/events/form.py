"""A pack's options as the fields of a form, and its messages in the form's words."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from matinee.convention.pack.options import FOR_ONE_RUN, PackOptions, PackRequest, table_options
from matinee.convention.signups.columns import FIELDS
from matinee.games import GAMES
from matinee.printing.press import GET_A_FONT
from matinee.publish.print_options import PrintOptions
from matinee.web.catalogue import IN_THE_FOLDER, NOT_ON_THE_PAGE, Control, controls_for
from matinee.web.wording import for_the_page
from matinee.web.work import without_files

_LEFT_OFF = (*NOT_ON_THE_PAGE, *IN_THE_FOLDER, *FOR_ONE_RUN)
_EXAMPLES = {
    "GAME=N,...": "“snakes=4, slashfest=2”",
    "[GAME=]N,...": "“8” or “snakes=4”",
    "[GAME=]N-N,...": "“4-5” or “snakes=4-5”",
}


class EventForm(Struct):
    groups: dict[str, list[Control]]  # by their titles
    fields: dict[str, str]  # what a column can be read as


def event_form() -> EventForm:
    declared = {"The event": PackOptions.declared(), "Game options": table_options()}
    groups, usual_rules = {}, {sets.option: sets.usual for game in GAMES if (sets := game.rule_sets)}
    for title, options in (declared | {"Printing options": PrintOptions.declared()}).items():
        controls = controls_for(option for name, option in options.items() if name not in _LEFT_OFF)
        groups[title] = [control for control in controls if control.kind not in ("file", "pieces")]
        for control in groups[title]:
            control.value = usual_rules.get(control.name, control.value)
            control.value = as_typed(control.value)
            if example := _EXAMPLES.get(options[control.name].kind.placeholder):
                control.help += f" For example, type {example}."
        groups[title].sort(key=lambda control: control.name not in ("event", "paper"))
    return EventForm(groups, FIELDS)


def request_of(options: Mapping[str, object]) -> PackRequest:
    allowed = without_files(options, PackRequest.declared())
    return PackRequest.parse({name: value for name, value in allowed.items() if name not in FOR_ONE_RUN})


def as_typed(value: Any) -> Any:
    """Write a value for each game as its field takes it, such as snakes=4-5."""
    if not isinstance(value, Mapping):
        return value
    texts = {game: f"{each[0]}-{each[-1]}" if isinstance(each, list) else str(each) for game, each in value.items()}
    return ", ".join(f"{game}={text}" if game else text for game, text in texts.items())


def said(message: str) -> str:
    message = message.replace(GET_A_FONT, "Drop a font file that has those letters on this page, and print again.")
    return for_the_page(message, PackOptions.declared())

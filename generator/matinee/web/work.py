"""What the page keeps of a kit, and sends with every request; and the same in a link."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs, urlencode

from msgspec import Struct

from matinee.base import option_kinds as kinds
from matinee.base.errors import MatineeError, mention, unknown
from matinee.base.options import Option
from matinee.games import find_game
from matinee.kit.saved import CheckedKit
from matinee.publish.print_options import PrintOptions
from matinee.web.catalogue import NEEDS_AN_INSTALL


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    """A kit that has been asked for, and has not yet been rolled."""

    game: str
    luck: str = ""  # from which its seed is made up, so that asking twice gives the same kit
    options: dict[str, Any] = {}
    played: list[str] = []  # the kits to avoid
    link: str = ""  # the fragment of an address, which stands for all of these
    source: str = ""  # the JSON of a game's files, where it is made of data


class Work(Struct, frozen=True, forbid_unknown_fields=True):
    kit: str  # the text of its kit.json, which the page never looks inside. It is blank while there is an order
    printing: dict[str, Any]
    fonts: list[str] = []
    draft: dict[str, Any] = {}  # see draft.py
    order: Order | None = None


class Linked(Struct):
    game: str
    seed: str
    options: dict[str, Any]
    printing: dict[str, Any]


def without_files(values: Mapping[str, object], declared: Mapping[str, Option]) -> dict[str, object]:
    """Refuse any option that names a path, because a request must never choose what is read from the disk."""
    for name, option in declared.items():
        if isinstance(option.kind, kinds.File | kinds.Files) and values.get(name):
            raise MatineeError(f"{mention(name)} can't be given as a path here. Drop the file on the page.")
    return dict(values)


def link_to(kit: CheckedKit, options: PrintOptions) -> str:
    """Give the fragment of an address that rolls an unedited kit again."""
    declared = kit.options.declared() | options.declared()
    values = kit.under(None).options.chosen() | options.lasting()
    if kit.game.rule_sets and kit.rules is not None:
        values[kit.game.rule_sets.option] = kit.rules
    for name in ("font", "content", "for_browser", *NEEDS_AN_INSTALL):  # the link may be opened on the static page
        values.pop(name, None)
    if values.get("names"):
        values["players"] = kit.options.values()["players"]  # or the names would set it
    pairs = [("game", kit.game.id), ("seed", kit.seed)]
    for name, value in values.items():
        kind = declared[name].kind
        pairs += [(name, text) for text in value] if isinstance(kind, kinds.NameList) else [(name, _text(kind, value))]
    return urlencode(pairs)


def read_link(fragment: str) -> Linked:
    given = parse_qs(fragment, keep_blank_values=True)
    if "game" not in given or not given.get("seed", [""])[-1].strip():
        raise MatineeError("This link has been cut short. Ask for it again.")
    game = find_game(given.pop("game")[-1])
    linked = Linked(game.id, given.pop("seed")[-1], {}, {})
    declared = game.options.declared() | PrintOptions.declared()
    for name, texts in given.items():
        if name not in declared:
            raise unknown("option", name, declared).reworded(before="This link may be from a later Matinee. ")
        values = linked.printing if name in PrintOptions.declared() else linked.options
        match declared[name].kind:
            case kinds.NameList():
                values[name] = texts
            case kinds.Switch():
                values[name] = {"yes": True, "no": False}.get(texts[-1], texts[-1])
            case _:
                values[name] = texts[-1]
    return linked


def _text(kind: kinds.Kind, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return kind.write(value)[0] or ""

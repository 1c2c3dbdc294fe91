"""The draft: all that the user has typed and the kit has not yet taken. Whatever is refused stays in it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct, structs

from matinee.base import seeds
from matinee.base.errors import MatineeError, TooLong
from matinee.base.option_kinds import LONGEST_NAME, PlainText
from matinee.contract.options import PlayerOptions
from matinee.contract.rolling import History
from matinee.kit.editing import with_options, with_values
from matinee.kit.parts import leaves
from matinee.kit.roller import Roller, parse_roll_options
from matinee.kit.saved import CheckedKit
from matinee.publish.print_options import PrintOptions
from matinee.web.parts import TOO_LONG, control_at, parts_of, titles_of, typed
from matinee.web.supplies import FontLost
from matinee.web.wording import for_the_page
from matinee.web.work import Work, without_files

# A draft's keys are "seed", "options/NAME", "names/SEAT", "printing/NAME" and "values/PATH".
Entries = Mapping[str, Any]
_MOST_TRIES = 40


class Refused(Struct):
    key: str  # of the entry, or of the group of values whose rule it breaks
    entries: list[str]  # the keys to give up, to be rid of it
    title: str
    message: str


@dataclass
class Settled:
    kit: CheckedKit
    work: Work
    warnings: list[str] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)


class Settler:
    def __init__(
        self, roller: Roller, draw: Callable[[CheckedKit, Work], object], history: Callable[[str], History | None]
    ) -> None:
        """`draw` raises an error for a kit that can't be printed, and `history` says what a new seed should avoid."""
        self._roller, self._draw, self._history = roller, draw, history

    def settle(self, kit: CheckedKit, work: Work) -> Settled:
        """Take as much of the draft as the kit can."""
        state = Settled(kit, work, self._roller.take_warnings())
        errors: dict[frozenset[str], MatineeError] = {}
        for _ in range(_MOST_TRIES):
            keys = next((keys for keys in _batches(_waiting(state), errors) if keys not in errors), None)
            if keys is None:
                break
            try:
                state, errors = self._taken(state, {key: state.work.draft[key] for key in sorted(keys)}), {}
            except FontLost:
                raise
            except MatineeError as error:
                errors[keys] = error
                self._roller.take_warnings()
        state.refused = list(_refusals(state, errors))
        return state

    def _taken(self, state: Settled, entries: Entries) -> Settled:
        kit, warnings = state.kit, list(state.warnings)
        draft = {key: value for key, value in state.work.draft.items() if key not in entries}
        values = {path: typed(control_at(kit, path), text) for path, text in _under("values", entries).items()}
        if values:
            kit = with_values(kit, values, self._roller)
        if _under("options", entries) or _under("names", entries):
            seats, parts = kit.seats, parts_of(kit)
            kit, lost = with_options(kit, _options(kit, entries), kit.content, self._roller)
            warnings += filter(None, [replaced(titles_of(parts, lost))])
            # Names wait for their seats to come back.
            gone = enumerate(seats[len(kit.seats) :], len(kit.seats) + 1)
            draft = {f"names/{seat}": name for seat, name in gone if name} | draft
        if "seed" in entries:
            if not str(entries["seed"]).strip():
                raise MatineeError("The seed is empty. Type any words.")
            seed = seeds.normalise(entries["seed"])
            if seed != kit.seed:
                history = self._history(seed) or kit.history
                kit = self._roller.roll_with(kit.game, seed, kit.options, kit.content, history=history)
                draft = without_values(draft)
        printing = state.work.printing | _under("printing", entries)
        printing = {name: value for name, value in printing.items() if value not in ("", [])}
        text = state.work.kit if kit is state.kit else kit.plain().to_json()
        work = structs.replace(state.work, kit=text, printing=printing, draft=draft)
        warnings += self._roller.take_warnings()
        self._draw(kit, work)
        return Settled(kit, work, warnings)


def replaced(titles: Sequence[str]) -> str:
    listed = ", ".join(titles[:6]) + (" and more" if titles[6:] else "")
    return f"That replaced changes to {listed}. Undo brings them back." if titles else ""


def without_values(draft: Entries, path: str = "") -> dict[str, Any]:
    """Give up what was typed at or below a path, because that part is being rolled again."""
    return {key: value for key, value in draft.items() if not f"{key}/".startswith(f"values/{path}".rstrip("/") + "/")}


def _under(kind: str, entries: Entries) -> dict[str, Any]:
    return {key.partition("/")[2]: value for key, value in entries.items() if key.startswith(f"{kind}/")}


def _options(kit: CheckedKit, entries: Entries) -> Any:
    given = {name: None if value == "" else value for name, value in _under("options", entries).items()}
    values = kit.with_its_players().options.values() | without_files(given, kit.options.declared())
    if isinstance(kit.options, PlayerOptions):
        players = kit.options.declared()["players"].read(values["players"])
        names = dict(zip(map(str, range(1, players + 1)), [*kit.seats, *[""] * players], strict=False))
        for seat, name in _under("names", entries).items():
            names[seat] = PlainText(LONGEST_NAME).read("A name", name)
        seated = list(names.values())[:players]
        while seated and not seated[-1]:
            seated.pop()
        values["names"] = seated or None
    return parse_roll_options(kit.game, values)


def _waiting(state: Settled) -> list[str]:
    """List the entries that have a place in the kit. Any other is kept, in case its seat or its part comes back."""
    draft = state.work.draft
    places = {f"names/{seat}" for seat in range(1, len(state.kit.seats) + 1)}
    if _under("values", draft):
        places |= {f"values/{path}" for path, _ in leaves(state.kit.plain().rolled)}
    return [key for key in draft if key in places or not key.startswith(("names/", "values/"))]


def _batches(keys: Sequence[str], errors: Mapping[frozenset[str], MatineeError]) -> Iterator[frozenset[str]]:
    """Some entries keep the rules only together, as when a point moves between stats. So try groups before singles."""
    if keys:
        yield frozenset(keys)
    for key in keys:
        yield _siblings(key, keys)
    for key in keys:
        yield frozenset([key])
    if hopeful := [key for key in keys if not isinstance(errors.get(frozenset([key])), TooLong)]:
        yield frozenset(hopeful)


def _siblings(key: str, keys: Sequence[str]) -> frozenset[str]:
    return frozenset(other for other in keys if other.rpartition("/")[0] == key.rpartition("/")[0])


def _refusals(state: Settled, errors: Mapping[frozenset[str], MatineeError]) -> Iterator[Refused]:
    found: dict[tuple[str, str], list[str]] = {}
    for key in (keys := _waiting(state)):
        error = errors.get(frozenset([key])) or MatineeError("Mend the other fields first.")
        place, message = key, error.faults[0].message
        if isinstance(error, TooLong) and key.startswith(("values/", "names/")):
            message = TOO_LONG
        for fault in errors.get(_siblings(key, keys), error).faults:
            if fault.path and key.startswith(f"values/{fault.path}/"):  # a rule about several values
                place, message = f"values/{fault.path}", fault.message
        found.setdefault((place, for_the_page(message)), []).append(key)
    for (key, message), entries in found.items():
        yield Refused(key, entries, _title(state.kit, key), message[:1].upper() + message[1:])


def _title(kit: CheckedKit, key: str) -> str:
    kind, _, name = key.partition("/")
    if kind == "values":
        return f"{titles_of(parts_of(kit), [name])[0]}: {control_at(kit, name).label}"
    option = (kit.options.declared() | PrintOptions.declared()).get(name)
    return f"Player {name}’s name" if kind == "names" else option.label if option else key.capitalize()

"""One run of `matinee pack`: which event it carries on, and the changes that its files and options make."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import structs

from matinee.base import seeds
from matinee.base.errors import MatineeError, mention, quoted
from matinee.base.files import Location, Upload, destination
from matinee.base.shell import local_word
from matinee.convention.desk.changes import (
    Change,
    Configure,
    NewProgramme,
    NewSeating,
    NewSheet,
    Replace,
    Unseat,
    apply,
)
from matinee.convention.desk.seating_file import SEATING_FILE, seating_csv
from matinee.convention.event.file import EVENT_FILE, is_event
from matinee.convention.event.model import BY_GAME, Event, Notice
from matinee.convention.pack.build import as_printed
from matinee.convention.pack.folder import PackFolder, is_pack
from matinee.convention.pack.kits import own_content
from matinee.convention.pack.opening import new_event, opened
from matinee.convention.pack.options import FOR_ONE_RUN, PackRequest, check_games_named
from matinee.convention.pack.own_games import games_named
from matinee.convention.signups.guess import Directions
from matinee.convention.signups.programme import read_programme
from matinee.convention.signups.reading import read_roster
from matinee.convention.signups.result import Roster, SignUp
from matinee.kit.roller import Roller
from matinee.publish.reprint import REPRINT_FILE


@dataclass
class Order:
    event: Event
    folder: PackFolder
    request: PackRequest
    invented: bool  # whether the seed was made up just now
    recalled: Mapping[str, object]  # the options that were not given, and came from the pack
    notices: list[Notice] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    sheets: list[Roster] = field(default_factory=list)  # that were read
    loses_seating: bool = False  # whether the folder's seating.csv has anything that the new one may lack
    has_old_reprint: bool = False  # from an earlier version, which kept no record of whether it was printed

    def change(self, change: Change) -> None:
        self.event, notices = apply(self.event, change)
        self.notices += notices


def place_order(roster: Location | None, seed: object, out: Location | None, given: Mapping[str, object]) -> Order:
    """Make every change that a run asks for. Nothing is rolled, drawn or written."""
    given = {name: value for name, value in given.items() if value is not None}
    asked, chosen = PackRequest.parse(given), None if seed is None else seeds.normalise(seed)
    forget, force = asked.pack.forget, asked.printing.force
    roster, home = _roster_and_home(roster, out)
    brought = opened(roster) if roster and is_event(roster) else None
    at_home = home.event() if home else None
    known = brought or at_home
    settled = chosen or (known.seed if known else seeds.invent())
    if home and at_home and at_home.seed == settled and out is None:
        out = home.path
    folder = PackFolder(destination(out, seeds.folder_name("pack", settled)), force=force)
    held = folder.event()
    event = brought or held or at_home or new_event(settled)
    if held and held.seed != (chosen or event.seed) and not force:
        raise MatineeError.to_force(
            f"The pack in {folder.path} has the seed {quoted(held.seed)}, and with another every table would change. "
            f"To keep the pack, give {mention('seed', local_word(held.seed))}, or choose another folder with "
            f"{mention('out')}. To replace it, use {mention('force')}."
        )
    source, saved = (home, at_home) if home and event is at_home else (folder, held)  # where edits may have been made
    remembered = {} if forget else source.options(event, is_its_own=not brought)
    recalled = {
        name: value for name, value in remembered.items() if value is not None and name not in (*given, *FOR_ONE_RUN)
    }
    order = Order(event, folder, PackRequest.parse(recalled | given), not (chosen or known or held), recalled)
    sheet = None if brought or _is_same(roster, source.path / SEATING_FILE, source.is_pack) else roster
    if forget and sheet and saved:
        order.change(Unseat())
    _configure(order, chosen)

    is_older = _is_behind(order, held, roster if brought else None, force=force) if held else False
    order.loses_seating = bool(is_older or (forget and sheet))
    if (
        held
        and held.paper.built == held.paper.printed
        and not (asked.printing.printed or held.seed != order.event.seed)
    ):
        order.has_old_reprint = folder.is_ours(REPRINT_FILE)
    if saved:
        _take_paper(order, source, saved)
    if programme := order.request.pack.programme:
        _take_programme(order, programme)
    if saved and not order.loses_seating:
        _take_edited_seating(order, source, saved)
    if saved and not sheet and source.seating:
        _warn_of_newer_copies(order, source)
    if sheet:
        _take_sheet(order, sheet, saved)
    order.loses_seating |= bool(saved and 2 * len(order.event.places()) < len(saved.places()))
    check_games_named(order.event)
    if not (saved or brought or order.event.people or order.event.sittings):
        raise MatineeError(_nobody(sheet, order.sheets))
    return order


def _roster_and_home(roster: Location | None, out: Location | None) -> tuple[Location | None, PackFolder | None]:
    """Find the pack that a file lies in. A pack's folder stands for its seating.csv."""
    if roster is None:
        return None, None
    if not isinstance(roster, str | os.PathLike) or "\0" in os.fspath(roster):
        raise MatineeError(f"Expected the path of a CSV file or workbook, not {quoted(roster)}.")
    if is_pack(Path(roster)):
        return None, PackFolder(Path(roster))
    file = Path(roster)
    is_its_own = is_pack(file.parent) and (out is None or file.name.casefold().startswith("seating"))
    return roster, PackFolder(file.parent) if is_its_own else None


def _is_same(file: Location | None, other: Path, may_be: bool) -> bool:
    return bool(may_be and file and other.exists() and Path(file).exists() and other.samefile(file))


def _is_behind(order: Order, held: Event, brought: Location | None, *, force: bool) -> bool:
    """Say whether the event lacks changes that its folder has had. Without `force`, that is refused."""
    folder = order.folder
    if not (folder.path / EVENT_FILE).exists() and folder.memory.revision and not (force or brought):
        raise MatineeError.to_force(
            f"{folder.path / EVENT_FILE} is missing. Put it back, or give your own copy of it. To rebuild the event "
            f"from the pack's other files, without its programme, use {mention('force')}."
        )
    is_older = (folder.memory.revision or held.revisions[-1]) not in order.event.revisions
    if is_older and not force:
        raise MatineeError.to_force(
            f"{brought or folder.path / EVENT_FILE} lacks some changes that the pack in {folder.path} has. "
            f"To keep those, choose another folder with {mention('out')}. To replace them, use {mention('force')}."
        )
    return is_older


def _warn_of_newer_copies(order: Order, source: PackFolder) -> None:
    """A spreadsheet program may have saved the organiser's edits under another ending."""
    for file in source.path.glob("seating.*"):
        if (
            file.suffix in (".xlsx", ".xls", ".ods")
            and file.stat().st_mtime > (source.path / SEATING_FILE).stat().st_mtime
        ):
            order.warnings.append(
                f"{file} is newer than {SEATING_FILE}, and was not read. To bring it in, give that file."
            )


def _configure(order: Order, seed: str | None) -> None:
    roller, path = Roller(), order.request.rolling.get("content")
    content = {} if order.request.pack.forget else order.event.content
    if path and ("content" not in order.recalled or Path(path).exists()):  # otherwise the event has its entries
        content = own_content(path, roller)
    order.warnings += roller.take_warnings()
    order.change(Configure(_with_own_games(order)))
    order.change(Replace(seed, content))


def _take_programme(order: Order, file: str) -> None:
    """A programme may give a game's folder in the place of a title."""
    programme = read_programme(file)
    games = games_named({each.game for _, each in programme.listings}, Path(file).parent, order.warnings.append)
    for name in sorted(games):
        order.change(games[name])
    titles = {name: game.offer.title for name, game in games.items()}
    listings = [(row, structs.replace(each, game=titles.get(each.game, each.game))) for row, each in programme.listings]
    order.change(NewProgramme(file, programme._replace(listings=listings)))


def _with_own_games(order: Order) -> dict[str, Any]:
    """Bring in each game that an option gives as a folder, and give the event's options with its title in its place."""
    options = order.request.lasting()
    for option in (name for name in BY_GAME if name in options):
        games = games_named(options[option], Path(), order.warnings.append)
        for game in games.values():
            order.change(game)
        options[option] = {games[name].offer.title if name in games else name: n for name, n in options[option].items()}
    return options


def _take_paper(order: Order, source: PackFolder, saved: Event) -> None:
    """Of two copies of one event, the one that has been built more often knows best what is on paper."""
    if saved.revisions[0] == order.event.revisions[0]:
        if saved.paper.count >= order.event.paper.count:
            order.event = structs.replace(order.event, paper=saved.paper)
        order.event = source.with_edited_kits(order.event, saved)
    if order.request.printing.printed:
        order.event = as_printed(order.event)


def _take_edited_seating(order: Order, source: PackFolder, saved: Event) -> None:
    written, read = source.memory.seating.encode() or seating_csv(saved), source.memory.seatings_read
    if source.seating and (SEATING_FILE in read or not (source.seating == written or source.is_ours(SEATING_FILE))):
        file = str(source.path / SEATING_FILE)
        seating = read_roster(Upload(file, source.seating), order.event, Directions(answer=order.request.pack.answer))
        earlier = read.get(SEATING_FILE) or _edited_from(seating, written, source, order.event)
        order.change(NewSeating(file, seating, earlier))
        order.sheets.append(seating)
        order.loses_seating = seating.has_other_rows and source is order.folder
        read[SEATING_FILE] = seating.people
        source.memory.seating_before_a_sheet = ""


def _take_sheet(order: Order, file: Location, saved: Event | None) -> None:
    """A copy of seating.csv is compared with the version that is most like it. Any other sheet is sign-ups."""
    pack, memory = order.request.pack, order.folder.memory
    sheet = read_roster(
        file, order.event, Directions(pack.column, pack.sheet, pack.encoding, pack.leave_out, pack.answer)
    )
    order.sheets.append(sheet)
    if sheet.is_seating and saved and order.event.sheet:
        written = memory.seating.encode() or seating_csv(saved)
        versions = [_edited_from(sheet, written, order.folder, order.event), *memory.seatings_read.values()]
        earlier = min(versions, key=lambda version: len(_places(version) ^ _places(sheet.people)))
        order.change(NewSeating(str(file), sheet, earlier))
    else:
        before = order.event.people.keys()
        order.change(NewSheet(str(file), sheet, order.request.printing.force))
        if order.event.people.keys() - before:
            memory.seating_before_a_sheet = memory.seating
    if sheet.is_seating:
        memory.seatings_read["a copy"] = sheet.people


def _edited_from(edited: Roster, written: bytes, folder: PackFolder, event: Event) -> list[SignUp]:
    """A spreadsheet that was left open has the seating from before the last sheet came, and lacks all its newcomers.

    If it lacks just one, and differs in nothing else, then that row is taken to have been deleted.
    """
    latest = read_roster(Upload(SEATING_FILE, written), event).people
    if not (text := folder.memory.seating_before_a_sheet):
        return latest
    older, now = read_roster(Upload(SEATING_FILE, text.encode()), event).people, _places(edited.people)
    newcomers = _places(latest) - _places(older)
    is_stale = newcomers and newcomers.isdisjoint(now) and (len(newcomers) > 1 or now - _places(latest))
    return older if is_stale else latest


def _places(sign_ups: Sequence[SignUp]) -> set[tuple[object, ...]]:
    return {(each.name, each.table, each.game, each.gm) for each in sign_ups}


def _nobody(sheet: Location | None, read: Sequence[Roster]) -> str:
    if not sheet:
        ways = f"a {mention('programme')}, or tables such as {mention('tables', 'snakes=4,slashfest=2')}"
        return f"Give a sign-up sheet, {ways}."
    if read[-1].left_out:
        return f"{sheet}: Nobody is left to seat. {read[-1].reading[-1]}."
    return f"{sheet}: There is a header, but nobody under it."

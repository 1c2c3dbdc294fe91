"""The page's calls for a convention. The page sends its work with each, and its last build where kits matter."""

from dataclasses import replace
from typing import Any

from msgspec import Struct, structs

from matinee.base import seeds
from matinee.base.errors import MatineeError
from matinee.base.files import Upload
from matinee.convention import wording
from matinee.convention.desk import changes
from matinee.convention.desk.changes import Add, Change, Close, Correct, Lay, Move, Remove, Retime, Swap, apply
from matinee.convention.desk.review import Review
from matinee.convention.desk.seating_file import SEATING_FILE, seating_csv
from matinee.convention.event import migrations, naming
from matinee.convention.event.file import EVENT_FILE, checked, entries_in, event_file
from matinee.convention.event.model import Event, Notice
from matinee.convention.pack.build import as_printed
from matinee.convention.pack.kits import own_content
from matinee.convention.pack.opening import new_event, opened, ready
from matinee.convention.pack.options import PackRequest, check_games_named
from matinee.convention.pack.own_games import new_game
from matinee.convention.signups.programme import is_programme, read_programme
from matinee.convention.signups.reading import read_roster
from matinee.games import GAMES
from matinee.kit.roller import Roller
from matinee.printing.press import Press
from matinee.web.events.building import Build, Job
from matinee.web.events.form import EventForm, event_form, request_of, said
from matinee.web.events.schedule import EventWork, Schedule, schedule_of
from matinee.web.events.sheet import Reading, SheetView, read, sheet_view
from matinee.web.supplies import Supplies


class Opened(Struct):
    schedule: Schedule
    printed: bytes  # the event's file, if it has been built


class EventService:
    def __init__(self, supplies: Supplies) -> None:
        self._supplies, self._press = supplies, Press()
        self._jobs: dict[str, Job] = {}  # only the latest

    def event_form(self) -> EventForm:
        return event_form()

    def event_start(self, options: dict[str, Any]) -> Schedule:
        chosen = request_of(options | {"for_browser": True}).lasting()
        return schedule_of(apply(new_event(seeds.invent()), changes.Configure(chosen)).event, [])

    def event_show(self, work: EventWork) -> Schedule:
        return schedule_of(work.opened(), work.fonts)

    def event_change(
        self, work: EventWork, change: Add | Move | Swap | Remove | Correct | Lay | Close | Retime
    ) -> Schedule:
        return _changed(work, change)

    def event_option(self, work: EventWork, name: str, value: Any) -> Schedule:
        options = request_of(work.opened().options | {name: value}).lasting()
        check_games_named(apply(work.opened(), changes.Configure(options)).event)
        return _changed(work, changes.Configure(options))

    def event_seed(self, work: EventWork, seed: str, is_printed: bool, force: bool = False) -> Schedule:
        if is_printed and not force and seeds.normalise(seed) != work.opened().seed:
            raise MatineeError.to_force("This event has been printed, and with another seed every table would change.")
        return _changed(work, changes.Replace(seed=seeds.normalise(seed)))

    def event_is_programme(self, file: Upload) -> bool:
        return is_programme(file)

    def event_content(self, work: EventWork, file: Upload | None) -> Schedule:
        schedule = _changed(work, changes.Replace(content=own_content(file, roller := Roller()) if file else {}))
        if file:
            schedule.news.append(f"The tables of its game will use the entries of {file}.")
            schedule.broken += map(said, roller.take_warnings())
        return schedule

    def event_game(self, work: EventWork, file: Upload) -> Schedule:
        doubts: list[str] = []
        schedule = _changed(work, game := new_game(file, doubts.append))
        schedule.news.append(
            f"Every table of {game.offer.title} will get its kit. Name it in a programme, or add a table."
        )
        schedule.broken += map(said, doubts)
        return schedule

    def event_programme(self, work: EventWork, file: Upload) -> Schedule:
        return _changed(work, changes.NewProgramme(file.name, read_programme(file)))

    def event_read(self, work: EventWork, reading: Reading) -> SheetView:
        event = work.opened()
        return sheet_view(read(reading, event), event)

    def event_merge(self, work: EventWork, reading: Reading, afresh: bool = False, force: bool = False) -> Schedule:
        event = work.opened()
        sheet = read(reading, event)
        if sheet.is_seating and event.sheet and not afresh:
            earlier = read_roster(Upload(SEATING_FILE, seating_csv(event)), event).people
            return _changed(work, changes.NewSeating(reading.file.name, sheet, earlier))
        merge = changes.NewSheet(reading.file.name, sheet, force)
        schedule = _changed(work, changes.Unseat(), merge) if afresh else _changed(work, merge)
        schedule.news += filter(None, [wording.choices(Review(schedule.work.opened()).tally)])
        return schedule

    def event_open(self, file: Upload) -> Opened:
        event = opened(file)
        return Opened(schedule_of(event, []), event_file(event) if event.paper.kits or event.paper.built else b"")

    def event_replace(self, work: EventWork, printed: bytes, file: Upload, force: bool = False) -> Opened:
        """Open another copy of an event that the browser already has."""
        kept, event = _whole(work, printed), opened(file)
        if not (force or naming.carries_on(event, kept)):
            raise MatineeError.to_force(f"{file} lacks some changes that this event has in this browser.")
        paper = max(event.paper, kept.paper, key=lambda each: each.count) if printed else event.paper
        built = event_file(structs.replace(event, paper=paper)) if paper.kits or paper.built else b""
        return Opened(schedule_of(event, work.fonts), built)

    def event_upgrade(self, work: dict[str, Any], printed: bytes) -> Schedule:
        """Open a step of the history that an earlier version's page kept."""
        event = ready(checked(migrations.from_browser(work, entries_in(printed) if printed else {}, GAMES)))
        return schedule_of(event, [str(font) for font in work.get("fonts", ())])

    def event_save(self, work: EventWork, printed: bytes) -> bytes:
        return event_file(_whole(work, printed))

    def event_printed(self, printed: bytes) -> Opened:
        """Note that the pages of a build are now on paper."""
        event = as_printed(opened(Upload(EVENT_FILE, printed)))
        return Opened(schedule_of(event, []), event_file(event))

    def event_build(
        self, build: str, work: EventWork, printed: bytes, only_changes: bool, force: bool = False
    ) -> Build:
        """Take a build's next step. `build` is the page's name for it, and a name that is not in use starts one."""
        if not (job := self._jobs.pop(build, None)) or job.is_finished:
            self.event_cancel()
            event = _whole(work, printed)
            request = PackRequest.parse(event.options | {"force": force})
            request = replace(request, printing=self._supplies.ready(request.printing, work.fonts))
            job = Job(event, request, self._press, only_changes=only_changes)
        progress = job.step()  # if this fails, the job is dropped, and the same call starts it again
        self._jobs[build] = job
        return progress

    def event_cancel(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1].stop()

    def event_download(self, build: str, file: str) -> bytes:
        if build not in self._jobs:
            raise MatineeError("Matinee no longer has those files. Build the pack again.")
        return self._jobs[build].file(file)


def _whole(work: EventWork, printed: bytes) -> Event:
    event = work.opened()
    return structs.replace(event, paper=opened(Upload(EVENT_FILE, printed)).paper) if printed else event


def _changed(work: EventWork, *steps: Change) -> Schedule:
    event = was = work.opened()
    notices: list[Notice] = []
    for step in steps:
        event, notices = apply(event, step)
    return schedule_of(event, work.fonts, notices, was)

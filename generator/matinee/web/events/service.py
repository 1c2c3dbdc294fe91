"""The page's calls for a convention. The page sends the work, and the event's file as last printed, with each."""

from typing import Any

from msgspec import Struct, structs

from matinee.base import seeds
from matinee.base.errors import MatineeError, faulty_file
from matinee.base.files import Upload
from matinee.convention.changes import Change, changed
from matinee.convention.memory import place_order
from matinee.convention.pack import Packed, planned
from matinee.convention.pack_folder import SEATING_FILE
from matinee.convention.reprints import PRINTED_FILE
from matinee.convention.seating.plan import Plan, seat
from matinee.convention.seating_file import seating_text
from matinee.printing.press import Press
from matinee.web.events.building import Build, Job
from matinee.web.events.form import EventForm, as_typed, event_form, request_of
from matinee.web.events.schedule import EventFolder, EventWork, Schedule, schedule_of
from matinee.web.events.sheet import Reading, SheetView, read, sheet_view
from matinee.web.supplies import Supplies


class Opened(Struct):
    schedule: Schedule
    is_printed: bool


class EventService:
    def __init__(self, supplies: Supplies) -> None:
        self._supplies, self._press = supplies, Press()
        self._jobs: dict[str, Job] = {}  # only the latest

    def event_form(self) -> EventForm:
        return event_form()

    def event_read(self, reading: Reading) -> SheetView:
        return sheet_view(read(reading))

    def event_check(self, options: dict[str, Any]) -> None:
        request_of(options).pack.venue()

    def event_seat(
        self, reading: Reading, seed: str | None, options: dict[str, Any], printed: bytes, fonts: tuple[str, ...] = ()
    ) -> Schedule:
        roster, pack = read(reading), request_of(options).pack
        if roster.faults:
            raise faulty_file(reading.file, roster.faults)
        plan = seat(roster.people, pack.venue(), pack.slot_minutes)
        work = EventWork(seating_text(plan), seeds.given_or_invented(seed), options, list(fonts))
        schedule = self.event_show(work, printed)
        schedule.said = [plan.tally.sentence] if plan.tally.sentence else []
        return schedule

    def event_show(self, work: EventWork, printed: bytes) -> Schedule:
        folder = EventFolder.of(printed)
        return _shown(_planned(folder, work), work, [])

    def event_change(self, work: EventWork, printed: bytes, change: Change) -> Schedule:
        folder = EventFolder.of(printed)
        tried = [_planned(folder, work)]

        def settle(plan: Plan) -> Plan:
            tried.append(_planned(folder, structs.replace(work, seating=seating_text(plan, tried[0].sign_ups.people))))
            return tried[-1].plan

        _, news = changed(tried[0].plan, change, settle)
        return _shown(tried[-1], work, news)

    def event_open(self, file: Upload) -> Opened:
        folder = EventFolder(file)
        try:
            packed = planned(order := place_order(folder.path / SEATING_FILE, None, folder.path, {}))
        except MatineeError as error:
            raise MatineeError(f"{file}: {folder.said(error.message)}") from None
        options = {name: as_typed(value) for name, value in order.request.lasting().items()}
        return Opened(_shown(packed, EventWork("", order.seed, options), []), (folder.path / PRINTED_FILE).exists())

    def event_save(self, work: EventWork, printed: bytes) -> bytes:
        return EventFolder.of(printed).saved(work)

    def event_build(self, build: str, work: EventWork, printed: bytes, only_changes: bool) -> Build:
        """Take a build's next step. `build` is the page's name for it, and a name that is not in use starts one."""
        printing = self._supplies.ready(request_of(work.options).printing, work.fonts)
        if not (job := self._jobs.pop(build, None)) or job.is_finished:
            self.event_cancel()
            job = Job(work, printed, printing, self._press, only_changes=only_changes)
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


def _planned(folder: EventFolder, work: EventWork) -> Packed:
    try:
        return planned(folder.order(work))
    except MatineeError as error:
        raise MatineeError(folder.said(error.message)) from None


def _shown(packed: Packed, work: EventWork, news: list[str]) -> Schedule:
    return schedule_of(packed, structs.replace(work, seating=seating_text(packed.plan, packed.sign_ups.people)), news)

"""What the page keeps of an event, and the event as a grid of tables."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct, structs

from matinee.base.words import counted, listed
from matinee.convention import wording
from matinee.convention.desk.review import Review
from matinee.convention.event.file import event_json, read_event
from matinee.convention.event.model import Event, Notice, Paper, Sitting
from matinee.convention.pack.opening import ready
from matinee.web.events.form import as_typed, said


class EventWork(Struct, frozen=True, forbid_unknown_fields=True):
    """One step in an event's history. Its kits and its record of what is printed are kept apart, in its last file."""

    event: str  # JSON, which the page never looks inside
    fonts: list[str] = []  # the names that `add_font` gave

    @classmethod
    def of(cls, event: Event, fonts: Sequence[str] = ()) -> "EventWork":
        return cls(event_json(structs.replace(event, paper=Paper())).decode(), list(fonts))

    def opened(self) -> Event:
        return ready(read_event(self.event))


class Attendee(Struct):
    id: str
    name: str
    large_print: bool
    slots: int  # how many they are in


class TableView(Struct):
    code: str
    slot: str
    game: str
    title: str
    room: str
    gm: str  # this and the players are ids
    players: list[str]
    fewest: int
    most: int
    trouble: list[str]


class Waiter(Struct):
    person: str
    reason: str


class SlotView(Struct):
    id: str
    label: str
    minutes: int
    tables: list[TableView]
    waiting: list[Waiter]
    suggestions: list[str]


class Schedule(Struct):
    work: EventWork
    id: str  # which is the same in every copy of the event
    title: str
    about: str
    seed: str
    options: dict[str, Any]
    content: str  # the name of the organiser's own content file
    games: dict[str, str]
    has_sheet: bool
    holds: str  # what its saved file has in it
    people: dict[str, Attendee]
    slots: list[SlotView]
    warnings: list[str]  # those that belong to no one table
    news: list[str]  # what the last change did
    broken: list[str]  # and the rules that it broke


def schedule_of(
    event: Event, fonts: Sequence[str], notices: Sequence[Notice] = (), was: Event | None = None
) -> Schedule:
    review = Review(event)
    rules, trouble = review.broken_rules(), defaultdict[str, list[str]](list)
    for rule in rules:
        trouble[rule.table].append(said(wording.say(rule, event, table="This table")))
    slots = {id: SlotView(id, event.label(id), event.minutes(id), [], [], []) for id in event.slots_in_use()}
    for sitting in event.sittings.values():
        slots[sitting.slot].tables.append(_table(event, sitting, trouble[sitting.code]))
    for person, slot, why in review.waiting:
        slots.setdefault(slot, SlotView("", "Any slot", 0, [], [], []))
        slots[slot].waiting.append(Waiter(person.id, wording.reason(why, event)))
    for notice in review.suggestions():
        slots[event.sittings[notice.table].slot].suggestions.append(wording.say(notice, event))
    already = set(Review(was).broken_rules() if was else rules)
    told = [*notices, *(rule for rule in rules if rule not in already)]
    return Schedule(
        work=EventWork.of(event, fonts),
        id=event.revisions[0],
        title=event.name,
        about=f"{wording.size(review.tally.people, review.tally.seats)}, at {counted(len(event.sittings), 'table')}",
        seed=event.seed,
        options={name: as_typed(value) for name, value in event.options.items()},
        content=", ".join(content.file for content in event.content.values()),
        games={id: offer.title for id, offer in event.offers.items()},
        has_sheet=event.sheet is not None,
        holds=_holds(event),
        people={id: Attendee(id, each.name, each.large_print, len(each.requests)) for id, each in event.people.items()},
        slots=list(slots.values()),
        warnings=trouble[""],
        news=[said(wording.say(notice, event)) for notice in told if not wording.is_warning(notice)],
        broken=[said(wording.say(notice, event)) for notice in told if wording.is_warning(notice)],
    )


def _table(event: Event, sitting: Sitting, trouble: list[str]) -> TableView:
    about = (sitting.code, sitting.slot, sitting.game, event.title(sitting.game), sitting.room)
    return TableView(*about, sitting.gm or "", list(sitting.players), *event.seats_at(sitting), trouble)


def _holds(event: Event) -> str:
    """Say what is in the saved file, so that the organiser can judge whom to send it to."""
    things = ["everyone’s name and tables", "the games that they asked for", "who asked for large print"]
    things.append("their wishes about whom to sit with or apart from")
    if any(person.topics for person in event.people.values()):
        things.append("the topics that each of them would rather not meet")
    if headings := [heading or "one with no heading" for heading in event.columns]:
        things.append(f"the columns that you added to seating.csv ({', '.join(headings)})")
    things += [f"the entries of {content.file}" for content in event.content.values()]
    things += [f"the files of {event.title(game)}" for game in event.sources]
    return f"The file holds {listed(things)}. It holds no e-mail addresses and no fonts."

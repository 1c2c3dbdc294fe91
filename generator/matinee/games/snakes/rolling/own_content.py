"""The Snakes tables as rows of a content file, and a user's rows as Stories and events."""

import re
import zlib
from collections.abc import Iterator, Sequence

from matinee.base.errors import Doubt, Fault
from matinee.contract.content import Cells, Column, Content, ContentFormat, ContentRow, Pool
from matinee.design.picture import icons
from matinee.games.snakes.cabin import PLACES
from matinee.games.snakes.records import COMPLICATIONS, Event
from matinee.games.snakes.rolling.tables import Complication, Story, Tables
from matinee.games.snakes.rules import STATS, Stat

_LABEL = Column(40)
_TEST = {"place": Column(choices=lambda: PLACES), "stat": Column(choices=lambda: STATS)}
_ANY_JOB = ["Frequent flyer", "Holidaymaker", "Standby passenger"]
_SECOND_SENTENCE = re.compile(
    r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\b[A-Z])[.!?]+[”’\"']?\s+[“‘\"']?[^\Wa-z\d]|[。！？]."
)


def _rows(tables: Tables) -> Iterator[Cells]:
    for number, story in enumerate(tables.story, 1):
        yield {"kind": "story", "text": story.text, "story": str(number), "jobs": "; ".join(story.jobs)}
        for each in story.complications:
            yield {
                "kind": "complication",
                "text": each.text,
                "story": str(number),
                "place": each.place,
                "stat": each.stat,
            }
    for event in tables.event:
        yield {"kind": "event", **{key: getattr(event, key) for key in event.__struct_fields__}}


def _grouped(entries: Sequence[ContentRow]) -> tuple[list[tuple[ContentRow, list[ContentRow]]], list[ContentRow]]:
    """Pair each Story with its complications, and list those that belong to none."""
    stories = [(entry, list[ContentRow]()) for entry in entries if entry["kind"] == "story"]
    named: dict[tuple[object, str], list[list[ContentRow]]] = {}
    for story, own in stories:
        named.setdefault((story.file, story["story"].casefold()), []).append(own)
    upcoming, above, loose = iter(stories), list[list[ContentRow]](), []
    for before, entry in zip([*entries[:1], *entries], entries, strict=False):
        if entry.file != before.file:
            above = []
        if entry["kind"] == "story":
            above = [next(upcoming)[1]]
        elif entry["kind"] != "complication":
            above = []
        else:
            homes = (
                named.get((entry.file, entry["story"].casefold()), [])
                if entry["story"]
                else [h for h in above if len(h) < COMPLICATIONS]
            )
            for home in homes:
                home.append(entry)
            if not homes:
                loose.append(entry)
    return stories, loose


def _check(entries: Sequence[ContentRow], tables: Tables) -> Iterator[Fault]:
    for story, own in _grouped(entries)[0]:
        if _SECOND_SENTENCE.search(story["text"]):
            yield Doubt("a Story is one sentence, and this looks like more.", row=story.row)
        for extra in own[COMPLICATIONS:]:
            yield Fault(f"the Story in row {story.row} already has {COMPLICATIONS} complications.", row=extra.row)


CONTENT_FORMAT = ContentFormat(
    kinds={
        "story": {"text": Column(120, required=True), "story": _LABEL, "jobs": Column(28, parts=6)},
        "complication": {"text": Column(128, required=True), "story": _LABEL, **_TEST},
        "event": {
            "text": Column(170, required=True),
            **_TEST,
            "title": Column(26),
            "task": Column(56),
            "ignored": Column(84),
            "icon": Column(choices=icons),
        },
    },
    built_in=_rows,
    check=_check,
)


def _lot(entry: ContentRow) -> int:
    """Draw a number to fill in what a row leaves open. It comes from the words, so moving the row changes nothing."""
    return zlib.crc32(entry["text"].encode())


def _stat(entry: ContentRow) -> Stat:
    return next((stat for stat in STATS if stat == entry["stat"]), STATS[_lot(entry) % len(STATS)])


def _complication(entry: ContentRow) -> Complication:
    place = next((place for place in PLACES if place == entry["place"]), PLACES[_lot(entry) % len(PLACES)])
    return Complication(place, _stat(entry), entry["text"])


def stories(content: Content, tables: Tables) -> tuple[Pool[Story], list[Complication]]:
    """Give the Stories to deal, and the user's complications that none of them has room for."""
    paired, spare = _grouped(content.entries)
    built_in, loose = (
        {story.text: story for story in tables.story},
        [*map(_complication, filter(content.is_own, spare))],
    )
    own, rest = list[Story](), list[Story]()
    for entry, given in paired:
        usual = built_in.get(entry["text"])
        troubles = [*map(_complication, given)] or [*(usual.complications if usual else ())]
        for stage in tables.stages[len(troubles) :]:
            troubles.append(loose.pop(0) if loose else stage[_lot(entry) % len(stage)])
        jobs = entry.parts("jobs") or (usual.jobs if usual else _ANY_JOB)
        story = Story(entry["text"], jobs, troubles, usual.motifs if usual else [])
        if story.text not in (other.text for other in (*own, *rest)):
            (rest if story == usual else own).append(story)
    if not content.closes("story"):
        rest = [story for story in tables.story if all(story.text != mine.text for mine in own)]
    return Pool(own, rest), loose


def events(content: Content, tables: Tables) -> Pool[Event]:
    def event(entry: ContentRow) -> Event:
        trouble = _complication(entry)
        return Event(
            title=entry["title"] or "Trouble",
            icon=entry["icon"] or "snake",
            place=trouble.place,
            text=trouble.text,
            stat=trouble.stat,
            task=entry["task"] or "Deal with it.",
            ignored=entry["ignored"] or "It gets worse.",
        )

    return content.pool("event", event, tables.event)

"""Putting a content file's Stories and complications together."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from matinee.base.errors import Doubt, Fault
from matinee.base.record import Record
from matinee.contract.content import Cells, ContentRow
from matinee.contract.lists import ContentFormat, as_cells, most
from matinee.contract.pools import Pool
from matinee.games.snakes.cabin import Place
from matinee.games.snakes.records import COMPLICATIONS
from matinee.games.snakes.rolling.entries import lot, place_for, stat_for
from matinee.games.snakes.rolling.tables import ANY_JOB, Complication, Job, SnakesRolling, Story, Tables
from matinee.games.snakes.rules import Stat

_SECOND_SENTENCE = re.compile(
    r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\b[A-Z])[.!?]+[”’\"']?\s+[“‘\"']?[^\Wa-z\d]|[。！？]."
)


class StoryRow(Record):
    text: Annotated[str, most(120)]
    story: Annotated[str, most(40)] = ""  # a label, by which complications can name it
    jobs: Annotated[list[Job], most(6)] = []  # noqa: RUF012 (msgspec copies it)


class ComplicationRow(Record):
    text: Annotated[str, most(128)]
    story: Annotated[str, most(40)] = ""
    place: Place | None = None
    stat: Stat | None = None


def _rows(tables: Tables) -> Iterator[Cells]:
    for number, story in enumerate(tables.stories, 1):
        yield as_cells("story", StoryRow(story.text, str(number), story.jobs))
        for each in story.complications:
            yield as_cells("complication", ComplicationRow(each.text, str(number), each.place, each.stat))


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


CONTENT_FORMAT = ContentFormat(Tables, _check, {"story": StoryRow, "complication": ComplicationRow}, _rows)


def stories(rolling: SnakesRolling) -> tuple[Pool[Story], list[Complication]]:
    """Give the Stories to deal, and the user's complications that none of them has room for."""
    content, tables, catches = rolling.content, rolling.tables, rolling.sieve.catches

    def complication(row: ContentRow) -> Complication:
        each = CONTENT_FORMAT.entry(row)
        return Complication(place_for(each, rolling.sieve), stat_for(each), each.text)

    paired, spare = _grouped(content.entries)
    built_in, found = {story.text: story for story in tables.stories}, dict[str, Story]()
    loose = [each for each in map(complication, filter(content.is_own, spare)) if not catches([each.text, each.place])]
    for entry, given in paired:
        usual = built_in.get(entry["text"])
        troubles = [*map(complication, given)] or [*(usual.complications if usual else ())]
        for stage in tables.stages[len(troubles) :]:
            stock = [each for each in stage if not catches([each.text, each.place])] or stage
            troubles.append(loose.pop(0) if loose else stock[lot(entry["text"]) % len(stock)])
        jobs = entry.parts("jobs") or (usual.jobs if usual else list(ANY_JOB))
        found.setdefault(entry["text"], Story(entry["text"], jobs, troubles, usual.motifs if usual else []))
    own = [story for story in found.values() if story != built_in.get(story.text)]
    closed_by, mine = content.file if content.closes("story") else "", {story.text for story in own}
    rest = [story for story in (found.values() if closed_by else tables.stories) if story.text not in mine]
    caught = [
        s for s in (*own, *rest) if rolling.sieve and catches([s.text, [[c.text, c.place] for c in s.complications]])
    ]
    own, rest = ([story for story in part if story not in caught] for part in (own, rest))
    return Pool(rest, own, "story", closed_by, caught), loose

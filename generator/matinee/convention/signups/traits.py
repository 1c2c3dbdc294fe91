"""Describing each column by its traits: the concepts in its heading, the kind of its cells, and how they are spread."""

import re
from collections import Counter
from itertools import islice, pairwise

from matinee.base.topics import topics_named_in
from matinee.convention.event.time_words import when
from matinee.convention.signups.cells import gist_of, kinds_in
from matinee.convention.signups.sheet_map import Column, People
from matinee.convention.signups.times import has_day, has_hour
from matinee.convention.signups.vocabulary import Catalogue, Said, number_in, words_in

_SAMPLED = 100  # rows, or different cells


class Survey:
    """`traits` holds each column's heading, with its other traits added as concepts. column_rules.toml lists them."""

    def __init__(self, people: People, catalogue: Catalogue) -> None:
        self._columns, self._length = people.columns, len(people.lines)
        self._rows = [line.row for line in people.lines[:_SAMPLED]]
        self._headings = [catalogue.heading(column.heading) for column in people.columns]
        self._kinds = [_kind(kinds_in(column.cells, catalogue)) for column in people.columns]
        self.traits = [self._traits(column) for column in people.columns]

    def values(self, *columns: Column) -> set[tuple[str, ...]]:
        return {tuple(row.cell(column.index) for column in columns) for row in self._rows}

    def _traits(self, column: Column) -> Said:
        heading, kind, cells = self._headings[column.index], self._kinds[column.index], column.cells
        sample = [cell for cell, _ in cells.most_common(_SAMPLED)]
        gists = {gist_of(cell) for cell in sample if len(cell) < 60}
        is_ticks = kind == "numbers" and {*cells} <= {"0", "1"} and heading.has("-count -self -rank -number")
        kind = "marks" if is_ticks and not heading.means("order|table|ticket|guest", "number") else kind
        traits = {
            kind or "empty": True,
            "known": heading.is_known,
            "titles": heading.games[1:],
            "bare": heading.only(""),
            "unknown": not heading.concepts - {"query"},
            "shop": any(each.has("order|ticket -choice -rank") and each.is_known for each in self._headings),
            "grid": heading.is_a_place and sum(each.is_a_place for each in self._headings) > 1,
            "constant": len(cells) == 1 and cells.total() == self._length,
            "full": 4 * cells.total() > 3 * self._length,
            "sparse": 4 * cells.total() < self._length,
            "unique": len(cells) == cells.total(),
            "echoes": all(cell in column.heading for cell in sample),
            "repeats": 2 * len(cells) <= cells.total(),
            "few": len(cells) <= 3 and all(re.fullmatch(r"\D{1,15}", cell) for cell in sample),
            "some_no": "no" in gists,
            "yes_and_no": gists >= {"yes", "no"},
            "some_gone": bool(gists & {"out", "waiting"}),
            "some_gm": "gm" in gists,
            "plain_roles": "gm" in gists and len(gists) > 1 and gists <= {"gm", "either", "play", "out", "waiting"},
            "some_topics": heading.has("not|out") and any(map(topics_named_in, sample)),
            "borne_out": kind in ("marks", "statuses") and self._is_borne_out(column),
            "people": kind == "names" and self._has_people(column, sample),
            "initials": all(re.fullmatch("[A-Z]{2}", cell) for cell in sample),
        }
        if kind == "numbers":
            numbers = sorted(number_in(cell) or 0 for cell in islice(cells.elements(), 100 * _SAMPLED))
            traits["counts"] = numbers[0] < 2 and not self._is_serial(column)
            traits["noughts"] = 4 * numbers.count(0) > len(numbers)
            traits["large"] = len(numbers) > 3 and (numbers[0] > 1 or numbers[len(numbers) // 2] > 2)
        if kind == "times":
            traits |= {"moments": self._has_moments(column, sample), "scattered": _is_scattered(sample)}
            traits["days"] = 2 * sum(map(has_day, sample)) > len(sample)
            traits["hours"] = 2 * sum(map(has_hour, sample)) > len(sample)
        return heading._replace(concepts=heading.concepts | {trait for trait, applies in traits.items() if applies})

    def _is_borne_out(self, column: Column) -> bool:
        """Say whether those who answered no named no game and no time, although nearly all the others did."""
        wishes = [
            each
            for each in self._columns
            if self._kinds[each.index] == "games"
            or self._headings[each.index].has("title|timed")
            or (self._kinds[each.index] == "times" and each.cells.total() < self._length and each.index > column.index)
        ]
        counts = Counter[tuple[str, bool]]()
        for row in self._rows:
            gists = {gist_of(row.cell(each.index)) for each in wishes[:8] if each is not column}
            counts[gist_of(row.cell(column.index)).replace("out", "no"), bool(gists - {"no", "out", "blank"})] += 1
        return counts["no", False] > 0 == counts["no", True] and counts["yes", True] > 3 * counts["yes", False]

    def _has_people(self, column: Column, sample: list[str]) -> bool:
        """Say whether a column has whole names, or words that another column of names has."""
        others = [each for each in self._columns if each is not column and self._kinds[each.index] == "names"]
        words = {word for cells in self.values(*others) for cell in cells for word in cell.split()}
        named = [cell for cell in sample if cell in words or (" " in cell and cell.split()[-1][0].isupper())]
        return 2 * sum(not words_in(cell).is_known and not cell[0].isdigit() for cell in named) >= len(sample)

    def _is_serial(self, column: Column) -> bool:
        """Say whether a column numbers the rows, in the whole list or within each order."""
        steps = [
            (number_in(row.cell(column.index)) == (number_in(above.cell(column.index)) or 0) + 1, above, row)
            for above, row in pairwise(self._rows)
            if row.cell(column.index) != "1"
        ]
        ids = [n for n, kind in enumerate(self._kinds) if kind in ("figures", "addresses")]
        ids = [n for n in ids if 2 * len(self._columns[n].cells) > self._length or not ids[1:]]
        is_by_order = all(any(row.cell(n) == above.cell(n) for n in ids) for _, above, row in steps)
        counts_up = sum(not is_next for is_next, _, _ in steps) <= len(steps) // 4
        is_unique = len(column.cells) == column.cells.total() > 3
        return is_unique or (bool(steps) and counts_up and (is_by_order or "3" in column.cells))

    def _has_moments(self, column: Column, sample: list[str]) -> bool:
        """Say whether a column gives the moments at which people signed up. No game starts at 10:07."""
        after = self._columns[column.index + 1 :][:2]
        if after and not any(map(has_hour, sample)):  # a date may have its time in the next column
            sample = [f"{day} {hour}" for day, hour in self.values(column, after[0])]
        times = [when(cell) for cell in sample]
        odd = sum(bool((each.start or 0) % 5) for each in times)
        is_beside_its_end = any(self._headings[each.index].has("form_end") for each in after)
        return 2 * odd > len(times) or (all(any(each.dates) for each in times) and (is_beside_its_end or odd > 0))


def _kind(kinds: Counter[str]) -> str:
    if kinds["statuses"] and kinds["statuses"] + kinds["marks"] == kinds.total():
        return "statuses"
    telling = [kind for kind in ("games", "times") if 4 * kinds[kind] > kinds.total()]
    return next(iter(telling or [kind for kind, _ in kinds.most_common(1)]), "")


def _is_scattered(sample: list[str]) -> bool:
    """Say whether dates look like the days on which people signed up, and not like a weekend or a weekly night."""
    times = [when(cell) for cell in sample]
    ways = [sorted({day.toordinal() for each in times if (day := each.dates[way])}) for way in (0, 1)]
    are_dates = all(any(each.dates) and each.minute is None and each.weekday is None for each in times)
    return are_dates and not any(
        days and (days[-1] - days[0] < 3 or len({day % 7 for day in days}) == 1) for days in ways
    )

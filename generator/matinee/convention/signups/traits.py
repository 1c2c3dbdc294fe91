"""Finding each column's traits: the concepts in its heading, the kind of its cells, and how they are spread.

column_rules.toml says what each trait means.
"""

import re
from collections import Counter
from itertools import pairwise

from matinee.base.topics import topics_named_in
from matinee.convention.event.time_words import AND, when
from matinee.convention.languages import time_patterns
from matinee.convention.signups.cells import gist_of, kinds_in
from matinee.convention.signups.remarks import likeliest
from matinee.convention.signups.sheet_map import SAMPLED, Column, People
from matinee.convention.signups.times import has_day, has_hour, slots_in, time_in
from matinee.convention.signups.vocabulary import Catalogue, number_in, words_in

_MONTH = re.compile(rf"(?i)\b(?:{'|'.join(time_patterns('months'))})\b")
_SIZE = re.compile("[2-5]?X*[SML]|-", re.IGNORECASE)  # of a T-shirt


def describe(people: People, catalogue: Catalogue) -> None:
    for column in people.columns:
        column.traits = catalogue.heading(_question_of(column, people))
        column.traits = column.traits.plus(_of_its_own(column, len(people.lines), catalogue))
    for column in people.columns:
        column.traits = column.traits.plus(_beside_the_others(column, people))


def _question_of(column: Column, people: People) -> str:
    """Give a column's whole question, which may start in the column before it."""
    before, own = people.columns[column.index - 1], words_in(column.heading)
    if column.index and words_in(before.heading).has("prompt") and own.has("reply") and len(before.cells) == 1:
        return min(before.cells)
    # as in "If so, which game?"
    is_a_sequel = column.index and own.has("game") and "if" in own.words[0].concepts and not time_in(column.heading)
    return f"{before.traits.slot}: {column.heading}" if is_a_sequel and before.traits.slot else column.heading


def _sample(column: Column) -> list[str]:
    return [cell for cell, _ in column.cells.most_common(SAMPLED)]


def _kind(column: Column, catalogue: Catalogue) -> str:
    kinds = kinds_in(column.cells, catalogue)
    if kinds["numbers"] and {*column.cells} <= {"0", "1"} and column.has("-count -self -total -rank -number"):
        return "numbers" if column.traits.means("order|table|ticket|guest", "friend") else "marks"
    if kinds["statuses"] and kinds["statuses"] + kinds["marks"] == kinds.total():
        return "statuses"
    if column.has("first|last") and kinds["names"]:  # whatever else Sunday, May and Young may mean
        return "names"
    telling = [kind for kind in ("games", "times") if 4 * kinds[kind] > kinds.total()]
    return next(iter(telling or [kind for kind, _ in kinds.most_common(1)]), "empty")


def _of_its_own(column: Column, rows: int, catalogue: Catalogue) -> dict[str, object]:
    heading, kind, sample = column.traits, _kind(column, catalogue), _sample(column)
    gists = {gist_of(cell) for cell in sample if len(cell) < 60}
    different, filled = len(column.cells), column.cells.total()
    unknown = [word.text for word in heading.words if not word.concepts and len(word.text) > 2]
    traits: dict[str, object] = {
        kind: True,
        "known": heading.is_known,
        "vague": sum(map(str.islower, unknown)) > 1 or sum(map(has_day, (*unknown, *slots_in(heading.slot)))) > 1,
        "unsure": any(map(str.islower, unknown)),
        "bare": heading.only(""),
        "unknown": not heading.concepts - {"query"},
        "titles": heading.games[1:],
        "constant": different == 1 and filled == rows,
        "full": 4 * filled > 3 * rows,
        "sparse": 4 * filled < rows,
        "unique": different == filled,
        "repeats": 2 * different <= filled,
        "few": different <= 3 and all(re.fullmatch(r"\D{1,15}", cell) for cell in sample),
        "echoes": all(cell in column.heading for cell in sample),
        "many": different > 3,
        "sizes": different > 1 and not heading.is_a_place and all(map(_SIZE.fullmatch, sample)),
        "initials": all(re.fullmatch("[A-Z]{2}", cell) for cell in sample),
        "some_yes": "yes" in gists,
        "crosses": 4 * filled > 3 * rows and gists == {"yes"} and {*map(str.lower, sample)} > {"x"},
        "some_no": "no" in gists,
        "some_not": any(words_in(cell).has("not") for cell in sample[:4]),
        "some_gone": gists & {"out", "waiting"},
        "some_gm": "gm" in gists,
        "some_company": any(likeliest(cell) == "guest" or words_in(cell).has("friend|several") for cell in sample),
        "some_people": any(map(_are_names, sample[:20])),
        "months": len({found[0] for cell in sample[:20] if (found := _MONTH.search(cell))}) > 1,
        "attendees": sample and all(words_in(cell.rpartition(": ")[0]).means("person|name") for cell in sample),
        "some_ones": any(cell.endswith("(1)") for cell in sample),
        "wares": all(any(words_in(cell).has(each) for cell in sample[:20]) for each in ("extra", "admission -extra")),
        "some_fares": heading.has("ticket") and any(words_in(cell).has("fare|extra") for cell in sample),
        "plain_roles": "gm" in gists and gists > {"gm"} and gists <= {"gm", "either", "play", "out", "waiting"},
        "some_topics": heading.has("not|out") and any(map(topics_named_in, sample)),
    }
    if kind == "numbers":
        numbers = Counter[int]()
        for cell in sample:
            numbers[number_in(cell) or 0] += column.cells[cell]
        traits["small"] = min(numbers) < 2
        traits["large"] = filled > 3 and (min(numbers) > 1 or 2 * (numbers[0] + numbers[1] + numbers[2]) < filled)
        traits["noughts"] = 4 * numbers[0] > filled
    if kind == "games":
        traits["sessions"] = len({slot for cell in sample[:20] if has_hour(slot := catalogue.read(cell).slot)}) > 1
    if kind == "times":
        days = {day for cell in sample if (day := next(filter(None, when(cell).dates), None))}
        traits["weekly"] = len({day.weekday() for day in days}) < len(days)
        traits["days"] = 2 * sum(map(has_day, sample)) > sum(not gist_of(cell) for cell in sample)
        traits["hours"] = 2 * sum(map(has_hour, sample)) > sum(not gist_of(cell) for cell in sample)
        traits["scattered"] = _are_scattered(sample)
    return traits


def _are_names(cell: str) -> bool:
    """Say whether a cell starts with a whole name, or lists first names."""
    found = re.match(rf"[^\W\d]+(?:,| &| {AND})? [^\W\d]+", cell)
    words = [word for word in words_in(found[0]).words if "filler" not in word.concepts] if found else []
    return sum(word.text.istitle() and not word.concepts for word in words) == 2


def _beside_the_others(column: Column, people: People) -> dict[str, object]:
    others = [each for each in people.columns if each is not column]
    return {
        "shop": any(each.has("order|ticket known -choice -rank -past -aside") for each in people.columns),
        "games_on_tickets": any(each.has("games -query -choice -play -timed") for each in people.columns),
        "after_extra": column.index and people.columns[column.index - 1].has("extra|car -number -figures"),
        "after_price": column.index and any(map(people.columns[column.index - 1].has, ("price", "private stands"))),
        "grid": column.traits.is_a_place and any(each.traits.is_a_place for each in others),
        "twin": any(each.heading == column.heading for each in others),
        "copy": column.has("names|games -constant") and _is_a_copy(column, others, people),
        "after_guests": column.index and people.columns[column.index - 1].has("guest|plus|friend marks|numbers"),
        "borne_out": column.has("marks|statuses") and _is_borne_out(column, others, people),
        "people": column.has("names") and _has_people(column, others, people),
        "counts": column.has("small") and not _is_serial(column, others, people),
        "harmless": column.has("fare numbers|marks") and _are_totalled(people),
        "fares": _is_a_fare(column) and any(map(_is_a_fare, others)),
        "moments": column.has("times") and _has_moments(column, people),
    }


def _is_a_copy(column: Column, others: list[Column], people: People) -> bool:
    """Say whether a column only repeats one that has a plain heading."""
    if sum(each.heading.startswith(f"{column.heading} (") for each in others) > 1:  # a column for each of its ticks
        return True
    plain = (each for each in others if len(each.cells) == len(column.cells) and each.has("known -harmless -note"))
    return any(all(its in own if its else not own for own, its in people.values(column, each)) for each in plain)


def _is_a_fare(column: Column) -> bool:
    return column.has("fare numbers|marks -some_not =fare|count|ticket|total|play|attending|number")


def _are_totalled(people: People) -> bool:
    """Say whether a column of people adds up those such as "Adults" and "Children", which then add nothing."""
    parts = [each for each in people.columns if each.has("fare numbers|marks")]
    for total in (each for each in people.columns if each.has("person numbers -fare -number")):
        rows = ([number_in(cell) or 0 for cell in row] for row in people.values(total, *parts))
        if all(whole == sum(counts) for whole, *counts in rows):
            return True
    return False


def _is_borne_out(column: Column, others: list[Column], people: People) -> bool:
    """Say whether those who answered no named no game and no time, although nearly all the others did."""
    wishes = [each for each in others if each.has("games|title|timed") or each.has("times slot|play")][:8]
    counts = Counter[tuple[str, bool]]()
    for row in (line.row for line in people.lines[:SAMPLED]):
        has_wishes = any(gist_of(row.cell(each.index)) not in ("no", "out", "blank") for each in wishes)
        cell = row.cell(column.index)
        counts["no" if words_in(cell).has("no|out -yes") else gist_of(cell), has_wishes] += 1
    return counts["no", False] > 0 == counts["no", True] and counts["yes", True] > 3 * counts["yes", False]


def _has_people(column: Column, others: list[Column], people: People) -> bool:
    """Say whether a column has whole names, or words that another column of names has."""
    rows, sample = people.values(*(each for each in others if each.has("names"))), _sample(column)
    words = {word for cells in rows for cell in cells for word in cell.split()}
    is_headed = column.has("name")  # and so needs no capitals
    named = [cell for cell in sample if cell in words or (" " in cell and (is_headed or cell.split()[-1][0].isupper()))]
    return 2 * sum(not words_in(cell).is_known and not cell[0].isdigit() for cell in named) >= len(sample)


def _is_serial(column: Column, others: list[Column], people: People) -> bool:
    """Say whether a column numbers the rows, in the whole list or within each order."""
    ids = [each.index for each in others if each.has("figures|addresses -repeats")]
    at, rows = column.index, [line.row for line in people.lines[:SAMPLED]]
    pairs = [(above, row) for above, row in pairwise(rows) if row.cell(at) != "1"]
    misses = sum(number_in(row.cell(at)) != (number_in(above.cell(at)) or 0) + 1 for above, row in pairs)
    is_by_order = all(any(row.cell(n) == above.cell(n) for n in ids) for above, row in pairs)
    is_long = "3" in column.cells and len(pairs) > column.cells["1"]
    return bool(pairs) and misses <= len(pairs) // 4 and (is_by_order or is_long)


def _has_moments(column: Column, people: People) -> bool:
    """Say whether a column gives the moments at which people signed up. No game starts at 10:07."""
    sample, after = _sample(column), people.columns[column.index + 1 :][:2]
    if after and after[0].has("times -days") and not column.has("hours"):  # a date may have its time in the next column
        sample = [f"{day} {hour}" for day, hour in people.values(column, after[0])]
    elif column.index and column.has("hours -days") and (before := people.columns[column.index - 1]).has("days -hours"):
        sample = [f"{day} {hour}" for day, hour in people.values(before, column)]
    odd = sum(bool((when(cell).start or 0) % 5 or re.search(r":\d\d:(?!00)\d", cell)) for cell in sample)
    is_a_forms_start = column.has("-repeats") and any(each.has("form_end") for each in after)
    is_dated = all(any(when(cell).dates) for cell in sample)
    return 2 * odd > len(sample) or (is_dated and (odd > 0 or is_a_forms_start))


def _are_scattered(sample: list[str]) -> bool:
    """Say whether dates look like the days on which people signed up, and not like a weekend or a weekly night."""
    times = [when(cell) for cell in sample]
    for way in (0, 1):
        days = {day.toordinal() for each in times if (day := each.dates[way])}
        if days and (max(days) - min(days) < 3 or len({day % 7 for day in days}) == 1):
            return False
    return all(any(each.dates) and each.minute is None and each.weekday is None for each in times)

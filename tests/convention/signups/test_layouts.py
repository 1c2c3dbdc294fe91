"""One known plan, laid out in every way that its headings can be arranged. Each gives that plan, or stops to ask."""

from itertools import permutations, product

import pytest

from tests.convention.signups.support import read, saved_as

SUBJECTS = {
    "slot": ("Saturday", "Sunday"),
    "game": ("Snakes on a Plane", "Slash-fest"),
    "role": ("Players", "Waiting list"),
}
GAMES = {"Snakes on a Plane": "snakes", "Slash-fest": "slashfest"}
FIRST_NAMES = ("Ada", "Ben", "Cara", "Dev", "Edie", "Finn")
SURNAMES = ("Lovell", "Okoro", "Nguyen", "Patel", "Marsh")


class Plan:
    def __init__(self, places):
        self.places, self.seats = places, set()
        self._names = map(" ".join, product(FIRST_NAMES, SURNAMES))

    def each(self, place):
        """List the ways to take one heading for each subject that is written in some place."""
        subjects = [subject for subject in self.places if self.places[subject] == place]
        return [dict(zip(subjects, values, strict=True)) for values in product(*map(SUBJECTS.get, subjects))]

    def person(self, under):
        name = next(self._names)
        self.seats.add((name, under.get("slot", ""), GAMES.get(under.get("game")), under.get("role") == "Waiting list"))
        return name


def changes(headings):
    """Blank each heading that only repeats the one before it, as merged cells do."""
    for before, own in zip([{}, *headings], headings, strict=False):
        same = [before.get(subject) == text for subject, text in own.items()]
        yield ["" if all(same[: n + 1]) else text for n, text in enumerate(own.values())]


def chart(plan):
    columns, sides, sections = plan.each("top"), plan.each("side"), plan.each("section")
    rows = [[*[""] * len(sides[0]), *tier] for tier in zip(*changes(columns), strict=True)]
    for section, new in zip(sections, changes(sections), strict=True):
        rows += [[text] for text in new if text]
        for side, _ in product(sides, range(2)):
            rows.append([*side.values(), *(plan.person(section | side | column) for column in columns)])
    return rows


def lists_side_by_side(plan):
    blocks, sections = [], plan.each("section")
    for block in plan.each("top"):
        rows = [[text, "", ""] for text in block.values()] + [["#", "Name", "Phone"]]
        for section, new in zip(sections, changes(sections), strict=True):
            rows += [[text, "", ""] for text in new if text]
            rows += [[str(n), plan.person(block | section), f"07700 90012{n}"] for n in (1, 2, 3)]
        blocks.append(rows)
    return [[cell for cells in row for cell in (*cells, "")] for row in zip(*blocks, strict=True)]


@pytest.mark.parametrize(
    ("lay_out", "places"), [(chart, ("top", "side", "section")), (lists_side_by_side, ("top", "section"))]
)
@pytest.mark.parametrize("count", [2, 3])
def test_headings_hold_wherever_they_are_written(lay_out, places, count):
    asked = []
    for subjects, where in product(permutations(SUBJECTS, count), product(places, repeat=count)):
        plan = Plan(dict(zip(subjects, where, strict=True)))
        if "role" in subjects[:-1] or where.count("top") != 1 + (lay_out is chart and where.count("top") == 2):
            continue
        roster = read(saved_as(rows := lay_out(plan)))
        asked.append(bool(roster.questions or roster.faults))
        if not asked[-1]:
            assert {(each.name, each.slot, each.game, each.waitlisted) for each in roster.people} == plan.seats, rows
    assert 4 * sum(asked) < len(asked)

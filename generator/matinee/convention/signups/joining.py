"""Joining tabs that refer to each other, as bookings do to members by an id, and tickets to their orders."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product

from matinee.base.errors import Fault, quoted
from matinee.base.words import plain
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.judging import judge
from matinee.convention.signups.questions import question_id
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import NAMES, Column, Line, People
from matinee.convention.signups.vocabulary import Catalogue
from matinee.spreadsheets import Row

_WISHES = "game ticket slot slot-column game-column"
_OWN_NAMES = f"{NAMES} players"


def joined(lists: dict[str, People], catalogue: Catalogue, interview: Interview, roster: Roster) -> dict[str, People]:
    """Add to each tab's list the columns that it looks up in another. Drop a tab that then has nothing of its own."""
    lists = dict(lists)
    for name, other in sorted(
        permutations(lists, 2), key=lambda pair: (_has_names(lists[pair[1]]), not _has_names(lists[pair[0]]))
    ):
        if name not in lists or other not in lists:
            continue
        people, source = lists[name], lists[other]
        if link := next((link for link in _links(people, source) if _looks_up(people, source, *link)), None):
            lists[name] = _with_columns(people, source, *link)
            judge(lists[name], catalogue, {})
            roster.note(f"The tab {quoted(name)} was given more columns from {quoted(other)}, matched by {link[0]}")
            if _is_headed(people) and _has_names(source):  # a tab of cancellations leaves the rest as they are
                continue
            roster.faults += _unmatched(people, source, *link)
            if rest := _also_coming(source, *link, interview, roster):
                lists[other] = replace(source, lines=rest)
                judge(lists[other], catalogue, {})
                interview.answers |= {question_id("tab", each): "read" for each in (name, other)}
            else:
                del lists[other]
    return lists


def _unmatched(people: People, source: People, own: Column, key: Column) -> Iterator[Fault]:
    for row in [line.row for line in people.lines] if _has_names(source) and not _has_names(people) else []:
        if row.cell(own.index) and row.cell(own.index) not in key.cells:
            yield Fault(f"its {own} matches nobody in the tab {quoted(source.tab.name)}.", row=row.number)


def _also_coming(source: People, own: Column, key: Column, interview: Interview, roster: Roster) -> list[Line]:
    """Give the people who have no booking, if the organiser says that they need seats."""
    rest = [line for line in (source.lines if _has_names(source) else []) if line.row.cell(key.index) not in own.cells]
    answer, doubt = interview.ask("unbooked", source.tab.name)
    for line in rest:
        name = " ".join(line.row.cell(each.index) for each in source.having(_OWN_NAMES))
        roster.ask(doubt, line.row.number, name.strip())
    return rest if answer == "keep" else []


def _has_names(people: People) -> bool:
    return bool(people.having(_OWN_NAMES, "-games -guest name|first|last|person|people"))


def _is_headed(people: People) -> bool:
    return any(line.under for line in people.lines)


def _links(people: People, source: People) -> Iterator[tuple[Column, Column]]:
    """Yield each column with one of the source's that tells its rows apart, and has the same heading or addresses."""
    tab = source.tab
    if _is_headed(source) or tab.hidden or tab.struck or tab.comments or tab.unsaved:  # no column would carry these
        return
    keys = [each for each in source.columns if len(each.cells) == len(source.lines)]
    keys = [each for each in keys if each.has("addresses|order|coded|number|member|table|slot -games -times")]
    for own, key in product(people.columns, keys):
        headings = (key.heading, f"{tab.name.removesuffix('s')} {key.heading}")  # "ID" in Members is "Member ID"
        is_alike = _letters(own.heading) in {*map(_letters, headings)} - {"id", "no", ""}
        if (is_alike or (own.has("addresses") and key.has("addresses"))) and own.cells.keys() & key.cells.keys():
            yield own, key


def _letters(heading: str) -> str:
    return plain(heading).replace(" ", "")


def _looks_up(people: People, source: People, own: Column, key: Column) -> bool:
    """Say whether `people` is the list of sign-ups, of which `source` only gives details."""
    if _has_names(people) and _has_names(source):  # a tab of orders, whose tickets the other lists
        has_them_all = key.cells.keys() <= own.cells.keys() and own.has("order|id -unique")
        return has_them_all and bool(people.having(_WISHES)) and not source.having(_WISHES)
    if _has_names(source):
        return _is_headed(people) or bool(people.having(f"{_WISHES} status role"))
    if source.having(_WISHES) and not people.having("game ticket"):  # those who are not in it may not have signed up
        return own.cells.keys() <= key.cells.keys()
    return _has_names(people)


def _with_columns(people: People, source: People, own: Column, key: Column) -> People:
    spare = {each.field for each in people.having("email order timestamp")}
    spare |= {*NAMES.split()} if _has_names(people) else set()
    if not own.has("unique order|addresses"):  # these are then a buyer's, or count for several rows together
        spare |= {"quantity", "email"} if _has_names(people) else {"quantity"}
    taken = [each for each in source.columns if each is not key and (each.field not in spare or each.has("guest"))]
    is_spelt_out = own.is_a(_WISHES) and source.having(own.field, "games|times")  # as "S1" is by "Sat 10am"
    kept = [each for each in people.columns if not (each is own and is_spelt_out)]
    rows, lines = {line.row.cell(key.index): line.row for line in source.lines}, []
    for line in people.lines:
        found = rows.get(line.row.cell(own.index), Row(0, []))
        cells = [line.row.cell(each.index) if each in kept else "" for each in people.columns]
        lines.append(line._replace(row=Row(line.row.number, [*cells, *(found.cell(each.index) for each in taken)])))
    return replace(people, header=[each.heading for each in (*people.columns, *taken)], lines=lines)

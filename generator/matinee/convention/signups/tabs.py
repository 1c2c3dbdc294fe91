"""Choosing which of a workbook's tabs hold sign-ups."""

from collections.abc import Collection, Sequence

from matinee.base.errors import MatineeError, quoted, unknown
from matinee.base.words import plain
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.judging import judge
from matinee.convention.signups.lists import Layout
from matinee.convention.signups.pivoting import pivoted
from matinee.convention.signups.questions import question_id
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import PEOPLE, Heading, People
from matinee.convention.signups.splitting import Splitter
from matinee.convention.signups.vocabulary import Catalogue
from matinee.spreadsheets import Tab


def pick_tab(wanted: str, tabs: Sequence[Tab], interview: Interview) -> None:
    names = [tab.name for tab in tabs]
    if plain(wanted) not in map(plain, names):
        raise unknown("tab", wanted, names)
    interview.answers |= {
        question_id("tab", name): "read" if plain(name) == plain(wanted) else "skip" for name in names
    }


def lists_in(
    tabs: Sequence[Tab], catalogue: Catalogue, named: Collection[str], interview: Interview, roster: Roster
) -> list[People]:
    """Tabs are read together if each is named after a day, a game, a table or the waiting list."""
    filled = [tab for tab in tabs if tab.rows]
    kept = [tab for tab in filled if interview.answers.get(question_id("tab", tab.name)) != "skip"] or filled
    if not kept:
        raise MatineeError(next((doubt for tab in tabs for doubt in tab.doubts), "The file is empty."))
    headings = {tab.name: _heading(tab.name, catalogue) if kept[1:] else () for tab in kept}
    kept = [Splitter(catalogue, interview, roster).split(pivoted(tab, catalogue)) for tab in kept]
    lists = {tab.name: Layout(tab, catalogue, named).lists(headings[tab.name]) for tab in kept}
    listed = [name for name in lists if not kept[1:] or any(_has_names(each, catalogue) for each in lists[name])]
    listed = listed or [max(kept, key=lambda tab: len(tab.rows)).name]
    listed = [name for name in listed if not any(_are_orders_of(lists[name][0], lists[each][0]) for each in listed)]
    unexplained = [name for name in listed if not headings[name]]
    has_days = any(catalogue.read(name).is_a_place for name in listed if headings[name])
    likeliest = max(listed, key=lambda name: any(each.has("games|title") for each in lists[name][0].columns))
    for name in unexplained if len(unexplained) + has_days > 1 else ():
        answer, doubt = interview.ask("tab", name, first="read" if name == likeliest else "skip")
        roster.ask(doubt)
        listed = [each for each in listed if each != name or answer == "read"]
    if tabs[1:]:
        roster.note(f"Of the workbook's tabs, Matinee read {' and '.join(map(quoted, listed)) or 'none'}")
    for tab in (tab for tab in tabs if not tab.rows and catalogue.read(tab.name).is_a_place):
        roster.warn(*tab.doubts)
    return [people for name in listed for people in lists[name]]


def _heading(tab: str, catalogue: Catalogue) -> tuple[Heading, ...]:
    said = catalogue.read(tab)
    if said.slot and not said.is_known and not said.games:
        return (Heading("heading", said.slot),)
    return (Heading("heading", tab),) if said.is_known and (said.is_a_place or said.has("waiting|out|gm")) else ()


def _has_names(people: People, catalogue: Catalogue) -> bool:
    is_named = any(line.under for line in people.lines)
    judge(people, catalogue, {})
    named = people.having(PEOPLE)
    is_headed = any(each.traits.means("name|first|last|person|chosen", "digits buyer") for each in named)
    are_many = any(len(each.cells) > 3 and each.has("people|unknown|bare") for each in named)
    return bool(people.lines and named) and (is_named or is_headed or are_many)


def _are_orders_of(orders: People, tickets: People) -> bool:
    """A service may list its orders in one tab, and each order's tickets or players in another."""
    ids, theirs = (
        {cell for each in people.columns[:2] if each.has("order|id") for cell in each.cells}
        for people in (orders, tickets)
    )
    has_the_status = orders.having("status", "some_gone") and not tickets.having("status")
    is_bare = not (orders.having("game ticket slot") or has_the_status)
    is_split = tickets.having("game ticket") and len(tickets.lines) > len(ids)
    return bool(ids and ids <= theirs and is_bare and is_split)

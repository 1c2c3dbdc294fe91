"""Choosing which of a workbook's tabs hold sign-ups."""

from collections.abc import Collection, Sequence

from matinee.base.errors import MatineeError, quoted, unknown
from matinee.base.words import plain
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.joining import joined
from matinee.convention.signups.judging import judge
from matinee.convention.signups.keys import with_keys_applied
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
) -> tuple[list[People], list[Tab]]:
    """Give the lists, and the tabs that have none. Tabs that are named after days or games are read together."""
    filled = [tab for tab in tabs if tab.rows]
    kept = [tab for tab in filled if interview.answers.get(question_id("tab", tab.name)) != "skip"] or filled
    if not kept:
        raise MatineeError(next((doubt for tab in tabs for doubt in tab.doubts), "The file is empty."))
    headings = {tab.name: _heading(tab.name, catalogue) if kept[1:] else () for tab in kept}
    kept = [pivoted(with_keys_applied(tab, catalogue, roster), catalogue) for tab in kept]
    kept = [Splitter(catalogue, interview, roster).split(tab) for tab in kept]
    lists = {tab.name: Layout(tab, catalogue, named).lists(headings[tab.name]) for tab in kept}
    if kept[1:]:
        lists = _joined(lists, catalogue, interview, roster)
    listed = [name for name in lists if not kept[1:] or any(map(_has_names, lists[name]))]
    listed = listed or [max(lists, key=lambda name: len(lists[name][0].tab.rows))]
    unread = [lists[name][0].tab for name in lists if name not in listed]
    unexplained = [name for name in listed if not headings[name]]
    has_days = any(catalogue.read(name).is_a_place for name in listed if headings[name])
    best = max(listed, key=lambda name: any(each.has("games|title") for each in lists[name][0].columns))
    for name in unexplained if len(unexplained) + has_days > 1 else ():
        has_more = lists[name][0].having("game ticket") and _names(lists[name]).isdisjoint(_names(lists[best]))
        answer, doubt = interview.ask("tab", name, first="read" if name == best or has_more else "skip")
        roster.ask(doubt)
        listed = [each for each in listed if each != name or answer == "read"]
    if tabs[1:]:
        roster.note(f"Of the workbook's tabs, Matinee read {' and '.join(map(quoted, listed)) or 'none'}")
    for tab in (tab for tab in tabs if not tab.rows and catalogue.read(tab.name).is_a_place):
        roster.warn(*tab.doubts)
    return [people for name in listed for people in lists[name]], unread


def _heading(tab: str, catalogue: Catalogue) -> tuple[Heading, ...]:
    said = catalogue.read(tab)
    if said.slot and not said.is_known and not said.games:
        return (Heading("heading", said.slot),)
    return (Heading("heading", tab),) if said.is_known and (said.is_a_place or said.has("waiting|out|gm")) else ()


def _joined(
    lists: dict[str, list[People]], catalogue: Catalogue, interview: Interview, roster: Roster
) -> dict[str, list[People]]:
    for people in (people for own in lists.values() for people in own):
        judge(people, catalogue, {})
    plain_ones = {name: own[0] for name, own in lists.items() if not (own[1:] or own[0].is_chart)}
    new = joined(plain_ones, catalogue, interview, roster)
    return {
        name: [new[name]] if name in new else lists[name] for name in lists if name in new or name not in plain_ones
    }


def _has_names(people: People) -> bool:
    is_named, named = any(line.under for line in people.lines), people.having(PEOPLE)
    is_headed = any(each.traits.means("name|first|last|person|chosen", "digits buyer") for each in named)
    are_many = any(len(each.cells) > 3 and each.has("people|unknown|bare") for each in named)
    are_seated = people.having("game ticket slot status role", "-texts -names") and people.having(PEOPLE, "people")
    return bool(people.lines and named and (is_named or is_headed or are_many or are_seated))


def _names(lists: Sequence[People]) -> set[str]:
    return {cell for people in lists for each in people.having(PEOPLE) for cell in each.cells}

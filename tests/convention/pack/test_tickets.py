"""Tickets, and the desk's pages as a late change sees them."""

import re
from dataclasses import replace

import pytest

from matinee.convention.desk.review import Review
from matinee.convention.pack.pages import organiser
from matinee.convention.pack.pages.desk import Desk
from matinee.convention.pack.pages.tickets import ticket_keys, ticket_pages
from matinee.convention.signups.result import SignUp
from matinee.printing.pdf.binding import bind
from matinee.publish.print_options import PrintOptions
from tests.convention.support import seated
from tests.support import PRESS, page_texts, print_faults, squeezed

NAMES = [f"guest{n:02}" for n in range(23)]


def desk(paper="a4", ink="colour"):
    return Desk("Spring Meet", "spring", PrintOptions(paper=paper).setup(), ink)


def plan_of(*tables, waiting=()):
    """Make a plan with one table in each slot, from the people at each. The first of them is its GM."""
    placed = [
        replace(person, game="snakes", slot=f"Round {n}", table="1", gm=person is table[0])
        for n, table in enumerate(tables, 1)
        for person in table
    ]
    return seated([*placed, *waiting])


def people(*names):
    return [SignUp(1, name) for name in names]


@pytest.fixture
def sheets(tmp_path):
    def read(plan, at=None, only=None):
        at, file = at or desk(), tmp_path / "tickets.pdf"
        file.write_bytes(bind(PRESS.paint(ticket_pages(plan, at, PRESS, only)), "Tickets", at.setup, {}))
        assert print_faults(file) == []
        return page_texts(file)

    return read


@pytest.mark.parametrize(("paper", "ink", "count"), [("a4", "colour", 3), ("letter", "low", 3), ("a3", "colour", 2)])
def test_the_cut_stacks_are_in_alphabetical_order(sheets, paper, ink, count):
    pile = [re.findall(r"guest\d\d", text) for text in sheets(plan_of(people(*NAMES[::-1])), desk(paper, ink))]
    assert len(pile) == count
    assert [sheet[place] for place in range(len(pile[0])) for sheet in pile if place < len(sheet)] == NAMES


def test_a_ticket_has_every_slot_in_order_with_the_role_and_any_wait(sheets):
    waits = SignUp(1, "Ada", "slashfest", "Round 2")
    plan = plan_of(people("Ada", "Ben"), people("Ben", "Cleo"), people("Cleo", "Ada"), waiting=[waits])
    (text,) = sheets(plan, only=["Ada"])
    said = ["Round 1 Snakes on a Plane GM A1", "Round 2 Slash-fest Waiting", "Round 3 Snakes on a Plane C1"]
    assert squeezed("".join(said)) in text
    assert "cleo" not in text


def test_many_slots_run_on_to_further_tickets(sheets):
    (text,) = sheets(plan_of(*[people("Ada")] * 13))
    assert re.findall(r"round(\d+)", text) == [str(n) for n in range(1, 14)]
    assert re.findall(r"(\d)of3", text) == ["1", "2", "3"]


def test_a_large_print_ticket_has_its_own_sheet_and_keeps_a_place_in_the_pile(sheets):
    usual, large = sheets(plan_of([SignUp(1, "Ada", large_print=True), *people("Ben")]))
    assert usual.index("ada") < usual.index("ben")
    assert usual.count("large-printticket") == 1
    assert ("ada" in large, "ben" in large, "large-print" in large) == (True, False, True)


def test_only_a_changed_ticket_has_a_new_key():
    before = plan_of(people("Ada", "Ben", "Cleo"), people("Ada", "Dev", "Edie"))
    after = plan_of(people("Ada", "Cleo"), [*people("Ada", "Ben"), SignUp(1, "Dev", large_print=True), *people("Edie")])
    assert {name for name, key in ticket_keys(after).items() if ticket_keys(before)[name] != key} == {"Ben", "Dev"}
    assert ticket_pages(after, desk(), PRESS, only=[]) == []


def test_a_late_change_leaves_the_desks_other_pages_alone():
    before = plan_of(*[people(*NAMES[:9])] * 8)
    after = plan_of(*[people(*NAMES[:9])] * 7, people(*NAMES[:9], *(f"zed{n}" for n in range(70))))
    old, new = (
        [page.digest for page in desk().draw(organiser.leaves(Review(plan), desk()), "", PRESS)]
        for plan in (before, after)
    )
    # Eight slots make two pages of the schedule, and the seat finder grows from two pages to three.
    assert (len(old), [digest in old for digest in new]) == (4, [True, False, True, False, False])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_full_sheet_keeps_to_the_limit_on_ink(sheets, paper):
    names = [f"Benedict Okoro (guest {n})" for n in range(10)]
    assert len(sheets(plan_of(people(*names[:5]), people(*names[5:])), desk(paper))) == 1

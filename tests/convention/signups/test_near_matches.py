"""Rows that may be about one person, or one order, without saying so plainly."""

import pytest

from tests.convention.signups.support import answered, read, seats

FORM = "Timestamp|Name|Game|Coming?\n2026-10-01 10:07|{}|Snakes|Yes\n2026-10-02 10:07|{}||No"
FORM += "\n2026-10-03 11:07|Cy Roe|af1|Yes"


@pytest.mark.parametrize(
    ("first", "later", "answers"),
    [
        ("Zoë Lo", "zoe lo", ("one", "two")),
        ("Benjamin Ng", "Ben Ng", ("one", "two")),
        ("Ada Lo", "Lo, Ada", ("one", "two")),
        ("Ada Lovell", "Ada Lovel", ("one", "two")),
        ("Ada Lo", "Ada", ("ada-lo", "other")),
    ],
)
def test_someone_may_cancel_under_another_spelling(first, later, answers):
    results = [seats(answered(FORM.format(first, later), answer)) for answer in answers]
    assert results == ["Cy Roe/A", f"{first}/S; Cy Roe/A"]


def test_a_guest_whose_own_row_is_cancelled_is_a_question():
    sheet = "Name|Game|Guest name|Status\nAda Lo|af1|Ben Ng|Confirmed\nBen Ng|af1||Cancelled"
    assert seats(answered(sheet, "leave-out")) == "Ada Lo/A"
    assert seats(answered(sheet, "keep")) == "Ada Lo/A; Ben Ng/A/with Ada Lo"


def test_a_quantity_on_each_row_may_be_the_whole_orders():
    sheet = "Order|Name|Ticket|Qty\n101|Ada Lo|af1|3\n101|Ben Ng|af1|3\n103|Cy Roe|af1|1"
    assert [len(answered(sheet, answer).people) for answer in ("order", "row")] == [4, 7]
    by_slot = "Order|Name|Slot|Ticket|Order quantity\n101|Ada Lo|Fri|af1|2\n101|Ada Lo|Sat|af1|2\n103|Cy Roe|Sat|af1|1"
    assert [len(answered(by_slot, answer).people) for answer in ("order", "row")] == [3, 5]


def test_a_refund_with_no_minus_sign_may_take_back_a_ticket():
    sheet = "Order|Name|Ticket|Qty|Type\n101|Ada Lo|af1|3|Sale\n102|Ada Lo|af1|2|Refund\n103|Ben Ng|af1|1|Sale"
    assert seats(answered(sheet, "take-back")) == "Ada Lo/A; Ben Ng/A"


@pytest.mark.parametrize("ticket", ["Snakes - table of 4", "Snakes parent and child"])
def test_a_ticket_for_a_group_is_a_question(ticket):
    sheet = f"Order|Name|Ticket\n101|Ada Lo|{ticket}\n102|Ben Ng|af1"
    assert [question.text[:15] for question in read(sheet).questions] == ["How many guests"]

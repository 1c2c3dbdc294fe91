"""Settling a shop's rows against each other: second tickets, refunds, passes, and a quantity that is repeated."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, count, islice

from matinee.convention.signups.names import labelled
from matinee.convention.signups.seats import Seat, folded, grouped
from matinee.convention.signups.sheet_map import NAMES, Column, Fact, added
from matinee.convention.signups.times import is_within
from matinee.convention.signups.vocabulary import words_in

_PERSONAL = ("together", "apart", "party", "large_print", "topics", "refuses")
Ask = Callable[[str, Sequence[Seat]], str]  # takes the kind of question and the seats concerned, and gives the answer


def share_a_quantity(order: list[Seat], ask: Ask) -> None:
    """Each ticket may show its whole order's quantity."""
    is_the_orders = bool(order[0].people.having("quantity", "order"))
    for own in [order] if is_the_orders else grouped(order, "slot"):
        spare = own[0].fact.seats - len(own)
        if not own[1:] or spare < 0 or any(seat.fact.seats != own[0].fact.seats for seat in own):
            continue
        are_named = len({seat.fact.name for seat in own}) > 1
        is_plain = not spare and len({seat.fact.slot for seat in own}) == 1
        if is_plain or ((are_named or is_the_orders) and ask("quantity", own) == "order"):
            for seat in own:
                seat.change(seats=spare + 1 if spare and seat is own[0] else 0)


def more_tickets(seats: list[Seat], ask: Ask) -> list[Seat]:
    """A second ticket in one name is a guest's. Give the seats that are folded into the first."""
    if not seats[1:] or _are_one_ticket(seats):
        return seats[1:]
    host, *others = sorted(seats, key=lambda seat: seat.fact.role != "gm")
    if all((seat.fact.games, seat.fact.waits) == (host.fact.games, host.fact.waits) for seat in others):
        differing = [each for each in host.people.columns if len(_cells(seats, each)) > 1]
        codes = [each for each in differing if each.has("figures|number -harmless")]
        are_two = codes or any(each.is_a(f"order ticket {NAMES}") for each in differing)
        words = (words_in(cell) for each in differing if each.is_a("ticket status") for cell in _cells(seats, each))
        may_be_one = any(said.has("part_paid") for said in words)
        if (not may_be_one and (are_two or not differing)) or ask("copies", seats) == "guest":
            total = sum(seat.fact.seats or 1 for seat in seats)
            host.change(**{"seats": 0, "more": total - 1} if host.fact.role == "gm" else {"seats": total})
        return others
    if not host.people.having("game") and ask("tickets", seats) == "own":
        return folded(seats)
    names = (labelled(host.fact.name, f"guest {n}") for n in count(max(host.fact.seats, 1 + host.fact.more)))
    for seat in others:
        if seat.row == host.row:  # the row's guests go with its first purchase
            seat.change(more=0, guests=())
        name, *guests = islice(names, max(1, max(seat.fact.seats, 1 + seat.fact.more) - len(seat.fact.guests)))
        seat.change(name=name, guests=(*seat.fact.guests, *guests), address="")
    return []


def _cells(seats: Sequence[Seat], column: Column) -> set[str]:
    return {seat.line.row.cell(column.index) for seat in seats}


def _are_one_ticket(seats: Sequence[Seat]) -> bool:
    ids = [_cells(seats, each) for each in seats[0].people.columns if each.has("ticket number figures|names -repeats")]
    return not seats[0].line.item and any(len(cells) == 1 and all(cells) for cells in ids)


def less_refunds(seats: Sequence[Seat]) -> list[Seat]:
    """Give the seats that stand, once each refund in a row of its own has taken back its tickets."""
    for seat, refund in combinations(seats, 2) if any(seat.fact.out for seat in seats[1:]) else ():
        is_alike = all(len(_cells([seat, refund], each)) == 1 for each in seat.people.having("ticket game")[:1])
        is_its_own = seat.fact.games == refund.fact.games and (seat.fact.games or is_alike)
        taken = (refund.fact.refunded and max(refund.fact.refunded, refund.fact.seats)) or _are_one_ticket(
            [seat, refund]
        )
        if taken and is_its_own and refund.fact.out and not seat.fact.out:
            left = (seat.fact.seats or 1) - taken
            seat.change(seats=left, out="" if left > 0 else "their ticket was refunded")
            refund.change(refunded=max(0, -left), seats=0)
    return [seat for seat in seats if not seat.fact.out]


def may_be_a_history(seats: Sequence[Seat]) -> bool:
    """Say whether a cancelled row may be a later state of the ticket before it, with no number to tell."""
    *_, earlier, later = (seat.fact for seat in seats)
    has_codes = later.order or any(each.has("ticket number figures|names") for each in seats[-1].people.columns)
    is_cancelled = later.out and later.stamp and later.games == earlier.games and not (earlier.out or later.refunded)
    return bool(is_cancelled and is_a_shops(seats[-1]) and not has_codes)


def is_a_shops(seat: Seat) -> bool:
    has_tickets = seat.people.having("ticket", "ticket") or seat.people.having("status", "refund")
    return bool(seat.fact.order or seat.line.item or has_tickets)


def with_passes(seats: list[Seat]) -> list[Seat]:
    """Settle each ticket that names no game. It is a pass or an add-on if its holder has a seat at that time."""
    for own in grouped(seats, "name") if any(seat.fact.if_alone for seat in seats) else ():
        doubts = Counter(each for seat in own for each in seat.fact.if_alone)
        for seat in (seat for seat in own if seat.fact.games):  # "Popcorn" may have a game in another column
            seat.fact = added([*(each for each in seat.fact.if_alone if doubts[each] < len(own)), seat.fact])
        sure = [seat for seat in own if not seat.fact.is_only_a_ticket and not seat.fact.out]
        for seat in (seat for seat in own if seat.fact.is_only_a_ticket and not seat.fact.out):
            covered = [each for each in sure if not seat.fact.slot or is_within(each.fact.slot, seat.fact.slot)]
            meant = [Fact(out="this ticket is only a pass or an add-on")] if covered else seat.fact.if_alone
            seat.fact = added([*meant, seat.fact])
            for each in covered:  # a form may put its questions on the pass
                each.fact = added([each.fact, Fact(**{wish: getattr(seat.fact, wish) for wish in _PERSONAL})])
                each.change(guests=each.fact.guests or seat.fact.guests)
            for each, guests in zip(covered, seat.fact.if_beside, strict=False):
                more = each.fact.more + guests.more * (seat.fact.seats or 1)
                each.change(more=more, questions=(*each.fact.questions, *guests.questions))
            for each in covered if seat.fact.role == "gm" else ():
                each.change(role=each.fact.role or "volunteer")
    return seats

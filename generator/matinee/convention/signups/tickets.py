"""Reading what someone bought. It may be a seat, a pass that goes with a seat, or goods."""

import re

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.convention.event.time_words import AND
from matinee.convention.signups.cells import gist_of
from matinee.convention.signups.choices import Choices, is_understood
from matinee.convention.signups.remarks import TIMES, beside, gm_in
from matinee.convention.signups.sheet_map import Column, Fact, added
from matinee.convention.signups.times import EVERY_SLOT, has_hour
from matinee.convention.signups.vocabulary import Said, words_in

_ADMITS = "admission|ticket|play|slot|game|person"
_GROUP = re.compile(r"[^\W\d]{4} [a-zü]{2,4} [2-9](?:\)?$| [-–])")  # as in "table of 4"
_NUMBERED = re.compile(r"^(\d) (?!.*\d)|[(](\d)[)]$")


class Tickets:
    def __init__(self, choices: Choices, *, has_days: bool) -> None:
        """`has_days` says that another column gives the day."""
        self._has_days = has_days
        self._choices, self._read, self._ask = choices, choices.catalogue.read, choices.interview.ask

    def items(self, text: str, *, is_a_basket: bool) -> list[tuple[Fact, str]]:
        """Split an order such as "1 x Adult, 2 x Child" into counts and things. Any other cell has no count."""
        items: list[tuple[Fact, str]] = []
        pieces = self._choices.catalogue.pieces(text) if is_a_basket and " or " not in text else []
        if pieces[1:] and all(self._read(each).games and not TIMES.search(each) for each in pieces):
            return [(Fact(), each) for each in pieces]
        for piece in self._choices.catalogue.pieces(re.sub(rf" (?:[+&]|{AND}) (?=\d\d? ?[x×]? )", ", ", text)):
            if found := (_NUMBERED if _is_a_fare(words_in(piece)) else TIMES).search(piece):
                count = int(found[1] or found[2])
                thing = piece.replace(found[0], "", 1).replace("()", "").strip()
                items.append((Fact(seats=count, out="" if count else "they booked none"), thing))
            elif items:  # as in "2 x Snakes, Sat 10am"
                items[-1] = items[-1][0], f"{items[-1][1]}, {piece}"
            else:
                break
        things = [self._read(item) for _, item in items]
        is_mixed = any(each.games for each in things) and any(map(_is_a_fare, things))  # whose game is it?
        is_split = items and not is_mixed and not any(TIMES.search(item) for _, item in items)
        return items if is_split else [(Fact(), text)]

    def read(self, column: Column, text: str) -> Fact:
        said = self._read(text)
        basket = self._choices.catalogue.pieces(text) if said.has("extra|total title") else []
        if basket[1:]:  # only the items that name a game count
            return added(self.read(column, item) for item in basket if self._read(item).games)
        is_commonest = 2 * column.cells[text] > column.cells.total() + 1
        is_main = is_commonest or (said.games and (said.slot or re.search("[+&]", text)))
        if said.has("extra out") or (said.has(f"extra -with -{_ADMITS}") and not is_main):
            return Fact(out=f"{quoted(text)} is no seat")
        seat = self._choices.wishes(column, text) if said.games else self._without_a_game(column, said, text)
        if gm_in(said):  # it is the name of someone else
            seat = replace(seat, role=None)
        if seat.if_alone and (said.has("guest|plus|more|friend") or (said.has("fare") and has_hour(said.slot))):
            seat = replace(seat, if_beside=(self._choices.interview.counted(text),))
        if said.has("gm -with -needed") and not (seat.role or seat.questions or gm_in(said)):
            seat = added([seat, self._ask("role", text, first="gm")[1]])
        return added([seat, self._admitted(said, text)])

    def _without_a_game(self, column: Column, said: Said, text: str) -> Fact:
        own = added([Fact(role="gm" if gist_of(said.rest) == "gm" else None), beside(said)])
        others = [self._read(cell) for cell, _ in column.cells.most_common(20)]
        if said.has("all") and not said.slot and (self._has_days or any(each.slot for each in others)):
            own = replace(own, slot=EVERY_SLOT)  # a weekend pass, among tickets for single days
        if _is_a_session(said) and sum(map(_is_a_session, others)) > 1:
            parts = re.split(" [-–] |: | [(]", text)
            return replace(own, slot=next(part for part in parts if words_in(part).has("slot")))
        is_mixed = said.has("out waiting") or said.has("not play|attending|game|ticket")
        if is_mixed or said.has("doubtful -gm") or said.means("aside"):
            return added([self._ask("ticket", text, first="leave-out")[1], own])
        is_known = is_understood(said, column)
        if not (is_known or said.has(f"{_ADMITS}|harmless|gm")) and (said.slot or column.has("games")):
            title = self._choices.title(said.rest)
            return title if said.slot and column.has("games") else Fact(if_alone=(title,))
        may_be_goods = words_in(text).has("extra -with -part") and not re.search("[+&]", text)  # "Raffle ticket"
        is_ordinary = column.has("-games") and (said.has(_ADMITS) or said.has("-table -harmless -guest"))
        is_an_extra = said.has(f"harmless|willing|party -{_ADMITS}") or (own.role and not is_known)  # such as "Camping"
        may_be_goods = may_be_goods or bool(is_an_extra and said.slot and column.has("games"))
        if may_be_goods or not (own.role or said.has("waiting|any") or (is_known and (said.slot or is_ordinary))):
            first = "leave-out" if may_be_goods or column.has("games") else ""
            return replace(own, if_alone=(self._ask("ticket", text, first=first)[1],))
        return replace(own, if_alone=(Fact(),)) if column.has("games_on_tickets") else own

    def _admitted(self, said: Said, text: str) -> Fact:
        """Read how many people a ticket is for, or ask."""
        for label, count in re.findall(r"(\w+): (\d\d?)\b(?![.:]\d)", text):
            if words_in(label).has("count"):  # as in "Quantity: 2"
                return Fact(seats=int(count))
        number = re.search(r"(?:[(:]|[-–] )([2-9] [^\W\d]+)", text)  # as in "(2 seats)"
        is_counted = number and words_in(number[1]).has("count|person|fare")
        is_a_pair = (said.means("admission", "person buyer") and " + " in text) or (
            _is_a_fare(said) and len(self._choices.catalogue.pieces(text)) > 1
        )
        fares = sum(not word.concepts.isdisjoint({"fare", "buyer"}) for word in said.words)
        is_a_group = (fares > 1 and re.search(rf" (?:{AND}|&|[+]) ", text)) or _GROUP.search(said.rest)
        may_be_more = (
            is_a_group or said.has("several|friend|more") or is_counted or is_a_pair or TIMES.findall(text)[1:]
        )
        return self._choices.interview.counted(text) if may_be_more else Fact()


def _is_a_fare(said: Said) -> bool:
    """Say whether a bare number counts people, as in "2 adults" and unlike "2 day pass"."""
    return said.means("fare", "digits ticket")


def _is_a_session(said: Said) -> bool:
    """Say whether a ticket is for a slot that has no time, such as "Late session"."""
    return said.has("slot -vacant") and said.is_known and not said.slot

"""What an entry asks for, and what is wrong with it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from difflib import get_close_matches

from matinee.base.errors import Fault, mention, quoted, unknown
from matinee.base.words import plain
from matinee.convention.event import limits, slots
from matinee.convention.signups import answers
from matinee.convention.signups.addresses import STAND_IN
from matinee.convention.signups.choices import ANY, Wish, every_game, mentions_a_game, read_wish
from matinee.convention.signups.entries import Entry, Request
from matinee.convention.signups.result import Roster, rows_named
from matinee.convention.signups.sign_up import SignUp
from matinee.convention.signups.statuses import ALONE, OUT, WAITING, absent, count, no_seat, status, ticked
from matinee.convention.signups.times import is_a_choice, is_time, slots_in
from matinee.convention.signups.titles import TITLES

MOST_GUESTS = 30
_OURS = ("snakes", "snakes on a plane", "slashfest", "air force one")
_SERIAL = re.compile(r"^4[5-9]\d{3}([.,]\d+)?( |$)|(^| )0[.,]\d{3,}$")  # as a spreadsheet stores a date or a time
_NOT_A_NAME = re.compile(
    r"(?i:[ -@]+|tb[acd]|n/a|none|true|false|unknown|anonymous|e\.g\. .*)|"
    r"(?i:please|n\.?b|notes?|remember|thanks)\b\W+\w+ .+|\S+( [a-z]{2,}){4,}\W*"  # a notice, or a sentence
)
_DAMAGED = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!)|NaN")
_PLUS = re.compile(
    r"(?i)\s*[(\[]?(?:(?:\+|&|\bplus\b|\band\b)\s*(?:(\d{1,2}|one|two|three)(?: (?:guests?|friends?|others?|more))?|"
    r"(?:a )?(?:guest|friend|partner))|\s[x×] ?([2-9]))[)\]]?$"
)
_AFTER_A_NAME = re.compile(r" (?:[(\[]|[-–] )([^()\[\]]+)[)\]]?$")
_EITHER = re.compile(
    r"((happy|willing) (to do|with) )?(either( way| is fine)?|both)|"
    r"(gm|play(er)?) (or )?(gm|play(er)?)|(happy|willing|can) (to )?(gm|run).*|"
    r"(gm|run|player?).* if (needed|necessary|required)|(backup|reserve|spare) gm"
)
_RELUCTANT = re.compile(r"maybe|possibly|perhaps|(yes )?(but )?(only )?if .*|at a (push|pinch)")
_PERHAPS = re.compile(rf"{_RELUCTANT.pattern}|happy to|i can|i could|willing|either")


def read_requests(entries: Sequence[Entry], leave_out: Set[str], roster: Roster) -> list[Request]:
    """Read as much as each entry allows. Faults and doubts go to the roster, once for each row."""
    requests, seats = [], 0
    faults: dict[Fault, None] = {}
    doubted: dict[tuple[str, str], list[int]] = defaultdict(list)
    for entry in entries:
        reader = _Reader(entry, leave_out)
        request = reader.request()
        seats += 1 + request.guests
        limits.check_count(seats, limits.MOST_SEATS, "seats")
        if reader.offers:
            roster.offered.append(reader.offers)
        if request.person.name:
            requests.append(request)
        if not request.out:
            tab = f"on the tab {quoted(entry.tab)}, " if entry.tab else ""
            faults |= {Fault(tab + message, row=entry.row): None for message in reader.faults}
            for message in reader.doubts:
                doubted[message, entry.tab].append(entry.row)
    roster.faults += faults
    for (message, tab), rows in doubted.items():
        roster.warn(f"In {rows_named(list(dict.fromkeys(rows)), tab)}, {message}", rows[0])
    return requests


class _Reader:
    def __init__(self, entry: Entry, leave_out: Set[str]) -> None:
        self.entry, self.leave_out = entry, leave_out
        self.out, self.offers = entry.get("out"), ""
        self.faults = [entry.get("unclear")] if entry.get("unclear") else []
        self.doubts = [entry.get("doubt")] if entry.get("doubt") else []

    def said(self, field: str) -> str:
        return "" if answers.no_answer(answer := self.entry.get(field)) else answer

    def request(self) -> Request:
        entry = self.entry
        name = entry.get("name") or " ".join(filter(None, (entry.get("first"), entry.get("last"))))
        name, titled = answers.GM_MARK.subn("", name)
        remark = _AFTER_A_NAME.search(name)
        standing = status(remark[1]) if remark and ticked(remark[1]) is None else None
        if remark and standing in (OUT, WAITING):
            name = name[: remark.start()]
            self.out = self.out or (f"the sheet says {quoted(remark[1])}" if standing == OUT else "")
        guests = self.guests()
        if (plus := _PLUS.search(name)) and plus.start():
            name = name[: plus.start()]
            guests = max(guests, int(plus[2]) - 1 if plus[2] else count(plus[1] or "1") or 0)
        slot, table = self.slot(), answers.table_name(self.said("table"))
        self.check({"name": name, "slot": slot, "table": table})
        if absent(slot) or plain(slot).startswith(("none of", "neither")):
            self.out = f"the sheet says {quoted(slot)}"
        held = any(status(entry.get(field)) == WAITING for field in ("table", "role", "slot"))
        waitlisted = held or standing == WAITING or bool(entry.get("waiting"))
        gm, volunteer = self.role(slot)
        wanted, refused = self.games()
        if (gm or titled) and not self.out and wanted and wanted[0] not in every_game():
            self.offers = "" if get_close_matches(plain(wanted[0]), _OURS, cutoff=0.8) else wanted[0]
        if (large := ticked(self.said("large-print"))) is None:
            self.faults.append(f"large print is yes or no, not {quoted(entry.get('large-print'))}.")
        person = SignUp(
            entry.row,
            name,
            game=wanted[0] if wanted else None,
            slot=slot,
            table="" if waitlisted else table,
            gm=gm or bool(titled),
            large_print=bool(large),
            fallbacks=wanted[1:],
            refuses=tuple(game for game in refused if game not in wanted),
            volunteer=volunteer and not (gm or titled),
            reluctant=volunteer and bool(_RELUCTANT.fullmatch(plain(entry.get("volunteer")))),
            waitlisted=waitlisted,
            others=entry.others,
        )
        address = STAND_IN.search(entry.get("email"))
        return Request(entry, person, address[0] if address else "", guests, self.out)

    def slot(self) -> str:
        """Give the slot, less any remark such as "(waiting list)" or "(maybe)"."""
        slot = self.said("slot")
        if is_a_choice(slot):
            self.faults.append(f"{quoted(slot)} is not one slot. Give one, or clear the cell to let Matinee choose.")
        if _SERIAL.search(slot):
            self.doubts.append(
                f"the slot {quoted(slot)} looks like a date or a time that has lost its format. "
                "Format that column as a date or a time, and save the sheet again."
            )
        if not (remark := _AFTER_A_NAME.search(slot)) or ticked(remark[1]) is not None:
            return slot
        if status(remark[1]) == OUT:
            self.out = self.out or f"the sheet says {quoted(slot)}"
        elif plain(remark[1]) in ("maybe", "possibly", "perhaps"):
            self.doubts.append(f"{quoted(slot)} was taken as a yes. Give the slot alone, or delete it.")
        elif status(remark[1]) != WAITING:
            return slot
        return slot[: remark.start()]

    def check(self, printed: Mapping[str, str]) -> None:
        name = printed["name"]
        if not name:
            self.faults.append("it has no name. Give one, or clear the row.")
        elif _NOT_A_NAME.fullmatch(name):
            advice = (
                f"Give the name, or clear the row, or choose another column with {mention('column', 'name=HEADER')}."
            )
            self.doubts.append(f"a seat went to something that does not look like a name. {advice}")
        elif re.search(r"\w (&|and|\+|/) \w|\w family\b", name):
            self.doubts.append(f"{quoted(name)} has one seat. If that is two people, give each a row of their own.")
        for key, text in self.entry.values.items():
            if key not in ("email", "ends") and (_DAMAGED.fullmatch(text) or "\ufffd" in text):
                self.faults.append(f"its {key}, {quoted(text)}, was damaged before it was saved. Type it again.")
        for key, text in printed.items():
            if STAND_IN.search(text) or (key == "name" and re.search(r"\S@\S+\.\w", text)):
                self.faults.append(f"its {key} holds an e-mail address, which would be printed. Give the {key} alone.")
            if len(text) > (room := answers.LONGEST_CELLS[key]):
                self.faults.append(f"its {key} has {len(text)} characters, and there is room for {room}. Shorten it.")

    def guests(self) -> int:
        """Count the guests who have no names. Those who have are added with the people to sit with."""
        quantity, extra = self.said("quantity"), self.said("guests")
        counts = [1 if plain(part) in ALONE else count(part) for part in quantity.split("\n")] if quantity else [1]
        seats = None if None in counts else sum(filter(None, counts))
        guests = max((seats or 1) - 1, *(count(part) or int(bool(ticked(part))) for part in extra.split("\n")))
        if seats == 0:
            self.out = self.out or "the number of seats is 0"
        if seats is None or guests > MOST_GUESTS:
            field = "quantity" if seats is None or seats > MOST_GUESTS else "guests"
            self.faults.append(
                f"{quoted(self.entry.get(field))} is not a number of people up to {MOST_GUESTS}. "
                f"Change it, or give {mention('column', f'{field}=')} to ignore that column."
            )
            return 0
        return guests

    def games(self) -> Wish:
        wanted: list[str] = []
        ruled_out = read_wish(self.entry.get("not-game")) or Wish()
        refused = [*ruled_out.wanted, *ruled_out.refused]
        first = self.entry.get("game")
        if absent(first):
            self.out = self.out or f"the sheet says {quoted(first)}"
        strange = []
        for answer in (first, *self.entry.get("fallback").split("\n")):
            if answers.no_answer(answer) or (answer is not first and no_seat(answer)):
                wanted += every_game() if wanted and ANY.fullmatch(plain(answer)) else []
            elif wish := _wish(answer):
                wanted += wish.wanted or (every_game() if wanted else [])
                refused += wish.refused
            else:
                strange.append(answer)
                wanted.append(answer)
        if wanted and wanted[0] in refused and self.entry.get("not-game"):
            self.faults.append(f"it asks for {wanted[0]}, and rules it out too. Change one or the other.")
        wanted = [game for game in dict.fromkeys(wanted) if game not in refused]
        if first and answers.no_answer(first):  # any game will do, whatever a later choice says
            wanted = []
        for answer in strange:
            self.other_game(answer, is_first=answer is first, has_more=any(game in every_game() for game in wanted))
        return Wish(tuple(wanted), tuple(dict.fromkeys(refused)))

    def other_game(self, answer: str, *, is_first: bool, has_more: bool) -> None:
        option = mention("leave_out", "other-games")
        message = unknown("game", answer, every_game()).message
        if mentions_a_game(answer):
            self.faults.append(
                f'{quoted(answer)} could ask for a game or rule it out. Give its title, or "not" and its title.'
            )
        elif get_close_matches(plain(answer), _OURS, cutoff=0.8):
            self.faults.append(message)  # a slip of the keyboard must not cost someone their seat
        elif "other-games" in self.leave_out:
            if not has_more and (is_first or not self.entry.get("game")):
                self.out = self.out or f"{quoted(answer)} is another game"
        elif is_first:
            if read_wish(self.entry.get("ticket")):
                message += (
                    f" To go by the game in {quoted(self.entry.get('ticket'))}, give {mention('column', 'game=')}."
                )
            message += ' If any game will do, write "any".'
            message += f" If it is played at this event, list it in a {mention('programme')}."
            self.faults.append(f"{message} To leave out the rows for other games, and list them, give {option}.")
        else:
            self.doubts.append(
                f"the later choice {quoted(answer)} is not one of Matinee's games. To pass over it, give {option}."
            )

    def role(self, slot: str) -> tuple[bool, bool]:
        """Tell whether someone comes as a GM, and whether they would be one in this slot if asked."""
        answer, offer = self.said("role"), self.entry.get("volunteer")
        words, heading = plain(answer), self.entry.get("role-heading")
        if offer and slot and all(map(is_time, slots_in(offer))):
            offer = "yes" if any(slots.may_be_one(slot, each) for each in slots_in(offer)) else "no"
        games = read_wish(offer)
        offered = games and any(TITLES.get().offers[game].gm for game in games.wanted)
        willing = bool(offer and (offered or ticked(offer) or _PERHAPS.fullmatch(plain(offer))))
        if offer and not (
            willing or games or no_seat(offer) or re.match(r"(no|not|rather not|i d rather|never)\b", plain(offer))
        ):
            self.doubts.append(f"{quoted(offer)} was not taken as an offer to GM. Change it to yes or no.")
        if answers.GM.fullmatch(words):
            return True, False
        if _EITHER.fullmatch(plain(self.entry.get("role"))):
            return False, True
        if not answer or answers.PLAYER.fullmatch(words) or status(answer) == WAITING:
            return False, willing
        # Yes and no answer "GM?", but not "GM or player?"
        asks = re.search("gm|dm|master|referee", heading, re.I) and "play" not in heading.lower()
        if asks and ((tick := ticked(answer)) is not None or _PERHAPS.fullmatch(words)):
            return bool(tick), willing or tick is None
        if asks:  # the cell may name the GM, whom ignoring the column would leave out
            advice = "Change it to yes or no. If it names the GM, clear it, and give that GM a row with yes here."
        else:
            advice = f"Change it, or give {mention('column', 'role=')} to ignore roles."
        self.faults.append(f"the role {quoted(answer)} is neither GM nor Player. {advice}")
        return False, willing


def _wish(answer: str) -> Wish | None:
    if wish := read_wish(answer):
        return wish
    # A title may be run together with other words, which only counts where nothing is ruled out.
    game = answers.find_game(answer)
    return Wish((game,)) if game and not re.search(r"(?i)\b(not?|never|but|except|already)\b|n.t\b", answer) else None


def standing(requests: Sequence[Request]) -> Iterator[Request]:
    return (request for request in requests if not request.out)

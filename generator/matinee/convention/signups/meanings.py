"""What each distinct answer in a column means. One that the vocabulary does not settle is a question."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import chain

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.event.slots import may_be_one
from matinee.convention.event.time_words import AND
from matinee.convention.signups import remarks
from matinee.convention.signups.cells import TOP_RANK, gist_of, rank_in
from matinee.convention.signups.choices import Choices
from matinee.convention.signups.interview import effect
from matinee.convention.signups.names import NameReader, is_nobody
from matinee.convention.signups.notes import note, unread
from matinee.convention.signups.questions import answer_key
from matinee.convention.signups.sheet_map import MOST_GUESTS, Column, Fact, Facts, Heading, People, added
from matinee.convention.signups.tickets import Tickets
from matinee.convention.signups.times import EVERY_SLOT, has_hour, is_a_choice, is_time, slots_in, time_in, with_day
from matinee.convention.signups.vocabulary import number_in, table_name, words_in
from matinee.spreadsheets.grid import DAMAGED

# The effect of each gist in each kind of column. "?" is a question. "none" says nothing, or gives no seat.
_TABLE = """
gist       status     role       volunteer  seat       game       fallback  slot       yes-or-no
yes        keep       keep       volunteer  keep       keep       none      ?          keep
stands     keep       keep       ?          keep       ?          none      ?          keep
keen       ?          ?          volunteer  keep       keep       none      ?          keep
no         leave-out  ?          none       none       leave-out  none      leave-out  none
out        leave-out  leave-out  none       none       leave-out  none      leave-out  none
waiting    wait       wait       ?          wait       wait       none      wait       ?
play       keep       keep       none       keep       keep       none      ?          ?
gm         gm         gm         gm         gm         gm         none      ?          ?
either     volunteer  volunteer  volunteer  volunteer  volunteer  none      ?          ?
reluctant  ?          reluctant  reluctant  keep       ?          none      ?          keep
maybe      ?          reluctant  reluctant  ?          keep       none      ?          ?
any        ?          volunteer  volunteer  keep       keep       none      keep       ?
all        keep       volunteer  volunteer  keep       keep       none      keep       ?
blank      ?          keep       none       none       keep       none      keep       none
"""
_KINDS, *_ROWS = (line.split() for line in _TABLE.strip().splitlines())
_EFFECTS = {(kind, row[0]): each for row in _ROWS for kind, each in zip(_KINDS, row, strict=True) if each != "?"}
_LISTS = ("game", "fallback", "ticket", "slot", "slot-column", "game-column")  # whose cells may have several lines
_SIDE_FIELDS = (  # whose readers do not look for a cancellation
    "email order timestamp end rank party table quantity sit-with sit-apart not-game topics large-print volunteer "
    "fallback"
)


class Interpreter:
    def __init__(self, people: People, choices: Choices, names: NameReader) -> None:
        catalogue, interview, self._lines = choices.catalogue, choices.interview, people.tab.lines
        self._catalogue, self._read, self._ask, self._choices = catalogue, catalogue.read, interview.ask, choices
        self._people, self._names = people, names
        self._tickets = Tickets(choices, has_days=bool(people.having("slot", "days -hours -constant")))
        self._readers: dict[str, Callable[[Column, str], Fact | Facts]] = {
            **dict.fromkeys(("name", "first", "last"), names.one),
            **dict.fromkeys(("players", "table-gm"), self._several),
            **dict.fromkeys(("game", "ticket"), self._purchases),
            **dict.fromkeys(("slot-column", "game-column"), self._in_a_grid),
            **dict.fromkeys(("status", "cancelled", "role"), self._standing),
            "fallback": self._game,
            "slot": self._slots,
            "table": self._table,
            "volunteer": self._volunteer,
            "quantity": _quantity,
            "guests": self._guests,
            "guest-game": self._guests_game,
            "not-game": self._refusals,
            "large-print": lambda column, text: self._given(Fact(large_print=True), "yes-or-no", column, text),
            "sit-with": lambda _, text: remarks.company(text),
            "sit-apart": lambda _, text: Fact(apart=() if remarks.names_nobody(text) else (text,)),
            "topics": lambda _, text: remarks.avoided(text, interview),
            "ask": lambda column, text: self._ask("status", text, column, first=remarks.likeliest(text))[1],
            "ignore": lambda column, text: unread(column, text, choices),
        }

    def meaning(self, column: Column, text: str) -> Facts:
        if column.field != "ignore" and DAMAGED.fullmatch(text):
            return (Fact(faults=(f"{quoted(text)}, in {column}, was damaged. Type it again.",)),)
        if text in self._lines and column.field in _LISTS:
            text = "; ".join(self._lines[text])
        if column.field in _LISTS and re.fullmatch(r'\[?".*"\]?', text):  # some forms put each tick in quotes
            text = re.sub(r'^\[?"|"\]?$', "", re.sub(r'", ?"', "; ", text))
        text = re.sub(r" \((https?://\S+|\S+\.md)\)", "", text)  # a database may export a link with each name or title
        if column.field == "slot" and (named := re.match(r"(\D+): ?", text)) and words_in(named[1]).means("slot|when"):
            text = text[named.end() :]  # a shop may label an option, as in "Time: Friday 7pm"
        if column.is_a("game role status guests quantity"):  # a form may give each option a letter or a price
            text = re.sub(r"^[A-Ha-h]\) (?=\S)|(?<=\w)(?: [-–@] |, | [(][+]?)[£$€]\d[\d.,]*[)]?$", "", text)
        found = self._readers.get(column.field, _as_typed)(column, text)
        facts = (found,) if isinstance(found, Fact) else found
        if column.is_a(_SIDE_FIELDS) and not any(fact.out or fact.waits or fact.questions for fact in facts):
            stray = unread(column, text, self._choices)
            return (*facts, stray) if stray != Fact() else facts
        return facts

    def heading(self, heading: Heading) -> Fact:
        field, text = heading
        column, said = Column(0, "", "", Counter({text: 2}), field=field), self._read(text)
        if field in ("game", "slot", "table"):
            return added(self.meaning(column, text))
        is_plain = said.only("person slot game gm play waiting out stands digits capacity name admission vacant rank")
        if is_plain and not (field == "label" and said.means("vacant") and text.isupper()):
            return replace(remarks.beside(said), slot=said.slot)
        if said.means("yes|no|maybe") and field != "label":
            return added(self._given(Fact(), "status", column, text.strip(":")))
        if field == "label" or (said.has("out|waiting") and not said.is_known):
            return self._ask("label", text, first=remarks.likeliest(text))[1]
        if said.has("table") and not said.is_a_place:
            return Fact(table=table_name(text))
        return added(self._game(column, text))

    def _given(self, own: Fact, kind: str, column: Column, text: str, gist: str | None = None) -> Facts:
        """Add an answer's effect to what its column stands for. The table gives the effect, or else the organiser."""
        answer = _EFFECTS.get((kind, gist_of(text) if gist is None else gist), "")
        if text in ("x", "X") and column.has("crosses"):  # beside ticks, a cross may be a no
            answer = ""
        fact = effect(answer, f"{quoted(column.heading or 'the sheet')} says {quoted(text)}")
        if not answer:
            first = remarks.likeliest(text) or remarks.likeliest(column.heading)
            answer, fact = self._ask(kind, text, column, first=first)
        return () if answer == "none" else (added([fact, own]),)

    def _standing(self, column: Column, text: str) -> Facts:
        """Read a status or a role. Under "Cancelled?", "Waiting list" or "GM?", a yes means what the heading says."""
        heading, said, gist = column.traits, self._read(text), gist_of(self._catalogue.masked(text)[0])
        about = next((each for each in ("waiting", "out", "gm") if heading.has(each)), "")
        kind, about = ("status", "out") if column.field == "cancelled" else (column.field, about)
        is_taken_back = heading.has("count out =count|ticket|out") and self._people.having("quantity", "-out -net")
        if heading.has("count out") and self._people.having("quantity", "net") and text.isdecimal():
            return ()  # they have already been taken off
        if is_taken_back and text.isdecimal():  # as under "Tickets refunded"
            return (Fact(fewer=int(text[-9:])),)
        if said.has("promoted"):
            return (Fact(is_promoted=True) if said.only("promoted waiting stands") else note(text, self._choices),)
        if about and re.search(r"\d", text) and gist not in ("out", "waiting"):  # a date, a place in a queue, or a sum
            is_a_sum = not said.slot and (heading.has("count|total|harmless|ticket") or not text.isdecimal())
            is_a_sum = is_a_sum or heading.has("out numbers")
            may_be_a_part = is_a_sum or (said.slot and heading.has("refund"))
            gist = "no" if not re.search("[1-9]", text) else "" if may_be_a_part else "yes"
        if about == "gm" and (gist == "out" or (gist == "no" and heading.has("play or"))):
            gist = ""  # "Maybe next time" and "Neither" may be about running a table, or about coming at all
        is_two_faced = about == "out" and (heading.has("not -if") or heading.has("attending|stands paired"))
        is_a_code = len(text) == 1 and column.has("status -some_yes -numbers -marks")  # such as "n" among "p" and "c"
        if gist in ("yes", "no") and (is_two_faced or is_a_code):
            gist = ""
        if about and gist in ("yes", "no", "blank"):
            gist = about if gist == "yes" and not said.has("attending") else "stands"
        elif about in ("out", "waiting") and (gist in ("play", "gm") or (gist == "stands" and column.has("-full"))):
            # such as "Cancelled by: Host", or "Refund status: Processed" beside blanks
            gist = ""
        elif (gist in ("yes", "stands") and (said.has("guest|bring|with|more -plus") or said.slot)) or " + " in text:
            return (self._ask("note", text, first=remarks.likeliest(text))[1],)  # such as "Yes, with a friend"
        may_yield = gist == "no" and (heading.has("play") or heading.has("stands -attending"))
        own = Fact(more=remarks.beside(said).more, runs=said.games if gist == "gm" else (), may_yield=may_yield)
        return self._given(own, kind, column, text, gist)

    def blank(self, column: Column) -> Facts:
        """Say what an empty cell means."""
        if self._people.having("slot-column slot") == self._people.having("slot-column", "-some_yes") == [column]:
            return (self._place(column),)  # the event has one slot, and they left the game open
        if column.field == "ask":
            return (self._ask("blank", "", column, first="keep")[1],)
        # If every other status is a yes, a blank may be a box that was not ticked.
        if column.field != "status" or column.group or column.has("out|waiting"):
            return ()
        is_a_box = {*map(gist_of, column.cells)} == {"yes"}
        return (self._ask("blank", "", column, first="leave-out")[1],) if is_a_box else ()

    def _game(self, column: Column, text: str) -> Facts:
        ranks = {"fallback": (rank_in(column.heading) or 2) + column.index / 1000, "ticket": 0.5}
        facts: list[Fact] = []
        for part in self._choices.sessions(text):
            said, kind = self._read(part), "fallback" if column.field == "fallback" else "game"
            gist = "any" if said.means("choice", "no not") and said.has("no|not") else gist_of(said.rest)
            if column.field == "ticket":
                found: Facts = (self._tickets.read(column, part),)
            elif said.games:
                found = (self._choices.wishes(column, part),)
            elif (kind, gist) in _EFFECTS and not (kind == "game" and _may_be_no_preference(column, part)):
                found = self._given(Fact(table=said.table, is_flexible=True), kind, column, part, gist)
            else:
                found = (added([*map(self._choices.title, self._catalogue.pieces(said.rest)), Fact(table=said.table)]),)
            is_a_deadline = _is_a_deadline(part, said.slot)
            for slot in slots_in("" if is_a_deadline else said.slot):
                facts += [replace(each, slot=slot or each.slot, rank=ranks.get(column.field, 0)) for each in found]
        if column.field == "fallback" and not facts and gist_of(text) == "any":
            return (Fact(games=tuple(self._catalogue.offers), rank=ranks["fallback"], is_flexible=True),)
        return tuple(facts)

    def _purchases(self, column: Column, text: str) -> Facts:
        items, waits = self._tickets.items(text, is_a_basket=column.has("ticket")), column.has("waiting =waiting|game")
        return tuple(
            added([Fact(item=n if items[1:] else 0, waits=waits), count, fact])
            for n, (count, item) in enumerate(items, 1)
            for fact in self._game(column, item)
        )

    def _guests_game(self, column: Column, text: str) -> Fact:
        fact = Fact() if words_in(text).means("ditto|no|blank") else added(self._game(column, text))
        return Fact(guests_games=fact.games, questions=fact.questions)

    def _refusals(self, column: Column, text: str) -> Facts:
        said = self._read(text)
        if column.traits.games and not said.games:  # a tick under one game
            return self._given(Fact(refuses=column.traits.games), "yes-or-no", column, text)
        return (Fact(refuses=said.games, notes=() if said.only("title or not no blank any play") else (text,)),)

    def _slots(self, column: Column, text: str) -> Facts:
        said, gist = self._read(text), gist_of(text)
        if text in self._catalogue.labels:
            return (Fact(slot=text),)
        if said.games:
            return self._game(column, text)
        if not said.slot and ("slot", gist) in _EFFECTS:
            own_slot = Fact(slot=EVERY_SLOT if said.has("all") else "")
            return self._given(own_slot, "slot", column, text, "no" if said.means("none") else gist)
        label, extra = self._without_a_remark(column, text.rstrip(";"))
        listed = [part.strip() for part in re.split(rf"[,;&+]| {AND} ", label) if part.strip()]
        listed = label.split() if " " in label and {*label.split()} <= {*column.cells} else listed  # as in "S1 S2"
        is_familiar = ";" in label or {*listed} & {*column.cells, *self._catalogue.labels}
        is_a_list = listed[1:] and is_familiar and not (all(map(time_in, listed)) if ";" in label else time_in(label))
        slots = listed if is_a_list else list(slots_in(label))
        timed = [cell for cell, _ in column.cells.most_common(8) if time_in(cell) and not is_a_choice(cell)]
        is_mostly_timed = 4 * sum(column.cells[cell] for cell in timed) >= column.cells.total()
        _, rest = time_in(label) or ("", "")
        is_a_sentence = column.cells[text] == 1 and len(re.findall(r"\b[a-z]{2}", rest)) > 2
        is_vague = rest.islower() and not has_hour(label) and ":" in "".join(timed)  # "Sat half two" beside "Sat 14:30"
        is_typed = column.cells[text] == 1 and label.title() not in column.cells and label[-1:].isalpha()
        is_chat = not is_a_list and (words_in(label).has("all") or (is_typed and label.islower()))  # "late please"
        is_a_range = "-" in label and label.split("-")[0] in column.cells and not time_in(label)  # as in "Fr-So"
        is_vague = is_vague or is_a_range
        is_the_odd_one = is_a_sentence or is_vague or ((is_mostly_timed or is_chat) and not all(map(time_in, slots)))
        is_open = is_a_choice(label) or (slots[1:] and words_in(column.heading).has("single"))
        if is_the_odd_one or is_open or (said.has("no|not|out|maybe -waiting") and label == text):
            offered = filter(
                is_time, chain(re.split(",? or ", label) if not slots[1:] else slots, *map(slots_in, timed))
            )
            known = {answer_key(slot): slot for slot in offered}
            own = {key: f"It is {slot}" for key, slot in known.items()}
            first = (
                "leave-out" if said.has("no|not|out") else "own" if column.cells[text] > 1 and not slots[1:] else "any"
            )
            answer, extra = self._ask("slot", text, first=first, own=own)
            slots = [(known | {"own": label}).get(answer, "")]
        return tuple(replace(extra, slot=slot) for slot in slots)

    def _table(self, column: Column, text: str) -> Fact:
        if gist_of(text) in ("out", "waiting"):
            return remarks.beside(words_in(text))
        if remarks.names_nobody(text):
            return Fact()
        label, extra = self._without_a_remark(column, text)
        table, is_rare = table_name(label), column.cells[text] == 1
        is_a_number = re.fullmatch(r"\w?\w?\d+\w?", table) or (label.istitle() and self._read(label).table)
        is_chat = re.match("[a-z]{2}", table) and not "".join(column.cells).islower()
        signs = (is_chat, is_rare and not column.is_chosen, column.has("numbers|tables"))
        if sum(map(bool, signs)) > 1 and not is_a_number:
            answer, doubt = self._ask("table", text, first=remarks.likeliest(text))
            return replace(doubt, table=table if answer == "own" else "")
        return replace(extra, table=table)

    def _without_a_remark(self, column: Column, text: str) -> tuple[str, Fact]:
        """Part a slot or a table from words after it that say something of the seat, or that only one person typed."""
        if found := re.search(r"\s*(?:\(([^()]*)\)| [-–] (\D*)|(\?))$", text):
            label, remark = text[: found.start()], words_in(found[1] or found[2] or found[3] or "")
            is_their_own = column.cells[text] == 1 and label in column.cells and not time_in(remark.rest)
            if is_their_own or remark.has("out|waiting|maybe|query|gm|vacant|capacity|reluctant"):
                return label, Fact() if remark.has("capacity") else self._names.remark(remark.rest)
        return text, Fact()

    def _in_a_grid(self, column: Column, text: str) -> Facts:
        own, said = self._place(column), self._read(text)
        if (number := number_in(text)) is not None and number > (not own.games):
            return (added([self._number_in_a_grid(column, number), own]),)
        is_a_rank = said.means("first_rank|second_rank|third_rank|keen|digits", "choice play willing yes")
        if own.games and is_a_rank and rank_in(text) and text[0] != "-":
            return (replace(own, rank=rank_in(text)),)
        is_another_hour = has_hour(own.slot) and has_hour(said.slot) and not may_be_one(own.slot, said.slot)
        gist = "" if is_another_hour else gist_of(said.rest or "yes") if said.slot else gist_of(text)
        if said.is_a_place and plain(text) in plain(column.heading):  # some forms show a tick by repeating the heading
            facts: Facts = (Fact(),)
        elif said.slot and not (said.games or said.has("no|not|out") or is_another_hour):
            facts = self._slots(column, text)
        elif not own.games and (said.games or not (gist or said.is_known or column.has("some_yes"))):
            facts = self._game(column, text)
        elif said.games or said.table:
            facts = (remarks.beside(said),)
        else:
            ranks = {"reluctant": 8, "any": 7, "gm": TOP_RANK} if own.games else {}
            gist = "" if text in ("x", "X") and column.has("games") and not own.games else gist  # it may be a no
            facts = self._given(
                Fact(rank=ranks.get(gist, 0), more=remarks.beside(said).more), "seat", column, text, gist
            )
        return tuple(added([replace(fact, slot=with_day(own.slot, fact.slot)), own]) for fact in facts)

    def _place(self, column: Column) -> Fact:
        """Give the game or the slot that a column stands for."""
        heading = column.traits
        games = heading.games or (self._choices.title(heading.rest).games if column.field == "game-column" else ())
        # "Sat late" and "Twilight" are all of a slot's name, and "Sat first choice" is not.
        is_all_slot = len(heading.words) == 1 and (heading.has("=part -choice") or not heading.is_known)
        slot = column.heading if (is_all_slot or not heading.slot) and not games else heading.slot
        own = Fact(slot=slot, games=games, rank=(1.5 if games else rank_in(heading.rest)) + column.index / 1000)
        whole = self._read(column.heading)
        is_run = games and whole.has("gm -play -with -needed") and not remarks.gm_in(whole)
        if is_run or (
            whole.has("waiting|out") and (games or re.search("[(]| [-–] ", column.heading)) and whole.has("-if")
        ):
            return added([own, self._ask("note", column.heading, first=remarks.likeliest(column.heading) or "gm")[1]])
        return own

    @cached_property
    def _has_ranks(self) -> bool:
        """Say whether each row numbers its games from 1, with no ties."""
        rows = self._people.values(*self._people.having("game-column"))
        ranks = (sorted(int(cell) for cell in row if re.fullmatch(r"[1-9]\d?", cell)) for row in rows)
        return all(row == [*range(1, len(row) + 1)] for row in ranks)

    def _number_in_a_grid(self, column: Column, number: int) -> Fact:
        heading, is_a_game = column.traits, column.field == "game-column"
        seats = Fact(seats=number, item=column.index + 1 if is_a_game else 0)  # each game's are a purchase
        if is_a_game and heading.has("count|ticket -rank -choice -rating"):
            return seats
        titles = " ".join(cell for row in self._people.titles for cell in row.cells)
        legend = "".join(re.findall(r"(\d) ?(?:=|\(\w+\))", f"{column.heading} {titles}"))[:1]  # as in "1 = best"
        is_rated = heading.has("rating") or words_in(titles).has("rating")
        is_a_rank = not is_rated and (heading.has("rank|choice") or self._has_ranks)
        if is_a_game and ((is_a_rank and legend in "1") or {*column.cells} <= {"0", "1"}):
            return Fact(rank=number)
        if is_a_game and heading.has("rating") and not legend:
            return Fact(rank=-number)
        first = "seats" if not is_a_game else "rating" if is_rated else "rank"
        answer, doubt = self._ask("numbers", column.field, column, first=first, once=True)
        meanings = {"rank": Fact(rank=number), "rating": Fact(rank=-number), "seats": seats}
        return added([meanings.get(answer, Fact(table=str(number))), doubt])

    def _volunteer(self, column: Column, text: str) -> Facts:
        heading, said = column.traits, self._read(text)
        is_firm = said.slot and not heading.has("willing|reluctant|choice|keen")  # as in "When are you the GM?"
        offer = effect("reluctant" if said.has("reluctant|maybe") else "gm" if is_firm else "volunteer")
        if said.has("title -not"):
            fact, role = added(self._game(column, text)), offer.role if heading.has("willing") or is_firm else None
            return (replace(fact, slot=fact.slot or heading.slot, games=(), runs=fact.games, role=role),)
        if said.slot and not said.has("not"):
            return tuple(replace(offer, slot=slot) for slot in slots_in(text))
        return self._given(Fact(slot=heading.slot), "volunteer", column, text)

    def _several(self, column: Column, text: str) -> Facts:
        extra = Fact(role="gm" if column.field == "table-gm" else None, waits=column.has("waiting"))
        return tuple(added([fact, extra]) for fact in self._names.several(column, self._lines.get(text, [text])))

    @cached_property
    def _surnames(self) -> set[str]:
        cells = (cell.partition(",")[0] for each in self._people.having("name last") for cell in each.cells)
        return {word for cell in cells for word in cell.split()[-1:]}

    def _guests(self, column: Column, text: str) -> Fact:
        said, number, gist = words_in(text), number_in(text), gist_of(text)
        if (gist in ("no", "blank") and not said.has("later")) or (text in "xX" and column.has("name")):
            return Fact(is_alone=gist == "no" and column.has("marks -numbered -fare"))
        if (number is not None and number <= MOST_GUESTS) or (said.is_known and gist == "yes"):
            return Fact(more=1 if number is None else number)
        lead = re.match(r"(\w\w+)\b\W*", text)  # as in "Yes, Ben"
        people = self._several(column, text[lead.end() :] if lead and words_in(lead[1]).means("yes") else text)
        are_names = people and all(each.name.istitle() or not words_in(each.name).concepts for each in people)
        is_surname_first = "," in text and any(each.name in self._surnames for each in people)  # as in "Lo, Ben"
        is_a_count = column.has("numbers|marks count|fare")  # where a word, such as "NaN", is no name
        if are_names and not (said.has("maybe|digits") or is_surname_first or is_a_count):
            names, whole = tuple(each.name for each in people if each.name and not each.out), added(people)
            return Fact(guests=names, notes=whole.notes, faults=whole.faults, questions=whole.questions)
        return self._choices.interview.counted(text)


def _is_a_deadline(text: str, slot: str) -> bool:
    """Say whether a ticket's time is when its sale ends, as in "Early bird (until Friday)"."""
    return words_in(text.partition(slot)[0] if slot and has_hour(slot) else text).has("end")


def _may_be_no_preference(column: Column, text: str) -> bool:
    """Under "Do you have a game in mind?", a bare no does not mean that they stay away."""
    return column.has("query|choice|favourite") and gist_of(text) == "no" and text.count(" ") < 2


def _as_typed(column: Column, text: str) -> Fact:
    if column.field == "email":
        return Fact(address=text if text.startswith("[address") else "")
    if column.field in ("end", "order", "timestamp"):
        return {"end": Fact(end=text), "order": Fact(order=text), "timestamp": Fact(stamp=text)}[column.field]
    if remarks.names_nobody(text):
        return Fact()
    if column.field == "party":
        return Fact(party="" if words_in(text).means("admission") else plain(text))
    return Fact(rank=rank_in(text) or 9)


def _quantity(column: Column, text: str) -> Fact:
    number = number_in(re.sub(r"^[-−x×]|(?<=\d) \(\D*\)$", "", text))  # as in "2 (me and my wife)"
    if number is None and is_nobody(text) and not any(map(str.isdigit, text)):
        return Fact()
    if number is None or number > MOST_GUESTS + 1:
        return Fact(faults=(f"{quoted(text)}, in {column}, is not a number of people from 0 to {MOST_GUESTS + 1}.",))
    if text[0] in "-−":
        return Fact(out="it is a refund", refunded=number)
    return Fact(seats=number + bool(re.search(r"(?<!E)\+", text)) or -1)

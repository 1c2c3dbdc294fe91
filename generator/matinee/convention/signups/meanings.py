"""What each distinct answer in a column means. One that the vocabulary does not settle is a question."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.base.topics import FAMILY, LONGEST_WORD, nearest_topic, spelling, topics, topics_named_in
from matinee.base.words import plain
from matinee.convention.event.model import Role
from matinee.convention.event.slots import may_be_one
from matinee.convention.event.time_words import AND
from matinee.convention.signups.cells import rank_in, yes_or_no
from matinee.convention.signups.choices import Choices, beside
from matinee.convention.signups.interview import NOBODY, Interview
from matinee.convention.signups.names import is_nobody, named, names_in
from matinee.convention.signups.sheet_map import EVERY_SLOT, Column, Fact, Heading, added
from matinee.convention.signups.times import has_hour, is_a_choice, is_time, slots_in, time_in, with_day
from matinee.convention.signups.vocabulary import Catalogue, number_in, table_name, words_in
from matinee.spreadsheets.grid import DAMAGED

Facts = tuple[Fact, ...]
MOST_GUESTS = 30


class Interpreter:
    def __init__(self, catalogue: Catalogue, interview: Interview, choices: Choices, printed: set[str]) -> None:
        """`printed` holds the names that an event already prints, which are taken as they stand."""
        self._catalogue, self._read, self._ask = catalogue, catalogue.read, interview.ask
        self._choices, self._printed, self._answered = choices, printed, interview.answers
        self.lines: Mapping[str, Sequence[str]] = {}
        self.has_ranks = False  # whether each row numbers its games from 1, with no ties
        self._readers: dict[str, Callable[[Column, str], Fact | Facts]] = {
            **dict.fromkeys(("name", "first", "last"), self._name),
            **dict.fromkeys(("players", "table-gm"), self._people),
            **dict.fromkeys(("game", "fallback", "ticket"), self._game),
            **dict.fromkeys(("slot-column", "game-column"), self._in_a_grid),
            **dict.fromkeys(("sit-with", "sit-apart"), _company),
            **{"slot": self._slots, "status": self._status, "role": self._role, "volunteer": self._volunteer},
            **{"quantity": _quantity, "guests": self._guests, "not-game": self._refusals, "ignore": self._unread},
            "large-print": lambda column, text: self._if_yes(column, text, Fact(large_print=True)),
            "topics": self._topics,
        }

    def meaning(self, column: Column, text: str) -> Facts:
        if column.field != "ignore" and DAMAGED.fullmatch(text):
            return (Fact(faults=(f"{quoted(text)}, in {column}, was damaged. Type it again.",)),)
        if text in self.lines and column.field in ("game", "fallback", "ticket", "slot", "slot-column", "game-column"):
            text = "; ".join(self.lines[text])
        found = self._readers.get(column.field, _as_typed)(column, text)
        return (found,) if isinstance(found, Fact) else found

    def heading(self, heading: Heading) -> Fact:
        field, text = heading
        column, said = Column(0, "", "", Counter({text: 2}), field), self._read(text)
        if field in ("game", "slot", "table"):
            return added(self.meaning(column, text))
        if said.only("person slot game gm waiting out stands digits letter capacity name admission vacant"):
            return replace(beside(said), slot=said.slot)
        if field == "label":
            return self._ask("label", text)[1]
        return (
            Fact(table=table_name(text))
            if said.has("table") and not said.is_a_place
            else added(self._game(column, text))
        )

    def note(self, text: str) -> Fact:
        """Free text is only listed, unless it seems to change a seat."""
        said = words_in(text)
        tags = [tag for tag in map(words_in, text.split(",")) if tag.means("waiting|gm") and not tag.has("query")]
        if tags and not said.has("out|not|maybe"):
            return added([*map(beside, tags), Fact(notes=(text,) if "," in text else ())])
        if said.means("gm", "willing reluctant game table") and said.has("willing|reluctant -query"):
            return Fact(role="volunteer", notes=(text,))
        signs = {
            "wait": "waiting",
            "leave-out": "out",
            "guest": "plus",
            "keep": "doubtful|maybe -part",
            "volunteer": "gm willing|if|reluctant -not",
            "gm": "gm -not",
        }
        likely = next((answer for answer, words in signs.items() if said.has(words)), "")
        likely = likely or "guest" * said.has("bring guest|person -not")
        if likely or (said.has("not") and time_in(text)):
            return self._ask("note", text, first=likely)[1]
        return Fact(notes=(text,))

    def _unread(self, column: Column, text: str) -> Fact:
        """Even a column of details, such as diets or phone calls, may say that someone has cancelled."""
        heading = words_in(column.heading)
        if (len(column.cells) == 1 and column.cells[text] > 2) or not re.search(r"[^\W\d]", text) or is_nobody(text):
            return Fact()
        if heading.has("if vacant -note"):  # what is to happen if a table is full
            return Fact()
        is_a_detail = heading.has("harmless|name|first|last|stamp|number|when|system|ticket|slot -note")
        is_free_text = not is_a_detail and (" " in text or heading.has("note"))
        is_telling = words_in(text).has("out|waiting") and not heading.has("harmless status")  # such as a membership's
        return self.note(text) if is_free_text or is_telling else Fact()

    def _if_yes(self, column: Column, text: str, fact: Fact, question: str = "answer") -> Facts:
        if (is_yes := yes_or_no(text)) is not None:
            return (fact,) if is_yes else ()
        answer, doubt = self._ask(question, text, column)
        return (added([fact, doubt]),) if answer != "no" else ()

    def _topics(self, column: Column, text: str) -> Fact:
        """Take each wish in a cell as the topics that it names. One that names none is a question."""
        facts = []
        for wish in re.split(rf"[,;/&.!]| {AND} | or ", text):
            said, spelt = words_in(wish), spelling(wish.strip())
            if named_topics := [spelt] if spelt in (FAMILY, *topics()) else topics_named_in(wish):
                facts.append(Fact(topics=tuple(named_topics)))
            elif plain(wish) and not said.only("no not blank any all yes topics"):
                words = " ".join(word.text for word in said.words if word.text[0].isalnum() and not word.concepts)
                words = words.lower()[:LONGEST_WORD] or plain(wish)[:LONGEST_WORD]
                own = {"word": f"Leave out entries that have {quoted(words)}"}
                own |= {name: f"Leave out the topic {name}" for name in topics()}
                answer, doubt = self._ask("topic", wish.strip(), own=own, first=nearest_topic(words))
                facts.append(replace(doubt, topics={"word": (words,), "nothing": ()}.get(answer, (answer,))))
        return added(facts)

    def _name(self, column: Column, text: str) -> Fact:
        if text in self._printed:
            return Fact(name=text)
        if words_in(column.heading).has("chosen"):  # people answer "same as above", or "Eli is fine"
            text = re.sub(r"(?i) is (fine|ok|good)\W*$", "", text)
            if words_in(text).is_known and words_in(text).has("ditto|any|blank|no"):
                return Fact()
        name, remarks, tail = named(text)
        if words_in(tail).has("private"):
            remarks, tail = (*remarks, tail), ""
        if "[address" in text and not name:
            return Fact(faults=("its name is an e-mail address. Give a name, which will be printed.",))
        said, is_whole = words_in(name), column.field not in ("first", "last")
        is_a_total = (column.field != "last" or len(name) > 4) and (
            (said.has("total|count") and said.is_known) or (said.means("person") and name[-1] == "s")
        )
        if not name or is_a_total or (is_whole and is_nobody(name)):
            return Fact(out=NOBODY) if name and (is_a_total or column.field != "last") else Fact()
        facts = list(map(self._remark, remarks))
        is_surname_first = words_in(column.heading).has("last") and name.count(",") == 1
        is_a_list = re.search(rf"&| / | (?!y ){AND} | \w+, \w+ |,.*,", name) and not re.search("[<={]", name)
        several = names_in(name) if is_a_list and not is_surname_first else []
        if tail or several[1:] or _is_odd(name, is_whole=is_whole):
            own = {"several": f"Seat {' and '.join(several)} together"} if several[1:] else {}
            answer, doubt = self._ask("name", text, own=own | ({"short": f"Print {quoted(name)}"} if tail else {}))
            name, *guests = (
                several if answer == "several" else [name if answer in ("short", "guest") else f"{name} {tail}".strip()]
            )
            facts.append(replace(doubt, guests=tuple(guests)))
        return added([Fact(name=name), *facts]) if facts else Fact(name=name)

    def _remark(self, text: str) -> Fact:
        said = words_in(text)
        if said.means("guest", "digits one with") or said.means("plus", "guest"):
            return Fact(more=number_in(text) or 1)
        if beside(said).seats or (
            said.only("gm play waiting out stands digits yes") and not said.has("query") and not text.isdecimal()
        ):
            return beside(said)
        if said.has("query|count") or (text.isdecimal() and int(text[:3]) < 6):
            return self._ask("note", text)[1]
        return added([self.note(text), _company(None, text) if said.has("with") else Fact()])

    def _people(self, column: Column, text: str) -> Facts:
        every = [self._name(column, name) for line in self.lines.get(text, [text]) for name in names_in(line)]
        first = next((n for n, fact in enumerate(every) if fact.waits and ":" in text), len(every))
        every[first:] = [replace(fact, waits=True) for fact in every[first:]]  # as in "Reserves: Ada, Ben"
        extra = Fact(role="gm" if column.field == "table-gm" else None, waits=words_in(column.heading).has("waiting"))
        return tuple(added([fact, extra]) for fact in every if fact.name or fact.faults)

    def _game(self, column: Column, text: str) -> Facts:
        rank = (rank_in(column.heading) or 2) + column.index / 1000 if column.field == "fallback" else 0
        rank = 0.5 if column.field == "ticket" else rank  # a game that someone chose outweighs their ticket's
        return tuple(replace(fact, rank=rank) for fact in self._choices.read(column, text))

    def _refusals(self, column: Column, text: str) -> Fact:
        said = self._read(text)
        return Fact(refuses=said.games, notes=() if said.only("title or not no blank any play") else (text,))

    def _slots(self, column: Column, text: str) -> Facts:
        said = self._read(text)
        if text in self._catalogue.labels:
            return (Fact(slot=text),)
        if said.games:
            return self._game(column, text)
        if not said.slot and said.is_known and said.has("no|out|not|blank|any|all"):
            is_none = said.has("out") or said.has("no|not -any") or (said.means("blank") and len(text) > 3)
            out = f"their slot is {quoted(text)}" if is_none else ""
            return (Fact(slot=EVERY_SLOT if said.has("all") else "", out=out),)
        extra, label = Fact(), text
        aside = re.search(r"\s*(?:\(([^()]*)\)| [-–] (\D*)|(\?))$", text)
        remark = words_in(aside[1] or aside[2] or aside[3] or "" if aside else "")
        is_their_own = (
            aside and column.cells[text] == 1 and text[: aside.start()] in column.cells and not time_in(remark.rest)
        )
        if aside and (is_their_own or remark.has("out|waiting|maybe|query|gm|vacant|capacity|reluctant")):
            extra, label = Fact() if remark.has("capacity") else self._remark(remark.rest), text[: aside.start()]
        listed = [part.strip() for part in re.split(rf"[,;&+]| {AND} ", label) if part.strip()]
        is_a_list = not time_in(label) and (";" in label or {*listed} & {*column.cells, *self._catalogue.labels})
        slots = listed if is_a_list else list(slots_in(label))
        timed = [cell for cell, _ in column.cells.most_common(8) if time_in(cell) and not is_a_choice(cell)]
        is_among_times = (
            2 * sum(column.cells[cell] for cell in timed) >= column.cells.total() and column.cells[text] < 2
        )
        if (
            is_a_choice(label)
            or (said.has("no|not|out|maybe -waiting") and label == text)
            or (is_among_times and not time_in(label))
        ):
            offered = [
                *filter(is_time, re.split(",? or ", label)),
                *(slot for cell in timed for slot in slots_in(cell)),
            ]
            known = {plain(slot).replace(" ", "-"): slot for slot in offered}
            answer, extra = self._ask(
                "slot", text, first="any", own={key: f"It is {slot}" for key, slot in known.items()}
            )
            slots = [(known | {"own": label}).get(answer, "")]
        return tuple(replace(extra, slot=slot) for slot in slots)

    def _in_a_grid(self, column: Column, text: str) -> Facts:
        heading, said = self._catalogue.heading(column.heading), self._read(text)
        games = heading.games or (self._choices.title(heading.rest).games if column.field == "game-column" else ())
        # "Sat late" and "Twilight" are all of a slot's name, and "Sat first choice" is not.
        is_all_slot = not games and (
            not heading.slot or (len(heading.words) == 1 and heading.has("-game -choice -slot -play"))
        )
        own = Fact(
            slot=column.heading if is_all_slot else heading.slot,
            games=games,
            rank=(1.5 if games else rank_in(heading.rest)) + column.index / 1000,
        )
        if (number := number_in(text)) is not None and number > (not games):
            return (added([self._number_in_a_grid(column, number), own]),)
        if (
            games
            and rank_in(text)
            and said.means("first_rank|second_rank|third_rank|keen|reluctant|digits", "choice play willing yes")
        ):
            return (replace(own, rank=rank_in(text)),)
        is_open = said.means("any", "vacant table game")
        is_another_hour = has_hour(own.slot) and has_hour(said.slot) and not may_be_one(own.slot, said.slot)
        if said.slot and not (said.games or said.has("not|out") or is_another_hour):
            facts = self._slots(column, text) if plain(text) not in plain(column.heading) else (Fact(),)
        elif is_another_hour and not (said.games or said.words):
            return self._if_yes(column, text, own)
        elif not games and (said.games or (not said.is_known and yes_or_no(text) is None and not _has_ticks(column))):
            facts = tuple(self._choices.read(column, text))
        elif is_open or said.games or said.table or (said.has("gm|waiting -not") and said.is_known):
            facts = (beside(said),)
        else:
            return self._if_yes(column, said.rest if said.slot else text, own, "seat")
        return tuple(added([replace(fact, slot=with_day(own.slot, fact.slot)), own]) for fact in facts)

    def _number_in_a_grid(self, column: Column, number: int) -> Fact:
        heading, is_a_game = words_in(column.heading), column.field == "game-column"
        if is_a_game and (heading.has("rating|rank|choice") or self.has_ranks or {*column.cells} <= {"0", "1"}):
            return Fact(rank=-number if heading.has("rating") else number)
        answer, doubt = self._ask("numbers", column.field, column, first="rank" if is_a_game else "seats", once=True)
        meanings = {"rank": Fact(rank=number), "rating": Fact(rank=-number), "seats": Fact(seats=number)}
        return added([meanings.get(answer, Fact(table=str(number))), doubt])

    def _status(self, column: Column, text: str) -> Fact:
        heading, said, is_yes = words_in(column.heading), words_in(text), yes_or_no(text)
        out = Fact(out=f"{quoted(column.heading or 'their status')} says {quoted(text)}")
        if heading.has("out|waiting") and not said.has("out|waiting"):  # a yes, or a date, means that they are gone
            is_counted = heading.has("count|harmless") and any(map(str.isdigit, text))
            is_a_sum = is_counted or re.fullmatch(r"\W*\d+[.,]\d\d\W*", text)  # which may be only a part
            is_yes = bool(re.search("[1-9]", text)) if is_a_sum or time_in(text) or text.isdecimal() else is_yes
            if is_yes is not None and not (is_a_sum and is_yes):
                return Fact() if not is_yes else Fact(waits=True) if heading.has("waiting") else out
        elif said.means("waiting", "person stands yes number digits play"):
            return Fact(waits=True)
        elif said.means("out", "no not with buyer person order harmless attending willing digits") and not said.means(
            "harmless", "not"
        ):
            return out
        elif is_yes or said.means("stands", "yes gm harmless person willing") or said.means("blank"):
            brings = said.has("guest|bring|with -plus")  # a yes may say more, as in "Yes, with a friend"
            first = "guest" if brings else ""
            return self._ask("note", text, first=first)[1] if brings or time_in(text) else beside(said)
        elif is_yes is False and not said.has("blank|doubtful"):
            return out
        return self._ask(
            "status",
            text,
            column,
            first="wait" if said.has("waiting") else "leave-out" * (said.has("out|no|doubtful") or heading.has("out")),
        )[1]

    def blank_status(self, column: Column) -> Facts:
        """A blank may be a box that was not ticked, if every other cell says yes."""
        is_ticked = column.cells and all(words_in(cell).has("yes") for cell in column.cells)
        return (
            (self._ask("blank", "", column)[1],)
            if is_ticked and not words_in(column.heading).has("out|waiting")
            else ()
        )

    def _role(self, column: Column, text: str) -> Fact:
        said, is_yes = words_in(text), yes_or_no(text)
        if said.has("reluctant|maybe") or (said.is_known and (said.has("any|all") or said.has("gm play|willing -not"))):
            return Fact(role="reluctant" if said.has("reluctant|maybe") else "volunteer")
        if (said.is_known and said.has("gm|play|waiting|admission -not -doubtful")) or said.means("blank"):
            return beside(said)
        if (run := self._read(text)).has("gm title") and run.only("gm title"):  # as in "Running Snakes"
            return Fact(role="gm", runs=run.games)
        if is_yes is not None and (words_in(column.heading).has("gm") or column.id in self._answered):
            return Fact(role="gm" if is_yes else None)
        return self._ask("role", text, first="leave-out" if said.has("out") else "")[1]

    def _volunteer(self, column: Column, text: str) -> Facts:
        heading, said = self._catalogue.heading(column.heading), self._read(text)
        role: Role = "reluctant" if said.has("reluctant|maybe") else "volunteer"
        if said.has("title -not") or (heading.has("game") and not said.is_known and yes_or_no(text) is None):
            fact = added(self._choices.read(column, text))
            return (
                replace(
                    fact,
                    slot=fact.slot or heading.slot,
                    games=(),
                    runs=fact.games,
                    role=role if heading.has("willing") else None,
                ),
            )
        if said.slot and not said.has("not"):
            return tuple(Fact(slot=slot, role=role) for slot in slots_in(text))
        offer = Fact(slot=heading.slot, role=role)
        return (
            (offer,)
            if said.has("reluctant|maybe|any|all")
            else self._if_yes(column, text, offer)
            if not said.means("play")
            else ()
        )

    def _guests(self, column: Column, text: str) -> Fact:
        said, number = words_in(text), number_in(text)
        if said.has("alone") or (said.has("no|not|blank") and said.is_known):
            return Fact()
        if (number is not None and number <= MOST_GUESTS) or (said.is_known and yes_or_no(text)):
            return Fact(more=1 if number is None else number)
        lead = re.match(r"(\w\w+)\b\W*", text)  # as in "Yes, Ben"
        people = self._people(column, text[lead.end() :] if lead and words_in(lead[1]).means("yes") else text)
        if all(each.name.istitle() or not words_in(each.name).concepts for each in people) and not said.has(
            "maybe|digits"
        ):
            names, whole = tuple(each.name for each in people if each.name and not each.out), added(people)
            return Fact(guests=names, notes=whole.notes, faults=whole.faults, questions=whole.questions)
        answer, doubt = self._ask("guests", text)
        return replace(doubt, more=int(answer))


def _is_odd(name: str, *, is_whole: bool) -> bool:
    """Say whether a name may be a label, a sentence or a test. A first or last name alone is not `is_whole`."""
    said, words = words_in(name), name.split()
    if said.means("doubtful") or (said.has("out|waiting") and len(name) > 12):
        return True
    if len(words) > 6 or (len(words) > 3 and any(map(str.isdecimal, words))):
        return True
    is_a_label = said.has("game|slot|role|table|email -digits") and said.is_known
    is_a_sentence = name[0].isupper() and words[-1].islower() and bool(said.concepts)
    return is_whole and (is_a_label or is_a_sentence or (len(name) > 4 and is_time(name)))


def _has_ticks(column: Column) -> bool:
    return any(yes_or_no(cell) for cell, _ in column.cells.most_common(20))


def _as_typed(column: Column, text: str) -> Fact:
    if column.field in ("end", "order", "timestamp", "email"):
        address = text if text.startswith("[address") else ""
        facts = {"end": Fact(end=text), "order": Fact(order=text), "timestamp": Fact(stamp=text)}
        return facts.get(column.field) or Fact(address=address)
    said = words_in(text)
    if column.field == "table" and said.has("out"):
        return beside(said)
    if not plain(text) or (len(text) > 1 and said.only("blank any no waiting alone")):
        return Fact(waits=column.field == "table" and said.has("waiting"))
    if column.field == "party":
        return Fact(party="" if said.means("admission") else plain(text))
    return Fact(table=table_name(text)) if column.field == "table" else Fact(rank=rank_in(text) or 9)


def _quantity(column: Column, text: str) -> Fact:
    number = number_in(re.sub(r"(?<=\d) \(\D*\)$", "", text))  # as in "2 (me and my wife)"
    if number is None and is_nobody(text) and not any(map(str.isdigit, text)):
        return Fact()
    if number is None or number > MOST_GUESTS + 1 or text[0] in "-−":
        return Fact(faults=(f"{quoted(text)}, in {column}, is not a number of people from 0 to {MOST_GUESTS + 1}.",))
    return Fact(seats=number + bool(re.search(r"(?<!E)\+", text)) or -1)


def _company(column: Column | None, text: str) -> Fact:
    said = words_in(text)
    if is_nobody(text) or (len(text) > 2 and said.only("no blank not any alone yes")):
        return Fact()
    if column and column.field == "sit-apart":
        return Fact(apart=(text,))
    negative = next((word.text for word in said.words if "not" in word.concepts), None)
    wanted, unwanted = re.split(rf"\b{plain(negative)}\b", plain(text), maxsplit=1) if negative else (text, "")
    return Fact(
        together=() if negative and words_in(wanted).only("with") else (wanted,),
        apart=(unwanted,) if unwanted.strip() else (),
    )

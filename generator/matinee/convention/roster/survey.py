"""Settling what each column is, from its cells as well as its heading."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from matinee.base.words import plain
from matinee.convention.roster import answers
from matinee.convention.roster.addresses import STAND_IN
from matinee.convention.roster.choices import read_wish
from matinee.convention.roster.columns import LIKELY, SEVERAL, SURE, Columns, claim, pointed_at, read_header
from matinee.convention.roster.statuses import OUT, WAITING, count, no_seat, rank, status, ticked
from matinee.convention.roster.times import has_day, has_hour, is_time, slots_in, time_in
from matinee.spreadsheets import Row

_SAMPLE = 60  # a column is judged by its commonest answers
_SEATING_FILE = ["name", "game", "slot", "table", "role", "large print"]
_SEATING_WISHES = {  # the columns that seating.csv has only when somebody needs them
    "second choice": "fallback",
    "third choice": "fallback",
    "not this game": "not-game",
    "sit with": "sit-with",
    "sit apart from": "sit-apart",
    "willing to gm": "volunteer",
    "status": "status",
}
BESIDE_THE_POINT = re.compile(
    r"timestamp|submit|signed|complet|modified|created|updated|registered|(order|booking|purchase|payment|registration|"
    r"sign ?up|response|check ?in) (date|time)|\bpaid\b|birth|\bdob\b|\bage\b|phone|mobile|emergency|contact|parent|"
    r"guardian|buyer|purchaser|invoice|billing|referr|\bhear\b|\b(ends?|finish|duration|length)\b|before|previous|"
    r"played|experience|favou?rite|\blast (year|time)|lunch|dinner|breakfast|\bmeal|pizza|hotel|parking|shirt|diet|"
    r"allerg|newsletter|character|price|arriv|checked in|joined|membership"
)
REMARKS = re.compile(r"note|comment|remark|anything else|request")
_BOOKED = re.compile(
    r"ticket|product|item|event|session|slot|title|variation|activity|booking|sign(ing)? ?up|choice|choose|rank|prefer"
)
_RUN = r"\b(gm(ing)?|dm|run(ning)?|referee|(game|games|snake|dungeon) ?master|facilitate|host)\b"
_RUN_BY = re.compile(r"(run|hosted|led|gm ?d|refereed|presented) by|who (is running|runs)( it)?|runner|leader")
_PEOPLE = r"(seats|places|spaces|spots|tickets|people|persons|players|attendees)"
_HEADINGS = {
    "volunteer": rf"\b(willing|happy|volunteer|able|prepared|could|can|open|backup|mind|interested)\b.*{_RUN}|"
    rf"{_RUN}.*\b(if (needed|necessary|required)|volunteer)",
    "sit-apart": r"\b(not|don t|never|avoid)\b.*\b(with|next to|near|same table)\b|\bapart\b|away from|separate|"
    r"(people|players?|anyone|who).* avoid",
    "sit-with": r"\b(sit|sitting|seat|seated|play|playing|table|group|grouped|be|paired|coming|attending)( me)? "
    r"(with|next to|near|beside)\b|same table|together|\bseating (request|pref|wish)|"
    r"^(with|friends?|partner|companions?|buddy|table ?mates?)$",
    "not-game": r"\b(not|don t|never|won t)\b.*\b(play|want|like)\b|avoid|rule[ds]? out|^not (this|these) games?$|veto|"
    r"exclu|dislike|rather not",
    "fallback": r"\b(second|third|fourth|2nd|3rd|4th|back ?up|alternat\w+|reserve|fall ?back|other) "
    r"(game )?(choice|pref\w*|game|option|pick)|\b(choice|pref\w*|option|pick) [2-9]\b|"
    r"^(back ?up|fall ?back|alternative)$|"
    r"\bif\b.*\bfull\b",
    "game": r"\b(first|1st|top) (game )?(choice|pref\w*|pick)|\b(choice|pref\w*|option|pick) 1\b",
    "rank": r"^(priority|rank|ranking|preference|pref|choice)( (order|number|no|level|rank))?$",
    "guests": r"\bguests?\b|plus (one|1)|^1 ?s?$|\b(a|any|your|bringing) 1\b|"
    r"\bbring(ing)? (a |any )?(friend|anyone|someone|others)|"
    rf"\b(extra|additional|other) {_PEOPLE}|how many (others|friends)",
    "quantity": rf"\b(quantity|qty|anzahl|headcount|pax)\b|(party|group) size|size of (your )?(party|group)|"
    rf"\b(how many|number of|no of|num|total) {_PEOPLE}|^{_PEOPLE}( (booked|wanted|needed|required))?$|"
    r"(many|number) in (your )?(party|group)",
    "status": r"\b(status|rsvp)\b|^(is )?(state|attending|attendance|coming|going|cancell?ed|refunded|withdrawn|"
    r"dropped out|(on )?wait(ing)? ?list(ed)?)$|^(are|will|can) you (still )?(be )?(attend(ing)?|com(e|ing)|make it)$",
}


@dataclass
class Column:
    index: int
    heading: str
    answers: Counter[str]

    @property
    def words(self) -> str:
        return plain(self.heading)

    @property
    def beside_the_point(self) -> bool:
        return bool(BESIDE_THE_POINT.search(self.words))

    def share(self, test: Callable[[str], object]) -> float:
        """Give the share of the column's answers that pass a test."""
        sample = self.answers.most_common(_SAMPLE)
        return sum(times for answer, times in sample if test(answer)) / (sum(times for _, times in sample) or 1)

    @property
    def holds_times(self) -> bool:
        return self.share(lambda cell: all(map(is_time, slots_in(cell)))) > 0.5

    @property
    def holds_stamps(self) -> bool:
        """Tell whether these are the moments at which people signed up."""
        varied = len(self.answers) > 0.8 * self.answers.total()
        return (
            varied and self.share(lambda cell: has_day(cell) and re.search(r"\d:\d\d:(?!00)|\d:\d[1-46-9]", cell)) > 0.5
        )


def columns_of(header: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    width = max(len(header), *(len(row.cells) for row in rows), 0)
    headings = [*header, *[""] * (width - len(header))]
    return [Column(n, headings[n], Counter(filter(None, (row.cell(n) for row in rows)))) for n in range(width)]


def is_seating_file(every: Sequence[Column]) -> bool:
    """Tell whether this is a pack's own seating.csv. Columns added to that are the organiser's own notes."""
    return [column.words for column in every[:6]] == _SEATING_FILE and bool(every[3].answers)


def survey(every: Sequence[Column], overrules: Mapping[str, str]) -> Columns:
    """Give each field its columns. The user's own choices come first."""
    header = [column.heading for column in every]
    chosen = {field: pointed_at(wanted, header) for field, wanted in overrules.items()}
    free = [column for column in every if not any(column.index in found for found in chosen.values())]
    if is_seating_file(every):
        fields = {c.index: _SEATING_WISHES.get(c.words, "ignore") for c in free if c.index >= len(_SEATING_FILE)}
    else:
        fields = {column.index: field for column in free if (field := _field(column, every))}
        fields |= _own_columns([c for c in free if fields.get(c.index) in (None, "game", "fallback", "ticket")], chosen)
        fields |= _table_rows([c for c in free if c.index not in fields], chosen)
    rest = [c for c in free if c.index not in fields]
    hidden = {*fields, *_outdone(rest, every)}
    if "ticket" in fields.values():  # a column such as "System" then names no game of ours
        hidden |= {c.index for c in rest if claim(c.heading) == ("game", LIKELY) and not c.share(read_wish)}
    if "players" in (*fields.values(), *chosen):
        hidden |= {c.index for c in rest if claim(c.heading)[0] in ("name", "first", "last")}
    letters = {field: "+".join(str(n + 1) for n in found) for field, found in chosen.items()}
    # The columns that are settled lose their headings, and the old rule of the best claim shares out the rest.
    blanked = ["" if c.index in hidden or c not in free or c.heading.isdigit() else c.heading for c in every]
    if "+" not in overrules.get("slot", "") and len(chosen.get("slot", ())) > 1:
        letters["slot"] = str(chosen["slot"][0] + 1)
    _, found, rivals = read_header(blanked, letters)
    for n, field in fields.items():
        if overrules.get(field) == "":
            found.setdefault("ignore", []).append(n)
        elif field in SEVERAL or not (field in found or field in rivals):
            found.setdefault(field, []).append(n)
    found.setdefault("ignore", []).extend(c.index for c in rest if overrules.get(claim(c.heading)[0]) == "")
    if "slot" not in chosen and "slot" not in rivals and "slot-column" not in found:
        used = {n for each in (*found.values(), *rivals.values()) for n in each}
        found["slot"] = _whole_slot([every[n] for n in found.get("slot", ())], [c for c in rest if c.index not in used])
    return Columns(header, {field: each for field, each in found.items() if each}, rivals)


def _field(column: Column, every: Sequence[Column]) -> str:
    """Name the field of a column that a heading alone would miss or mistake."""
    claimed, level = claim(column.heading)
    if column.share(STAND_IN.fullmatch) > 0.5 and claimed not in ("name", "first", "last"):
        return "email" if not re.search("with|friend|partner|emergency", column.words) else _by_heading(column)
    if level == SURE and claimed != "slot":
        return ""
    named = any(claim(other.heading)[0] in ("name", "first") for other in every if other is not column)
    if not column.beside_the_point and (field := _by_heading(column)) and (claimed != "name" or named):
        return field
    games = column.share(read_wish)
    has_games = any(claim(c.heading)[0] == "game" and c.share(read_wish) for c in every)
    if not claimed and _holds_roles(column) and not any(claim(c.heading)[0] == "role" for c in every):
        return "role"
    if column.beside_the_point or REMARKS.search(column.words):
        return ""
    if games and not has_games and (claimed in ("", "slot") or (claimed == "name" and named)):
        booked = _BOOKED.search(column.words) and (games > 0.5 or not claimed)
        return "ticket" if booked or (games > 0.5 and claimed != "slot" and column.heading) else ""
    return "status" if not claimed and _holds_statuses(column) else ""


def _holds_roles(column: Column) -> bool:
    gms = column.share(lambda cell: answers.GM.fullmatch(plain(cell)))
    players = column.share(lambda cell: answers.PLAYER.fullmatch(plain(cell)))
    return bool(gms and players) and gms + players > 0.8 and not time_in(column.heading)


def _holds_statuses(column: Column) -> bool:
    held = column.share(lambda cell: len(cell) < 25 and ticked(cell) is None and status(cell) in (OUT, WAITING))
    known = column.share(lambda cell: len(cell) < 25 and status(cell))
    return bool(held) and known > 0.8 and not time_in(column.heading)


def _by_heading(column: Column) -> str:
    def mostly(test: Callable[[str], object]) -> bool:
        return not column.answers or column.share(test) > 0.5

    games = column.share(read_wish)
    only_yes_or_no = column.share(lambda cell: len(cell) < 6 and ticked(cell) is not None) == 1
    fits: dict[str, Callable[[], object]] = {
        "volunteer": lambda: not games and not column.share(lambda cell: answers.PLAYER.fullmatch(plain(cell))),
        "sit-apart": lambda: not games and not only_yes_or_no,
        "sit-with": lambda: not games and not only_yes_or_no,
        "guests": lambda: (
            not re.search(r"guest (of|or)\b|or guest|you a guest", column.words)
            and column.share(lambda cell: ticked(cell) is None and status(cell)) < 0.5
        ),
        "not-game": lambda: games or mostly(no_seat),
        "fallback": lambda: games or mostly(answers.no_answer),
        "game": lambda: games,
        "rank": lambda: column.answers and mostly(rank),
        "quantity": lambda: column.answers and mostly(lambda cell: count(cell) is not None),
        "status": lambda: (
            column.share(lambda cell: status(cell) in (OUT, WAITING) and ticked(cell) is None)
            if re.search(r"pay|check|marital|student|employ|vaccin|mail|^state$", column.words)
            else not column.holds_times
        ),
    }
    matching = (field for field, pattern in _HEADINGS.items() if re.search(pattern, column.words))
    return next((field for field in matching if field not in fits or fits[field]()), "")


def _own_columns(free: Sequence[Column], chosen: Mapping[str, Sequence[int]]) -> dict[int, str]:
    """Find the columns that are each headed by a slot, or else by a game."""
    free = [column for column in free if not column.beside_the_point]
    timed = [c for c in free if time_in(c.heading) and claim(c.heading)[1] < SURE]
    titled = [c for c in free if c not in timed and answers.find_game(re.sub(r".*\[|\]", "", c.heading))]
    claims = [claim(c.heading) for c in free if c not in timed and c not in titled and c.answers]
    if not chosen.get("slot") and not any(field == "slot" and level >= LIKELY for field, level in claims):
        marked = [c for c in timed if c.share(lambda cell: no_seat(cell) or ticked(cell) or _seat_word(cell)) > 0.5]
        if len(timed) > 1 and all(c.holds_times or not c.answers for c in timed) and any(c.answers for c in timed):
            paired = [c for c in free if re.fullmatch(r"game \d", c.words)]
            games = {c.index: "game-column" for c in paired if len(paired) == len(timed)}
            return {c.index: "slot-column" for c in timed} | games
        timed = [c for c in timed if not c.holds_times]
        if any(c.share(read_wish) for c in timed) or (marked and len(timed) > 1):
            return {c.index: "slot-column" for c in timed}
    if not chosen.get("game") and not any(field == "game" for field, _ in claims) and any(c.answers for c in titled):
        # A form's grid may offer other people's games too, under the same question.
        questions = {c.heading.partition("[")[0] for c in titled if "[" in c.heading}
        return {c.index: "game-column" for c in free if c in titled or c.heading.partition("[")[0] in questions}
    return {}


def _seat_word(cell: str) -> bool:
    words = plain(cell)
    return bool(answers.GM.fullmatch(words) or answers.PLAYER.fullmatch(words) or answers.TABLE.match(cell)) or (
        answers.no_answer(cell) or words == "attending"
    )


def _table_rows(free: Sequence[Column], chosen: Mapping[str, Sequence[int]]) -> dict[int, str]:
    """Find the columns of a sheet that has a row for each table."""
    if any(chosen.get(field) for field in ("name", "first", "last")):
        return {}
    runs = [c for c in free if answers.GM.fullmatch(c.words.removesuffix(" name")) or _RUN_BY.fullmatch(c.words)]
    gms = [c for c in runs if not c.share(ticked)]
    players = [c for c in free if claim(c.heading)[0] == "players"]
    if any(claim(c.heading) in (("name", SURE), ("first", SURE)) and c.words != "player names" for c in free):
        return {c.index: "guests" for c in players[:1] if len(players) == 1 and c.words != "player 1"}
    if not players:
        fewest = 2 if gms else 3  # "Owen, Neil" is one person
        listed = (c for c in free if c.words in ("players", "player names", "attendees", "participants"))
        players = [c for c in listed if c.share(lambda cell: len(answers.names_in(cell)) >= fewest)][:1]
    if not players and not chosen.get("players"):
        return {}
    return {c.index: "players" for c in players} | {c.index: "table-gm" for c in gms[:1]}


def _outdone(rest: Sequence[Column], every: Sequence[Column]) -> set[int]:
    """Find the columns whose headings claim a field that their cells, or a better column, deny them."""
    lost = set()
    form = any(column.words == "completion time" for column in every)
    for field in ("name", "first", "last", "game", "slot", "table"):
        rivals = [c for c in rest if claim(c.heading)[0] == field]
        if field == "slot":
            stamps = [c for c in rivals if claim(c.heading)[1] < LIKELY and c.holds_stamps]
            lost |= {c.index for c in rivals if c in stamps or (form and c.words == "start time")}
            rivals = [c for c in rivals if c.index not in lost]
        tests: list[Callable[[Column], object]] = [lambda c: c.answers, lambda c: not c.beside_the_point]
        if field == "game":
            tests += [lambda c: c.share(read_wish) or claim(c.heading)[1] == SURE, lambda c: "system" not in c.words]
        if field == "slot":
            tests.append(lambda c: c.words != "date" or c.share(lambda cell: has_day(cell) or re.search(r"\d", cell)))
        for test in tests:
            kept = [c for c in rivals if test(c)] or rivals
            lost |= {c.index for c in rivals if c not in kept}
            rivals = kept
    return lost


def _whole_slot(parts: Sequence[Column], unused: Sequence[Column]) -> list[int]:
    """Add the day to a slot that is only an hour, or the hour to one that is only a date."""
    timed = [c for c in unused if c.holds_times and not c.beside_the_point and not c.holds_stamps]
    found = [column.index for column in parts]
    if not parts:
        asked = r"variation|ticket|product|attend|availab|\b(which|what|when|times|days)\b|start"
        first = [c for c in timed if re.search(asked, c.words)][:1]
        return _whole_slot(first, [c for c in timed if c not in first]) if first else []
    if not any(c.share(has_day) for c in parts):
        days = (
            c for c in timed if re.fullmatch(r"(session|event|game|slot|start) (date|day)|(which|what) day.*", c.words)
        )
        return [c.index for c in days][:1] + found
    if not any(c.share(has_hour) for c in parts) and any(re.search(r"\bda(te|ys?)\b", c.words) for c in parts):
        return found + [c.index for c in timed if c.share(has_hour) and not c.share(has_day)][:1]
    return found

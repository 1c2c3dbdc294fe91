"""What one column asks, where its heading alone would be missed or mistaken."""

import re
from collections.abc import Callable, Sequence

from matinee.base.words import plain
from matinee.convention.signups import answers
from matinee.convention.signups.addresses import STAND_IN
from matinee.convention.signups.choices import read_wish
from matinee.convention.signups.columns import SURE, claim
from matinee.convention.signups.profiles import REMARKS, Column
from matinee.convention.signups.statuses import ALONE, OUT, WAITING, count, no_seat, rank, status, ticked
from matinee.convention.signups.times import time_in

BOOKED = re.compile(
    r"ticket|product|item|event|session|slot|title|variation|activity|booking|sign(ing)? ?up|choice|choose|rank|prefer"
)
_RUN = r"\b(gm(ing)?|dm|run(ning)?|referee|(game|games|snake|dungeon) ?master|facilitate|host)\b"
_WOULD_RUN = r"^(?!.*\bplay).*\b(like|want|wish) to (run|gm|host)\b"
_PEOPLE = r"(seats|places|spaces|spots|tickets|people|persons|players|attendees)"
_BOOKING = r"(order|ticket|booking|registration|sign ?up|attend\w+|rsvp|seat|player|guest|reservation|current)"
_CANCELLED = (
    rf"^(is |date )?({_BOOKING} )?(cancell?ed|refunded|withdrawn|void(ed)?)( on| at| date)?$|"
    r"^(cancellation|refund) date$"
)
_TEAM = re.compile(r"\b(team|name)\b")
_HEADINGS = {
    "volunteer": rf"\b(willing|happy|volunteer|able|prepared|could|can|open|backup|mind|interested)\b.*{_RUN}|"
    rf"{_RUN}.*\b(if (needed|necessary|required)|volunteer)|{_WOULD_RUN}",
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
    "rank": r"^(priority|rank|ranking|preference|pref|choice|interest|keenness)( (order|number|no|level|rank))?$",
    "party": r"^(your |booking |seating )?(group|party|team|family)( (name|id|code|no|number))?( if .*| optional)?$|"
    r"^name of (your )?(group|party|team)$|^(which|what) (group|party|team)\b",
    "guests": r"\bguests?\b|plus (one|1)|^1 ?s?$|\b(a|any|your|bringing) 1\b|"
    r"\bbring(ing)? (a |any )?(friend|anyone|someone|others)|"
    rf"\b(extra|additional|other) {_PEOPLE}|how many (others|friends)|^(name|attendee|person) [2-9]( name)?$|"
    r"^(second|third|fourth|2nd|3rd|4th|other|additional) (player|attendee|person)( s)?( name)?$|"
    r"^names? of (the )?(other|friend|anyone)|who else|^others in (your|the) (party|group)",
    "quantity": rf"\b(quantity|qty|anzahl|headcount|pax)\b|(party|group) size|size of (your )?(party|group)|"
    rf"\b(how many|number of|no of|num|total) {_PEOPLE}|^{_PEOPLE}( (booked|reserved|wanted|needed|required))?$|"
    r"^how many( of you| are coming)?$|^(number|no|total) (attending|coming|booked)$|"
    r"(many|number) in (your )?(party|group)",
    "status": rf"\b(status|rsvp)\b|{_CANCELLED}|"
    r"^(is )?(state|(not |still )?(attending|coming)|attendance|going|dropped out|(on )?(the )?wait(ing)? ?list(ed)?)$|"
    r"^(are|will|can) you (still )?(be )?(attend(ing)?|com(e|ing)|make it)$",
}


def field_of(column: Column, every: Sequence[Column]) -> str:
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
    with_games = [c for c in every if claim(c.heading)[0] == "game" and c.share(read_wish)]
    has_games = bool(with_games)
    offers = re.search(_HEADINGS["volunteer"], column.words) and not re.search(r"\bplay", column.words)
    if games and offers and any(other is not column for other in with_games):
        return "volunteer"
    if not claimed and _holds_roles(column) and not any(claim(c.heading)[0] == "role" for c in every):
        return "role"
    if column.beside_the_point or REMARKS.search(column.words):
        return ""
    if column.is_reversed:
        return ""
    if (
        has_games
        and BOOKED.search(column.words)
        and not claimed
        and not any(claim(c.heading)[0] == "slot" for c in every)
    ):
        has_games = column.share(lambda cell: read_wish(cell) and time_in(cell)) <= 0.5  # the ticket has the time
    if games and not has_games and (claimed in ("", "slot") or (claimed == "name" and named)):
        booked = BOOKED.search(column.words) and (games > 0.5 or not claimed)
        return "ticket" if booked or (games > 0.5 and claimed != "slot" and column.heading) else ""
    return "status" if not claimed and _holds_statuses(column) else ""


def _holds_roles(column: Column) -> bool:
    gms = column.share(lambda cell: answers.GM.fullmatch(plain(cell)))
    players = column.share(lambda cell: answers.PLAYER.fullmatch(plain(cell)))
    waiting = column.share(lambda cell: status(cell) == WAITING)
    return bool(gms and players) and gms + players + waiting > 0.8 and not time_in(column.heading)


def _holds_statuses(column: Column) -> bool:
    held = column.share(lambda cell: len(cell) < 25 and ticked(cell) is None and status(cell) in (OUT, WAITING))
    known = column.share(lambda cell: len(cell) < 25 and status(cell))
    return bool(held) and known > 0.8 and not time_in(column.heading)


def _by_heading(column: Column) -> str:
    def mostly(test: Callable[[str], object]) -> bool:
        return not column.answers or column.share(test) > 0.5

    games = column.share(read_wish)
    only_yes_or_no = column.share(lambda cell: len(cell) < 6 and ticked(cell) is not None) == 1
    everyone_alike = len(column.answers) == 1 and column.answers.total() == column.height
    fits: dict[str, Callable[[], object]] = {
        "volunteer": lambda: (
            claim(column.heading)[0] != "role"
            if re.search(_WOULD_RUN, column.words)
            else not games and not column.share(lambda cell: answers.PLAYER.fullmatch(plain(cell)))
        ),
        "sit-apart": lambda: not games and not only_yes_or_no,
        "sit-with": lambda: not games and not only_yes_or_no,
        "guests": lambda: (
            not re.search(r"guest (of|or)\b|or guest|you a guest|(last |sur|family )name|pronoun|mail", column.words)
            and not (games or column.holds_times or REMARKS.search(column.words) or "access" in column.words)
            and column.share(lambda cell: ticked(cell) is None and status(cell)) < 0.5
        ),
        "party": lambda: (
            not (games or only_yes_or_no or everyone_alike or column.holds_times or _may_be_sizes(column))
            and (_TEAM.search(column.words) or column.share(_is_a_category) < 0.8)
        ),
        "not-game": lambda: games or mostly(no_seat),
        "fallback": lambda: games or mostly(answers.no_answer),
        "game": lambda: games,
        "rank": lambda: column.answers and mostly(rank),
        "quantity": lambda: column.answers and (column.words in ("quantity", "qty") or mostly(_is_a_head_count)),
        "status": lambda: (
            column.share(lambda cell: status(cell) in (OUT, WAITING) and ticked(cell) is None)
            if re.search(r"\w status|^state$", column.words) and not re.search(f"{_BOOKING} status", column.words)
            else not column.holds_times or re.search(_CANCELLED, column.words)
        ),
    }
    matching = (field for field, pattern in _HEADINGS.items() if re.search(pattern, column.words))
    return next((field for field in matching if field not in fits or fits[field]()), "")


def _is_a_head_count(cell: str) -> bool:
    return count(cell) is not None or plain(cell) in ALONE


def _is_a_category(cell: str) -> bool:
    """Tell whether a cell under "Group" sorts people, as "Adult" does. A colour is more likely a team's name."""
    return ticked(cell) is None and bool(status(cell)) and plain(cell) not in ("gold", "silver", "bronze")


def _may_be_sizes(column: Column) -> bool:
    """Tell whether the numbers under "Party" or "Group" might count people, and not name a group."""
    return column.words in ("group", "party", "family") and column.share(lambda cell: count(cell) is not None) > 0.5

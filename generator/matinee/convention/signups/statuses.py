"""Whether a sign-up stands, and the other short answers that forms collect."""

import re
from functools import lru_cache

from matinee.base.words import plain

IN, WAITING, OUT = "in", "waiting", "out"
ALONE = ("just me", "only me", "me")  # as the size of a party
_YES = re.compile(r"y|yes( .*)?|true|x|1|ja|oui|si|ok|sure|checked|ticked|selected|on|available|large print|large")
_NO = re.compile(r"n|no|no (thanks|thank you|sorry)|sorry no|nope|false|0|nein|non|unchecked|off|not selected")
_ABSENT = re.compile(
    r"(sorry |no )?(i m |i am |i )?"
    r"((not|no longer) (playing|attending|coming|going|available|here|there|free|this \w+)|"
    r"(can ?t|cannot|can not|won ?t|unable to) (make|come|attend|be|play|go)).{0,30}|unavailable|absent"
)
_NO_SEAT = re.compile(
    r"|none( of .*)?|n a|na|nothing|no game|skip|pass|free|busy|away|not interested|"
    r"(i m |i am )?((taking |having )?(a )?break|sitting (this |this one |it )?out)"
)
_OUT = re.compile(
    r"\b(cancell?(ed|ation)?|refund(ed)?|expired|declined|withdr[ae]wn?|(dropped|pulled)( out)?|no show|deleted|"
    r"removed|void(ed)?|rejected|denied|transferred|abandoned|failed|duplicate|chargeback|storniert|annulee?|apologies)\b"
)
_WAITING = re.compile(r"\b(wait(ing)? ?list(ed)?|stand ?by|warteliste)\b|^(waiting|wait|reserves?( list)?|wl)( \d+)?$")
_IN = re.compile(
    r"(i m |i am |i ll be |i will be )?(attending|attended|going|coming|there|confirmed|paid|unpaid|complete|completed|"
    r"registered|booked|reserved|approved|accepted|active|valid|checked in|not checked in|arrived|present|here|"
    r"signed up|enrolled|cleared|seated|playing|in|free|comp|placed|purchased|issued|sold|success(ful)?|succeeded|"
    r"(non )?member|guest|student|adult|child|new|returning|regular|vip|staff|volunteer|player|gm|not paid( yet)?|"
    r"awaiting payment|payment due|(to|will) pay|"
    r"newcomer|newbie|beginner|novice|veteran|experienced|first timer?|concession|early bird|walk in|owes|invoiced|"
    r"deposit|complimentary|pre ?registered|prepaid|definite(ly)?|done|submitted|received|delivered|fulfilled|"
    r"processing|booked in|(ticket |badge |e ?mail )?(sent|printed|scanned)|emailed|(un)?used|"
    r"(paypal|eventbrite) completed|visitor|committee|senior|junior|(under|over) \d+|full price|first time|"
    r"old hand|gold|silver|bronze|in person|full day|weekend)"
    r"( (order|online|cash|at door|on the door|player))?"
)
_SETTLED = re.compile(r"((un)?paid|confirmed|checked in|owes|deposit|complete|completed|attending)\b")
_HEDGE = re.compile(r"\b(not|no|but|if|maybe|may|might|only|until|pending|tbc|unsure|late|doubt|\w+day|sat|sun)\b")
_NUMBERS = {"none": 0, "no": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_ORDINALS = {"first": 1, "top": 1, "second": 2, "backup": 2, "third": 3, "fourth": 4}


@lru_cache(maxsize=4096)
def ticked(answer: str) -> bool | None:
    """Read an answer as yes or no. Give None if it is neither."""
    words = plain(answer)
    if (not words and re.search("[✓✔✅☑☒√•●*×]", answer)) or _YES.fullmatch(words):
        return True
    return False if not answer or answer in "-–—✗✘❌☐" or _NO.fullmatch(words) else None


@lru_cache(maxsize=4096)
def absent(answer: str) -> bool:
    """Tell whether an answer says in words that someone is not playing."""
    return bool(_ABSENT.fullmatch(plain(answer)))


def no_seat(cell: str) -> bool:
    """Tell whether a cell of a grid asks for no seat."""
    tick = ticked(cell)
    if cell.startswith("?"):
        return False
    return tick is False or (not tick and (absent(cell) or bool(_NO_SEAT.fullmatch(plain(cell)))))


@lru_cache(maxsize=4096)
def status(answer: str, heading: str = "") -> str | None:
    """Give IN, WAITING or OUT, or None if the answer is not known. The heading says what yes and no mean."""
    words, asked = plain(answer), plain(heading)
    if not answer:
        return IN
    if re.search(r"\b(not|partial(ly)?|partly) (cancel|refund|wait)|(?<!^)\bno wait", words):
        return IN
    if re.search(r"\b(re ?booked|reinstated|transferred (from|in)|(off|from) (the )?wait\w*)\b", words):
        return None
    if _OUT.search(words) or absent(answer):
        return OUT
    if _WAITING.search(words):
        return WAITING
    if (tick := ticked(answer)) is None:
        if _OUT.search(asked) and re.search(r"\d", words):  # the day of a cancellation, or the sum refunded
            return OUT if re.search("[1-9]", words) else IN
        settled = _SETTLED.match(words) and not _HEDGE.search(words)  # the rest is a detail, as in "Paid by card"
        return IN if settled or _IN.fullmatch(words) else None
    if _OUT.search(asked) or absent(heading):
        return OUT if tick else IN
    if _WAITING.search(asked):
        return WAITING if tick else IN
    return IN if tick else OUT


def count(answer: str) -> int | None:
    """Read a number of people, such as "2", "+1", "two" or "3 tickets"."""
    if found := re.fullmatch(r"[+x]? ?(\d{1,4})([.,]0+)?([eE]\+0+)?( [^\d]*)?", answer):
        return int(found[1])
    return _NUMBERS.get(plain(answer))


def rank(answer: str) -> int | None:
    """Read a place in an order of preference, such as "1", "2nd" or "Third choice"."""
    words = re.sub(r" ?\b(choice|preference|pick|priority|rank|option)\b ?", "", plain(answer))
    if found := re.fullmatch(r"([1-9]\d?)(st|nd|rd|th| 0+(e 0+)?)?", words):
        return int(found[1])
    return (_ORDINALS | {"high": 1, "medium": 2, "low": 3}).get(words)

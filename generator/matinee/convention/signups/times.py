"""Finding the slots in a sheet's cells. The same few come up in every row, so each is worked out once."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from matinee.convention.event.limits import LONGEST
from matinee.convention.event.slots import may_be_one
from matinee.convention.event.time_words import AND, NUMBERED_DAY, TO, Word, only_filler, time_words, when

_SEPARATOR = re.compile(rf"\s*(?:(?:;#|[,;/|&+])\s*(?:{AND}\b)?|\b{AND}\b)\s*", re.IGNORECASE)
TITLE = "\ue000"  # stands in for a game's title, whose words say nothing of time
EVERY_SLOT = "\0"  # stands for "both" or "all"
_EDGES = " ,:;|/@·–—-"
_DAYS = {"weekday", "date", "nth"}
_HOURS = {"clock", "part", "number"}
_FIRST_NAMES = ("eve", "sera", "morgen")  # each is also a part of a day
_OTHER_WORDS = (*_FIRST_NAMES, *map(str.title, _FIRST_NAMES), "am", "Am", "sat", "night", "Night", "lunch", "Lunch")


@lru_cache(maxsize=4096)
def is_time(text: str) -> bool:
    """Tell whether the whole text is a day, a date, a time, a part of a day or a numbered slot."""
    runs = _runs(text) if len(text) < 80 else []
    if len(runs) != 1 or text.strip().casefold() in _FIRST_NAMES:
        return False
    return only_filler(text[: runs[0][0].start]) and only_filler(text[runs[0][-1].end :])


@lru_cache(maxsize=4096)
def time_in(text: str, *, even_alone: bool = False) -> tuple[str, str] | None:
    """Find the slot in a longer text, and return it with the rest of the text."""
    if is_time(text):
        slot = text.strip(" :")
        return (slot[1:-1] if re.fullmatch(r"[(\[][^()\[\]]*[)\]]", slot) else slot), ""
    runs = _runs(text) if len(text) < 300 else []
    runs = [run for run in runs if _stands_out(run, text) or (even_alone and run[0].text not in _OTHER_WORDS)]
    if not runs:
        return None
    # "Sat: Slash-fest (10am)" gives its day and its hour apart.
    chosen = [max(runs, key=lambda run: (any(word.kind == "clock" for word in run), len(run)))]
    for run in runs:
        if not {word.kind for word in run} & {word.kind for each in chosen for word in each}:
            chosen.append(run)
    slots, rest, position = [], [], 0
    for run in sorted(chosen, key=lambda run: run[0].start):
        start, end = run[0].start, run[-1].end
        is_open = text[start:end].count("(") > text[start:end].count(")")
        slots.append(text[start:end] + ")" * is_open)
        end += is_open and text[end : end + 1] == ")"
        rest.append(re.sub(r"(?i)\b(at|on|from|for|in)( the)?\s*$", "", text[position:start]))
        position = end
    left = re.sub(r"[(\[][\s\0,]*[)\]]", "\0", "\0".join([*rest, text[position:]]))
    return " ".join(slots), " ".join(filter(None, (piece.strip(_EDGES) for piece in left.split("\0"))))


def _runs(text: str) -> list[list[Word]]:
    """Group the words of time that follow one another."""
    runs: list[list[Word]] = []
    for word in time_words(text):
        if runs and only_filler(_SEPARATOR.sub(" ", text[runs[-1][-1].end : word.start])):
            runs[-1].append(word)
        else:
            runs.append([word])
    return runs


def _stands_out(run: Sequence[Word], text: str) -> bool:
    """Tell a slot from a word such as "night", "am" or "sat" in a sentence or a name."""
    word = run[0]
    if len(run) > 1 or word.kind not in ("part", "weekday"):
        return True
    before, after = text[: word.start], text[word.end :]
    if word.kind == "weekday" and len(word.text) > 5:
        return bool(before) or not re.fullmatch(r" (?!Game|Choice|Table|Session|Slot)[A-Z][a-z]+", after)
    if word.text.casefold() in _FIRST_NAMES:
        return False
    opens = re.search(rf"(^|[-–—:,(\[|{TITLE}]|\bon|\bthe)\s*$", before)
    closes = re.match(rf"\s*($|[-–—:,()\]|?{TITLE}])", after)
    leads_a_game = word.kind == "weekday" and not before and TITLE in after and not after.startswith("'")
    return leads_a_game or bool(opens and (closes or re.match(r"(?i) (game|slot|session|choice)", after)))


@lru_cache(maxsize=4096)
def slots_in(cell: str) -> tuple[str, ...]:
    """Split the slots that are ticked in one cell. A time with no day of its own takes the day before it."""
    words = time_words(cell) if len(cell) < 1000 and not is_a_choice(cell) else ()
    groups, cuts = [list(words[:1])], [0]
    ending = False  # in the second half of "Sat 10pm - Sun 1am"
    day_leads = next((word.kind in _DAYS for word in words if word.kind != "label"), False)
    for last, word in pairwise(words):
        gap = cell[last.end : word.start]
        marks = list(_SEPARATOR.finditer(cell, last.end, word.start))
        is_a_gloss = gap.endswith("(") and not marks and word.kind == last.kind == "clock"  # "Midnight (11.30pm)"
        ending = is_a_gloss or bool(re.fullmatch(TO, gap)) or (ending and not marks and last.kind in _DAYS)
        next_day = word.kind in _DAYS and last.kind in _HOURS and day_leads and not ending and bool(marks)
        day_range = ending and last.kind == word.kind != "clock"
        if next_day or (not day_range and _starts_another(word, groups[-1], marks, ending)):
            cuts += marks[-1].span() if marks else (word.start, word.start)
            groups.append([])
        groups[-1].append(word)
    slots, day = [], ""
    for group, start, end in zip(groups, cuts[::2], [*cuts[1::2], len(cell)], strict=True):
        slot = cell[start:end].strip(" ,;") if len(groups) > 1 else cell.strip(" ,;")
        if days := [word for word in group if _is_a_day(word)]:
            day = cell[days[0].start : days[-1].end] if days[0] == group[0] else ""
        elif day:
            slot = f"{day} {slot}"
        slots.append(slot)
    return tuple(dict.fromkeys(filter(None, slots))) or (cell,)


def _starts_another(word: Word, group: Sequence[Word], marks: Sequence[object], ending: bool) -> bool:
    kinds = {each.kind for each in group}
    if ending and "clock" in kinds:
        return False
    if word.kind == "label":
        names = {when(each.text).labels[0][0] for each in group if each.kind == "label"}
        return when(word.text).labels[0][0] in names
    if word.kind in kinds:
        return bool(marks) or group[-1].text != "am"  # which is German for "in the"
    if marks and word.kind in _HOURS and group[-1].kind in _HOURS:  # "morning, 10am" is one, and "morning, 2pm" two
        later = f"{group[-1].text} {word.text}" if word.kind == "clock" else word.text  # as in "Afternoon, 2-5"
        hours = [when(text).minute for text in (group[-1].text, later)]
        return hours[0] is None or hours[1] is None or abs(hours[0] - hours[1]) > 150
    return False


def has_day(text: str) -> bool:
    return bool(day_of(text))


def has_hour(text: str) -> bool:
    return any(not _is_a_day(word) for word in time_words(text))


def _is_a_day(word: Word) -> bool:
    return word.kind in _DAYS or (word.kind == "label" and bool(re.match(NUMBERED_DAY, word.text.casefold())))


@lru_cache(maxsize=4096)
def is_a_choice(cell: str) -> bool:
    """Tell whether a cell offers one slot or another, or only rules one out."""
    words = time_words(cell) if len(cell) < 1000 else ()
    if words and re.fullmatch(r"(?i)(not|(any|all)[\w ]*,? (but|except))( on| at)? ", cell[: words[0].start]):
        return True
    return any(re.fullmatch(r"(?i),? or ", cell[one.end : other.start]) for one, other in pairwise(words))


def day_of(slot: str) -> str:
    return " ".join(word.text for word in time_words(slot) if _is_a_day(word))


def with_day(outer: str, slot: str) -> str:
    """Complete a slot with what a tab, a title or a ticket says about it, so that "10am" becomes "Saturday 10am"."""
    if not slot or not outer:
        return slot or outer
    if has_day(outer) and not has_day(slot):
        return outer if has_hour(outer) and has_hour(slot) and slot in outer else f"{outer} {slot}"
    return f"{slot} {outer}" if not has_day(outer) and has_day(slot) and not has_hour(slot) else slot


def is_within(slot: str, wider: str) -> bool:
    """Tell whether a slot may be the same as another, or is on the day that the other names."""
    is_its_day = has_day(wider) and not has_hour(wider) and may_be_one(wider, day_of(slot))
    return bool(wider) and (wider == EVERY_SLOT or is_its_day or may_be_one(slot, wider))


@lru_cache(maxsize=4096)
def shortened(slot: str) -> str:
    """Abbreviate a slot that is too long to print, in any ways that leave its meaning as it was."""
    cuts = [(word, word[:3]) for word in re.findall(r"[^\W\d]{5,}", slot[:200])]
    for long, short in (*cuts, (" - ", "-"), (":00 ", ""), (",", "")):
        if len(slot) > LONGEST["slot"] and when(slot.replace(long, short)) == when(slot):
            slot = slot.replace(long, short)
    return slot

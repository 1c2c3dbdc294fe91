"""Asking about a lone cell among fuller rows, which may be a name, a remark or a heading."""

import re
from statistics import median_low

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.convention.signups.choices import Choices
from matinee.convention.signups.headings import subjects
from matinee.convention.signups.interview import NOBODY, effect
from matinee.convention.signups.names import is_nobody
from matinee.convention.signups.sheet_map import NAMES, Fact, Heading, People
from matinee.convention.signups.vocabulary import words_in

_BENEATH = {
    "below-keep": "It is a heading, and those beneath it need seats",
    "below-leave-out": "It is a heading, and those beneath it need no seat",
    "below-wait": "It is a heading, and those beneath it are waiting",
}


def stray_rows(people: People, choices: Choices) -> dict[int, Fact]:
    """Mark each such row. If the organiser says that it is a heading, mark the rows beneath it too."""
    names, marks = {column.index for column in people.having(NAMES)}, dict[int, Fact]()
    width = median_low([line.row.filled for line in people.lines] or [0])
    are_whole = all(each.has("people") for each in people.having(NAMES))
    answer, fact, under = "", Fact(), tuple[Heading, ...]()
    for n, (row, own, *_) in enumerate(people.lines):
        text, is_last = row.cells[-1] if row.filled == 1 < width else "", n + 1 == len(people.lines)
        is_lone = text and len(row.cells) - 1 in names
        is_stray = is_lone and _may_be_no_name(text, is_odd_alone=are_whole and not is_last, is_bare=width > 2)
        if not (is_stray or (answer in _BENEATH and own == under)):
            answer = ""
            continue
        places = tuple(each for each in own if subjects(each, choices.catalogue) != {"people"})
        if is_stray:
            first = "skip" if is_last or places == own else "below-keep"
            answer, fact = choices.interview.ask("name", text, first=first, own={} if is_last else _BENEATH)
            marks[row.number] = replace(fact, out=NOBODY) if answer in _BENEATH else fact
            under, fact = own, effect(answer.removeprefix("below-"), f"they are under {quoted(text)}")
        else:
            marks[row.number] = fact
        if answer in _BENEATH:  # it ends a heading such as "Cancelled"
            people.lines[n] = people.lines[n]._replace(under=places)
    return marks


def _may_be_no_name(text: str, *, is_odd_alone: bool, is_bare: bool) -> bool:
    """One word `is_odd_alone` above whole names. A row `is_bare` if the others have much more than a name."""
    words = words_in(text).words
    is_a_phrase = text.replace(" ", "").isalpha() and 2 * sum(bool(word.concepts) for word in words) > len(words)
    is_odd = is_odd_alone and text.isalpha()
    is_a_remark = re.search(r"[\d:=]|^\w+ [a-z]| [a-z]{4}", text)
    is_a_phrase = is_a_phrase or bool(re.fullmatch(r"[^\W\da-z]\w+ [a-z]{4}[\w ]*", text))
    is_unlike = (is_a_phrase and (is_odd or " " in text)) or (is_bare and (is_odd or is_a_remark))
    return bool(is_unlike) and not is_nobody(text)

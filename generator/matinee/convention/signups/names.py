"""Reading names. A printed name is only a name, so whatever was typed beside one is taken off it."""

import re
from typing import NamedTuple

from matinee.convention.event.limits import LONGEST
from matinee.convention.event.time_words import AND
from matinee.convention.signups.vocabulary import words_in

_PHONE = r"\+?\(?\d[\d ()./-]{5,}\d"
# Each of these plainly sets a remark apart from a name.
_REMARK = re.compile(
    rf"\s*(?:[(\[](?!address)([^()\[\]]*)[)\]]?|({_PHONE}|<?\[address \d+\]>?|\+ ?\d\d?\b|\b[x×] ?\d\b|\?+"
    r"|\w+/(?:him|her|them|they)\b)"
    r"|(?: [-–—] ?|[–—*#;:] |, (?=[a-z\d])| (?=[£$€]))(.*))"
)
_NUMBERED = re.compile(r"^(?:\d{1,3}[.):]|[-•*] )\s*(?=[^\W\d]|$)")
_OUR_LABEL = re.compile(r"[^()]+ \((?:guest \d\d?|[2-5])\)")  # a higher number is an age


class Named(NamedTuple):
    name: str
    remarks: tuple[str, ...]
    tail: str  # words at the end that do not look like part of a name, although nothing sets them apart


def labelled(name: str, label: object) -> str:
    """Add a label to a name, within the room that a name has."""
    return f"{name[: LONGEST['name'] - len(str(label)) - 3].rstrip()} ({label})"


def named(cell: str) -> Named:
    if re.search(r"^[+@]|[={}]|<(?!\[address)", cell) and not re.search(rf"{_PHONE}|\[address", cell):
        return Named(cell, (), "")  # whatever this is, it is no name with a remark
    if _OUR_LABEL.fullmatch(cell) and not words_in(cell).has("party"):
        return Named(cell, (), "")
    text, remarks = _NUMBERED.sub("", cell), []
    label, colon, rest = text.partition(":")
    if colon and label.strip() and words_in(label).is_known and rest.strip():  # as in "GM: Ada"
        text, remarks = rest, [label]
    remarks += [next(filter(None, found), "").strip() for found in _REMARK.findall(text)]
    words = _REMARK.sub("", text).strip(" ,-").split()
    end = next((n for n, word in enumerate(words) if n and _is_no_name(word, n)), len(words))
    if words[1:] and words[0][0].isupper():
        while end > 2 and words[end - 1][0].islower() and any(word[0].isupper() for word in words[1:end]):
            end -= 1
    if end == len(words) > 2 and words[-1].isdecimal() and len(words[-1]) < 3:  # "Player 17" is a name
        end -= 1
    end -= 1 < end < len(words) and words[end - 1] in ("&", "+")
    return Named(" ".join(words[:end]).rstrip(","), tuple(filter(None, remarks)), " ".join(words[end:]))


def _is_no_name(word: str, n: int) -> bool:
    is_a_detail = n > 1 and re.search(r"\d\d\d|\d[A-Za-z]|[A-Za-z]\d\d|^@", word)  # such as 12yo, U16 or a handle
    return bool(is_a_detail) or (words_in(word).has("private|out|waiting") and (not word.istitle() or len(word) > 6))


def is_nobody(text: str) -> bool:
    """Say whether a cell stands for an empty place, as "TBC", "(open)" and "GM needed" do."""
    said = words_in(text)
    is_empty = (
        said.has("blank|vacant")
        or said.has("capacity digits")
        or said.has("not|no gm")
        or text.casefold() in ("x", "no", "non", "nein")
    )
    is_plain = said.only("blank vacant no not yes gm willing person digits capacity count") and text not in (
        "Nil",
        "Na",
    )
    return bool(re.fullmatch(r"[\W\d_]*", text) and max(text or " ") < "\u2800") or (is_empty and is_plain)


def names_in(cell: str) -> list[str]:
    """Split a cell that lists several people."""
    parts = re.split(rf"(?:[,;&]| / | {AND} )(?![^()]*\))", cell)
    return [part.strip() for part in parts if not is_nobody(part.strip())]

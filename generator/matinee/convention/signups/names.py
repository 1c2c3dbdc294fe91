"""Reading names. A printed name is only a name, so whatever was typed beside one is taken off it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.convention.event.limits import LONGEST
from matinee.convention.event.time_words import AND
from matinee.convention.signups.choices import Choices
from matinee.convention.signups.interview import NOBODY
from matinee.convention.signups.notes import note
from matinee.convention.signups.remarks import beside, company, gm_in
from matinee.convention.signups.sheet_map import Column, Fact, added
from matinee.convention.signups.times import is_time, slots_in
from matinee.convention.signups.vocabulary import number_in, said_of, words_in

_PHONE = r"\+?\(?\d[\d ()./-]{5,}\d"
# Each of these plainly sets a remark apart from a name.
_REMARK = re.compile(
    rf"\s*(?:[(\[](?!address)([^()\[\]]*)[)\]]?|\*(\w[^*]*)\*"
    rf"|({_PHONE}|<?\[address \d+\]>?|\+ ?\d\d?\b|\b[x×] ?\d\b|\?+|[*†]+$|[✓✔✅☑✗✘❌❓❔🚫⛔👎⏳⌛]\ufe0f?"
    r"|^(?:\+|//|#|[xz]{1,3} )(?= ?[A-Z][a-z]+ [A-Z])|^\+(?= [A-Z])"
    r"|\w+/(?:him|her|them|they)\b)"
    r"|(?: [-–—] ?|[–—*#;:] |, (?=[a-z\d])| (?=[£$€]))(.*))"
)
_STRUCK = re.compile(r"~+\w[^~]*~+|(?:.[\u0335\u0336])+.?")  # as a chat strikes words through
_CODE = re.compile(r"(?![IVX]+$|[JS]R$)[A-Z]{2,4}|[A-Z]\d")  # after a name, as ADHD or Y7 may be
_NUMBERED = re.compile(r"^(?:\d{1,3}[.):]|[-•*] )\s*(?=[^\W\d]|$)")
_LABELLED = re.compile(r"([^\W\d]+) ?: ([A-Z][^\W\d]+(?: y)? [A-Z].*)")
_OUR_LABEL = re.compile(r"[^()]+ \((?:guest \d\d?|[2-5])\)")  # a higher number is an age


class Named(NamedTuple):
    name: str
    remarks: tuple[str, ...]
    tail: str  # words at the end that do not look like part of a name, although nothing sets them apart


class NameReader:
    def __init__(self, choices: Choices, printed: set[str]) -> None:
        """`printed` holds the names that an event already prints, which are taken as they stand."""
        self._choices, self._interview, self._printed = choices, choices.interview, printed

    def one(self, column: Column, text: str) -> Fact:
        if text in self._printed:
            return Fact(name=text)
        if _STRUCK.fullmatch(text):
            bare = re.sub("[~\u0335\u0336]", "", text)
            doubt = self._interview.ask("struck-out", bare, leave_out={"leave-out": "struck-out"})[1]
            return added([doubt, self.one(column, bare)])
        heading = column.traits
        text = re.sub(r"(?i) is (fine|ok|good)\W*$", "", text)  # people answer "Eli is fine", or "same as above"
        stand_ins = "|ditto|alone|any|blank|no" if heading.has("chosen|if") else ""
        stand_ins += "|later" if column.is_a("first last") and heading.has("shop") else ""
        if words_in(text).means(f"placeholder|myself{stand_ins}", "name"):
            return Fact()
        if (found := _LABELLED.fullmatch(text)) and self._is_a_strange_label(*found.groups()):
            own = {"name": f"{quoted(found[1])} is the person's name"}
            answer, doubt = self._interview.ask("label", found[1], own=own, first="keep")
            return added([doubt, self.one(column, found[1] if answer == "name" else found[2])])
        name, remarks, tail = named(text)
        if "[address" in text and not name:
            return Fact(faults=("its name is an e-mail address. Give a name, which will be printed.",))
        said, is_whole = words_in(name), column.field not in ("first", "last")
        is_a_total = (said.has("total|count") and said.is_known) or (said.means("person|note") and name[-1] == "s")
        if (is_a_total and (column.field != "last" or len(name) > 4)) or (name and is_whole and is_nobody(name)):
            is_like_a_name = column.field == "name" and column.cells[text] == 1 and re.fullmatch("[A-Z][a-z]+", text)
            if is_like_a_name and not said.has("total|vacant|person|note"):  # Nix and Nada also mean "nothing"
                return replace(self._interview.ask("name", text)[1], name=name)
            return Fact(out=NOBODY)
        if said.means("trial"):
            return Fact(name=name, out="the row is only a test")
        is_a_list = re.search(rf"&|/| \+ | (?i:(?!y ){AND}) |^\w+ y \w+$| \w+, \w+ |,.*,", name) and not re.search(
            "[<={]", name
        )
        several = names_in(name) if is_a_list and not (heading.has("last") and name.count(",") == 1) else []
        if len(several) == 2 and " " not in several[0]:  # as in "Ada and Ben Lo"
            several[0] = " ".join([several[0], *several[1].split()[1:]])
        fact = Fact(name=name)
        may_be_someone = words_in(text).has("friend|guest") or not words_in(text).is_known
        if remarks and not name and not is_nobody(text) and may_be_someone:  # as in "(Ada Lo)"
            return replace(self._interview.ask("name", text)[1], name=text.strip("()[]"))
        if tail or several[1:] or (name and _is_odd(name, is_whole=is_whole)):
            own = {"several": f"Seat {' and '.join(several)} together"} if several[1:] else {}
            own |= {"short": f"Print {quoted(name)}"} if tail else {}
            is_likely = own or (name.istitle() and not said.is_known)
            answer, doubt = self._interview.ask("name", text, own=own, first="" if is_likely else "skip")
            names = {"several": several, "whole": [f"{name} {tail}".strip()]}.get(answer, [name])
            fact = replace(doubt, name=names[0], guests=tuple(names[1:]))
        return added([fact, *(self._wish(column, each) for each in remarks)]) if remarks and name else fact

    def _is_a_strange_label(self, label: str, rest: str) -> bool:
        """In "Subs: Ada Lo", a word that we don't know may say that she has no seat."""
        said = words_in(label)
        is_plain = said.has("gm|play|waiting|out|stands|yes|person|name|guest") and said.is_known
        return not is_plain and not self._choices.catalogue.read(rest).is_a_place and not words_in(rest).is_known

    def several(self, column: Column, lines: Sequence[str]) -> list[Fact]:
        every = [self.one(column, name) for line in lines for name in names_in(line)]
        first = next((n for n, fact in enumerate(every) if fact.waits and ":" in "".join(lines)), len(every))
        every[first:] = [replace(fact, waits=True) for fact in every[first:]]  # as in "Reserves: Ada, Ben"
        return [fact for fact in every if fact.name or fact.faults]

    def _wish(self, column: Column, remark: str) -> Fact:
        """Read a remark beside a name, which may give the person's game."""
        said = self._choices.catalogue.read(remark)
        if not said.games:
            return self.remark(remark)
        doubt = self._interview.ask("note", remark)[1] if slots_in(said.slot)[1:] else Fact(slot=said.slot)
        return added([self._choices.wishes(column, remark), doubt])

    def remark(self, text: str) -> Fact:
        """Read what was typed beside a name."""
        said = words_in(text)
        if said.means("guest", "digits one with") or said.means("plus", "guest"):
            return Fact(more=number_in(text) or 1)
        is_plain = said.means("gm|play|waiting|out|stands|yes", "digits") and not said.has("query")
        is_plain = is_plain and not said.has("out waiting")
        if re.fullmatch(_PHONE, text) or (text.isalpha() and said.has("friend")):  # as in "Sue (wife)"
            return Fact(notes=(text,))
        if is_plain or beside(said).seats:
            return beside(said)
        may_be_more = said.has("digits person") or re.match(rf"{AND} |[>*†✗✘❌+]|(?:[0-5#]|//|[xz]+)$", text)
        is_terse = text.islower() and text.count(" ") < 2 and text.replace(" ", "").isalpha()
        is_obscure = is_terse and (said.only("no") or said.has("guest"))
        if may_be_more or is_obscure or said.has("several") or said.has("query|count|maybe|doubtful|second_rank|spare"):
            return self._interview.ask("note", text)[1]
        return added([note(text, self._choices), company(text) if said.has("with") else Fact()])


def _is_odd(name: str, *, is_whole: bool) -> bool:
    """Say whether a name may be a label, a sentence or a test. A first or last name alone is not `is_whole`."""
    said, words = words_in(name), name.split()
    loose = said_of(word for word in said.words if not word.text.istitle())  # unlike Ann Judge
    is_a_group = words[1:] and words_in(words[0]).has("several")  # as in "Family Lo"
    if said.means("doubtful") or is_a_group or name.endswith(":") or (said.has("out|waiting") and len(name) > 12):
        return True
    if loose.has("but|not|gm|with|friend|maybe|reluctant|doubtful|out|waiting|vacant"):
        return not name.isupper()
    if (
        len(words) > 6
        or re.match(r"[a-z]{3,}\. [A-Z]", name)
        or re.match(r"[A-Z]\w+ (?:en?|och|og) [A-Z]\w+ \w", name)  # "and", in languages that we don't know
        or (words[3:] and words_in(" ".join(words[2:])).has("digits|no|private|but"))
    ):
        return True
    is_a_label = said.has("game|slot|role|table|email|ticket|maybe|out|waiting|second_rank -digits") and said.is_known
    is_a_label = is_a_label or said.means("room") or (said.means("admission") and not name.istitle())
    is_a_sentence = words[-1].islower() and (said.is_known or said.has("not") or (name[0].isupper() and said.concepts))
    return is_whole and bool(is_a_label or is_a_sentence or (len(name) > 4 and is_time(name)))


def labelled(name: str, label: object) -> str:
    """Add a label to a name, within the room that a name has."""
    return f"{name[: LONGEST['name'] - len(str(label)) - 3].rstrip()} ({label})"


def named(cell: str) -> Named:
    if re.search(r"^[+@](?! [A-Z])|[={}]|<(?!\[address)", cell) and not re.search(rf"{_PHONE}|\[address", cell):
        return Named(cell, (), "")  # whatever this is, it is no name with a remark
    if _OUR_LABEL.fullmatch(cell) and not words_in(cell).has("party"):
        return Named(cell, (), "")
    if (pair := re.fullmatch(r"([^\W\d]+), ([a-z]+)", cell)) and not words_in(pair[2]).concepts:
        return Named(pair[1], (), pair[2])  # "lo, ada" is all a name, and "Ada, nervous" is not
    text, remarks = _NUMBERED.sub("", re.sub(r"^(\*+)(\w[^*]*)\1", r"\2", cell)), []  # a chat puts bold words in stars
    if (gm := gm_in(words_in(text))) and re.fullmatch(r"(GM|\S+ [a-z]+) ", text.removesuffix(gm)):
        text = f"GM: {gm}"  # as in "Run by Ada"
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
    is_cased = end > 2 and all(word.istitle() for word in words[: end - 1])
    end -= is_cased and bool(_CODE.fullmatch(words[end - 1]))
    end -= 1 < end < len(words) and words[end - 1] in ("&", "+")
    tail = " ".join(words[end:])
    if words_in(tail).has("private"):
        is_cut_late = end > 2 and not tail.islower()  # as in "Ben Ng Nut Allergy"
        remarks, tail, end = [*remarks, tail], words[end - 1] * is_cut_late, end - is_cut_late
    return Named(" ".join(words[:end]).rstrip(","), tuple(filter(None, remarks)), tail)


def _is_no_name(word: str, n: int) -> bool:
    is_a_detail = n > 1 and re.search(r"\d\d\d|\d[A-Za-z]|[A-Za-z]\d\d|^@", word)  # such as 12yo, U16 or a handle
    return bool(is_a_detail) or ((not word.istitle() or len(word) > 6) and words_in(word).has("private|out|waiting"))


def is_nobody(text: str) -> bool:
    """Say whether a cell stands for an empty place, as "TBC", "(open)" and "GM needed" do."""
    said = words_in(text)
    is_a_mark = re.fullmatch(r"(?i)[\W\d_]*|x|non?|nein", text) and max(text or " ") < "\u2800"  # and no emoji
    is_empty = any(map(said.has, ("blank|vacant", "capacity digits", "not|no gm"))) and text not in ("Nil", "Na")
    is_plain = said.only("blank vacant no not yes gm willing person digits capacity count") and said.has("-if")
    return bool(is_a_mark) or (is_empty and is_plain)


def names_in(cell: str) -> list[str]:
    """Split a cell that lists several people."""
    parts = re.split(rf"(?:[,;&]|(?<=\w\w)/(?=\w\w)| [/+] | (?![A-Z] )(?i:{AND}) )(?![^()]*\))", cell)
    return [part.strip() for part in parts if not is_nobody(part.strip())]

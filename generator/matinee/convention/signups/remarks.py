"""Reading what people write in their own words: signs of a change, wishes for company, and topics to avoid."""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.base.topics import FAMILY, LONGEST_WORD, nearest_topic, spelling, topics, topics_named_in
from matinee.base.words import plain
from matinee.convention.event.time_words import AND
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.sheet_map import Fact, added
from matinee.convention.signups.vocabulary import Said, said_of, words_in

TIMES = re.compile(r"(?i)\b(\d\d?) ?[x×](?!\w)|(?<!\w)[x×] ?(\d\d?)\b")  # "2 x" or "x2"
WHOLE_NAME = re.compile(r"\b[^\W\da-z_][^\W\dA-Z_]+ [^\W\da-z_][\w'’-]+")
# A note that fits one of these is a question. Each has its likeliest answer.
_SIGNS = (
    ("wait", "waiting"),
    ("leave-out", "out"),
    ("leave-out", "cannot -harmless -keen -topics"),
    ("leave-out", "not attending -harmless -if -past -friend"),
    ("guest", "plus|more"),
    ("guest", "bring|attending|admission guest|friend -not -past -together -extra"),
    ("guest", "play guest|friend -not -past"),
    ("guest", "friend with|digits|two|three|yes|myself -together =friend|with|digits|two|three|yes|myself"),
    ("guest", "digits|two|three|four person|fare|guest =digits|one|two|three|four|person|fare|guest|yes|play|vacant"),
    ("guest", "digits|two|three|four count =digits|two|three|four|count"),
    ("leave-out", "extra but harmless =extra|but"),
    ("wait", "spare =spare"),
    ("keep", "doubtful"),
    ("keep", "sorry -harmless -digits -part -private -aside -past -moves"),
    ("gm", "gm -not -willing -if -reluctant -past -query"),
    ("volunteer", "gm willing reluctant|if -not -past -query"),
)


def beside(said: Said) -> Fact:
    """Read the words that may stand beside a game, a time or a name: GM, waiting list, cancelled, "2 x" and "+1"."""
    words = [word for word in said.words if "opens" not in word.concepts and word.concepts != {"filler"}]
    concepts = [frozenset({"start"}), *(word.concepts for word in words), frozenset({"end"})]
    is_gm, more = False, 0
    for word, before, after in zip(words, concepts, concepts[2:], strict=False):
        if "gm" in word.concepts and after and "with" not in before:  # "GM: Zed" and "with a GM" mean someone else
            is_gm = True
        if word.text[0] == "+" and after and "extra" not in after:  # "+ 1 drink" is no guest
            more += int(word.text[1:])
    times = TIMES.findall(said.rest)
    return Fact(
        role="gm" if is_gm and not said.has("needed|not|if") else None,
        waits=said.has("waiting"),
        out=f"the sheet says {quoted(said.rest)}" if said.has("out") else "",
        table=said.table,
        seats=int("".join(times[0])) if len(times) == 1 else 0,
        more=more,
    )


def gm_in(said: Said) -> str:
    """Give the name in words such as "Table 1 (GM: Zoe)", "Snakes, run by Zoe Lo" or "with Zoe Lo as GM"."""
    labels = "|".join(re.escape(word.text) for word in said.words if "gm" in word.concepts)
    before, after = rf"\b(?:{labels})\b(?::| [a-z]{{2,3}})?", rf"[a-z]{{2,3}} (?:{labels})"
    ways = (rf"{before} ([A-Z][^():,]*)\)?$", rf"\b([A-Z]\w+ [A-Z][\w'-]+) {after}\)?$") if labels else ()
    found = next(filter(None, (re.search(way, said.rest) for way in ways)), None)
    name, others = found[1] if found else "", {word.text for word in said.words}  # which leave out any game's title
    return name if all(word.text in others for word in words_in(name).words) and not words_in(name).is_known else ""


def clauses_in(text: str) -> Iterator[Said]:
    """A "not" in one clause says nothing of another."""
    for sentence in re.split("[,.;!] ", text)[:9]:
        yield from (said_of(run) for _, run in groupby(words_in(sentence).words, lambda word: "joins" in word.concepts))


def likeliest(text: str) -> str:
    """Say how some words may change a seat, or give "" if they show no sign of it."""
    clauses = [words_in(text), *clauses_in(text)]
    return next((answer for answer, concepts in _SIGNS if any(each.has(concepts) for each in clauses)), "")


def names_nobody(text: str) -> bool:
    return not plain(text) or (len(text) > 1 and words_in(text).means("no|blank|not|any|alone|yes"))


def company(text: str) -> Fact:
    """Read a wish such as "with Ben, but not Cy". company.py finds the people in each half."""
    if names_nobody(text):
        return Fact()
    words = words_in(text).words
    negative = next((word.text for word in words if "not" in word.concepts), "")
    if negative and "no" in words[-1].concepts:  # as in "Ada yes, Ben no"
        *wanted_ones, last = re.split("[,;]", text)
        return Fact(together=tuple(wanted_ones), apart=(last,))
    if not negative:
        return Fact(together=(text,))
    wanted, unwanted = re.split(rf"\b{plain(negative)}\b", plain(text), maxsplit=1)
    return Fact(
        together=() if words_in(wanted).only("with") else (wanted,), apart=(unwanted,) if unwanted.strip() else ()
    )


def avoided(text: str, interview: Interview) -> Fact:
    """Take each wish in a cell as the topics that it names. One that names none is a question."""
    facts = []
    for wish in map(str.strip, re.split(rf"[,;/&.!]| {AND} | or ", text)):
        said = words_in(wish)
        if named := [spelling(wish)] if spelling(wish) in (FAMILY, *topics()) else topics_named_in(wish):
            facts.append(Fact(topics=tuple(named)))
        elif plain(wish) and not said.only("no not blank any all yes topics"):
            words = " ".join(word.text for word in said.words if word.text[0].isalnum() and not word.concepts)
            words = words.lower()[:LONGEST_WORD] or plain(wish)[:LONGEST_WORD]
            own = {"word": f"Leave out entries that have {quoted(words)}"}
            own |= {name: f"Leave out the topic {name}" for name in topics()}
            answer, doubt = interview.ask("topic", wish, own=own, first=nearest_topic(words))
            facts.append(replace(doubt, topics={"word": (words,), "nothing": ()}.get(answer, (answer,))))
    return added(facts)

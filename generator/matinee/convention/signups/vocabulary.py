"""Finding what a text says: the games, the time and the table that it names, and the concept of each other word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from matinee.base.words import plain
from matinee.convention.event.model import Offer
from matinee.convention.event.naming import parts_of
from matinee.convention.event.time_words import AND, when
from matinee.convention.languages import languages, pattern
from matinee.convention.signups.times import TITLE, has_day, has_hour, time_in

_TOKEN = re.compile(
    rf"\[address \d+\]|\+ ?\d\d?\b|\b[Nn]/[Aa]\b|[^\W_]+(?:['’]t\b)?|"
    rf"[,;/|&()\[\]:?✓✔✅☑👍🟢🟩✗✘❌☐🔴🟥❔❓→➡{TITLE}]|[-=]>|~~|[🚫⛔👎⏳⌛](?!\W*\w)|(?<!\S)[-–—](?!\S)"
)
_SECOND_ENDING = re.compile(rf"(?<=\w\w\w){pattern('endings', 'gender')}")
# The gaps in "SessionOneGame"
_HUMPS = re.compile(r"(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Z][a-z])|(?<=[a-z][A-Z]|[A-Z]{2})(?=[A-Z][a-z])")
_MARKUP = re.compile(r"^[A-Z]?\d+[.)] |\{\{.*?\}\}|\[\w+_\w+\]")  # a question's number, a quoted answer or a field's id

_SIGNS = {",;/|&": "comma", "([:-–—": "opens", ")]": "closes", "?❔❓": "query"}
_SIGNS |= {"✓✔✅☑👍🟢🟩": "yes", "✗✘❌☐🔴🟥": "no", "→➡🚫⛔👎⏳⌛ -> => ~~": "doubtful"}
_SILENT = frozenset({"filler", "occasion", "comma", "opens", "closes", "query"})
_LONGEST_PHRASE = 12  # in words
_LONGEST_TEXT = 1000


class Word(NamedTuple):
    text: str
    concepts: frozenset[str]  # none if the word is not known
    game: str = ""


class Said(NamedTuple):
    words: tuple[Word, ...]  # other than the time and the table
    concepts: frozenset[str]
    games: tuple[str, ...]
    slot: str = ""
    table: str = ""
    rest: str = ""  # the text without its time and its table

    def has(self, concepts: str) -> bool:
        """Test for concepts. With "a|b -c =d|e", the text must have a or b, must lack c, and may have only d and e."""
        for sign, wanted in _tests(concepts):
            if not (self._only(wanted) if sign == "=" else self.concepts.isdisjoint(wanted) == (sign == "-")):
                return False
        return True

    def _only(self, allowed: Set[str]) -> bool:
        return all(word.concepts & allowed or word.concepts & _SILENT for word in self.words)

    def only(self, concepts: str) -> bool:
        """Say whether every word is one of these, or says nothing."""
        return self._only({*concepts.split()})

    def means(self, concepts: str, beside: str = "") -> bool:
        """Say whether the text has one of the concepts "a|b", with no other words but those `beside`."""
        return self.has(concepts) and self.only(f"{concepts.replace('|', ' ')} {beside}")

    def plus(self, concepts: Mapping[str, object]) -> "Said":
        """Add the concepts whose values are true."""
        return self._replace(concepts=self.concepts.union(concept for concept in concepts if concepts[concept]))

    @property
    def is_known(self) -> bool:
        return all(word.concepts for word in self.words)

    @property
    def is_a_place(self) -> bool:
        return bool(self.games or self.slot or self.table)


@cache
def _tests(concepts: str) -> list[tuple[str, set[str]]]:
    return [(each[0], {*each.lstrip("-=").split("|")}) for each in concepts.split()]


def _key(phrase: str) -> str:
    return plain(phrase).replace(" ", "")


class _Phrases:
    """A text may join a phrase's words, but may not split one: "waitlist" is "wait list", and "a GM" is no AGM."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self._meanings = defaultdict[str, list[tuple[set[int], str]]](list)
        for phrase, meaning in pairs:
            gaps = set(accumulate(map(len, plain(phrase).split())))
            key = "*" * phrase.startswith("*") + _key(phrase) + "*" * phrase.endswith("*")
            self._meanings[key].append((gaps, meaning))
        self._stems = tuple(key[:-1] for key in self._meanings if key.endswith("*"))
        self._starts = {key[:n] for key in self._meanings for n in range(1, len(key) + 1)}

    def _of(self, keys: Iterable[str], gaps: Set[int] = frozenset()) -> frozenset[str]:
        return frozenset(meaning for key in keys for own, meaning in self._meanings.get(key, ()) if gaps <= own)

    def longest(self, tokens: Sequence[str], start: int) -> tuple[int, frozenset[str]]:
        """Give the end and the meanings of the longest phrase that starts at a token. A token may start with a gap."""
        found, letters, gaps = (start + 1, frozenset[str]()), "", set[int]()
        for end in range(start, min(len(tokens), start + _LONGEST_PHRASE)):
            if letters and tokens[end].startswith(" "):
                gaps.add(len(letters))
            before, letters = len(letters), letters + tokens[end].strip()
            keys = [letters] if letters in self._meanings else []
            if letters.startswith(self._stems):
                keys += [f"{letters[:n]}*" for n in range(before + 1, len(letters) + 1)]
            if keys and tokens[end].strip() and self._of(keys, gaps):
                found = end + 1, self._of(keys, gaps)
            if letters not in self._starts:
                break
        return found if found[1] else (start + 1, self._by_parts(tokens[start].strip()))

    def _by_parts(self, word: str) -> frozenset[str]:
        """A compound word, such as "Kundennotiz", means what its parts do."""
        for cut in range(3, len(word) - 4):
            if f"*{word[cut:]}" in self._meanings:
                return self._of((f"*{word[cut:]}", word[:cut], word[: cut - 1]))
        return frozenset()


@cache
def _vocabulary() -> _Phrases:
    """Each meaning is a language's number and a concept, such as "2 waiting"."""
    return _Phrases(
        (phrase.strip(), f"{n} {concept}")
        for n, language in enumerate(languages())
        for concept, phrases in language["words"].items()
        for phrase in phrases.split(",")
    )


def _looked_up(text: str) -> Iterator[tuple[str, frozenset[str]]]:
    """Yield each phrase with its concepts. One that several languages have is read in the language of the rest."""
    tokens, phrases, n = list(_TOKEN.finditer(text)), list[tuple[str, list[list[str]]]](), 0
    keys = [" " * (text[each.start() - 1] == " ") + _key(each[0]) if each[0][0].isalnum() else "." for each in tokens]
    while n < len(tokens):
        end, found = _vocabulary().longest(keys, n)
        for later, also in [_vocabulary().longest(keys, inner) for inner in range(n + 1, end)]:
            if later > end:  # two phrases overlap, as in "your name tag", and neither may hide the other
                end, found = later, found | also
        phrases.append((" ".join(each[0] for each in tokens[n:end]), [each.split() for each in found]))
        n = end
    votes = [language for _, meanings in phrases for language in {language for language, _ in meanings}]
    for phrase, meanings in phrases:
        most = max([0, *(votes.count(language) for language, _ in meanings)])
        yield phrase, frozenset(concept for language, concept in meanings if votes.count(language) == most)


def _words(text: str, games: Iterator[str]) -> Iterator[Word]:
    for phrase, concepts in _looked_up(_SECOND_ENDING.sub("", text)):
        if phrase == TITLE:
            yield Word(phrase, frozenset({"title"}), next(games, ""))
        elif phrase.isdecimal():
            yield Word(phrase, concepts | {"digits"})
        elif not concepts and re.fullmatch(r"\d\d?(st|nd|rd|th)", phrase):
            yield Word(phrase, frozenset({"filler"}))
        elif not phrase[0].isalnum():
            sign = next((concept for signs, concept in _SIGNS.items() if phrase in signs), "address")
            yield Word(phrase, frozenset({"plus" if phrase[0] == "+" else sign}))
        else:
            yield Word(phrase, concepts - {"not"} if "out" in concepts else concepts)  # its "not" is part of it


def said_of(words: Iterable[Word], slot: str = "", table: str = "", rest: str = "") -> Said:
    every = tuple(words)
    concepts = frozenset[str]().union(*(word.concepts for word in every))
    return Said(every, concepts, tuple(dict.fromkeys(word.game for word in every if word.game)), slot, table, rest)


@lru_cache(maxsize=4096)
def words_in(text: str) -> Said:
    """Look up a text's words, without looking for games or times."""
    return said_of(_words(text[:_LONGEST_TEXT].replace(TITLE, " "), iter(())), rest=text)


class Catalogue:
    """An event's games and slots, which are matched before any other words, so a game may be called "No Thanks!"."""

    def __init__(self, offers: Mapping[str, Offer], labels: Iterable[str]) -> None:
        self.offers, self.labels = offers, {*labels} - {""}
        parts = [(part, offer.id) for offer in offers.values() for part in parts_of(offer.title)]
        shared = Counter(_key(part) for part, _ in parts)
        names = [(name, offer.id) for offer in offers.values() for name in (offer.title, *offer.other_names)]
        names += [(part, id) for part, id in parts if shared[_key(part)] == 1]
        names += [(re.sub("(?i)^the ", "", name).replace("&", "and"), id) for name, id in names]
        self._titles = _Phrases((name.rstrip("*"), id) for name, id in names)
        self._untimed = sorted((label for label in self.labels if len(label) > 2 and not time_in(label)), key=len)
        self.read = lru_cache(maxsize=4096)(self._read)

    def _read(self, text: str) -> Said:
        text = text[:_LONGEST_TEXT].replace(TITLE, " ")
        label = next((label for label in reversed(self._untimed) if text == label or f"{label}: " in text), "")
        rest, titles = self.masked(text.replace(label, "", 1))
        rest, table = _without_table(rest)
        loose = time_in(rest, even_alone=True)  # a lone "morning" is a time only among words that we know
        is_loose = loose and words_in(loose[1]).is_known
        timed = time_in(rest) or (loose if is_loose else None)
        if timed and any("occasion" in word.concepts and timed[0] in word.text for word in words_in(rest).words):
            timed = None
        slot, rest = (label, rest) if label or not timed else timed
        typed = iter(titles)
        whole = re.sub(TITLE, lambda _: next(typed)[1], rest)
        return said_of(_words(rest, (id for id, _ in titles)), slot, table, whole.strip(" ,:;-–—"))

    def heading(self, text: str) -> Said:
        """Read a heading without the guidance that follows it, and add concepts for the time that it names."""
        text = _MARKUP.sub("", text) if " " in text else _HUMPS.sub(" ", text)
        guidance = re.search(r"(?<=\?) [^\[(]{25,}|(?<=\w\.) [^\[(?]{25,}(?![^\[(])|\((?:[^() ]+ ){2,}[^()]*\)", text)
        question, _, after = map(words_in, text.partition("? "))
        if not guidance and question.has("attending|count -harmless") and after.has("harmless|aside|guest -self"):
            guidance = re.search(r"(?<=\?) .*", text)  # as in "Will you attend? Pizza provided"
        aside = self.read(guidance[0] if guidance else "")
        is_telling = aside.slot or aside.means("title")
        said = self.read(text.replace(guidance[0], "") if guidance and not is_telling else text)
        if re.fullmatch("(?i:eve)|Fr|Sa|So", text):  # each may be a name in any other cell
            said = said_of((), slot=text)
        if not said.slot and (part := next((word for word in words_in(text).words if "part" in word.concepts), None)):
            rest = tuple(word for word in said.words if word.text not in part.text)
            if said.has("slot|game|play|title"):
                said = said_of(rest, part.text.capitalize(), said.table, said.rest)
        if not said.slot and (clock := re.search(r"\((\d\d?\.[0-5]\d)\)", text)):
            said = self.read(text.replace(clock[0], ""))._replace(slot=clock[1])
        letter = not said.slot and re.search(r"\w [A-H]$", text)  # as in "Seat A"
        marks: dict[str, object] = {
            "timed": said.slot,
            "numbered_slot": when(said.slot).labels and not has_day(said.slot),
            "number": text.endswith("#"),
            "coded": re.search(r"(?i)\bid$", text),
            "paired": re.search(rf"[&/]| {AND} ", text),
            "later_digit": any(re.fullmatch("[2-9]", word.text) for word in said.words),
            "legend": aside.games[1:],
            "warned": aside.has("no|out"),
            "hourly": has_hour(said.slot),
            "numbered": letter or said.has("digits|second_rank|third_rank"),
            "harmless": words_in(said.slot).has("extra"),
        }
        marks |= dict.fromkeys(aside.concepts & ({"self", "guest"} if said.has("count") else {"self", "chosen"}), True)
        return said._replace(words=said.words[:-1] if letter else said.words).plus(marks)

    def masked(self, text: str) -> tuple[str, list[tuple[str, str]]]:
        """Put one sign in place of each game's title. List each game's id, with its title as it was typed."""
        spans = list(re.finditer(r"[^\W_]+", text))
        keys, pieces, titles, position, n = [_key(span[0]) for span in spans], [], [], 0, 0
        while n < len(spans):
            end, ids = self._titles.longest(keys, n)
            if ids:
                start, stop = spans[n].start(), spans[end - 1].end()
                stop += text[start:stop].count("(") > text[start:stop].count(")") and text[stop : stop + 1] == ")"
                exact = [id for id in sorted(ids) if _key(self.offers[id].title) == "".join(keys[n:end])]
                pieces += [text[position:start], TITLE]
                titles.append(((exact or sorted(ids))[0], text[start:stop]))
                position = stop
            n = end
        return "".join([*pieces, text[position:]]), titles

    def pieces(self, text: str) -> list[str]:
        """Split a list at its commas, other than those inside a title or inside brackets."""
        masked, titles = self.masked(text.replace(TITLE, " "))
        typed, pieces = iter(titles), re.split(r"(?:[,;|]| / | or )(?![^()]*\))", masked)
        return [re.sub(TITLE, lambda _: next(typed)[1], piece).strip() for piece in pieces if piece.strip()]


def _without_table(text: str) -> tuple[str, str]:
    for found in re.finditer(r"\b([^\W\d_]+)(?= ?#? ?(\d{1,4}\b(?![:.]\d)|(?<= )[A-Z]\b))", text):
        if words_in(found[1]).has("table"):
            return text[: found.start()] + text[found.end(2) :], table_name(found[2])
    return text, ""


def table_name(answer: str) -> str:
    """Give a table's name in its plainest form, so that "Table 01", "#1" and "1.0" are all "1"."""
    name = re.sub(rf"(?i)^{pattern('programme', 'table')}(\b\W*|(?=\d))|^t(?=\d)|^#\s*", "", answer) or answer
    number = re.fullmatch(r"(\d{1,9})([.,]0*)?([eE]\+?0+)?", name)
    return str(int(number[1])) if number else name


def number_in(text: str) -> int | None:
    """Read a small count, such as "2", "2.0", "+2", "2 people" or "just me"."""
    if found := re.fullmatch(r"\+? ?(\d{1,3})(?:[.,]0+)?(?:E\+00)?", text):
        return int(found[1])
    said, names = words_in(text), ("one", "two", "three", "four")
    counts = [int(word.text[-9:].lstrip("+")) for word in said.words if word.concepts & {"digits", "plus"}]
    counts += [n for n, name in enumerate(names, 1) if said.has(name)] + [1] * said.has("alone")
    is_plain = said.only(f"digits plus person count guest ticket yes with self alone more all party {' '.join(names)}")
    return counts[0] if len(counts) == 1 and is_plain and not re.match(r"[-−]\d", text) else None

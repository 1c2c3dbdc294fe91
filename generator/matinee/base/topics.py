"""Topics, and finding them in text. A table may leave out a topic, or any other word."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from msgspec import Struct, structs

from matinee.base.errors import MatineeError, mention, quoted
from matinee.base.option_kinds import Kind, PlainText
from matinee.base.record import Record, read_table
from matinee.base.words import listed, plain

FAMILY = "family"
LONGEST_WORD, MOST_WORDS = 40, 60
Labels = Mapping[str, Sequence[str]]  # for each topic, a phrase from every text that has it
_IRREGULAR = "child children, foot feet, goose geese, louse lice, man men, mouse mice, person people, tooth teeth"


class Topic(Record):
    label: str
    names: str
    words: str
    family: bool = False


@cache
def topics() -> dict[str, Topic]:
    return read_table(Path(__file__).with_suffix(".toml"), dict[str, Topic])


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", text) if item.strip()]


def _forms(word: str) -> set[str]:
    """Give a word with its possible plurals, and with its singular if it looks like a plural itself."""
    forms = {word, f"{word}s", re.sub("y$", "ies", word), re.sub("fe?$", "ves", word)}
    forms.add(re.sub("(?<=[sxzho])$", "es", word))
    if re.search(r"\w\w\w(?<![sui])s$", word):
        forms |= {word[:-1], re.sub("ies$", "y", word), re.sub("(?<=[sxzho])es$", "", word)}
    for pair in _items(_IRREGULAR):
        one, many = pair.split()
        forms |= {re.sub(f"{one}$", many, word), re.sub(f"{many}$", one, word)}
    return forms


def has_word(text: str, words: Iterable[str]) -> bool:
    """Say whether a text has any of these words or their plurals, whatever its capitals, accents and hyphens."""
    return _has_form(plain(text), _spellings(tuple(words)))


@lru_cache(256)
def _spellings(words: tuple[str, ...]) -> tuple[frozenset[str], tuple[str, ...]]:
    """Split the forms of some words into single words, and phrases. Scripts that have no spaces count as phrases."""
    forms = {form for word in words for form in _forms(plain(word))}
    single = frozenset(form for form in forms if " " not in form)
    unspaced = [form for form in single if re.search("[\u0e00-\u0e7f\u3040-\u9fff]", form)]
    return single, (*(f" {form} " for form in forms - single), *unspaced)


def _has_form(words: str, spellings: tuple[frozenset[str], tuple[str, ...]]) -> bool:
    single, phrases = spellings
    padded = f" {words} "
    return not single.isdisjoint(_each_of(words)) or any(phrase in padded for phrase in phrases)


@lru_cache(8)
def _each_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def _by_name() -> dict[str, str]:
    found = {FAMILY: FAMILY, "family friendly": FAMILY}
    for name, topic in topics().items():
        for each in (name, topic.label, *_items(topic.names)):
            found |= dict.fromkeys(_forms(plain(each)), name)
    return found


def spelling(word: str) -> str:
    """Give the topic that a word names, or else the word itself."""
    return _by_name().get(plain(word), word.lower())


def topics_named_in(text: str) -> list[str]:
    """Find the topics that a sentence names, or has a word of."""
    return [name for name, each in topics().items() if has_word(text, [name, *_items(each.names), *_items(each.words)])]


def nearest_topic(word: str) -> str:
    """Suggest a topic for a word that is none. It is blank if there is none to suggest."""
    alike = [name for name in _by_name() if name[:2] == plain(word)[:2]]  # "dogs" is no slip for "drogas"
    close = [_by_name()[name] for name in get_close_matches(plain(word), alike, 1, 0.8)]
    return next(iter(topics_named_in(word) or close), "")


def plain_word_warnings(without: Iterable[str]) -> Iterator[str]:
    for word in without:
        if word != FAMILY and word not in topics():
            hint = f" Did you mean the topic {near}?" if (near := nearest_topic(word)) else ""
            yield (
                f"{mention('without')} has {quoted(word)}, which is not a topic. Matinee takes it as a plain word, "
                f"and leaves out the entries that have it or its plural.{hint}"
            )


def spelt_out(without: Iterable[str]) -> list[str]:
    """Put its topics in place of the word "family"."""
    for_families = [name for name, topic in topics().items() if topic.family]
    return sorted({each for word in without for each in (for_families if word == FAMILY else [word])})


def in_words(names: Sequence[str]) -> str:
    return listed([name.replace("occult", "the occult").replace("-", " ") for name in names])


class TopicList(Kind):
    placeholder = "TOPIC,..."
    repeats = True

    def read(self, subject: str, value: object) -> list[str] | None:
        given = value if isinstance(value, list | tuple | set | frozenset) else [value]
        items = [item for each in given for item in _items(PlainText(2000).read(subject, each))]
        words = sorted({spelling(PlainText(LONGEST_WORD).read(subject, item)) for item in items})
        for word in words:
            if not plain(word):
                raise MatineeError(f"{subject} takes topics or words, and {quoted(word)} has no letters.")
        if len(words) > MOST_WORDS:
            raise MatineeError(f"{subject} has {len(words)} topics and words, and the most is {MOST_WORDS}.")
        return words or None


def texts_in(value: object) -> Iterator[str]:
    """List all the text in a record, a list or a string."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Struct | list | tuple):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from texts_in(part)


class Sieve:
    """It catches whatever has some topics or words. With none, it is false, and catches nothing."""

    def __init__(self, without: Iterable[str] = (), labels: Labels | None = None) -> None:
        self.names, known = spelt_out(without), topics()
        self._phrases = [phrase for name in self.names for phrase in (labels or {}).get(name, ())]
        words = [word for name in self.names for word in (_items(known[name].words) if name in known else [name])]
        self._spellings = _spellings(tuple(words))

    def __bool__(self) -> bool:
        return bool(self.names)

    def catches(self, value: object) -> bool:
        if not self.names:
            return False
        text = "\n".join(texts_in(value))
        found = (phrase for phrase in self._phrases if phrase in text)
        is_labelled = any(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text) for phrase in found)
        return is_labelled or _has_form(_plain(text), self._spellings)


_plain = lru_cache(8)(plain)  # a kit's text is sieved for each topic in turn


def topics_in(value: object, labels: Labels) -> list[str]:
    """List the topics that something has, and any other labels that it was given."""
    texts = list(texts_in(value))
    return [name for name in dict.fromkeys([*topics(), *labels]) if Sieve([name], labels).catches(texts)]

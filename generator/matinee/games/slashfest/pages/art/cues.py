"""Read what a character looks like from their billing and description."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path

import tomli

Cues = dict[str, str]  # such as {"hat": "beret"}

_WORD = re.compile(r"[^\W_]+(?:['’]s)?")
# What other people wear, and what the character is said to lack.
_NOT_THEIRS = re.compile(
    r"\b(?:(?:any|some|every)(?:one|body)|people|those) (?:in|with|wearing) [^,.;]*"
    r"|\b(?:no|(?<!never )without(?: an?)?) \w+"
)
# "A retired nurse who fears clowns" is a nurse, and no clown.
_INTRODUCTION = re.compile(
    r"(?:(?:s?he|they)(?: is| are|['’]s) )?(?:an?|the) .*?"
    r"(?=[,.;:]|$| (?:who|that|with|in|of|from|on|at|to|for|an?|the)\b)"
)
_PRONOUNS = {"he": "he", "his": "he", "himself": "he", "she": "she", "her": "she", "herself": "she"}


def read(billing: str, description: str) -> Cues:
    """Find the traits that the words settle. What is seen outranks a role, and an early word a later one."""
    billing, description = billing.lower(), _NOT_THEIRS.sub(",", description.lower())
    introduction = _INTRODUCTION.match(description)
    who = _WORD.findall(f"{billing} {introduction[0]}" if introduction else billing)
    words = _WORD.findall(description)
    pronouns = [("sex", _PRONOUNS[word]) for word in words if word in _PRONOUNS]
    found = [*_find("seen", who), *_find("seen", words), *_find("role", who), *pronouns]
    return dict(reversed(found))


def _find(section: str, words: list[str]) -> Iterator[tuple[str, str]]:
    """Look up each pair of words, and each word that is not in a known pair."""
    known, paired = table()[section], False
    for word, following in zip_longest(words, words[1:], fillvalue=""):
        hidden, paired = paired, f"{word} {following}" in known
        if paired:
            yield from known[f"{word} {following}"]
        elif not hidden:
            yield from known.get(word, ())


@cache
def table() -> dict[str, dict[str, list[tuple[str, str]]]]:
    """Load, for each section of the table, the traits that each phrase settles."""
    sections = tomli.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    index: dict[str, dict[str, list[tuple[str, str]]]] = {}
    for name, traits in sections.items():
        phrases = index[name] = defaultdict(list, {phrase: [] for phrase in traits.pop("except").split(", ")})
        for trait, choices in traits.items():
            for choice, listed in choices.items():
                for phrase in listed.split(", "):
                    phrases[phrase].append((trait, choice))
    return index

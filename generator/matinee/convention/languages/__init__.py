"""The words that sign-up sheets use. Each TOML file here is a language, and all of them are read together."""

from functools import cache
from importlib.resources import files
from typing import Any

import tomli


@cache
def languages() -> list[dict[str, Any]]:
    found = sorted((file for file in files(__name__).iterdir() if file.name.endswith(".toml")), key=str)
    return [tomli.loads(file.read_text("utf-8")) for file in found]


def time_patterns(kind: str) -> tuple[str, ...]:
    """Give a pattern for each of the weekdays, the months or the parts of a day, in their order."""
    lists = [language["times"][kind] for language in languages() if "times" in language]
    return tuple("|".join(filter(None, patterns)) for patterns in zip(*lists, strict=True))


def pattern(table: str, key: str) -> str:
    """Join every language's pattern for one thing, such as the word between two times."""
    every = (language.get(table, {}).get(key) for language in languages())
    return f"(?:{'|'.join(filter(None, every))})"

"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from matinee.base.record import Record, read_table
from matinee.contract.rolling import Rolling
from matinee.games.snakes.options import SnakesOptions
from matinee.games.snakes.records import Airline, Event, Release, Route, Test

_CONTENT = Path(__file__).parents[1] / "content"
_STORY_FILES = ("heart", "business", "glory")


class Complication(Test):
    text: str


class Story(Record):
    text: str
    jobs: list[str]
    complications: list[Complication]
    motifs: list[str] = []  # noqa: RUF012 (msgspec copies it) Stories that share one never share a table


class TimedRoute(Route):
    hours: int


class Tables(Record):
    story: list[Story]
    airline: list[Airline]
    route: list[TimedRoute]
    release: list[Release]
    items: list[str]
    passenger_ties: list[str]
    crew_ties: list[str]
    pilots: list[str]
    attendants: list[str]
    bystanders: list[str]
    adjectives: list[str]
    event: list[Event]
    attacks: dict[str, list[str]]  # by stat, and "swarm" for a doubled loss
    stages: list[list[Complication]]  # stock complications, for a user's Story that has too few


def _read_tables(folder: Path) -> Tables:
    def read(name: str) -> dict[str, Any]:
        return read_table(folder / f"{name}.toml", dict[str, Any])

    stories = [story for name in _STORY_FILES for story in read(f"stories/{name}")["story"]]
    rest = read("flights") | read("passengers") | read("cabin") | read("events") | read("stock")
    return msgspec.convert({"story": stories, "attacks": read("attacks"), **rest}, Tables)


EDITIONS = {1: partial(_read_tables, _CONTENT)}
SnakesRolling = Rolling[SnakesOptions, Tables]

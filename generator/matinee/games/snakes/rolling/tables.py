"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from matinee.base.record import Record, read_table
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


@cache
def tables() -> Tables:
    stories = [story for name in _STORY_FILES for story in _read(f"stories/{name}")["story"]]
    rest = _read("flights") | _read("passengers") | _read("cabin") | _read("events")
    return msgspec.convert({"story": stories, "attacks": _read("attacks"), **rest}, Tables)


@cache
def stock_complications() -> list[list[Complication]]:
    return msgspec.convert(_read("stock")["stages"], list[list[Complication]])


def _read(name: str) -> dict[str, Any]:
    return read_table(_CONTENT / f"{name}.toml", dict[str, Any])

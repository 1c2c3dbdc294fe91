"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from matinee.base.record import Record, read_table
from matinee.contract.lists import Icon, most
from matinee.contract.pools import Pool
from matinee.contract.rolling import Rolling
from matinee.games.snakes import rules
from matinee.games.snakes.cabin import Place
from matinee.games.snakes.options import SnakesOptions
from matinee.games.snakes.records import Test

CONTENT = Path(__file__).parents[1] / "content"
_STORY_FILES = ("heart", "business", "glory")
ANY_JOB = ("Frequent flyer", "Holidaymaker", "Standby passenger")

Job = Annotated[str, most(28)]
_Latitude = Annotated[float, Meta(ge=-90, le=90, description="is a number from -90 to 90")]
_Longitude = Annotated[float, Meta(ge=-180, le=180, description="is a number from -180 to 180")]


class Complication(Test):
    text: str


class Story(Record):
    text: str
    jobs: list[str]
    complications: list[Complication]
    motifs: list[str] = []  # noqa: RUF012 (msgspec copies it) Stories that share one never share a table


class EventEntry(Record):
    text: Annotated[str, most(170)]
    place: Place | None = None
    stat: rules.Stat | None = None
    title: Annotated[str, most(26)] = "Trouble"
    task: Annotated[str, most(56)] = "Deal with it."
    ignored: Annotated[str, most(84)] = "It gets worse."
    icon: Icon = "snake"


class Tie(Record):
    text: Annotated[str, Meta(max_length=100, pattern=r"\{other\}", description="needs {other}, to stand for somebody")]
    type: Literal["passenger", "crew"] | None = None


class Quirk(Record):
    text: Annotated[str, most(70)]
    type: Literal["pilot", "attendant"] | None = None


class AttackEntry(Record):
    text: Annotated[str, most(150)]
    stat: rules.Stat | None = None


class AirlineEntry(Record):
    name: Annotated[str, most(20)]
    text: Annotated[str, most(40)] = ""  # its slogan
    code: Annotated[str, most(3)] = "XX"


class RouteEntry(Record):
    origin: Annotated[str, most(14)]
    origin_code: Annotated[str, most(3)]
    origin_lat: _Latitude
    origin_lon: _Longitude
    destination: Annotated[str, most(14)]
    destination_code: Annotated[str, most(3)]
    destination_lat: _Latitude
    destination_lon: _Longitude
    over: Annotated[str, most(25)]
    text: Annotated[str, most(120)]  # why the plane can't land sooner
    hours: Annotated[int, Meta(ge=0, le=rules.HOURS[-1], description="is a whole number up to 12")] = 0  # 0 suits any
    ocean: bool = True


class ReleaseEntry(Record):
    text: Annotated[str, most(205)]
    place: Place | None = None


@dataclass(frozen=True)
class Tables:
    stories: list[Story]
    stages: list[list[Complication]]  # stock complications, for a user's Story that has too few
    event: Pool[EventEntry]
    item: Pool[Annotated[str, most(70)]]
    tie: Pool[Tie]
    occupation: Pool[Job]
    crew: Pool[Quirk]
    bystander: Pool[Annotated[str, most(80)]]
    adjective: Pool[Annotated[str, most(14)]]
    attack: Pool[AttackEntry]
    swarm: Pool[Annotated[str, most(60)]]  # which follows an attack whose loss is doubled
    airline: Pool[AirlineEntry]
    route: Pool[RouteEntry]
    release: Pool[ReleaseEntry]


def _route(route: dict[str, Any]) -> RouteEntry:
    ends = [route[end][key] for end in ("origin", "destination") for key in ("city", "code", "lat", "lon")]
    return RouteEntry(*ends, over=route["over"], text=route["reason"], hours=route["hours"], ocean=route["ocean"])  # type: ignore[misc]


def _read_tables(folder: Path) -> Tables:
    def read(name: str) -> dict[str, Any]:
        return read_table(folder / f"{name}.toml", dict[str, Any])

    stories = [story for name in _STORY_FILES for story in read(f"stories/{name}")["story"]]
    lists, attacks = read("flights") | read("passengers") | read("cabin"), read("attacks")
    return Tables(
        stories=msgspec.convert(stories, list[Story]),
        stages=msgspec.convert(read("stock")["stages"], list[list[Complication]]),
        event=Pool(msgspec.convert(read("events")["event"], list[EventEntry])),
        item=Pool(lists["items"]),
        tie=Pool([Tie(text, kind) for kind in ("passenger", "crew") for text in lists[f"{kind}_ties"]]),
        occupation=Pool(ANY_JOB),
        crew=Pool([Quirk(text, kind) for kind in ("pilot", "attendant") for text in lists[f"{kind}s"]]),
        bystander=Pool(lists["bystanders"]),
        adjective=Pool(lists["adjectives"]),
        attack=Pool([AttackEntry(text, stat) for stat in rules.STATS for text in attacks[stat]]),
        swarm=Pool(attacks["swarm"]),
        airline=Pool([AirlineEntry(each["name"], each["slogan"], each["code"]) for each in lists["airline"]]),
        route=Pool([_route(each) for each in lists["route"]]),
        release=Pool(msgspec.convert(lists["release"], list[ReleaseEntry])),
    )


EDITIONS = {1: partial(_read_tables, CONTENT)}
SnakesRolling = Rolling[SnakesOptions, Tables]

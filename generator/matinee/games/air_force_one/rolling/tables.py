"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from matinee.base.record import Record, read_table
from matinee.contract.lists import most
from matinee.contract.pools import Pool
from matinee.contract.rolling import Rolling
from matinee.games.air_force_one.options import AirForceOneOptions
from matinee.games.air_force_one.records import Act, Cast, Episode

CONTENT = Path(__file__).parents[1] / "content"
ActType = Literal["stupor", "confusion", "alarm", "stun", "halt", "rampage"]
Third = Literal["early", "middle", "late"]
HostageType = Literal["doctor", "pilot", "vip", "bystander"]
_Name = Annotated[str, most(24)]
_Note = Annotated[str, most(84)]


class Faction(Record):
    name: Annotated[str, most(34)]
    text: Annotated[str, most(120)]  # its demand
    boarding: Annotated[str, most(110)] = ""
    titles: Annotated[list[Annotated[str, most(34)]], most(6)] = []  # noqa: RUF012 (msgspec copies these)
    leader: _Name = "The Chairman"
    leader_note: _Note = ""
    lieutenant: _Name = "The Deputy"
    lieutenant_note: _Note = ""
    thugs: Annotated[list[Annotated[str, most(12)]], most(5)] = []  # noqa: RUF012
    ninjas: Annotated[list[Annotated[str, most(16)]], most(2)] = []  # noqa: RUF012
    minions: _Name = "Henchmen"


class President(Record):
    name: _Name
    text: _Note = ""


class ActEntry(Record):
    name: Annotated[str, most(26)]
    type: ActType
    text: Annotated[str, most(74)] = ""


class Bulletin(Record):
    text: Annotated[str, most(90)]
    type: Third | None = None


class HeroEntry(Record):
    text: _Note
    name: _Name = ""  # if it is blank, one is rolled
    type: Literal["star", "co-star"] | None = None


class HostageEntry(Record):
    text: _Note
    name: _Name = ""
    type: HostageType | None = None


class Billing(Record):
    episode: Episode
    cast: Cast
    acts: list[Act]


@dataclass(frozen=True)
class Tables:
    original: Billing
    faction: Pool[Faction]
    president: Pool[President]
    act: Pool[ActEntry]
    bulletin: Pool[Bulletin]
    hero: Pool[HeroEntry]
    hostage: Pool[HostageEntry]
    agency: Pool[Annotated[str, most(34)]]
    excuse: Pool[Annotated[str, most(100)]]  # for the snakes being aboard


def _faction(table: dict[str, Any]) -> Faction:
    for role in ("leader", "lieutenant"):
        table |= {role: table[role]["name"], f"{role}_note": table[role]["note"]}
    return Faction(text=table.pop("demand"), **table)


def _read_tables(folder: Path) -> Tables:
    factions, people, acts = (
        read_table(folder / f"{name}.toml", dict[str, Any]) for name in ("factions", "people", "acts")
    )
    thirds = enumerate(get_args(Third), 1)
    stars = [HeroEntry(note, type="star") for note in people["hero_star"]]
    return Tables(
        original=read_table(folder / "original.toml", Billing),
        faction=Pool([_faction(each) for each in factions["factions"]]),
        president=Pool([President(each["name"], each["note"]) for each in people["presidents"]]),
        act=Pool([ActEntry(act["title"], kind, act["text"]) for kind in get_args(ActType) for act in acts[kind]]),
        bulletin=Pool([Bulletin(text, third) for n, third in thirds for text in acts[f"bulletins_{n}"]]),
        hero=Pool([*stars, *(HeroEntry(note, type="co-star") for note in people["hero_co_star"])]),
        hostage=Pool([HostageEntry(note, type=kind) for kind in get_args(HostageType) for note in people[kind]]),
        agency=Pool(people["agencies"]),
        excuse=Pool(people["snakes"]),
    )


EDITIONS = {1: partial(_read_tables, CONTENT)}
AirForceOneRolling = Rolling[AirForceOneOptions, Tables]

"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from matinee.base.record import Record, read_table
from matinee.contract.rolling import Rolling
from matinee.games.air_force_one.options import AirForceOneOptions
from matinee.games.air_force_one.records import Act, Cast, Episode, Person

_CONTENT = Path(__file__).parents[1] / "content"


class Faction(Record):
    name: str
    demand: str
    boarding: str
    titles: list[str]
    leader: Person
    lieutenant: Person
    thugs: list[str]
    ninjas: list[str]
    minions: str


class _Factions(Record):
    factions: list[Faction]


class People(Record):
    agencies: list[str]
    snakes: list[str]
    hero_star: list[str]
    hero_co_star: list[str]
    doctor: list[str]
    pilot: list[str]
    bystander: list[str]
    vip: list[str]
    presidents: list[Person]


class Acts(Record):
    stupor: list[Act]
    confusion: list[Act]
    alarm: list[Act]
    stun: list[Act]
    halt: list[Act]
    rampage: list[Act]
    bulletins_1: list[str]
    bulletins_2: list[str]
    bulletins_3: list[str]


class Billing(Record):
    episode: Episode
    cast: Cast
    acts: list[Act]


class Tables(NamedTuple):
    factions: list[Faction]
    people: People
    acts: Acts
    original: Billing


def _read_tables(folder: Path) -> Tables:
    return Tables(
        factions=read_table(folder / "factions.toml", _Factions).factions,
        people=read_table(folder / "people.toml", People),
        acts=read_table(folder / "acts.toml", Acts),
        original=read_table(folder / "original.toml", Billing),
    )


EDITIONS = {1: partial(_read_tables, _CONTENT)}
AirForceOneRolling = Rolling[AirForceOneOptions, Tables]

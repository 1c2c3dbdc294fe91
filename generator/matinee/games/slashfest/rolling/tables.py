"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from functools import cache
from pathlib import Path

from matinee.base.record import Record, read_table
from matinee.games.slashfest.records import Film, Location

SETTINGS = ("camp", "reunion", "mall", "ski-lodge", "motel", "carnival", "hospital", "studio", "ferry", "farm")
_CONTENT = Path(__file__).parents[1] / "content"


class Part(Record):
    billing: str
    description: str


class Troupe(Record):
    victims: list[Part]
    slashers: list[Part]


class SettingTable(Troupe):
    name: str
    icon: str
    premise: str
    films: list[Film]
    locations: list[Location]


class PromptTable(Record):
    secret: list[str]
    talent: list[str]
    dread: list[str]


@cache
def setting(name: str) -> SettingTable:
    return read_table(_CONTENT / "settings" / f"{name}.toml", SettingTable)


@cache
def archetypes() -> Troupe:
    """People who could turn up in any setting."""
    return read_table(_CONTENT / "archetypes.toml", Troupe)


@cache
def prompts() -> PromptTable:
    return read_table(_CONTENT / "prompts.toml", PromptTable)

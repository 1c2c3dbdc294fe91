"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from matinee.base.record import Record, read_table
from matinee.contract.lists import Icon, most
from matinee.contract.pools import Pool
from matinee.contract.rolling import Rolling
from matinee.games.slashfest.options import SETTINGS, SlashfestOptions
from matinee.games.slashfest.rules import Type

CONTENT = Path(__file__).parents[1] / "content"
PromptType = Literal["secret", "talent", "dread"]
_Home = Annotated[str, most(30)]  # the setting that an entry belongs to. If it is blank, the entry suits them all


class Archetype(Record):
    text: Annotated[str, most(120)]
    name: Annotated[str, most(26)] = ""
    type: Type = "victim"
    setting: _Home = ""


class SettingEntry(Record):
    name: Annotated[str, most(30)]
    text: Annotated[str, most(260)]
    icon: Icon = "skull"


class FilmEntry(Record):
    name: Annotated[str, most(30)]
    text: Annotated[str, most(64)] = ""
    setting: _Home = ""


class LocationEntry(Record):
    name: Annotated[str, most(28)]
    text: Annotated[str, most(110)] = ""
    setting: _Home = ""
    icon: Icon = "door"


class Prompt(Record):
    text: Annotated[str, most(70)]
    type: PromptType


@dataclass(frozen=True)
class Tables:
    ids: dict[str, SettingEntry]  # the built-in settings, by the words that choose them
    archetype: Pool[Archetype]
    setting: Pool[SettingEntry]
    film: Pool[FilmEntry]
    location: Pool[LocationEntry]
    prompt: Pool[Prompt]


def _troupe(table: dict[str, Any]) -> Iterator[Archetype]:
    for kind in get_args(Type):
        for part in table[f"{kind}s"]:
            yield Archetype(part["description"], part["billing"], kind, table.get("name", ""))


def _read_tables(folder: Path, ids: Sequence[str]) -> Tables:
    def read(name: str) -> dict[str, Any]:
        return read_table(folder / f"{name}.toml", dict[str, Any])

    places, prompts = [read(f"settings/{name}") for name in ids], read("prompts")
    settings = [SettingEntry(place["name"], place["premise"], place["icon"]) for place in places]
    films, locations = [], []
    for place in places:
        films += [FilmEntry(film["title"], film["tagline"], place["name"]) for film in place["films"]]
        locations += [LocationEntry(at["name"], at["detail"], place["name"], at["icon"]) for at in place["locations"]]
    return Tables(
        ids=dict(zip(ids, settings, strict=True)),
        archetype=Pool([part for table in (read("archetypes"), *places) for part in _troupe(table)]),
        setting=Pool(settings),
        film=Pool(films),
        location=Pool(locations),
        prompt=Pool([Prompt(text, kind) for kind in get_args(PromptType) for text in prompts[kind]]),
    )


EDITIONS = {1: partial(_read_tables, CONTENT, SETTINGS)}
SlashfestRolling = Rolling[SlashfestOptions, Tables]

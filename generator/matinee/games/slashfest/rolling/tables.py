"""The content tables. Their order is part of the edition: moving an entry changes what seeds roll."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from matinee.base.record import Record, read_table
from matinee.contract.rolling import Rolling
from matinee.games.slashfest.options import SETTINGS, SlashfestOptions
from matinee.games.slashfest.records import Film, Location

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


class Tables:
    """One edition's tables. Each file is read when it is first needed."""

    def __init__(self, folder: Path, setting_ids: Sequence[str]) -> None:
        self._folder, self.setting_ids = folder, setting_ids
        self._settings: dict[str, SettingTable] = {}

    def setting(self, name: str) -> SettingTable:
        if name not in self._settings:
            self._settings[name] = read_table(self._folder / "settings" / f"{name}.toml", SettingTable)
        return self._settings[name]

    def settings(self) -> Iterator[SettingTable]:
        return map(self.setting, self.setting_ids)

    @cached_property
    def archetypes(self) -> Troupe:
        """These people could turn up in any setting."""
        return read_table(self._folder / "archetypes.toml", Troupe)

    @cached_property
    def prompts(self) -> PromptTable:
        return read_table(self._folder / "prompts.toml", PromptTable)


EDITIONS = {1: partial(Tables, _CONTENT, SETTINGS)}
SlashfestRolling = Rolling[SlashfestOptions, Tables]

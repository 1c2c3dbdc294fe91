"""Choosing a setting, and gathering what a film there can draw on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, mention
from matinee.base.record import Record
from matinee.contract.pools import Pool
from matinee.games.slashfest.records import Film, Location, Setting
from matinee.games.slashfest.rolling.tables import Archetype, LocationEntry, SettingEntry, SlashfestRolling, Tables
from matinee.games.slashfest.rules import Type


class Part(Record):
    billing: str
    description: str


class Stock(NamedTuple):
    """All that a film in one setting can draw on."""

    setting: Setting
    films: Pool[Film]
    locations: Pool[Location]
    local: dict[Type, Pool[Part]]
    passing: dict[Type, Sequence[Part]]  # built-in people, who could turn up in any setting

    def parts(self, kind: Type) -> Pool[Part]:
        return replace(self.local[kind], rest=[*self.local[kind].rest, *self.passing[kind]])


def built_in(tables: Tables) -> dict[str, str]:
    """Give each built-in setting's name, by its id and by that name."""
    return {key.casefold(): entry.name for id, entry in tables.ids.items() for key in (id, entry.name)}


def _setting(entry: SettingEntry) -> Setting:
    return Setting(entry.name, entry.icon, entry.text)


def location(entry: LocationEntry) -> Location:
    return Location(entry.name, entry.icon, entry.text)


def _part(entry: Archetype) -> Part:
    return Part(entry.name, entry.text)


def choose_setting(
    dice: Dice, rolling: SlashfestRolling, *, wanted: str | None = None, unless: Setting | None = None
) -> Setting:
    if not wanted:
        return rolling.least_used_of(settings(rolling), lambda setting: setting.name).pick(dice, rolling.share, unless)
    if rolling.sieve.catches(setting := _setting(rolling.tables.ids[wanted])):
        raise MatineeError(f"{mention('setting', wanted)} has something that {mention('without')} leaves out.")
    return setting


def settings(rolling: SlashfestRolling) -> Pool[Setting]:
    """The user's own settings come first, or else those that they have written for."""
    content, names, pool = rolling.content, built_in(rolling.tables), rolling.tables.setting.map(_setting)
    named = {names.get(row["setting"].casefold()) for row in content.entries if content.only or content.is_own(row)}
    return replace(pool, own=pool.own or [setting for setting in pool.rest if setting.name in named])


def stock(setting: Setting, rolling: SlashfestRolling) -> Stock:
    tables, names = rolling.tables, built_in(rolling.tables)
    homes = {"", setting.name.casefold(), *(key for key, name in names.items() if name == setting.name)}
    films = tables.film.where(lambda film: film.setting.casefold() in homes).map(lambda f: Film(f.name, f.text))
    people = tables.archetype.where(lambda part: part.setting.casefold() in homes)
    local, passing = dict[Type, Pool[Part]](), dict[Type, Sequence[Part]]()
    for kind in get_args(Type):
        pool = people.of_type(kind)
        anywhere = [] if pool.closed_by else [part for part in pool.rest if not part.setting]
        local[kind] = replace(pool, rest=[part for part in pool.rest if part not in anywhere]).map(_part)
        passing[kind] = [*map(_part, anywhere)]
    locations = tables.location.where(lambda at: at.setting.casefold() in homes).map(location)
    return Stock(setting, films if films.every else Pool([Film(setting.name, "")]), locations, local, passing)

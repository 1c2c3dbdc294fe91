"""The Slash-fest tables as rows of a content file, and a user's rows as settings, characters and locations."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from matinee.base.dice import Dice
from matinee.base.errors import Doubt, Fault
from matinee.contract.content import Cells, Column, ContentFormat, ContentRow, Pool
from matinee.design.picture import icons
from matinee.games.slashfest.records import Film, Location, Setting
from matinee.games.slashfest.rolling.tables import Part, SettingTable, SlashfestRolling, Tables, Troupe
from matinee.games.slashfest.rules import Type

_TYPES: tuple[Type, ...] = ("victim", "slasher")
_IN, _ICON = Column(30), Column(choices=icons)


def _parts(troupe: Troupe, setting: str) -> Iterator[Cells]:
    for kind, parts in zip(_TYPES, (troupe.victims, troupe.slashers), strict=True):
        for part in parts:
            yield {
                "kind": "archetype",
                "name": part.billing,
                "text": part.description,
                "type": kind,
                "setting": setting,
            }


def _rows(tables: Tables) -> Iterator[Cells]:
    yield from _parts(tables.archetypes, "")
    for place in tables.settings():
        yield {"kind": "setting", "name": place.name, "text": place.premise, "icon": place.icon}
        yield from ({"kind": "film", "name": f.title, "text": f.tagline, "setting": place.name} for f in place.films)
        for at in place.locations:
            yield {"kind": "location", "name": at.name, "text": at.detail, "setting": place.name, "icon": at.icon}
        yield from _parts(place, place.name)


def _built_in(tables: Tables) -> dict[str, SettingTable]:
    """Give the built-in settings by id, and by name too."""
    return {
        key.casefold(): tables.setting(name) for name in tables.setting_ids for key in (name, tables.setting(name).name)
    }


def _check(entries: Sequence[ContentRow], tables: Tables) -> Iterator[Fault]:
    known = {"", *_built_in(tables), *(entry["name"].casefold() for entry in entries if entry["kind"] == "setting")}
    furnished = {entry["setting"].casefold() for entry in entries if entry["kind"] == "location"}
    for entry in entries:
        homes = ("", entry["name"].casefold())
        if entry["kind"] == "setting" and homes[1] not in _built_in(tables) and furnished.isdisjoint(homes):
            yield Doubt(
                "no location names this setting, so its kit will have only blank location cards.", row=entry.row
            )
        if entry["setting"].casefold() not in known:
            missing = f"there is no setting named {entry['setting']!r}."
            yield Fault(f"{missing} Add a row for it, or clear the cell.", row=entry.row)


CONTENT_FORMAT = ContentFormat(
    kinds={
        "archetype": {
            "name": Column(26),
            "text": Column(120, required=True),
            "type": Column(choices=lambda: _TYPES),
            "setting": _IN,
        },
        "setting": {"name": Column(30, required=True), "text": Column(260, required=True), "icon": _ICON},
        "film": {"name": Column(30, required=True), "text": Column(64), "setting": _IN},
        "location": {"name": Column(28, required=True), "text": Column(110), "setting": _IN, "icon": _ICON},
    },
    built_in=_rows,
    check=_check,
)


class Stock(NamedTuple):
    """All that a film in one setting can draw on."""

    setting: Setting
    films: Pool[Film]
    locations: Pool[Location]
    local: dict[Type, Pool[Part]]
    passing: dict[Type, Sequence[Part]]


def _setting(entry: ContentRow) -> Setting:
    return Setting(entry["name"], entry["icon"] or "skull", entry["text"])


def _as_setting(place: SettingTable) -> Setting:
    return Setting(place.name, place.icon, place.premise)


def choose_setting(
    dice: Dice, rolling: SlashfestRolling, *, wanted: str | None = None, unless: Setting | None = None
) -> Setting:
    content, tables, share = rolling.content, rolling.tables, rolling.share
    if wanted:
        return _as_setting(tables.setting(wanted))
    if not (content.entries or unless or rolling.used):  # without reading every setting's file
        return _as_setting(tables.setting(dice.pick(share.of(tables.setting_ids, 1) if share else tables.setting_ids)))
    return rolling.least_used_of(settings(rolling), lambda setting: setting.name).pick(dice, share, unless)


def settings(rolling: SlashfestRolling) -> Pool[Setting]:
    """The user's own settings come first, or else those that they have written for."""
    content, tables = rolling.content, rolling.tables
    own, rest = content.pool("setting", _setting, [*map(_as_setting, tables.settings())])
    named = [
        place.name
        for e in content.entries
        if (place := _built_in(tables).get(e["setting"].casefold())) and (content.is_own(e) or content.only)
    ]
    return Pool(own or [setting for setting in rest if setting.name in named], rest)


def stock(setting: Setting, rolling: SlashfestRolling) -> Stock:
    content, tables = rolling.content, rolling.tables
    usual = next((place for place in tables.settings() if place.name == setting.name), None)
    names = {
        "",
        setting.name.casefold(),
        *(key for key, place in (_built_in(tables) if content.entries else {}).items() if place is usual),
    }

    def here(entry: ContentRow) -> bool:
        return entry["setting"].casefold() in names

    def parts(kind: Type) -> Pool[Part]:
        built_in = getattr(usual, f"{kind}s", [])
        return content.pool(
            "archetype",
            lambda e: Part(e["name"], e["text"]),
            built_in,
            lambda e: here(e) and (e["type"] or "victim") == kind,
        )

    films = content.pool("film", lambda e: Film(e["name"], e["text"]), usual.films if usual else [], here)
    places = content.pool(
        "location",
        lambda e: Location(e["name"], e["icon"] or "door", e["text"]),
        usual.locations if usual else [],
        here,
    )
    passing: dict[Type, Sequence[Part]] = {
        kind: [] if content.closes("archetype") else getattr(tables.archetypes, f"{kind}s") for kind in _TYPES
    }
    return Stock(
        setting,
        films if any(films) else Pool([], [Film(setting.name, "")]),
        places,
        {kind: parts(kind) for kind in _TYPES},
        passing,
    )

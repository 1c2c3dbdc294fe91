"""The Slash-fest tables as rows of a content file, and a user's rows as settings, characters and locations."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from matinee.base.dice import Dice
from matinee.contract.content import Cells, Column, Content, ContentFormat, ContentRow, Pool
from matinee.contract.convention import Share
from matinee.design.picture import icons
from matinee.games.slashfest.records import Film, Location, Setting
from matinee.games.slashfest.rolling import tables
from matinee.games.slashfest.rolling.tables import Part
from matinee.games.slashfest.rules import Type

_TYPES: tuple[Type, ...] = ("victim", "slasher")
_IN, _ICON = Column(30), Column(choices=icons)


def _parts(troupe: tables.Troupe, setting: str) -> Iterator[Cells]:
    for kind, parts in zip(_TYPES, (troupe.victims, troupe.slashers), strict=True):
        for part in parts:
            yield {
                "kind": "archetype",
                "name": part.billing,
                "text": part.description,
                "type": kind,
                "setting": setting,
            }


def _rows() -> Iterator[Cells]:
    yield from _parts(tables.archetypes(), "")
    for place in map(tables.setting, tables.SETTINGS):
        yield {"kind": "setting", "name": place.name, "text": place.premise, "icon": place.icon}
        yield from ({"kind": "film", "name": f.title, "text": f.tagline, "setting": place.name} for f in place.films)
        for at in place.locations:
            yield {"kind": "location", "name": at.name, "text": at.detail, "setting": place.name, "icon": at.icon}
        yield from _parts(place, place.name)


def _built_in() -> dict[str, tables.SettingTable]:
    """By id and by name."""
    return {
        key.casefold(): tables.setting(name) for name in tables.SETTINGS for key in (name, tables.setting(name).name)
    }


def _check(entries: Sequence[ContentRow]) -> Iterator[tuple[int, str, bool]]:
    known = {"", *_built_in(), *(entry["name"].casefold() for entry in entries if entry["kind"] == "setting")}
    furnished = {entry["setting"].casefold() for entry in entries if entry["kind"] == "location"}
    for entry in entries:
        homes = ("", entry["name"].casefold())
        if entry["kind"] == "setting" and homes[1] not in _built_in() and furnished.isdisjoint(homes):
            yield entry.row, "no location names this setting, so its kit will have only blank location cards.", False
        if entry["setting"].casefold() not in known:
            yield (
                entry.row,
                f"there is no setting named {entry['setting']!r}. Add a row for it, or clear the cell.",
                True,
            )


CONTENT_FORMAT = ContentFormat(
    kinds={
        "archetype": {
            "name": Column(26),
            "text": Column(120, True),
            "type": Column(choices=lambda: _TYPES),
            "setting": _IN,
        },
        "setting": {"name": Column(30, True), "text": Column(260, True), "icon": _ICON},
        "film": {"name": Column(30, True), "text": Column(64), "setting": _IN},
        "location": {"name": Column(28, True), "text": Column(110), "setting": _IN, "icon": _ICON},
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


def _as_setting(place: tables.SettingTable) -> Setting:
    return Setting(place.name, place.icon, place.premise)


def choose_setting(
    dice: Dice, content: Content, wanted: str | None, share: Share | None, unless: Setting | None = None
) -> Setting:
    """The user's own; or else one that they have written for; or else any."""
    if wanted:
        return _as_setting(tables.setting(wanted))
    if not content.entries and not unless:  # without reading every setting's file
        return _as_setting(tables.setting(dice.pick(share.of(tables.SETTINGS, 1) if share else tables.SETTINGS)))
    own, rest = content.pool("setting", _setting, [_as_setting(tables.setting(name)) for name in tables.SETTINGS])
    named = [
        place.name
        for e in content.entries
        if (place := _built_in().get(e["setting"].casefold())) and (content.is_own(e) or content.only)
    ]
    return Pool(own or [setting for setting in rest if setting.name in named], rest).pick(dice, share, unless)


def stock(setting: Setting, content: Content) -> Stock:
    every = map(tables.setting, tables.SETTINGS)
    usual = next((place for place in every if place.name == setting.name), None)
    names = {
        "",
        setting.name.casefold(),
        *(key for key, place in (_built_in() if content.entries else {}).items() if place is usual),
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
        kind: [] if content.closes("archetype") else getattr(tables.archetypes(), f"{kind}s") for kind in _TYPES
    }
    return Stock(
        setting,
        films if any(films) else Pool([], [Film(setting.name, "")]),
        places,
        {kind: parts(kind) for kind in _TYPES},
        passing,
    )

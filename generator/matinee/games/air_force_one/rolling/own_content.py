"""The house cast's tables as rows of a content file, and a user's rows as factions, Presidents, acts and bulletins."""

from collections.abc import Iterator

from matinee.contract.content import Cells, Column, ContentFormat, ContentRow, Pool
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.records import Act, Person
from matinee.games.air_force_one.rolling.tables import AirForceOneRolling, Faction, Tables

_NAME, _NOTE = Column(24), Column(84)
_THUGS, _NINJAS = (forces.ROLES[role].number for role in ("Thug", "Ninja"))
_THIRDS = ("early", "middle", "late")


def _rows(tables: Tables) -> Iterator[Cells]:
    for faction in tables.factions:
        cells = {"kind": "faction", "name": faction.name, "text": faction.demand, "boarding": faction.boarding}
        cells |= {key: "; ".join(getattr(faction, key)) for key in ("titles", "thugs", "ninjas")}
        for role, person in (("leader", faction.leader), ("lieutenant", faction.lieutenant)):
            cells |= {role: person.name, f"{role}-note": person.note}
        yield cells | {"minions": faction.minions}
    yield from ({"kind": "president", "name": each.name, "text": each.note} for each in tables.people.presidents)
    for name in rules.ACT_NAMES:
        yield from ({"kind": "act", "name": a.title, "text": a.text, "type": name} for a in getattr(tables.acts, name))
    for n, third in enumerate(_THIRDS, 1):
        yield from (
            {"kind": "bulletin", "text": line, "type": third} for line in getattr(tables.acts, f"bulletins_{n}")
        )


CONTENT_FORMAT = ContentFormat(
    kinds={
        "faction": {
            "name": Column(34, required=True),
            "text": Column(120, required=True),
            "boarding": Column(110),
            "titles": Column(34, parts=6),
            "leader": _NAME,
            "leader-note": _NOTE,
            "lieutenant": _NAME,
            "lieutenant-note": _NOTE,
            "thugs": Column(12, parts=_THUGS),
            "ninjas": Column(16, parts=_NINJAS),
            "minions": _NAME,
        },
        "president": {"name": Column(24, required=True), "text": _NOTE},
        "act": {
            "name": Column(26, required=True),
            "text": Column(74),
            "type": Column(required=True, choices=lambda: rules.ACT_NAMES),
        },
        "bulletin": {"text": Column(90, required=True), "type": Column(choices=lambda: _THIRDS)},
    },
    built_in=_rows,
)


def _faction(entry: ContentRow) -> Faction:
    def band(column: str, count: int) -> list[str]:
        given = entry.parts(column)
        return [*given, *(f"Number {n}" for n in range(len(given) + 1, count + 1))]

    return Faction(
        name=entry["name"],
        demand=entry["text"],
        boarding=entry["boarding"],
        titles=entry.parts("titles") or ["One Hour to Land"],
        leader=Person(entry["leader"] or "The Chairman", entry["leader-note"]),
        lieutenant=Person(entry["lieutenant"] or "The Deputy", entry["lieutenant-note"]),
        thugs=band("thugs", _THUGS),
        ninjas=band("ninjas", _NINJAS),
        minions=entry["minions"] or "Henchmen",
    )


def factions(rolling: AirForceOneRolling) -> Pool[Faction]:
    content, tables = rolling.content, rolling.tables
    return content.pool("faction", _faction, tables.factions)


def presidents(rolling: AirForceOneRolling) -> Pool[Person]:
    content, tables = rolling.content, rolling.tables
    return content.pool("president", lambda entry: Person(entry["name"], entry["text"]), tables.people.presidents)


def acts(rolling: AirForceOneRolling, name: str) -> Pool[Act]:
    content, tables = rolling.content, rolling.tables
    content.need("act", [entry for entry in content.of("act") if entry["type"] == name], 1, f"The act type {name}")
    built_in = getattr(tables.acts, name)
    return content.pool("act", lambda e: Act(e["name"], e["text"]), built_in, lambda entry: entry["type"] == name)


def bulletins(rolling: AirForceOneRolling, act: int) -> Pool[str]:
    """Give one Act's bulletins. The user's that have no type go round the three Acts."""
    content, tables = rolling.content, rolling.tables
    third = _THIRDS[act - 1]
    mine = [entry for n, entry in enumerate(content.of("bulletin")) if (entry["type"] or _THIRDS[n % 3]) == third]
    content.need("bulletin", mine, rules.CARDS_AN_ACT, f"The bulletin type {third}")
    return content.pool("bulletin", lambda e: e["text"], getattr(tables.acts, f"bulletins_{act}"), mine.__contains__)

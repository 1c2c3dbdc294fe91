"""From the entries of the lists to the records of a kit."""

from typing import NamedTuple, get_args

from matinee.contract.pools import Pool
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.records import Act, Person
from matinee.games.air_force_one.rolling.tables import AirForceOneRolling, Faction, Third


class Gang(NamedTuple):
    name: str
    demand: str
    boarding: str
    titles: list[str]
    leader: Person
    lieutenant: Person
    thugs: list[str]
    ninjas: list[str]
    minions: str


def _gang(each: Faction) -> Gang:
    def band(given: list[str], role: str) -> list[str]:
        return [*given, *(f"Number {n}" for n in range(len(given) + 1, forces.ROLES[role].number + 1))]

    leaders = Person(each.leader, each.leader_note), Person(each.lieutenant, each.lieutenant_note)
    bands = band(each.thugs, "Thug"), band(each.ninjas, "Ninja")
    return Gang(
        each.name, each.text, each.boarding, each.titles or ["One Hour to Land"], *leaders, *bands, each.minions
    )


def factions(rolling: AirForceOneRolling) -> Pool[Gang]:
    return rolling.tables.faction.map(_gang)


def presidents(rolling: AirForceOneRolling) -> Pool[Person]:
    return rolling.tables.president.map(lambda each: Person(each.name, each.text))


def acts(rolling: AirForceOneRolling, name: str) -> Pool[Act]:
    return rolling.tables.act.of_type(name).need(1, f"The act type {name}").map(lambda act: Act(act.name, act.text))


def people(rolling: AirForceOneRolling, role: str) -> Pool[tuple[str, str]]:
    """Give the names and notes for a hero or a hostage. A blank name is left to the dice."""
    kind = role.lower().replace("_", "-")
    if kind in ("star", "co-star"):
        return rolling.tables.hero.of_type(kind).map(lambda each: (each.name, each.text))
    return rolling.tables.hostage.of_type(kind).map(lambda each: (each.name, each.text))


def bulletins(rolling: AirForceOneRolling, act: int) -> Pool[str]:
    """Give one Act's bulletins. The user's that have no type go round the three Acts."""
    thirds = get_args(Third)
    turn_of = {row["text"]: thirds[n % len(thirds)] for n, row in enumerate(rolling.content.of("bulletin"))}
    mine = rolling.tables.bulletin.where(lambda each: (each.type or turn_of[each.text]) == thirds[act - 1])
    return mine.texts().need(rules.CARDS_AN_ACT, f"The bulletin type {thirds[act - 1]}")

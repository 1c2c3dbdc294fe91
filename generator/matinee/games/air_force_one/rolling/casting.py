"""Rolling the house cast. Its streams are its own, so the choice of cast changes no other die."""

from collections.abc import Iterator
from dataclasses import replace

from matinee.base.dice import Dice
from matinee.contract.game import Novelty
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.records import Cast, Episode, Hero, Person, Rolled
from matinee.games.air_force_one.rolling import entries, tables
from matinee.games.air_force_one.rolling.tables import AirForceOneRolling


def titled(president: Person) -> str:
    return f"President {president.name.removeprefix('President ')}"


def novelties(rolled: Rolled) -> Iterator[Novelty]:
    if rolled.episode.cast == "house":  # the published cast is always the same
        yield Novelty("faction", rolled.episode.faction, "episode")
        yield Novelty("President", rolled.cast.president.name, "cast/president")


def house(dice: Dice, rolling: AirForceOneRolling, instead_of: Rolled | None = None) -> tables.Billing:
    """Roll the cast. For a reroll, `instead_of` has the people not to roll again."""
    names, cast_already = rolling.names(rolling.options.locale), list[tuple[str, str]]()
    factions, presidents = entries.factions(rolling), entries.presidents(rolling)
    factions = rolling.least_used_of(factions, lambda faction: faction.name)
    presidents = rolling.least_used_of(presidents, titled)
    last_faction = last_president = None
    if instead_of:
        names.avoid(instead_of.cast.name(model) for model in forces.MODELS)
        last_faction = next((each for each in factions.own if each.name == instead_of.episode.faction), None)
        last_president = next((each for each in presidents.own if each.name in instead_of.cast.president.name), None)
    faction = factions.pick(dice / "faction", rolling.share, last_faction)

    def person(role: str, title: str = "", sex: str | None = None) -> Person:
        pool, was = entries.people(rolling, role), instead_of.cast.person(role).note if instead_of else None
        fresh = replace(pool, own=[each for each in pool.own if each not in cast_already and each[1] != was])
        name, note = entry = (fresh if fresh.every else pool).pick(dice / role / "note")
        cast_already.append(entry)
        return Person(name or title + names.draw(dice / role / "name", sex), note)

    def hero(role: str, sex: str | None = None) -> Hero:
        drawn = person(role, sex=sex)
        return Hero(drawn.name, drawn.note, forces.ROLES[role].profile, forces.ROLES[role].rating)

    president = presidents.pick(dice / "president", unless=last_president)
    episode = Episode(
        title=(dice / "title").pick(faction.titles),
        agency=rolling.tables.agency.pick(dice / "agency"),
        faction=faction.name,
        demand=faction.demand,
        boarding=faction.boarding,
        snakes=rolling.tables.excuse.pick(dice / "snakes"),
        cast="house",
    )
    cast = Cast(
        star=hero("Star"),
        co_star=hero("Co-star", "female"),  # where a standee shows a sex, the name agrees
        president=Person(titled(president), president.note),
        leader=faction.leader,
        lieutenant=faction.lieutenant,
        doctor=person("Doctor", "Dr "),
        pilot=person("Pilot", "Major "),
        vip=person("VIP", sex="male"),
        bystander=person("Bystander", sex="female"),
        thugs=faction.thugs,
        ninjas=faction.ninjas,
        minions=faction.minions,
    )
    acts = [entries.acts(rolling, name).pick(dice / "acts" / name) for name in rules.ACT_NAMES]
    return tables.Billing(episode, cast, acts)

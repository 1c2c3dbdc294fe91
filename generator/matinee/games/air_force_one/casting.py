"""Rolling the house cast. Its streams are its own, so the choice of cast changes no other die."""

from matinee.dice import Dice
from matinee.games.air_force_one import forces, rules, tables
from matinee.games.air_force_one.records import Cast, Episode, Hero, Person
from matinee.hosting import Share
from matinee.names import Names


def house(dice: Dice, locale: str, share: Share | None) -> tables.Billing:
    factions = share.of(tables.factions(), 1) if share else tables.factions()
    people, faction, names = tables.people(), (dice / "faction").pick(factions), Names(locale)

    def person(role: str, notes: list[str], title: str = "", sex: str | None = None) -> Person:
        return Person(title + names.draw(dice / role / "name", sex), (dice / role / "note").pick(notes))

    def hero(role: str, notes: list[str], sex: str | None = None) -> Hero:
        drawn = person(role, notes, sex=sex)
        return Hero(drawn.name, drawn.note, forces.ROLES[role].profile, forces.ROLES[role].rating)

    president = (dice / "president").pick(people.presidents)
    episode = Episode(
        title=(dice / "title").pick(faction.titles),
        agency=(dice / "agency").pick(people.agencies),
        faction=faction.name,
        demand=faction.demand,
        boarding=faction.boarding,
        snakes=(dice / "snakes").pick(people.snakes),
        cast="house",
    )
    cast = Cast(
        star=hero("Star", people.hero_star),
        co_star=hero("Co-star", people.hero_co_star, "female"),  # where a standee shows a sex, the name agrees
        president=Person(f"President {president.name}", president.note),
        leader=faction.leader,
        lieutenant=faction.lieutenant,
        doctor=person("Doctor", people.doctor, "Dr "),
        pilot=person("Pilot", people.pilot, "Major "),
        vip=person("VIP", people.vip, sex="male"),
        bystander=person("Bystander", people.bystander, sex="female"),
        thugs=faction.thugs,
        ninjas=faction.ninjas,
        minions=faction.minions,
    )
    acts = [(dice / "acts" / name).pick(getattr(tables.acts(), name)) for name in rules.ACT_NAMES]
    return tables.Billing(episode, cast, acts)

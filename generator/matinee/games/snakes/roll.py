"""Rules, dice and content in; a Snakes kit's rolled data out."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from matinee.dice import Dice
from matinee.errors import MatineeError
from matinee.games.snakes import cabin, records, rules
from matinee.games.snakes.tables import Story, tables
from matinee.hosting import Share
from matinee.names import Names

SPARES = 2
BYSTANDERS = 4
ADJECTIVES = 16
CARDS = 18  # two sheets of each deck
_STORIES_A_TABLE = 8  # six players and the spares
_STRONG_SUIT = 7  # everyone is at least this good at something


def roll(dice: Dice, options: Mapping[str, Any]) -> records.Rolled:
    clock = _clock(dice / "clock", options["hours"], options["min_hours"], options["max_hours"])
    # The cast comes last and in order, so that a further player takes only what is left and changes nobody.
    people = _People(dice, options["locale"], options["share"])
    crew = people.crew()
    bystanders = [people.bystander(dice / "bystanders" / n) for n in range(1, BYSTANDERS + 1)]
    spares = [people.passenger("spares", n, crew, ()) for n in range(1, SPARES + 1)]
    cast: list[records.Passenger] = []
    for n in range(1, options["players"] + 1):
        cast.append(people.passenger("cast", n, crew, cast))
    for passenger, name in zip(cast, options["names"] or (), strict=False):
        passenger.player = name
    return records.Rolled(
        flight=_flight(dice / "flight", clock.hours),
        clock=clock,
        cast=cast,
        spares=spares,
        crew=crew,
        bystanders=bystanders,
        adjectives=(dice / "adjectives").shuffled(tables().adjectives)[:ADJECTIVES],
        events=_events(dice / "events"),
        attacks=_attacks(dice / "attacks"),
        checks=[check for pool in rules.RANKS for check in _checks(dice / "checks" / pool, pool)],
    )


def _clock(dice: Dice, hours: int | None, least: int | None, most: int | None) -> records.Clock:
    """Roll until the flight is as long as asked, so that the dice always show the hours."""
    limits = [(flag, n) for flag, n in (("--min-hours", least), ("--hours", hours), ("--max-hours", most)) if n]
    for (low_flag, low), (high_flag, high) in pairwise(limits):
        if high < low:
            raise MatineeError(f"{high_flag} {high} is less than {low_flag} {low}. Give just one of them.")
    while True:
        faces = dice.roll(rules.CLOCK_DICE)
        rolled = rules.clock_hours(faces)
        if (hours or least or 0) <= rolled <= (hours or most or rolled):
            return records.Clock(faces, rolled)


def _flight(dice: Dice, hours: int) -> records.Flight:
    airline = (dice / "airline").pick(tables().airline)
    route = (dice / "route").pick([route for route in tables().route if route.hours == hours])
    return records.Flight(
        airline=airline,
        number=f"{airline.code} {100 + (dice / 'number').below(900)}",
        route=records.Route(route.origin, route.destination, route.ocean, route.over, route.reason),
        release=(dice / "release").pick(tables().release),
    )


class _People:
    """Everyone on board, with nothing dealt twice."""

    def __init__(self, dice: Dice, locale: str, share: Share | None) -> None:
        self._dice, self._names = dice, Names(locale)
        self._taken: list[object] = []
        self._stories: list[Story] = []
        self._first = share.of(tables().story, _STORIES_A_TABLE) if share else []

    def crew(self) -> list[records.CrewMember]:
        pilots, attendants = tables().pilots, tables().attendants
        roles = {"Captain": pilots, "Co-pilot": pilots, "Purser": attendants, "Flight attendant": attendants}
        crew = []
        for n, (role, quirks) in enumerate(roles.items(), 1):
            dice = self._dice / "crew" / n
            name = self._names.draw(dice / "name")
            crew.append(records.CrewMember(name, role, (dice / "quirk").deal(quirks, self._taken)))
        return crew

    def bystander(self, dice: Dice) -> records.Bystander:
        return records.Bystander(
            name=self._names.draw(dice / "name"),
            seat=(dice / "seat").deal(cabin.SEATS, self._taken),
            description=(dice / "description").deal(tables().bystanders, self._taken),
        )

    def passenger(
        self, group: str, n: int, crew: Sequence[records.CrewMember], earlier: Sequence[records.Passenger]
    ) -> records.Passenger:
        dice = self._dice / group / n
        story = self._story(dice / "story")
        # Strong suits go round, so the first five players each shine at something different.
        suits = (self._dice / group / "strong-suits").shuffled(rules.STATS)
        return records.Passenger(
            name=self._names.draw(dice / "name"),
            seat=(dice / "seat").deal(cabin.SEATS, self._taken),
            occupation=(dice / "occupation").deal(story.jobs, self._taken),
            story=story.text,
            stats=self._stats(dice / "stats", suits[(n - 1) % len(suits)]),
            item=(dice / "item").deal(tables().items, self._taken),
            tie=self._tie(dice / "tie", crew, earlier),
            complications=[complication.text for complication in story.complications],
            complication_tests=[records.Test(c.place, c.stat) for c in story.complications],
        )

    def _story(self, dice: Dice) -> Story:
        motifs = {motif for story in self._stories for motif in story.motifs}
        first = [story for story in self._first if story not in self._stories]
        # A shared motif at one table matters less than a shared Story in one hall.
        pools = ([s for s in pool if motifs.isdisjoint(s.motifs)] for pool in (first, tables().story))
        return dice.deal(next(pools) or first or next(pools), self._stories)

    def _stats(self, dice: Dice, suit: rules.Stat) -> records.Stats:
        at = rules.STATS.index(suit)
        lines = [ln for ln in rules.stat_lines() if ln[at] == max(ln) >= _STRONG_SUIT and ln.count(ln[at]) == 1]
        return records.Stats(*dice.deal(lines, self._taken))

    def _tie(self, dice: Dice, crew: Sequence[records.CrewMember], earlier: Sequence[records.Passenger]) -> str:
        # Mostly another player: that is what gets a table talking. The second always ties in the first.
        if earlier and (len(earlier) == 1 or dice.d6() > 1):
            other = dice.pick(earlier[-2:])
            who, ties = f"{other.name} ({other.seat})", tables().passenger_ties
        else:
            member = dice.deal(crew, self._taken)
            who, ties = f"{member.role} {member.name}", tables().crew_ties
        return dice.deal(ties, self._taken).replace("{other}", who)


def _events(dice: Dice) -> list[records.Event]:
    """One for every place, then any others, shuffled."""
    deck: list[records.Event] = []
    for place in cabin.PLACES:
        (dice / place).deal([event for event in tables().event if event.place == place], deck)
    while len(deck) < CARDS:
        (dice / len(deck)).deal(tables().event, deck)
    return (dice / "order").shuffled(deck)


def _attacks(dice: Dice) -> list[records.Attack]:
    """Each face starts the same number of cards, so that no small deck leaves a stat safe."""
    attacks: list[records.Attack] = []
    taken: list[str] = []
    for n, first in enumerate((dice / "order").shuffled([*rules.FACES] * (CARDS // len(rules.FACES))), 1):
        faces = [first, *rules.roll_attack((dice / n / "dice").d6)] if first == rules.DOUBLING_FACE else [first]
        stat, loss = rules.attack(faces)
        text = (dice / n / "text").deal(tables().attacks[stat], taken)
        if loss > 1:
            text += " " + (dice / n / "swarm").deal(tables().attacks["swarm"], taken)
        attacks.append(records.Attack(faces, stat, loss, text))
    return attacks


def _checks(dice: Dice, pool: int) -> list[records.Check]:
    rolls = (dice.roll(pool) for _ in range(records.CHECKS_PER_POOL))
    return [records.Check(faces, rules.check(faces).attacked) for faces in rolls]

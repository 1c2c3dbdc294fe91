"""Rules, dice and content in; a Snakes kit's rolled data out."""

from collections.abc import Callable
from itertools import pairwise

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, mention
from matinee.games.snakes import cabin, odds, records, rules
from matinee.games.snakes.options import SnakesOptions
from matinee.games.snakes.rolling import entries, own_content
from matinee.games.snakes.rolling.people import People
from matinee.games.snakes.rolling.tables import SnakesRolling

SPARES = 2
BYSTANDERS = 4
ADJECTIVES = 16
CARDS = 18  # two sheets of each deck
_FEWEST_EVENTS = 6
_FEWEST_ATTACKS = 2  # on each stat
_FEWEST_CHECKS_EACH = 1.2  # with fewer, a little bad luck leaves somebody with none


def roll(dice: Dice, rolling: SnakesRolling) -> records.Rolled:
    time, players = clock(dice / "clock", rolling.options), rolling.options.players
    own_content.stories(rolling)[0].need(players + SPARES, f"A Story each for {players} players and {SPARES} spares")
    rolling.tables.item.need(players + SPARES, f"A carry-on each for {players} players and {SPARES} spares")
    rolling.tables.bystander.need(BYSTANDERS, "A cabin of bystanders")
    warn_if_short(time.hours, players, rolling.options, rolling.warn)
    # The cast comes last and in order, so that a further player takes only what is left and changes nobody.
    people = People(dice, rolling)
    crew = people.crew()
    bystanders = [people.bystander(dice / "bystanders" / n) for n in range(1, BYSTANDERS + 1)]
    spares = [people.passenger("spares", n, crew, ()) for n in range(1, SPARES + 1)]
    cast: list[records.Passenger] = []
    for n in range(1, rolling.options.players + 1):
        cast.append(people.passenger("cast", n, crew, cast))
    for passenger, name in zip(cast, rolling.options.names or (), strict=False):
        passenger.player = name
    return records.Rolled(
        flight=flight(dice / "flight", time.hours, rolling),
        clock=time,
        cast=cast,
        spares=spares,
        crew=crew,
        bystanders=bystanders,
        adjectives=rolling.tables.adjective.need(1).take(dice / "adjectives", ADJECTIVES),
        events=_events(dice / "events", rolling),
        attacks=_attacks(dice / "attacks", rolling),
        checks=[check for pool in rules.RANKS for check in _checks(dice / "checks" / pool, pool)],
    )


def clock(dice: Dice, options: SnakesOptions) -> records.Clock:
    """Roll until the flight is as long as asked, so that the dice always show the hours."""
    hours, least, most = options.hours, options.min_hours, options.max_hours
    limits = [(name, n) for name, n in (("min_hours", least), ("hours", hours), ("max_hours", most)) if n]
    for (low_name, low), (high_name, high) in pairwise(limits):
        if high < low:
            raise MatineeError(f"{mention(high_name, high)} is less than {mention(low_name, low)}. Give just one.")
    while True:
        faces = dice.roll(rules.CLOCK_DICE)
        if suits(rolled := rules.clock_hours(faces), options):
            return records.Clock(faces, rolled)


def suits(hours: int, options: SnakesOptions) -> bool:
    return (options.hours or options.min_hours or 0) <= hours <= (options.hours or options.max_hours or hours)


def warn_if_short(hours: int, players: int, options: SnakesOptions, warn: Callable[[str], None]) -> None:
    """The house rules give everyone their turns whatever the hours, but the original rules do not."""
    checks = odds.expected_checks(hours)
    if options.rules == "original" and checks < _FEWEST_CHECKS_EACH * players:
        enough = next((n for n in rules.HOURS if odds.expected_checks(n) >= 2 * players), rules.HOURS[-1])
        warn(
            f"This flight is too short for everyone to play: its {hours} hours last about {round(checks)} checks, "
            f"among {players} players. For two checks each, it needs {enough} hours. Set that with {mention('hours')} "
            f"or {mention('min_hours')}."
        )


def flight(dice: Dice, hours: int, rolling: SnakesRolling) -> records.Flight:
    airline = entries.airlines(rolling.tables).pick(dice / "airline")
    return records.Flight(
        airline=airline,
        number=f"{airline.code} {100 + (dice / 'number').below(900)}",
        route=entries.routes(hours, rolling.tables).pick(dice / "route"),
        release=entries.releases(rolling).pick(dice / "release"),
    )


def _events(dice: Dice, rolling: SnakesRolling) -> list[records.Event]:
    """Deal the user's own events, then one for every place, then any others, and shuffle them."""
    events = entries.events(rolling).need(_FEWEST_EVENTS, "An event deck")
    own, rest = events.own, events.rest
    deck = (dice / "own").shuffled(own)[:CARDS]
    for place in cabin.PLACES:
        if len(deck) < CARDS and (there := [event for event in rest if event.place == place]):
            (dice / place).deal(there, deck)
    while len(deck) < CARDS and any(event not in deck for event in rest):
        (dice / len(deck)).deal(rest, deck)
    return (dice / "order").shuffled(deck)


def _attacks(dice: Dice, rolling: SnakesRolling) -> list[records.Attack]:
    """Each face starts the same number of cards, so that no small deck leaves a stat safe."""
    attacks: list[records.Attack] = []
    taken: list[str] = []
    for n, first in enumerate((dice / "order").shuffled([*rules.FACES] * (CARDS // len(rules.FACES))), 1):
        faces = [first, *rules.roll_attack((dice / n / "dice").d6)] if first == rules.DOUBLING_FACE else [first]
        stat, loss = rules.attack(faces)
        texts = entries.attacks(stat, rolling.tables).need(_FEWEST_ATTACKS, f"The list of attacks on {stat.title()}")
        text = rolling.deal(dice / n / "text", texts, taken)
        if loss > 1:
            text += " " + rolling.deal(dice / n / "swarm", rolling.tables.swarm, taken)
        attacks.append(records.Attack(faces, stat, loss, text))
    return attacks


def _checks(dice: Dice, pool: int) -> list[records.Check]:
    rolls = (dice.roll(pool) for _ in range(records.CHECKS_PER_POOL))
    return [records.Check(faces, rules.check(faces).attacked) for faces in rolls]

"""The rules that an edited Snakes kit.json can break."""

from collections.abc import Iterator, Sequence

from matinee.base.errors import Fault, for_a_terminal, quoted
from matinee.contract.faults import RuleError, broken, unknown_icon
from matinee.games.snakes import cabin, records, rules
from matinee.games.snakes.records import CHECKS_PER_POOL, COMPLICATIONS


def faults(rolled: records.Rolled) -> Iterator[Fault]:
    yield from broken("clock", _clock, rolled.clock)
    seats: list[str] = []
    for group, passengers in (("cast", rolled.cast), ("spares", rolled.spares)):
        for n, passenger in enumerate(passengers, 1):
            yield from broken(f"{group}/{n}/stats", rules.create, passenger.stats.ranks())
            yield from broken(f"{group}/{n}/seat", _seat, passenger.seat, seats)
            yield from broken(f"{group}/{n}/complications", _complications, passenger)
    for n, bystander in enumerate(rolled.bystanders, 1):
        yield from broken(f"bystanders/{n}/seat", _seat, bystander.seat, seats)
    for n, event in enumerate(rolled.events, 1):
        yield from unknown_icon(f"events/{n}/icon", event.icon, "snake")
    for n, attack in enumerate(rolled.attacks, 1):
        yield from broken(f"attacks/{n}", _attack, attack)
    for n, check in enumerate(rolled.checks, 1):
        yield from broken(f"checks/{n}", _check, check)
    yield from broken("checks", _strips, rolled.checks)


def _clock(clock: records.Clock) -> None:
    rules.board((), clock.hours)
    if clock.dice and (shown := rules.clock_hours(clock.dice)) != clock.hours:
        advice = f"Make them agree{for_a_terminal(', or set dice to []')}"
        raise RuleError(f"the dice show {shown} hours, not {clock.hours}. {advice}")


def _seat(seat: str, taken: list[str]) -> None:
    if seat not in cabin.SEATS:
        rows = " or ".join(f"{rows[0]}-{rows[-1]}" for rows in (cabin.FORWARD_ROWS, cabin.AFT_ROWS))
        raise RuleError(f"{quoted(seat)} is not on the map, where a seat is row {rows} and a letter A-G, such as 14C")
    if seat in taken:
        raise RuleError(f"somebody else has seat {seat}")
    taken.append(seat)


def _complications(passenger: records.Passenger) -> None:
    if not len(passenger.complications) == len(passenger.complication_tests) == COMPLICATIONS:
        raise RuleError(f"a Story has {COMPLICATIONS} complications, and {COMPLICATIONS} complication_tests to match")


def _attack(attack: records.Attack) -> None:
    stat, loss = rules.attack(attack.dice)
    if (stat, loss) != (attack.stat, attack.loss):
        raise RuleError(f"the dice {attack.dice} cost {loss} {stat}, not {attack.loss} {attack.stat}")


def _check(check: records.Check) -> None:
    if len(check.dice) not in rules.RANKS:
        raise RuleError(f"a check has {rules.RANKS[0]} to {rules.RANKS[-1]} dice, not {len(check.dice)}")
    if (attacked := rules.check(check.dice).attacked) != check.attacked:
        raise RuleError(f"with the dice {check.dice}, attacked must be {str(attacked).lower()}")


def _strips(checks: Sequence[records.Check]) -> None:
    for pool in rules.RANKS:
        if not 1 <= (count := sum(len(check.dice) == pool for check in checks)) <= CHECKS_PER_POOL:
            raise RuleError(f"a strip holds 1 to {CHECKS_PER_POOL} checks, and there are {count} of {pool} dice")

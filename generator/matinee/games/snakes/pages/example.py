"""The rules' examples. The faces are chosen to teach; every outcome comes from the rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from matinee.base.words import plural
from matinee.games.snakes import house_rules, rules
from matinee.games.snakes.pages.tracks import SAMPLE_LENGTH


class Step(NamedTuple):
    title: str
    dice: Sequence[int]
    text: str
    on_table: bool = False  # the attack table, where faces aren't successes or snakes


def play_example() -> list[Step]:
    sam = rules.create({"guts": 3, "nerve": 4, "cool": 5, "wits": 6, "charm": 7})
    leap, shove, bite, ambush = (1, 2, 4, 6), (1, 1, 5), (6, 2), (6, 6, 2)

    start = rules.release(rules.board([sam], rules.HOURS[0]))
    leapt = rules.act(start, 0, "nerve", leap)
    bitten = rules.act(leapt, 0, "guts", shove, bite)
    dead = rules.ambush(rules.achieve(bitten, 0), 0, ambush)

    hit, last = rules.attack(bite), rules.attack(ambush)
    left = bitten.passengers[0].ranks[hit.stat]
    return [
        Step(
            "A level roll passes",
            leap,
            f"Sam has Nerve {sam.ranks['nerve']}, and rolls {_tally(leap)} to vault a trolley. "
            f"{_verdict(leap)} That takes {_cost(start, leapt)}.",
        ),
        Step(
            "A failed check",
            shove,
            f"Sam has Guts {sam.ranks['guts']}, and rolls {_tally(shove)} to force a door. {_verdict(shove)}",
        ),
        Step(
            "The attack",
            bite,
            f"The {bite[0]} doubles and the {bite[1]} picks {hit.stat.title()}. "
            f"Sam loses {hit.loss} points, and has {left} left. In all, that took {_cost(leapt, bitten)}.",
            on_table=True,
        ),
        Step(
            "A later attack",
            ambush,
            f"Two 6s make the loss {last.loss} {last.stat.title()}, and Sam has only {left}. "
            f"Sam {'lives' if dead.passengers[0].alive else 'dies'}, but {_ending(dead)}.",
            on_table=True,
        ),
    ]


def house_example() -> list[Step]:
    sam = rules.create({"guts": 3, "nerve": 4, "cool": 5, "wits": 6, "charm": 7})
    leap, plea, shove = (2, 4, 5, 6), (1, 3, 5, 5, 6, 6), (2, 3, 4)

    start = replace(house_rules.start([sam], rules.HOURS[-1]), length=SAMPLE_LENGTH)
    leapt = house_rules.play(start, 0, house_rules.Move("story", "nerve"), leap)
    doubled = house_rules.play(leapt, 0, house_rules.Move("story", "wits", carry_on=True), plea)
    ended = house_rules.play(doubled, 0, house_rules.Move("story", "guts"), shove)
    earned = house_rules.boxes_earned(rules.check(plea), carry_on=True)
    return [
        Step("Round 1", leap, f"Sam rolls {_tally(leap)}, and ticks {leapt.players[0].ticks} boxes."),
        Step(
            "Round 2",
            plea,
            f"The carry-on makes these successes worth {earned} ticks, but Sam must stop short of the star.",
        ),
        Step(
            "The finale",
            shove,
            f"A level roll passes, so Sam {'ticks the star' if ended.achieved(0) else 'must try again'}.",
        ),
    ]


def _tally(dice: Sequence[int]) -> str:
    successes, snakes = rules.check(dice)
    return f"{_count(successes, 'success', 'successes')} and {_count(snakes, 'snake', 'snakes')}"


def _count(number: int, one: str, many: str) -> str:
    """Give a number with its noun, joined so that they stay on one line."""
    return f"{number}\N{NO-BREAK SPACE}{plural(number, one, many)}"


def _verdict(dice: Sequence[int]) -> str:
    return "Sam fails, and is attacked." if rules.check(dice).attacked else "Sam passes."


def _cost(before: rules.Flight, after: rules.Flight) -> str:
    return _count(rules.boxes(before.minutes_left - after.minutes_left), "box", "boxes")


def _ending(flight: rules.Flight) -> str:
    """Fly on to the gate with a spare passenger, and see whether Sam has won."""
    spare = rules.create(dict.fromkeys(rules.STATS, rules.POINTS // len(rules.STATS)))
    flight = rules.join(flight, spare)
    while flight.stage != "landed":
        flight = rules.act(flight, 1, "cool", [rules.SUCCESS_FACES[0]] * spare.ranks["cool"])
    return "wins, having achieved the Story" if 0 in rules.winners(flight) else "loses"

"""Changing a Snakes kit to suit new options or content, without disturbing the rest of it."""

from matinee.contract.revision import Revision, Supply
from matinee.games.snakes.options import SnakesOptions
from matinee.games.snakes.records import Passenger, Rolled, Test
from matinee.games.snakes.rolling import own_content, roll
from matinee.games.snakes.rolling.people import People
from matinee.games.snakes.rolling.rerolls import STORY, reroll_clock, reroll_passenger
from matinee.games.snakes.rolling.tables import Complication, Tables

SnakesRevision = Revision[SnakesOptions, Tables]
_EVENT = ("text", "title", "icon", "place", "stat", "task", "ignored")


def revise(rolled: Rolled, revision: SnakesRevision) -> None:
    dice, rolling, options = revision.dice, revision.now, revision.now.options
    if revision.changes("locale"):
        names = People(dice, rolling).meet(rolled).names
        revision.rename([*rolled.cast, *rolled.spares, *rolled.crew, *rolled.bystanders], names)
    _stories(rolled, revision)
    before, now = (own_content.events(each.content, each.tables) for each in (revision.before, rolling))
    revision.restock(rolled.events, Supply(before, now, lambda event: event.text, _EVENT), roll.CARDS)
    _seats(rolled, revision)
    if revision.changes("hours", "min_hours", "max_hours") and not roll.suits(rolled.clock.hours, options):
        reroll_clock(rolled, dice / "clock", rolling)
    elif revision.changes("players"):
        roll.warn_if_short(rolled.clock.hours, options.players, options, rolling.warn)


def _seats(rolled: Rolled, revision: SnakesRevision) -> None:
    dice, rolling, edits = revision.dice, revision.now, revision.now.edits
    leavers = rolled.cast[rolling.options.players :]
    del rolled.cast[rolling.options.players :]
    for seat in range(len(rolled.cast) + 1, rolling.options.players + 1):
        people = People(dice, rolling).meet(rolled)
        rolled.cast.append(people.passenger("cast", seat, rolled.crew or people.crew(), rolled.cast))
    for passenger, name in zip(rolled.cast, rolling.options.seats, strict=True):
        passenger.player = name
    # A passenger whom the user has written, or written about, stays on as a spare.
    writers = [each for each in (*rolled.cast, *rolled.spares, *leavers) if edits.typed(each)]
    wanted = [each for each in leavers if edits.typed(each) or any(other.is_tied_to(each) for other in writers)]
    unwanted = [n for n, spare in enumerate(rolled.spares) if not edits.typed(spare)]
    for n, passenger in zip(reversed(unwanted), wanted, strict=False):
        leavers.append(rolled.spares[n])
        rolled.spares[n], passenger.player = passenger, ""
    for group in ("cast", "spares"):
        for n, passenger in enumerate(getattr(rolled, group)):
            if any(map(passenger.is_tied_to, leavers)) and not edits.typed(passenger, "tie"):
                reroll_passenger(group, ["tie"], rolled, dice / group / n, rolling, n)


def _stories(rolled: Rolled, revision: SnakesRevision) -> None:
    edits = revision.now.edits
    (before, were_loose), (now, loose) = (
        own_content.stories(each.content, each.tables) for each in (revision.before, revision.now)
    )
    passengers = [*sorted(rolled.cast, key=edits.typed), *sorted(rolled.spares, key=edits.typed)]
    jobs = [passenger.occupation for passenger in passengers]
    for passenger, story in revision.swaps(passengers, Supply(before, now, lambda story: story.text, STORY)):
        if story:
            if passenger.occupation not in story.jobs:
                passenger.occupation = (revision.dice / story.text).deal(story.jobs, jobs)
            passenger.story = story.text
            passenger.complications = [each.text for each in story.complications]
            passenger.complication_tests = [Test(each.place, each.stat) for each in story.complications]
    # A complication that belongs to no Story takes the place of somebody's first.
    usual = {story.text: story.complications[0] for story in (*now.rest, *now.own)}
    dealt = {text for passenger in passengers for text in passenger.complications}
    coming = [each for each in loose if each not in were_loose and each.text not in dealt]
    gone = {each.text for each in were_loose if each not in loose}
    stock = {story.complications[0].text for story in now.rest}
    for passenger in passengers:
        first = passenger.complications[0]
        if edits.typed(passenger, "complications", "complication_tests"):
            continue
        if coming and first in stock | gone:
            _start_with(passenger, coming.pop(0))
        elif first in gone and passenger.story in usual:
            _start_with(passenger, usual[passenger.story])


def _start_with(passenger: Passenger, complication: Complication) -> None:
    passenger.complications[0] = complication.text
    passenger.complication_tests[0] = Test(complication.place, complication.stat)

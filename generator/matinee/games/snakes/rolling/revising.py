"""Changing a Snakes kit to suit new options or content, without disturbing the rest of it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from matinee.contract.pools import Pool
from matinee.contract.revision import Revision, Supply
from matinee.games.snakes import rules
from matinee.games.snakes.options import SnakesOptions
from matinee.games.snakes.records import Flight, Passenger, Rolled, Test
from matinee.games.snakes.rolling import entries, own_content, roll
from matinee.games.snakes.rolling.people import ROLES, People, jobs_for
from matinee.games.snakes.rolling.rerolls import STORY, reroll_clock, reroll_passenger
from matinee.games.snakes.rolling.tables import Complication, SnakesRolling, Story, Tables

SnakesRevision = Revision[SnakesOptions, Tables]
_EVENT = ("text", "title", "icon", "place", "stat", "task", "ignored")


def revise(rolled: Rolled, revision: SnakesRevision) -> None:
    dice, rolling, options = revision.dice, revision.now, revision.now.options
    names = People(dice, rolling).meet(rolled).names
    revision.rename([*rolled.cast, *rolled.spares, *rolled.crew, *rolled.bystanders], names)
    _stories(rolled, revision)
    _details(rolled, revision)
    _flight(rolled.flight, rolled.clock.hours, revision)
    before, now = entries.events(revision.before), entries.events(rolling)
    revision.restock(rolled.events, Supply(before, now, lambda event: event.text, _EVENT), roll.CARDS)
    _seats(rolled, revision)
    if revision.changes("hours", "min_hours", "max_hours") and not roll.suits(rolled.clock.hours, options):
        reroll_clock(rolled, dice / "clock", rolling)
    elif revision.changes("players"):
        roll.warn_if_short(rolled.clock.hours, options.players, options, rolling.warn)


def _details(rolled: Rolled, revision: SnakesRevision) -> None:
    """Change the entries that are a few words each."""
    passengers = [*rolled.cast, *rolled.spares]
    revision.reword(passengers, "item", lambda tables: tables.item)
    revision.reword(rolled.bystanders, "description", lambda tables: tables.bystander)
    for kind in ("passenger", "crew"):
        revision.reword(passengers, "tie", partial(_ties, kind))
    for kind in ("pilot", "attendant"):
        crew = [member for member in rolled.crew if ROLES.get(member.role, "attendant") == kind]
        revision.reword(crew, "quirk", partial(_quirks, kind))
    for stat in rules.STATS:
        revision.reword([card for card in rolled.attacks if card.stat == stat], "text", partial(entries.attacks, stat))
    revision.reword(rolled.attacks, "text", lambda tables: tables.swarm)
    before, now = revision.before.tables.adjective, revision.now.tables.adjective
    if before != now:
        coming = [word for word in now.own if word not in before.own]
        kept = [word for word in rolled.adjectives if word in now.every or word not in before.every]
        words = dict.fromkeys([*coming, *kept, *now.take(revision.dice / "adjectives", roll.ADJECTIVES)])
        rolled.adjectives = list(words)[: max(len(rolled.adjectives), len(coming[: roll.ADJECTIVES]))]


def _ties(kind: str, tables: Tables) -> Pool[str]:
    """A list that has ties of only one type uses them for everyone."""
    ties = tables.tie.of_type(kind)
    return (ties if ties.every else tables.tie).texts()


def _quirks(kind: str, tables: Tables) -> Pool[str]:
    return tables.crew.of_type(kind).texts()


def _flight(flight: Flight, hours: int, revision: SnakesRevision) -> None:
    lists: dict[str, Callable[[SnakesRolling], Pool[Any]]] = {
        "airline": lambda rolling: entries.airlines(rolling.tables),
        "route": lambda rolling: entries.routes(hours, rolling.tables),
        "release": entries.releases,
    }
    for key, pool in lists.items():
        if not revision.now.edits.typed(flight, key) and (new := revision.replacement(getattr(flight, key), pool)):
            setattr(flight, key, new)
            if key == "airline" and not revision.now.edits.typed(flight, "number"):
                flight.number = f"{new.code} {flight.number.split()[-1]}"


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
    (before, were_loose), (now, loose) = own_content.stories(revision.before), own_content.stories(revision.now)
    passengers = [*sorted(rolled.cast, key=edits.typed), *sorted(rolled.spares, key=edits.typed)]
    jobs = [passenger.occupation for passenger in passengers]
    for passenger, story in revision.swaps(passengers, Supply(before, now, lambda story: story.text, STORY)):
        if story:
            if passenger.occupation not in (fitting := jobs_for(story, revision.now)).every:
                passenger.occupation = revision.now.deal(revision.dice / story.text, fitting, jobs)
            passenger.story = story.text
            passenger.complications = [each.text for each in story.complications]
            passenger.complication_tests = [Test(each.place, each.stat) for each in story.complications]
    _jobs(passengers, revision, {story.text: story for story in (*before.every, *now.every)})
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


def _jobs(passengers: Sequence[Passenger], revision: SnakesRevision, stories: Mapping[str, Story]) -> None:
    jobs, edits = [passenger.occupation for passenger in passengers], revision.now.edits
    for passenger in passengers:
        story = stories.get(edits.undone(passenger).story, Story("", [], []))
        before, now = jobs_for(story, revision.before), jobs_for(story, revision.now)
        coming = [job for job in now.own if job not in (*before.own, *jobs)]
        is_gone = passenger.occupation in before.every and passenger.occupation not in now.every
        if (is_gone or (coming and passenger.occupation not in now.own)) and not edits.typed(passenger, "occupation"):
            passenger.occupation = revision.now.deal(revision.dice / passenger.seat, now, jobs)


def _start_with(passenger: Passenger, complication: Complication) -> None:
    passenger.complications[0] = complication.text
    passenger.complication_tests[0] = Test(complication.place, complication.stat)

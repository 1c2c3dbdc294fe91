"""From the entries of the lists to the records of a kit."""

import zlib
from typing import Protocol

from matinee.base.topics import Sieve
from matinee.contract.pools import Pool
from matinee.games.snakes import records
from matinee.games.snakes.cabin import PLACES, Place
from matinee.games.snakes.rolling.tables import EventEntry, RouteEntry, SnakesRolling, Tables
from matinee.games.snakes.rules import STATS, Stat


class _Placed(Protocol):
    text: str
    place: Place | None


def lot(text: str) -> int:
    """Draw a number to fill in what a row leaves open. It comes from the words, so moving the row changes nothing."""
    return zlib.crc32(text.encode())


def place_for(entry: _Placed, sieve: Sieve) -> Place:
    if entry.place:
        return entry.place
    start = lot(entry.text) % len(PLACES)
    return next((place for place in (*PLACES[start:], *PLACES) if not sieve.catches(place)), PLACES[start])


def stat_for(entry: EventEntry) -> Stat:
    return entry.stat or STATS[lot(entry.text) % len(STATS)]


def events(rolling: SnakesRolling) -> Pool[records.Event]:
    def event(each: EventEntry) -> records.Event:
        place = place_for(each, rolling.sieve)
        return records.Event(each.title, each.icon, place, each.text, stat_for(each), each.task, each.ignored)

    return rolling.tables.event.map(event)


def releases(rolling: SnakesRolling) -> Pool[records.Release]:
    return rolling.tables.release.map(lambda each: records.Release(place_for(each, rolling.sieve), each.text))


def airlines(tables: Tables) -> Pool[records.Airline]:
    return tables.airline.map(lambda each: records.Airline(each.name, each.code, each.text))


def attacks(stat: Stat, tables: Tables) -> Pool[str]:
    return tables.attack.where(lambda each: each.stat in (stat, None)).texts()


def routes(hours: int, tables: Tables) -> Pool[records.Route]:
    """Give the routes that suit so many hours, or come nearest to it."""

    def miss(route: RouteEntry) -> int:
        return abs((route.hours or hours) - hours)

    least = min(map(miss, tables.route.need(1).every))
    return tables.route.where(lambda route: miss(route) == least).map(_route)


def _route(each: RouteEntry) -> records.Route:
    origin = records.Airport(each.origin, each.origin_code, each.origin_lat, each.origin_lon)
    destination = records.Airport(each.destination, each.destination_code, each.destination_lat, each.destination_lon)
    return records.Route(origin, destination, each.ocean, each.over, each.text)

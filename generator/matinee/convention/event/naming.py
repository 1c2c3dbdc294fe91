"""The names by which an event knows things: its games, its tables' codes and its own revisions."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import structs

from matinee.base.words import plain
from matinee.contract.game import Game
from matinee.convention.event.model import Event, Offer, Paper

_REVISIONS_KEPT = 2000
_ASIDE = re.compile(r"\s*[(\[]([^()\[\]]+)[)\]]\s*")
_PADDING = re.compile(r"^the | (the )?(rpg|game)$")


def offers_of(games: Iterable[Game[Any]]) -> dict[str, Offer]:
    """Give an offer for each game whose kit can be in a pack."""
    offers = {}
    for game in games:
        if guide := game.convention:
            names, seats = (game.id, *guide.aliases), (guide.seats[0], guide.seats[-1])
            offers[game.id] = Offer(game.id, game.title, names, seats, guide.gm, guide.for_anyone, game.id, guide.icon)
    return offers


@lru_cache(maxsize=4096)
def letters(title: str) -> str:
    """Reduce a game's title to what all its spellings share."""
    return _PADDING.sub("", plain(title.replace("&", " and "))).replace(" ", "") or title


def parts_of(title: str) -> list[str]:
    """Split a title such as "The Drowned Bell (D&D)" into the names that people may use for it."""
    return [part for part in _ASIDE.split(title) if part and part != title]


def offer_called(title: str, offers: Mapping[str, Offer]) -> Offer | None:
    """Find the game that an organiser means. One of ours may have a remark in brackets beside it."""
    wanted = letters(title)
    for offer in offers.values():
        if wanted == letters(offer.title):
            return offer
    parts = [letters(part) for part in parts_of(title)]
    for offer in offers.values():
        if offer.kit and (wanted in map(letters, offer.other_names) or letters(offer.title) in parts):
            return offer
    return None


def is_number(table: str) -> bool:
    return table.isascii() and table.isdigit()


def table_code(slot: str, table: str, taken: Collection[str]) -> str:
    """Make a code of a slot's letter, and a table's number or a few letters of its name."""
    words, room = re.findall("[A-Z]+|[0-9]+", plain(table).upper()), 5 - len(slot)
    short = "".join(words)
    if is_number(table) and len(short) <= room + 1 and slot + short not in taken:
        return slot + short
    if len(short) > room and words[-1].isdigit():  # "Main hall 2" is MH2
        short = "".join(word[0] for word in words[:-1]) + words[-1]
    digest = hashlib.sha256(table.casefold().encode()).hexdigest().upper()
    endings = [short[:room], *(digest[n : n + room] for n in range(60))]
    return next(f"{slot}-{ending}" for ending in endings if ending and f"{slot}-{ending}" not in taken)


def slot_of(code: str) -> str:
    return code.split("-")[0].rstrip("0123456789")


def revision(state: object) -> str:
    return hashlib.sha256(msgspec.json.encode(state)).hexdigest()[:12]


def revised(event: Event) -> Event:
    """Note an event's new state. Each digest covers the one before, so only a true descendant has it."""
    latest = revision(structs.replace(event, revisions=event.revisions[-1:], paper=Paper()))
    return structs.replace(event, revisions=(*event.revisions[:1], *event.revisions[1:][-_REVISIONS_KEPT:], latest))


def carries_on(event: Event, earlier: Event) -> bool:
    """Say whether an event has all the changes that another copy has."""
    return earlier.revisions[-1] in event.revisions

"""The games on offer while a sheet is being read."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from matinee.convention.event.model import Offer
from matinee.convention.event.naming import letters, parts_of


class Titles:
    def __init__(self, offers: Mapping[str, Offer]) -> None:
        self.offers = offers
        parts = Counter(letters(part) for offer in offers.values() for part in parts_of(offer.title))
        self.exact = {
            letters(part): offer.id
            for offer in offers.values()
            for part in parts_of(offer.title)
            if parts[letters(part)] == 1
        } | {letters(offer.title): offer.id for offer in offers.values()}


TITLES = ContextVar[Titles]("titles")


@contextmanager
def on_offer(offers: Mapping[str, Offer]) -> Iterator[None]:
    token = TITLES.set(Titles(offers))
    try:
        yield
    finally:
        TITLES.reset(token)

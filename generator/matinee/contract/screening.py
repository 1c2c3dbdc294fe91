"""What a kit's pages are told of its topics."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from matinee.base.record import Record, read_table
from matinee.base.topics import Labels, in_words

_MOST_NAMED = 16


@dataclass(frozen=True)
class TopicGuide:
    labels: Callable[[], Labels] = dict  # reads the labels of its built-in entries
    # What the game can't do without, each with the words by which somebody might ask it to.
    needs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    fixed: Sequence[str] = ()  # texts that every kit prints, and that may have topics


def labels_in(file: Path) -> Callable[[], Labels]:
    return lambda: read_table(file, dict[str, list[str]])


class Screening(Record):
    without: list[str]
    holds: list[str]
    is_exact: bool = True  # False where some pieces come from a table box, which has rolled its own


class Screened(Record, kw_only=True):
    """A game's `rolled` extends this, so that its pages can leave things out and can have content notes."""

    screening: Annotated[Screening | UnsetType, Meta(description="Matinee sets this as it prints.")] = UNSET

    def is_without(self, topic: str) -> bool:
        return self.screening is not UNSET and topic in self.screening.without

    def content_notes(self, always: str) -> str:
        """Add the topics that this kit has to the notes that every kit of its game has."""
        if self.screening is UNSET or not (holds := self.screening.holds):
            return always
        named = [*holds[:_MOST_NAMED], "more"] if holds[_MOST_NAMED:] else holds
        return f"{always} It {'also mentions' if self.screening.is_exact else 'may mention'} {in_words(named)}."

"""The shape of a Slash-fest kit.json."""

import copy
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from matinee.base.record import Record, Words
from matinee.contract.screening import Screened
from matinee.games.slashfest.rules import Type

ANY_DEPTH = 0  # the depth on the pages of a table box


class Film(Record):
    title: Words
    tagline: str


class Setting(Record):
    name: Words
    icon: str
    premise: Words


class Character(Record):
    name: Words
    description: Words
    type: Type
    billing: Annotated[str, Meta(description="A few words under the name.")]
    portrait: Annotated[int, Meta(ge=0, description="Each number draws a different face.")]


class Player(Record):
    characters: list[Character]
    name: Annotated[str, Meta(title="Player's name")] = ""


class Location(Record):
    name: Words
    icon: str
    detail: str


class Prompts(Record):
    """One card."""

    secret: Words
    talent: Words
    dread: Words


class Rolled(Screened):
    film: Film
    setting: Setting
    depth: int
    kill_rule: bool
    first_player: int  # counted from 1
    players: list[Player]
    locations: list[Location]
    prompts: list[Prompts]
    # Only where a convention's table has gained a player: the number that its cards were first printed for.
    dealt_for: Annotated[int, Meta(ge=1)] | UnsetType = UNSET

    @property
    def dealt(self) -> int:
        """Count the players, less any who were added after the kit was printed."""
        return len(self.players) if self.dealt_for is UNSET else min(self.dealt_for, len(self.players))

    def with_only(self, players: int) -> "Rolled":
        """Give the kit as it was when it had this many players."""
        earlier = copy.copy(self)
        earlier.players = self.players[:players]
        return earlier

    @property
    def is_any_film(self) -> bool:
        """Say whether the pages are for a table box, and so must suit every film."""
        return self.depth == ANY_DEPTH

    def sets(self) -> tuple[tuple[Type, ...], ...]:
        return tuple(tuple(character.type for character in player.characters) for player in self.players)

    def called(self, seat: int) -> str:
        """Give the real name of a player, counted from 1, or their number if they have none."""
        return self.players[seat - 1].name or f"Player {seat}"

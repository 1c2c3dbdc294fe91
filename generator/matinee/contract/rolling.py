"""What a game is given to roll one kit with, besides its dice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from matinee.base.names import Names
from matinee.base.options import Options
from matinee.contract.content import Content, Share

GameOptions = TypeVar("GameOptions", bound=Options)
GameTables = TypeVar("GameTables")


@dataclass(frozen=True)
class Rolling(Generic[GameOptions, GameTables]):
    options: GameOptions
    tables: GameTables  # the built-in content, in the kit's own edition
    content: Content  # the user's entries, if there are any
    share: Share | None  # at a convention, this table's part of the content
    names: Callable[[str], Names]  # starts one table's names, in a locale
    warn: Callable[[str], None]

"""The roll options that games have in common. A game's own options extend one of these classes, or plain `Options`."""

from dataclasses import dataclass
from typing import Any

from matinee.base.errors import Fault, MatineeError, mention
from matinee.base.option_kinds import File, Locale, NameList, Switch, WholeNumber
from matinee.base.options import Options, option
from matinee.base.topics import TopicList


def players_option(span: range, default: int, help: str = "How many people will play.") -> Any:
    return option(WholeNumber.within(span), default, label="Players", help=help)


@dataclass(frozen=True)
class PlayerOptions(Options):
    """A game declares `players` again, with its own range."""

    players: int = players_option(range(1, 13), 4)
    names: list[str] | None = option(NameList(), label="Players' names", help="The real players, for their sheets.")

    @property
    def seats(self) -> list[str]:
        """Name the player in each seat. A seat that has no name is blank."""
        return [*(self.names or ()), *[""] * self.players][: self.players]

    @classmethod
    def count_players(cls, values: dict[str, Any]) -> None:
        """Let the names set the number of players, unless that number was given too."""
        if not (names := values.get("names")):
            return
        if "players" not in values:
            values["players"] = cls.declared()["players"].kind.read(f"The number of {mention('names')}", len(names))
        elif len(names) > values["players"]:
            clash = f"{mention('names')} has {len(names)} names for {values['players']} players."
            raise MatineeError(f"{clash} Leave {mention('players')} out.", [Fault(clash, option="names")])


@dataclass(frozen=True)
class UsualOptions(PlayerOptions):
    without: list[str] | None = option(
        TopicList(), label="Leave out", help="Topics that the kit must not have, or any other words."
    )
    locale: str = option(Locale(), "en_US", label="Characters' names", help="The country that rolled names come from.")
    content: str | None = option(File(), label="Your own content", help="Your own entries, as CSV or a workbook.")
    content_only: bool = option(
        Switch(), False, label="Only your own content", help="Use no built-in entries of the kinds in your file."
    )

"""What a sign-up sheet is read into."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SignUp:
    """One person's request for one seat, in the sheet's own words. A name stands for one person throughout."""

    row: int  # of the sheet. Several requests may come from one row
    name: str
    game: str | None = None  # the first choice, or None for any game
    slot: str = ""
    table: str = ""
    gm: bool = False  # comes to run a table, and not to play
    large_print: bool = False
    fallbacks: tuple[str, ...] = ()  # later choices, best first
    refuses: tuple[str, ...] = ()  # games that they have ruled out
    together: tuple[str, ...] = ()  # the names of people to sit with
    apart: tuple[str, ...] = ()  # the names of people not to sit with
    volunteer: bool = False  # runs a table that needs a GM, and otherwise plays
    reluctant: bool = field(default=False, compare=False)  # a volunteer who would rather that another ran it
    waitlisted: bool = False  # the sheet has them on its waiting list, so they stay there
    # The row's other cells, each with its column's heading and a number that tells like headings apart.
    others: tuple[tuple[tuple[str, int], str], ...] = field(default=(), compare=False)
    namesake: str = ""  # the name that they gave, if it has been numbered to tell them from someone else
    mark: str = field(default="", compare=False)  # a short checksum of their address

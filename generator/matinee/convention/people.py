"""What a sign-up sheet is read into, and all that seating knows of it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Person:
    """One person's request for one seat. A name stands for the same person throughout the event."""

    row: int  # of the sheet. Several requests may come from one row
    name: str
    game: str | None = None  # the first choice, or None for any game
    slot: str = ""
    table: str = ""
    gm: bool = False  # comes to run a table, and not to play
    large_print: bool = False
    fallbacks: tuple[str, ...] = ()  # later choices, best first. Someone with a `game` plays only it or one of these
    refuses: tuple[str, ...] = ()  # games that they have ruled out
    together: tuple[str, ...] = ()  # the names of people to sit with. One side's wish is enough
    apart: tuple[str, ...] = ()  # the names of people not to sit with
    volunteer: bool = False  # runs a table that needs a GM, and otherwise plays
    reluctant: bool = field(default=False, compare=False)  # a volunteer who would rather that another ran it
    waitlisted: bool = False  # the sheet has them on its waiting list, so they stay there
    # The row's other cells, each with its column's heading and a number that tells like headings apart.
    others: tuple[tuple[tuple[str, int], str], ...] = field(default=(), compare=False)

    def __hash__(self) -> int:  # seating looks people up millions of times, and hashing every field is slow
        return hash((self.name, self.slot))

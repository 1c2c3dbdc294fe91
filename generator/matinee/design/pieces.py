"""What a game hands to printing: sheets, maps, decks and other things to cut out."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Literal, TypeAlias

from matinee.design.picture import Box, Mark, Span, Stamp

# Draws to suit the room that it is given, so one face serves every paper and card size.
Face: TypeAlias = Callable[[Box], Sequence[Mark]]
Filling: TypeAlias = str | tuple[Span, ...] | Face
LARGE = 16  # points: the least in large print
Part = Literal["players", "gm", "cards", "map", "table", "box", "poster"]


def shared(draw: Callable[..., Sequence[Mark]], *args: Hashable) -> Face:
    """A face that many kits have in common, so that it is drawn once for all of them."""
    return lambda box: [Stamp(draw, *args, box)]


@dataclass(frozen=True)
class Sheet:
    """A page from a template. Sheets with the same template and `layout` are laid out once; `slots` fill each copy."""

    template: str
    slots: Mapping[str, Filling] = field(default_factory=dict)
    layout: Mapping[str, object] = field(default_factory=dict)
    large_only: Mapping[str, object] = field(default_factory=dict)  # more names, for the template in large print
    title: str = ""  # whose sheet it is, where a piece has one for each person


@dataclass(frozen=True)
class TemplateFolder:
    """A game's folder under templates/, and the names that all of its templates may use."""

    name: str
    names: Mapping[str, object] = field(default_factory=dict)

    def sheet(self, template: str, slots: Mapping[str, Filling], **layout: object) -> Sheet:
        return Sheet(f"{self.name}/{template}.html", slots, {**self.names, **layout})


@dataclass(frozen=True)
class DrawnPage:
    """A page that is one drawing."""

    face: Face
    landscape: bool = False
    large: bool = False  # in large print, with room left for a footer to match


@dataclass(frozen=True)
class Spread:
    """Two landscape drawings that lie side by side. Big paper holds both on one sheet, and does not enlarge them."""

    left: Face
    right: Face


@dataclass(frozen=True)
class Poster:
    """A drawing of a set size, which only the map_scale option changes. It is tiled, unless its part is "poster"."""

    width: float
    height: float
    draw: Callable[[], Sequence[Mark]]
    keep_clear: Callable[[], Sequence[Box]] = tuple  # what the seams between tiles should miss
    # Lettering that can move. It is drawn on top, and is given the strips where the tiles overlap.
    labels: Callable[[Sequence[Box]], Sequence[Mark]] = lambda seams: ()


@dataclass(frozen=True)
class Numbered:
    """What decks and cut-outs share: a name, and faces that printing numbers."""

    name: str
    faces: Sequence[Face]
    # How many of the last faces each latecomer to a table has added. They are printed after every other card.
    late: Sequence[int] = field(default=(), kw_only=True)
    titles: Sequence[str] = field(default=(), kw_only=True)  # what each face shows, where they differ

    def title(self, index: int) -> str:
        return self.titles[index] if self.titles else ""

    @property
    def dealt(self) -> int:
        """Count the faces that there were before anyone came late."""
        return len(self.faces) - sum(self.late)

    def lots(self) -> list[range]:
        """Give the indexes of the faces that were dealt, and then those of each latecomer's."""
        return [range(*ends) for ends in pairwise(accumulate([0, self.dealt, *self.late]))]

    def number(self, index: int) -> str:
        """Number a face as "3/12", or a latecomer's as "12+1", so that adding a card renumbers no other."""
        return f"{index + 1}/{self.dealt}" if index < self.dealt else f"{self.dealt}+{index + 1 - self.dealt}"


@dataclass(frozen=True)
class Deck(Numbered):
    """Faces to be cut apart. Printing adds the deck's name, a number and the kit code to each."""

    backs: Sequence[Face] = ()  # one for each face, or none
    tokens: bool = False  # each is a quarter of a card

    @classmethod
    def with_back(cls, name: str, faces: Sequence[Face], back: Face, titles: Sequence[str] = ()) -> "Deck":
        """Make a deck whose cards all have the same back."""
        return cls(name, faces, [back] * len(faces), titles=titles)


@dataclass(frozen=True)
class Cutouts(Numbered):
    """Faces of a size of their own, which no card option changes. Each is given all the room between its cuts."""

    size: tuple[float, float]
    imprint: Box  # where printing adds the name, number and kit code. They suit its size and direction
    per_row: int | None = None  # to make a neat block; otherwise a row holds as many as fit
    outlined: bool = False  # whether the faces draw their own lines to cut along, in place of crosses


Printable: TypeAlias = Sequence[Sheet | DrawnPage] | Deck | Cutouts | Poster | Spread


@dataclass(frozen=True)
class Piece:
    """One entry in a kit's contents."""

    id: str
    title: str
    part: Part
    use: str
    need: str = "essential"  # or "optional", or when it is needed, such as "if no dice"
    fillable: bool = False
    boxed: bool = False  # whether a convention's table box holds it, for all the sittings at that table
    pocket: bool = False  # whether it belongs to the pocket kit, which is printed in place of the full one
    overleaf: bool = False  # whether its first two pages may share a sheet, since nobody needs to see both at once

    @property
    def on_request(self) -> bool:
        """Say whether the piece is printed only when it is asked for."""
        return self.pocket or self.part in ("box", "poster")

    @property
    def stock(self) -> str:
        return {"cards": "card", "box": "card", "poster": "roll"}.get(self.part, "paper")


@dataclass(frozen=True)
class PageRange:
    """A piece and its first and last pages in kit.pdf. Both are 0 for a piece that is in the table's box."""

    piece: Piece
    first: int
    last: int
    gap: range = range(0)  # the pages of other pieces, between a deck and its latecomers' cards

    @property
    def pages(self) -> str:
        if not self.first:
            return "Box"
        runs = [(self.first, self.gap.start - 1), (self.gap.stop, self.last)] if self.gap else [(self.first, self.last)]
        return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in runs)


@dataclass(frozen=True)
class PrintNotes:
    """The facts of a print run, for Start here."""

    setting: str  # for the printer
    cutting: str  # a short sentence of advice
    reprint: str  # what the command does
    command: str
    contents: Sequence[PageRange]
    boxed: bool = False  # whether the pieces are divided between a table box and its sittings' envelopes
    for_browser: bool = False  # whether advice must do without a terminal

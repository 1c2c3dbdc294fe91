"""A print job: which pieces, on what paper, on which pages of which file."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from matinee.pieces import START_HERE, Deck, Entry, Matter, Piece
from matinee.printing.imposition import impose
from matinee.printing.paper import POKER, Paper
from matinee.theme import Theme


@dataclass(frozen=True)
class Job:
    title: str
    seed: str
    code: str
    theme: Theme
    paper: Paper
    ink: str
    contents: Sequence[Entry]
    matter: Mapping[Piece, Matter]

    @property
    def page_count(self) -> int:
        return self.contents[-1].last

    def parts(self) -> dict[str, list[Entry]]:
        """The contents, split into a file for each printing job."""
        files: dict[str, list[Entry]] = {}
        for entry in self.contents:
            files.setdefault(f"parts/{entry.piece.part}.pdf", []).append(entry)
        return files

    def manifest(self) -> dict[str, Any]:
        places = {}
        for file, entries in self.parts().items():
            before = 0
            for entry in entries:
                places[entry] = {"file": file, "pages": [before + 1, before + entry.count]}
                before += entry.count
        pieces = [
            {"id": entry.piece.id, "title": entry.piece.title}
            | places[entry]
            | {"kit_pages": [entry.first, entry.last], "stock": entry.piece.stock, "need": entry.piece.need}
            for entry in self.contents
        ]
        return {"code": self.code, "paper": self.paper.name.lower(), "ink": self.ink, "pieces": pieces}


def paginate(pieces: Sequence[Piece], matter: Mapping[Piece, Matter], paper: Paper) -> list[Entry]:
    """Page numbers come first, because Start here prints them. A piece with no pages is left out."""
    contents: list[Entry] = []
    for piece in pieces:
        count = 1 if piece == START_HERE else _count(matter[piece], paper)
        before = contents[-1].last if contents else 0
        if count:
            contents.append(Entry(piece, before + 1, before + count))
    return contents


def _count(matter: Matter, paper: Paper) -> int:
    return math.ceil(len(matter.faces) / len(impose(paper, POKER))) if isinstance(matter, Deck) else len(matter)

"""A print job: a kit's pages, how they are printed, and which file each goes in."""

from dataclasses import dataclass
from typing import Any

from matinee.printing.imposition import Setup
from matinee.printing.pagination import Page, contents
from matinee.theme import Theme


@dataclass(frozen=True)
class Job:
    title: str
    seed: str
    code: str
    theme: Theme
    setup: Setup
    ink: str
    pages: list[Page]

    def parts(self) -> dict[str, list[int]]:
        """The indexes of the pages, split into a file for each printing job."""
        files: dict[str, list[int]] = {}
        for index, page in enumerate(self.pages):
            files.setdefault(f"parts/{page.pieces[0].part}.pdf", []).append(index)
        return files

    def manifest(self) -> dict[str, Any]:
        places = {
            entry.piece: {"file": file, "pages": [entry.first, entry.last]}
            for file, indexes in self.parts().items()
            for entry in contents([self.pages[index] for index in indexes])
        }
        pieces = [
            {"id": entry.piece.id, "title": entry.piece.title}
            | places[entry.piece]
            | {"kit_pages": [entry.first, entry.last], "stock": entry.piece.stock, "need": entry.piece.need}
            for entry in contents(self.pages)
        ]
        setup = self.setup
        how = {"paper": setup.paper.name.lower(), "ink": self.ink, "card_size": setup.card_size, "backs": setup.backs}
        return {"code": self.code, **how, "pieces": pieces}

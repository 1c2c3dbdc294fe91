"""A print job: a kit's pages, how they are printed, and which file each goes in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matinee.base.assets import TEMPLATES
from matinee.design.theme import Theme
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import CardSheet, Page, contents
from matinee.printing.layout.paper import Paper


@dataclass(frozen=True)
class Look:
    """All that a sheet's blank depends on, besides its own template and layout."""

    theme: Theme
    paper: Paper
    ink: str = "colour"
    templates: Path = TEMPLATES

    @property
    def palette(self) -> dict[str, str]:
        return self.theme.palette(self.ink)

    @property
    def faces(self) -> list[str]:
        return sorted({style.face for style in self.theme.styles.values()})


@dataclass(frozen=True, kw_only=True)
class Job:
    title: str
    seed: str
    code: str
    look: Look
    setup: Setup
    pages: list[Page]
    venue: str | None = None  # the event, at a convention
    is_table_box: bool = False  # whether these are the pages of a table box
    without: Sequence[str] = ()  # topics, whose colours are not drawn
    is_unofficial: bool = True
    guides: bool = True  # for cutting

    @property
    def batch(self) -> str:
        """This tells these pages from any others. At a convention the code is the table's."""
        kind = "box" if self.is_table_box else "kit" if self.venue is None else "table"
        return f"{kind} {self.code}"

    def parts(self) -> dict[str, list[int]]:
        """Split the pages' indexes into a file for each printing job."""
        files: dict[str, list[int]] = {}
        for index, page in enumerate(self.pages):
            files.setdefault(f"parts/{page.pieces[0].part}.pdf", []).append(index)
        return files

    def sheets(self) -> dict[str, int]:
        """Count the sheets of each stock. On a two-sided printer, every page but a poster shares its sheet."""
        pages = Counter(page.pieces[0].stock for page in self.pages)
        return {stock: n // 2 if self.setup.duplex and stock != "roll" else n for stock, n in pages.items()}

    def manifest(self, digests: Sequence[str]) -> dict[str, Any]:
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
        how = {
            "paper": setup.paper.name.lower(),
            "ink": self.look.ink,
            "card_size": setup.card_size,
            "backs": setup.backs,
        }
        pages = [page | {"digest": digest} for page, digest in zip(self.stocks(), digests, strict=True)]
        return {"code": self.code, **how, "pieces": pieces, "pages": pages}

    def stocks(self) -> list[dict[str, Any]]:
        """Say what each page is printed on, and on how many sides of it."""
        stocks = [{"stock": page.pieces[0].stock, "sides": self._sides(page)} for page in self.pages]
        for entry in contents(self.pages):
            if entry.piece.overleaf and entry.last > entry.first:
                stocks[entry.first]["overleaf"] = True  # it may go on the back of the page before it
        return stocks

    def _sides(self, page: Page) -> int:
        """Say how many sides of a page's sheet are printed. A blank back counts for none."""
        if page.content is None:
            return 0
        return 2 if self.setup.duplex and isinstance(page.content, CardSheet) else 1

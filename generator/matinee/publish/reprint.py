"""Which pages differ from those that were printed before, for a kit and for a pack alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from matinee.base.words import counted, listed, plural
from matinee.printing.layout.imposition import Setup
from matinee.printing.pdf.binding import Page, bind, empty_page, pages_in

REPRINT_FILE, ONLY_FILE = "reprint.pdf", "only.pdf"
_STOCKS = {"paper": "paper", "card": "card", "roll": "a roll, at a copy shop"}


def digests_in(manifest: Mapping[str, Any]) -> list[str]:
    pages = manifest.get("pages")
    return [str(page.get("digest")) for page in pages if isinstance(page, dict)] if isinstance(pages, list) else []


def changed_pages(before: Iterable[str], manifest: Mapping[str, Any]) -> list[int]:
    """Number the pages of each sheet that is not among those printed before. A sheet may move and not change."""
    pages, unused, changed = manifest["pages"], Counter(before), list[int]()
    for number, page in enumerate(pages, 1):
        if page["sides"] == 1 or (page["sides"] == 2 and number % 2):
            sheet = range(number, number + page["sides"])
            needed = Counter(pages[n - 1]["digest"] for n in sheet)
            if all(unused[digest] >= count for digest, count in needed.items()):
                unused.subtract(needed)
            else:
                changed += sheet
    return changed


def page_numbers(numbers: Sequence[int]) -> str:
    runs = [[n, n] for n in numbers if n - 1 not in numbers]
    for run in runs:
        while run[1] + 1 in numbers:
            run[1] += 1
    spans = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)
    return f"{plural(len(numbers), 'page')} {spans}"


def described(numbers: Sequence[int], manifest: Mapping[str, Any]) -> str:
    """Name some pages and their pieces, as in "pages 1, 4-5 (Start here; Boarding passes)"."""
    titles = [
        piece["title"]
        for piece in manifest["pieces"]
        if any(piece["kit_pages"][0] <= n <= piece["kit_pages"][1] for n in numbers)
    ]
    return f"{page_numbers(numbers)} ({'; '.join(titles)})"


def sheets_of(file: bytes, numbers: Sequence[int], manifest: Mapping[str, Any]) -> list[list[Page]]:
    """Take some pages from a kit.pdf, with the front and back of each two-sided sheet together."""
    pages, sheets = pages_in(file), list[list[Page]]()
    for number in numbers:
        if manifest["pages"][number - 1]["sides"] == 2 and number % 2 == 0:
            sheets[-1].append(pages[number - 1])
        else:
            sheets.append([pages[number - 1]])
    return sheets


def reprint_pdf(groups: Mapping[str, Iterable[Sequence[Page]]], setup: Setup, name: str = "Pages to reprint") -> bytes:
    """Bind some sheets, with a bookmark for each group. If any has two sides, the others are given blank backs."""
    sheets = {title: list(group) for title, group in groups.items()}
    two_sided = any(len(sheet) == 2 for group in sheets.values() for sheet in group)
    pages, bookmarks = list[Page](), dict[str, int]()
    for title, group in sheets.items():
        for front, *back in group:
            bookmarks.setdefault(title, len(pages))
            blank = [empty_page(front)] if two_sided else []
            pages += [front, *(back or blank)]
    return bind(pages, name, setup if two_sided else setup.one_sided, bookmarks)


class Sheet(NamedTuple):
    stock: str
    pages: Sequence[Page]


class Reprint:
    """It gathers the sheets that are out of date, in lots such as a kit or a table, with a sentence about each lot."""

    def __init__(self, order: Sequence[str]) -> None:
        """`order` has the titles of all the lots that there may be."""
        self._order, self._lots = order, dict[str, tuple[str, list[Sheet]]]()

    def compare(
        self, title: str, on_paper: Sequence[str] | None, manifest: Mapping[str, Any], read: Callable[[], bytes]
    ) -> None:
        """Take in the pages of a file that are not among those on paper. With None, the whole lot is new."""
        if numbers := changed_pages(on_paper or (), manifest):
            sheets, first = [], 0
            for pages in sheets_of(read(), numbers, manifest):
                sheets.append(Sheet(manifest["pages"][numbers[first] - 1]["stock"], pages))
                first += len(pages)
            is_new = on_paper is None
            what = f"print {counted(len(numbers), 'new page')}" if is_new else f"reprint {described(numbers, manifest)}"
            self.add(title, what, sheets)

    def add(self, title: str, what: str, sheets: list[Sheet]) -> None:
        self._lots[title] = f"{title}: {what}.", sheets

    def _groups(self) -> Iterator[tuple[str, str, list[Sequence[Page]]]]:
        """Give each lot's sheets of each stock. The paper comes first, so that the printer is loaded with card once."""
        for stock in _STOCKS:
            for title in filter(self._lots.__contains__, self._order):
                if sheets := [sheet.pages for sheet in self._lots[title][1] if sheet.stock == stock]:
                    yield stock, title, sheets

    @property
    def sheet_count(self) -> int:
        return sum(len(sheets) for _, sheets in self._lots.values())

    def sentences(self, also: Sequence[str] = ()) -> list[str]:
        """Say what has changed, then anything in `also`, and then how to print it."""
        said = [*(self._lots[title][0] for title in self._order if title in self._lots), *also]
        stocks = [stock for stock, _, sheets in self._groups() for _ in sheets]
        sides = max((len(sheet.pages) for _, sheets in self._lots.values() for sheet in sheets), default=1)
        if set(stocks) == {"paper"}:
            said.append("All of these go on paper, and none on card.")
        elif stocks:
            pages = {
                stock: [n + 1 for n in range(len(stocks) * sides) if stocks[n // sides] == stock] for stock in stocks
            }
            said.append(
                f"Print {listed([f'{page_numbers(own)} on {_STOCKS[stock]}' for stock, own in pages.items()])}."
            )
        if sides == 2:
            said.append("Print these two-sided, because some are cards with backs. The others are given blank backs.")
        return said

    def file(self, setup: Setup) -> bytes:
        return reprint_pdf({f"{title}, on {stock}": sheets for stock, title, sheets in self._groups()}, setup)


def some_changed(on_paper: Sequence[str], manifest: Mapping[str, Any]) -> list[int]:
    """Number a kit's pages that are out of date. If every one is, there are none, because kit.pdf is the reprint."""
    changed = changed_pages(on_paper, manifest)
    return changed if len(changed) < sum(bool(page["sides"]) for page in manifest["pages"]) else []


def kit_reprint(title: str, on_paper: Sequence[str], manifest: Mapping[str, Any], read: Callable[[], bytes]) -> Reprint:
    reprint = Reprint([title])
    if some_changed(on_paper, manifest):
        reprint.compare(title, on_paper, manifest, read)
    return reprint

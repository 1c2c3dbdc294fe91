"""The sheets that differ from those which the organiser has on paper."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from matinee.base.words import counted
from matinee.convention.event.model import Pages, Printout
from matinee.convention.wording import listed
from matinee.printing.layout.imposition import Setup
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.pdf.objects import Page
from matinee.publish.reprint import changed_pages, described, digests_in, page_numbers, reprint_pdf, sheets_of

_NAMES_SHOWN = 8
_STOCKS = {"paper": "paper", "card": "card", "roll": "a roll, at a copy shop"}
DESK_FILES = {"signs.pdf": "Signs", "organiser.pdf": "The desk", "programme.pdf": "The wall"}


class _Sheet(NamedTuple):
    stock: str
    pages: Sequence[Page]


class Reprint:
    """It gathers the sheets that are out of date, and a sentence about each lot. With nothing printed, it has none."""

    def __init__(self, printed: Printout | None, codes: Sequence[str]) -> None:
        self._printed, self._order = printed, [*codes, *DESK_FILES.values(), "Tickets"]
        self._lots: dict[str, tuple[str, list[_Sheet]]] = {}
        self.pages: dict[str, Pages] = {}  # of the whole pack, as it now is

    def is_as_printed(self, code: str, fingerprint: str) -> bool:
        """Say whether a table needs no drawing to know that it has not changed."""
        known = self._printed.lots.get(code) if self._printed else None
        if known and known.fingerprint == fingerprint:
            self.pages[code] = known
        return code in self.pages

    def add(self, name: str, manifest: Mapping[str, Any], read: Callable[[], bytes]) -> None:
        """Take in a table's kit.pdf by its code, or one of the desk's files by its name."""
        self.pages[name] = Pages(digests_in(manifest), manifest.get("fingerprint", ""))
        if not self._printed:
            return
        known, title = self._printed.lots.get(name), DESK_FILES.get(name, name)
        if numbers := changed_pages(known.digests if known else (), manifest):
            what = f"reprint {described(numbers, manifest)}" if known else f"print {counted(len(numbers), 'new page')}"
            sheets, first = [], 0
            for pages in sheets_of(read(), numbers, manifest):
                sheets.append(_Sheet(manifest["pages"][numbers[first] - 1]["stock"], pages))
                first += len(pages)
            self._lots[title] = f"{title}: {what}.", sheets

    def add_tickets(self, keys: Mapping[str, str], draw: Callable[[Sequence[str]], Sequence[Drawn]]) -> None:
        before = self._printed.tickets if self._printed else keys
        changed, gone = [name for name in keys if before.get(name) != keys[name]], sorted(before.keys() - keys.keys())
        said = [f"print new ones for {_few(changed)}"] if changed else []
        said += [f"throw away any for {_few(gone)}"] if gone else []
        if said:
            sheets = [_Sheet("paper", [each.page]) for each in draw(changed)]
            self._lots["Tickets"] = f"Tickets: {', and '.join(said)}.", sheets

    def _groups(self) -> Iterator[tuple[str, str, list[Sequence[Page]]]]:
        """Give each lot's sheets of each stock. The paper comes first, so that the printer is loaded with card once."""
        for stock in _STOCKS:
            for title in filter(self._lots.__contains__, self._order):
                if sheets := [sheet.pages for sheet in self._lots[title][1] if sheet.stock == stock]:
                    yield stock, title, sheets

    @property
    def sheet_count(self) -> int:
        return sum(len(sheets) for _, sheets in self._lots.values())

    def sentences(self) -> list[str]:
        said = [self._lots[title][0] for title in self._order if title in self._lots]
        gone = self._printed.lots.keys() - self.pages.keys() - DESK_FILES.keys() if self._printed else ()
        said += [f"{code} is no longer in the plan. Take its pages away." for code in sorted(gone)]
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


def _few(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= _NAMES_SHOWN else counted(len(names), "person", "people")

"""Which pages differ from those that were printed before, for a kit and for a pack alike."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from matinee.base.words import plural
from matinee.printing.layout.imposition import Setup
from matinee.printing.pdf.binding import bind
from matinee.printing.pdf.objects import Page, resources
from matinee.printing.pdf.unbinding import PageReader

REPRINT_FILE, ONLY_FILE = "reprint.pdf", "only.pdf"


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
    """Take some pages from a kit.pdf, as sheets."""
    pages = PageReader().pages(file)
    return as_sheets([pages[n - 1] for n in numbers], numbers, manifest)


def as_sheets(pages: Iterable[Page], numbers: Sequence[int], manifest: Mapping[str, Any]) -> list[list[Page]]:
    """Put the front and back of each two-sided sheet together."""
    sheets: list[list[Page]] = []
    for number, page in zip(numbers, pages, strict=True):
        if manifest["pages"][number - 1]["sides"] == 2 and number % 2 == 0:
            sheets[-1].append(page)
        else:
            sheets.append([page])
    return sheets


def reprint_pdf(groups: Mapping[str, Iterable[Sequence[Page]]], setup: Setup, name: str = "Pages to reprint") -> bytes:
    """Bind some sheets, with a bookmark for each group. If any has two sides, the others are given blank backs."""
    sheets = {title: list(group) for title, group in groups.items()}
    two_sided = any(len(sheet) == 2 for group in sheets.values() for sheet in group)
    pages, bookmarks = list[Page](), dict[str, int]()
    for title, group in sheets.items():
        for front, *back in group:
            bookmarks.setdefault(title, len(pages))
            blank = [Page(front.width, front.height, [], resources())] if two_sided else []
            pages += [front, *(back or blank)]
    return bind(pages, name, setup if two_sided else setup.one_sided, bookmarks)

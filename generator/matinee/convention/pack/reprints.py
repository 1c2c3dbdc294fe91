"""The sheets that differ from those which the organiser has on paper."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import structs

from matinee.base.words import counted, listed
from matinee.convention.event.model import Pages, Printout
from matinee.printing.pdf.binding import Page
from matinee.publish.reprint import Reprint, Sheet, digests_in

_NAMES_SHOWN = 8
DESK_FILES = {"signs.pdf": "Signs", "organiser.pdf": "The desk", "programme.pdf": "The wall"}


class PackReprint(Reprint):
    """With nothing printed, it has no sheets."""

    def __init__(self, printed: Printout | None, codes: Sequence[str]) -> None:
        super().__init__([*codes, *DESK_FILES.values(), "Tickets"])
        self._printed = printed
        self.pages: dict[str, Pages] = {}  # of the whole pack, as it now is

    def is_as_printed(self, code: str, fingerprint: str) -> bool:
        """Say whether a table needs no drawing to know that it has not changed."""
        known = self._printed.lots.get(code) if self._printed else None
        if known and known.fingerprint == fingerprint:
            self.pages[code] = known
        return code in self.pages

    def add_file(self, name: str, manifest: Mapping[str, Any], read: Callable[[], bytes]) -> None:
        """Take in a table's kit.pdf by its code, or one of the desk's files by its name."""
        self.pages[name] = Pages(digests_in(manifest), manifest.get("fingerprint", ""))
        if self._printed:
            known = self._printed.lots.get(name)
            if known and known.is_earlier:
                if known.digests == self.pages[name].digests:
                    self.pages[name] = structs.replace(self.pages[name], is_earlier=True)
                else:
                    known = None
            self.compare(DESK_FILES.get(name, name), known.digests if known else None, manifest, read)

    def add_tickets(self, keys: Mapping[str, str], draw: Callable[[Sequence[str]], Sequence[Page]]) -> None:
        before = self._printed.tickets if self._printed else keys
        changed, gone = [name for name in keys if before.get(name) != keys[name]], sorted(before.keys() - keys.keys())
        said = [f"print new ones for {_few(changed)}"] if changed else []
        said += [f"throw away any for {_few(gone)}"] if gone else []
        if said:
            self.add("Tickets", ", and ".join(said), [Sheet("paper", [page]) for page in draw(changed)])

    def sentences(self, also: Sequence[str] = ()) -> list[str]:
        gone = self._printed.lots.keys() - self.pages.keys() - DESK_FILES.keys() if self._printed else ()
        return super().sentences([f"{code} is no longer in the plan. Take its pages away." for code in sorted(gone)])


def _few(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= _NAMES_SHOWN else counted(len(names), "person", "people")

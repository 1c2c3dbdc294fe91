"""Where laid-out sheets are kept between runs: in the installed package, and then in the user's cache folder.

A file is a checksum and some plain data. The cache only ever saves time, so any trouble with it is passed over.
"""

import hashlib
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from matinee.base.assets import BLANKS
from matinee.base.memo import Memo

T = TypeVar("T")
MOST_BYTES = 40_000_000
_SHARED = "shared"  # the folder for the fonts, which many blanks use


class Resource(msgspec.Struct, array_like=True):
    """A font or a picture that blanks share."""

    kind: str  # such as /Font
    name: str  # which comes from its content
    file: bytes = b""  # a PDF whose one page lists it


class Layout(msgspec.Struct, array_like=True):
    """A sheet with nothing in its slots, and where those slots fell."""

    file: bytes  # a PDF of one page, without the resources that it uses
    uses: list[Resource]
    boxes: dict[str, tuple[float, float, float, float]]


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("MATINEE_CACHE") or user_cache_path("matinee", appauthor=False)) / "blanks"


class Shelf:
    """One folder of layouts."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._shared = Memo[Resource](256)

    def get(self, key: str) -> Layout | None:
        try:
            layout = self._read(f"{key}.blank", Layout)
            layout.uses = [self._whole(each.name) for each in layout.uses]
        except (OSError, ValueError, msgspec.DecodeError):
            return None
        return layout

    def put(self, key: str, layout: Layout) -> None:
        for each in layout.uses:
            self._write(f"{_SHARED}/{each.name}.blank", each)
        named = [Resource(each.kind, each.name) for each in layout.uses]
        self._write(f"{key}.blank", Layout(layout.file, named, layout.boxes))

    def trim(self, most_bytes: int) -> None:
        """Remove the oldest files, until the rest are within the limit."""
        files = sorted(((file.stat(), file) for file in self.folder.glob("*/*.blank*")), key=lambda f: -f[0].st_mtime)
        for about, file in files:
            most_bytes -= about.st_size
            if most_bytes < 0:
                file.unlink()

    def _whole(self, name: str) -> Resource:
        return self._shared.get(name, lambda: self._read(f"{_SHARED}/{name}.blank", Resource))

    def _read(self, name: str, shape: type[T]) -> T:
        raw = (self.folder / name).read_bytes()
        if raw[:32] != _checksum(name, raw[32:]):
            raise ValueError(f"{name} is damaged")
        return msgspec.msgpack.decode(raw[32:], type=shape)

    def _write(self, name: str, value: object) -> None:
        """Give a file its name only once it is whole, so that another build never reads half of one."""
        file, data = self.folder / name, msgspec.msgpack.encode(value)
        draft = file.with_name(f"{file.name}.{secrets.token_hex(4)}")
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_checksum(name, data) + data)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)


def _checksum(name: str, data: bytes) -> bytes:
    return hashlib.sha256(name.encode() + data).digest()


class Store:
    def __init__(self) -> None:
        self._packaged = Shelf(BLANKS)
        self._cache: Shelf | None = None

    def get(self, key: str) -> Layout | None:
        if layout := self._packaged.get(key):
            return layout
        with suppress(OSError, RuntimeError):  # there may be no home folder at all
            return self._cached().get(key)
        return None

    def keep(self, layouts: Sequence[tuple[str, Layout]]) -> None:
        with suppress(OSError, RuntimeError):
            for key, layout in layouts:
                self._cached().put(key, layout)
            self._cached().trim(MOST_BYTES)

    def _cached(self) -> Shelf:
        self._cache = self._cache or Shelf(cache_folder())
        return self._cache

"""Build the sdist, and a wheel that holds every blank, in dist/. That wheel needs no Pango."""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from matinee.base.assets import BLANKS
from matinee.printing.html.store import Shelf
from matinee.printing.press import Press
from matinee.printing.text.library import FontLibrary
from matinee.publish.blank_list import blank_sheets, every_look

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
LARGEST_WHEEL = 15_000_000


def shelve(folder: Path, number: int) -> int:
    """Put the blanks for one game, paper and ink in a folder. The user's cache makes a second build quick."""
    game, look = list(every_look())[number]
    blanks = Press().blanks
    bodies = (blanks.templates(look).body(sheet, look.paper) for sheet in blank_sheets(game))
    named = {blanks.name(look, body): body for body in bodies}
    for name, layout in zip(named, blanks.layouts(look, list(named.values()), FontLibrary()), strict=True):
        Shelf(folder).put(name, layout)
    return len(named)


def lay_out_every_blank(folder: Path) -> None:
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        count = sum(pool.map(partial(shelve, folder), range(len(list(every_look())))))
    print(f"{count} blanks are ready.")


def build(kind: str, source: Path) -> None:
    subprocess.run([sys.executable, "-m", "build", "--quiet", kind, "--outdir", DIST, source], check=True)


def main() -> None:
    for old in DIST.glob("matinee-*"):
        old.unlink()
    build("--sdist", ROOT)
    with tempfile.TemporaryDirectory() as name:
        # The wheel is built from the sdist, which proves that too, and keeps the blanks out of the checkout.
        with tarfile.open(next(DIST.glob("*.tar.gz"))) as sdist:
            sdist.extractall(name, filter="data")
        source = next(Path(name).iterdir())
        lay_out_every_blank(source / "generator" / "matinee" / BLANKS.name)
        build("--wheel", source)
    wheel = next(DIST.glob("*.whl"))
    if (size := wheel.stat().st_size) > LARGEST_WHEEL:
        shutil.move(wheel, wheel.with_suffix(".too-large"))
        sys.exit(f"{wheel.name} has {size:,} bytes, and the limit is {LARGEST_WHEEL:,}.")
    print(f"Built {wheel.relative_to(ROOT)}, of {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()

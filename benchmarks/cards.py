"""Time the card engine on long decks of real cards, each deck in a process of its own. Needs Linux or macOS."""

import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice

from matinee.design.pieces import Deck, Piece
from matinee.games.slashfest import SLASHFEST
from matinee.games.slashfest.pages.characters import character_card
from matinee.games.slashfest.records import Character
from matinee.games.slashfest.rolling import tables
from matinee.printing.job import Job, Look
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import paginate
from matinee.printing.layout.paper import PAPERS
from matinee.printing.press import Press

RUNS = 5


def measure(count: int) -> tuple[float, float, float]:
    """Seconds from a deck to its PDF, and the megabytes of the process and of the file. No two cards are alike."""
    parts = cycle(part for part in tables.EDITIONS[1]().archetype.of_type("victim").rest if part.setting)
    cast = [
        Character(f"Extra Number {n}", f"{part.text[:-1]} {n}.", "victim" if n % 3 else "slasher", part.name, n)
        for n, part in enumerate(islice(parts, count))
    ]
    start, setup = time.perf_counter(), Setup(PAPERS["a4"])
    faces = [partial(character_card, character, n % 8 + 1, "", True) for n, character in enumerate(cast)]
    deck = Deck("Character", faces)
    pages = paginate({Piece("characters", "Characters", "cards", ""): deck}, setup)
    look = Look(SLASHFEST.theme, setup.paper)
    press, job = Press(), Job(title="Benchmark", seed="x", code="BENCH", look=look, setup=setup, pages=pages)
    file = press.file(job, press.draw(job))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, peak, len(file) / 2**20


def main() -> None:
    print(f"Character cards, median of {RUNS} runs")
    for count in (500, 2000, 8000):
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            seconds, peak, size = map(statistics.median, zip(*pool.map(measure, [count] * RUNS), strict=True))
        print(f"{count:5} cards  {seconds / count * 1000:.2f} ms a card  {peak:4.0f} MB peak  {size:5.1f} MB file")


if __name__ == "__main__":
    main()

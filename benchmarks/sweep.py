"""Print many seeds of each game in memory, across players, papers, card sizes and locales, and report any failure.

Usage: python benchmarks/sweep.py SEEDS [--first N]
"""

import argparse
import os
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import Any

from faker.config import AVAILABLE_LOCALES

from matinee.base.errors import flag
from matinee.games import convention_games, find_game
from matinee.kit.roller import Roller
from matinee.printing.layout.paper import CARD_SIZES, PAPERS
from matinee.printing.press import Press
from matinee.publish.build import print_kit
from matinee.publish.print_options import PrintOptions

PLAYERS = {game.id: guide.limits for game, guide in convention_games()}
LARGE_PRINT_SHARE = 0.1


@cache
def tools() -> tuple[Roller, Press]:
    """Give the one roller and press that a process shares between its kits."""
    return Roller(), Press()


def choices(game: str, seed: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """Choose the roll options and the print options, which are the same whenever this seed is swept."""
    dice = random.Random(f"{game}/{seed}")
    rolling = {"players": dice.choice(PLAYERS[game]), "locale": dice.choice(sorted(AVAILABLE_LOCALES))}
    printing: dict[str, Any] = {"paper": dice.choice(list(PAPERS)), "card_size": dice.choice(list(CARD_SIZES))}
    if dice.random() < LARGE_PRINT_SHARE:
        printing["large_print"] = True
    if sets := find_game(game).rule_sets:
        rolling[sets.option] = dice.choice([None, *sets.variants])
    return rolling, printing


def failure(case: tuple[str, int]) -> str | None:
    """Print one kit. If that fails, give the command that shows it, and the error."""
    (name, seed), (roller, press) = case, tools()
    game, (rolling, printing) = find_game(name), choices(name, seed)
    try:
        kit = roller.roll_with(game, str(seed), game.options.parse(rolling), None, None)
        print_kit(kit, PrintOptions.parse(printing), roller, press)
    except Exception as error:
        given = {"seed": seed} | rolling | printing
        flags = " ".join(flag(key, "" if value is True else str(value)) for key, value in given.items() if value)
        return f"matinee kit {name} {flags}\n    {type(error).__name__}: {error}"
    finally:
        roller.take_warnings()
        press.take_warnings()
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description="Print many seeds of each game, and report any that fail.")
    parser.add_argument("seeds", type=int, help="how many seeds of each game to print")
    parser.add_argument("--first", type=int, default=1, help="the number of the first seed")
    arguments = parser.parse_args()
    cases = [(game, seed) for seed in range(arguments.first, arguments.first + arguments.seeds) for game in PLAYERS]
    start, failures = time.perf_counter(), 0
    with ProcessPoolExecutor() as pool:
        for report in filter(None, pool.map(failure, cases)):
            failures += 1
            print(report, flush=True)
    print(f"{failures} of {len(cases)} kits failed, in {time.perf_counter() - start:.0f} s on {os.cpu_count()} cores")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()

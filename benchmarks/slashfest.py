"""Play whole games of Slash-fest through the rules, with and without the house rules, and print a Markdown table.

Usage: python benchmarks/slashfest.py [GAMES]
"""

import argparse
from statistics import mean, median_low
from typing import NamedTuple

from matinee.base.dice import Dice
from matinee.games.slashfest import autoplay, rules
from matinee.games.slashfest.rolling.roll import hand, slasher_seats

# Players, depth and slashers. None is the usual two in three.
TABLES = [(4, 3, None), (4, 3, 4), (4, 3, 2), (4, 3, 1), (2, 3, None), (3, 3, None), (6, 3, None), (8, 3, None)]
TABLES += [(4, 2, None), (4, 4, None), (6, 5, None)]


class Film(NamedTuple):
    """What happened in one game."""

    scenes: int
    first_death: int  # the number of its scene
    slasher_leads: bool  # in the carnage, a slasher has more grit than any victim
    empty: int  # scenes that brought no death any nearer
    own_kill: bool  # a player had to kill a character of their own
    survivors: int
    unarmed_lived: list[bool]  # for each player who started with no slasher
    armed_lived: list[bool]


def play(players: int, depth: int, slashers: int | None, temper: autoplay.Temper, seed: int, *, house: bool) -> Film:
    dice, seats = Dice(str(seed), "benchmark", edition=1), range(1, players + 1)
    sets = [hand(depth, seat in slasher_seats(seats, slashers)) for seat in seats]
    scenes = list(autoplay.scenes(rules.start(sets, depth, seed % players, house=house), dice, temper))
    game = scenes[-1][1]
    best = {
        kind: max(
            (rules.grit(game, who) for who, c in enumerate(game.characters) if c.alive and c.type == kind), default=-1
        )
        for kind in ("slasher", "victim")
    }
    while game.phase != "over":
        rivals = [who for who, c in enumerate(game.characters) if c.alive and c.owner != game.active]
        attacks = game.phase == "carnage" and not (house and dice.below(3) == 0)
        game = rules.narrate(game, dice.pick(rivals), kill=True) if attacks else rules.narrate(game)
    lived, unarmed = [bool(game.living(player)) for player in range(players)], rules.unarmed(sets)
    return Film(
        scenes=len(scenes),
        first_death=next(n for n, (_, after) in enumerate(scenes, 1) if not all(c.alive for c in after.characters)),
        slasher_leads=best["slasher"] > best["victim"],
        empty=sum(_threat(before, before.depth) == _threat(after, before.depth) for before, after in scenes),
        own_kill=any(before.living(before.active) != after.living(before.active) for before, after in scenes),
        survivors=sum(lived),
        unarmed_lived=[lived[player] for player in unarmed],
        armed_lived=[alive for player, alive in enumerate(lived) if player not in unarmed],
    )


def _threat(game: rules.Game, depth: int) -> object:
    """Give all that bears on who dies next. Escalation beyond the depth does not."""
    return [(c.alive, c.stalked, min(c.escalation, depth)) for c in game.characters], game.close_calls


def _share(groups: list[list[bool]]) -> str:
    return f"{mean(every):.0%}" if (every := [one for group in groups for one in group]) else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=200)
    seeds = range(parser.parse_args().games)
    print("| Players | Depth | Slashers | Rules | Scenes | Timid | First death | Empty | Own kill |", end=" ")
    print("Slasher leads | Survivors | Armed | Unarmed |")
    print("|---" * 13 + "|")
    for players, depth, slashers in TABLES:
        for house in (True, False):
            films, timid = (
                [play(players, depth, slashers, temper, seed, house=house) for seed in seeds]
                for temper in (autoplay.SENSIBLE, autoplay.TIMID)
            )
            cells = (
                players,
                depth,
                len(slasher_seats(range(1, players + 1), slashers)),
                "house" if house else "original",
                median_low(film.scenes for film in films),
                median_low(film.scenes for film in timid),
                median_low(film.first_death for film in films),
                f"{sum(film.empty for film in films) / sum(film.scenes for film in films):.0%}",
                f"{mean(film.own_kill for film in films):.0%}",
                f"{mean(film.slasher_leads for film in films):.0%}" if house else "-",
                f"{mean(film.survivors for film in films):.1f}",
                _share([film.armed_lived for film in films]),
                _share([film.unarmed_lived for film in films]),
            )
            print(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()

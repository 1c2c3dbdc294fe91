"""Simulated players, who make every move through the rules. They would rather not kill their own characters."""

from collections.abc import Iterator
from typing import NamedTuple

from matinee.base.dice import Dice
from matinee.games.slashfest import rules
from matinee.games.slashfest.rules import Game


class Temper(NamedTuple):
    """How many times in ten a player takes each chance."""

    strikes: int  # to kill with a ready slasher
    stalks: int  # to stalk, when they could escalate
    finishes: int  # to pick a victim who is stalked already
    saves: int  # to spend a close call on their own victim


SENSIBLE = Temper(strikes=8, stalks=5, finishes=5, saves=5)
TIMID = Temper(strikes=2, stalks=0, finishes=0, saves=10)


def scenes(game: Game, dice: Dice, temper: Temper = SENSIBLE) -> Iterator[tuple[Game, Game]]:
    """Play up to the endgame, and give the game before and after each scene."""
    while game.phase == "turn":
        if after := _strike(game, dice, temper) or _ordinary_scene(game, dice, temper):
            yield game, after
        game = after or rules.pass_turn(game)


def _strike(game: Game, dice: Dice, temper: Temper) -> Game | None:
    slasher = next((who for who in game.living(game.active) if rules.is_ready(game, who)), None)
    if slasher is None or dice.below(10) >= temper.strikes:
        return None
    others = [who for who, character in enumerate(game.characters) if character.alive and who != slasher]
    prey = [who for who in others if not rules.protection(game, slasher, who)]
    # With no stalking, somebody has to thin out their own cast in the end.
    if not (prey := _not_mine(game, prey) or ([] if game.house else prey)):
        return None
    target = dice.pick(prey)
    return rules.slash(_set(game, slasher), slasher, target, kill=True, saved_by=_saviour(game, target, dice, temper))


def _ordinary_scene(game: Game, dice: Dice, temper: Temper) -> Game | None:
    star = max(game.living(game.active), key=lambda who: game.characters[who].facts)
    hungry, prey = rules.can_escalate(game), _not_mine(game, rules.can_stalk(game))
    if prey and (not hungry or dice.below(10) < temper.stalks):
        finishing = dice.below(10) < temper.finishes
        victim = dice.pick([who for who in prey if game.characters[who].stalked == finishing] or prey)
        saviour = _saviour(game, victim, dice, temper) if game.characters[victim].stalked else None
        return rules.stalk(_set(game, star), star, victim, dice.pick(rules.ready_slashers(game)), saved_by=saviour)
    if not hungry and game.house:
        return None  # only their own victims are left to stalk
    return rules.reveal(_set(game, star), star, dice.pick(hungry) if hungry else None)


def _set(game: Game, star: int) -> Game:
    return (rules.old_location if game.locations else rules.new_location)(game, "anywhere", [star])


def _not_mine(game: Game, characters: list[int]) -> list[int]:
    return [who for who in characters if game.characters[who].owner != game.active]


def _saviour(game: Game, victim: int, dice: Dice, temper: Temper) -> int | None:
    owner = game.characters[victim].owner
    return owner if owner in game.close_calls and dice.below(10) < temper.saves else None

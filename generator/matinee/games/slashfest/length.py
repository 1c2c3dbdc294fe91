"""How long a game runs, found by playing it through the rules."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import median_low

from matinee.base.dice import Dice
from matinee.base.words import plural
from matinee.games.slashfest import rules

MINUTES_A_SCENE = 4
LONGEST_SCENE_MINUTES = 10
VERY_LONG = 60  # scenes
_SCENES_TO_PLAY = 5000  # in all: long games vary less, so fewer of them will do
_KILLS_IN_FIVE = 4


@lru_cache(maxsize=256)
def typical_scenes(sets: tuple[tuple[rules.Type, ...], ...], kill_rule: bool) -> int:
    """Find the median number of scenes before the endgame. It depends on the table, and not on the kit's seed."""
    dice = Dice("length", "slashfest", edition=1)
    lengths: list[int] = []
    while sum(lengths) < _SCENES_TO_PLAY:
        game = rules.start(sets, len(sets[0]), dice.below(len(sets)), kill_rule=kill_rule)
        lengths.append(scenes_before_endgame(game, dice))
    return median_low(lengths)


def scenes_before_endgame(game: rules.Game, dice: Dice) -> int:
    """Play up to the endgame, and count the scenes.

    Nobody passes, escalation and targets fall at random, and a ready slasher kills four times in five.
    """
    scenes = 0
    while game.phase == "turn":
        scenes += 1
        mine = game.living(game.active)
        star = next((who for who in mine if rules.is_ready(game, who)), mine[0])
        prey = _prey(game, star) if rules.is_ready(game, star) and dice.below(5) < _KILLS_IN_FIVE else []
        set_scene = rules.old_location if game.locations else rules.new_location
        game = set_scene(game, "anywhere", [star])
        if prey:
            game = rules.slash(game, star, dice.pick(prey), kill=True)
        else:
            slashers = rules.can_escalate(game)
            game = rules.reveal(game, star, dice.pick(slashers) if slashers else None)
    return scenes


def _prey(game: rules.Game, slasher: int) -> Sequence[int]:
    others = (who for who, character in enumerate(game.characters) if character.alive and who != slasher)
    return [who for who in others if not rules.protection(game, slasher, who)]


def _fresh(players: int) -> rules.Game:
    return rules.start([("victim", "slasher")] * players, 2, 0)


@lru_cache(maxsize=len(rules.PLAYERS))
def endgame_turns(players: int) -> int:
    game, turns = rules.keep(rules.vote_to_end(_fresh(players)), range(0, 2 * players, 2)), 0
    while game.phase in rules.ENDGAME:
        game, turns = rules.narrate(game), turns + 1
    return turns


def passes_to_end(players: int) -> int:
    """Count the passes in a row that bring on the endgame."""
    game, passes = _fresh(players), 0
    while game.phase == "turn":
        game, passes = rules.pass_turn(game), passes + 1
    return passes


def minutes(scenes: int, players: int) -> float:
    """Estimate a game's length, counting each endgame turn as half a scene."""
    return (scenes + endgame_turns(players) / 2) * MINUTES_A_SCENE


def running_time(scenes: int, players: int) -> str:
    """Give a game's length in words, to the nearest half hour."""
    halves = max(1, round(minutes(scenes, players) / 30))
    if halves == 1:
        return "½ hour"
    half = "½" if halves % 2 else ""
    return f"{halves // 2}{half} {plural(halves / 2, 'hour')}"

"""How long a game runs, found by playing it through the rules."""

from functools import lru_cache
from statistics import median_low

from matinee.base.dice import Dice
from matinee.base.words import in_half_hours
from matinee.games.slashfest import autoplay, rules

MINUTES_A_SCENE = 4
LONGEST_SCENE_MINUTES = 10
VERY_LONG = 60  # scenes
_SCENES_TO_PLAY = 5000  # in all: long games vary less, so fewer of them will do
_HOUSE_SCENES_TO_PLAY = 1000  # these go through the rules themselves, which is slower
_KILLS_IN_FIVE = 4


@lru_cache(maxsize=256)
def typical_scenes(sets: tuple[tuple[rules.Type, ...], ...], kill_rule: bool, *, house: bool = False) -> int:
    """Find the median number of scenes before the endgame. It depends on the table, and not on the kit's seed.

    The figures choose a convention table's depth, so they are part of the edition.
    """
    dice = Dice("length", "slashfest", edition=1)
    lengths: list[int] = []
    while sum(lengths) < (_HOUSE_SCENES_TO_PLAY if house else _SCENES_TO_PLAY):
        game = rules.start(sets, len(sets[0]), dice.below(len(sets)), kill_rule=kill_rule, house=house)
        lengths.append(len(list(autoplay.scenes(game, dice))) if house else scenes_before_endgame(game, dice))
    return median_low(lengths)


def scenes_before_endgame(game: rules.Game, dice: Dice) -> int:
    """Play the original game. Nobody passes, choices fall at random, and a ready slasher kills four times in five.

    It keeps only the counts that bear on length, for speed. A test plays the same dice through the rules themselves.
    """
    players, cast, depth, scenes = len(game.tokens), game.characters, game.depth, 0
    alive, hands = list(range(len(cast))), [depth] * players
    slashers = {character.owner: who for who, character in enumerate(cast) if character.type == "slasher"}
    escalation, kills = dict.fromkeys(slashers.values(), 0), dict.fromkeys(slashers.values(), 0)
    while depth > 1:
        own, prey = slashers.get((game.active + scenes) % players, -1), []
        if own in alive and escalation[own] >= depth and dice.below(5) < _KILLS_IN_FIVE:
            safe = [who for who in kills if game.kill_rule and kills[who] >= kills[own]]
            prey = [who for who in alive if who != own and hands[cast[who].owner] > 1 and who not in safe]
        if prey:
            alive.remove(victim := dice.pick(prey))
            hands[cast[victim].owner] -= 1
            kills[own], depth = kills[own] + 1, max(hands)
        elif others := [who for who in escalation if who != own and who in alive]:
            escalation[dice.pick(others)] += 1
        scenes += 1
    return scenes


def endgame_turns(players: int) -> int:
    return len(rules.ENDGAME) * players


def minutes(scenes: int, players: int) -> float:
    """Estimate a game's length, counting each endgame turn as half a scene."""
    return (scenes + endgame_turns(players) / 2) * MINUTES_A_SCENE


def running_time(scenes: int, players: int) -> str:
    """Give a game's length in words, to the nearest half hour."""
    return in_half_hours(minutes(scenes, players))

"""Slash-fest at a convention."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from matinee.contract.convention import ConventionGuide, Running, Stage
from matinee.design.picture import Box, Mark, Shape, centred, circle
from matinee.design.pieces import shared
from matinee.games.slashfest import length, rules
from matinee.games.slashfest.pages.art.ornament import knife
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rolling import roll
from matinee.games.slashfest.rolling.rerolls import reseat

_CASTING = 5
NOTES = "This game has stalking and murder, written at PG-13."


def _minutes(players: int, depth: int, house: bool) -> float:
    armed = roll.slasher_seats(range(1, players + 1), None)
    sets = tuple(roll.hand(depth, seat in armed) for seat in range(1, players + 1))
    return length.minutes(length.typical_scenes(sets, False, house=house), players)


def _fit(players: int, minutes: int, given: Mapping[str, object]) -> dict[str, Any]:
    """Choose the deepest game that fits under the rules that the table will play by."""
    depth, house = rules.DEPTHS[0], given.get("rules") != "original"
    # Each level takes about as long as the first, which saves playing out depths that can't fit.
    while depth + 1 in rules.DEPTHS and _minutes(players, depth, house) * depth / (depth - 1) < minutes * 1.2:
        if _minutes(players, depth + 1, house) > minutes - _CASTING:
            break
        depth += 1
    return {"depth": depth}


def _stages(house: bool, rolled: Rolled, scenes: int) -> tuple[Stage, ...]:
    players, first, second = len(rolled.players), scenes // 3, 2 * scenes // 3
    if house:
        middle, late = "Once a slasher is ready, remind everyone that they can stalk.", "Finish off the stalked."
        overdue = "If the depth is not yet 1, vote to cut to the finale."
    else:
        middle, late = "Ready slashers should strike.", "Slashers may have to kill their own players’ victims."
        overdue = "If the depth is not yet 1, ask every ready slasher to kill."
    return (
        Stage("Casting", "Choose an arbiter. Read out the setting, and then everyone’s characters.", _CASTING),
        Stage("First reel", f"Play scenes 1 to {first}. Player {rolled.first_player} starts."),
        Stage("Second reel", f"Play scenes {first + 1} to {second}. {middle}"),
        Stage("Third reel", f"Play scenes {second + 1} to about {scenes}. {late}"),
        Stage(
            "Endgame",
            f"It takes {length.endgame_turns(players)} short turns. {overdue}",
            5 * round(length.minutes(0, players) / 5),
        ),
    )


def _script(house: bool, depth: int) -> tuple[tuple[str, str], ...]:
    if house:
        deaths = (
            "Once any slasher is ready, you may stalk a victim instead of escalating. Stalked twice, they die. "
            "If you have no slasher, your close call token saves one victim."
        )
        ending = "Then come three last rounds, where you secretly choose to fight or hide."
    else:
        deaths = (
            "A strike adds one fact to any other character, and the fact may be a death. To reach the ending, "
            "you may have to kill your own victims."
        )
        ending = "Then come three last rounds, and anyone may kill anyone."
    return (
        (
            "Show the sleeve",
            "We are making a slasher film. Nobody runs it and nobody wins. You each have a few "
            "characters, and most will die. They can do only what is written about them.",
        ),
        (
            "Show a location",
            "On your turn, pass or direct a scene. A new place costs a token. We may each put a character in, and we "
            "act until you write a new fact on yours.",
        ),
        (
            "Show a slasher",
            "Then escalate somebody else’s slasher by crossing off a box. When its crosses reach the depth, now "
            f"{depth}, it is ready. On its player’s turn it can strike, and kill.",
        ),
        ("Show a victim", deaths),
        (
            "Show the mat",
            f"Depth is the most characters that any of us has alive. Your last one is safe until depth is 1. {ending}",
        ),
    )


def _running(house: bool, rolled: Rolled) -> Running:
    scenes = length.typical_scenes(rolled.sets(), rolled.kill_rule, house=house)
    return Running(
        stages=_stages(house, rolled, scenes),
        script=_script(house, rolled.depth),
        pace=f"The three reels share about {scenes} scenes. If the scenes run short, you will finish early.",
        notes=rolled.content_notes(NOTES),
        one_more=(
            f"They write {rolled.depth} characters of their own, one of "
            f"them a slasher{'' if house else ' if they like'}. Use coins as tokens."
        ),
        one_fewer="Leave out their characters and tokens. If no slasher is left, swap theirs for somebody’s victim.",
        bring="a pencil for each player, and an eraser",
        columns=("Kills", "Survivors"),
        verdict="Best death",
    )


def _emblem(box: Box) -> list[Mark]:
    return [centred([Shape(circle(30, 22, 20), "blood"), knife(30, 22, 58, 146)], 60, 44, box)]


def guide(house: bool) -> ConventionGuide[Rolled]:
    return ConventionGuide(
        seats=range(3, 7),
        limits=rules.PLAYERS,
        fit=_fit,
        running=partial(_running, house),
        emblem=shared(_emblem),
        icon="knife",
        accent=("blood", "on-blood"),
        once_only=("setting",),
        reseat=reseat,
        aliases=("slash", "slasher"),
    )

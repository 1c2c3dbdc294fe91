"""Slash-fest at a convention."""

from collections.abc import Mapping
from typing import Any

from matinee.contract.convention import ConventionGuide, Running, Stage
from matinee.design.picture import Box, Mark, Shape, centred, circle
from matinee.design.pieces import shared
from matinee.games.slashfest import length, rules
from matinee.games.slashfest.pages.art.ornament import knife
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rolling import roll

_CASTING = 5
NOTES = "Stalking, murder and bad decisions, written at PG-13. Agree first how much stays off screen."


def _minutes(players: int, depth: int) -> float:
    armed = roll.slasher_seats(range(1, players + 1), None)
    sets = tuple(roll.hand(depth, seat in armed) for seat in range(1, players + 1))
    return length.minutes(length.typical_scenes(sets, False), players)


def _fit(players: int, minutes: int, given: Mapping[str, object]) -> dict[str, Any]:
    """Choose the deepest game that fits."""
    depth = rules.DEPTHS[0]
    # Each level takes about as long as the first, which saves playing out depths that can't fit.
    while depth + 1 in rules.DEPTHS and _minutes(players, depth) * depth / (depth - 1) < minutes * 1.2:
        if _minutes(players, depth + 1) > minutes - _CASTING:
            break
        depth += 1
    return {"depth": depth}


def _running(rolled: Rolled) -> Running:
    players, scenes = len(rolled.players), length.typical_scenes(rolled.sets(), rolled.kill_rule)
    endgame = 5 * round(length.minutes(0, players) / 5)
    return Running(
        stages=(
            Stage("Casting", "Choose an arbiter. Read out the setting, and then everyone’s characters.", _CASTING),
            Stage("First reel", f"Player {rolled.first_player} starts. Early scenes run longest, so keep them brisk."),
            Stage("Second reel", f"You should be near scene {scenes // 3}. Remind everyone to escalate."),
            Stage("Third reel", f"You should be near scene {2 * scenes // 3}. Ready slashers should strike."),
            Stage(
                "Endgame",
                f"Not at depth 1? A vote, or {length.passes_to_end(players)} passes in a row, "
                f"takes you there. It is {length.endgame_turns(players)} turns.",
                endgame,
            ),
        ),
        script=(
            (
                "Show the sleeve",
                "We are making a slasher film. Nobody runs it and nobody wins. You each have a few "
                "characters, and most will die. They can do only what their cards say.",
            ),
            (
                "Show a location",
                "On your turn, direct a scene, or pass. A new place costs one of your "
                f"{rules.LOCATION_TOKENS} tokens, and an old one is free. Everyone may put one character in.",
            ),
            (
                "Show a victim",
                "We act it out until you reveal something new about your character. Write it on "
                "the card, and the scene stops. Stuck? Take a prompt card.",
            ),
            (
                "Show a slasher",
                "Then cross off a box on somebody else’s slasher. Once its boxes reach the depth, now "
                f"{rolled.depth}, it can strike in its player’s scenes, and kill.",
            ),
            (
                "Show the mat",
                "Depth is the most characters that any of us has alive. Your last one is safe until "
                "depth is 1. Then come three last rounds, and nobody is safe.",
            ),
        ),
        pace=(
            f"Depth {rolled.depth} lasts about {scenes} scenes. At {length.MINUTES_A_SCENE} minutes a scene, "
            f"that is {round(length.minutes(scenes, players))} minutes with the endgame."
        ),
        notes=NOTES,
        one_more=(
            f"They write {rolled.depth} characters on the blank cards, one of "
            "them a slasher if they like. Use coins as tokens."
        ),
        one_fewer="Put their cards and tokens away. If no slasher is left, swap theirs for somebody’s victim.",
        bring="A pencil for each player",
        columns=("Kills", "Survivors"),
        verdict="Best death",
    )


def _emblem(box: Box) -> list[Mark]:
    return [centred([Shape(circle(30, 22, 20), "blood"), knife(30, 22, 58, 146)], 60, 44, box)]


GUIDE = ConventionGuide(
    seats=range(3, 7),
    limits=rules.PLAYERS,
    fit=_fit,
    running=_running,
    emblem=shared(_emblem),
    icon="knife",
    accent=("blood", "on-blood"),
    aliases=("slash", "slasher"),
)

"""The rules sheet's example. The moves are chosen to teach; every number comes from the rules."""

from typing import NamedTuple

from matinee.games.slashfest import rules

COOK, SCARECROW, NURSE, SHERIFF, TWIN = range(5)


class Step(NamedTuple):
    lead: str
    text: str
    cast: list[tuple[int, rules.Character]]  # who was in the scene, as they left it


def play_example() -> list[Step]:
    start = rules.start([("victim", "slasher"), ("victim", "victim"), ("victim", "victim")], 2, first=1)
    first = rules.reveal(rules.new_location(start, "the barn", [NURSE, COOK]), NURSE, SCARECROW)
    second = rules.reveal(rules.continue_scene(first, TWIN), TWIN, SCARECROW)
    third = rules.slash(rules.old_location(second, "the barn", [SCARECROW, SHERIFF]), SCARECROW, SHERIFF, kill=True)
    safe = rules.protection(third, SCARECROW, NURSE)
    return [
        Step(
            f"Three players, depth {start.depth}.",
            f"Ben pays for the barn, leaving {first.tokens[1]} tokens, and places his nurse. Ana adds her cook. "
            f"Revealed: the nurse can pick locks. Ben escalates Ana’s scarecrow to "
            f"{first.characters[SCARECROW].escalation}.",
            _cast(first, NURSE, COOK),
        ),
        Step(
            "Cat continues the scene.",
            "Her twin bursts in, and turns out to sleepwalk. She takes the scarecrow to "
            f"{second.characters[SCARECROW].escalation}, so it is "
            f"{'ready' if rules.is_ready(second, SCARECROW) else 'not ready'}.",
            _cast(second, NURSE, COOK, TWIN),
        ),
        Step(
            "Ana starts a new scene in the barn, for free.",
            "Her scarecrow pulls in Ben’s sheriff, and kills him. Ben’s nurse is now "
            f"{'safe, as his last character' if safe else 'next'}. Cat still has {len(third.living(2))} alive, "
            f"so the depth is\N{NO-BREAK SPACE}{third.depth}.",
            _cast(third, SCARECROW, SHERIFF),
        ),
    ]


def _cast(game: rules.Game, *present: int) -> list[tuple[int, rules.Character]]:
    return [(who, game.characters[who]) for who in present]

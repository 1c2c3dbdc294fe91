"""The rules sheet's example. The moves are chosen to teach; every number comes from the rules."""

from matinee.games.slashfest import rules

COOK, SCARECROW, NURSE, SHERIFF, TWIN, DRIFTER = range(6)


def play_example() -> list[tuple[str, str]]:
    """Each step's heading and text."""
    start = rules.start([("victim", "slasher"), ("victim", "victim"), ("victim", "victim")], 2, first=1)
    first = rules.reveal(rules.new_location(start, "the barn", [NURSE, COOK]), NURSE, SCARECROW)
    second = rules.reveal(rules.continue_scene(first, TWIN), TWIN, SCARECROW)
    third = rules.slash(rules.old_location(second, "the barn", [SCARECROW, SHERIFF]), SCARECROW, SHERIFF, kill=True)
    safe = rules.protection(third, SCARECROW, NURSE)
    return [
        (
            f"Three players, depth {start.depth}.",
            f"Ben pays for the barn, leaving {first.tokens[1]} tokens, and places his nurse. Ana adds her cook. "
            f"Revealed: the nurse can pick locks. Ben feeds Ana’s scarecrow: escalation "
            f"{first.characters[SCARECROW].escalation}.",
        ),
        (
            "Cat continues the scene.",
            "Her twin bursts in, and turns out to sleepwalk. She feeds the scarecrow too: escalation "
            f"{second.characters[SCARECROW].escalation}, so it is "
            f"{'ready' if rules.is_ready(second, SCARECROW) else 'not ready'}.",
        ),
        (
            "Ana sets a new scene in the barn, for free.",
            f"The scarecrow gets Ben’s sheriff: {third.characters[SCARECROW].kills} kill. Ben’s nurse is now "
            f"{'safe, as his last character' if safe else 'next'}. Cat still has {len(third.living(2))} alive, "
            f"so depth is {third.depth}.",
        ),
    ]

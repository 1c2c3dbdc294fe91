"""The short forms of the rules, which the cards, the mat and large print share."""

from matinee.games.slashfest import rules

DEPTH = "Depth is the most living characters that any one player has."
READY = "A slasher is ready when its escalation is at least the depth.*"
PASSES = "Put your marker here to pass. If all are here, take a break. A scene or a break sends them back."


def key(house: bool) -> str:
    return "* marks our ruling, where the original game leaves a gap." + " † marks a house rule of ours." * house


def turn_steps(kill_rule: bool, house: bool) -> dict[str, str]:
    """Give the three steps of a scene, and then the strike."""
    safe = "a player’s last character" + (", or a slasher with as many kills or more" if kill_rule else "")
    escalate = "another player’s slasher" + (" that is not ready, or stalk a victim.†" if house else ".")
    return {
        "1 Set the scene.": "Continue, go back, or pay a token for a new location.",
        "2 Play until you reveal": "something about your character, and write it down.",
        "3 Escalate": escalate,
        "Or strike, in place of 2 and 3,": "if your slasher is there and ready. "
        f"Write a fact on any other card. It may kill, but never {safe}.",
    }


def endgame_rounds(house: bool) -> dict[str, str]:
    deaths = (
        "A target dies if its attackers’ total grit is more than its own.†"
        if house
        else "A strike may kill. Deaths wait until the round ends.*"
    )
    return {
        "The gathering": "Agree on one place, which costs no token.* Each player tells how their character gets there. "
        "Nobody dies.",
        "The carnage": f"Each character, victim or slasher, ready or not, may attack one other. {deaths}",
        "The aftermath": "Each player tells one last scene, about anyone, living or dead. Then the film is over.",
    }


HOUSE_RULES = {
    "Stalking": "Once a slasher is ready, you may stalk. A second stalking kills.",
    "Close call": "Spend the token to save any victim from one death.",
    "Grit": "Count 1 for each sentence added to a character, 1 for each kill, and "
    f"{rules.CLOSE_CALL_GRIT} for an unspent close call.",
}

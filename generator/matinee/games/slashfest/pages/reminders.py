"""The short forms of the rules, which the cards, the mat and large print share."""

from matinee.games.slashfest import rules

DEPTH = "Depth is the most living characters that any one player has."
READY = "A slasher is ready when its escalation is at least the depth.*"
PASSES = "Put your marker here to pass. If all are here, take a break. A scene or a break sends them back."
ENDGAME = (
    "When the depth falls to 1, play three last rounds instead of scenes. The next player starts, and nobody passes.*"
)
CREDIT = (
    "An unofficial kit for Slash-fest, © 2004 Mendel Schmiedekamp. "
    "Words and drawings by Matinee. Icons by the Pictogrammers."
)


def boxes_for_tokens(house: bool, first: str) -> str:
    return f"{first} starts. Cross off a location token{', or the runner for a close call,' * house} when you spend it."


def key(house: bool) -> str:
    ruling = "* marks our ruling, where the original game leaves a gap."
    return f"{ruling} † marks a house rule of ours." if house else ruling


def turn_steps(kill_rule: bool, house: bool) -> dict[str, str]:
    """Give the three steps of a scene, and then the strike."""
    safe = "a player’s last character" + (", or a slasher with as many kills or more" if kill_rule else "")
    escalate = (
        "another player’s slasher (or a lone one). Once any is ready, you may stalk instead.†"
        if house
        else "another player’s slasher."
    )
    return {
        "1 Set the scene.": "Continue any scene, go back, or pay a token for a new location.",
        "2 Play until you reveal": "something about your character, and write it down.",
        "3 Escalate": escalate,
        "Or strike, in place of 2 and 3,": "if your slasher is there and ready. "
        f"Write a fact on any other card. It may kill, but never {safe}.",
    }


def endgame_rounds(house: bool) -> dict[str, str]:
    carnage = (
        "Everyone secretly writes a target, or hides. Grit decides who dies, "
        "but a slasher that nobody attacks kills its target.†"
        if house
        else "Each character, victim or slasher, ready or not, may attack one other. "
        "A strike may kill. Deaths wait until the round ends.*"
    )
    return {
        "The gathering": "Agree on one place, which costs no token.* Each player tells how their character gets there. "
        "Nobody dies.",
        "The carnage": carnage,
        "The aftermath": "Each player tells one last scene, about anyone, living or dead. Then the film is over.",
    }


GRIT = (
    f"Count 1 for each sentence added to a character, 1 for each kill (up to {rules.MOST_KILL_GRIT}), and "
    f"{rules.CLOSE_CALL_GRIT} for an unspent close call."
)
HOUSE_RULES = {
    "Stalking": "Once a slasher is ready, you may stalk in step 3. A second stalking kills.",
    "Close call": "Before the endgame, spend it to save any victim once.",
    "Grit": GRIT,
}

"""Rules that a piece and its large print both state. Where there are two parts, one is printed bold."""

from matinee.games.snakes import house_rules, rules

LOSING_POINTS = ("Cross off each point that you lose, and roll the highest number left.", "Below 0, you die.")
SHARING_POINTS = f"Share exactly {rules.POINTS} points among the stats, {rules.RANKS[0]} to {rules.RANKS[-1]} each."
OWN_STORY = ("Write your Story:", "a plain sentence, with a goal that you can reach on board.")
OWN_ITEM = "Pack a carry-on."
OWN_TIE = "How do you know someone on board?"
OWN_SEAT = "Any free seat"
ARRIVAL = ("Finish any check and its attack, and land.", "If you achieved your Story, you win.")
LANDING = ("This is a house rule.", "Fill it before you land, or you crash.")
LAST_BOX = "Only your own check against your finale can tick the star, which achieves your Story."
FEWEST_ROUNDS = f"The plane circles if it must, so that you play at least {house_rules.FEWEST_ROUNDS} rounds in all."
CARRY_ON, TIE = "doubles your ticks", "call on one of them to roll a check again"
IF_IGNORED = "If nobody succeeds:"
CREDIT = (
    "An unofficial kit for Snakes on a Plane, the roleplaying game, a fan game circulated in 2006; author unconfirmed. "
    "Words and drawings by Matinee. Icons: Material Design Icons, by the Pictogrammers."
)

"""The pictures in the rules sheet's example."""

from matinee.design.picture import Box, Group, Mark, centred, icon
from matinee.games.slashfest.pages.art import portraits
from matinee.games.slashfest.pages.art.ornament import slashes
from matinee.games.slashfest.pages.example import Step

# A portrait number and a billing for each of the example's characters.
_LOOKS = ((16, "cook"), (5, "scarecrow"), (25, "nurse"), (8, "sheriff"), (6, "twin"), (3, ""))
_PITCH = portraits.WIDTH + 1.6


def frame(step: Step, box: Box) -> list[Mark]:
    """Draw the barn, and whoever is in it."""
    marks: list[Mark] = [icon("barn", 10, 14.6, 22, "shadow")]
    for place, (who, character) in enumerate(step.cast, 1):
        wound = [] if character.alive else [slashes(10, 12, 30, colour="red")]
        marks.append(Group([*portraits.of(character.type, *_LOOKS[who]), *wound], place * _PITCH))
    return [centred(marks, _PITCH * (len(step.cast) + 1), portraits.HEIGHT, box)]

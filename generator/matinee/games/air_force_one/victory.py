"""Victory points, and the four results."""

from typing import NamedTuple

BONUS_FROM = 1


class Result(NamedTuple):
    name: str
    least: int | None


RESULTS = (
    Result("Resounding success", 7),
    Result("Success", 2),
    Result("Too little, too late", -3),
    Result("Total failure", None),
)


class Ending(NamedTuple):
    """An ending describes the table when the game is over."""

    heroic_models: int  # released hostages included
    axed: bool = False
    hero_health: int = 0  # of the Star and Co-star together
    terrorist_health: int = 0  # of the Leader and Lieutenant together
    rescued: int = 0  # released, and still aboard
    lost: int = 0
    leader_gone: bool = False
    bystander_aboard: bool = False
    vip_aboard: bool = False
    toupee_worn: bool = False  # after the last end-of-turn sequence
    toupee_worn_before: bool = False  # just before that sequence, which is the last moment that play can affect


class Score(NamedTuple):
    lines: tuple[int, ...]
    bonuses: tuple[int, ...]
    result: Result

    @property
    def subtotal(self) -> int:
        return sum(self.lines)

    @property
    def total(self) -> int:
        return self.subtotal + sum(self.bonuses)


def result(total: int) -> Result:
    return next(found for found in RESULTS if found.least is None or total >= found.least)


def score(end: Ending) -> Score:
    if not end.heroic_models:
        return Score((), (), RESULTS[-1])
    lines = (1 if end.axed else 0, end.hero_health, -end.terrorist_health, end.rescued, -end.lost)
    earned = (end.leader_gone, end.bystander_aboard, end.vip_aboard, end.toupee_worn or end.toupee_worn_before)
    qualifies = sum(lines) >= BONUS_FROM
    bonuses = tuple(1 if qualifies and each else 0 for each in earned)
    return Score(lines, bonuses, result(sum(lines) + sum(bonuses)))

"""What can be chosen when a Snakes kit is rolled."""

from dataclasses import dataclass

from matinee.base.option_kinds import WholeNumber
from matinee.base.options import option
from matinee.contract.options import UsualOptions, players_option
from matinee.contract.rule_sets import house_rules_option
from matinee.games.snakes import rules
from matinee.games.snakes.records import MOST_PLAYERS

_HOURS = WholeNumber.within(rules.HOURS)


@dataclass(frozen=True)
class SnakesOptions(UsualOptions):
    players: int = players_option(range(1, MOST_PLAYERS + 1), 5, "How many will play, not counting the SnakeMaster.")
    hours: int | None = option(_HOURS, label="Hours to fly", help="Fix the flight's length, rather than roll it.")
    min_hours: int | None = option(_HOURS, label="Shortest flight", help="Roll again for a flight of fewer hours.")
    max_hours: int | None = option(_HOURS, label="Longest flight", help="Roll again for a flight of more hours.")
    rules: str | None = house_rules_option()

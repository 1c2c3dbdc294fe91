"""What can be chosen when an Air Force One kit is rolled."""

from dataclasses import dataclass

from matinee.base.option_kinds import Choice, Switch
from matinee.base.options import option
from matinee.contract.options import UsualOptions, players_option


@dataclass(frozen=True)
class AirForceOneOptions(UsualOptions):
    players: int = players_option(range(1, 3), 1, "Two players are rivals in 7TV2, and a team under our own rules.")
    cast: str = option(
        Choice({"house": "Invented people", "original": "The published episode's"}),
        "house",
        label="Cast",
        help="Invented names, or the published episode's, which mock a real president.",
    )
    standalone: bool | None = option(
        Switch(), label="Play without 7TV2", help="Print Air Force One with skirmish rules of our own."
    )

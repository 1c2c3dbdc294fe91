"""The table box, whose pieces belong to no one film."""

from msgspec import UNSET
from msgspec.structs import replace

from matinee.contract.convention import TableBoxGuide
from matinee.games.slashfest.records import ANY_DEPTH, Film, Player, Rolled


def _any_film(rolled: Rolled, seats: int) -> Rolled:
    return replace(
        rolled,
        film=Film("All-day marathon", ""),
        setting=replace(rolled.setting, icon="knife"),
        depth=ANY_DEPTH,
        first_player=0,
        dealt_for=UNSET,
        players=[Player([]) for _ in range(seats)],
    )


TABLE_BOX = TableBoxGuide(
    letters="SL",
    for_anyone=_any_film,
    tidying="Collect every token and summary, shuffle the prompts, and put everything back in the box.",
    written_on=("blank-characters",),
    options=("kill_rule", "content", "content_only"),
    holds_start=False,
)

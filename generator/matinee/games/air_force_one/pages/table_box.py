"""The table box, whose pieces belong to no one episode, and serve one player or two."""

from msgspec.structs import replace

from matinee.contract.convention import TableBoxGuide
from matinee.games.air_force_one.pages.pieces import FOR_A_BOX
from matinee.games.air_force_one.records import Act, Cast, Person, Rolled

# Each episode has its own names for the President's acts. These say only what each one does.
_ACTS = ("He dithers", "He confuses", "He points", "He stuns", "He halts", "He walks on")


def _any_episode(rolled: Rolled, seats: int) -> Rolled:
    people = {role: getattr(rolled.cast, role) for role in Cast.__struct_fields__}
    unnamed = {role: replace(who, name="", note="") for role, who in people.items() if isinstance(who, Person)}
    thugs, ninjas = ([""] * len(names) for names in (rolled.cast.thugs, rolled.cast.ninjas))
    return replace(
        rolled,
        episode=replace(rolled.episode, title="Every episode"),
        cast=replace(rolled.cast, **unnamed, thugs=thugs, ninjas=ninjas, minions=""),
        acts=[Act(title, "") for title in _ACTS],
    )


TABLE_BOX = TableBoxGuide(
    letters="AF",
    for_anyone=_any_episode,
    tidying="Count the small pieces back in, and leave the aircraft laid out if the next game here is the same.",
    options=("cast",),
    pieces=FOR_A_BOX,
)

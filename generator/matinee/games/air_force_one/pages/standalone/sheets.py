"""Rolled data in; the standalone game's rules and profiles out."""

from collections.abc import Iterator

from matinee.design.pieces import Filling, Printable, Sheet, shared
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.pages.sheets import TEMPLATES, heading
from matinee.games.air_force_one.pages.standalone import example, pictures
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.skirmish import heroes, mission, profiles

_MANUAL = ("your_turn", "trouble", "their_turn")
_TALENTS = {
    "Flourish": "When the Star’s Fight action puts a Terrorist out of play, the Star strikes one more Terrorist in "
    "that Space. That strike can be an ambush, but earns no further one.",
    "Throw": "When the Co-star hits a Terrorist in a fight and it stays in play, it is Fallen.",
    "First Aid": f"Once in the game, in your turn, a hero in the Doctor’s Space gets back up to {heroes.FIRST_AID} "
    "lost Health. It takes no action.",
    "Short Cuts": f"A hero who leads the Pilot may sneak {heroes.SHORT_CUT} Spaces with one action.",
    "Deep Pockets": "You gain 1 plot point at the start of each turn while the VIP is free and in play.",
    "Lookout": f"A hero in the Bystander’s Space adds {mission.LOOKOUT} to every strike roll.",
}
_EFFECTS = {
    "Watchful": "It can’t be ambushed, so the bonus is lost.",
    "Brutal Task Master": f"Every Terrorist in the Lieutenant’s Space adds {mission.TASK_MASTER} to its strike "
    "rolls, the Lieutenant too.",
    "Hard": f"When it would be Stunned or Weakened, roll a die. On {rules.HARD_FROM} or more, it is not.",
    "Spy": "Nobody can shoot at it in Turn 1.",
    "Fight Back": "After the first fight strike at it in a turn, hit or miss, it strikes back at that hero if it "
    "can. It still acts on the turn card.",
    "Follow Up": "If its fight strike puts a model out of play, it strikes one more of your models in that Space.",
    "Hide": "It can be shot only from one Space away.",
}


def _sheet(name: str, slots: dict[str, Filling]) -> Sheet:
    names = {"heroes": heroes, "mission": mission, "profiles": profiles, "example": example}
    return TEMPLATES.sheet(f"standalone/{name}", slots, talents=_TALENTS, effects=_EFFECTS, **names)


def manual(rolled: Rolled) -> Printable:
    drawings = {"your_turn": {"sight": shared(pictures.line_of_sight)}, "their_turn": {"brawl": shared(pictures.brawl)}}
    return [_sheet(name, heading(rolled) | drawings.get(name, {})) for name in _MANUAL]


def profile_sheet(rolled: Rolled) -> Printable:
    named = [role for role in profiles.PROFILES if role not in ("Thug", "Ninja", "Minion")]
    return [_sheet("profiles", heading(rolled) | {f"cast/{role}": rolled.cast.person(role).name for role in named})]


def blanks() -> Iterator[Sheet]:
    return (_sheet(name, {}) for name in (*_MANUAL, "profiles"))

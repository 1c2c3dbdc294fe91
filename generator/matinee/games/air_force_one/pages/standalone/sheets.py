"""Rolled data in; the standalone game's rules, profiles and score sheet out."""

from collections.abc import Iterator

from matinee.design.picture import Box, Mark, Shape, centred, label
from matinee.design.pieces import Filling, Printable, Sheet, shared
from matinee.games.air_force_one import skirmish, victory
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES
from matinee.games.air_force_one.pages.sheets import TEMPLATES, heading, signature
from matinee.games.air_force_one.pages.standalone import counters
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.skirmish import POINTS

# Each line has the figure that stands beside it.
SCORE_LINES = (
    ("Star", f"Score {POINTS['health']} for each point of Health that your heroes have left."),
    ("Doctor", f"Score {POINTS['hostage']} for each hostage that you freed."),
    ("Lieutenant", f"Score {POINTS['lieutenant']} if the Lieutenant is beaten."),
    ("Toupee", f"Score {POINTS['toupee']} if you hold the Toupee when the game ends."),
)
TOTAL = "Add them up for your score."
_WHEN = (
    f"You beat the Leader, and scored {skirmish.RESOUNDING} or more.",
    f"You beat the Leader, and scored {skirmish.RESOUNDING - 1} or less.",
    "Time ran out with the Leader still aboard.",
    "Both of your heroes were beaten.",
)
VERDICTS = dict(zip(victory.RESULTS, _WHEN, strict=True))
_TALENTS = {
    "Doctor": f"Once in the game, in your turn, an unbeaten hero gets back up to {skirmish.FIRST_AID} lost Health. "
    "This takes no action.",
    "Pilot": f"A Sneak may move {skirmish.SHORT_CUT} Spaces.",
    "VIP": f"You gain {skirmish.DEEP_POCKETS} plot points for this hostage, instead of {skirmish.RANSOM}.",
    "Bystander": f"Your heroes add {skirmish.LOOKOUT} to every dodge roll.",
}
_SCENES = {
    "The Co-star ambushes": (("Co-star", 0.3, False), ("Lieutenant", 0.72, False)),
    "The Star shoots": (("Star", 0.18, False), ("Lieutenant", 0.8, True)),
    "A squad hunts": (("Co-star", 0.28, False), ("Thug", 0.72, True)),
}


def _strip(box: Box) -> list[Mark]:
    """Draw the worked example in three frames."""
    marks: list[Mark] = []
    for frame, (caption, cast) in zip(box.even_columns(len(_SCENES), gap=6), _SCENES.items(), strict=True):
        stage, foot = frame.rows(..., 5)
        marks += [
            figure(role, stage.x + along * stage.width, stage.bottom, stage.height - 1, mirror=mirror)
            for role, along, mirror in cast
        ]
        marks.append(Shape(f"M{stage.x} {stage.bottom}H{stage.right}", stroke="slate", weight=0.5))
        marks.append(label(foot, caption, STYLES["sign"], "slate"))
    return marks


def _specimen(box: Box) -> list[Mark]:
    side = counters.SIDE
    return [centred(counters.counter("Squad A", Box(0, 0, side, side)), side, side, box)]


def _sheet(name: str, slots: dict[str, Filling], *, pocket: bool = False) -> Sheet:
    names = {"talents": _TALENTS, "lines": SCORE_LINES, "total": TOTAL, "verdicts": _WHEN}
    return TEMPLATES.sheet(f"standalone/{name}", slots, skirmish=skirmish, pocket=pocket, **names)


def manual(rolled: Rolled) -> Printable:
    return [
        _sheet("your_turn", heading(rolled) | {"counter": shared(_specimen)}),
        _sheet("their_turn", heading(rolled)),
    ]


def _names(rolled: Rolled) -> dict[str, Filling]:
    named = (*skirmish.HEROES, "Leader", "Lieutenant", *skirmish.HOSTAGES)
    return heading(rolled) | {f"cast/{role}": rolled.cast.person(role).name for role in named}


def profile_sheet(rolled: Rolled) -> Printable:
    return [_sheet("profiles", _names(rolled) | {"brawl": shared(_strip)})]


def pocket_rules(rolled: Rolled) -> Printable:
    return [_sheet("pocket_rules", heading(rolled) | {"brawl": shared(_strip)}, pocket=True)]


def pocket_log(rolled: Rolled) -> Printable:
    return [_sheet("pocket_log", _names(rolled), pocket=True)]


def score_sheet(rolled: Rolled) -> Printable:
    return [_sheet("score", heading(rolled) | signature(rolled))]


def blanks() -> Iterator[Sheet]:
    yield from (_sheet(name, {}) for name in ("your_turn", "their_turn", "profiles", "score"))
    yield from (_sheet(name, {}, pocket=True) for name in ("pocket_rules", "pocket_log"))

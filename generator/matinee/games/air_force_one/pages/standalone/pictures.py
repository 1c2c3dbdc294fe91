"""The pictures in the field manual."""

from matinee.design.picture import Box, Mark, Shape, circle, label
from matinee.games.air_force_one.pages import small_plan
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES
from matinee.games.air_force_one.skirmish.sight import in_sight


def line_of_sight(box: Box) -> list[Mark]:
    """Shade all that a Terrorist in the long corridor can see."""
    post = "Conference Room Corridor"
    frame, marks = small_plan.shaded(box, sorted(in_sight(post)))
    return [*marks, Shape(circle(*frame.box(post).centre, 1.1), "ink")]


def brawl(box: Box) -> list[Mark]:
    """Draw the worked example as a strip of three frames."""
    scenes = {
        "The heroes sneak up": (("Co-star", 0.2, False), ("Star", 0.42, False), ("Lieutenant", 0.8, False)),
        "The Lieutenant fights back": (("Co-star", 0.24, False), ("Star", 0.5, False), ("Lieutenant", 0.74, True)),
        "A Thug charges in": (("Star", 0.2, False), ("Co-star", 0.46, False), ("Thug", 0.76, True)),
    }
    marks: list[Mark] = []
    for frame, (caption, cast) in zip(box.columns(..., ..., ..., gap=4), scenes.items(), strict=True):
        stage, foot = frame.rows(..., 5)
        marks += [
            figure(role, stage.x + along * stage.width, stage.bottom, stage.height - 1, mirror=mirror)
            for role, along, mirror in cast
        ]
        marks.append(Shape(f"M{stage.x} {stage.bottom}H{stage.right}", stroke="slate", weight=0.5))
        marks.append(label(foot, caption, STYLES["sign"], "slate"))
    return marks

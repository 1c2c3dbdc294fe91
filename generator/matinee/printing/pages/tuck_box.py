"""A tuck box's sheets: the instructions, and the net with a game's faces on its panels."""

from functools import partial

from matinee.base.errors import MatineeError, mention
from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, label, line
from matinee.design.pieces import Cutouts, Face
from matinee.design.theme import BOLD, MONO, TEXT, Style, Theme
from matinee.design.tuck_box import Holdings, TuckBoxFaces
from matinee.printing.layout.box_net import NOTCH, Net, Panel, Size, nets, turn_to_fit
from matinee.printing.layout.cutouts import room_on
from matinee.printing.layout.paper import PAPERS, Paper

_HEAD = 33.0  # the title and the instructions
_BORDER = 1.5  # of bare card round each face, which hides a fold that wanders
_SMALLEST = 59.0, 90.0  # every face suits a wall of this size, and a larger wall enlarges it
_DASH = (1.6, 1.2)
_TURNS = {"spine": 90, "bottom": 180, "glue": -90}
_SCORE = "Score", "Score each dashed line with a ruler and a blunt knife."
_CUT = "Cut", "Cut out the outline, and fold each crease with the picture outside."
_GLUE = "Glue", "Glue the tab inside the far spine, to make a sleeve."
_GLUE_HALVES = "Glue", "Glue each half’s tab inside the other half’s spine, to make a sleeve."
_CLOSE = "Close", "At each end, fold in the two small flaps, and tuck in the lid."


def tuck_box(faces: TuckBoxFaces, holdings: Holdings, size: Size, paper: Paper, theme: Theme, code: str) -> Cutouts:
    """Make one sheet for each part of the net. `code` is printed on the box, to match it with its cards."""
    if not (parts := nets(size, _net_room(paper))):
        larger = [mention("paper", name) for name, other in PAPERS.items() if can_print(size, other)]
        advice = f"Give {' or '.join(larger)}, or leave" if larger else "Leave"
        raise MatineeError(
            f"A box {size.depth:.0f} mm deep does not fit {paper.name} paper, even in two halves. "
            f"{advice} some of its cards out with {mention('skip')}."
        )
    on_panels: dict[str, Face] = {
        "front": faces.front,
        "back": partial(_back, partial(faces.back, holdings), code),
        "spine": faces.spine,
        "top": faces.end,
        "bottom": faces.end,
        "glue": lambda box: [label(box, "Glue this tab.", Style(TEXT, 8), "soft")],
    }
    steps = (_SCORE, _CUT, _GLUE if len(parts) == 1 else _GLUE_HALVES, _CLOSE)

    def sheet(part: Net, title: str, box: Box) -> list[Mark]:
        head = _instructions(title, size, steps, theme, box._replace(height=_HEAD).inset(4, 0))
        return [*head, _placed(part, on_panels, size, _net_room(paper))]

    titles = ["Tuck box"] if len(parts) == 1 else ["Tuck box: front", "Tuck box: back"]
    sheets = [partial(sheet, part, title) for part, title in zip(parts, titles, strict=True)]
    room = room_on(paper)
    return Cutouts("Box", sheets, (room.width, room.height), Box(room.width - 30, 1, 26, 3), outlined=True)


def can_print(size: Size, paper: Paper) -> bool:
    return bool(nets(size, _net_room(paper)))


def _net_room(paper: Paper) -> Box:
    return room_on(paper)._replace(x=0, y=0).trimmed(top=_HEAD).inset(0.5)


def _instructions(title: str, size: Size, steps: tuple[tuple[str, str], ...], theme: Theme, box: Box) -> list[Mark]:
    top, words = box.trimmed(top=1).rows(12, ..., gap=2)
    heading, facts = top.columns(..., 92)
    body, strong = Style(TEXT, 9.5, leading=1.15), Style(BOLD, 9.5, leading=1.15)
    measures = f"Print it on card. The box is {size.width:.1f} × {size.height:.1f} × {size.depth:.1f} mm."
    marks: list[Mark] = [
        label(heading.trimmed(bottom=1), title, theme.styles["title"], align="left"),
        label(facts.trimmed(top=5), measures, body, "soft", align="right"),
        Shape(line([(top.x, top.bottom), (top.right, top.bottom)]), stroke="ink", weight=0.5),
    ]
    for n, ((verb, sentence), cell) in enumerate(zip(steps, words.even_columns(len(steps), gap=4), strict=True), 1):
        marks.append(Text(cell, (Span(f"{n}. {verb}", strong), Span(sentence, body, gap=0))))
    return marks


def _placed(part: Net, faces: dict[str, Face], size: Size, room: Box) -> Group:
    """Draw a net in the middle of its room."""
    zoom = min(size.width / _SMALLEST[0], size.height / _SMALLEST[1])
    marks: list[Mark] = [_face(panel, faces[panel.name], zoom) for panel in part.panels]
    marks += [Shape(part.folds, stroke="soft", weight=0.15, dash=_DASH), Shape(part.cuts, stroke="ink", weight=0.3)]
    x, y = part.bounds.centre
    return Group([Group(marks, -x, -y)], *room.centre, turn=turn_to_fit(part.bounds, room) or 0)


def _face(panel: Panel, face: Face, zoom: float) -> Group:
    area, turn = panel.box.inset(_BORDER), _TURNS.get(panel.name, 0)
    zoom = zoom if panel.name in ("front", "back") else 1
    width, height = (area.height, area.width) if turn % 180 else (area.width, area.height)
    box = Box(0, 0, width / zoom, height / zoom)
    about_middle = Group(face(box), -box.width / 2, -box.height / 2)
    return Group([about_middle], *area.centre, scale=zoom, turn=turn, name=f"box, {panel.name}")


def _back(face: Face, code: str, box: Box) -> list[Mark]:
    """Keep the back's face below the thumb notch, and put the kit code under it."""
    design, foot = box.inset(1.5, 0).trimmed(top=NOTCH).rows(..., 3.5, gap=0.5)
    words = f"Matinee {code} · unofficial".upper()
    return [*face(design), label(foot, words, Style(MONO, 6, tracking=-0.04, condenses=True), "soft")]

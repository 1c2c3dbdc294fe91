"""A player's handout, whose cover is an agent's file."""

from dataclasses import replace
from functools import partial

from matinee.design.handout import Handout, HandoutLook, Prop, Sizer, drawing
from matinee.design.large_print import Picture, said
from matinee.design.picture import Box, Mark, Shape, Span, centred, label, rect
from matinee.games.air_force_one.pages import dossier
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES
from matinee.games.air_force_one.records import Rolled

_HEROES = ("Star", "Co-star")
_TAB = 8
_IN_THE_SIGHTS = [*ornament.target(50, 50, 46, 4), ornament.airliner(49, 50, 72, turn=-52)]


def handout(rolled: Rolled, seat: int) -> Handout:
    """With 7TV2, one player has both heroes, and each of two players brings a cast."""
    if rolled.players == 2:
        orders = said("Bring a cast of your own,", "with its 7TV2 profiles. The other player brings its rivals.")
        cover = [_episode(rolled), Prop(partial(_tab, "Your orders"), _TAB, [orders]), _PARADE]
        at_the_table = "The maps, the cards and the cast record will be at the table."
        return Handout(_LOOK, cover, ("directors-cut", "peril-cards"), at_the_table)
    at_the_table = "The maps, the turn cards, the cast record and the score sheet will be at the table."
    cover = [_episode(rolled), *(_file(rolled, role) for role in _HEROES)]
    return Handout(_LOOK, cover, ("briefing", "reference"), at_the_table)


def standalone_handout(rolled: Rolled, seat: int) -> Handout:
    """Under our own rules, two players have a hero each."""
    files = [_file(rolled, role) for role in (_HEROES[seat : seat + 1] if rolled.seats == 2 else _HEROES)]
    at_the_table = "The board, the turn cards, the mission log and the score sheet will be at the table."
    cover = [_episode(rolled), *files]
    return Handout(_LOOK, cover, ("briefing", "manual", "profiles"), at_the_table)


def _episode(rolled: Rolled) -> Prop:
    title = Span(rolled.episode.title, replace(STYLES["heading"], size=14))
    return Prop(_sights, 30, caption=[title], corner=(33, 6))


def _sights(sized: Sizer, box: Box) -> list[Mark]:
    square = box._replace(width=box.height)
    return [centred(_IN_THE_SIGHTS, 100, 100, square.inset(1))]


def _file(rolled: Rolled, role: str) -> Prop:
    person = rolled.cast.person(role)
    caption = (
        Span(person.name, replace(STYLES["name"], size=18)),
        Span(person.note, replace(STYLES["roomy"], size=11), gap=1),
    )
    return Prop(partial(_photograph, role), _TAB + 34, caption=caption, corner=(29, _TAB + 3))


def _photograph(role: str, sized: Sizer, box: Box) -> list[Mark]:
    photo = Box(3.5, _TAB + 3, 22, 28)
    return [*_tab(f"Agent’s file: {role}", sized, box), *dossier.photograph(role, photo)]


def _tab(title: str, sized: Sizer, box: Box) -> list[Mark]:
    tab = box._replace(height=_TAB)
    return [Shape(rect(tab), "tint", "ink"), label(tab.inset(3.5, 0), title, sized(STYLES["typed"]), "signal", "left")]


def _parade(sized: Sizer, box: Box) -> list[Mark]:
    return [*_tab("Known to the agency", sized, box), *dossier.parade(box.inset(2, 3))]


def _masthead(title: str, sized: Sizer, box: Box) -> list[Mark]:
    """Draw the tab of a folder, with the aircraft in the sights beside it."""
    tab, sights = box.trimmed(bottom=2.5).columns(..., 14, gap=1)
    outline = f"M0 {tab.bottom}V2q0-2 2-2H{tab.right - 7}q7 0 7 7V{tab.bottom}z"
    return [
        Shape(outline, "band", "slate"),
        Shape(f"M0 {tab.bottom}H{box.right}", stroke="slate", weight=0.8),
        label(tab.inset(3.5, 0.5), title, sized(replace(STYLES["banner"], floor=14)), "on-band", align="left"),
        centred(_IN_THE_SIGHTS, 100, 100, sights.trimmed(bottom=1)),
    ]


def _face_off(left: str, right: str) -> Picture:
    return drawing([figure(left, 16, 34, 33), figure(right, 50, 34, 33, mirror=True)], 66, 35)


_PARADE = Prop(_parade, _TAB + 18)
_LOOK = HandoutLook(
    _masthead,
    tailpieces=[_face_off("Star", "Leader"), _face_off("Co-star", "Ninja"), _face_off("President", "Snake")],
    rule="orange",
    lead="signal",
    ground="mist",
    disc=("band", "on-band"),
    slots={"photo/": (22, 28), "costs": (88, 27), "sight": (88, 36)},
)

"""A player's handout, whose cover is an agent's file."""

from dataclasses import replace
from functools import partial

from matinee.design.handout import Handout, Prop, Sizer
from matinee.design.large_print import said
from matinee.design.picture import Box, Mark, Shape, Span, centred, label, rect
from matinee.games.air_force_one.pages import dossier
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.look import STYLES
from matinee.games.air_force_one.records import Rolled

_HEROES = ("Star", "Co-star")
_TAB = 8


def handout(rolled: Rolled, seat: int) -> Handout:
    """With 7TV2, one player has both heroes, and each of two players brings a cast."""
    if rolled.players == 2:
        orders = said("Bring a cast of your own,", "with its 7TV2 profiles. The other player brings its rivals.")
        cover = [_episode(rolled), Prop(partial(_tab, "Your orders"), _TAB, [orders]), _PARADE]
        at_the_table = "The maps, the cards and the cast record will be at the table."
        return Handout(cover, ("directors-cut", "peril-cards"), at_the_table)
    at_the_table = "The maps, the turn cards, the cast record and the score sheet will be at the table."
    return Handout(
        [_episode(rolled), *(_file(rolled, role) for role in _HEROES)], ("briefing", "reference"), at_the_table
    )


def standalone_handout(rolled: Rolled, seat: int) -> Handout:
    """Under our own rules, two players have a hero each."""
    files = [_file(rolled, role) for role in (_HEROES[seat : seat + 1] if rolled.seats == 2 else _HEROES)]
    at_the_table = "The board, the turn cards, the mission log and the score sheet will be at the table."
    return Handout([_episode(rolled), *files], ("briefing", "manual", "profiles"), at_the_table)


def _episode(rolled: Rolled) -> Prop:
    title = Span(rolled.episode.title, replace(STYLES["heading"], size=14))
    return Prop(_sights, 30, caption=[title], corner=(33, 6))


def _sights(sized: Sizer, box: Box) -> list[Mark]:
    square = box._replace(width=box.height)
    picture = [*ornament.target(50, 50, 46, 4), ornament.airliner(49, 50, 72, turn=-52)]
    return [centred(picture, 100, 100, square.inset(1))]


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


_PARADE = Prop(_parade, _TAB + 18)

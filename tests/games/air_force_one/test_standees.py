import pytest

from matinee.design.picture import Group, Shape, Stamp
from matinee.games.air_force_one.pages.art.figures import FIGURES
from matinee.games.air_force_one.pages.art.rears import rear


def shapes(marks):
    for mark in marks:
        if isinstance(mark, Shape):
            yield mark
        elif isinstance(mark, Group | Stamp):
            yield from shapes(mark.marks() if isinstance(mark, Stamp) else mark.marks)


@pytest.mark.parametrize("role", FIGURES)
def test_a_rear_has_details_of_its_own_and_none_of_the_face(role):
    front, back = list(shapes(FIGURES[role]())), list(shapes([rear(role, 0, 100, 100)]))
    # Eyes, shirts and buttons are the front's white parts.
    assert [shape for shape in front if "paper" in (shape.fill, shape.stroke) and shape in back] == []
    assert {shape.path for shape in back} - {shape.path for shape in front}

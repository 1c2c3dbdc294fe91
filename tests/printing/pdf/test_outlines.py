import pytest
from fontTools.svgLib.path import parse_path

from matinee.design.picture import Box, circle, line, rect
from matinee.printing.pdf.outlines import Pen, traced


def steps(path):
    return [word if word.isalpha() else pytest.approx(float(word), abs=0.002) for word in path.getCode().split()]


def parsed(path):
    parse_path(path, pen := Pen())
    return [word if word.isalpha() else float(word) for word in pen.path.getCode().split()]


@pytest.mark.parametrize("path", [line([(0, -1), (2.5, 3)]), "M0.0 0.0C1.0 0.0 2.0 1.5 2.0 -2.0L3.0 4.0"])
def test_the_quick_way_agrees_with_the_parser(path):
    assert steps(traced(path)) == parsed(path)


def test_a_circle_is_two_arcs_from_its_left():
    assert steps(traced(circle(4, -1, 2.5))) == parsed("M1.5 -1a2.5 2.5 0 1 1 5 0a2.5 2.5 0 1 1 -5 0z")


def test_a_rounded_corner_is_a_quarter_circle():
    arcs = "M3 2h6a2 2 0 0 1 2 2v2a2 2 0 0 1 -2 2h-6a2 2 0 0 1 -2 -2v-2a2 2 0 0 1 2 -2z"
    assert steps(traced(rect(Box(1, 2, 10, 6), 2))) == parsed(arcs)

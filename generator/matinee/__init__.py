"""Matinee turns a seed into a printable kit for a B-movie tabletop game."""

from matinee.base.errors import MatineeError
from matinee.convention.pack import pack
from matinee.kit.saved import Kit, load, roll
from matinee.publish.build import render

__all__ = ["Kit", "MatineeError", "load", "pack", "render", "roll"]

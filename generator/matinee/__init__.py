"""Matinee turns a seed into a printable kit for a B-movie tabletop game."""

from matinee.convention.pack import pack
from matinee.errors import MatineeError
from matinee.kit import Kit, load, roll
from matinee.publish import render

__all__ = ["Kit", "MatineeError", "load", "pack", "render", "roll"]

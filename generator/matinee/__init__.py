"""Matinee turns a seed into a printable kit for a B-movie tabletop game."""

from matinee.base.errors import MatineeError, MatineeWarning
from matinee.convention.api import pack
from matinee.kit.api import load, reroll, roll
from matinee.kit.saved import Kit
from matinee.publish.api import render

__all__ = ["Kit", "MatineeError", "MatineeWarning", "load", "pack", "render", "reroll", "roll"]

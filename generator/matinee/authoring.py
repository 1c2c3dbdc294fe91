"""All that a game in another package may import. These names stay as they are from release to release."""

from matinee.base.dice import Dice
from matinee.base.errors import Fault, MatineeError
from matinee.base.option_kinds import Choice, Switch, WholeNumber
from matinee.base.options import option
from matinee.base.record import Record
from matinee.contract.convention import ConventionGuide, Running, Stage
from matinee.contract.game import Game, Novelty, Reroll
from matinee.contract.lists import ContentFormat, most
from matinee.contract.options import PlayerOptions, UsualOptions, players_option
from matinee.contract.pools import Pool
from matinee.contract.rolling import Rolling
from matinee.contract.screening import Screened
from matinee.design.flow import Flow, Flows
from matinee.design.large_print import Boxes, Figures, Heading, Item, LargeText, Lines, Panel, said
from matinee.design.picture import Box, Group, Shape, Span, Text, circle, icon, label, rect
from matinee.design.pieces import Deck, DrawnPage, Piece, PrintNotes
from matinee.design.theme import BOLD, ITALIC, TEXT, Colour, Style, Theme, basic_colours

__all__ = [
    "BOLD", "ITALIC", "TEXT", "Box", "Boxes", "Choice", "Colour", "ContentFormat", "ConventionGuide", "Deck", "Dice",
    "DrawnPage", "Fault", "Figures", "Flow", "Flows", "Game", "Group", "Heading", "Item", "LargeText", "Lines",
    "MatineeError", "Novelty", "Panel", "Piece", "PlayerOptions", "Pool", "PrintNotes", "Record", "Reroll", "Rolling",
    "Running", "Screened", "Shape", "Span", "Stage", "Style", "Switch", "Text", "Theme", "UsualOptions", "WholeNumber",
    "basic_colours", "circle", "icon", "label", "most", "option", "players_option", "rect", "said",
]  # fmt: skip

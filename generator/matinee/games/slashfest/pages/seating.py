"""The mat's list of players, in turn order."""

from matinee.design.contents import ruled_rows
from matinee.design.picture import Box, Mark, Span, Text, label
from matinee.games.slashfest.pages.characters import LINE_PITCH
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Rolled

ANY_ORDER = (
    "The film’s sleeve, on Start here, gives the starting depth and says who goes first.",
    "Turns go to the left.",
)


def turn_order(rolled: Rolled, box: Box) -> list[Mark]:
    """Give each player a line, which is left blank for a pencil if the kit has no name for them."""
    if rolled.is_any_film:
        return [Text(box.trimmed(top=2), tuple(Span(words, STYLES["roomy"], gap=3) for words in ANY_ORDER))]
    players = len(rolled.players)
    rows, ruled = ruled_rows(box, players, LINE_PITCH * 2.4)
    marks: list[Mark] = [ruled]
    for seat, row in enumerate(rows, 1):
        number, name, note = row.columns(5, ..., 11 if seat == rolled.first_player else 0)
        marks.append(label(number, str(seat), STYLES["heading"], "red", align="left"))
        if rolled.players[seat - 1].name:
            marks.append(label(name, rolled.called(seat), STYLES["seat"], align="left", field="player's name"))
        if seat == rolled.first_player:
            marks.append(label(note, "Starts", STYLES["sign"], "red", align="right"))
    return marks

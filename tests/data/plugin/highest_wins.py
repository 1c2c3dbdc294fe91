"""A whole game in another package. It has no templates, so it needs no Pango."""

from dataclasses import dataclass
from functools import partial

from matinee import authoring as m


@dataclass(frozen=True)
class Options(m.PlayerOptions):
    players: int = m.players_option(range(2, 7), 3)
    dice: int = m.option(m.WholeNumber(1, 9), 2, label="Dice", help="How many dice each player rolls.")


class Rolled(m.Record):
    prize: str
    hands: list[list[int]]


def roll(dice, rolling):
    hands = [(dice / "hands" / seat).roll(rolling.options.dice) for seat in range(rolling.options.players)]
    return Rolled((dice / "prize").pick(rolling.tables), hands)


def new_prize(rolled, dice, rolling):
    rolled.prize = dice.pick(rolling.tables)


def start_here(rolled, notes):
    blocks = [m.said("The highest hand wins", f"the {rolled.prize}."), m.said(notes.reprint, notes.command)]
    return m.Flow(m.LargeText("Highest Wins", blocks), columns=1)


def card(hand, box):
    return [m.Shape(m.rect(box, 3), stroke="ink"), m.label(box, f"You rolled {sum(hand)}", STYLES["heading"])]


def running(rolled):
    return m.Running(
        stages=[m.Stage("Play", "Turn the cards over.")],
        script=[("Deal", f"The highest hand wins the {rolled.prize}.")],
        pace="It takes a minute.",
        notes="There are none.",
        one_more="They watch.",
        one_fewer="Put their card away.",
        bring="nothing",
        columns=("Hand", "Won"),
        verdict="Prize",
    )


STYLES = {name: m.Style(m.TEXT, 10, 8) for name in ("body", "roomy", "aside")}
STYLES |= {
    name: m.Style(m.BOLD, size, 8) for name, size in (("title", 24), ("heading", 14), ("sign", 10), ("strong", 10))
}
COLOURS = m.basic_colours(ink="#000000", soft="#555555", rule="#aaaaaa", bleed="#eeeeff", band="#000055")
GAME = m.Game(
    id="highest",
    title="Highest Wins",
    blurb="Roll high.",
    options=Options,
    editions={1: lambda: ["cake", "hat", "kite"]},
    record=Rolled,
    roll=roll,
    rerolls=[m.Reroll("prize", new_prize)],
    faults=lambda rolled: [],
    summary=lambda rolled: [f"prize  {rolled.prize}"],
    theme=m.Theme(COLOURS, STYLES),
    start_here=start_here,
    pieces={
        m.Piece("hands", "Hands", "cards", "One each."): lambda rolled: m.Deck(
            "Hand", [partial(card, hand) for hand in rolled.hands]
        )
    },
    convention=m.ConventionGuide(
        seats=range(2, 7),
        limits=range(2, 7),
        fit=lambda players, minutes, given: {},
        running=running,
        emblem=lambda box: [m.icon("trophy", *box.centre, min(box.width, box.height))],
        icon="trophy",
        accent=("band", "on-band"),
    ),
    is_unofficial=False,
)

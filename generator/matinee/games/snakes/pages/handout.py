"""A player's handout, whose cover is the boarding pass that an airline would send to a phone."""

from functools import partial

from matinee.design.handout import Handout, Prop, Sizer
from matinee.design.picture import Box, Group, Mark, Shape, barcode, centred, icon, label, rect
from matinee.games.snakes.pages.art import pictograms
from matinee.games.snakes.pages.look import STAT_ICONS, STYLES
from matinee.games.snakes.pages.passes import story_and_ties
from matinee.games.snakes.records import Passenger, Rolled

_AT_THE_TABLE = "Your printed pass, which has the tracks to cross off, will be at the table with the clock and the map."


def handout(rolled: Rolled, seat: int) -> Handout:
    passenger = rolled.cast[seat]
    story, *rest = story_and_ties(rolled, passenger)
    ticket = Prop(partial(_ticket, rolled, passenger), 88, [story])
    return Handout([ticket, Prop(_stub, 10, rest)], ("safety-card", "cabin-map"), _AT_THE_TABLE)


def _ticket(rolled: Rolled, passenger: Passenger, sized: Sizer, box: Box) -> list[Mark]:
    flight, route = rolled.flight, rolled.flight.route
    band, journey, name, job, stats, _ = box.rows(10, 19, 17, 15, ..., 1)
    airline, number = band.inset(3.5, 0).columns(..., 20, gap=1)
    origin, plane, destination, _, seat = journey.inset(3.5, 2).columns(20, 10, 20, ..., 24)
    name, snake = name.inset(3.5, 0).columns(..., 17, gap=1)
    marks: list[Mark] = [
        Shape(rect(band), "venom", "ink"),
        label(airline, flight.airline.name, sized(STYLES["heading"]), align="left", field="airline"),
        label(number, flight.number, sized(STYLES["time"]), align="right"),
        label(origin, route.origin.code, sized(STYLES["code"]), "display", align="left"),
        icon("airplane", *plane.centre, 7, "faint", turn=45),
        label(destination, route.destination.code, sized(STYLES["code"]), "display"),
        Shape(rect(seat.inset(0, 2), 2), "band", "ink"),
        label(seat.inset(1, 2), f"Seat {passenger.seat}", sized(STYLES["numeral"]), "on-band"),
        label(name, passenger.name, sized(STYLES["name"]), align="left", field="name"),
        centred(pictograms.peeping(), 32, 31, snake),
        label(job.inset(3.5, 0), passenger.occupation, sized(STYLES["brand"]), "soft", "left", field="occupation"),
        Shape(rect(stats), "tint"),
        Shape(f"M0 {stats.y}h{box.width}M0 {stats.bottom}h{box.width}", stroke="ink", dash=(1.2, 1.2)),
    ]
    ranks = passenger.stats.ranks()
    for (stat, rank), cell in zip(ranks.items(), stats.inset(1, 1.5).even_columns(len(ranks)), strict=True):
        picture, figure, word = cell.rows(6, ..., 6.5)
        marks += [
            icon(STAT_ICONS[stat], *picture.centre, 5.5, "figure"),
            label(figure, str(rank), sized(STYLES["code"])),
            label(word, stat, sized(STYLES["sign"])),
        ]
    return marks


def _stub(sized: Sizer, box: Box) -> list[Mark]:
    words, bars = box.inset(3.5, 2).columns(..., 28, gap=2)
    return [
        Shape(rect(box), "venom", "ink"),
        label(words, "Also travelling", sized(STYLES["heading"]), align="left"),
        Group(barcode("Also travelling", bars), bars.x, bars.y),
    ]

"""A player's handout, whose cover is the boarding pass that an airline would send to a phone."""

from dataclasses import replace
from functools import cache, partial

from matinee.design.handout import Handout, HandoutLook, Prop, Sizer, drawing, emblem
from matinee.design.large_print import Block, Heading, LargeText, said
from matinee.design.picture import Box, Group, Mark, Shape, barcode, centred, icon, label, rect
from matinee.games.snakes.pages.art import airliner, pictograms
from matinee.games.snakes.pages.art.snake import snake, wriggle
from matinee.games.snakes.pages.look import STAT_ICONS, STYLES, place_signs
from matinee.games.snakes.pages.passes import story_and_ties
from matinee.games.snakes.records import Passenger, Rolled

_AT_THE_TABLE = "Your printed pass, which has the tracks to cross off, will be at the table with the clock and the map."


def handout(rolled: Rolled, seat: int) -> Handout:
    passenger = rolled.cast[seat]
    story, *rest = story_and_ties(rolled, passenger)
    ticket = Prop(partial(_ticket, rolled, passenger), 88, [story])
    cover = [ticket, Prop(_stub, 10, rest)]
    return Handout(_look(), cover, ("safety-card",), _AT_THE_TABLE, more=[_cabin(rolled)])


@cache
def _look() -> HandoutLook:
    scenes = (pictograms.ATTACKS["cool"](), pictograms.arrival(), pictograms.calm())
    tailpieces = [drawing(airliner.poster(), airliner.WIDTH, airliner.HEIGHT)._replace(width=80, height=45)]
    tailpieces += [drawing(scene, pictograms.WIDTH, pictograms.HEIGHT) for scene in scenes]
    return HandoutLook(_masthead, tailpieces, rule="venom", lead="ink", ground="sky", disc=("venom", "ink"))


def _masthead(title: str, sized: Sizer, box: Box) -> list[Mark]:
    band = box.trimmed(bottom=3.5)
    return [
        Shape(rect(band, 3), "band", "ink"),
        label(band.inset(3.5, 1), title, replace(STYLES["title"], size=24), "on-band", align="left"),
        snake(wriggle((box.width * 0.4, band.bottom + 0.6), (box.right - 9, band.bottom), 5, 1.5), 2.4),
    ]


def _cabin(rolled: Rolled) -> LargeText:
    """List what the cabin map shows."""
    blocks: list[Block] = [Heading("Passengers")]
    for passenger in rolled.cast:
        blocks += [
            emblem("ticket", "figure"),
            said(f"{passenger.name} ({passenger.seat})", f"\n{passenger.occupation}"),
        ]
    blocks.append(Heading("Crew"))
    for member in rolled.crew:
        blocks += [emblem("airplane", "figure"), said(f"{member.role} {member.name}.", member.quirk)]
    blocks.append(Heading("Bystanders"))
    for person in rolled.bystanders:
        blocks += [emblem("seat-recline-extra", "figure"), said(f"{person.name} ({person.seat}).", person.description)]
    blocks.append(Heading("From nose to tail"))
    for name, picture in place_signs(rolled).values():
        blocks += [emblem(picture, "figure", 6), said("", name)]
    return LargeText("The cabin", blocks)


def _ticket(rolled: Rolled, passenger: Passenger, sized: Sizer, box: Box) -> list[Mark]:
    flight, route = rolled.flight, rolled.flight.route
    band, journey, name, job, stats, _ = box.rows(10, 19, 17, 15, ..., 1)
    airline, number = band.inset(3.5, 0).columns(..., 20, gap=1)
    origin, plane, destination, _, seat = journey.inset(3.5, 2).columns(20, 10, 20, ..., 24)
    name, peeper = name.inset(3.5, 0).columns(..., 17, gap=1)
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
        centred(pictograms.peeping(), 32, 31, peeper),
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

"""The tuck box, which is the airline's complimentary pack of cards."""

from functools import partial

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, barcode, centred, icon, label, rect
from matinee.design.tuck_box import Holdings, TuckBoxFaces, holdings_list, squeezing
from matinee.games.snakes.pages.art import airliner
from matinee.games.snakes.pages.art.snake import snake, wriggle
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import Flight, Rolled

_BLURB = "Please accept these cards with the compliments of your crew. Open the box slowly, as its contents may have \
shifted, or hatched, during the flight."


def faces(rolled: Rolled) -> TuckBoxFaces:
    flight = rolled.flight
    return TuckBoxFaces(partial(_front, flight), partial(_back, flight), partial(_spine, flight), partial(_end, flight))


def _front(flight: Flight, box: Box) -> list[Mark]:
    brand, stripe, title, art, route, number = box.rows(9, 1.4, 23, ..., 14, 7)
    return [
        Shape(rect(brand), "band"),
        Shape(rect(stripe), "venom"),
        label(brand.inset(2, 0.6), flight.airline.name, squeezing(STYLES["heading"]), "on-band", field="airline"),
        label(title.trimmed(top=1.5), "Snakes\non a Plane", squeezing(STYLES["poster"], 33)),
        centred(airliner.poster(), airliner.WIDTH, airliner.HEIGHT, art.inset(1.5, 0.5)),
        *_route(flight, route.inset(2, 0.5)),
        Shape(rect(number), "venom"),
        label(number.inset(2, 0.5), f"Flight {flight.number}", squeezing(STYLES["readout"]), field="number"),
        Shape(rect(box), stroke="ink"),
    ]


def _route(flight: Flight, box: Box) -> list[Mark]:
    left, middle, right = box.columns(..., 8, ...)
    marks: list[Mark] = [icon("airplane", middle.centre[0], middle.y + 4.6, 6.5, "figure", turn=45)]
    for airport, cell in ((flight.route.origin, left), (flight.route.destination, right)):
        code, city = cell.rows(..., 4)
        marks += [
            label(code, airport.code, squeezing(STYLES["code"], 24), field="code"),
            label(city, airport.city, squeezing(STYLES["sign"], 8), "soft", field="city"),
        ]
    return marks


def _back(flight: Flight, holdings: Holdings, box: Box) -> list[Mark]:
    rest, bars = box.rows(..., 7, gap=1.5)
    above, marks = holdings_list(holdings, rest, "ink")
    words, coils = above.rows(..., 13)
    blurb = (
        Span("Welcome aboard", STYLES["brand"]),
        Span(_BLURB, STYLES["card"], gap=1.2),
        Span(flight.airline.slogan, squeezing(STYLES["card-aside"]), "soft", gap=1.5),
    )
    y = coils.centre[1]
    return [
        *marks,
        Text(words, blurb, align="centre", valign="middle", field="slogan"),
        snake(wriggle((coils.x + 2, y), (coils.right - 7, y), 5, 3), 2.8),
        Group(barcode(flight.number, bars), bars.x, bars.y),
    ]


def _spine(flight: Flight, box: Box) -> list[Mark]:
    title, tab = box.columns(..., 24)
    return [
        Shape(rect(box), "band"),
        Shape(rect(tab), "venom"),
        Shape(rect(box), stroke="ink"),
        label(title.inset(2, 0.4), "Snakes on a Plane", squeezing(STYLES["brand"]), "on-band"),
        label(tab.inset(1.2, 0.4), flight.number, squeezing(STYLES["readout"]), field="number"),
    ]


def _end(flight: Flight, box: Box) -> list[Mark]:
    route = f"{flight.route.origin.code} to {flight.route.destination.code}"
    return [
        Shape(rect(box), "band", "ink"),
        label(box.inset(2, 0.4), route, squeezing(STYLES["brand"]), "venom-on-band", field="code"),
    ]

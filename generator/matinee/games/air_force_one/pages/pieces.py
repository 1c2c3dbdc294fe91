"""Rolled data in; the pieces of an Air Force One kit out."""

from collections.abc import Callable
from functools import partial

from matinee.design.pieces import Cutouts, Deck, DrawnPage, Face, Piece, Printable, shared
from matinee.games.air_force_one import forces, plan, rules
from matinee.games.air_force_one.pages import (
    cards,
    maps,
    markers,
    perils,
    play_map,
    sheets,
    standees,
    trackers,
    turn_card,
)
from matinee.games.air_force_one.records import Rolled

Maker = Callable[[Rolled], Printable]
_PLAY_MAP = play_map.POSTER


def _for(players: int, make: Maker) -> Maker:
    """Make a piece only in kits for this many players."""
    return lambda rolled: make(rolled) if rolled.players == players else []


def _locations(rolled: Rolled) -> Deck:
    faces = [shared(cards.location_card, *cell) for cell in plan.CELLS]
    return Deck.with_back("Location", faces, partial(cards.back, "Location"), [plan.location(*c) for c in plan.CELLS])


def _snake_deck(rolled: Rolled) -> Deck:
    faces = [partial(cards.snake_card, card) for card in rolled.snake_deck]
    return Deck.with_back("Snake card", faces, partial(cards.back, "Snakes"))


def _large(name: str, *faces: Face) -> Cutouts:
    """Make cutouts that are the size of a turn card."""
    return Cutouts(name, faces, turn_card.SIZE, turn_card.IMPRINT)


def _turns(rolled: Rolled) -> Cutouts:
    return _large("Turn", *(partial(turn_card.turn_card, t, n, rolled.acts) for n, t in enumerate(rolled.turns, 1)))


def _perils(rolled: Rolled) -> Cutouts:
    faces = [shared(perils.peril_card, peril) for peril in perils.perils()]
    return Cutouts("Peril", faces, perils.SIZE, perils.IMPRINT, titles=[peril.title for peril in perils.perils()])


def _standees(rolled: Rolled) -> Cutouts:
    models = [model for model in forces.MODELS if rolled.players == 1 or model.side == "neutral"]
    faces = [partial(standees.standee, *model, model.side, rolled.cast.name(model)) for model in models]
    return Cutouts("Standee", faces, standees.SIZE, standees.IMPRINT, titles=[str(model) for model in models])


def _snakes(rolled: Rolled) -> Cutouts:
    faces = [shared(standees.standee, "Snake", n, "neutral", f"Bites at +{rules.BITE}") for n in rules.SNAKES]
    return Cutouts("Snake", faces, standees.SIZE, standees.IMPRINT)


def _markers(rolled: Rolled, *, spare_players: int = 0) -> Cutouts:
    solo = rolled.players == 1
    kinds = [
        (word, icon, "status") for word, icon, count, duel in markers.STATUSES if solo or duel for _ in range(count)
    ]
    kinds += [("Plot point", "star", "plot")] * markers.PLOT_POINTS * (rolled.players + spare_players)
    kinds += [("Route", str(n), "route") for n in range(1, markers.ROUTE + 1)]
    faces = [partial(markers.marker, *kind) for kind in kinds]
    return Cutouts("Marker", faces, markers.SIZE, markers.IMPRINT, titles=[word for word, *_ in kinds])


def _objectives(rolled: Rolled) -> Cutouts:
    numbers = range(1, forces.OBJECTIVES_EACH * len(forces.ZONES) + 2)
    faces = [partial(markers.marker, "Objective", str(n), "objective") for n in numbers]
    return Cutouts("Target", faces, markers.SIZE, markers.IMPRINT)


def _rulers(rolled: Rolled) -> Cutouts:
    return Cutouts("Ruler", [shared(markers.ruler)] * 2, markers.RULER_SIZE, markers.RULER_IMPRINT)


PIECES: dict[Piece, Maker] = {
    Piece("briefing", "Briefing", "players", "The story so far. Solo only."): _for(1, sheets.briefing),
    Piece("reference", "Reference", "players", "Every rule and table. Solo only.", boxed=True): _for(
        1, sheets.reference
    ),
    Piece("directors-cut", "Director’s Cut", "players", "The rules for two players."): _for(2, sheets.directors_cut),
    Piece("cast-record", "Cast record", "players", "Blanks for the 7TV2 profiles.", fillable=True): sheets.cast_record,
    Piece("score-sheet", "Score sheet", "players", "The arithmetic. Solo only.", fillable=True): _for(
        1, sheets.score_sheet
    ),
    Piece("deck-plan", "Deck plan", "map", "The aircraft on one page.", boxed=True): lambda _: [
        DrawnPage(shared(maps.handout), landscape=True)
    ],
    Piece("set-up-map", "Set-up map", "map", "Where everyone starts."): lambda rolled: [
        DrawnPage(partial(maps.set_up, rolled), landscape=True)
    ],
    Piece("play-map", "Play map", "map", "Tiles to join, for 28 mm figures.", boxed=True): lambda _: _PLAY_MAP,
    Piece("location-deck", "Location deck", "cards", "In place of two dice.", "optional", boxed=True): _locations,
    Piece("snake-deck", "Snake deck", "cards", "In place of the snakes' dice.", "optional", boxed=True): _snake_deck,
    Piece("turns", "Turn cards", "cards", "The opponent, ready rolled. Solo only."): _for(1, _turns),
    Piece("peril-cards", "Peril Cards", "cards", "Our three, for two players."): _for(2, _perils),
    Piece("countdown", "Countdown", "cards", "A box for each card.", boxed=True): lambda _: _large(
        "Countdown", shared(trackers.countdown)
    ),
    Piece("hostage-tracker", "Hostage tracker", "cards", "Solo only."): _for(
        1, lambda rolled: _large("Hostages", partial(trackers.hostage_tracker, rolled.cast))
    ),
    Piece("standees", "Standees", "cards", "They fold up without glue.", boxed=True): _standees,
    Piece("snakes", "Snakes", "cards", "Six numbered standees.", boxed=True): _snakes,
    Piece("objectives", "Objectives", "cards", "Five, for two players.", boxed=True): _for(2, _objectives),
    Piece("markers", "Markers", "cards", "Statuses, plot points and the President's route.", boxed=True): _markers,
    Piece("ruler", "Rulers", "cards", "Two, of seven inches.", "optional", boxed=True): _rulers,
    Piece(
        "poster", "Poster", "poster", "The play map on one page, for a copy shop.", "optional", boxed=True
    ): lambda _: _PLAY_MAP,
}

# A box is rolled for one player. It has what a second one needs too, and nothing in it is ticked.
FOR_A_BOX: dict[str, Maker] = {
    "countdown": lambda _: _large("Countdown", shared(trackers.coin_countdown)),
    "objectives": _objectives,
    "markers": partial(_markers, spare_players=1),
}

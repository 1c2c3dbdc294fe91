"""Snakes on a Plane in large print."""

from collections.abc import Sequence
from functools import partial

from matinee.contract.large_print import LargePrint
from matinee.design.large_print import Block, Boxes, LargeCards, LargeText, Lines, Picture, said
from matinee.design.picture import Box, Mark, centred
from matinee.design.pieces import shared
from matinee.games.snakes import house_rules, rules
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.pages import wording
from matinee.games.snakes.pages.art import pictograms
from matinee.games.snakes.pages.handout import handout
from matinee.games.snakes.pages.look import STAT_USES, place_signs
from matinee.games.snakes.pages.passes import COPY_THE_TRACK, story_and_ties
from matinee.games.snakes.pages.tracks import PARTS
from matinee.games.snakes.records import Attack, Passenger, Rolled

_TRACKS = said("", " ".join(wording.LOSING_POINTS).replace(" 0", "\N{NO-BREAK SPACE}0"))


def _track(stat: rules.Stat, rank: int, start: str) -> Boxes:
    return Boxes(f"{stat.title()}{start}: {STAT_USES[stat].lower()}", [*map(str, range(rank, -1, -1)), "X"])


def _progress(rolled: Rolled, *, house: bool) -> list[Block]:
    if not house:
        return []
    track: list[Block] = [Lines(COPY_THE_TRACK, len(PARTS))]
    if not rolled.is_any_flight:
        sizes = house_rules.stretches(house_rules.track_length(rolled.pace, rolled.clock.hours))
        track = [Boxes(f"Story track: {part.lower()}", [""] * size) for part, size in zip(PARTS, sizes, strict=True)]
    return [
        *track,
        said("The star is the last box.", wording.LAST_BOX),
        Boxes(f"Once each: your carry-on {wording.CARRY_ON}. Ties: {wording.TIE}", ["Carry-on", "Tie"]),
    ]


def _pass(rolled: Rolled, passenger: Passenger, *, house: bool) -> LargeText:
    occupation = f"{passenger.occupation}." if passenger.occupation else ""
    played_by = f" Played by {passenger.player}." if passenger.player else ""
    blocks: list[Block] = [
        said(occupation, f"Seat {passenger.seat}.{played_by}"),
        *story_and_ties(rolled, passenger),
        _TRACKS,
        *(_track(stat, rank, f" {rank}") for stat, rank in passenger.stats.ranks().items()),
        *_progress(rolled, house=house),
    ]
    return LargeText(passenger.name, blocks)


def _blank_pass(rolled: Rolled, *, house: bool) -> Sequence[LargeText]:
    blocks: list[Block] = [
        *(Lines(lead, 2) for lead in ("Name", "Job", wording.OWN_SEAT, wording.OWN_ITEM, wording.OWN_TIE)),
        Lines(" ".join(wording.OWN_STORY), 3),
    ]
    vitals: list[Block] = [
        said(wording.SHARING_POINTS, "Cross off the higher numbers."),
        _TRACKS,
        *(_track(stat, rules.RANKS[-1], "") for stat in rules.STATS),
        *_progress(rolled, house=house),
    ]
    return [LargeText("Blank pass", blocks), LargeText("Vital signs", vitals)]


def _clock(rolled: Rolled, *, house: bool) -> Sequence[LargeText]:
    route, hours = rolled.flight.route, rolled.clock.hours
    left = range(hours * 60 - rules.CHECK_MINUTES, -1, -rules.CHECK_MINUTES)
    check, attack = rules.boxes(rules.CHECK_MINUTES), rules.boxes(rules.ATTACK_MINUTES)
    blocks: list[Block] = [
        said(
            f"{route.origin.city} to {route.destination.city}.", f"We are over {route.over}, with {hours} hours to go."
        ),
        said("Once the snakes are out,", f"cross off {check} box for a check, and {attack} for an attack."),
        Boxes("Time left", [f"{minutes // 60}:{minutes % 60:02}" for minutes in left]),
    ]
    if house:
        last, landing = (
            count(rolled.pace, hours) for count in (house_rules.approach_boxes, house_rules.landing_length)
        )
        blocks += [
            said("One last round", f"follows any that leaves {last} boxes or fewer. {wording.FEWEST_ROUNDS}"),
            Boxes(f"Landing track. {wording.LANDING[1]}", [""] * landing),
        ]
    else:
        blocks.append(said("0:00 Arrival.", " ".join(wording.ARRIVAL)))
    return [LargeText("Flight clock", blocks)]


def _cabin(rolled: Rolled) -> Sequence[LargeText]:
    blocks: list[Block] = [
        said("From nose to tail:", ", ".join(name.lower() for name, _ in place_signs(rolled).values()) + "."),
        said("Passengers:", ", ".join(f"{passenger.name} ({passenger.seat})" for passenger in rolled.cast) + "."),
        *(said(f"{member.role} {member.name}.", member.quirk) for member in rolled.crew),
        *(said(f"{person.name} ({person.seat}).", person.description) for person in rolled.bystanders),
    ]
    return [LargeText("The cabin", blocks)]


def _events(rolled: Rolled) -> LargeCards:
    cards = [
        LargeText(
            event.title,
            [
                said(f"{place_name(event.place)}.", event.text),
                said(f"Check {event.stat.title()}.", event.task),
                said(wording.IF_IGNORED, event.ignored),
            ],
        )
        for event in rolled.events
    ]
    return LargeCards("Event", cards)


def _scene(stat: rules.Stat, box: Box) -> list[Mark]:
    return [centred(pictograms.ATTACKS[stat](), pictograms.WIDTH, pictograms.HEIGHT, box)]


def _attack(attack: Attack) -> LargeText:
    cost = f"Takes {rules.boxes(rules.ATTACK_MINUTES)} clock boxes."
    return LargeText(
        f"Lose {attack.loss} {attack.stat.title()}",
        [Picture(shared(_scene, attack.stat), 26), said("", attack.text), said(cost)],
    )


def large_print(*, house: bool) -> LargePrint[Rolled]:
    def passes(rolled: Rolled, passengers: Sequence[Passenger]) -> list[LargeText]:
        return [_pass(rolled, passenger, house=house) for passenger in passengers]

    return LargePrint[Rolled](
        pieces={
            "boarding-passes": lambda rolled: passes(rolled, rolled.cast),
            "spares": lambda rolled: passes(rolled, rolled.spares),
            "blank-pass": partial(_blank_pass, house=house),
            "flight-clock": partial(_clock, house=house),
            "pocket-cast": lambda rolled: [
                *passes(rolled, [*rolled.cast, *rolled.spares]),
                *_clock(rolled, house=house),
            ],
            "cabin-map": _cabin,
            "event-cards": _events,
            "attack-cards": lambda rolled: LargeCards("Attack", [*map(_attack, rolled.attacks)]),
        },
        personal=lambda rolled, seat: passes(rolled, rolled.cast[seat : seat + 1]),
        rules=("safety-card", "cabin-map", "pocket-rules"),
        handout=handout,
    )

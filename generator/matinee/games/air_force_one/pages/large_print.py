"""Air Force One in large print. The map, standees and markers keep their size, which the figures set."""

from collections.abc import Sequence
from functools import partial

from matinee.contract.large_print import LargePrint
from matinee.design.large_print import Block, Boxes, Heading, LargeCards, LargeText, Lines, Picture, said
from matinee.design.pieces import shared
from matinee.games.air_force_one import forces, plan, rules, victory
from matinee.games.air_force_one.pages import cards, perils, set_up_tags, sheets, small_plan, turn_card, wording
from matinee.games.air_force_one.pages.handout import handout
from matinee.games.air_force_one.records import Rolled, SnakeCard, SnakeMove, Turn

_PROFILE = ("Move, Defence", "Mind, Body, Spirit", "Health", "Fight", "Shoot", "Effects")


def _ways(name: str) -> str:
    return "; ".join(f"{way.number}, {way.to} ({way.way.replace('open', 'opening')})" for way in plan.exits(name))


def _plan(rolled: Rolled) -> Sequence[LargeText]:
    blocks: list[Block] = []
    for deck, title in plan.DECKS.items():
        spaces = (space for space in plan.SPACES.values() if space.deck == deck)
        blocks += [Heading(title), *(said(f"{s.name} (white {s.white}, red {s.red}).", _ways(s.name)) for s in spaces)]
    return [LargeText("Spaces and exits", blocks)]


def _set_up(rolled: Rolled) -> Sequence[LargeText]:
    tags = set_up_tags.starting(rolled)
    blocks: list[Block] = [
        said(f"{name}:", ", ".join(words for words, _ in tags[name])) for name in plan.SPACES if name in tags
    ]
    if rolled.setup.toupee is None:
        blocks.append(said("The Toupee", "is on the President’s head."))
    return [LargeText("Set-up", blocks)]


def _location(white: int, red: int) -> LargeText:
    name = plan.location(white, red)
    about: list[Block] = [said(*pair) for pair in cards.EXPLAINED.get(name, ())]
    about = about or [Picture(shared(small_plan.place, name), 48)]
    return LargeText(name, [said(f"White {white}, red {red}"), *about, said("", wording.SHUFFLE)])


def _snakes(moves: Sequence[SnakeMove]) -> list[Block]:
    lines = (said(f"Snake {m.token}:", f"{m.location.name}. {wording.snake_arrives(m.location.name)}") for m in moves)
    return [
        *lines,
        said("", wording.bites(len(moves)) if moves else f"{wording.snakes(0)}."),
    ]


def _snake_card(card: SnakeCard) -> LargeText:
    return LargeText("Snakes", [*_snakes(card.moves), said("", wording.SHUFFLE)])


def _with_exits(model: str, exits: Sequence[int]) -> str:
    """Put a model's exits in brackets after its name, with no line break among them."""
    bracketed = f" ({' '.join(map(str, exits))})"
    return (model + bracketed).replace(" ", "\N{NO-BREAK SPACE}")


def _turn(turn: Turn, number: int, rolled: Rolled) -> LargeText:
    face, route = turn.president.legs[-1].act, turn.president.route
    effect = wording.EFFECTS[rules.ACT_NAMES[face - 1]]
    last = f"{wording.LAST_TOUPEE} " if number == rules.TURNS else ""
    rallying = ", ".join(roll.model for roll in turn.terrorists if rules.rallies(roll.rally)) or "nobody"
    blocks: list[Block] = [
        said("", wording.bulletin(turn)),
        Heading("1 and 2. Fight, or shoot"),
        said("", f"{wording.DECK_ORDER} Tick names below as they act. {wording.SPOTTING}"),
        said("These rally, if in fight range:", f"{rallying}."),
    ]
    blocks += [
        Heading("3. The rest move"),
        said("", f"Exits are in brackets. {wording.NO_SNAKES} {wording.IF_CLEAR}"),
    ]
    for die in rules.FACES:
        aware, unaware = rules.order(die, aware=True), rules.order(die, aware=False)
        who = (
            _with_exits(roll.model, roll.exits) if aware.goal else roll.model
            for roll in turn.terrorists
            if roll.die == die
        )
        if listed := ", ".join(who):
            blocks.append(said(f"Aware: {wording.order(aware)}. Unaware: {wording.order(unaware)}.", f"\n{listed}"))
    blocks += [
        said("", f"{wording.CHARGE} {wording.CLEAR_SPOTTED}"),
        Heading("4 to 9. Snakes, and all that follows"),
        *_snakes(turn.snakes.moves),
        said("5. The Toupee.", last + turn_card.toupee_flight(turn).words),
        said("6. The President walks.", f"{' › '.join(route)}. {wording.MEETS_TOUPEE}"),
        Picture(partial(small_plan.route, route), 44),
        said(f"7. {rolled.acts[face - 1].title}:", f"{wording.CLEAR_ACTS} {effect}"),
        said("8. Aftershave.", wording.aftershave(route[-1], face)),
        said("9. A Minion.", f"{wording.MINION_RETURNS} {', '.join(map(str, turn.minions))}."),
        said("Spare dice:", ", ".join(map(str, turn.spare))),
    ]
    return LargeText(f"Turn {number}", blocks)


def _numbered_boxes(title: str, count: int) -> Boxes:
    return Boxes(title, [str(number) for number in range(1, count + 1)])


def _cast_record(rolled: Rolled) -> Sequence[LargeText]:
    if rolled.players == 2:
        one: list[Block] = [Lines("Name"), *map(Lines, _PROFILE)]
        return [
            LargeText(f"Cast {letter}", [b for n in range(1, 5) for b in (Heading(f"Model {n}"), *one)])
            for letter in forces.ZONES
        ]
    blocks: list[Block] = []
    for name, role in forces.ROLES.items():
        if role.side != "neutral":
            who, profile = map(str, sheets.record_of(rolled, name).values())
            blocks += [Heading(f"{name}: {who}"), said("", profile), *map(Lines, _PROFILE)]
            if role.number > 1:
                blocks.append(_numbered_boxes("Out of play", role.number))
    return [LargeText("Cast record", blocks)]


def _hostages(rolled: Rolled) -> LargeCards:
    made = [
        LargeText(
            model.role,
            [
                said(f"{rolled.cast.name(model)}.", rolled.cast.person(model.role).note),
                said("Held:", forces.posts()[model]),
                Boxes("", ["Released", "Lost"]),
            ],
        )
        for model in forces.HOSTAGES
    ]
    return LargeCards("Hostage", made)


def _countdown(rolled: Rolled) -> LargeCards:
    each = rules.CARDS_AN_ACT
    acts: list[Block] = [
        Boxes(f"Act {n + 1}", [str(n * each + card) for card in range(1, each + 1)]) for n in range(rules.ACTS)
    ]
    return LargeCards("Countdown", [LargeText("Countdown", acts)])


def score_sheet(rolled: Rolled) -> Sequence[LargeText]:
    letters = iter("ABCDEGHIJ")
    blocks: list[Block] = [
        said(wording.NOBODY_LEFT, "Then all is lost: it is a total failure."),
        *(Lines(f"{next(letters)}. {words}") for words, _ in wording.SCORE_LINES),
        Lines(f"F. {wording.SUBTOTAL} ="),
        said(*wording.BONUSES_IF),
        *(Lines(f"{next(letters)}. {words}") for words in wording.BONUSES),
        Lines(f"{wording.TOTAL} ="),
        Heading("The verdict"),
        *(said(f"{wording.band(result)}:", result.name) for result in victory.RESULTS),
        said("", wording.OUR_RULING),
    ]
    return [LargeText("Score sheet", blocks)]


def _peril(peril: perils.Peril) -> LargeText:
    blocks: list[Block] = [said("", f"{wording.HOUSE_CARD}.")]
    blocks += [said(lead.strip(), rest) for lead, rest in peril.rules]
    if peril.boxes:
        blocks += [_numbered_boxes("Fuse", peril.boxes), _numbered_boxes("Wires", peril.wires)]
    return LargeText(peril.title, blocks)


LARGE_PRINT = LargePrint[Rolled](
    pieces={
        "cast-record": _cast_record,
        "score-sheet": score_sheet,
        "deck-plan": _plan,
        "set-up-map": _set_up,
        "location-deck": lambda rolled: LargeCards("Location", [_location(*cell) for cell in plan.CELLS]),
        "snake-deck": lambda rolled: LargeCards("Snake card", [*map(_snake_card, rolled.snake_deck)]),
        "turns": lambda rolled: [_turn(turn, n, rolled) for n, turn in enumerate(rolled.turns, 1)],
        "peril-cards": lambda rolled: LargeCards("Peril", [*map(_peril, perils.perils())]),
        "countdown": _countdown,
        "hostage-tracker": _hostages,
    },
    rules=(
        "briefing",
        "reference",
        "directors-cut",
        "cast-record",
        "score-sheet",
        "set-up-map",
        "turns",
        "peril-cards",
    ),
    handout=handout,
)

"""The standalone turn cards and mission log in large print."""

from collections.abc import Iterator, Sequence

from matinee.design.large_print import Block, Boxes, Heading, LargePrint, LargeText, said
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.pages.handout import standalone_handout
from matinee.games.air_force_one.pages.large_print import score_sheet
from matinee.games.air_force_one.pages.standalone import log
from matinee.games.air_force_one.pages.standalone import turn_words as words
from matinee.games.air_force_one.records import Rolled, TerroristRoll
from matinee.games.air_force_one.skirmish.mission import STATUSES
from matinee.games.air_force_one.skirmish.profiles import tag


def _set_up(rolled: Rolled) -> LargeText:
    starts = words.starts(rolled.setup).items()
    return LargeText(
        "Set-up",
        [
            *(said(f"{model}:", space or "On the President’s head") for model, space in starts),
            said("", words.GHOSTS),
            said("", words.HOW_TO_READ),
            said("", words.EXEMPT),
            Heading("The orders in step 3"),
            said("", f"Each Terrorist has one order if it is unaware, and another if it is aware. {words.AWARE}"),
            said("", words.ON_CAMERA),
            *(said(f"{name}:", meaning) for name, meaning in words.ORDERS.items()),
            said("Recover:", "It loses one status before it moves."),
            said("A star (*):", words.IF_CLEAR),
            said("Exits:", words.EXITS),
        ],
    )


def _orders(rolls: Sequence[tuple[Model, TerroristRoll]]) -> Iterator[Block]:
    """Give a line to each Terrorist that may move. The rest share two lines, to save paper."""
    still: dict[str, list[str]] = {"These only recover:": [], "These stay:": []}
    for model, roll in rolls:
        unaware, aware = rules.order(roll.die, aware=False), rules.order(roll.die, aware=True)
        if aware.goal:
            moves = f"{words.move(unaware) or 'Stay'} / {words.move(aware)}. Exits {' '.join(map(str, roll.exits))}."
            yield said(f"{tag(model)}:", f"Recover. {moves}" if aware.recovers else moves)
        else:
            still["These only recover:" if aware.recovers else "These stay:"].append(tag(model))
    yield from (said(lead, f"{', '.join(tags)}.") for lead, tags in still.items() if tags)


def _turn(rolled: Rolled, number: int) -> Iterator[Block]:
    turn = rolled.turns[number - 1]
    route, act = turn.president.route, rolled.acts[turn.president.legs[-1].act - 1]
    rolls = list(zip(forces.TERRORISTS, turn.terrorists, strict=True))
    yield said(f"{wording.clock(number)}.", wording.bulletin(turn))
    if lasting := words.still_in_force(rolled.turns[number - 2] if number > 1 else None):
        yield said("Still in force:", lasting)
    if number == rules.TURNS:
        yield said(words.LAST_TURN)
    rallying = ", ".join(tag(model) for model, roll in rolls if rules.rallies(roll.rally)) or "nobody"
    yield said("1. Fight.", f"{words.FIGHT} Those that rally first lose one status: {rallying}.")
    yield said("2. Shoot.", words.SHOOT)
    yield said(
        "3. Move.", "Go nose to tail. Each Terrorist that did not fight or shoot follows its order (unaware / aware)."
    )
    yield from _orders(rolls)
    yield said(words.TIDY)
    yield said("4. Snakes.", words.BITE if turn.snakes.moves else words.NO_SNAKES)
    yield from (said(f"Snake {m.token}:", " ".join(words.snake_goes(m.location.name))) for m in turn.snakes.moves)
    yield said("5. Toupee.", "".join(words.toupee(turn)))
    yield said(f"6. {words.walks(turn)}", f"{words.by_names(route)}{route[-1]}. {words.meets_toupee(turn)}")
    yield said(f"7. {act.title}:", " ".join((act.text, *words.effect(turn, number))))
    yield said("8. Aftershave.", words.aftershave(turn))
    yield said("9. A Minion.", f"{words.RETURNS} {words.minions(turn)}.")


def _turns(rolled: Rolled) -> Sequence[LargeText]:
    numbers = range(1, len(rolled.turns) + 1)
    return [_set_up(rolled), *(LargeText(f"Turn {number}", [*_turn(rolled, number)]) for number in numbers)]


def _health(model: Model, lead: str = "Health") -> Boxes:
    return Boxes(lead, [str(point) for point in range(1, log.health(model) + 1)])


def _log(rolled: Rolled) -> Sequence[LargeText]:
    blocks: list[Block] = [
        said("", f"{log.WOUNDS} {log.SIDEWAYS}"),
        Boxes("Turn", [str(number) for number in range(1, rules.TURNS + 1)]),
        said("Plot points.", log.start_with()),
        Boxes("", [*map(str, log.PLOT_POINTS)]),
    ]
    for hero in log.HEROES:
        blocks.append(Heading(f"{hero.role}: {rolled.cast.name(hero)}"))
        if who := log.player(rolled, hero):
            blocks.append(said("Played by", who))
        blocks += [_health(hero), Boxes("", ["Spotted", *STATUSES])]
    for model in forces.HOSTAGES:
        points = ["Health"] * log.health(model)
        extra = [log.FIRST_AID] if model.role == "Doctor" else []
        blocks.append(Heading(f"{model.role}: {rolled.cast.name(model)}"))
        blocks += [Boxes("", ["Freed", *STATUSES, *points, *extra])]
    blocks.append(Heading("Terrorists"))
    for model in forces.TERRORISTS:
        blocks.append(Boxes(f"{model} ({tag(model)})", STATUSES))
        if log.health(model) > 1:
            blocks.append(_health(model, f"{model}’s Health"))
    blocks += [said("", log.AXED), Boxes("", ["Axed"]), said("", log.WORN), Boxes("", ["Worn"])]
    return [LargeText("Mission log", blocks)]


LARGE_PRINT = LargePrint[Rolled](
    pieces={"turns": _turns, "log": _log, "score-sheet": score_sheet},
    rules=("briefing", "manual", "profiles", "log", "score-sheet", "turns"),
    handout=standalone_handout,
)

"""Rules, dice and content in; an Air Force One kit's rolled data out."""

from itertools import islice

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, mention
from matinee.games.air_force_one import forces, plan, records, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.rolling import casting, entries
from matinee.games.air_force_one.rolling.tables import AirForceOneRolling

SPARE_DICE = 12


def roll(dice: Dice, rolling: AirForceOneRolling) -> records.Rolled:
    original = rolling.options.cast == "original"
    if original and any(entry["kind"] != "bulletin" for entry in rolling.content.entries):
        raise MatineeError(f"{mention('cast', 'original')} has its own names, so it can use only a file's bulletins.")
    if original and rolling.sieve.catches(rolling.tables.original):
        raise MatineeError(f"{mention('cast', 'original')} has something that {mention('without')} leaves out.")
    billing = rolling.tables.original if original else casting.house(dice / "cast", rolling)
    setup = set_up(dice / "setup")
    return records.Rolled(
        players=1 if rolling.options.players == 1 else 2,
        episode=billing.episode,
        cast=billing.cast,
        acts=billing.acts,
        setup=setup,
        snake_deck=snake_deck(dice / "snake-deck"),
        turns=turns(dice, setup.president, rolling),
        names=rolling.options.names or [],
    )


def turns(dice: Dice, president: str, rolling: AirForceOneRolling) -> list[records.Turn]:
    acts = (
        entries.bulletins(rolling, act).take(dice / "bulletins" / act, rules.CARDS_AN_ACT)
        for act in range(1, rules.ACTS + 1)
    )
    made: list[records.Turn] = []
    for number, bulletin in enumerate((line for lines in acts for line in lines), 1):
        made.append(turn(dice / "turns" / number, made[-1].president.route[-1] if made else president, bulletin))
    return made


def _location(white: int, red: int) -> records.Location:
    return records.Location(white, red, plan.location(white, red))


def set_up(dice: Dice) -> records.SetUp:
    places, faces = forces.posts(), {}
    rolled = (Model("President"), Model("Ninja", 1), Model("Ninja", 2), Model("Toupee"))
    for model in rolled:
        stream = dice / str(model)
        barred = () if model.role == "Toupee" else (plan.LANDING_GEAR, forces.HEROES_START)
        faces[str(model)] = rolls = [stream.roll(2)]
        while (name := plan.location(*rolls[-1])) in barred:
            rolls.append(stream.roll(2))
        places[model] = stream.pick(forces.fullest(places)) if name == plan.SPECIAL else name
    president, *ninjas, toupee = (places[model] for model in rolled)
    return records.SetUp(president, ninjas, rules.toupee_lands(toupee, president), faces)


def snake_deck(dice: Dice) -> list[records.SnakeCard]:
    cells = (dice / "locations").shuffled(list(plan.CELLS))
    tokens = (dice / "tokens").shuffled([*rules.SNAKES] * (len(cells) // len(rules.SNAKES)))
    moves = (records.SnakeMove(token, _location(*cell)) for token, cell in zip(tokens, cells, strict=True))
    sizes = (dice / "order").shuffled(rules.snake_deck_shape())
    return [records.SnakeCard(list(islice(moves, size))) for size in sizes]


def turn(dice: Dice, president: str, bulletin: str) -> records.Turn:
    legs = [records.Leg(*leg) for leg in rules.legs((dice / "president" / "legs").d6)]
    route = rules.walk(president, sum(leg.steps for leg in legs), (dice / "president" / "exits").d6)
    return records.Turn(
        bulletin=bulletin,
        terrorists=[_terrorist(dice / "terrorists" / str(model), model) for model in forces.TERRORISTS],
        snakes=_snakes(dice / "snakes"),
        toupee=_toupee(dice / "toupee"),
        president=records.Walk(legs, route),
        minions=(dice / "minions").shuffled(range(1, forces.ROLES["Minion"].number + 1)),
        spare=(dice / "spare").roll(SPARE_DICE),
    )


def _terrorist(dice: Dice, model: Model) -> records.TerroristRoll:
    # The first open exit in a shuffled list has the same odds as rolling until one comes up.
    return records.TerroristRoll(str(model), dice.d6(), dice.d6(), dice.shuffled(range(1, plan.MOST_EXITS + 1)))


def _snakes(dice: Dice) -> records.SnakeRoll:
    die = dice.d6()
    moves = [records.SnakeMove(dice.d6(), _location(*dice.roll(2))) for _ in range(rules.snakes_moved(die))]
    return records.SnakeRoll(moves, die)


def _toupee(dice: Dice) -> records.ToupeeRoll:
    die = dice.d6()
    return records.ToupeeRoll(die, None if rules.toupee(die) == "home" else _location(*dice.roll(2)))

import pytest

import matinee
from benchmarks import air_force_one as simulator
from matinee.games.air_force_one import victory
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.pages.standalone import example
from matinee.games.air_force_one.records import (
    Leg,
    Location,
    SnakeMove,
    SnakeRoll,
    TerroristRoll,
    ToupeeRoll,
    Turn,
    Walk,
)
from matinee.games.air_force_one.skirmish.heroes import HeroesTurn
from matinee.games.air_force_one.skirmish.mission import CO_STAR, LEADER, LIEUTENANT, PRESIDENT, STAR, TOUPEE, Mission
from matinee.games.air_force_one.skirmish.opponent import known_to, play_card
from matinee.games.air_force_one.skirmish.sight import in_sight
from tests.support import page_texts

MINION, THUG, NINJA, DOCTOR = Model("Minion", 1), Model("Thug", 1), Model("Ninja", 1), Model("Doctor")
FAR = "Bulk Cargo"


def mission(places, *dice):
    """Start with only these models near the action, and with these dice to be rolled, in order."""
    rolls = iter(dice)
    others = {PRESIDENT: "Flight Deck", LEADER: FAR, Model("Thug", 5): FAR}
    return Mission(others | places, lambda: next(rolls), simulator.CARELESS, snakes={})


def card(game, *, orders=None, snake=None, route=("Flight Deck", "Crew Lounge"), act=1):
    rolls = [TerroristRoll(str(m), 6, (orders or {}).get(m, 4), [1, 2, 3, 4, 5]) for m in game.terrorists()]
    snakes = SnakeRoll([SnakeMove(1, Location(1, 1, snake))] if snake else [], 2)
    return Turn("", rolls, snakes, ToupeeRoll(1, None), Walk([Leg(1, act)], list(route)), [], [])


def test_sight_runs_down_the_corridor_and_stops_at_doors():
    assert len(in_sight("Main Entrance")) == 5
    assert "Staff Room Corridor" in in_sight("Main Entrance")
    assert in_sight("Office") == {"Office"}


@pytest.mark.parametrize(("run", "target", "needs"), [(False, THUG, 4), (True, THUG, 7), (False, NINJA, 8)])
def test_only_a_quiet_hero_ambushes_and_never_the_watchful(run, target, needs):
    game = mission({STAR: "Main Entrance", target: "Office"}, 1, 1)
    turn = HeroesTurn(game)
    turn.move(STAR, ["Office"], run=run)
    turn.fight(STAR, [target])
    assert game.strikes[-1].needs == needs
    assert known_to(game, LEADER) == ({"Office"} if run else set())


def test_a_blocker_ends_a_move_and_must_be_escaped():
    game = mission({STAR: "Office", MINION: "Main Entrance"}, 5)
    turn = HeroesTurn(game)
    with pytest.raises(ValueError, match="end a move"):
        turn.move(STAR, ["Main Entrance", "Medical Room"], run=True)
    turn.move(STAR, ["Main Entrance"])
    turn.move(STAR, ["Medical Room"])
    assert (game.places[STAR], turn.actions[STAR]) == ("Main Entrance", 0)


def test_a_hostage_pays_once_follows_and_is_shielded():
    game = mission({STAR: "Main Entrance", DOCTOR: "Medical Room", MINION: "Security Corridor"}, 1, 1)
    turn, before = HeroesTurn(game), game.plot_points
    turn.move(STAR, ["Medical Room"])
    turn.move(STAR, ["Main Entrance"], leading=[DOCTOR])
    play_card(game, card(game))
    assert (game.plot_points - before, game.places[DOCTOR]) == (2, "Main Entrance")
    assert [(strike.striker, strike.target) for strike in game.strikes] == [("Minion 1", "Star")]


def test_being_shot_at_brings_those_who_could_not_see():
    game = mission({STAR: "Main Entrance", MINION: "Staff Room Corridor", THUG: "Galley"}, 1, 1)
    assert play_card(game, card(game, orders={THUG: 3})) == {THUG: ["Galley", "Security Corridor"]}
    assert not game.spotted


@pytest.mark.parametrize(
    ("post", "spotted", "everyone_moves", "moves"),
    [
        ("Galley", False, False, True),
        ("Press Area", False, False, False),  # on the other half
        ("Comms Centre", False, False, False),  # on another deck
        ("Press Area", True, False, True),
        ("Press Area", False, True, True),
    ],
)
def test_an_unaware_terrorist_moves_only_near_the_heroes(post, spotted, everyone_moves, moves):
    game = mission({STAR: "Office", THUG: post})
    game.spotted, game.everyone_moves = {STAR} if spotted else set(), everyone_moves
    assert (THUG in play_card(game, card(game, orders={THUG: 3}))) == moves


@pytest.mark.parametrize(
    ("places", "may"),
    [
        ({STAR: "Comms Centre"}, True),
        ({STAR: "Comms Centre", CO_STAR: "Crew Lounge"}, False),
        ({STAR: "Comms Centre", MINION: "Comms Centre"}, False),
        ({STAR: "Comms Centre", LIEUTENANT: FAR}, False),
    ],
)
def test_with_one_villain_beaten_the_radio_is_in_an_empty_comms_centre(places, may):
    assert mission(places).may_radio == may


def test_a_diversion_draws_terrorists_away():
    game = mission({STAR: "Office", THUG: "Security Corridor"})
    HeroesTurn(game).divert("Comms Centre")
    assert play_card(game, card(game, orders={THUG: 3}))[THUG][-1] == "Comms Centre"


def test_a_snake_bites_a_captive_and_the_president_stuns_only_the_free():
    game = mission({STAR: "Main Entrance", DOCTOR: "Medical Room", Model("VIP"): "Office"}, 3, 4, 6)
    play_card(game, card(game, snake="Medical Room", route=("Office", "Main Entrance"), act=4))
    assert game.ending().lost == 3  # two were never aboard
    assert game.statuses == {(STAR, "Stunned"), (STAR, "Weakened")}


def test_confusion_lasts_through_the_next_card():
    game = mission({STAR: "Office", MINION: "Main Entrance"}, 1, 1)
    play_card(game, card(game, route=("Main Entrance", "Medical Room"), act=2))
    assert not game.blockers("Main Entrance")
    assert not play_card(game, card(game, orders={MINION: 3}))
    assert game.blockers("Main Entrance")


def test_losing_the_leader_axes_the_rest():
    game = mission({CO_STAR: "Office", MINION: "Office", LIEUTENANT: "Galley"})
    before = game.needs(MINION, CO_STAR, "fight")
    del game.places[LEADER]
    assert (before, game.needs(MINION, CO_STAR, "fight"), game.axed) == (11, 12, True)


def test_beating_the_toupee_in_the_last_turn_scores():
    game = mission({STAR: "Office", TOUPEE: "Office"}, 6, 6)
    HeroesTurn(game).fight_toupee(STAR)
    last = card(game)
    last.toupee = ToupeeRoll(2, Location(2, 5, "Galley"))
    play_card(game, last)
    assert (game.places[TOUPEE], game.ending().toupee_worn_before) == ("Galley", True)


def test_the_worked_example_is_the_simulators():
    turn = simulator.play(example.SEED, simulator.SENSIBLE)[1][example.TURN - 1]
    assert tuple(turn.strikes) == example.STRIKES
    assert (turn.before[STAR], turn.after_heroes[CO_STAR]) == (example.START, example.END)
    assert turn.paths[Model("Thug", 2)] == [example.NEXT, example.END]


def test_care_pays_and_every_result_occurs():
    kits = {str(seed): simulator.roll(str(seed)) for seed in range(40)}
    sensible, careless = (
        [simulator.play(seed, way, rolled)[0] for seed, rolled in kits.items()]
        for way in (simulator.SENSIBLE, simulator.CARELESS)
    )
    assert {score.result for score in sensible} == set(victory.RESULTS)
    assert 14 <= sum(map(simulator.succeeds, sensible)) <= 26
    assert sum(map(simulator.succeeds, careless)) <= 8
    turns = [turn for seed, rolled in kits.items() for turn in simulator.play(seed, simulator.SENSIBLE, rolled)[1]]
    assert sum(turn.is_idle for turn in turns) < len(turns) / 4  # heroes who only wait would tell us nothing


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_standalone_kit_is_short_and_changes_no_die(paper, tmp_path):
    kit = matinee.roll("air-force-one", "friday", players=2)
    folder = matinee.render(kit, tmp_path, standalone=True, paper=paper, skip="play-map")
    pages = page_texts(folder / "kit.pdf")
    assert len(pages) <= 20
    assert "director" not in "".join(pages)
    assert matinee.load(folder / "kit.json") == kit


def test_a_piece_of_the_other_kit_is_refused_with_the_option_that_gives_it(tmp_path):
    with pytest.raises(matinee.MatineeError, match="board is printed only with --standalone"):
        matinee.render(matinee.roll("air-force-one", "friday"), tmp_path, only="board")


def test_a_snake_bites_whoever_enters_and_can_be_beaten():
    game = mission({STAR: "Service Compartment"}, 4, 4, 4, 4)
    game.snakes = {1: "Forward Cargo Hold"}
    turn = HeroesTurn(game)
    turn.move(STAR, ["Forward Cargo Hold"])
    turn.fight_snake(STAR, 1)
    assert [(strike.striker, strike.needs) for strike in game.strikes] == [("Snake 1", 9), ("Star", 8)]
    assert (game.snakes, game.health(STAR)) == ({}, 4)

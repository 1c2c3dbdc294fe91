import pytest

import matinee
from benchmarks import air_force_one as simulator
from benchmarks.mission import Mission
from matinee.games.air_force_one import plan, records, rules, skirmish, victory
from matinee.games.air_force_one.skirmish import Card
from tests.support import checked, page_texts

FAR = "Port Toilet"
QUIET = Card("Reinforce", None, FAR, FAR, rules.STUPOR)


def mission(places, *dice):
    """Start with only these counters and a distant Leader, and with these dice to be rolled, in order."""
    game = Mission(records.SetUp(FAR, [FAR, FAR], None, {}), iter(dice).__next__, spends=False)
    game.places = {"President": FAR, "Leader": "Flight Deck"} | places
    return game


def test_a_card_takes_everything_from_the_rolled_turn():
    rolled = checked(matinee.roll("air-force-one", "friday"))
    first = Card("Hunt", ("Snake 5", "Medical Room"), "Middle Equipment Area", "Main Entrance", act=2)
    assert skirmish.cards(rolled)[0] == first
    turn = rolled.turns[0]
    turn.terrorists[0].die, turn.snakes.moves = 6, []
    turn.toupee.location = records.Location(1, 1, plan.LANDING_GEAR)
    assert skirmish.cards(rolled)[0] == first._replace(order="Retreat", snake=None, toupee="Main Entrance")


def test_the_leader_is_harder_to_hit_for_each_captive_and_a_guard_keeps_a_captive():
    game = mission({"Star": "Main Entrance", "Doctor": "Office", "VIP": "Galley", "Ninja 1": "Office"}, 4, 5)
    game.move("Star", "Office")
    assert (game.defence("Leader"), game.plot_points) == (9, 2)
    game.fight("Star", "Ninja 1", sneaked=False)
    assert (game.defence("Leader"), game.plot_points) == (8, 3)


@pytest.mark.parametrize(("target", "is_hit"), [("Lieutenant", True), ("Ninja 1", False)])
def test_an_ambush_helps_against_anyone_but_a_ninja(target, is_hit):
    game = mission({"Star": "Office", target: "Office"}, 3, 4)
    game.fight("Star", target, sneaked=True)
    assert (game.health[target] < skirmish.TERRORISTS[target].health) == is_hit


def test_the_two_nearest_underlings_hunt_as_far_as_the_alarm():
    gang = {"Squad A": "Main Entrance", "Squad B": "Galley", "Squad C": "Press Area", "Leader": "Main Entrance"}
    game = mission({"Star": "Office", **gang}, 6, 6)
    game.alarm = 2
    game.play_card(QUIET._replace(order="Hunt"))
    assert [game.places[name] for name in gang] == ["Office", "Main Entrance", "Press Area", "Main Entrance"]


def test_a_squad_returns_when_nobody_can_hunt():
    game = mission({"Star": "Office"})
    game.health["Squad A"] = 0
    game.play_card(QUIET._replace(order="Hunt"))
    assert (game.places["Squad A"], game.health["Squad A"]) == ("Flight Deck", 2)


@pytest.mark.parametrize(("dice", "health"), [((4, 5), 5), ((4, 4), 4)])
def test_a_dodge_must_reach_all_the_danger_and_the_alarm(dice, health):
    game = mission({"Star": "Office", "Squad A": "Office", "Snake 1": "Office", "Bystander": FAR}, *dice)
    game.play_card(QUIET._replace(order="Hunt"))
    assert game.health["Star"] == health


@pytest.mark.parametrize("act", rules.FACES)
def test_every_act_of_the_president_does_something(act):
    def state(game):
        return game.places, game.health, game.alarm, game.plot_points, game.slowed

    before, after = (mission({"Star": "Office", "Squad A": "Office"}) for _ in range(2))
    after._act(rules.ACT_NAMES[act - 1])
    assert state(after) != state(before)


def test_the_plans_meet_their_targets_and_nobody_wins_without_beating_the_leader():
    kits = {str(seed): simulator.roll(str(seed)) for seed in range(60)}
    sensible, careless = (
        [simulator.play(seed, way, rolled) for seed, rolled in kits.items()]
        for way in (simulator.SENSIBLE, simulator.CARELESS)
    )
    assert {game.result for game in sensible} == set(victory.RESULTS)
    assert 24 <= sum(map(simulator.succeeds, sensible)) <= 36
    assert sum(map(simulator.succeeds, careless)) < 9
    assert all(simulator.succeeds(game) == (game.health["Leader"] == 0) for game in sensible)
    assert max(count for game in sensible + careless for count in game.chores) <= 6


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_standalone_kit_is_short_and_changes_no_die(paper, tmp_path):
    kit = matinee.roll("air-force-one", "friday", players=2)
    folder = matinee.render(kit, tmp_path, standalone=True, paper=paper, skip="play-map")
    pages = page_texts(folder / "kit.pdf")
    assert len(pages) == 12
    assert "director" not in "".join(pages[:9])
    assert matinee.load(folder / "kit.json").rolled == kit.rolled


def test_a_piece_of_the_other_kit_is_refused_with_the_option_that_gives_it(tmp_path):
    with pytest.raises(matinee.MatineeError, match="board is printed only with --standalone"):
        matinee.render(matinee.roll("air-force-one", "friday"), tmp_path, only="board")

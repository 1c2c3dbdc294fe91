from contextlib import suppress
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee.base.dice import Dice
from matinee.games.slashfest import length, rules
from matinee.games.slashfest.pages.example import play_example

V, S = "victim", "slasher"
# Characters 0-1 are the first player's, 2-3 the second's and 4-5 the third's.
START = rules.start([(V, S), (V, S), (V, V)], 2)


def altered(game=START, **characters):
    """For example, c1={"escalation": 2}."""
    return game._replace(
        characters=tuple(c._replace(**characters.get(f"c{n}", {})) for n, c in enumerate(game.characters))
    )


def scene(*present, game=START):
    return rules.new_location(game, "barn", present)


READY = altered(c1={"escalation": 2})
PLAYED = rules.reveal(scene(0, 2), 0, 3)
CARNAGE = rules.keep(START._replace(phase="cut"), [0, 3, 4])._replace(phase="carnage")


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("players", lambda: rules.start([(V, S)], 2)),
        ("depth", lambda: rules.start([(S,), (V,)], 1)),
        ("set-size", lambda: rules.start([(V, S), (V,)], 2)),
        ("one-slasher-each", lambda: rules.start([(S, S), (V, V)], 2)),
        ("no-slasher", lambda: rules.start([(V, V), (V, V)], 2)),
        ("first-player", lambda: rules.start([(V, S), (V, V)], 2, first=2)),
        ("nothing-to-continue", lambda: rules.continue_scene(START)),
        ("location-not-old", lambda: rules.old_location(START, "barn", [0])),
        ("location-not-new", lambda: scene(2, game=PLAYED)),
        ("no-token", lambda: scene(0, game=START._replace(tokens=(0, 3, 3)))),
        ("one-character-each", lambda: scene(0, 2, 3)),
        ("active-absent", lambda: scene(2)),
        ("already-present", lambda: rules.continue_scene(PLAYED, 3)),
        ("not-your-character", lambda: rules.continue_scene(PLAYED, 4)),
        ("not-your-character", lambda: rules.reveal(scene(0, 2), 2, 3)),
        ("not-in-scene", lambda: rules.reveal(scene(0), 1, 3)),
        ("escalation", lambda: rules.reveal(scene(0), 0, 1)),
        ("escalation", lambda: rules.reveal(scene(0), 0, None)),
        ("not-ready", lambda: rules.slash(scene(1, game=altered(c1={"escalation": 1})), 1, 2, kill=False)),
        ("own-target", lambda: rules.slash(scene(1, game=READY), 1, 1, kill=True)),
        ("last-character", lambda: rules.slash(scene(1, game=altered(READY, c2={"alive": False})), 1, 3, kill=True)),
        ("kill-rule", lambda: rules.slash(scene(1, game=READY._replace(kill_rule=True)), 1, 3, kill=True)),
        ("dead", lambda: scene(0, game=altered(c0={"alive": False}))),
        ("no-such-character", lambda: scene(6)),
        ("wrong-phase", lambda: rules.pass_turn(scene(0))),
        ("keep-one", lambda: rules.keep(START._replace(phase="cut"), [0, 1, 2])),
        ("house-rule", lambda: rules.vote_to_end(START)),
        ("not-prey", lambda: rules.stalk(scene(0, game=READY), 0, 2, 1)),
        ("no-revelation", lambda: rules.reveal(scene(0), None, 3)),
        ("no-slashing", lambda: rules.narrate(CARNAGE._replace(phase="gathering"), 3, kill=True)),
        ("no-target", lambda: rules.narrate(CARNAGE, kill=True)),
    ],
)
def test_an_illegal_move_is_refused_by_name(name, move):
    with pytest.raises(rules.IllegalMove) as refused:
        move()
    assert refused.value.name == name


def test_a_scene_costs_a_token_adds_a_fact_and_escalates():
    assert (PLAYED.tokens, PLAYED.active) == ((2, 3, 3), 1)
    assert (PLAYED.characters[0].facts, PLAYED.characters[3].escalation) == (1, 1)
    assert rules.old_location(PLAYED, "barn", [3]).tokens == PLAYED.tokens


def test_a_slasher_past_the_depth_pulls_in_a_target_and_nobody_escalates():
    after = rules.slash(scene(1, game=altered(c1={"escalation": 5})), 1, 4, kill=True)
    assert (after.characters[1].kills, after.characters[4].alive, after.depth) == (1, False, 2)
    assert [c.escalation for c in after.characters] == [0, 5, 0, 0, 0, 0]


def test_the_kill_rule_allows_a_slasher_with_fewer_kills():
    game = altered(READY._replace(kill_rule=True), c1={"kills": 1})
    assert not rules.slash(scene(1, game=game), 1, 3, kill=True).characters[3].alive


def test_breaks_never_end_the_game():
    game = START
    for _ in range(12):
        game = rules.pass_turn(game)
    assert game == START


def test_any_earlier_scene_may_be_continued_by_those_who_are_alive():
    later = rules.reveal(rules.new_location(PLAYED, "attic", [2]), 2, 1)
    back = rules.continue_scene(later, number=0)
    assert (later.scene.location, back.scene) == ("attic", PLAYED.scene)
    dead = later._replace(characters=tuple(each._replace(alive=False) for each in later.characters))
    assert rules.continue_scene(dead, number=0).scene.present == set()


def test_a_player_may_continue_a_scene_that_they_are_not_in():
    game = rules.reveal(rules.continue_scene(rules.pass_turn(PLAYED)), None, 1)
    assert (game.characters[1].escalation, sum(c.facts for c in game.characters)) == (1, 1)


def test_depth_one_starts_the_endgame_with_the_next_player():
    game = altered(READY, c0={"alive": False}, c2={"alive": False})
    after = rules.slash(scene(1, game=game), 1, 5, kill=True)
    assert (after.depth, after.phase, after.active) == (1, "gathering", 1)


def test_in_the_carnage_the_doomed_still_act_and_anyone_can_die():
    game = rules.narrate(rules.narrate(CARNAGE, 3, kill=True), 0, kill=True)
    assert game.characters[3].alive
    game = rules.narrate(game)
    assert (game.phase, [n for n, c in enumerate(game.characters) if c.alive]) == ("aftermath", [4])


def legal_moves(game, dice):
    """Every kind of move is tried, with arguments drawn at random, and the rules pick out the legal ones."""
    everyone, seats = range(len(game.characters)), range(len(game.tokens))
    one_each = [dice.pick(game.living(seat) or [0]) for seat in seats]
    tries = [(rules.pass_turn,), (rules.keep, one_each), (rules.narrate,), (rules.continue_scene,)]
    tries += [(rules.new_location, f"place {len(game.locations)}", one_each), (rules.old_location, "place 0", one_each)]
    tries += [(rules.reveal, None, fed) for fed in (None, *everyone)]
    tries += [(rules.stalk, None, prey, slasher) for prey in rules.can_stalk(game) for slasher in everyone]
    for who in game.living(game.active):
        tries += [(rules.stalk, who, prey, slasher) for prey in rules.can_stalk(game)[:1] for slasher in everyone]
        target = dice.pick(everyone)
        tries += [(rules.continue_scene, who), *((rules.reveal, who, fed) for fed in (None, *everyone))]
        tries += [(lambda g, w=who, t=target, k=kill: rules.slash(g, w, t, kill=k),) for kill in (True, False)]
        tries += [(lambda g, t=target: rules.narrate(g, t, kill=True),)]
    for move, *arguments in tries:
        with suppress(rules.IllegalMove):
            yield move(game, *arguments)


@pytest.mark.parametrize("house", [True, False])
@given(st.lists(st.booleans(), min_size=2, max_size=8).filter(any), st.integers(2, 5), st.booleans(), st.integers())
def test_no_legal_state_is_a_dead_end(house, armed, depth, kill_rule, seed):
    dice = Dice(str(seed), "play", 1)
    game = rules.start([[V] * (depth - 1) + [S if a else V] for a in armed], depth, kill_rule=kill_rule, house=house)
    for _ in range(100):
        if game.phase == "over":
            break
        moves = list(legal_moves(game, dice))
        assert moves
        before, game = game, dice.pick(moves)
        assert game.depth <= before.depth and min(game.tokens) >= 0
        assert all(
            new.escalation >= old.escalation for old, new in zip(before.characters, game.characters, strict=True)
        )
        if game.phase in ("turn", "scene"):
            hands = [len(game.living(seat)) for seat in range(len(armed))]
            assert min(hands) >= 1 and max(hands) == game.depth > 1


@pytest.mark.parametrize(("slashers", "scenes"), [(4, 27), (2, 31), (1, 40)])
def test_simulated_lengths_match_the_reference_medians(slashers, scenes):
    game = rules.start([(V, V, S if seat < slashers else V) for seat in range(4)], 3)
    games = [length.scenes_before_endgame(game._replace(active=n % 4), Dice(str(n), "length", 1)) for n in range(200)]
    assert median(games) == pytest.approx(scenes, rel=0.08)


@pytest.mark.parametrize(("scenes", "time"), [(1, "½ hour"), (9, "1 hour"), (16, "1½ hours"), (27, "2 hours")])
def test_running_time(scenes, time):
    assert length.running_time(scenes, 4) == time


@pytest.mark.parametrize(("house", "alive"), [(True, [True, True, False]), (False, [False, True, False])])
def test_the_example_is_a_whole_film(house, alive):
    first, second, third, _, fifth, carnage = play_example(house)
    assert (first if house else second).text.endswith("so it is ready.") and "so she is safe" in third.text
    assert "The depth falls to 1" in fifth.text
    assert [character.alive for _, character in carnage.cast] == alive


def scenes_by_the_rules(game, dice):
    scenes = 0
    while game.phase == "turn":
        scenes += 1
        mine, prey = game.living(game.active), []
        star = next((who for who in mine if rules.is_ready(game, who)), mine[0])
        if rules.is_ready(game, star) and dice.below(5) < 4:
            others = (who for who, character in enumerate(game.characters) if character.alive and who != star)
            prey = [who for who in others if not rules.protection(game, star, who)]
        game = (rules.old_location if game.locations else rules.new_location)(game, "anywhere", [star])
        if prey:
            game = rules.slash(game, star, dice.pick(prey), kill=True)
        else:
            game = rules.reveal(game, star, dice.pick(fed) if (fed := rules.can_escalate(game)) else None)
    return scenes


@given(st.integers(2, 5), st.lists(st.integers(-1, 1), min_size=1, max_size=7), st.booleans(), st.integers(0, 99))
def test_the_quick_count_of_scenes_is_what_the_rules_give(depth, slasher_places, kill_rule, seed):
    sets = [["slasher" if n == place else "victim" for n in range(depth)] for place in (*slasher_places, 1)]
    game = rules.start(sets, depth, seed % len(sets), kill_rule=kill_rule)
    quick, slow = (play(game, Dice(str(seed), "x", 1)) for play in (length.scenes_before_endgame, scenes_by_the_rules))
    assert quick == slow

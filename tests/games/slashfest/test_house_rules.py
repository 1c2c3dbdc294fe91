from statistics import mean, median

import pytest

from benchmarks.slashfest import play
from matinee.games.slashfest import autoplay, rules

V, S = "victim", "slasher"
# Characters 0-1 are the first player's, 2-3 the second's and 4-5 the third's.
START = rules.start([(V, V), (V, S), (V, V)], 2, house=True)


def altered(game=START, **characters):
    return game._replace(
        characters=tuple(c._replace(**characters.get(f"c{n}", {})) for n, c in enumerate(game.characters))
    )


READY = altered(c3={"escalation": 2})


def stalk(game, victim, **more):
    return rules.stalk(rules.new_location(game, "barn", [0]), 0, victim, 3, **more)


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("not-prey", lambda: stalk(START, 4)),
        ("not-prey", lambda: stalk(READY, 3)),
        ("not-prey", lambda: stalk(altered(READY, c5={"alive": False}), 4)),
        ("no-danger", lambda: stalk(READY, 4, saved_by=2)),
        ("no-close-call", lambda: stalk(altered(READY, c4={"stalked": True}), 4, saved_by=1)),
        ("escalation", lambda: rules.reveal(rules.new_location(READY, "barn", [0]), 0, 3)),
        ("escalation", lambda: rules.reveal(rules.new_location(READY, "barn", [0]), 0, None)),
    ],
)
def test_an_illegal_move_is_refused_by_name(name, move):
    with pytest.raises(rules.IllegalMove) as refused:
        move()
    assert refused.value.name == name


def test_the_second_stalking_kills_unless_somebody_spends_a_close_call():
    once = stalk(READY, 4)._replace(active=0, locations=())
    twice, saved = stalk(once, 4), stalk(once, 4, saved_by=0)
    assert (once.characters[4].alive, twice.characters[4].alive, twice.characters[3].kills) == (True, False, 1)
    assert (saved.characters[4], saved.close_calls) == (READY.characters[4], {2})


def test_a_lone_slasher_may_be_escalated_by_its_own_player():
    assert rules.can_escalate(START._replace(active=1)) == [3]


@pytest.mark.parametrize(
    ("facts", "targets", "survivors"),
    [
        (3, (3, 0, 3), [4]),  # two attackers add their grit
        (4, (3, 4, 3), [0, 3]),  # a tie is survived
        (4, (3, 4, None), [0, 3, 4]),  # so is an attack on a hider with half the grit
        (3, (None, 4, None), [0, 3]),  # a slasher that nobody attacks always kills
    ],
)
def test_who_survives_the_carnage(facts, targets, survivors):
    game = rules.keep(rules.vote_to_end(altered(c3={"facts": facts - 3, "kills": 9})), [0, 3, 4])._replace(
        phase="carnage"
    )
    for target in targets:
        game = rules.narrate(game, target, kill=target is not None)
    assert [who for who, each in enumerate(game.characters) if each.alive] == survivors


@pytest.mark.parametrize("slashers", [1, 2, 3, 4])
@pytest.mark.parametrize(("temper", "scenes"), [(autoplay.SENSIBLE, range(15, 24)), (autoplay.TIMID, range(15, 31))])
def test_four_players_at_depth_three_meet_the_targets(slashers, temper, scenes):
    films = [play(4, 3, slashers, temper, seed, house=True) for seed in range(31)]
    assert median(film.scenes for film in films) in scenes
    assert not any(film.empty or film.own_kill for film in films)
    assert all(film.survivors for film in films) and mean(film.survivors for film in films) < 3
    assert temper is autoplay.TIMID or median(film.first_death for film in films) <= 6


def test_the_simulator_sees_the_original_game_stall():
    films = [play(4, 3, 1, autoplay.SENSIBLE, seed, house=False) for seed in range(5)]
    assert all(film.empty > film.scenes / 2 and film.own_kill for film in films)

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import matinee
from tests.games import built_in
from tests.support import checked

seeds = st.integers(0, 10**6)
STORIES = {story.text: story for story in built_in.SNAKES.story}


def rolled(seed, **options):
    return matinee.roll("snakes", seed, **options).rolled


@given(seeds, st.integers(1, 12))
def test_a_table_is_legal_and_nothing_is_dealt_twice(seed, players):
    kit = checked(matinee.roll("snakes", seed, players=players))
    passengers = kit.cast + kit.spares
    assert (len(kit.cast), len(kit.spares)) == (players, 2)
    for dealt in (
        [person.name for person in passengers + kit.crew + kit.bystanders],
        [person.seat for person in passengers + kit.bystanders],
        [motif for p in passengers for motif in STORIES[p.story].motifs],
        [event.title for event in kit.events],
        *([str(getattr(p, field)) for p in passengers] for field in ("story", "item", "tie", "stats")),
    ):
        assert len(set(dealt)) == len(dealt)
    for p in passengers:
        assert p.occupation in STORIES[p.story].jobs
        assert p.complications == [c.text for c in STORIES[p.story].complications]
    for n, p in enumerate(kit.cast):
        assert any(other.name in p.tie for other in kit.cast[:n] + kit.crew)
    assert len({max(p.stats.ranks(), key=p.stats.ranks().get) for p in kit.cast[:5]}) == min(players, 5)
    assert Counter(attack.dice[0] for attack in kit.attacks) == dict.fromkeys(range(1, 7), 3)
    assert len({event.place for event in kit.events}) == 12
    assert Counter(len(check.dice) for check in kit.checks) == dict.fromkeys(range(1, 10), 28)


@settings(max_examples=25)
@given(seeds, st.integers(1, 11))
def test_a_further_player_changes_nothing_else(seed, players):
    fewer, more = rolled(seed, players=players), rolled(seed, players=players + 1)
    assert more | {"cast": more["cast"][:-1]} == fewer


@pytest.mark.parametrize("hours", range(2, 13))
def test_fixed_hours_choose_a_route_to_suit_and_keep_the_cast(hours):
    kit = rolled("friday", hours=hours)
    assert kit["clock"]["hours"] == sum(kit["clock"]["dice"]) == hours
    assert kit["flight"]["route"]["reason"] in [route.reason for route in built_in.SNAKES.routes[hours]]
    assert kit["cast"] == rolled("friday")["cast"]


@settings(max_examples=25)
@given(seeds, st.integers(2, 12))
def test_min_hours_rerolls_short_flights_only(seed, least):
    plain, long = rolled(seed)["clock"], rolled(seed, min_hours=least)["clock"]
    assert sum(long["dice"]) == long["hours"] >= least
    assert (long == plain) is (plain["hours"] >= least)


def test_pre_rolled_results_follow_the_odds():
    kits = [rolled(seed, players=1) for seed in range(80)]
    attacks, checks = ([item for kit in kits for item in kit[key]] for key in ("attacks", "checks"))
    assert sum(c["attacked"] for c in checks) / len(checks) == pytest.approx(0.183, abs=0.01)
    assert sum(a["loss"] == 1 for a in attacks) / len(attacks) == pytest.approx(5 / 6, abs=0.03)
    assert all(240 < count < 336 for count in Counter(a["stat"] for a in attacks).values())

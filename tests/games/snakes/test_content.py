import math
import re
from collections import Counter

import msgspec
import pytest
from wordfreq import tokenize, zipf_frequency

from matinee.design.picture import icons
from matinee.games.snakes import rules
from matinee.games.snakes.pages.route_map import great_circle, is_land
from tests.games import built_in

T = built_in.SNAKES
COMPLICATIONS = [c.text for story in T.story for c in story.complications]
CONTENT_FORMAT = {
    "stories": ([story.text for story in T.story], 120),
    "complications": (COMPLICATIONS, 360),
    "events": ([event.text for event in T.event], 60),
    "ties": (T.passenger_ties + T.crew_ties, 40),
    "items": (T.items, 40),
    "routes": ([route.reason for route in T.route], 30),
    **{stat: (T.attacks[stat], 8) for stat in (*rules.STATS, "swarm")},
}


@pytest.mark.parametrize("name", CONTENT_FORMAT)
def test_a_table_is_rich_and_follows_no_one_pattern(name):
    entries, least = CONTENT_FORMAT[name]
    assert len(set(entries)) == len(entries) >= least
    openings = Counter(" ".join(entry.split()[:3]) for entry in entries)
    assert max(openings.values()) <= max(4, len(entries) / 8)


def test_a_story_is_one_sentence_in_plain_words():
    assert [s.text for s in T.story if not re.fullmatch(r"[^.!?;:]+[.!]”?", s.text)] == []
    words = {word for story in T.story for word in tokenize(story.text, "en")}
    assert [word for word in words if zipf_frequency(word, "en") < 3] == []


def test_a_story_moves_its_owner_to_three_places_and_tests_three_stats():
    for story in T.story:
        assert len({c.place for c in story.complications}) == len({c.stat for c in story.complications}) == 3
        assert len(story.complications) == len(story.jobs) == 3


def test_a_complication_names_its_subject():
    """It may be read out long after the last."""
    assert [text for text in COMPLICATIONS if re.match(r"(He|She|They)\b", text)] == []


def test_motifs_leave_enough_stories_for_the_largest_table():
    ruled_out = sorted(sum(other is s or bool({*s.motifs} & {*other.motifs}) for other in T.story) for s in T.story)
    assert sum(ruled_out[-13:]) < len(T.story)


def test_a_tie_names_one_other_person():
    assert all(tie.count("{other}") == 1 for tie in T.passenger_ties + T.crew_ties)


def test_every_event_has_its_picture():
    assert {event.icon for event in T.event} <= set(icons())


def test_typography():
    assert (
        re.findall(r".{0,20}(?:'|\\\"|  |—|\.\.\.).{0,20}", msgspec.json.encode(vars(T) | {"routes": None}).decode())
        == []
    )


def test_ocean_routes_suit_the_clock_and_are_at_sea_halfway():
    assert all(any(route.ocean for route in T.routes[hours]) for hours in rules.HOURS)
    for hours, route in ((hours, route) for hours, routes in T.routes.items() for route in routes):
        (lat1, lon1), (lat2, lon2) = (map(math.radians, (a.lat, a.lon)) for a in (route.origin, route.destination))
        arc = math.acos(math.sin(lat1) * math.sin(lat2) + math.cos(lat1) * math.cos(lat2) * math.cos(lon1 - lon2))
        flying_hours = arc * 6371 / 820 + 0.5
        assert flying_hours < 2 * hours + 1, route
        assert not route.ocean or flying_hours > 2 * hours - 1, route
        assert is_land(*great_circle(route.origin, route.destination)[24]) is not route.ocean, route

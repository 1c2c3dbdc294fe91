"""Commit cd2e49a wrote digests.json. A failure here means that a released seed has changed: mend the code."""

import json

import pytest

from matinee import reroll
from tests.release.rolls import OPTIONS, SAVED, roll_digests, table_digests

PINNED = json.loads((SAVED / "digests.json").read_text("utf-8"))


def test_the_content_tables_are_as_released():
    found = table_digests()
    assert {name: found.get(name) for name in PINNED["tables"]} == PINNED["tables"]


@pytest.mark.parametrize("game", OPTIONS)
def test_seeds_roll_and_reroll_as_released(game):
    assert roll_digests(game, reroll) == PINNED[game]

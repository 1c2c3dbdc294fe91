import re

from matinee.design.picture import icons
from tests.games import built_in

TABLES = built_in.SLASHFEST
SETTINGS = list(TABLES.settings.values())
TROUPES = [TABLES.archetypes, *SETTINGS]
VICTIMS = [part.description for troupe in TROUPES for part in troupe.victims]
SLASHERS = [part.description for troupe in TROUPES for part in troupe.slashers]
PROMPTS = [*TABLES.prompts.secret, *TABLES.prompts.talent, *TABLES.prompts.dread]


def test_the_tables_are_rich_and_never_repeat():
    for entries, least in ((VICTIMS, 130), (SLASHERS, 40), (PROMPTS, 100)):
        assert len(set(entries)) == len(entries) >= least
    assert len(SETTINGS) >= 8
    assert all(len({location.name for location in place.locations}) == 12 for place in SETTINGS)


def test_no_billing_can_turn_up_twice_at_a_table():
    for place in SETTINGS:
        billings = [part.billing for troupe in (place, TROUPES[0]) for part in troupe.victims + troupe.slashers]
        assert [billing for billing in billings if billings.count(billing) > 1] == []


def test_a_description_is_one_sentence_that_suits_any_name():
    for text in VICTIMS + SLASHERS:
        unquoted = re.sub("“.*?”", "", text)
        assert not re.search(r"[.!?] ", unquoted) and text[-1] in ".”", text
        assert not re.search(r"\b(he|she|his|her|him)\b", unquoted, re.IGNORECASE), text


def test_every_picture_exists():
    assert {thing.icon for place in SETTINGS for thing in (place, *place.locations)} <= icons().keys()

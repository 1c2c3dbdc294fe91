"""Words and blanks that bear on seating are understood or reported, and harmless ones raise no warning."""

import pytest

from matinee.base.errors import spell
from matinee.convention.event import slots
from tests.convention.signups.support import read, seats

CHART = "Sat|Table 1|Table 2|Notes\nGame|Slash-fest|Snakes\nPlayer 1|Ada Quill|Cy Moran|{}\nPlayer 2|Ben Orrin|Di Fry"


def with_row(row):
    return read(f"Name|Game|Notes\nBen Orrin|Slash-fest\nCy Moran|Slash-fest\n{row}")


@pytest.mark.parametrize(
    "answer",
    [
        "2. Snakes 1. Slash-fest",
        "Snakes (2nd), Slash-fest (1st)",
        "Snakes on a Plane=2; Slash-fest=1",
        "Second choice: Snakes. First choice: Slash-fest",
        "Snakes (backup) / Slash-fest",
    ],
)
def test_ranks_in_a_cell_outweigh_its_order(answer):
    roster = read(f"Name|Game\nAda|{answer}")
    assert (seats(roster), roster.warnings) == ("Ada/F>S", [])


@pytest.mark.parametrize(
    ("row", "words"),
    [
        *(
            (f"Ada|Slash-fest{extra}", "beside the game")
            for extra in (" (2 seats)", " with Ben", " is too scary", " (table 2)", " or Cthulhu", "?", " 2")
        ),
        *((f"Ada{extra}|Slash-fest", "beside the name") for extra in (" (maybe)", "?", " (with Ben)", " (2 seats)")),
        *(
            (f"Ada|Slash-fest|{note}", "seems to bear on seating")
            for note in ("pulled out", "would rather play Snakes", "can't do Saturday", "Ben is my carer", "off sick")
        ),
        ("CANCELLED Ada|Slash-fest", "beside the name"),
        ("Ada / Di|Slash-fest", "has one seat"),
        ("TBC|Slash-fest", "does not look like a name"),
    ],
)
def test_words_that_nothing_understood_get_a_warning(row, words):
    (doubt,) = with_row(row).doubts
    assert (doubt.row, words in doubt.message) == (4, True)


@pytest.mark.parametrize(
    "row",
    [
        "Ada|I'd like Slash-fest please!",
        "Ada|Slash-fest (RPG, 18+)",
        "Ada|Slash-fest +1",
        "Ada|Snakes (GM)",
        "Ada|Whatever, as long as it isn't Slash-fest",
        "Ada (she/her)|Slash-fest",
        "Ada|Slash-fest|Can't wait for Saturday",
        "Ada|Slash-fest|Loved Slash-fest last year",
        "Ada|Slash-fest|Ben Nevis Road",
        "FALSE|",
    ],
)
def test_harmless_words_get_none(row):
    roster = with_row(row)
    assert (roster.faults, roster.warnings) == ([], [])


def test_a_forms_own_wording_is_no_remark():
    roster = read("Name|Game\nAda|Slash-fest (6 seats)\nBen|Slash-fest (6 seats)\nCy|Air Force One (2 seats)")
    assert (seats(roster), roster.warnings) == ("Ada/F; Ben/F; Cy/A", [])


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Name|Game\nAda|Snakes\nBen|\nCy|\nDi|af1\nEd|", "The game is blank in rows 3, 4 and 6"),
        ("Name|Slot\nAda|Sat\nBen|\nCy|Sun\nDi|", "The slot is blank in rows 3 and 5"),
        (CHART.format("Di has cancelled"), "The note 'Di has cancelled', in row 3"),
        (CHART.format("swap Ada and Cy"), "The note 'swap Ada and Cy', in row 3"),
        ("Name|Sat 10am|Sat 2pm|The late show\nAda|af1|af1|af1", "--column slot-column=B+C+D"),
        ("Name|Game|OK with horror?\nAda|any|Yes\nBen|any|No", "Games to avoid"),
        ("Name|Household\nAda|Quill house\nBen|\nCy|Quill house", "--column party=B"),
        ("Name|Slot\nAda|Sat 10am\nBen|Sat 10am if possible", "were read as two slots"),
        ("Name|Slot\nAda|Sat 10am\nBen|All day", "was read as a slot of its own"),
        ("Name|Outcome\nAda|Accepted\nBen|Accepted\nCy|Unsuccessful", "in row 4, as in 'Unsuccessful'"),
        ("Name|Spectator only?\nAda|\nBen|\nCy|Yes", "in row 4, as in 'Yes'"),
        ("Name|Seats requested\nAda|1\nBen|2", "--column quantity=B"),
        ("Name|Wave\nAda|A\nBen|B", "--column slot=B"),
        ("Name|Slot\nAda|Slot 1\nBen|1", "were read as two slots"),
    ],
)
def test_a_sheet_that_may_mean_more_gets_a_warning(sheet, words):
    (warning,) = read(sheet).warnings
    assert words in spell(warning)


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ("Name|Game\nAda|Snakes\nBen|any\nCy|any", "Ada/S; Ben/any; Cy/any"),
        ("Name|Team\nAda|Gold\nBen|Silver\nCy|Gold", "Ada/any; Ben/any; Cy/any/with Ada"),
        ("Name|Group\nAda|Gold\nBen|Bronze\nCy|Gold", "Ada/any; Ben/any; Cy/any/with Ada"),
        ("Name|Group\nAda|Adult\nBen|Child\nCy|Adult", "Ada/any; Ben/any; Cy/any"),
        ("Name|Sat early|Sat late\nAda|af1|Snakes", "Ada/Sat early/A; Ada/Sat late/S"),
        ("Name|Saturday A|Saturday B\nAda|af1|Snakes", "Ada/Saturday A/A; Ada/Saturday B/S"),
        ("Name|Before lunch|After lunch\nAda|af1|Taking a break", "Ada/Before lunch/A"),
        ("Name|Snakes on a Plane session|Air Force One session\nAda|Not interested|Sat 10am", "Ada/Sat 10am/A"),
        ("Name|Activity|Sat|Sun\nAda|af1|x|", "Ada/Sat/A"),
        ("Name|Rounds\nAda|Round 1, Round 2", "Ada/Round 1/any; Ada/Round 2/any"),
        ("Name|Slot\nAda|Early\nBen|Late\nCy|Early and Late", "Ada/Early/any; Ben/Late/any; Cy/Early/any; Cy/Late/any"),
        ("Name|Billing Name\n#1001|Ada", "Ada/any"),
        ("Name|Still coming?\nAda|yes\nBen|no", "Ada/any"),
    ],
)
def test_other_organisers_wordings(sheet, wanted):
    roster = read(sheet)
    assert (seats(roster), roster.warnings) == (wanted, [])


def test_a_chart_may_have_a_harmless_note():
    roster = read(CHART.format("Bring spare dice"))
    assert (len(roster.people), roster.warnings) == (4, [])


def test_early_comes_before_late():
    assert slots.in_time_order(["Sat late", "Sat early"]) == ["Sat early", "Sat late"]


def test_a_table_of_several_people_has_its_fault_once():
    (fault,) = read(
        "Slot|Table|P1|P2\nSat 10am|1|Ada|Ben\nSat 2pm|1|Ada|Ben\n|2|Cy|Di", overrules={"players": "C+D"}
    ).faults
    assert (fault.row, "not which slot" in fault.message) == (4, True)


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ("Name|Matinee|Twilight\nAda|af1|Snakes", "Ada/Matinee/A; Ada/Twilight/S"),
        ("Name|S1|S2\nAda|x|\nBen||x", "Ada/S1/any; Ben/S2/any"),
    ],
)
def test_the_advice_for_slots_with_no_times_leads_to_the_right_seats(sheet, wanted):
    (warning,) = read(sheet).warnings
    assert "--column slot-column=B+C" in spell(warning)
    roster = read(sheet, overrules={"slot-column": "B+C"})
    assert (seats(roster), roster.warnings) == (wanted, [])


def test_the_advice_for_unheaded_choices_leads_to_the_right_seats():
    sheet = "Name|Plan A|Plan B\nAda|af1|Snakes"
    assert "--column fallback=C" in spell(read(sheet).warnings[0])
    roster = read(sheet, overrules={"fallback": "C"})
    assert (seats(roster), roster.warnings) == ("Ada/A>S", [])


def test_a_gm_named_on_a_players_row_is_not_to_be_ignored():
    (fault,) = read("Name|Game|GM\nAda Quill|Snakes|Dev Patil\nBen Orrin|Snakes|").faults
    assert "give that GM a row with yes" in fault.message
    assert "Dev Patil/S/gm" in seats(read("Name|Game|GM\nAda Quill|Snakes|\nDev Patil|Snakes|yes"))

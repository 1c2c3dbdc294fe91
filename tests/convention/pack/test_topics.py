import pytest

import matinee
from matinee.base.topics import topics_in
from matinee.convention.signups.questions import Unanswered
from matinee.games import find_game
from tests.support import ROLLER, checked, page_texts

pytestmark = [pytest.mark.thorough, pytest.mark.filterwarnings("ignore:.*has no GM")]
HEADER = "Name,Slot,Game,Table,Any topics you would rather avoid?"
ROWS = [
    "Ana Abel,Sat 10am,Snakes,1,No booze or clowns please",
    *(f"{name},Sat 10am,Snakes,1,none" for name in ("Ben Bose", "Cat Cole")),
    *(f"{name},Sat 10am,Snakes,2," for name in ("Dev Dunn", "Eve East", "Fay Ford")),
]


def packed(tmp_path, rows, **options):
    (sheet := tmp_path / "sheet.csv").write_text("\n".join([HEADER, *rows]), "utf-8")
    matinee.pack(sheet, seed="x", out=tmp_path / "p", **options)
    return {folder.name: matinee.load(folder) for folder in (tmp_path / "p" / "tables").iterdir()}


def holds(kit):
    return set(topics_in(checked(kit), ROLLER.labels(find_game(kit.game))))


def test_a_persons_topics_reach_their_table_and_no_page_says_whose(tmp_path):
    kits = packed(tmp_path, ROWS, without="gambling", pocket=True)
    assert [kits[code].options["without"] for code in ("A1", "A2")] == [["alcohol", "clowns", "gambling"], ["gambling"]]
    assert ("alcohol" in holds(kits["A1"]), "alcohol" in holds(kits["A2"])) == (False, True)
    pack = tmp_path / "p"
    printed = [page for name in ("organiser", "tickets", "tables/A1/kit") for page in page_texts(pack / f"{name}.pdf")]
    assert not any(
        word in "".join([*printed, (pack / "seating.csv").read_text("utf-8")]) for word in ("booze", "clown")
    )


def test_a_late_wish_changes_only_the_parts_that_have_it_and_reaches_the_box(tmp_path):
    rows = [row.rpartition(",")[0] + "," for row in ROWS[:3]]
    rows += [row.replace("10am", "2pm") for row in rows]
    before = packed(tmp_path, rows, reuse=True, only="event-cards,boarding-passes")
    after = packed(tmp_path, [ROWS[0], *rows[1:]], only="event-cards,boarding-passes")
    assert sorted(after) == ["A1", "B1", "SN-1"]
    for code, kit in after.items():
        assert "alcohol" in holds(before[code]) - holds(kit)
        assert [each["name"] for each in kit.rolled["cast"]] == [each["name"] for each in before[code].rolled["cast"]]
    assert packed(tmp_path, rows, only="event-cards,boarding-passes") == after


def test_a_wish_that_names_no_topic_is_a_question_and_one_for_snakes_is_a_warning(tmp_path):
    rows = [ROWS[0].replace("No booze or clowns please", "Drowning; snakes"), *ROWS[1:3]]
    with pytest.raises(Unanswered) as error:
        packed(tmp_path, rows, pocket=True)
    assert [question.replies[0].value for question in error.value.questions] == ["word", "word"]
    answers = {question.id: "word" for question in error.value.questions}
    with pytest.warns(matinee.MatineeWarning, match="A1: Somebody here would rather not meet snakes"):
        assert packed(tmp_path, rows, pocket=True, answer=answers)["A1"].options["without"] == ["drowning"]


def test_a_mended_content_file_changes_only_its_own_entry_even_in_an_edited_kit(tmp_path):
    (own := tmp_path / "mine.csv").write_text("kind,text\nevent,A ferret is running loose.", "utf-8")
    packed(tmp_path, ROWS, content=own, pocket=True)
    file = tmp_path / "p" / "tables" / "A1" / "kit.json"
    name = matinee.load(file).rolled["cast"][0]["name"]
    file.write_text(file.read_text("utf-8").replace(name, "Zed Zane"), "utf-8")
    before = packed(tmp_path, [*ROWS, "Gus Gale,Sat 10am,Snakes,2,"])
    own.write_text("kind,text\nevent,A ferret is loose.", "utf-8")
    after = packed(tmp_path, [*ROWS, "Gus Gale,Sat 10am,Snakes,2,"])
    assert after["A1"].rolled["cast"][0]["name"] == "Zed Zane"
    for code, kit in after.items():
        assert kit.rolled["cast"] == before[code].rolled["cast"]
        assert [each["text"] for each in kit.rolled["events"] if "ferret is" in each["text"]] == ["A ferret is loose."]

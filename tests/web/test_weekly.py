"""What the page does for a group that plays every week."""

import io
import json
import zipfile

import pypdfium2

from matinee.design.tuck_box import TUCK_BOX
from tests.web.client import rolled, upload

NAMES = ["Ann", "Bo", "Cy", "Di"]


def stories(view):
    return {each["story"] for each in rolled(view)["cast"]}


def pages_in(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(io.BytesIO(pdf))]


def test_a_kit_avoids_past_kits_until_that_is_unticked(page, snakes):
    past = json.loads(snakes["work"]["kit"]) | {"seed": "last week"}  # it has all that this seed would roll
    played = [page("past_kit", file=upload("kit.json", json.dumps(past).encode()))["kit"]]
    fresh = page("avoid", work=snakes["work"], played=played)
    assert (fresh["avoids"], fresh["link"], stories(fresh) & stories(snakes)) == (True, "", set())
    named = page.enter(fresh, {"names/1": "Ann"})
    assert stories(named).isdisjoint(stories(snakes))
    assert page("roll_again", work=fresh["work"])["avoids"]
    assert page("avoid", work=fresh["work"], played=[]) == snakes


def test_avoiding_keeps_edits_and_rolls_only_the_repeats(page, snakes):
    edited = page.edit(snakes, {"cast/1/name": "Tuba Jones", "cast/2/occupation": "Tuba tuner"})
    assert page("avoid", work=edited["work"], played=[snakes["work"]["kit"]])["work"] == edited["work"]
    past = json.dumps(json.loads(snakes["work"]["kit"]) | {"seed": "last week"})
    after = page("avoid", work=edited["work"], played=[past])
    first, second, *_ = rolled(after)["cast"]
    assert (first["name"], second["occupation"]) == ("Tuba Jones", "Tuba tuner")
    assert stories(after) & stories(snakes) == {second["story"]}
    assert rolled(after)["events"] == rolled(snakes)["events"]


def test_a_file_that_is_no_kit_does_not_join_the_list(page):
    assert "notes.json" in page.refusal("past_kit", file=upload("notes.json", b"{}"))["message"]


def test_the_reprint_has_just_the_pages_that_changed(page, snakes):
    edited, printed = page.edit(snakes, {"cast/1/name": "Tuba Jones"}), snakes["printed"]
    before, after = (pages_in(page("pdf", work=view["work"])) for view in (snakes, edited))
    differing = [n for n, text in enumerate(after, 1) if text not in before]
    changes = page("changes", work=edited["work"], printed=printed)
    assert changes["pages"] == differing != []
    assert "Boarding passes" in changes["words"]
    assert pages_in(page("reprint", work=edited["work"], printed=printed)) == [after[n - 1] for n in differing]


def test_the_same_kit_and_a_different_one_have_nothing_to_reprint(page, snakes):
    for view in (snakes, page.roll("snakes", "saturday")):
        assert page("changes", work=view["work"], printed=snakes["printed"]) == {"pages": [], "words": ""}
        assert "whole kit" in page.refusal("reprint", work=view["work"], printed=snakes["printed"])["message"]


def test_own_content_keeps_a_saved_kits_edits(page, snakes):
    edited = page.edit(snakes, {"cast/1/name": "Tuba Jones"})
    saved = page("open_file", file=upload("kit.json", edited["work"]["kit"].encode()), printing={})
    content = upload("ours.csv", page("content_to_start_from", game="snakes"))
    changed = page("set_content", work=saved["work"], file=content)
    assert (changed["options"]["content"], rolled(changed)["cast"][0]["name"]) == ("ours.csv", "Tuba Jones")


def test_handouts_come_as_a_zip_or_one_at_a_time(page):
    work = page.roll("snakes", names=NAMES)["work"]
    archive = zipfile.ZipFile(io.BytesIO(page("handouts", work=work)))
    assert page("handout_names", work=work) == [f"{name}.pdf" for name in NAMES]
    assert archive.namelist() == [f"handouts/{name}.pdf" for name in NAMES]
    assert "bo" in pages_in(page("handout", work=work, file="Bo.pdf"))[0].casefold().split()
    assert "../kit.json" in page.refusal("handout", work=work, file="../kit.json")["message"]


def test_the_box_comes_alone(page, view):
    work = view["work"] | {"printing": {"poster": True}}
    assert [item.get_title() for item in pypdfium2.PdfDocument(page("box", work=work)).get_toc()] == [TUCK_BOX.title]

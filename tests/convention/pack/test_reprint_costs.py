"""What one late change costs at a table, in pages, and the clock times on its run sheet."""

import re
from collections import Counter

import pytest

from matinee.convention.pack.kits import KitMaker
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.table_kit import TableKit
from matinee.convention.signups.result import SignUp
from matinee.publish.build import print_kit
from matinee.publish.reprint import changed_pages, digests_in
from tests.convention.support import seated
from tests.support import PRESS, ROLLER, page_texts, ready, squeezed

pytestmark = pytest.mark.thorough

IMPRINT = re.compile(r"(?:character|casefile|summary|token|location|prompt|blank)\d+[/+]\d+")
FOUR = ["Ada", "Ben", "Cleo", "Dev"]


def kit_for(game, names, gm="Gus", slot="Sat 10am", before=None):
    event = seated([SignUp(1, name, game, slot, "1", gm=name == gm) for name in (gm, *names)])
    saved = {"A1": TableKit(before, tuple(before.seats), was_printed=True)} if before else {}
    return KitMaker(event, PackRequest.parse({}), ROLLER, print).kits([event.sittings["A1"]], saved)[0].kit


def changed(kit, names, gm="Gus"):
    return kit_for(kit.game.id, names, gm, before=kit)


def printed(kit, **options):
    return print_kit(*ready(kit, options), ROLLER, PRESS)


def cost(before, after):
    return len(changed_pages(digests_in(before.manifest), after.manifest))


def texts(tmp_path, kit, **options):
    (file := tmp_path / "kit.pdf").write_bytes(printed(kit, **options).files["kit.pdf"])
    return page_texts(file)


@pytest.mark.parametrize(
    ("game", "names", "options", "pages"),
    [
        ("snakes", FOUR, {}, (3, 3, 5, 2)),
        ("snakes", FOUR, {"rules": "original"}, (3, 3, 6, 2)),
        ("slashfest", FOUR, {}, (3, 3, 5, 2)),
        ("slashfest", FOUR, {"rules": "original"}, (3, 3, 5, 2)),
        ("air-force-one", FOUR[:2], {"standalone": True}, (2, 2, 1, 2)),
        ("air-force-one", FOUR[:2], {"skip": "play-map"}, (2, 2, 1, 2)),
    ],
)
def test_a_drop_out_a_swap_a_walk_up_and_a_new_gm_each_cost_a_few_pages(game, names, options, pages):
    kit, left = kit_for(game, names), names[:-1]
    changes = (
        changed(kit, left),
        changed(kit, [*left, "Zed"]),
        changed(kit, [*names, "Zed"]),
        changed(kit, names, "Hal"),
    )
    before = printed(kit, **options)
    assert tuple(cost(before, printed(each, **options)) for each in changes) == pages


@pytest.mark.parametrize("options", [{}, {"backs": "duplex", "card_size": "tarot", "paper": "letter"}])
def test_each_latecomer_adds_cards_and_renumbers_none(tmp_path, options):
    kit, names, before = kit_for("slashfest", FOUR), FOUR, Counter()
    for name in ("Edie", "Finn", "Gwen", ""):
        pages = texts(tmp_path, kit, **options)
        cards = Counter(IMPRINT.findall(" ".join(pages)))
        assert before < cards
        assert set(cards.values()) == {1}
        assert sum(card.startswith("character") for card in cards) == len(names) * kit.rolled.depth
        names = [*names, name]
        kit, before = changed(kit, names) if name else kit, cards


@pytest.mark.parametrize(("options", "pages"), [({"skip": "play-map"}, 2), ({"standalone": True}, 3)])
def test_a_second_player_joins_the_solo_episode(tmp_path, options, pages):
    kit = kit_for("air-force-one", ["Ada"])
    joined = changed(kit, ["Ada", "Zed"])
    assert cost(printed(kit, **options), printed(joined, **options)) == pages
    (run_sheet,) = texts(tmp_path, joined, **options, only="run-sheet")
    assert squeezed("One player takes both heroes") in run_sheet


def test_a_walk_up_in_large_print_changes_no_sheet_of_cards():
    kit = kit_for("slashfest", FOUR)
    before, after = (printed(each, large_print=True).manifest for each in (kit, changed(kit, [*FOUR, "Zed"])))
    old, new = ([page["digest"] for page in each["pages"] if page["stock"] == "card"] for each in (before, after))
    assert new[: len(old)] == old
    assert 0 < len(new) - len(old) <= 6


def test_the_contents_list_a_latecomers_cards_apart(tmp_path):
    pages = texts(tmp_path, changed(kit_for("slashfest", FOUR), [*FOUR, "Zed"]))
    assert "zed" in pages[13]
    assert "6–7,14" in pages[0]
    assert "p.6–7,14" in pages[-1]


def test_a_free_seat_never_starts():
    kit = kit_for("slashfest", FOUR)
    first = kit.rolled.first_player
    after = changed(kit, [name for name in FOUR if name != FOUR[first - 1]])
    assert after.rolled.first_player == first % 4 + 1


@pytest.mark.parametrize(
    ("slot", "words"),
    [
        ("Sat 11am", ["From 11:00 am to 2:00 pm", "11:05", "1:55", "The slot is 180"]),
        ("Sat 22:30-01:30", ["From 22:30 to 01:30", "22:35", "01:25", "The slot is 180"]),
        ("Sat 2pm-4pm", ["From 2:00 pm to 4:00 pm", "The slot is 120"]),
        ("Sat 2pm-2:30pm", ["This plan ends at 2:45 pm, but the slot ends at 2:30 pm.", "The plan is 45"]),
        ("Round 1", ["from the start", "0:05", "2:55"]),
    ],
)
def test_the_run_sheet_keeps_the_slots_clock(tmp_path, slot, words):
    (text,) = texts(tmp_path, kit_for("slashfest", FOUR, slot=slot), only="run-sheet")
    assert [each for each in words if squeezed(each) not in text] == []

"""Every place that prints text which Matinee makes, or accepts in advance, is given the widest that it can get."""

from dataclasses import replace
from itertools import count, product

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from msgspec import structs

from matinee.base import names
from matinee.base.option_kinds import LONGEST_NAME
from matinee.contract.convention import LONGEST_EVENT, SLOT_MINUTES, Table
from matinee.convention.desk.review import Review
from matinee.convention.event.limits import LONGEST
from matinee.convention.event.model import Offer, Person, Request, Sitting, Slot
from matinee.convention.pack.opening import new_event
from matinee.convention.pack.pages import organiser
from matinee.convention.pack.pages.desk import Desk
from matinee.convention.pack.pages.signs import signs_pdf
from matinee.convention.pack.pages.tickets import ticket_pages
from matinee.convention.pack.pages.wall import programme_pdf
from matinee.design.picture import Box, label
from matinee.design.theme import TEXT, Style
from matinee.games import find_game
from matinee.kit.roller import Roller
from matinee.printing.text.fitting import OverflowingText, fit
from matinee.printing.text.library import FontLibrary
from matinee.publish.build import print_kit
from matinee.publish.print_options import PrintOptions
from tests.games import built_in
from tests.support import PRESS, ROLLER, make_pack, page_texts, print_faults, ready, squeezed

pytestmark = pytest.mark.thorough

# The test's font makes this letter an em wide, as Chinese is. The widest name in Faker's lists is Tamil, and in Noto
# its 26 letters take 24 ems.
WIDE = "ண"
TABLES = [("snakes", 12), ("slashfest", 8), ("air-force-one", 1), ("air-force-one", 2)]
# A4 is the narrowest paper and Letter the shortest. Bridge cards are the smallest, and larger ones enlarge them.
SETUPS = {
    "a4": {"paper": "a4", "card_size": "bridge", "poster": True},
    "letter": {"paper": "letter", "card_size": "tarot"},
    "large": {"paper": "a4", "large_print": True},
}


@pytest.fixture(scope="module")
def font(tmp_path_factory):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 600), (900, 600), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    outlines = dict.fromkeys((".notdef", "wide"), pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(WIDE): "wide"})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (1000, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Wide", "styleName": "Regular"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(file := tmp_path_factory.mktemp("fonts") / "Wide.ttf")
    return file


def filled(letter, length, number=0):
    """Text of the greatest length. A space near its start wastes a line, and the number tells it from others."""
    return f"{number:X} ".ljust(length, letter)


def crowd(rolled):
    """Give Snakes' people the longest of the words that share a space with their names."""
    tables = built_in.SNAKES
    longest_tie = max(tables.passenger_ties + tables.crew_ties, key=len)
    for person in rolled.cast + rolled.spares:
        person.occupation = max((job for story in tables.story for job in story.jobs), key=len)
        person.tie = longest_tie.replace("{other}", f"Flight attendant {person.name}")
    for member in rolled.crew:
        member.quirk = max(tables.quirks, key=len)
    for bystander in rolled.bystanders:
        bystander.description = max(tables.bystanders, key=len)


def widest_kit(monkeypatch, game, players, letter):
    """Roll a kit at a table, which has every piece, and a code that is wider than any kit's own."""
    rolled_name = f"{letter * 12} ".ljust(names.LONGEST, letter)
    monkeypatch.setattr(names.Names, "draw", lambda *_: rolled_name)
    people = [filled(letter, LONGEST_NAME, n) for n in range(players)]
    game = find_game(game)
    kit = Roller().roll_with(game, letter.lower() * 100, game.options(players=players, names=people), None, None)
    if game.id == "snakes":
        crowd(kit.rolled)
    table = Table(
        code="W" * 8,
        name=filled(letter, LONGEST["table"]),
        slot=filled(letter, LONGEST["slot"]),
        event=filled(letter, LONGEST_EVENT),
        minutes=SLOT_MINUTES[-1],
        gm=filled(letter, LONGEST_NAME),
        players=people,
        large_print=people[:1],
        seal="",
    )
    return kit.at_table(table)


def widest_event(letter, slots, tables, *, plain=False, large_print=False):
    """Tickets change size with the number of slots and tables, and list their players up to some length."""
    event = new_event(WIDE * 100)
    title, ids = filled(letter, LONGEST["game"]), count()
    event.offers[title] = Offer(title, title, gm="GM")

    def person(length, slot):
        id = f"P{next(ids) % 7 if large_print else next(ids)}"
        requests = event.people[id].requests if id in event.people else {}
        event.people[id] = Person(id, filled(letter, length), requests | {slot: Request((title,))}, large_print)
        return id

    for slot, table in product("ABCDEFG"[:slots], range(tables)):
        event.slots[slot] = Slot(slot, filled(letter, LONGEST["slot"], ord(slot) - 65), "")
        lengths = [(25, 25), (60,), (25,) * 3, (12,) * 3, (60, 40), (25,) * 6, (60,) * 4, (60,) * 6, (25,)][table % 9]
        game, room = ("snakes", "") if plain else (title if table % 2 else "snakes", filled(letter, LONGEST["room"]))
        people = person(LONGEST_NAME, slot), tuple(person(length, slot) for length in lengths)
        code = f"{slot}{table}WWWW"
        event.sittings[code] = Sitting(
            code, slot, filled(letter, LONGEST["table"]), game, room, *people, (1, 6 + 10 * (table == 7))
        )
    person(LONGEST_NAME, "A")  # who waits
    return structs.replace(event, options={"event": filled(letter, LONGEST_EVENT)})


@pytest.mark.parametrize(
    ("setup", "letter"),
    [("a4", "W"), ("a4", WIDE), ("letter", WIDE), ("large", WIDE)],
    ids=["w", "a4", "letter", "large"],
)
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_kit_prints_with_the_widest_of_everything(monkeypatch, font, game, players, setup, letter):
    kit = widest_kit(monkeypatch, game, players, letter)
    PRESS.take_warnings()
    print_kit(*ready(kit, SETUPS[setup] | {"font": font}), ROLLER, PRESS)
    assert [warning for warning in PRESS.take_warnings() if "No font" in warning] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("slots", "tables"), [(1, 9), (3, 6), (3, 9), (4, 6), (4, 9)])
@pytest.mark.parametrize("plain", [True, False])
def test_the_organisers_pages_hold_the_widest_event(font, paper, slots, tables, plain):
    event, setup = (
        widest_event(WIDE, slots, tables, plain=plain),
        PrintOptions.parse({"paper": paper, "font": font}).setup(),
    )
    desk = Desk(event.name, event.seed, setup, "colour")
    files = [desk.book(organiser.leaves(Review(event), desk), "Organiser", PRESS)]
    files += [signs_pdf(event, desk, PRESS), programme_pdf(event, desk, PRESS)] if slots == 1 and not plain else []
    assert [file.unprintable for file in files] == [[]] * len(files)


@pytest.mark.parametrize("paper", ["a4", "letter", "legal", "a3", "tabloid"])
@pytest.mark.parametrize("slots", [1, 4, 7])
def test_tickets_hold_the_widest_event(font, paper, slots):
    event = widest_event(WIDE, slots, 2, large_print=True)
    desk = Desk(event.name, "1", PrintOptions.parse({"paper": paper, "font": font}).setup(), "colour")
    assert {text for page in ticket_pages(event, desk, PRESS) for text in page.unprintable} == set()


@pytest.mark.parametrize("letter", ["W", WIDE], ids=["w", "wide"])
def test_a_roster_at_its_limits_prints_as_a_pack(tmp_path, font, letter):
    name, slot, table = (filled(letter, LONGEST[key]) for key in ("name", "slot", "table"))
    (roster := tmp_path / "roster.csv").write_text(f"Name,Game,Slot,Table\n{name},snakes,{slot},{table}\n", "utf-8")
    options = {"event": filled(letter, LONGEST_EVENT), "only": "run-sheet,sign-in", "font": font, "backs": "duplex"}
    folder = make_pack(roster, letter * 100, tmp_path / "pack", options).folder
    assert squeezed(name) in "".join(page_texts(folder / "organiser.pdf"))
    for file in ("organiser.pdf", "copy-shop/order.pdf", "copy-shop/paper-single-sided.pdf"):
        assert print_faults(folder / file) == []


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_only_a_style_that_condenses_is_narrowed_into_its_box(align):
    box, style = Box(10, 0, 20, 3), Style(TEXT, 6)
    with pytest.raises(OverflowingText):
        fit(label(box, "W" * 14, style), FontLibrary())
    narrowing = replace(style, condenses=True)
    (run,) = fit(label(box, "W" * 14, narrowing, align=align), FontLibrary()).runs
    assert (run.text, run.size) == ("W" * 14, 6)
    assert box.x - 0.01 <= run.x < run.x + run.width() <= box.right + 0.01
    with pytest.raises(OverflowingText):
        fit(label(box, "W" * 30, narrowing), FontLibrary())


@pytest.mark.parametrize("setup", [{"paper": "a4"}, {"paper": "letter", "large_print": True}], ids=["a4", "large"])
def test_the_standalone_kit_holds_the_widest_names(monkeypatch, font, setup):
    kit = widest_kit(monkeypatch, "air-force-one", 2, WIDE)
    kit, options = ready(kit, setup | {"standalone": True, "font": font, "skip": "turns,board"})
    assert "profiles" in [span.piece.id for span in print_kit(kit, options, ROLLER, PRESS).contents]

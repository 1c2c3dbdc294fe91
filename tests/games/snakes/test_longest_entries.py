"""Every entry of every table fits its place, on the narrowest paper and on the shortest."""

from itertools import cycle, islice

import msgspec
import pytest

import matinee
from matinee.base.names import LONGEST
from matinee.design.theme import TEXT
from matinee.games.snakes import SNAKES, rules
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.paper import CARD_SIZES, PAPERS
from matinee.printing.text.fonts import Font
from tests.games import built_in
from tests.support import WIDEST_NAME as NAME
from tests.support import checked, page_texts, pressed_files, print_faults, squeezed

pytestmark = pytest.mark.thorough

T = built_in.SNAKES
COMPLICATIONS = [c.text for story in T.story for c in story.complications]
TIES = [tie.replace("{other}", f"{NAME} (14C)") for tie in T.passenger_ties]
TIES += [tie.replace("{other}", f"Flight attendant {NAME}") for tie in T.crew_ties]
papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def widest(entries, count=1):
    ranked = sorted(entries, key=Font(TEXT).width, reverse=True)
    return ranked[0] if count == 1 else list(islice(cycle(ranked), count))


def plain(record):
    return msgspec.json.decode(msgspec.json.encode(record))


def crowded(players, hours):
    """A kit with the widest entry of each table everywhere."""
    kit = matinee.roll("snakes", "crowded", players=players, hours=hours)
    rolled, flight = kit.rolled, kit.rolled["flight"]
    for person in rolled["cast"] + rolled["spares"]:
        person |= {"name": NAME, "story": widest(s.text for s in T.story), "item": widest(T.items), "tie": widest(TIES)}
        person |= {"occupation": widest(j for s in T.story for j in s.jobs), "complications": widest(COMPLICATIONS, 3)}
    for member in rolled["crew"]:
        member |= {"name": NAME, "quirk": widest(T.quirks)}
    for bystander, description in zip(rolled["bystanders"], widest(T.bystanders, 4), strict=True):
        bystander |= {"name": NAME, "description": description}
    rolled["adjectives"] = widest(T.adjectives, len(rolled["adjectives"]))
    flight["airline"] |= {key: widest(getattr(a, key) for a in T.airline) for key in ("name", "slogan")}
    flight["release"]["text"] = widest(release.text for release in T.release)
    flight["route"] |= {key: widest(getattr(route, key) for route in T.route) for key in ("over", "reason")}
    for end in ("origin", "destination"):
        flight["route"][end] |= {"code": "WMW", "city": widest(getattr(route, end).city for route in T.route)}
    return kit


@papers
@pytest.mark.parametrize(("players", "hours"), [(3, 12), (5, 4), (7, 7), (12, 2)])
def test_the_widest_entries_fit_the_sheets(tmp_path, paper, players, hours):
    assert len(NAME) == LONGEST
    kit = crowded(players, hours)
    skip = "event-cards,attack-cards,check-strips,safety-card,blank-pass,boarding-passes"
    printed = "".join(page_texts(matinee.render(kit, tmp_path, paper=paper, skip=skip) / "kit.pdf"))
    person, flight = kit.rolled["spares"][0], kit.rolled["flight"]
    for text in (person["story"], person["tie"], person["item"], flight["release"]["text"], flight["route"]["reason"]):
        assert squeezed(text) in printed
    assert print_faults(tmp_path / "kit.pdf") == []


@papers
def test_every_entry_fits_however_it_wraps(paper):
    """The widest entry is not always the one that takes most lines, so every one goes through the press."""
    endless = {name: cycle(entries) for name, entries in vars(T).items() if name != "attacks"}
    stories, ties, quirks = endless["story"], cycle(TIES), cycle(T.quirks)
    pieces = {
        piece: make for piece, make in SNAKES.pieces.items() if piece.id in ("snakemaster", "spares", "cabin-map")
    }
    printable = {piece: [] for piece in pieces}
    for n, route in enumerate(T.route):
        kit = matinee.roll("snakes", "every", players=5 if n < 24 else 3)
        rolled = kit.rolled
        for person in rolled["cast"] + rolled["spares"]:
            story = next(stories)
            person |= {"name": NAME, "story": story.text, "occupation": widest(story.jobs), "tie": next(ties)}
            person |= {"item": next(endless["items"]), "complications": [c.text for c in story.complications]}
            person["complication_tests"] = [{"place": c.place, "stat": c.stat} for c in story.complications]
        for member, bystander in zip(rolled["crew"], rolled["bystanders"], strict=True):
            member |= {"name": NAME, "quirk": next(quirks)}
            bystander |= {"name": NAME, "description": next(endless["bystanders"])}
        rolled["flight"] |= {key: plain(next(endless[key])) for key in ("airline", "release")}
        rolled["flight"]["route"] = plain(route)
        for piece, make in pieces.items():
            printable[piece] += make(checked(kit))
    setup = Setup(PAPERS[paper])
    files = pressed_files(SNAKES.theme, printable, setup)
    printed = "".join(page_texts(files["parts/gm.pdf"]))
    assert [text for text in COMPLICATIONS if squeezed(text) not in printed] == []


@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_event_and_attack_fits_its_card(friday, tmp_path, size):
    swarm = widest(T.attacks["swarm"])
    friday.rolled["events"] = plain(T.event)
    friday.rolled["attacks"] = [
        {"dice": [6] * 7 + [face], "stat": stat, "loss": 128, "text": f"{text} {swarm}"}
        for face, stat in rules.ATTACK_TABLE.items()
        for text in T.attacks[stat]
    ]
    matinee.render(friday, tmp_path, only="event-cards,attack-cards", card_size=size)
    printed = "".join(page_texts(tmp_path / "kit.pdf"))
    assert all(squeezed(card["text"]) in printed for card in friday.rolled["events"] + friday.rolled["attacks"])
    assert print_faults(tmp_path / "kit.pdf") == []

import pytest

import matinee
from matinee.base.dice import Dice
from matinee.design.picture import Box
from matinee.design.pieces import Piece, PrintNotes
from matinee.games.air_force_one import AIR_FORCE_ONE, forces, plan, records, rules
from matinee.games.air_force_one.pages import example, maps, set_up_tags, turn_card, wording
from matinee.games.air_force_one.pages.art import aircraft
from matinee.printing.layout.paper import CARD_SIZES
from tests.games import built_in
from tests.support import WIDEST_NAME, checked, page_texts, piece_texts, pressed, print_faults, run_apart, squeezed

TABLES = built_in.AIR_FORCE_ONE
MAKE = {piece.id: make for piece, make in AIR_FORCE_ONE.pieces.items()}


@pytest.fixture
def kit():
    return matinee.roll("air-force-one", "friday")


def printed(matters, **setup):
    return pressed(AIR_FORCE_ONE, {Piece(str(n), "All", "cards", ""): m for n, m in enumerate(matters)}, **setup)


@pytest.mark.parametrize(("paper", "ink"), [("a4", "colour"), ("letter", "low")])
def test_a_kit_meets_the_print_standard_on_forty_two_sheets(kit, tmp_path, paper, ink):
    matinee.render(kit, tmp_path, paper=paper, ink=ink)
    assert len(page_texts(tmp_path / "kit.pdf")) <= 42
    assert print_faults(tmp_path / "kit.pdf", low_ink=ink == "low") == []


def test_all_that_was_rolled_is_printed(kit, tmp_path):
    kit.rolled["cast"]["star"] |= {"name": "Ann Other", "profile": "Tough Detective", "rating": 9}
    pages = piece_texts(matinee.render(kit, tmp_path, skip="play-map"))
    texts, rolled = {piece: "".join(found) for piece, found in pages.items()}, checked(kit)
    advice = ["about 90 minutes", "any heroes", "--standalone"]
    wanted = {
        "start-here": [rolled.episode.title, "You need 7TV2", "Flanagan", "Crooked Dice", "unofficial", *advice],
        "briefing": [rolled.episode.demand, "Ann Other", rolled.cast.leader.note],
        "reference": [*plan.CELLS.values(), *(act.title for act in rolled.acts), "+7 or more", "–3 to +1"],
        "cast-record": ["Tough Detective · Star · 9 ratings", "15 ratings", "66 ratings", *rolled.cast.thugs],
        "deck-plan": list(plan.SPACES),
        "set-up-map": [*map(str, forces.MODELS), f"President: {rolled.setup.president}"],
        "location-deck": list(plan.CELLS.values()),
        "snake-deck": list(plan.CELLS.values()),
        "standees": [text for model in forces.MODELS for text in (str(model), rolled.cast.name(model))],
        "snakes": [f"Snake {n}" for n in rules.SNAKES],
    }
    assert [text for piece, found in wanted.items() for text in found if squeezed(text) not in texts[piece]] == []
    for number, turn in enumerate(rolled.turns):
        told = [wording.bulletin(turn), turn.president.route[-1], rolled.acts[turn.president.legs[-1].act - 1].title]
        told += [move.location.name for move in turn.snakes.moves]
        assert all(squeezed(text) in pages["turns"][number // 2] for text in told)
    # The nine steps are on the kit's pages 6 and 7, which face each other.
    assert ["terroristsfight" in pages["reference"][3], "presidentacts" in pages["reference"][4]] == [True, True]
    assert (len(pages["briefing"]), len(pages["reference"])) == (1, 6)
    reminders = (wording.DECK_ORDER, wording.CHARGE, wording.CLEAR_SPOTTED, "later enters his Space")
    assert [texts["turns"].count(squeezed(words)) for words in reminders] == [15] * 4
    assert [squeezed(wording.LAST_TOUPEE) in page for page in pages["turns"]] == [False] * 7 + [True]
    misread = ("next door", "by any exit", "a model with it", "measured charge", "open exit")
    assert [words for words in misread if squeezed(words) in "".join(texts.values())] == []
    assert "trump" not in "".join(texts.values())


def test_two_players_get_the_directors_cut(tmp_path):
    kit = matinee.roll("air-force-one", "friday", players=2, cast="original")
    texts = piece_texts(matinee.render(kit, tmp_path, paper="letter", skip="play-map,location-deck"))
    assert texts.keys().isdisjoint({"turns", "briefing", "reference", "hostage-tracker", "score-sheet"})
    assert texts["peril-cards"][0].count("ahousecard") == 3
    assert all(words in texts["peril-cards"][0] for words in ("bothplayerslose", "1gamein8", "1in33"))
    assert "".join(texts["objectives"]).count("objective") == 5
    assert [texts["set-up-map"][0].count(word) for word in ("casta", "castb", "minion")] == [3, 3, 0]
    assert "notforapublictable" in texts["start-here"][0]
    assert print_faults(tmp_path / "kit.pdf") == []


@pytest.mark.parametrize("size", CARD_SIZES)
def test_the_decks_fit_every_card_size(kit, size):
    rolled = checked(kit)
    long = [records.Location(*cell, plan.location(*cell)) for cell in ((1, 1), (6, 6), (3, 1))]
    rolled.snake_deck.append(records.SnakeCard([records.SnakeMove(6, at) for at in long]))
    text = printed([MAKE["location-deck"](rolled), MAKE["snake-deck"](rolled)], card_size=size, backs="duplex")
    assert text.count("putitback") == 36 + 25


def test_only_a_whole_route_has_arrows():
    route = ["Main Entrance", "Office", "Main Entrance", "Medical Room", "Main Entrance", "Security Corridor"]
    whole, *shortened = ("".join(span.text for span in way) for way in turn_card.route_tellings(route))
    assert [name.strip("\N{NO-BREAK SPACE} .") for name in whole.split("›")] == route
    assert ["›" in words for words in shortened] == [False, False]
    assert "in some order: Medical Room, Office." in shortened[0]


def test_the_example_hides_its_hero_behind_a_door():
    played = example.play_example()
    assert [(way.to, way.way) for way in plan.exits(played.hero)] == [(played.crossed, "door")]
    assert [(move.contact.aware_to_shoot, move.aware, move.path[-1]) for move in played.moves] == [
        (False, True, played.hero),
        (False, False, "Staff Room Corridor"),
    ]


def test_a_route_that_wraps_badly_still_fits():
    assert "turn15" in printed([MAKE["turns"](checked(matinee.roll("air-force-one", "s119")))])


def test_every_act_bulletin_and_walk_fits_a_turn_card(kit):
    decks = []
    bulletins = iter(TABLES.bulletins * 3)
    titles = [*zip(*TABLES.acts, strict=True), TABLES.original.acts]
    for n, chosen in enumerate(titles):
        rolled = checked(matinee.roll("air-force-one", n, cast="original"))
        rolled.acts = list(chosen)
        for number, turn in enumerate(rolled.turns):
            turn.bulletin = next(bulletins)
            turn.president.legs = [records.Leg(6, 6)] * (number // 3) + [records.Leg(6, number % 5 + 1)]
            steps = 6 * len(turn.president.legs)
            turn.president.route = rules.walk("Senior Staff Room Corridor", steps, Dice(str(n), str(number), 1).d6)
        decks.append(MAKE["turns"](rolled))
    text = printed(decks)
    assert [act.title for chosen in titles for act in chosen if squeezed(act.title) not in text] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_entry_fits_its_sheet(kit, paper):
    notes, matters = TABLES.notes, []
    for n, president in enumerate(TABLES.presidents):
        rolled, faction = checked(kit), TABLES.factions[n % len(TABLES.factions)]
        for role, lines in notes.items():
            rolled.cast.person(role).name, rolled.cast.person(role).note = f"Major {WIDEST_NAME}", lines[n % len(lines)]
        rolled.cast.president = records.Person(f"President {president.name}", president.note)
        for key in ("leader", "lieutenant", "thugs", "ninjas", "minions"):
            setattr(rolled.cast, key, getattr(faction, key))
        episode = rolled.episode
        episode.faction, episode.agency = faction.name, max(TABLES.agencies, key=len)
        episode.demand, episode.boarding = faction.demand, faction.boarding
        episode.snakes = max(TABLES.excuses, key=len)
        rolled.acts = [acts[n % 8] for acts in TABLES.acts]
        for episode.title in faction.titles:
            matters.append([AIR_FORCE_ONE.start_here(rolled, PrintNotes("", "", "", "matinee", []))])
        matters += [MAKE[piece](rolled) for piece in ("briefing", "cast-record", "hostage-tracker", "standees")]
        matters.append(MAKE["reference"](rolled)[4:5])
    text = printed(matters, paper=paper)
    assert [title for faction in TABLES.factions for title in faction.titles if squeezed(title) not in text] == []


@pytest.mark.parametrize("players", [1, 2])
def test_the_set_up_map_has_room_for_any_roll(kit, players):
    maps = []
    for name in plan.SPACES.keys() - {"Landing Gear"}:
        rolled = checked(kit)
        rolled.players, rolled.setup = players, records.SetUp(name, [name, name], None, {})
        maps.append(MAKE["set-up-map"](rolled))
    assert printed(maps, paper="letter").count("toupee:onhishead") == 34


@pytest.mark.parametrize("size", [(277, 180), (259, 186)], ids=["a4", "letter"])
def test_the_set_up_map_keeps_its_names_and_tags_off_the_doors(kit, size):
    frame, _ = maps._page(Box(0, 0, *size), "Set-up", [])
    ways, tags = list(aircraft.way_boxes(frame)), set_up_tags.starting(checked(kit))
    for name in plan.SPACES:
        boxes = set_up_tags.arranged(frame.box(name), ways, name, len(tags.get(name, [])))
        assert not any(box.overlaps(way) for box in boxes for way in ways), name


def test_a_quotation_inside_a_bulletin_takes_single_marks(kit):
    assert wording.bulletin(checked(kit).turns[2]) == "“Today’s password is ‘Sorry, is this seat taken?’”"


def test_the_location_deck_never_imports_weasyprint(tmp_path):
    arguments = ("kit", "air-force-one", "--seed", "a", "--only", "location-deck", "--backs", "duplex")
    done = run_apart(*arguments, cwd=tmp_path, after="print('weasyprint' in sys.modules)")
    assert (done.status, done.out.splitlines()[-1]) == (0, "False")

"""Portraits follow the words beside them, show a range of people, and never mark a slasher by a dark face."""

from collections import Counter
from collections.abc import Iterable, Iterator

import pytest

from matinee.design.picture import Group, Mark, Shape, Stamp, Window
from matinee.games.slashfest.pages.art import cues, faces, masks, portraits, scenes
from matinee.games.slashfest.pages.art.casting import cast
from matinee.games.slashfest.pages.look import COLOURS
from matinee.printing.pdf.outlines import traced
from tests.games import built_in

_TABLES = built_in.SLASHFEST
_TROUPES = [_TABLES.archetypes, *_TABLES.settings.values()]
SLASHERS = [part for troupe in _TROUPES for part in troupe.slashers]
VICTIMS = [part for troupe in _TROUPES for part in troupe.victims]
PARTS = {part.billing: part for part in SLASHERS + VICTIMS}
SKINS = {name for name in COLOURS if name.startswith("skin-")}


def shapes(marks: Iterable[Mark]) -> Iterator[Shape]:
    for mark in marks:
        if isinstance(mark, Shape):
            yield mark
        elif isinstance(mark, Stamp):
            yield from shapes(mark.marks())
        elif isinstance(mark, Group | Window):
            yield from shapes(mark.marks)


@pytest.mark.parametrize(
    ("billing", "trait", "expected"),
    [
        ("The imaginary friend", "hat", "rabbit"),
        ("The knitter", "mask", "balaclava"),
        ("The second opinion", "mask", "surgical"),
        ("The salvage diver", "mask", "diver"),
        ("The last reaper", "prop", "scythe"),
        ("The canoe instructor", "prop", "oar"),
        ("The human cannonball", "hat", "helmet"),
        ("The touring retiree", "age", "old"),
        ("The former child star", "age", "middle-aged"),
        ("The old flame", "age", "adult"),
        # These name things that the character doesn't wear, or isn't.
        ("The lucky one", "hat", None),
        ("The gate guard", "masked", None),
        ("The hopeless romantic", "mask", None),
        ("The dog handler", "age", None),
    ],
)
def test_built_in_words_are_read(billing: str, trait: str, expected: str | None) -> None:
    assert cues.read(billing, PARTS[billing].description).get(trait) == expected


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("An old man with a white beard.", {"age": "old", "sex": "he", "whiskers": "beard", "hair_colour": "mist"}),
        ("A little girl who fears clowns.", {"age": "child", "sex": "she"}),
        ("She is a doctor.", {"sex": "she", "outfit": "doctor"}),
        ("Has long black hair and an AXE.", {"hair": "long", "hair_colour": "shadow", "prop": "axe"}),
        ("Has no beard, and rides without a helmet.", {}),
        ("Боится темноты.", {}),
        ("", {}),
    ],
)
def test_a_users_own_words_are_read(description: str, expected: cues.Cues) -> None:
    assert cues.read("", description) == expected


def test_every_cue_can_be_found_and_drawn() -> None:
    for section in cues.table().values():
        for phrase, traits in section.items():
            assert {trait for trait, _ in traits} <= cues.read(phrase, "").keys(), phrase
            for shape in shapes(portraits.of("slasher", len(phrase), phrase)):
                assert {shape.fill, shape.stroke} <= {None, *COLOURS}, phrase
                assert traced(shape.path).getCode() or not shape.path


def test_the_numbers_that_are_rolled_give_a_range_of_people() -> None:
    people = [cast("victim", number, "", "") for number in range(72)]
    tones = Counter(who.skin for who in people)
    assert len(set(people)) == 72
    assert tones.keys() == SKINS
    assert max(tones.values()) - min(tones.values()) <= 1
    assert {who.build for who in people} == faces.JAWS.keys()
    assert {who.age for who in people} == {"young", "adult", "middle-aged", "old"}


@pytest.mark.parametrize("mood", faces._MOODS)
def test_no_mouth_is_red(mood: str) -> None:
    assert {colour for shape in shapes(faces.features(mood, 0)) for colour in (shape.fill, shape.stroke)} <= {
        None,
        "ink",
        "paper",
    }


def test_nobody_is_given_a_beard_or_long_hair_unasked() -> None:
    people = [cast("victim", number, part.billing, part.description) for number, part in enumerate(VICTIMS)]
    assert {who.whiskers for who in people} == {"none"}
    assert not {cast("victim", number, "", "").hair for number in range(200)} & {"long", "bun", "bald"}


@pytest.mark.parametrize("number", range(9))
def test_every_slasher_has_a_whole_mask_and_shows_no_skin(number: int) -> None:
    whole = masks.FACES | masks.HEADS | masks.FIGURES
    for part in [*SLASHERS, *VICTIMS]:  # a user may make a slasher of anyone
        who = cast("slasher", number, part.billing, f"{part.description} Has dark skin.")
        assert {who.mask, who.disguise} & whole.keys(), part.billing
        assert who.skin not in SKINS


def test_no_false_head_is_dark() -> None:
    for name, marks in masks.HEADS.items():
        fills = Counter(shape.fill for shape in shapes(marks) if shape.stroke and shape.fill)
        assert fills.most_common(1)[0][0] not in {"ink", "shadow", "skin-5", "skin-6"}, name
    assert any(shape.fill == "paper" for shape in scenes.stalker() if isinstance(shape, Shape))

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from uniseg.linebreak import line_break_units

import matinee
from matinee.design.picture import Box, Span, Text
from matinee.design.theme import BOLD, TEXT, Style
from matinee.games import GAMES
from matinee.printing.text.breaking import units, words
from matinee.printing.text.fitting import fit
from matinee.printing.text.library import FontLibrary

FONTS = FontLibrary()
PARTS = [*"aZéŁЖω19.,;:!?()‘’“”\"'…%›·–—+×&=-/$山。「」ょא\u0301\xa0", *[" ", "ab", "12", " a", "a "] * 5]
PROSE = ["a", "Zed", "12", "’s", *"'.,?:   "]


def lines(width, *spans):
    found = {}
    for run in fit(Text(Box(0, 0, width, 500), spans), FONTS).runs:
        found[run.y] = found.get(run.y, "") + run.text
    return list(found.values())


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PARTS), max_size=10).map("".join))
def test_the_quick_way_agrees_with_the_library(text):
    assert units(text) == list(line_break_units(text))
    assert "".join(words(text)) == text


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PROSE), max_size=10).map("".join))
def test_plain_prose_ends_a_line_wherever_the_library_does(text):
    assert words(text) == list(line_break_units(text))


@pytest.mark.parametrize(
    "marked",
    [
        "Ann |Featherstone-|Haugh",
        "a |Slash-fest |Co-star |rolls |2–12 |or |1-3 |at |–1",
        "wait—|what",
        "use |--back-offset |now",
        "山田太郎 |(7A)",
        "私|は、|「蛇」|が|嫌|い|で|しょ|う。",
        "Łukasz-Jan |Quoi ?",
    ],
)
def test_where_a_line_may_end(marked):
    assert words(marked.replace("|", "")) == marked.split("|")


@pytest.mark.parametrize("game", GAMES)
def test_a_command_breaks_only_at_spaces(game):
    command = "matinee kit air-force-one --seed late-night-double-bill --only play-map,snake-deck --card-size tarot"
    for width in range(48, 120, 3):
        wrapped = lines(width, Span(command, game.theme.styles["command"]))
        assert [word for line in wrapped for word in line.split()] == command.split()


def test_punctuation_in_another_style_stays_with_its_word():
    spans = (Span("Go and ask Ann", Style(BOLD, 12)), Span(", then run", Style(TEXT, 12)))
    for width in range(40, 100):
        assert not any(line.startswith(",") for line in lines(width / 2, *spans))


def test_a_short_compound_that_must_be_split_is_split_at_its_hyphen():
    assert lines(14, Span("Slash-fest", Style(TEXT, 12))) == ["Slash-", "fest"]


@pytest.mark.parametrize("game", GAMES)
def test_a_plain_kit_never_asks_the_library(game, tmp_path, monkeypatch):
    asked = set()
    monkeypatch.setattr("matinee.printing.text.breaking._unicode_breaks", lambda text: asked.add(text) or (len(text),))
    matinee.render(matinee.roll(game.id, "friday"), tmp_path)
    assert asked == set()

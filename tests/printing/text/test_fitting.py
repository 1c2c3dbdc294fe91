import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee.design.picture import Box, Span, Text
from matinee.design.theme import MONO, NAMES, TEXT, Style
from matinee.printing.text.fitting import WRITE_IN, OverflowingText, fit
from matinee.printing.text.library import FontLibrary

FONTS = FontLibrary()
BODY = Style(TEXT, 12, floor=8)


def fitted(text, width=50, height=20, style=BODY, **setting):
    return fit(Text(Box(10, 10, width, height), (Span(text, style),), field="story", **setting), FONTS)


@given(
    st.lists(st.text("aWi,éЖ-", min_size=1, max_size=14), max_size=30).map(" ".join),
    st.floats(8, 80),
    st.floats(3, 60),
    st.sampled_from(["left", "centre", "right"]),
    st.sampled_from(["top", "middle", "bottom"]),
)
def test_text_is_whole_and_inside_its_box_or_refused(text, width, height, align, valign):
    try:
        runs = fitted(text, width, height, align=align, valign=valign).runs
    except OverflowingText:
        assert fitted(text, width, 2000).runs[-1].y > 10 + height - 2
        return
    assert "".join(run.text for run in runs) == text
    for run in runs:
        assert 8 <= run.size <= 12
        assert 9.98 <= run.x <= run.x + run.width(run.text.rstrip()) <= 10.02 + width
        assert 10 < run.y < 10 + height


def test_text_shrinks_only_as_far_as_it_must():
    sizes = [fitted("Snakes on a plane", width, 6).runs[0].size for width in (60, 28, 23)]
    assert sizes[0] == 12 > sizes[1] > sizes[2] >= 8


def test_overflow_names_the_field():
    with pytest.raises(OverflowingText, match=r"story is too long.*hiss"):
        fitted("hiss " * 200)


def test_a_word_is_split_only_when_shrinking_is_not_enough():
    assert len(fitted("s" * 30).runs) == 1
    assert len(fitted("s" * 60).runs) == 2


def test_a_last_word_is_not_stranded():
    assert fitted("There are a good many snakes in it", 58).runs[-1].text == "in it"


def test_a_display_face_gives_way_to_one_with_the_letters():
    runs, unprintable = fitted("Жанна", style=Style(MONO, 12))
    assert (runs[0].font.name, runs[0].text, unprintable) == (TEXT, "Жанна", [])


def test_accents_typed_apart_are_joined():
    assert fitted("Nguye\u0302\u0303n", style=Style(NAMES, 12)).runs[0].text == "Nguyễn"


def test_what_no_font_has_becomes_a_write_in_line():
    runs, unprintable = fitted("Ask 山田 花子 (7A)", 90)
    assert (runs[0].text, unprintable) == (f"Ask {WRITE_IN} (7A)", ["山田 花子"])

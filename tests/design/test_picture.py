import pytest

from matinee.design.picture import Box

BOX = Box(10, 20, 100, 60)


def test_trimming_takes_a_margin_off_the_named_sides_only():
    assert BOX.trimmed() == BOX
    assert BOX.trimmed(left=1, top=2) == Box(11, 22, 99, 58)
    assert BOX.trimmed(right=3, bottom=4) == Box(10, 20, 97, 56)


def test_a_negative_margin_makes_a_box_larger():
    assert BOX.trimmed(left=-5, bottom=-2) == Box(5, 20, 105, 62)


def test_rows_run_down_and_the_open_one_takes_what_is_left():
    assert BOX.rows(10, ..., 5, gap=2) == [Box(10, 20, 100, 10), Box(10, 32, 100, 41), Box(10, 75, 100, 5)]


def test_columns_run_across_and_the_open_one_takes_what_is_left():
    assert BOX.columns(10, ..., 5, gap=2) == [Box(10, 20, 10, 60), Box(22, 20, 81, 60), Box(105, 20, 5, 60)]


def test_open_parts_share_equally_and_so_can_centre_another():
    above, middle, below = BOX.rows(..., 10, ...)
    assert above.height == below.height == 25
    assert middle.centre == BOX.centre


def test_parts_of_set_sizes_keep_them_whether_or_not_they_fill_the_box():
    assert BOX.rows(10, 5) == [Box(10, 20, 100, 10), Box(10, 30, 100, 5)]
    assert BOX.columns(80, 80) == [Box(10, 20, 80, 60), Box(90, 20, 80, 60)]


@pytest.mark.parametrize("count", [1, 2, 7])
def test_even_parts_are_equal_and_reach_both_edges(count):
    rows, columns = BOX.even_rows(count, gap=1.5), BOX.even_columns(count, gap=1.5)
    assert len(rows) == len(columns) == count
    assert len({row.height for row in rows}) == len({column.width for column in columns}) == 1
    assert (rows[0].y, rows[-1].bottom) == pytest.approx((BOX.y, BOX.bottom))
    assert (columns[0].x, columns[-1].right) == pytest.approx((BOX.x, BOX.right))


def test_a_box_splits_into_no_parts():
    assert BOX.even_rows(0) == BOX.even_columns(0) == []

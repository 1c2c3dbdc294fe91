import random
import runpy
import sys

import pytest
from reportlab.lib import rl_accel

from matinee.games import find_game
from matinee.kit.roller import parse_roll_options
from matinee.printing.pdf.binding import bind, pages_in
from matinee.printing.press import Press
from matinee.publish.build import draw_kit
from matinee.publish.print_options import PrintOptions
from tests.support import PRESS, ROLLER


@pytest.mark.parametrize(("game", "only"), [("snakes", "boarding-passes"), ("slashfest", "rules,characters")])
def test_pages_that_are_read_back_bind_to_the_same_bytes(game, only):
    chosen = parse_roll_options(find_game(game), {"names": ["Zoë (1 0 R)", "محمد", "देवी"]})
    options = PrintOptions.parse({"only": only, "backs": "duplex"})
    *_, drawn = draw_kit(ROLLER.roll(find_game(game), "s", chosen), options, ROLLER, PRESS)
    PRESS.take_warnings()
    file = bind(PRESS.paint(drawn), "Title", options.setup(), {"First": 0})
    assert bind(pages_in(file), "Title", options.setup(), {"First": 0}) == file
    assert bind(Press().paint(drawn), "Title", options.setup(), {"First": 0}) == file  # with nothing painted before
    # A second file shares the first one's fonts and forms.
    twice = bind([*pages_in(file), *pages_in(file)], "Title", options.setup(), {})
    assert [twice.count(kind) for kind in (b"/FontFile2", b"/BBox")] == [
        file.count(b"/FontFile2"),
        file.count(b"/BBox"),
    ]


def test_numbers_are_written_alike_with_and_without_the_accelerator(monkeypatch):
    dice = random.Random(1)
    numbers = [round(dice.uniform(-1, 1) * 10 ** dice.randint(-3, 3), dice.randint(0, 7)) for _ in range(20_000)]
    monkeypatch.setitem(sys.modules, "_rl_accel", None)
    in_a_browser = runpy.run_path(rl_accel.__file__)["fp_str"]
    assert in_a_browser is not rl_accel.fp_str
    assert rl_accel.fp_str(numbers).split() == in_a_browser(numbers).split()

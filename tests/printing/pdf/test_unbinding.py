import pytest

from matinee.games import find_game
from matinee.kit.roller import parse_roll_options
from matinee.printing.pdf.binding import bind
from matinee.printing.pdf.unbinding import PageReader
from matinee.printing.press import pages_of
from matinee.publish.build import draw_kit
from matinee.publish.print_options import PrintOptions
from tests.support import PRESS, ROLLER


@pytest.mark.parametrize(("game", "only"), [("snakes", "boarding-passes"), ("slashfest", "rules,characters")])
def test_pages_that_are_read_back_bind_to_the_same_bytes(game, only):
    chosen = parse_roll_options(find_game(game), {"names": ["Zoë (1 0 R)", "محمد", "देवी"]})
    options = PrintOptions.parse({"only": only, "backs": "duplex"})
    *_, drawn = draw_kit(ROLLER.roll(find_game(game), "s", chosen), options, PRESS, edited=False)
    PRESS.take_warnings()
    file, reader = bind(pages_of(drawn), "Title", options.setup(), {"First": 0}), PageReader()
    assert bind(reader.pages(file), "Title", options.setup(), {"First": 0}) == file
    # A second file shares the first one's fonts and forms.
    twice = bind(pages_of(drawn) * 2, "Title", options.setup(), {})
    assert bind(reader.pages(file) + reader.pages(file), "Title", options.setup(), {}) == twice

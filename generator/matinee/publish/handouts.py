"""A PDF for each player, to send ahead or read on a phone: their own character, and the rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from matinee.base.errors import mention
from matinee.base.file_names import file_names
from matinee.base.topics import spelt_out
from matinee.design.large_print import LargeText
from matinee.design.picture import Mark
from matinee.kit.saved import CheckedKit
from matinee.printing.pages.handouts import PHONE, PhoneCompositor
from matinee.printing.pdf.binding import bind
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.press import Press, no_font_for, unprintable_in
from matinee.publish.composing import Composer
from matinee.publish.print_notes import print_notes
from matinee.publish.print_options import PrintOptions

HANDOUTS_FOLDER = "handouts"
_Chapter = tuple[str, list[Drawn]]  # its title and its pages


def handout_files(kit: CheckedKit, options: PrintOptions, press: Press) -> dict[str, bytes]:
    """Make a kit's handouts, by names such as "Ana.pdf", and leave any warnings with the press.

    The options choose the ink and the size of the type. Which pieces they choose makes no difference.
    """
    game, table = kit.played, kit.table
    if not (describe := game.large_print.handout):
        press.warn(f"{mention('handouts')} does nothing here: {game.title} has no handouts.")
        return {}
    composer = Composer(replace(kit, game=game), options, press, partial(print_notes, kit, options, edited=False))
    setup = replace(composer.setup, paper=PHONE, backs="none")
    fonts, palette = press.fonts(setup.fallbacks), game.theme.palette(options.ink, spelt_out(kit.without))
    rules: dict[bool, list[_Chapter]] = {}  # drawn once for the whole table, in each size of type

    def draw(pages: Sequence[Sequence[Mark]]) -> list[Drawn]:
        return press.draw_loose(pages, palette, "A handout", setup)

    def chapters(texts: Sequence[LargeText], compositor: PhoneCompositor) -> list[_Chapter]:
        return [(text.title, draw(compositor.chapter(text, number))) for number, text in enumerate(texts, 1)]

    files = {}
    for file, (seat, player) in readers(kit).items():
        handout, large = describe(kit.rolled, seat), options.large_print or bool(table and player in table.large_print)
        compositor = PhoneCompositor(game.theme, fonts, PHONE, look=handout.look, large=large)
        if large not in rules:
            texts = [text for piece in handout.rules for text in composer.texts_of(piece, handout.look)]
            rules[large] = chapters([*texts, *handout.more], compositor)
        cover = compositor.cover(game.title, player, whereabouts(kit), handout.cover, handout.at_the_table)
        drawn, bookmarks = list[Drawn](), dict[str, int]()
        for title, pages in (("Your part", draw(cover)), *rules[large]):
            bookmarks.setdefault(title, len(drawn))
            drawn += pages
        if unprintable := unprintable_in(drawn):
            press.warn(no_font_for(unprintable))
        files[file] = bind(press.paint(drawn), f"{game.title}, for {player}", setup, bookmarks)
    return files


def readers(kit: CheckedKit) -> dict[str, tuple[int, str]]:
    """Give the seat and the name of everyone who gets a handout, by its file's name. A pack's free seats get none."""
    seated = [(seat, name or f"Player {seat + 1}") for seat, name in enumerate(kit.seats) if name or not kit.table]
    return dict(zip(file_names([name for _, name in seated], ".pdf"), seated, strict=True))


def whereabouts(kit: CheckedKit) -> str:
    """Give the event, slot and table of a kit that is in a pack."""
    if not (table := kit.table):
        return ""
    name = table.name if table.name.casefold().startswith("table") else f"Table {table.name}"
    return " · ".join(filter(None, (table.event, table.slot, name)))

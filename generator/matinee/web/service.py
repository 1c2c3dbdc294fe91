"""Everything that the page can ask for. Each public method is a call, and its annotations are checked.

The page holds the work and sends it with each call, so a service that is started again has lost nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from matinee.base import seeds
from matinee.base.errors import MatineeError, unknown
from matinee.base.files import Upload, digest
from matinee.base.memo import Memo
from matinee.base.record import as_data
from matinee.contract.game import Game
from matinee.contract.rolling import History
from matinee.contract.source import Source
from matinee.design.tuck_box import TUCK_BOX
from matinee.games import find_game, game_from, read_game
from matinee.kit.checking import open_kit
from matinee.kit.content_file import as_csv
from matinee.kit.editing import reroll_parts, with_content_file, with_game, with_history, with_options
from matinee.kit.history import history_of
from matinee.kit.roller import Roller, parse_roll_options
from matinee.kit.rules import take_rules, with_rules
from matinee.kit.saved import CheckedKit
from matinee.kit.workbench import reroll_part
from matinee.printing.press import Press
from matinee.publish.build import print_kit
from matinee.publish.calibrate import calibration_sheet
from matinee.publish.folder import folder_files
from matinee.publish.handouts import HANDOUTS_FOLDER, readers
from matinee.publish.print_options import PrintOptions
from matinee.web.catalogue import NEEDS_AN_INSTALL, Control, Listing, listing
from matinee.web.draft import Settler, replaced, without_values
from matinee.web.file_kinds import FileKind, kind_of, kit_and_options
from matinee.web.parts import control_at, form_of, parts_of, summary_of, titles_of
from matinee.web.proof import Changes, Printed, Proof, View
from matinee.web.spots import Spot
from matinee.web.supplies import Supplies
from matinee.web.wording import for_the_page
from matinee.web.work import Linked, Order, Work, read_link, without_files
from matinee.web.zipping import zipped

ALTERNATIVES = 4


class Alternative(Struct):
    title: str
    text: str


class PastKit(Struct):
    """A kit for the page's list of what a group has played."""

    name: str
    game: str
    seed: str
    options: dict[str, Any]
    kit: str  # the text of its kit.json


class OwnGame(Struct):
    """A game that is made of data, as the page keeps it."""

    listing: Listing
    source: str  # its files, as JSON
    warnings: list[str]
    pages: list[bytes]  # the pixels of a few, for its poster


class Service:
    def __init__(self, before_printing: Callable[[PrintOptions], None] = lambda options: None) -> None:
        self.supplies = Supplies(before_printing)
        self._roller, self._press = Roller(), Press()
        self._proofs = Memo[Proof](6)

    def show(self, work: Work, played: tuple[str, ...] = ()) -> View:
        """Roll the kit if it is only an order so far, and take what it can of the draft. A new seed avoids `played`."""
        if work.order:
            return self._ordered(work, work.order)
        return self._view(self._kit(work), work, played)

    def kind_of(self, file: Upload) -> FileKind:
        return kind_of(file)

    def open_file(self, file: Upload, printing: dict[str, Any]) -> View:
        file, options = kit_and_options(file)
        printed_with = {name: value for name, value in options.items() if name not in ("font", *NEEDS_AN_INSTALL)}
        return self._changed(open_kit(file, self._roller), Work("", as_data(printed_with) or printing))

    def open_game(self, file: Upload) -> OwnGame:
        """Read a game's zip, and prove that a kit of it can be printed."""
        self._roller.take_warnings()
        return self._own_game(read_game(file, self._roller.warn))

    def game_of(self, work: Work) -> OwnGame:
        """Give the game that a saved kit has brought with it."""
        return self._own_game(self._kit(work).game)

    def set_game(self, work: Work, source: str) -> View:
        """Draw the kit again from a new version of its game's files."""
        kit = self._kit(work)
        changed, lost = with_game(kit, _game_in(source), self._roller)
        if lost:
            self._roller.warn(replaced(titles_of(parts_of(kit), lost)))
        return self._changed(changed, work)

    def game_to_start_from(self) -> bytes:
        from matinee.games.from_data.files import starter_files  # late: the static site fetches it only when needed

        return zipped("my-game", starter_files())

    def _own_game(self, game: Game[Any]) -> OwnGame:
        if not game.source:
            raise MatineeError(f"{game.title} is not a game that is made of data files.")
        warnings = [for_the_page(warning) for warning in self._roller.take_warnings()]
        sample = self._roller.roll_with(game, "matinee", game.options(), None)
        proof = Proof(sample, PrintOptions(), self._roller, self._press)
        return OwnGame(listing(game), msgspec.json.encode(game.source).decode(), warnings, proof.sample_pages())

    def roll_again(self, work: Work, played: tuple[str, ...] = ()) -> View:
        """Roll a whole new kit with the same options and content. Given no kits, it avoids what the last one did."""
        return self.show(structs.replace(work, draft=work.draft | {"seed": seeds.invent()}), played)

    def avoid(self, work: Work, played: tuple[str, ...], group: dict[str, Any] | None = None) -> View:
        """Make the kit differ from these kits. A `group` gives the options, such as names, that it takes first."""
        kit = self._kit(work)
        if group:
            options = parse_roll_options(kit.game, kit.options.values() | without_files(group, kit.options.declared()))
            kit, _ = with_options(kit, options, kit.content, self._roller)
        return self._changed(with_history(kit, self._history(played, kit.game, kit.seed), self._roller), work)

    def past_kit(self, file: Upload) -> PastKit:
        kit = open_kit(kit_and_options(file)[0], self._roller)
        self._roller.take_warnings()  # they are not about the kit that is open
        if kit.is_table_box:
            raise MatineeError(f"{file} is a convention's table box, which nobody plays. Add a sitting's kit.json.")
        name = seeds.folder_name(kit.game.id, kit.seed)
        return PastKit(name, kit.game.id, kit.seed, as_data(kit.options.values()), kit.plain().to_json())

    def set_content(self, work: Work, file: Upload | None) -> View:
        """Add a content file's entries to the kit, or with no file, take them all out."""
        kit = self._kit(work)
        if file:
            return self._changed(with_content_file(kit, file, self._roller), work)
        options = kit.options.parse(kit.options.values() | {"content": None, "content_only": False})
        return self._changed(with_options(kit, options, None, self._roller)[0], work)

    def form(self, work: Work, part: str) -> list[Control]:
        return form_of(self._kit(work), part)

    def reroll(self, work: Work, path: str, times: Annotated[int, Meta(ge=1, le=ALTERNATIVES)]) -> View:
        """Roll a part again. Each of `alternatives` is one more roll, so `times` also chooses among those."""
        kit = reroll_parts(self._kit(work), [path] * times, self._roller)
        return self._changed(kit, structs.replace(work, draft=without_values(work.draft, path)))

    def alternatives(self, work: Work, path: str) -> list[Alternative]:
        """Say what a part would be after each of its next few rolls."""
        kit, found = self._kit(work), []
        was = control_at(kit, path)  # it refuses a path that is not spelt as the kit spells it
        for _ in range(ALTERNATIVES):
            kit = reroll_part(kit, path, self._roller)
            found.append(Alternative(*summary_of(kit, path, was)))
        self._roller.take_warnings()  # the one that is chosen will give its own
        return found

    def picture(self, work: Work, page: int, width: Annotated[int, Meta(ge=16, le=4000)]) -> bytes:
        return self._proof(work).picture(page, width)

    def spots(self, work: Work, page: int) -> list[Spot]:
        return self._proof(work).spots(page)

    def page_of(self, work: Work, part: str) -> int:
        return self._proof(work).page_of(part)

    def pdf(self, work: Work) -> bytes:
        return self._proof(work).pdf

    def changes(self, work: Work, printed: Printed) -> Changes:
        return self._proof(work).changes(printed)

    def reprint(self, work: Work, printed: Printed) -> bytes:
        return self._proof(work).reprint(printed)

    def folder(self, work: Work) -> bytes:
        """Give the kit's whole folder, as a zip."""
        proof = self._proof(work)
        printed = print_kit(proof.kit, proof.options, self._roller, self._press)
        self._press.take_warnings()  # the view has shown them
        files = folder_files(proof.kit, printed.files, printed.manifest)
        return zipped(seeds.folder_name(proof.kit.game.id, proof.kit.seed), files)

    def handouts(self, work: Work) -> bytes:
        """Give every player's handout, as a zip."""
        return zipped(HANDOUTS_FOLDER, self._proof(work).handouts)

    def handout_names(self, work: Work) -> list[str]:
        return list(readers(self._proof(work).kit))

    def handout(self, work: Work, file: str) -> bytes:
        if file not in (files := self._proof(work).handouts):
            raise unknown("handout", file, files)
        return files[file]

    def box(self, work: Work) -> bytes:
        proof = self._proof(work)
        options = replace(proof.options, only=(TUCK_BOX.id,), poster=False)
        return Proof(proof.kit, options, self._roller, self._press).pdf

    def calibration(self, work: Work) -> bytes:
        return calibration_sheet(self._print_options(work), self._press)

    def content_to_start_from(self, game: str, source: str = "") -> bytes:
        if (found := _game_in(source) if source else find_game(game)).content is None:
            raise MatineeError(f"{found.title} has no tables to add to.")
        return as_csv(found.content, self._roller.tables(found, found.newest_edition), self._roller.labels(found))

    def add_font(self, file: Upload) -> str:
        """Keep a font for as long as the service runs, and give the name by which work refers to it."""
        return self.supplies.add_font(file)

    def _history(self, played: Sequence[str], game: Game[Any], seed: str) -> History | None:
        return history_of((self._opened("A past kit", text) for text in played), game, but_seed=seed)

    def _ordered(self, work: Work, order: Order) -> View:
        self._roller.take_warnings()
        asked = read_link(order.link) if order.link else Linked(order.game, seeds.invent(order.luck), order.options, {})
        game, seed = _game_in(order.source) if order.source else find_game(asked.game), seeds.normalise(asked.seed)
        options = parse_roll_options(game, without_files(asked.options, game.options.declared()))
        kit = self._roller.roll_with(game, seed, options, None, history=self._history(order.played, game, seed))
        return self._changed(kit, structs.replace(work, printing=asked.printing or work.printing, order=None))

    def _changed(self, kit: CheckedKit, work: Work) -> View:
        return self._view(kit, structs.replace(work, kit=kit.plain().to_json()))

    def _view(self, kit: CheckedKit, work: Work, played: Sequence[str] = ()) -> View:
        printing = dict(work.printing)
        if rules := take_rules(printing):  # where a folder, or a browser, kept them among the print options
            kit = with_rules(kit, rules, lambda message: None)
            work = structs.replace(work, kit=kit.plain().to_json(), printing=printing)
        settler = Settler(self._roller, self._proof_of, partial(self._history, played, kit.game))
        settled = settler.settle(kit, work)
        return self._proof_of(settled.kit, settled.work).view(settled)

    def _kit(self, work: Work) -> CheckedKit:
        self._roller.take_warnings()  # any that are left belong to a call that was refused
        return self._opened("kit.json", work.kit)

    def _opened(self, name: str, text: str) -> CheckedKit:
        return self._roller.opened.get(
            digest(data := text.encode()), lambda: open_kit(Upload(name, data), self._roller)
        )

    def _proof(self, work: Work) -> Proof:
        return self._proof_of(self._kit(work), work)

    def _proof_of(self, kit: CheckedKit, work: Work) -> Proof:
        key = digest(msgspec.json.encode((work.kit, work.printing, work.fonts), order="sorted"))
        return self._proofs.get(key, lambda: Proof(kit, self._print_options(work), self._roller, self._press))

    def _print_options(self, work: Work) -> PrintOptions:
        options = PrintOptions.parse(without_files(work.printing, PrintOptions.declared()) | {"for_browser": True})
        return self.supplies.ready(options, work.fonts)


def _game_in(source: str) -> Game[Any]:
    try:
        return game_from(msgspec.json.decode(source, type=Source))
    except msgspec.DecodeError:
        raise MatineeError("This browser's copy of the game is damaged. Drop its zip on the page again.") from None

"""Everything that the page can ask for. Each public method is a call, and its annotations are checked.

The page holds the work and sends it with each call, so a service that is started again has lost nothing.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from matinee.base import seeds
from matinee.base.errors import Fault, MatineeError, TooLong, rules_broken, unknown
from matinee.base.files import Upload, digest
from matinee.base.memo import Memo
from matinee.base.record import as_data
from matinee.contract.content import ContentFile
from matinee.contract.game import Game
from matinee.contract.rolling import History
from matinee.design.tuck_box import TUCK_BOX
from matinee.games import find_game
from matinee.kit.checking import open_kit
from matinee.kit.content_file import as_csv
from matinee.kit.editing import mentions_renamed, with_options, with_values
from matinee.kit.history import history_of
from matinee.kit.reroll import reroll_part
from matinee.kit.roller import Roller, parse_roll_options
from matinee.kit.saved import CheckedKit
from matinee.printing.press import Press
from matinee.publish.build import print_kit
from matinee.publish.calibrate import calibration_setup, calibration_sheet
from matinee.publish.folder import folder_files
from matinee.publish.handouts import HANDOUTS_FOLDER, readers
from matinee.publish.print_options import PrintOptions
from matinee.web.catalogue import Control
from matinee.web.parts import TOO_LONG, control_at, form_of, summary_of, titles_of, typed
from matinee.web.proof import Changes, Printed, Proof, View
from matinee.web.spots import Spot
from matinee.web.supplies import Supplies
from matinee.web.work import Work, read_link, without_files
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


class Service:
    def __init__(self, before_printing: Callable[[PrintOptions], None] = lambda options: None) -> None:
        self.supplies = Supplies(before_printing)
        self._roller, self._press = Roller(), Press()
        self._proofs = Memo[Proof](6)

    def roll(
        self,
        game: str,
        seed: str | None,
        options: dict[str, Any],
        printing: dict[str, Any],
        played: tuple[str, ...] = (),
    ) -> View:
        found, seed = find_game(game), seeds.given_or_invented(seed)
        parsed = parse_roll_options(found, without_files(options, found.options.declared()))
        kit = self._roller.roll_with(found, seed, parsed, None, history=self._history(played, found, seed))
        return self._view(kit, Work("", printing))

    def open_link(self, fragment: str) -> View:
        linked = read_link(fragment)
        return self.roll(linked.game, linked.seed, linked.options, linked.printing)

    def open_file(self, file: Upload, printing: dict[str, Any]) -> View:
        return self._view(open_kit(file, self._roller), Work("", printing))

    def show(self, work: Work) -> View:
        return self._proof(work).view(work, [])

    def roll_again(self, work: Work, seed: str | None, played: tuple[str, ...] = ()) -> View:
        """Roll a whole new kit with the same options and content. Given no kits, it avoids what the last one did."""
        kit = self._proof(work).kit
        if seed is not None and not seed.strip():
            raise MatineeError("The seed is empty. Type any words.")
        seed = seeds.given_or_invented(seed)
        history = self._history(played, kit.game, seed) or kit.history
        return self._view(self._roller.roll_with(kit.game, seed, kit.options, kit.content, history=history), work)

    def avoid(self, work: Work, played: tuple[str, ...]) -> View:
        """Roll the same seed so that it differs from these kits, or with none, as the seed alone would."""
        proof = self._proof(work)
        kit = proof.kit
        if (history := self._history(played, kit.game, kit.seed)) == kit.history:
            return self.show(work)
        view = self._view(self._roller.roll_with(kit.game, kit.seed, kit.options, kit.content, history=history), work)
        if proof.edited:
            view.warnings.append("That rolled the kit again, without your changes. Undo brings them back.")
        return view

    def past_kit(self, file: Upload) -> PastKit:
        kit = open_kit(file, self._roller)
        self._roller.take_warnings()  # they are not about the kit that is open
        if kit.is_table_box:
            raise MatineeError(f"{file} is a convention's table box, which nobody plays. Add a sitting's kit.json.")
        name = seeds.folder_name(kit.game.id, kit.seed)
        return PastKit(name, kit.game.id, kit.seed, as_data(kit.options.values()), kit.plain().to_json())

    def set_options(self, work: Work, options: dict[str, Any]) -> View:
        kit = self._proof(work).kit
        return self._changed(work, without_files(options, kit.options.declared()), kit.content)

    def set_content(self, work: Work, file: Upload | None) -> View:
        if file is None:
            return self._changed(work, {"content": None, "content_only": False}, None)
        game = self._proof(work).kit.game
        if (content := self._roller.read_content(game, file)) is None:
            raise MatineeError(f"{game.title} has no tables to add to.")
        try:
            return self._changed(work, {}, content)
        finally:
            self._roller.take_warnings()  # those about a file that was refused must not reach the next view

    def form(self, work: Work, part: str) -> list[Control]:
        return form_of(self._proof(work).kit, part)

    def edit(self, work: Work, changes: dict[str, str | bool]) -> View:
        proof, values = self._proof(work), dict[str, object]()
        names = {f"{part.path}/name" for part in proof.parts}
        for path, text in changes.items():
            values[path] = typed(control_at(proof.kit, path), text)
            if path in names:
                values = mentions_renamed(proof.kit, path, str(values[path]), self._roller) | values
        try:
            return self._view(with_values(proof.kit, values), work)
        except TooLong as error:
            raise _too_long(error, {path: values[path] for path in changes}) from None

    def reroll(self, work: Work, path: str, times: Annotated[int, Meta(ge=1, le=ALTERNATIVES)]) -> View:
        """Roll a part again. Each of `alternatives` is one more roll, so `times` also chooses among those."""
        kit = self._proof(work).kit
        for _ in range(times):
            kit = reroll_part(kit, path, self._roller)
        return self._view(kit, work)

    def alternatives(self, work: Work, path: str) -> list[Alternative]:
        """Say what a part would be after each of its next few rolls."""
        kit, found = self._proof(work).kit, []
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
        printed = print_kit(proof.kit, proof.options, self._press, edited=proof.edited)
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
        return Proof(proof.kit, options, self._press, edited=proof.edited).pdf

    def calibration(self, work: Work) -> bytes:
        return calibration_sheet(calibration_setup(self._print_options(work)), self._press)

    def content_to_start_from(self, game: str) -> bytes:
        if (found := find_game(game)).content is None:
            raise MatineeError(f"{found.title} has no tables to add to.")
        return as_csv(found.content, self._roller.tables(found, found.newest_edition))

    def add_font(self, file: Upload) -> str:
        """Keep a font for as long as the service runs, and give the name by which work refers to it."""
        return self.supplies.add_font(file)

    def _history(self, played: tuple[str, ...], game: Game[Any], seed: str) -> History | None:
        def opened(data: bytes) -> CheckedKit:
            return self._roller.opened.get(digest(data), lambda: open_kit(Upload("A past kit", data), self._roller))

        return history_of((opened(text.encode()) for text in played), game, but_seed=seed)

    def _changed(self, work: Work, options: Mapping[str, object], content: ContentFile | None) -> View:
        kit = self._proof(work).kit
        parsed = parse_roll_options(kit.game, kit.options.values() | dict(options))
        changed, lost = with_options(kit, parsed, content, self._roller)
        view = self._view(changed, work)
        if titles := titles_of(self._proof(work).parts, lost):
            listed = ", ".join(titles[:6]) + (" and more" if titles[6:] else "")
            view.warnings.append(f"That replaced changes to {listed}. Undo brings them back.")
        return view

    def _view(self, kit: CheckedKit, work: Work) -> View:
        warnings, work = self._roller.take_warnings(), msgspec.structs.replace(work, kit=kit.plain().to_json())
        return self._proof(work, kit).view(work, warnings)

    def _proof(self, work: Work, known: CheckedKit | None = None) -> Proof:
        def make() -> Proof:
            kit = known or open_kit(Upload("kit.json", work.kit.encode()), self._roller)
            return Proof(kit, self._print_options(work), self._press, edited=self._roller.is_edited(kit))

        return self._proofs.get(digest(msgspec.json.encode(work, order="sorted")), make)

    def _print_options(self, work: Work) -> PrintOptions:
        options = PrintOptions.parse(without_files(work.printing, PrintOptions.declared()))
        return self.supplies.ready(options, work.fonts)


def _too_long(error: TooLong, changes: Mapping[str, object]) -> MatineeError:
    """Put the fault at the field whose text doesn't fit, or failing that at the longest that was changed."""
    by_length = sorted(changes, key=lambda path: -len(str(changes[path])))
    blamed = [path for path in by_length if str(changes[path]).strip().casefold() in error.text.casefold()]
    return rules_broken([Fault(TOO_LONG, [*blamed, *by_length][0])])

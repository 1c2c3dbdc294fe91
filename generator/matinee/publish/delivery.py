"""Printing a kit into a folder, which remembers how it was last printed and what is on paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matinee.base.errors import stop_if_strict
from matinee.design.pieces import PageRange
from matinee.kit.roller import Roller
from matinee.kit.rules import pocket_rules, take_rules, with_rules
from matinee.kit.saved import CheckedKit
from matinee.printing.press import Press
from matinee.publish.build import PrintedKit, print_kit
from matinee.publish.composing import kit_code
from matinee.publish.folder import KitFolder, manifest_in
from matinee.publish.last_build import SELECTION, options_in
from matinee.publish.print_options import PrintOptions
from matinee.publish.reprint import ONLY_FILE, REPRINT_FILE, digests_in, kit_reprint
from matinee.publish.selection import cuts_down, pieces_of

_EXTRAS = ("tagged", "fillable", "png", "handouts")  # each is an option, and the folder that it fills


@dataclass(frozen=True)
class Report:
    kit: CheckedKit  # under the rules that it was printed by
    options: PrintOptions
    pdf: Path  # which has the pieces that were asked for
    contents: Sequence[PageRange]
    warnings: Sequence[str]
    files: Sequence[str]
    recalled: Mapping[str, Any] = field(default_factory=dict)  # the options that were not given, and are not defaults
    reprint: Sequence[str] = ()  # what is in reprint.pdf, in sentences


def deliver(
    kit: CheckedKit,
    out: Path,
    given: Mapping[str, object],
    roller: Roller,
    press: Press,
    usual: Mapping[str, Any] | None = None,
) -> Report:
    """Each option is as `given`, or else as the folder last had it, or else as is `usual` for the kit's group."""
    given = {name: value for name, value in given.items() if value is not None}
    last = manifest_in(out)
    last = last if last.get("code") == kit_code(kit) else {}
    before = options_in(last) if last else dict(usual or {})
    rules, rules_before = take_rules(given), take_rules(before)
    if kit.rules is None:
        kit = with_rules(kit, rules_before, lambda message: None)
    recalled = {name: value for name, value in before.items() if name not in (*SELECTION, *given)}
    options = PrintOptions.parse(recalled | given)
    asked = with_rules(kit, (pocket_rules([kit.game]) if options.pocket else {}) | rules, roller.warn)
    is_apart = cuts_down(options, pieces_of(asked), _pieces_in(last))
    if is_apart:  # so the options that were given are for only.pdf alone
        recalled = {name: value for name, value in recalled.items() if name not in (*_EXTRAS, "poster")}
        options = PrintOptions.parse(recalled | given)
    folder = KitFolder(out, kit if is_apart else asked, roller, force=options.force)
    chosen = print_kit(asked, options, roller, press)
    idle = [warning for name, warning in chosen.idle.items() if name in given]
    warnings = [*roller.take_warnings(), *press.take_warnings(), *idle]
    stop_if_strict(warnings, strict=options.strict)

    whole_options = PrintOptions.parse(before) if is_apart else options
    whole = print_kit(kit, whole_options, roller, press) if is_apart else chosen
    still_good = folder.own_files() if last.get("fingerprint") == whole.manifest["fingerprint"] else {}
    files = whole.files | {name: file for name, file in still_good.items() if name not in (*whole.files, REPRINT_FILE)}
    files |= _apart(chosen) if is_apart else {}
    on_paper = _on_paper(last, is_printed=options.printed)
    reprint = kit_reprint(kit.game.title, on_paper, whole.manifest, lambda: whole.files["kit.pdf"])
    if reprint.sheet_count:
        files[REPRINT_FILE] = reprint.file(whole_options.setup())
    folder.write(files, whole.manifest | ({"on_paper": on_paper} if reprint.sheet_count else {}))

    recalled |= asked.other_rules if not rules and rules_before else {}
    pdf = out / (ONLY_FILE if is_apart else "kit.pdf")
    return Report(asked, options, pdf, chosen.contents, warnings, list(chosen.files), recalled, reprint.sentences())


def _pieces_in(manifest: Mapping[str, Any]) -> list[str]:
    pieces = manifest.get("pieces")
    return [str(piece.get("id")) for piece in pieces if isinstance(piece, dict)] if isinstance(pieces, list) else []


def _apart(chosen: PrintedKit) -> dict[str, bytes]:
    extras = {name: file for name, file in chosen.files.items() if name.split("/")[0] in _EXTRAS}
    return {ONLY_FILE: chosen.files["kit.pdf"]} | extras


def _on_paper(last: Mapping[str, Any], *, is_printed: bool) -> list[str]:
    """Give the digests of the pages that the user has. A build that had no reprint counts as printed."""
    if is_printed or REPRINT_FILE not in last.get("files", ()):
        return digests_in(last)
    return list(map(str, last["on_paper"])) if isinstance(last.get("on_paper"), list) else []

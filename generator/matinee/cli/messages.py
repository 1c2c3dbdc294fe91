"""What the commands say."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from matinee.base.option_kinds import Choice, WholeNumber
from matinee.base.options import Option
from matinee.base.shell import local_flags
from matinee.base.words import counted
from matinee.contract.game import Game
from matinee.kit.rules import rules_options
from matinee.kit.saved import CheckedKit
from matinee.publish.print_options import printer_setting

if TYPE_CHECKING:
    from matinee.publish.delivery import Report
    from matinee.publish.doctor import Finding


def describe(option: Option) -> str:
    words, kind = [option.help], option.kind
    if isinstance(kind, WholeNumber):
        words.append(f"From {kind.low} to {kind.high}.")
    if isinstance(kind, Choice) and "|" not in kind.placeholder:
        words.append(f"One of {', '.join(kind.choices)}.")
    if option.name == "paper":
        words.append(f"Default: MATINEE_PAPER, or {option.default}.")
    elif option.default and not isinstance(option.default, tuple):
        words.append(f"Default: {option.default}.")
    return " ".join(words)


def catalogue(game: Game[Any]) -> str:
    options = [(f"{each.flag} {each.kind.placeholder}", describe(each)) for each in game.options.declared().values()]
    pieces = [(piece.id, f"{piece.title}. {piece.use}") for piece in game.every_piece.values()]
    heading = f"{game.id}: {game.title}\n{game.blurb}"
    paths = _wrapped(["  " + ", ".join(part.path for part in game.rerolls)])
    return (
        f"{heading}\n\nOptions\n{_columns(options)}\n\nPieces, for --only and "
        f"--skip\n{_columns(pieces)}\n\nPaths, for reroll\n{paths}"
    )


def summary(kit: CheckedKit) -> str:
    return _wrapped([f"{kit.game.title}, seed {kit.seed}", "", *kit.game.summary(kit.rolled)])


def changes(before: CheckedKit, after: CheckedKit) -> str:
    """Give the lines of the summary that are new, each under the one that has its path."""
    old, shown, heading = set(before.game.summary(before.rolled)), list[str](), ""
    for line in after.game.summary(after.rolled):
        heading = heading if line.startswith(" ") else line
        if line not in old:
            shown += [text for text in dict.fromkeys((heading, line)) if text not in shown]
    return _wrapped(shown)


def _wrapped(lines: Sequence[str]) -> str:
    width = max(40, min(shutil.get_terminal_size().columns, 110))
    indents = (" " * (len(line) - len(line.lstrip()) + 2) for line in lines)
    return "\n".join(textwrap.fill(line, width, subsequent_indent=i) for line, i in zip(lines, indents, strict=True))


def delivery_note(report: "Report") -> str:
    """Say what was made, and what to print."""
    from matinee.publish.reprint import (  # late: a command that prints nothing should not wait for it
        ONLY_FILE,
        REPRINT_FILE,
    )

    kit, setup, folder = report.kit, report.options.setup(), report.pdf.parent
    is_apart = report.pdf.name == ONLY_FILE
    at_home = [span.last for span in report.contents if span.piece.part != "poster"]
    made, advice = [], []
    if at_home:
        made.append(counted(max(at_home) // 2 if setup.duplex else max(at_home), f"{setup.paper.name} sheet"))
        advice.append(f"Print {report.pdf} on {printer_setting(setup)} (actual size).")
    if len(at_home) < len(report.contents):
        made.append("a poster")
        advice = [f"{line} Leave out its last page, the poster." for line in advice]
        advice.append(
            f"Take {report.pdf if is_apart else folder / 'parts' / 'poster.pdf'} to a copy shop, to be printed at 100%."
        )
    folders = Counter(
        name.split("/")[0] for name in report.files if name.startswith(("tagged/", "fillable/", "png/", "handouts/"))
    )
    advice += [f"Also {counted(count, 'file')} in {folder / name}" for name, count in folders.items()]
    skipped = (piece for piece in kit.played.contents if piece.id in report.options.skip and piece.need == "essential")
    advice += [f"Without {piece.id}, the table will lack this: {piece.title}. {piece.use}" for piece in skipped]
    if is_apart:
        advice.append(f"{folder / 'kit.pdf'} still has the fuller kit.")
    declared = report.options.declared() | rules_options()
    if kept := {name: value for name, value in report.recalled.items() if value != declared[name].default}:
        advice.append(f"Kept from last time: {' '.join(local_flags(kept, declared))}")
    if report.reprint:
        advice.append(f"\nIf you have printed this kit before, you need only {folder / REPRINT_FILE}.")
        advice += [*report.reprint, "That file gathers every change, until you print the kit with --printed."]
    rows = [("Pages", "Piece", "Need", "Print on", "" if is_apart else "Also in")]
    for span in report.contents:
        piece, part = span.piece, "" if is_apart else f"parts/{span.piece.part}.pdf"
        rows.append((span.pages.replace("–", "-"), piece.title, piece.need, piece.stock, part))
    heading = f"Made {kit.game.title}, seed {kit.seed}: {' and '.join(made)} in {folder}"
    return "\n\n".join([heading, _columns(rows), "\n".join(advice)])


def diagnosis(findings: Sequence["Finding"]) -> str:
    rows = [("FAULT" if finding.remedy else "ok", finding.subject, finding.detail) for finding in findings]
    remedies = dict.fromkeys(finding.remedy for finding in findings if finding.remedy)
    verdict = "\n  ".join(["To mend it, run:", *remedies]) if remedies else "Ready to print."
    return f"{_columns(rows)}\n\n{verdict}"


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(("  " + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows)

"""What the commands say."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Sequence
from typing import Any

from matinee.base.options import Option
from matinee.contract.game import Game
from matinee.convention.pack import Packed
from matinee.games import find_game
from matinee.kit.saved import Kit, checked
from matinee.publish.build import Report
from matinee.publish.doctor import Finding
from matinee.publish.print_options import printer_setting


def describe(option: Option) -> str:
    shown = option.metavar and option.default and not isinstance(option.default, tuple)
    return f"{option.help} Default: {option.default}." if shown else option.help


def catalogue(game: Game[Any]) -> str:
    options = [(f"{option.flag} {option.metavar or ''}", describe(option)) for option in game.options]
    pieces = [(piece.id, f"{piece.title}. {piece.use}") for piece in game.contents]
    heading = f"{game.id}: {game.title}\n{game.blurb}"
    paths = _wrapped(["  " + ", ".join(part.path for part in game.rerolls)])
    return (
        f"{heading}\n\nOptions\n{_columns(options)}\n\nPieces, for --only and "
        f"--skip\n{_columns(pieces)}\n\nPaths, for reroll\n{paths}"
    )


def summary(kit: Kit) -> str:
    game = find_game(kit.game)
    return _wrapped([f"{game.title}, seed {kit.seed}", "", *game.summary(checked(kit))])


def changes(before: Kit, after: Kit) -> str:
    """The lines of the summary that are new, each under the one that has its path."""
    game, shown, heading = find_game(after.game), list[str](), ""
    old = set(game.summary(checked(before)))
    for line in game.summary(checked(after)):
        heading = heading if line.startswith(" ") else line
        if line not in old:
            shown += [text for text in dict.fromkeys((heading, line)) if text not in shown]
    return _wrapped(shown)


def _wrapped(lines: Sequence[str]) -> str:
    width = max(40, min(shutil.get_terminal_size().columns, 110))
    indents = (" " * (len(line) - len(line.lstrip()) + 2) for line in lines)
    return "\n".join(textwrap.fill(line, width, subsequent_indent=i) for line, i in zip(lines, indents, strict=True))


def delivery_note(kit: Kit, report: Report) -> str:
    """What was made, and what to print."""
    at_home = [entry.last for entry in report.contents if entry.piece.part != "poster"]
    sheets = max(at_home, default=0) // (1 + report.setup.duplex)
    made = [f"{sheets} {report.setup.paper.name} sheet{'s' * (sheets != 1)}"] * bool(sheets)
    advice = f"Print {report.folder / 'kit.pdf'} on {printer_setting(report.setup)} (actual size)."
    if len(at_home) < len(report.contents):
        made.append("a poster")
        advice = f"{advice} Leave out its last page, the poster.\n" * bool(sheets)
        advice += f"Take {report.folder / 'parts' / 'poster.pdf'} to a copy shop, to be printed at 100%."
    rows = [("Pages", "Piece", "Need", "Print on", "Also in")] + [
        (
            entry.pages.replace("–", "-"),
            entry.piece.title,
            entry.piece.need,
            entry.piece.stock,
            f"parts/{entry.piece.part}.pdf",
        )
        for entry in report.contents
    ]
    folders = Counter(name.split("/")[0] for name in report.files if name.startswith(("tagged/", "fillable/", "png/")))
    advice += "".join(f"\nAlso {n} file{'s' * (n > 1)} in {report.folder / name}" for name, n in folders.items())
    return (
        f"Made {find_game(kit.game).title}, seed {kit.seed}: "
        f"{' and '.join(made)} in {report.folder}\n\n{_columns(rows)}\n\n{advice}"
    )


def packing_note(packed: Packed) -> str:
    """The plan, and what to do with the folder."""
    plan, lines = packed.plan, []
    for sitting in plan.sittings:
        lines += [f"\n{sitting.slot or 'Tables'}"] * (f"\n{sitting.slot or 'Tables'}" not in lines)
        people = ", ".join(person.name + " (GM)" * person.gm for person in sitting.people) or "open to walk-ups"
        lines.append(f"  {sitting.code:4} {find_game(sitting.game).title}: {people}")
    lines += [f"\nWaiting: {', '.join(person.name for person in plan.waiting)}"] * bool(plan.waiting)
    count, seated = len(plan.sittings), sum(len(sitting.people) for sitting in plan.sittings)
    size = f"{count} table{'s' * (count != 1)}" + f" for {seated} {'person' if seated == 1 else 'people'}" * bool(
        seated
    )
    if not packed.written:
        return "\n".join([f"The plan: {size}. Nothing was written.", *lines])
    lines += [
        f"\nFor the copy shop: {packed.folder / 'copy-shop'}, starting with order.pdf",
        f"For the desk: {packed.folder / 'organiser.pdf'}",
        "For late changes: add a row to seating.csv, and run this again on that file with the same options.",
    ]
    lines += ["\nTo reprint", *(f"  {change}" for change in packed.changes)] * bool(packed.changes)
    return "\n".join([f"Made {size}, seed {packed.seed}, in {packed.folder}", *lines])


def diagnosis(findings: Sequence[Finding]) -> str:
    rows = [("MISSING" if finding.remedy else "ok", finding.subject, finding.detail) for finding in findings]
    remedies = dict.fromkeys(finding.remedy for finding in findings if finding.remedy)
    verdict = "\n  ".join(["To mend it, run:", *remedies]) if remedies else "Ready to print."
    return f"{_columns(rows)}\n\n{verdict}"


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(("  " + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows)

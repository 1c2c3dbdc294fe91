"""The commands and their flags. Values are checked where the Python API checks them.

A command imports what only it needs, so that none waits for the printing or the packs of another.
"""

import gc
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from click.shell_completion import get_completion_class

from matinee.base import seeds
from matinee.base.assets import VERSION
from matinee.base.errors import MatineeError
from matinee.base.files import write_alone
from matinee.base.shell import local_word
from matinee.cli import flags, messages
from matinee.cli.progress import ProgressBar
from matinee.cli.terminal import say, send, send_json, warn
from matinee.contract.game import Game
from matinee.convention.pack.options import SET_BY_THE_TABLE, PackOptions
from matinee.games import GAMES, open_game
from matinee.kit.checking import kit_file, open_kit
from matinee.kit.content_file import as_csv
from matinee.kit.history import roll_after
from matinee.kit.roller import Roller
from matinee.kit.rules import rules_options, take_rules
from matinee.kit.saved import CheckedKit
from matinee.publish.folder import kit_folder
from matinee.publish.last_build import group_options, out_of_date
from matinee.publish.last_build import print_command as command_to_print
from matinee.publish.print_options import PrintOptions, printer_setting

_CALIBRATE_OPTIONS = ("paper", "flip", "back_offset", "for_browser", "force")


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION)
def matinee() -> None:
    """Turn a seed into a printable kit for a B-movie tabletop game.

    \b
    Example: matinee kit snakes --seed friday --players 5
    """


@matinee.command("kit")
@flags.game
@flags.for_rolling
@flags.avoid
@flags.for_printing
@flags.out("The kit's folder. Default: output/GAME-SEED.")
def kit_command(game: str, seed: str | None, out: str | None, **options: object) -> None:
    """Roll a kit and write its PDFs.

    \b
    Example: matinee kit snakes --seed friday --players 5 --paper letter
    """
    printing, rules, roller = PrintOptions.take_from(options), take_rules(options), Roller()
    found = open_game(game, roller.warn)
    own_rules = {name: value for name, value in rules.items() if name in found.options.declared()}
    kit, last_week = _roll(found, seed, options | own_rules, roller)  # a game's length depends on its rules
    _print(kit, out, printing | rules, roller, group_options(last_week))


@matinee.command("open")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port. Default: 8642, if that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def open_command(port: int | None, no_browser: bool) -> None:
    """Choose, change and print a kit in your browser.

    \b
    Example: matinee open
    """
    import webbrowser

    from matinee.web.server import USUAL_PORT, Server

    server = Server(port)
    for name in ("SIGTERM", "SIGHUP"):  # end as Ctrl-C does, so that the temporary files are removed
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        say(server.address)
        if port is None and server.port != USUAL_PORT:
            warn(
                [f"Port {USUAL_PORT} is in use. Kits that your browser kept for that port won't show at this address."]
            )
        say("Matinee is open at that address, on this computer only. Press Ctrl-C to stop it.", err=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()  # some browsers wait
        server.run()
    say("Matinee has stopped. Your browser has kept your kits.", err=True)


@matinee.command("roll")
@flags.game
@flags.for_rolling
@flags.avoid
@click.option("--json", "as_json", is_flag=True, help="Write kit.json to standard output.")
@flags.to_a_file("Write kit.json to this file, or into this folder.")
def roll_command(game: str, seed: str | None, as_json: bool, out: str | None, force: bool, **options: object) -> None:
    """Roll a kit and show it, without making PDFs.

    \b
    Example: matinee roll snakes --seed friday --out kit.json
    """
    roller = Roller()
    kit, _ = _roll(open_game(game, roller.warn), seed, options, roller)
    warn(roller.take_warnings())
    if out is not None:
        write_alone(file := kit_file(out), kit.plain().to_json().encode(), force=force)
        warn([out_of_date(file, kit)])
        say(f"Wrote {file}. To print it, run: {command_to_print(file)}", err=True)
    if as_json:
        send_json(kit.plain().to_json())
    else:
        say(messages.summary(kit))


@matinee.command("print")
@click.argument("file", metavar="KIT.json", shell_complete=flags.files)
@flags.of(rules_options().values())
@flags.for_printing
@flags.out("The kit's folder. Default: output/GAME-SEED.")
def print_command(file: str, out: str | None, **options: object) -> None:
    """Write the PDFs for a saved kit.json.

    \b
    Example: matinee print output/snakes-friday/kit.json --ink low
    """
    roller = Roller()
    _print(kit := open_kit(file, roller), out, options, roller)
    warn([out_of_date(kit_file(file), kit)])


@matinee.command("reroll")
@click.argument("file", metavar="KIT.json", shell_complete=flags.files)
@click.argument("paths", metavar="PATH...", nargs=-1)
@click.option("--content", metavar="FILE", shell_complete=flags.files, help="First add your own entries. Edits stay.")
def reroll_command(file: str, paths: tuple[str, ...], content: str | None) -> None:
    """Roll parts of a saved kit again. `matinee roll` shows their paths.

    \b
    Example: matinee reroll output/snakes-friday/kit.json cast/3 clock
    """
    from matinee.kit.editing import reroll_parts, with_content_file
    from matinee.kit.reroll import save_with_backup

    if not paths and content is None:
        raise click.UsageError("Missing argument 'PATH...'.")
    before = open_kit(file, roller := Roller())
    after = reroll_parts(with_content_file(before, content, roller), paths, roller)
    backup = save_with_backup(after, kit_file(file))
    warn(roller.take_warnings())
    say(messages.changes(before, after))
    say(f"\nThe previous file is {backup}.")
    say(out_of_date(kit_file(file), after) or f"To print the new one, run: {command_to_print(kit_file(file))}")
    if after.table:
        say("This is a pack's table. Run the pack again too, to bring the copy shop's files up to date.")


@matinee.command("content")
@flags.game
@flags.to_a_file("Write this file, and not standard output.")
def content_command(game: str, out: str | None, force: bool) -> None:
    """Write a game's tables as CSV, to start your own from.

    \b
    Example: matinee content snakes --out mine.csv
    """
    roller = Roller()
    if (found := open_game(game, roller.warn)).content is None:
        raise MatineeError(f"{found.title} has no tables to add to.")
    table = as_csv(found.content, roller.tables(found, found.newest_edition), roller.labels(found))
    if out is None:
        send(table)
    else:
        write_alone(Path(out), table, force=force)
        say(f"Wrote {out}.")


@matinee.command("pack")
@click.argument("roster", required=False, shell_complete=flags.files)
@click.option("--seed", metavar="TEXT", help="Any text. Default: the one that the pack has, or a new one.")
@flags.of(PackOptions.declared().values())
@click.option("--json", "as_json", is_flag=True, help="Write pack.json to standard output.")
@flags.of_games(without=SET_BY_THE_TABLE)
@flags.for_printing
@flags.out("The pack's folder. Default: output/pack-SEED.")
def pack_command(roster: str | None, seed: str | None, out: str | None, as_json: bool, **options: object) -> None:
    """Seat a sign-up sheet, and write every table's kit and the copy shop's files.

    \b
    Example: matinee pack sign-ups.csv --seed spring --event "Spring Meet"
    Example: matinee pack sign-ups.csv --programme tables.csv
    Example: matinee pack --tables snakes=4,slashfest=4
    """
    from matinee.cli import pack_messages
    from matinee.cli.asking import asking
    from matinee.convention.pack.build import plan_json
    from matinee.convention.pack.order import place_order
    from matinee.convention.pack.run import build_pack
    from matinee.printing.press import Press

    order = asking(lambda answers: place_order(roster, seed, out, options | {"answer": answers}), options["answer"])
    for line in pack_messages.seed_note(
        order, seed_given=seed is not None
    ):  # first, because an interrupted run needs it
        say(line, err=True)
    with ProgressBar(in_a_log=True) as progress:
        packed = build_pack(order, Press(progress))
    for line in (line for sheet in order.sheets for line in sheet.reading):
        say(f"{line}.", err=True)
    warn(packed.warnings)
    if as_json:
        send_json(plan_json(packed.review))
    say(pack_messages.packing_note(packed), err=as_json)


@matinee.command("new")
@click.argument("folder", shell_complete=flags.files)
def new_command(folder: str) -> None:
    """Write a small game of data files, to change into your own.

    \b
    Example: matinee new my-game
    """
    from matinee.games.from_data.files import write_starter

    path = write_starter(folder)
    command = f"matinee kit {local_word(str(path) if path.is_absolute() else f'./{path.as_posix()}')} --seed 1"
    say(f"Wrote a game in {path}. Start with game.toml, which explains itself.\nTo print the game, run: {command}")


@matinee.command("games")
@click.argument("game", required=False, shell_complete=flags.files)
def games_command(game: str | None) -> None:
    """List the games, or just one, with their options, their pieces and what can be rerolled.

    \b
    Example: matinee games
    """
    say("\n\n".join(map(messages.catalogue, [open_game(game, lambda doubt: warn([doubt]))] if game else GAMES)))


@matinee.command("calibrate")
@flags.of(PrintOptions.declared()[name] for name in _CALIBRATE_OPTIONS)
@flags.out("The sheet's folder. Default: output/calibration.")
def calibrate_command(out: str | None, **options: object) -> None:
    """Write a test sheet that shows a printer's scale and back offset.

    \b
    Example: matinee calibrate --paper letter
    """
    from matinee.printing.press import Press
    from matinee.publish.calibrate import calibration_setup, write_calibration

    printing = PrintOptions.parse(options)
    file, setting = write_calibration(out, printing, Press()), printer_setting(calibration_setup(printing))
    say(f"Print {file} on {setting}, and follow its two steps.")


@matinee.command("doctor")
def doctor_command() -> None:
    """Say what this machine lacks, and how to mend it.

    \b
    Example: matinee doctor
    """
    from matinee.publish.doctor import examine

    findings = examine()
    say(messages.diagnosis(findings))
    if any(finding.remedy for finding in findings):
        sys.exit(1)


@matinee.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion_command(shell: str) -> None:
    """Write the script that lets a shell complete commands, games and options.

    \b
    Example: matinee completion bash > matinee.bash
    """
    completer = get_completion_class(shell)
    assert completer is not None
    say(completer(matinee, {}, "matinee", "_MATINEE_COMPLETE").source())


def _roll(
    game: Game[Any], seed: str | None, given: dict[str, object], roller: Roller
) -> tuple[CheckedKit, Path | None]:
    avoid = given.pop("avoid")
    kit, last_week = roll_after(game, seeds.given_or_invented(seed), given, avoid, roller)
    if seed is None:
        say(f"Seed: {kit.seed} (give --seed {kit.seed} to get this kit again)", err=True)
    return kit, last_week


def _print(
    kit: CheckedKit, out: str | None, given: dict[str, object], roller: Roller, usual: dict[str, object] | None = None
) -> None:
    gc.set_threshold(1_000_000)  # one kit leaves too little garbage to be worth a sweep
    from matinee.printing.press import Press
    from matinee.publish.delivery import deliver

    with ProgressBar() as progress:
        report = deliver(kit, kit_folder(kit, out), given, roller, Press(progress), usual)
    warn(report.warnings)
    say(messages.delivery_note(report))

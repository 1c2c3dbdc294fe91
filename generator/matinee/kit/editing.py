"""Changing a kit: its words, its options, its own content, or the earlier kits that it avoids."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from matinee.base.dice import Dice
from matinee.base.errors import Fault, MatineeError, quoted, rules_broken
from matinee.base.files import Location, Upload
from matinee.base.option_kinds import File
from matinee.base.options import Options
from matinee.base.record import as_data, convert
from matinee.contract.content import ContentFile
from matinee.contract.game import Game
from matinee.contract.options import UsualOptions
from matinee.contract.revision import Revision
from matinee.contract.rolling import History
from matinee.kit.content_file import saved_faults
from matinee.kit.parts import leaves, parts_in
from matinee.kit.reroll import roll_another
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.kit.workbench import Workbench, reroll_part


def with_values(kit: CheckedKit, values: Mapping[str, object], roller: Roller) -> CheckedKit:
    """Give a copy of a kit that has new values at these paths. The copy must keep its game's rules."""
    data = as_data(kit.rolled)
    present = dict(leaves(data))
    for path, value in values.items():
        if path not in present:
            raise rules_broken([Fault("this kit has no such value.", path)])
        *steps, last = path.split("/")
        holder = data
        for step in steps:
            holder = holder[_key(holder, step)]
        holder[_key(holder, last)] = value
    bench = Workbench(kit, roller)
    _overwrite(bench.rolled, convert(data, kit.game.record))
    return bench.finished(is_typed=True)


def _key(holder: Any, step: str) -> int | str:
    return int(step) - 1 if isinstance(holder, list) else step


def _overwrite(old: Any, new: Any) -> Any:
    """Give a record new values without replacing the records inside it, so that each keeps its identity."""
    if isinstance(old, list):
        return [_overwrite(*pair) for pair in zip(old, new, strict=True)]
    if not (isinstance(old, msgspec.Struct) and new):
        return new
    for name, value in msgspec.structs.asdict(old).items():
        setattr(old, name, _overwrite(value, getattr(new, name)))
    return old


def reroll_parts(kit: CheckedKit, paths: Sequence[str], roller: Roller) -> CheckedKit:
    for path in paths:
        kit = reroll_part(kit, path, roller)
    return kit


def with_options(
    kit: CheckedKit, options: Options, content: ContentFile | None, roller: Roller
) -> tuple[CheckedKit, list[str]]:
    """Change only what new options or content are about. It also gives the paths of any edits that had to go."""
    if isinstance(options, UsualOptions):
        options = replace(options, content=content.file if content else None)
    kit = kit.with_its_players()
    wanted = replace(kit, options=options, content=content)
    if wanted.under(kit.rules) == kit:
        return wanted, []
    bench, revise = Workbench(kit, roller), kit.game.revise
    # A kit that is still just what its seed rolls stays so, and its link or command goes on making it.
    is_the_seeds = content == kit.content and not (kit.history or roller.is_edited(kit))
    is_going_back = kit.content and not (content or bench.edits.as_dealt or kit.rerolls)
    if not revise or ((is_the_seeds or is_going_back) and not kit.table):
        fresh = roller.roll_with(kit.game, kit.seed, options, content, history=kit.history)
        typed = [path for path, part in parts_in(bench.rolled) if bench.edits.typed(part)]
        return replace(fresh, table=kit.table), typed
    roller.check_options(wanted)
    dice = Dice(kit.seed, f"{kit.game.id}/revise/{kit.seal()}", kit.edition)
    revise(bench.rolled, Revision(dice, bench.rolling(), bench.rolling(wanted)))
    changed = bench.finished(wanted)
    if changed.without != kit.without:
        roller.announce_words(changed, known=kit.without)
        sieve, seats = roller.rolling(changed).sieve, changed.seats
        for path, value in leaves(as_data(changed.rolled)):
            if value not in seats and sieve.catches(value):
                roller.warn(
                    f"{quoted(value)} has something to leave out, but stays, because you edited that part ({path})."
                )
    return changed, bench.lost


def with_history(kit: CheckedKit, history: History | None, roller: Roller) -> CheckedKit:
    """Make a kit differ from some earlier kits. If it has been changed, only its untouched repeats are rolled again."""
    if history == kit.history:
        return kit
    if not (kit.table or roller.is_edited(kit)):
        return roller.roll_with(kit.game, kit.seed, kit.options, kit.content, history=history)
    wanted, met = replace(kit, history=history), history.used if history else {}
    kit = Workbench(kit, roller).finished(wanted)
    for novelty in kit.game.novelties(kit.rolled):
        if novelty.text in met and novelty.kind not in kit.options.chosen():
            bench = Workbench(kit, roller)
            roll_another(kit, novelty.path, bench.rolled, bench.rolling())
            other = bench.finished()
            kit = kit if bench.lost or any(made.path == novelty.path for made in kit.rerolls) else other
    return kit


def with_game(kit: CheckedKit, game: Game[Any], roller: Roller) -> tuple[CheckedKit, list[str]]:
    """Roll a kit's seed with a new version of its game, and make each of its changes again where that still can be.

    It also gives the paths of the edits that could not.
    """
    options, bench = kit.with_its_players().options.values(), Workbench(kit, roller)
    span: Any = game.options.declared()["players"].kind
    options["players"] = min(max(options["players"], span.low), span.high)
    options["names"] = (options["names"] or [])[: options["players"]] or None
    content = kit.content if game.content and kit.content else None
    if content and game.content and (faults := saved_faults(content, game.content, roller.tables(game, 1))):
        raise rules_broken(faults)
    new = roller.roll_with(game, kit.seed, game.options.parse(options), content, history=kit.history)
    for made in kit.rerolls:
        with suppress(MatineeError):
            new = reroll_part(new, made.path, roller)
    lost, values = [], dict(leaves(as_data(kit.rolled)))
    for path, part in parts_in(bench.rolled):
        for name in bench.edits.as_dealt.get(id(part), ()):
            typed = {place: value for place, value in values.items() if f"{place}/".startswith(f"{path}/{name}/")}
            try:
                new = with_values(new, typed, roller)
            except MatineeError:
                lost.append(f"{path}/{name}")
    return new, lost


def with_content_file(kit: CheckedKit, file: Location | Upload | None, roller: Roller) -> CheckedKit:
    """Add the entries of a content file to those that a kit has, if a file is given."""
    if file is None:
        return kit
    named = file if isinstance(file, Upload) else File().read("The content file", file)
    if (content := roller.read_content(kit.game, named, kit.content)) is None:
        raise MatineeError(f"{kit.game.title} has no tables to add to.")
    return with_options(kit, kit.options, content, roller)[0]

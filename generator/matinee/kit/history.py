"""Reading a group's earlier kits, so that the next one can differ from them."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, NamedTuple

from matinee.base.errors import MatineeError, mention, quoted
from matinee.base.jsonfile import read_json
from matinee.contract.game import Game
from matinee.contract.rolling import History
from matinee.kit.checking import check_kit, open_kit
from matinee.kit.roller import Roller, parse_roll_options
from matinee.kit.saved import CheckedKit, Kit

_WHOLE = 27_720  # the parts in one turn at a role. Any table of up to twelve divides it evenly


class Earlier(NamedTuple):
    kit: CheckedKit
    folder: Path | None = None  # that it was printed in


def roll_after(
    game: Game[Any], seed: str, given: Mapping[str, object], avoid: object, roller: Roller
) -> tuple[CheckedKit, Path | None]:
    """Roll a kit that avoids earlier ones, and keeps the rules of the last. It also gives that last kit's folder."""
    earlier = [each for each in earlier_kits(avoid, roller) if each.kit.game.id == game.id and each.kit.seed != seed]
    history = history_of((each.kit for each in earlier), game)
    kit = roller.roll(game, seed, parse_roll_options(game, given), history)
    if not earlier:
        return kit, None
    last = max(earlier, key=lambda each: (_nights_before(each.kit), each.kit.seed, str(each.kit.rules)))
    return kit.under(last.kit.rules) if kit.rules is None else kit, last.folder


def _nights_before(kit: CheckedKit) -> int:
    """Give a number that grows from week to week. The files' dates would not survive being copied."""
    return sum(kit.history.used.values()) if kit.history else 0


def history_of(kits: Iterable[CheckedKit], game: Game[Any], *, but_seed: str | None = None) -> History | None:
    """Sum up the kits of one game, in any order. `but_seed` is the kit being rolled.

    Copies of a kit count as one night, even if one was changed later. Whatever any of them has counts as met.
    """
    nights = defaultdict[tuple[str, str], list[CheckedKit]](list)
    for kit in kits:
        if kit.game.id == game.id and kit.seed != but_seed:
            nights[kit.seed, kit.table.code if kit.table else ""].append(kit)
    used, ahead = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for copies in nights.values():
        used += reduce(or_, (Counter(each.text for each in game.novelties(kit.rolled)) for kit in copies))
        latest = max(copies, key=lambda kit: (len(kit.rerolls), kit.seal()))
        for role, holders in game.roles(latest.rolled).items():
            fair = _WHOLE * sum(has_it for _, has_it in holders) // len(holders)
            for name, has_it in holders:
                if name:
                    ahead[role][name.casefold()] += (_WHOLE if has_it else 0) - fair
    if not used:
        return None
    return History(
        dict(sorted(used.items())), {role: dict(sorted(each.items())) for role, each in sorted(ahead.items())}
    )


def earlier_kits(given: object, roller: Roller) -> Iterator[Earlier]:
    """Open a kit, a kit.json or all those under a folder, or a list of any of these."""
    for each in given if isinstance(given, list | tuple) else () if given is None else [given]:
        if isinstance(each, Kit):
            yield Earlier(check_kit(each, roller))
        elif not isinstance(each, str | os.PathLike) or not os.fspath(each) or "\0" in os.fspath(each):
            raise MatineeError(f"{mention('avoid')} takes a kit.json or a folder, not {quoted(each)}.")
        elif not os.path.exists(each):  # noqa: PTH110 (never raises)
            raise MatineeError(f"{mention('avoid')}: there is no file or folder {each}. An empty folder will do.")
        else:
            files = filter(_is_a_kit, sorted(Path(each).rglob("*.json"))) if Path(each).is_dir() else [Path(each)]
            for file in files:
                if not (kit := open_kit(file, roller)).is_table_box:
                    yield Earlier(kit, file.parent if file.name == "kit.json" else None)


def _is_a_kit(file: Path) -> bool:
    """A kit may be saved under any name. A kit.json that is damaged counts too, so that it is reported."""
    if not file.is_file() or file.name == "kit.json":
        return file.is_file()
    try:
        data = read_json(file)
    except MatineeError:
        return False
    return isinstance(data, dict) and {"format", "rolled"} <= data.keys()

"""Table boxes: the pieces that stay at one table, for all the sittings that play one game there."""

import hashlib
import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from msgspec import structs

from matinee.base import seeds
from matinee.base.words import plain
from matinee.contract.convention import Sharing, Table, TableBoxGuide
from matinee.convention.late_changes import resealed
from matinee.convention.options import PackRequest
from matinee.convention.seating.schedule import Sitting
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import pieces_of

SittingKit = tuple[Sitting, CheckedKit]


def with_boxes(
    tables: Sequence[SittingKit],
    seed: str,
    request: PackRequest,
    roller: Roller,
    *,
    saved: Sequence[CheckedKit] = (),
    whole: Collection[tuple[str, str]] = (),
) -> list[SittingKit]:
    """Add a box wherever two or more sittings can share one, and tell their kits of it.

    A box has a sitting of its own, with no slot and nobody in it, so that it is printed just as a table is.
    What has been printed stays: a `saved` box while any sitting uses it, and a `whole` sitting without a box.
    """
    kits, sharers = dict(tables), dict[tuple[str, str], list[Sitting]]()
    for sitting, kit in tables:
        if _has_boxed_pieces(kit, request.printing) and (sitting.code, sitting.game) not in whole:
            sharers.setdefault((sitting.name.casefold(), sitting.game), []).append(sitting)
    boxes = {(kit.table.name.casefold(), kit.game.id): kit for kit in saved if kit.table}
    for place, sittings in sharers.items():
        before, first = boxes.get(place), sittings[0]
        if before or len(sittings) > 1:
            guide, taken = kits[first].game.table_box, [*(each.code for each in kits), *map(box_of, saved)]
            assert guide
            box = Sitting(
                "", first.name, first.game, code=box_of(before) if before else _code(guide, first.name, taken)
            )
            kits[box] = _box_kit(box, {each: kits[each] for each in sittings}, before, seed, request, roller)
            kits |= {each: _using(box.code, kits[each], roller) for each in sittings}
    return list(kits.items())


def without_boxes(tables: Iterable[SittingKit], request: PackRequest) -> list[tuple[str, str]]:
    """Give the code and game of each sitting that is printed whole, although the pack has boxes where it can."""
    could_share = ((at, kit) for at, kit in tables if request.pack.reuse and _has_boxed_pieces(kit, request.printing))
    return [(sitting.code, sitting.game) for sitting, kit in could_share if not box_of(kit)]


def box_of(kit: CheckedKit) -> str:
    """Give the code of the box that a kit uses, or its own if it is a box. It is blank for any other kit."""
    if not kit.table:
        return ""
    return kit.table.code if kit.table.sharing else kit.table.box or ""


def _has_boxed_pieces(kit: CheckedKit, options: PrintOptions) -> bool:
    """Say whether any piece that the options ask for would go in a box."""
    boxed = {name for name, piece in pieces_of(kit, options).items() if piece.boxed and piece.part != "poster"}
    return bool(kit.game.table_box and boxed.intersection(options.only or boxed) - set(options.skip))


def _code(guide: TableBoxGuide[Any], name: str, taken: Collection[str]) -> str:
    """Make a code of the game's letters and the table's number, or else of a few letters of its name."""
    short, digest = re.sub("[^A-Z0-9]", "", plain(name).upper()), hashlib.sha256(name.casefold().encode()).hexdigest()
    endings = (*re.findall(r"\d{1,3}$", short), short[:3], *(digest[n : n + 3].upper() for n in range(60)))
    return next(code for ending in endings if ending and (code := f"{guide.letters}-{ending}") not in taken)


def _box_kit(
    box: Sitting,
    sharers: dict[Sitting, CheckedKit],
    saved: CheckedKit | None,
    seed: str,
    request: PackRequest,
    roller: Roller,
) -> CheckedKit:
    """Roll a box, or keep the saved one. It has pieces for a full table, so that players may come and go."""
    first, pack = next(iter(sharers.values())), request.pack
    game, values = first.game, first.options.values()
    assert game.table_box and game.convention
    limits = game.convention.limits
    seats = min(max(pack.venue().seats[game.id][-1], *(len(kit.seats) for kit in sharers.values())), limits[-1])
    if saved and saved.table and saved.table.sharing:
        seats = max(seats, saved.table.sharing.seats)
    table = Table(
        code=box.code,
        name=box.name,
        slot="",
        event=pack.event,
        minutes=pack.slot_minutes,
        gm=None,
        players=[],
        large_print=[],
        seal="",
        sharing=Sharing(seats, {sitting.code: sitting.slot for sitting in sharers}),
    )
    options = game.options(**{name: values[name] for name in game.table_box.options} | {"players": limits[0]})
    own_seed = seed if pack.same_kit else seeds.normalise(f"{seed} box {box.name}")
    content = first.content if "content" in game.table_box.options else None
    suits = saved and (saved.seed, saved.options, saved.content) == (own_seed, options, content)
    if saved and suits and not (request.printing.force and roller.is_edited(saved)):
        return resealed(saved, table, saved, roller)
    kit = roller.roll_with(game, own_seed, options, content)
    roller.take_warnings()  # its sittings have given the same ones
    return kit.at_table(table)


def _using(box: str, kit: CheckedKit, roller: Roller) -> CheckedKit:
    assert kit.table
    return resealed(kit, structs.replace(kit.table, box=box), kit, roller)

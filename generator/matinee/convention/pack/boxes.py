"""Table boxes: the pieces that stay at one table, for all the sittings that play one game there."""

import hashlib
import re
from collections.abc import Collection, Iterable, Sequence

from msgspec import UNSET, structs

from matinee.base import seeds
from matinee.base.words import plain
from matinee.contract.convention import Sharing
from matinee.convention.event.model import Event
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.table_kit import TableKit
from matinee.kit.roller import Roller
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import pieces_of, spelt_out, usual


def with_boxes(
    event: Event,
    tables: Sequence[TableKit],
    request: PackRequest,
    roller: Roller,
    *,
    saved: Iterable[TableKit] = (),
    whole: Collection[tuple[str, str]] = (),
) -> list[TableKit]:
    """Add a box wherever two or more sittings can share one, and tell their kits of it.

    What has been printed stays: a `saved` box while any sitting uses it, and a `whole` sitting without a box.
    """
    kits, sharers = {table.code: table for table in tables}, dict[object, list[TableKit]]()
    for table in tables:
        if _has_boxed_pieces(table, request.printing) and (table.code, table.kit.game.id) not in whole:
            sharers.setdefault(_place(table), []).append(table)
    boxes = {_place(table): table for table in saved if table.table.sharing}
    for place, sittings in sharers.items():
        before = boxes.get(place)
        if before or len(sittings) > 1:
            code = before.code if before else _code(sittings[0], {*kits, *(box.code for box in boxes.values())})
            kits[code] = _box(event, code, sittings, before, request, roller)
            kits |= {each.code: each.at(structs.replace(each.table, box=code)) for each in sittings}
    return list(kits.values())


def without_boxes(tables: Iterable[TableKit], request: PackRequest) -> tuple[tuple[str, str], ...]:
    """Give the code and game of each sitting that is printed whole, although the pack has boxes where it can."""
    could_share = (table for table in tables if request.pack.reuse and _has_boxed_pieces(table, request.printing))
    return tuple((table.code, table.kit.game.id) for table in could_share if not table.box)


def _place(table: TableKit) -> object:
    return table.table.name.casefold(), table.table.room, table.kit.game.id


def _has_boxed_pieces(table: TableKit, options: PrintOptions) -> bool:
    """Say whether any piece that the options ask for would go in a box."""
    boxed = {name for name, piece in pieces_of(table.kit).items() if piece.boxed and piece.part != "poster"}
    chosen = spelt_out(options, pieces_of(table.kit)).only or usual(options, pieces_of(table.kit))
    return bool(table.kit.game.table_box and boxed.intersection(chosen) - set(options.skip))


def _code(table: TableKit, taken: Collection[str]) -> str:
    """Make a code of the game's letters and the table's number, or else of a few letters of its name."""
    name, guide = table.table.name, table.kit.game.table_box
    assert guide
    short, digest = re.sub("[^A-Z0-9]", "", plain(name).upper()), hashlib.sha256(name.casefold().encode()).hexdigest()
    endings = (*re.findall(r"\d{1,3}$", short), short[:3], *(digest[n : n + 3].upper() for n in range(60)))
    return next(code for code in (f"{guide.letters}-{ending}" for ending in endings if ending) if code not in taken)


def _box(
    event: Event, code: str, sharers: Sequence[TableKit], saved: TableKit | None, request: PackRequest, roller: Roller
) -> TableKit:
    """Roll a box, or keep the saved one. It has pieces for a full table, so that players may come and go."""
    first, game = sharers[0], sharers[0].kit.game
    assert game.table_box and game.convention
    sizes = [max(event.seats_at(event.sittings[each.code])[1], len(each.seats)) for each in sharers]
    sizes += [saved.table.sharing.seats] if saved and saved.table.sharing else []
    sharing = Sharing(min(max(sizes), game.convention.limits[-1]), {each.code: each.table.slot for each in sharers})
    nobody: dict[str, object] = {
        "slot": "",
        "gm": None,
        "players": [],
        "large_print": [],
        "starts": UNSET,
        "lasts": UNSET,
    }
    table = structs.replace(first.table, code=code, minutes=request.pack.slot_minutes, sharing=sharing, **nobody)
    values = first.kit.options.values()
    chosen = {name: values[name] for name in game.table_box.options} | {"players": game.convention.limits[0]}
    seed = event.seed if request.pack.same_kit else seeds.normalise(f"{event.seed} box {table.name}")
    options, content = game.options(**chosen), first.kit.content if "content" in game.table_box.options else None
    has = saved and (saved.kit.seed, saved.kit.under(None).options.values() | {"without": None})
    if saved and not request.pack.forget and has == (seed, options.values() | {"without": None}):
        box = saved.at(table)
    else:
        if saved:
            saved.give_up(force=request.printing.force)
        box = TableKit(roller.roll_with(game, seed, options, content).at_table(table))
    box = box.revised((word for each in sharers for word in each.kit.without), content, roller)
    roller.take_warnings()  # its sittings have given the same ones
    return box.under(request.rolling)

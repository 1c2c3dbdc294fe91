"""Seeing that nobody meets a Story or a setting twice in one event."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from matinee.base.errors import MatineeError, quoted
from matinee.contract.game import Novelty
from matinee.convention.event.model import Event
from matinee.convention.pack.table_kit import TableKit
from matinee.kit.reroll import with_another
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit

_MET = 10_000  # a player's repeat outweighs all the GM's, and one of those outweighs all the tables that share a thing


def novelties(kit: CheckedKit, chosen: Collection[str] = ()) -> list[Novelty]:
    """List what nobody should meet twice, less any kind that the organiser has `chosen` with the option of its name."""
    kinds = kit.game.convention.once_only if kit.game.convention else ()
    return [each for each in kit.game.novelties(kit.rolled) if each.kind in kinds and each.kind not in chosen]


def without_repeats(
    event: Event, tables: Sequence[TableKit], chosen: Collection[str], roller: Roller, warn: Callable[[str], None]
) -> Iterator[TableKit]:
    """Roll again only what someone would meet twice. A table that was printed changes only what its newcomers get."""
    met, in_the_hall = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    settled = [_settled(table) for table in tables]

    def twice(people: Sequence[str], text: str) -> str:
        return f"{', '.join(event.people[id].name for id in people)} will meet this one twice: {quoted(text)}"

    for table, fixed in zip(tables, settled, strict=True):
        sitting = event.sittings[table.code]
        in_the_hall[sitting.slot].update(each.text for each in novelties(table.kit))
        for person in sitting.people:
            met[person].update(each.text for each in _in_play(table.kit) if each in fixed)
    for table, fixed in zip(tables, settled, strict=True):
        kit, sitting = table.kit, event.sittings[table.code]
        seen = sum((met[person] for person in sitting.players), Counter[str]())
        by_gm, hall = met[sitting.gm] if sitting.gm else Counter[str](), in_the_hall[sitting.slot]
        for each in _in_play(table.kit, chosen):
            if each in fixed:
                if again := [person for person in table.newcomers if met[person][each.text] > 1]:
                    warn(f"{table.code} keeps the {each.kind} that was printed, so {twice(again, each.text)}")
            elif seen[each.text] or by_gm[each.text]:
                used = hall + Counter({text: (seen[text] * _MET + by_gm[text]) * _MET for text in seen + by_gm})
                kit = _another(kit, each, used, roller)
                (now,) = (new.text for new in novelties(kit) if new.path == each.path)
                hall[now] += 1
                if again := [person for person in sitting.people if met[person][now]]:
                    warn(f"{table.code}: no {each.kind} is new to everyone there, so {twice(again, now)}")
        for person in sitting.people:
            met[person].update(each.text for each in _in_play(kit) if each not in fixed)
        yield table if kit is table.kit else table._replace(kit=kit.at_table(table.table))


def _holders(novelty: Novelty, seats: Sequence[str]) -> set[str]:
    """Find the players whose sheets have it. A number in its path is a seat. With none, the whole table has it."""
    number = next((int(step) for step in novelty.path.split("/") if step.isdecimal()), None)
    return set(seats[number - 1 : number] if number else seats) - {""}


def _in_play(kit: CheckedKit, chosen: Collection[str] = ()) -> list[Novelty]:
    """Leave out what belongs to a seat that someone has given up."""
    return [each for each in novelties(kit, chosen) if _holders(each, kit.seats) or not any(kit.seats)]


def _settled(table: TableKit) -> set[Novelty]:
    """Give what has been printed and must stay. What only newcomers hold may change, unless the kit was edited."""
    if not table.was_printed:
        return set()
    if table.edited:
        return set(novelties(table.kit))
    held = {each: _holders(each, table.seats) for each in novelties(table.kit)}
    return {each for each, holders in held.items() if not holders or not holders <= set(table.newcomers)}


def _another(kit: CheckedKit, repeat: Novelty, used: Counter[str], roller: Roller) -> CheckedKit:
    try:
        return with_another(kit, repeat.path, used, roller)
    except MatineeError:  # a content file has no other
        return kit

"""Seeing that nobody meets a Story or a setting twice in one event."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence

from matinee.base.errors import MatineeError, quoted
from matinee.contract.game import Novelty
from matinee.convention.seating.schedule import Sitting
from matinee.kit.reroll import with_another
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit

_MET = 10_000  # a player's repeat outweighs all the GM's, and one of those outweighs all the tables that share a thing


def novelties(kit: CheckedKit, chosen: Collection[str] = ()) -> list[Novelty]:
    """List what nobody should meet twice, less any kind that the organiser has `chosen` with the option of its name."""
    kinds = kit.game.convention.once_only if kit.game.convention else ()
    return [each for each in kit.game.novelties(kit.rolled) if each.kind in kinds and each.kind not in chosen]


def without_repeats(
    sittings: Sequence[Sitting],
    kits: Sequence[CheckedKit],
    *,
    printed: Sequence[CheckedKit | None],
    chosen: Collection[str],
    roller: Roller,
    warn: Callable[[str], None],
) -> list[CheckedKit]:
    """Roll again only what someone would meet twice. A table that was `printed` changes only what its newcomers get."""
    met, in_the_hall = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    settled = [_settled(kit, saved, roller) for kit, saved in zip(kits, printed, strict=True)]
    for sitting, kit, fixed in zip(sittings, kits, settled, strict=True):
        in_the_hall[sitting.slot].update(each.text for each in novelties(kit))
        for person in sitting.people:
            met[person.name].update(each.text for each in _in_play(kit) if each in fixed)
    changed = []
    for sitting, rolled, saved, fixed in zip(sittings, kits, printed, settled, strict=True):
        kit, hall, names = rolled, in_the_hall[sitting.slot], [person.name for person in sitting.people]
        seen = sum((met[person.name] for person in sitting.players), Counter[str]())
        by_gm = met[sitting.gm.name] if sitting.gm else Counter[str]()
        were_there = {*saved.seats, saved.table.gm} if saved and saved.table else set()
        for each in _in_play(rolled, chosen):
            if each in fixed:
                if again := [name for name in names if name not in were_there and met[name][each.text] > 1]:
                    warn(f"{sitting.code} keeps the {each.kind} that was printed, so {_twice(again, each.text)}")
            elif seen[each.text] or by_gm[each.text]:
                used = hall + Counter({text: (seen[text] * _MET + by_gm[text]) * _MET for text in seen + by_gm})
                kit = _another(kit, each, used, roller)
                (now,) = (new.text for new in novelties(kit) if new.path == each.path)
                hall[now] += 1
                if again := [name for name in names if met[name][now]]:
                    warn(f"{sitting.code}: no {each.kind} is new to everyone there, so {_twice(again, now)}")
        for name in names:
            met[name].update(each.text for each in _in_play(kit) if each not in fixed)
        changed.append(kit)
    return changed


def _twice(names: Sequence[str], text: str) -> str:
    return f"{', '.join(names)} will meet this one twice: {quoted(text)}"


def _holders(novelty: Novelty, seats: Sequence[str]) -> set[str]:
    """Name the players whose sheets have it. A number in its path is a seat. With none, the whole table has it."""
    number = next((int(step) for step in novelty.path.split("/") if step.isdecimal()), None)
    return set(seats[number - 1 : number] if number else seats) - {""}


def _in_play(kit: CheckedKit, chosen: Collection[str] = ()) -> list[Novelty]:
    """Leave out what belongs to a seat that someone has given up."""
    return [each for each in novelties(kit, chosen) if _holders(each, kit.seats) or not any(kit.seats)]


def _settled(kit: CheckedKit, saved: CheckedKit | None, roller: Roller) -> set[Novelty]:
    """Give what has been printed and must stay. What only newcomers hold may change, unless the kit was edited."""
    if not saved:
        return set()
    newcomers = set(kit.seats) - {*saved.seats, ""}
    if not newcomers or roller.is_edited(saved):
        return set(novelties(saved))
    return {each for each in novelties(saved) if not ((held := _holders(each, kit.seats)) and held <= newcomers)}


def _another(kit: CheckedKit, repeat: Novelty, used: Counter[str], roller: Roller) -> CheckedKit:
    try:
        return with_another(kit, repeat.path, used, roller)
    except MatineeError:  # a content file has no other
        return kit

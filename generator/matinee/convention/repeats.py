"""Seeing that nobody meets a Story or a setting twice in one event."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence

from matinee.base.errors import MatineeError, quoted
from matinee.contract.game import Novelty
from matinee.convention.seating.schedule import Sitting
from matinee.kit.reroll import with_another
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit

_MET = 10_000  # a repeat for one player outweighs any number of tables in the hall that share a thing


def novelties(kit: CheckedKit, chosen: Collection[str] = ()) -> list[Novelty]:
    """List what nobody should meet twice, less any kind that the organiser has `chosen` with the option of its name."""
    kinds = kit.game.convention.once_only if kit.game.convention else ()
    return [each for each in kit.game.novelties(kit.rolled) if each.kind in kinds and each.kind not in chosen]


def without_repeats(
    sittings: Sequence[Sitting],
    kits: Sequence[CheckedKit],
    *,
    printed: Sequence[Collection[str]],
    chosen: Collection[str],
    roller: Roller,
    warn: Callable[[str], None],
) -> list[CheckedKit]:
    """Roll again only what a player would meet twice. What each table has `printed` already stays as it is.

    A GM runs what is in the envelope, and may meet it again.
    """
    met, in_the_hall = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    for sitting, kit, fixed in zip(sittings, kits, printed, strict=True):
        in_the_hall[sitting.slot].update(each.text for each in novelties(kit))
        for person in sitting.players:
            met[person.name].update(fixed)
    changed = []
    for sitting, rolled, fixed in zip(sittings, kits, printed, strict=True):
        kit, hall = rolled, in_the_hall[sitting.slot]
        seen = sum((met[person.name] for person in sitting.players), Counter[str]())
        for repeat in (each for each in novelties(rolled, chosen) if each.text not in fixed and seen[each.text]):
            used = hall + Counter({text: times * _MET for text, times in seen.items()})
            kit = _another(kit, repeat, used, roller)
            (now,) = (each.text for each in novelties(kit) if each.path == repeat.path)
            hall[now] += 1
            if seen[now]:
                names = ", ".join(person.name for person in sitting.players if met[person.name][now])
                warn(
                    f"{sitting.code}: no {repeat.kind} is new to everyone there. {names} will meet {quoted(now)} again."
                )
        for person in sitting.players:
            met[person.name].update(each.text for each in novelties(kit) if each.text not in fixed)
        changed.append(kit)
    return changed


def _another(kit: CheckedKit, repeat: Novelty, used: Counter[str], roller: Roller) -> CheckedKit:
    try:
        return with_another(kit, repeat.path, used, roller)
    except MatineeError:  # a content file has no other
        return kit

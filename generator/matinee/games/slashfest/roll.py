"""Rules, dice and content in; a Slash-fest kit's rolled data out."""

import warnings
from collections.abc import Mapping
from typing import Any

from matinee.dice import Dice
from matinee.errors import MatineeError, MatineeWarning
from matinee.games.slashfest import length, records, rules, tables
from matinee.names import Names

PROMPT_CARDS = 12
_PORTRAITS = {"victim": 72, "slasher": 9}  # that look different


def roll(dice: Dice, options: Mapping[str, Any]) -> records.Rolled:
    settings = options["share"].of(tables.SETTINGS, 1) if options["share"] else tables.SETTINGS
    place = tables.setting(options["setting"] or (dice / "setting").pick(settings))
    seats = range(1, options["players"] + 1)
    armed = slasher_seats(seats, options["slashers"])
    casting = _Casting(place, options["locale"])
    rolled = records.Rolled(
        film=(dice / "film").pick(place.films),
        setting=records.Setting(place.name, place.icon, place.premise),
        depth=options["depth"],
        kill_rule=options["kill_rule"],
        # Everyone draws a lot, so a further player either starts or changes nothing.
        first_player=min(seats, key=lambda seat: (dice / "players" / seat / "lot").below(1 << 32)),
        players=[casting.player(dice / "players" / seat, options["depth"], seat in armed) for seat in seats],
        locations=place.locations,
        prompts=_prompts(dice / "prompts"),
    )
    for player, name in zip(rolled.players, options["names"] or (), strict=False):
        player.name = name
    if (scenes := length.typical_scenes(rolled.sets(), rolled.kill_rule)) > length.VERY_LONG:
        warning = f"This is a very long game: about {scenes} scenes, or {length.running_time(scenes, len(seats))}."
        warnings.warn(f"{warning} {shorter(rolled)}", MatineeWarning, stacklevel=3)
    return rolled


def shorter(rolled: records.Rolled) -> str:
    """What would shorten this game most."""
    if rolled.depth > rules.DEPTHS[0]:
        return f"Try --depth {rolled.depth - 1}, or vote to end early."
    return "Try more --slashers, or vote to end early."


def slasher_seats(seats: range, slashers: int | None) -> list[int]:
    """Either way, a further player changes nobody's hand."""
    if slashers is None:
        return [seat for seat in seats if seat % 3]
    if slashers > len(seats):
        raise MatineeError(
            f"--slashers {slashers} is more than one each for {len(seats)} players. Give 1 to {len(seats)}."
        )
    return list(seats[:slashers])


def hand(depth: int, armed: bool) -> tuple[rules.Type, ...]:
    return tuple("slasher" if armed and n == depth else "victim" for n in range(1, depth + 1))


class _Casting:
    def __init__(self, place: tables.SettingTable, locale: str) -> None:
        self._place, self._names = place, Names(locale)
        self._parts: list[tables.Part] = []
        self._portraits: dict[str, list[int]] = {"victim": [], "slasher": []}

    def player(self, dice: Dice, depth: int, armed: bool) -> records.Player:
        kinds = hand(depth, armed)
        return records.Player([self._character(dice / "characters" / n, kind) for n, kind in enumerate(kinds, 1)])

    def _character(self, dice: Dice, kind: rules.Type) -> records.Character:
        local, passing = (t.slashers if kind == "slasher" else t.victims for t in (self._place, tables.archetypes()))
        # Two in three belong to the setting, for as long as its own people last.
        belongs = (dice / "local").d6() > 2 and any(part not in self._parts for part in local)
        part = (dice / "part").deal(local if belongs else [*local, *passing], self._parts)
        portrait = (dice / "portrait").deal(range(_PORTRAITS[kind]), self._portraits[kind])
        return records.Character(self._names.draw(dice / "name"), part.description, kind, part.billing, portrait)


def _prompts(dice: Dice) -> list[records.Prompts]:
    table = tables.prompts()
    columns = ((dice / kind).shuffled(getattr(table, kind))[:PROMPT_CARDS] for kind in ("secret", "talent", "dread"))
    return [records.Prompts(*card) for card in zip(*columns, strict=True)]

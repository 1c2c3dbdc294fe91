"""Rules, dice and content in; a Slash-fest kit's rolled data out."""

from collections.abc import Sequence
from typing import get_args

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, mention
from matinee.games.slashfest import length, records, rules
from matinee.games.slashfest.rolling.stock import Part, Stock, choose_setting, stock
from matinee.games.slashfest.rolling.tables import PromptType, SlashfestRolling, Tables

PROMPT_CARDS = LOCATION_CARDS = 12
SLASHER, FIRST_TURN = "slasher", "first turn"  # the roles that a group takes in turns
_PORTRAITS = {"victim": 72, "slasher": 9}  # that look different


def roll(dice: Dice, rolling: SlashfestRolling) -> records.Rolled:
    setting = choose_setting(dice / "setting", rolling, wanted=rolling.options.setting)
    place = stock(setting, rolling)
    seats = range(1, rolling.options.players + 1)
    names = dict(enumerate(rolling.options.names or (), 1))
    usual = slasher_seats(seats, rolling.options.slashers)
    armed = sorted(seats, key=lambda seat: (rolling.lead(SLASHER, names.get(seat, "")), seat not in usual))[
        : len(usual)
    ]
    lots = {seat: (dice / "players" / seat / "lot").below(1 << 32) for seat in seats}
    hands, casting = [hand(rolling.options.depth, seat in armed) for seat in seats], Casting(place, rolling)
    _check_enough(place, hands)
    rolled = records.Rolled(
        film=place.films.pick(dice / "film"),
        setting=place.setting,
        depth=rolling.options.depth,
        kill_rule=rolling.options.kill_rule,
        # Everyone draws a lot, so a further player either starts or changes nothing.
        first_player=min(seats, key=lambda seat: (rolling.lead(FIRST_TURN, names.get(seat, "")), lots[seat])),
        players=[casting.player(dice / "players" / seat, kinds) for seat, kinds in enumerate(hands, 1)],
        locations=locations(dice / "locations", place),
        prompts=prompts(dice / "prompts", rolling.tables),
    )
    for player, name in zip(rolled.players, rolling.options.names or (), strict=False):
        player.name = name
    warn_if_long(rolled, rolling)
    return rolled


def warn_if_long(rolled: records.Rolled, rolling: SlashfestRolling) -> None:
    house = rolling.options.rules != "original"
    if (scenes := length.typical_scenes(rolled.sets(), rolled.kill_rule, house=house)) > length.VERY_LONG:
        time = length.running_time(scenes, len(rolled.players))
        rolling.warn(f"This is a very long game: about {scenes} scenes, or {time}. {shorter(rolled)}")


def shorter(rolled: records.Rolled) -> str:
    """Say what would shorten this game most."""
    if rolled.depth > rules.DEPTHS[0]:
        return f"Try {mention('depth', rolled.depth - 1)}."
    return f"Try more {mention('slashers')}."


def slasher_seats(seats: range, slashers: int | None) -> list[int]:
    """Choose the players who have slashers. However many are asked for, a further player changes nobody's hand."""
    if slashers is None:
        return [seat for seat in seats if seat % 3]
    if slashers > len(seats):
        raise MatineeError(
            f"{mention('slashers', slashers)} is more than one each for {len(seats)} players. Give 1 to {len(seats)}."
        )
    return list(seats[:slashers])


def hand(depth: int, armed: bool) -> tuple[rules.Type, ...]:
    return tuple("slasher" if armed and n == depth else "victim" for n in range(1, depth + 1))


def _check_enough(place: Stock, hands: Sequence[Sequence[rules.Type]]) -> None:
    for kind in place.local:
        place.parts(kind).need(sum(each.count(kind) for each in hands), f"Casting {kind}s for {place.setting.name}")
    place.locations.need(rules.LOCATION_TOKENS, f"A deck of locations for {place.setting.name}")


def locations(dice: Dice, place: Stock) -> list[records.Location]:
    return [*dice.shuffled(place.locations.own), *place.locations.rest][:LOCATION_CARDS]


class Casting:
    def __init__(self, place: Stock, rolling: SlashfestRolling) -> None:
        self._rolling, self._place, self.names = rolling, place, rolling.names(rolling.options.locale)
        self._parts: list[Part] = []
        self._portraits: dict[str, list[int]] = {"victim": [], "slasher": []}

    def meet(self, rolled: records.Rolled) -> "Casting":
        """Take note of who is cast already, for a reroll."""
        for character in (character for player in rolled.players for character in player.characters):
            self.names.avoid([character.name])
            dealt = self._rolling.edits.undone(character)
            self._parts.append(Part(dealt.billing, dealt.description))
            self._portraits[character.type].append(character.portrait)
        return self

    def player(self, dice: Dice, kinds: Sequence[rules.Type]) -> records.Player:
        return records.Player([self.character(dice / "characters" / n, kind) for n, kind in enumerate(kinds, 1)])

    def character(self, dice: Dice, kind: rules.Type) -> records.Character:
        own, local = self._place.local[kind].own, self._place.local[kind].rest
        # The user's own come first. Then two in three belong to the setting, for as long as its people last.
        pools = (own, local if (dice / "local").d6() > 2 else (), [*local, *self._place.passing[kind]])
        free = [part for part in (*own, *pools[-1]) if part not in self._parts]
        allowed = {part.description for part in self._rolling.least_used(free, lambda part: part.description)}
        fresh = ([part for part in pool if part.description in allowed and part not in self._parts] for pool in pools)
        pool = next(filter(None, fresh), None)
        if pool is None:
            raise MatineeError(f"Every {kind} in this kit's content is in use, so there is no other to roll.")
        part = (dice / "part").deal(pool, self._parts)
        portrait = (dice / "portrait").deal(range(_PORTRAITS[kind]), self._portraits[kind])
        return records.Character(self.names.draw(dice / "name"), part.description, kind, part.billing, portrait)


def prompts(dice: Dice, tables: Tables) -> list[records.Prompts]:
    pools = {kind: tables.prompt.of_type(kind).texts().need(1) for kind in get_args(PromptType)}
    columns = (pool.take(dice / kind, PROMPT_CARDS) for kind, pool in pools.items())
    return [records.Prompts(*card) for card in zip(*columns, strict=False)]

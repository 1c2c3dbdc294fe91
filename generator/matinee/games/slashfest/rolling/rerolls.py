"""The parts of a Slash-fest kit that can be rolled again."""

from collections.abc import Iterator, Sequence

from matinee.base.dice import Dice
from matinee.contract.game import Novelty, Reroll
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rolling import roll, stock
from matinee.games.slashfest.rolling.tables import SlashfestRolling


def place_of(rolled: Rolled, rolling: SlashfestRolling) -> stock.Stock:
    """A setting keeps its people and its locations when the user renames it."""
    return stock.stock(rolling.edits.undone(rolled.setting), rolling)


def casting_for(rolled: Rolled, rolling: SlashfestRolling) -> roll.Casting:
    return roll.Casting(place_of(rolled, rolling), rolling).meet(rolled)


def _character(rolled: Rolled, dice: Dice, rolling: SlashfestRolling, player: int, n: int) -> None:
    hand = rolled.players[player].characters
    hand[n] = casting_for(rolled, rolling).character(dice, hand[n].type)


def _name(rolled: Rolled, dice: Dice, rolling: SlashfestRolling, player: int, n: int) -> None:
    rolled.players[player].characters[n].name = casting_for(rolled, rolling).names.draw(dice)


def _player(rolled: Rolled, dice: Dice, rolling: SlashfestRolling, player: int) -> None:
    casting, hand = casting_for(rolled, rolling), rolled.players[player].characters
    hand[:] = [casting.character(dice / n, old.type) for n, old in enumerate(hand)]


def _film(rolled: Rolled, dice: Dice, rolling: SlashfestRolling) -> None:
    rolled.film = place_of(rolled, rolling).films.pick(dice, unless=rolled.film)


def _setting(rolled: Rolled, dice: Dice, rolling: SlashfestRolling) -> None:
    """The film, the locations and the old setting's own people go with it. Names stay, and so do edits."""
    before = place_of(rolled, rolling)
    rolled.setting = stock.choose_setting(dice, rolling, unless=rolled.setting)
    after, casting = place_of(rolled, rolling), casting_for(rolled, rolling)
    if not rolling.edits.typed(rolled.film):
        rolled.film = after.films.pick(dice / "film")
    written = [(n, at) for n, at in enumerate(rolled.locations) if rolling.edits.typed(at)]
    rolled.locations = roll.locations(dice / "locations", after)
    for n, at in written:
        rolled.locations[n : n + 1] = [at]
    for n, character in enumerate(character for player in rolled.players for character in player.characters):
        was, stays = ({part.description for part in each.local[character.type].every} for each in (before, after))
        if character.description in was - stays and not rolling.edits.typed(character, "billing"):
            new = casting.character(dice / n, character.type)
            character.billing, character.description = new.billing, new.description


def _location(rolled: Rolled, dice: Dice, rolling: SlashfestRolling, n: int) -> None:
    """A setting's own are all dealt, so once the user's are too, the new one is borrowed from another setting."""
    here, anywhere = place_of(rolled, rolling).locations, rolling.tables.location.map(stock.location)
    pools = [here.own, here.rest, [] if anywhere.closed_by else anywhere.rest]
    places = [*rolled.locations, *map(rolling.edits.undone, rolled.locations)]
    dealt = {words for at in places for words in (at.name, at.detail) if words}
    fresh = ([at for at in pool if dealt.isdisjoint((at.name, at.detail))] for pool in pools)
    rolled.locations[n] = dice.pick(next(filter(None, fresh), [rolled.locations[n]]))


def _prompts(rolled: Rolled, dice: Dice, rolling: SlashfestRolling) -> None:
    rolled.prompts = roll.prompts(dice, rolling.tables)


def _first_player(rolled: Rolled, dice: Dice, rolling: SlashfestRolling) -> None:
    rolled.first_player = dice.below(len(rolled.players)) + 1


def reseat(rolled: Rolled, names: Sequence[str], dice: Dice, rolling: SlashfestRolling) -> None:
    seats = range(1, len(names) + 1)
    armed = roll.slasher_seats(seats, rolling.options.slashers)
    for seat in seats[len(rolled.players) :]:
        rolled.dealt_for = rolled.dealt
        rolled.players.append(casting_for(rolled, rolling).player(dice / seat, roll.hand(rolled.depth, seat in armed)))
    for player, name in zip(rolled.players, names, strict=False):
        player.name = name
    if taken := [seat for seat, name in zip(seats, names, strict=True) if name]:  # a free seat can't start
        rolled.first_player = next((seat for seat in taken if seat >= rolled.first_player), taken[0])


def novelties(rolled: Rolled) -> Iterator[Novelty]:
    yield Novelty("setting", rolled.setting.name, "setting")
    for seat, player in enumerate(rolled.players, 1):
        for n, character in enumerate(player.characters, 1):
            yield Novelty("character", character.description, f"players/{seat}/characters/{n}")


def roles(rolled: Rolled) -> dict[str, list[tuple[str, bool]]]:
    names = [player.name for player in rolled.players]
    return {
        roll.SLASHER: [(name, "slasher" in kinds) for name, kinds in zip(names, rolled.sets(), strict=True)],
        roll.FIRST_TURN: [(name, seat == rolled.first_player) for seat, name in enumerate(names, 1)],
    }


REROLLS: list[Reroll[Rolled]] = [
    Reroll("players/N", _player),
    Reroll("players/N/characters/N", _character, "description"),
    Reroll("players/N/characters/N/name", _name),
    Reroll("film", _film),
    Reroll("setting", _setting),
    Reroll("locations/N", _location),
    Reroll("prompts", _prompts),
    Reroll("first_player", _first_player),
]

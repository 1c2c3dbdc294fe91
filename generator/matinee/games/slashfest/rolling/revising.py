"""Changing a Slash-fest kit to suit new options or content, without disturbing the rest of it."""

from functools import partial
from typing import get_args

from matinee.contract.pools import Pool
from matinee.contract.revision import Revision, Supply
from matinee.games.slashfest.options import SlashfestOptions
from matinee.games.slashfest.records import Player, Rolled
from matinee.games.slashfest.rolling import roll
from matinee.games.slashfest.rolling.rerolls import casting_for, place_of
from matinee.games.slashfest.rolling.stock import Stock, choose_setting, settings
from matinee.games.slashfest.rolling.tables import PromptType, Tables
from matinee.games.slashfest.rules import Type

SlashfestRevision = Revision[SlashfestOptions, Tables]


def revise(rolled: Rolled, revision: SlashfestRevision) -> None:
    rolling, before = revision.now, place_of(rolled, revision.before)
    _setting(rolled, revision)
    _restock(rolled, revision, before, place_of(rolled, rolling))
    everyone = [character for player in rolled.players for character in player.characters]
    revision.rename(everyone, casting_for(rolled, rolling).names)
    for kind in get_args(PromptType):
        revision.reword(rolled.prompts, kind, partial(_prompts, kind))
    if revision.changes("kill_rule"):
        rolled.kill_rule = rolling.options.kill_rule
    if revision.changes("players", "depth", "slashers"):
        _hands(rolled, revision)
        roll.warn_if_long(rolled, rolling)
    for player, name in zip(rolled.players, rolling.options.seats, strict=True):
        player.name = name


def _prompts(kind: str, tables: Tables) -> Pool[str]:
    return tables.prompt.of_type(kind).texts()


def _setting(rolled: Rolled, revision: SlashfestRevision) -> None:
    rolling = revision.now
    if wanted := rolling.options.setting:
        setting = choose_setting(revision.dice, rolling, wanted=wanted)
        if revision.changes("setting") and setting.name != rolling.edits.undone(rolled.setting).name:
            rolled.setting = setting
        return
    pools = settings(revision.before), settings(rolling)
    supply = Supply(*pools, lambda setting: setting.name, ("name", "icon", "premise"))
    for _, new in revision.swaps([rolled.setting], supply):
        rolled.setting = new or rolled.setting


def _restock(rolled: Rolled, revision: SlashfestRevision, before: Stock, now: Stock) -> None:
    films = Supply(before.films, now.films, lambda film: film.title, ("title", "tagline"))
    for _, film in revision.swaps([rolled.film], films):
        rolled.film = film or rolled.film
    locations = Supply(before.locations, now.locations, lambda at: at.name, ("name", "icon", "detail"))
    revision.restock(rolled.locations, locations, roll.LOCATION_CARDS)
    # Everyone's first character comes before anyone's second, so that the user's own are shared round the table.
    places = [(n, character) for player in rolled.players for n, character in enumerate(player.characters)]
    places.sort(key=lambda place: (revision.now.edits.typed(place[1]), place[0]))
    for kind in now.local:
        supply = Supply(before.parts(kind), now.parts(kind), lambda part: part.description, ("description", "billing"))
        for character, part in revision.swaps([each for _, each in places if each.type == kind], supply):
            if part:
                revision.put(character, part)


def _hands(rolled: Rolled, revision: SlashfestRevision) -> None:
    dice, options, edits = revision.dice, revision.now.options, revision.now.edits
    casting, seats = casting_for(rolled, revision.now), range(1, options.players + 1)
    usual = roll.slasher_seats(seats, options.slashers)
    del rolled.players[options.players :]
    if revision.changes("depth"):
        rolled.depth = options.depth
    if rolled.first_player not in seats:
        rolled.first_player = dice.pick(seats)

    def resize(player: Player, kind: Type, count: int, seat: int) -> None:
        """Add or take away characters of one kind. Those that the user has not written go first."""
        held = sorted((each for each in player.characters if each.type == kind), key=lambda each: not edits.typed(each))
        player.characters = [each for each in player.characters if all(each is not gone for gone in held[count:])]
        player.characters += [casting.character(dice / seat / kind / n, kind) for n in range(len(held), count)]

    armed = [seat for seat, kinds in enumerate(rolled.sets(), 1) if "slasher" in kinds]
    armed += [seat for seat in usual if seat > len(rolled.players)]
    rolled.players += [Player([]) for _ in seats[len(rolled.players) :]]
    if options.slashers or revision.changes("slashers") or not armed:

        def claim(seat: int) -> tuple[bool, bool]:
            written = any(edits.typed(each) for each in rolled.players[seat - 1].characters if each.type == "slasher")
            return not written, seat not in armed

        armed = sorted(seats, key=claim)[: len(usual)]
    for seat, player in zip(seats, rolled.players, strict=True):
        slashers = 1 if seat in armed else 0
        resize(player, "victim", rolled.depth - slashers, seat)
        resize(player, "slasher", slashers, seat)

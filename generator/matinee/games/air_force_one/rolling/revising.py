"""Changing an Air Force One kit to suit new options or content, without disturbing the rest of it."""

from dataclasses import replace
from operator import itemgetter

from matinee.contract.revision import Revision, Supply
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.options import AirForceOneOptions
from matinee.games.air_force_one.records import Person, Rolled
from matinee.games.air_force_one.rolling import casting, entries
from matinee.games.air_force_one.rolling.tables import Tables

AirForceOneRevision = Revision[AirForceOneOptions, Tables]
_NAMED_BY_LOCALE = ("star", "co_star", "doctor", "pilot", "vip", "bystander")
_BANDS = ("thugs", "ninjas", "minions")


def revise(rolled: Rolled, revision: AirForceOneRevision) -> None:
    options = revision.now.options
    if revision.changes("players"):
        rolled.players = 1 if options.players == 1 else 2
    if revision.changes("players", "names"):
        rolled.names = options.names or []
    if revision.changes("cast"):
        _recast(rolled, revision)
    elif rolled.episode.cast == "house":
        _faction(rolled, revision)
        _president(rolled, revision)
        _people(rolled, revision)
        revision.reword([rolled.episode], "agency", lambda tables: tables.agency)
        revision.reword([rolled.episode], "snakes", lambda tables: tables.excuse)
    for act in range(1, rules.ACTS + 1):
        before, now = entries.bulletins(revision.before, act), entries.bulletins(revision.now, act)
        turns = rolled.turns[(act - 1) * rules.CARDS_AN_ACT :][: rules.CARDS_AN_ACT]
        for turn, bulletin in revision.swaps(turns, Supply(before, now, str, ["bulletin"])):
            turn.bulletin = bulletin or turn.bulletin


def _people(rolled: Rolled, revision: AirForceOneRevision) -> None:
    """Change the heroes and the hostages."""
    others = casting.house(revision.dice, revision.now, rolled).cast
    for role in _NAMED_BY_LOCALE:
        person, notes = rolled.cast.person(role), {rolled.cast.person(each).note for each in _NAMED_BY_LOCALE}
        before, now = entries.people(revision.before, role), entries.people(revision.now, role)
        was_named = (person.name, person.note) in before.every
        now = replace(now, own=[each for each in now.own if each[1] == person.note or each[1] not in notes])
        is_due = revision.now.sieve.catches(person.name) or (revision.changes("locale") and not was_named)
        for _, new in revision.swaps([person], Supply(before, now, itemgetter(1), ["note"])):
            if new:
                revision.put(person, Person(new[0] or person.name, new[1]))
                is_due = not new[0] and (is_due or was_named)
        if is_due:
            revision.put(person, others.person(role), "name")


def _recast(rolled: Rolled, revision: AirForceOneRevision) -> None:
    rolling = revision.now
    new = rolling.tables.original if rolling.options.cast == "original" else casting.house(revision.dice, rolling)
    revision.put(rolled.episode, new.episode)
    rolled.episode.cast = new.episode.cast
    revision.put(rolled.cast, new.cast, *_BANDS)
    for role in (*_NAMED_BY_LOCALE, "president", "leader", "lieutenant"):
        revision.put(rolled.cast.person(role), new.cast.person(role))
    for act, other in zip(rolled.acts, new.acts, strict=True):
        revision.put(act, other)


def _faction(rolled: Rolled, revision: AirForceOneRevision) -> None:
    pools = entries.factions(revision.before), entries.factions(revision.now)
    supply = Supply(*pools, lambda faction: faction.name, ("faction", "demand", "boarding"))
    for episode, faction in revision.swaps([rolled.episode], supply):
        if faction:
            episode.faction, episode.demand, episode.boarding = faction.name, faction.demand, faction.boarding
            if not revision.now.edits.typed(episode, "title"):
                episode.title = revision.dice.pick(faction.titles)
            revision.put(rolled.cast.leader, faction.leader)
            revision.put(rolled.cast.lieutenant, faction.lieutenant)
            revision.put(rolled.cast, faction, *_BANDS)


def _president(rolled: Rolled, revision: AirForceOneRevision) -> None:
    """Change the President, and his acts."""
    pools = entries.presidents(revision.before), entries.presidents(revision.now)
    for old, new in revision.swaps([rolled.cast.president], Supply(*pools, casting.titled, ("name", "note"))):
        if new:
            revision.put(old, Person(casting.titled(new), new.note))
    for act, name in zip(rolled.acts, rules.ACT_NAMES, strict=True):
        before, now = entries.acts(revision.before, name), entries.acts(revision.now, name)
        for _, other in revision.swaps([act], Supply(before, now, lambda each: each.title, ("title", "text"))):
            if other:
                revision.put(act, other)

"""The built-in lists, in the shapes that the tests of their words want."""

from types import SimpleNamespace

from matinee.games import find_game
from matinee.games.air_force_one import rules as air_force_one_rules
from matinee.games.air_force_one.rolling import entries as air_force_one
from matinee.games.slashfest.rolling import stock
from matinee.games.snakes import rules
from matinee.games.snakes.rolling import entries as snakes
from tests.support import ROLLER


def _rolling(game):
    found = find_game(game)
    return ROLLER.rolling(ROLLER.roll(found, "x", found.options()))


def _snakes():
    rolling = _rolling("snakes")
    tables = rolling.tables
    return SimpleNamespace(
        story=tables.stories,
        event=snakes.events(rolling).rest,
        items=tables.item.rest,
        passenger_ties=tables.tie.of_type("passenger").texts().rest,
        crew_ties=tables.tie.of_type("crew").texts().rest,
        quirks=tables.crew.texts().rest,
        bystanders=tables.bystander.rest,
        adjectives=tables.adjective.rest,
        attacks={stat: snakes.attacks(stat, tables).rest for stat in rules.STATS} | {"swarm": tables.swarm.rest},
        airline=snakes.airlines(tables).rest,
        release=snakes.releases(rolling).rest,
        routes={hours: snakes.routes(hours, tables).rest for hours in rules.HOURS},
        route=[route for hours in rules.HOURS for route in snakes.routes(hours, tables).rest],
    )


def _slashfest():
    rolling = _rolling("slashfest")
    stocks = [stock.stock(setting, rolling) for setting in stock.settings(rolling).rest]
    settings = [
        SimpleNamespace(
            name=each.setting.name,
            icon=each.setting.icon,
            premise=each.setting.premise,
            films=each.films.rest,
            locations=each.locations.rest,
            victims=each.local["victim"].rest,
            slashers=each.local["slasher"].rest,
        )
        for each in stocks
    ]
    prompts = {kind: rolling.tables.prompt.of_type(kind).texts().rest for kind in ("secret", "talent", "dread")}
    return SimpleNamespace(
        settings=dict(zip(rolling.tables.ids, settings, strict=True)),
        archetypes=SimpleNamespace(victims=stocks[0].passing["victim"], slashers=stocks[0].passing["slasher"]),
        prompts=SimpleNamespace(**prompts),
    )


def _air_force_one():
    rolling, roles = _rolling("air-force-one"), ("star", "co_star", "doctor", "pilot", "vip", "bystander")
    return SimpleNamespace(
        original=rolling.tables.original,
        factions=air_force_one.factions(rolling).rest,
        presidents=air_force_one.presidents(rolling).rest,
        acts=[air_force_one.acts(rolling, name).rest for name in air_force_one_rules.ACT_NAMES],
        bulletins=rolling.tables.bulletin.texts().rest,
        notes={role: [note for _, note in air_force_one.people(rolling, role).rest] for role in roles},
        agencies=rolling.tables.agency.rest,
        excuses=rolling.tables.excuse.rest,
    )


SNAKES, SLASHFEST, AIR_FORCE_ONE = _snakes(), _slashfest(), _air_force_one()

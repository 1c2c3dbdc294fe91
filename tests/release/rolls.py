"""The rolls and content tables that edition 1 has promised to keep, and a digest of each."""

import hashlib
import json
import tomllib
import warnings
from itertools import product
from pathlib import Path

import matinee

SAVED = Path(__file__).parents[1] / "data" / "cd2e49a"
LOCALES = ("en_GB", "de_DE", "es_MX", "ru_RU", "el_GR", "ja_JP", "he_IL", "ta_IN", "vi_VN", "en_AU", "it_CH")
OPTIONS = {
    "snakes": ({"players": 1}, {"players": 12}, {"hours": 2}, {"min_hours": 9}, {"max_hours": 4}, {"names": "Ana,Ben"}),
    "slashfest": (
        {"players": 2, "depth": 5},
        {"players": 8, "depth": 2},
        {"slashers": 1},
        {"setting": "ferry"},
        {"kill_rule": True},
        {"names": "Ana,Ben,Cat"},
    ),
    "air-force-one": ({"players": 2}, {"cast": "original"}, {"names": "Ana"}),
}
REROLLS = {
    "snakes": "cast cast/2 cast/1/name spares/1/tie clock flight crew/2 bystanders/1 events/3 events attacks checks",
    "slashfest": "players/2 players/1/characters/3 players/1/characters/1/name film setting locations/4 prompts",
    "air-force-one": "cast episode cast/star acts acts/2 setup setup/president snake_deck turns turns/4",
}


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def table_digests():
    """Comments and spacing in a table's file may change. Its entries and their order may not."""
    games = Path(matinee.__file__).parent / "games"
    files = sorted(games.glob("*/content/**/*.toml"))
    return {file.relative_to(games).as_posix(): digest(tomllib.loads(file.read_text("utf-8"))) for file in files}


def roll_digests(game, reroll):
    choices = [*OPTIONS[game], *({"locale": locale} for locale in LOCALES)]
    cases = [(str(seed), {}) for seed in range(40)] + list(product(("friday", "ünï 7", "x", "42"), choices))
    with warnings.catch_warnings(action="ignore"):
        found = {f"{seed} {options}": digest(matinee.roll(game, seed, **options).rolled) for seed, options in cases}
        for seed in ("friday", "x"):
            kit = matinee.roll(game, seed)
            for path in REROLLS[game].split():
                kit = reroll(kit, path)
                found[f"{seed} after {path}"] = digest([kit.rolled, kit.rerolls])
    return found

"""Write docs/kit.schema.json from the types. A test fails when it is out of date."""

import json
from pathlib import Path
from typing import Any

import msgspec

from matinee.games import GAMES
from matinee.kit.saved import FORMAT, Saved

FILE = Path(__file__).parents[1] / "docs" / "kit.schema.json"


def schema() -> dict[str, Any]:
    (_, *rolled), parts = msgspec.json.schema_components([Saved, *(game.record for game in GAMES)])
    whole = parts.pop("Saved") | {"title": "Matinee kit.json"}
    whole["properties"] |= {
        "$schema": {"type": "string"},
        "format": {"const": FORMAT},
        "edition": {"type": "integer", "minimum": 1, "maximum": max(game.newest_edition for game in GAMES)},
        "game": {"enum": [game.id for game in GAMES]},
    }
    whole["allOf"] = [
        {
            "if": {"properties": {"game": {"const": game.id}}},
            "then": {
                "properties": {"rolled": shape, "options": {"propertyNames": {"enum": list(game.options.declared())}}}
            },
        }
        for game, shape in zip(GAMES, rolled, strict=True)
    ]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **whole, "$defs": parts}


if __name__ == "__main__":
    FILE.write_text(json.dumps(schema(), indent=1, ensure_ascii=False) + "\n", "utf-8")

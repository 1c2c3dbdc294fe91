"""Whatever is typed or broken, the outcome is a good PDF or a clear error."""

import json
import unicodedata

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import matinee
from matinee import MatineeError, reroll
from matinee.base.errors import TooLong
from matinee.games import GAMES
from scripts import write_schema
from tests.support import DATA, page_texts, printed_kit, squeezed

SAVED = {game.id: (DATA / f"{game.id}-friday.json").read_text("utf-8") for game in GAMES}
SKIPPED = {"air-force-one": "play-map,location-deck,deck-plan,markers"}
TIED = {"depth": ["players"], "players": ["first_player"], "setup": ["turns"]}
LETTERS = st.one_of(st.characters(), st.sampled_from("<>&{}%\\/\"' \n\tWiß½ﬁ\u0301\u200d\u202eЖΩệ"))
VALUES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-2, 13),
    st.just(10**30),
    st.text(LETTERS, max_size=30),
    st.sampled_from([[], {}, "W" * 400]),
)


@pytest.mark.parametrize("game", SAVED)
def test_a_format_1_kit_opens_whole_and_suits_the_schema(game):
    data = json.loads(SAVED[game])
    assert json.loads(matinee.load(DATA / f"{game}-friday.json").to_json()) == data
    schema = json.loads(write_schema.FILE.read_text("utf-8"))
    assert schema == write_schema.schema(), "run scripts/write_schema.py"
    jsonschema.validate(data, schema)
    data["rolled"].pop(next(iter(data["rolled"])))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data, schema)


@given(st.text(LETTERS, min_size=1, max_size=90))
def test_any_text_reaches_the_card_or_is_reported(text):
    kit = matinee.roll("slashfest", "x", players=2, depth=2)
    kit.rolled["players"][0]["characters"][0]["description"] = text
    try:
        printed = printed_kit(kit, {"only": "characters"})
    except MatineeError as error:
        assert "description" in str(error)
    else:
        shown = squeezed(unicodedata.normalize("NFKC", page_texts(printed.files["kit.pdf"])[0]))
        letters = (c for c in squeezed(unicodedata.normalize("NFKC", text)) if c.isalnum())
        assert all(letter in shown for letter in letters) or "write-in" in printed.warnings[0]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@settings(max_examples=50)
@given(st.data())
def test_a_damaged_kit_prints_or_is_refused(tmp_path_factory, game, data):
    whole = json.loads(SAVED[game.id])
    holder, key = whole, data.draw(st.sampled_from(["rolled"] * 9 + list(whole)))
    steps = [key]
    while isinstance(part := holder[key], dict | list) and part and data.draw(st.integers(0, 9)):
        holder, key = part, data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        steps.append(key + 1 if isinstance(key, int) else key)
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(VALUES)
    else:
        del holder[key]
    (file := tmp_path_factory.getbasetemp() / "damaged.json").write_text(json.dumps(whole))
    try:
        kit = matinee.load(file)
        assert printed_kit(kit, {"skip": SKIPPED.get(game.id)}).files["kit.pdf"].startswith(b"%PDF")
    except TooLong as error:
        assert squeezed(str(holder[key])) in squeezed(error.text)
    except MatineeError as error:
        assert names_the_cause(error, [str(step) for step in steps]), f"{steps}: {error}"
    else:
        path = data.draw(st.sampled_from([part.path.replace("N", "1") for part in game.rerolls]))
        try:
            assert reroll(kit, path).rolled != kit.rolled
        except MatineeError as error:  # the damage removed that part, or left it nothing else to be
            assert path in str(error)


def names_the_cause(error, steps):
    """A fault in `rolled` must lie in the damaged part, or in one that the rules tie to it. Any other names its key."""
    if steps[0] != "rolled" or len(steps) == 1:
        return any(word in str(error).replace("-", "_").lower() for word in steps[-1:] + steps[:1])
    parts = {steps[1], *TIED.get(steps[1], ())}
    return all(fault.path.split("/")[0] in parts or f"`{steps[1]}`" in fault.message for fault in error.faults)


@pytest.mark.parametrize(
    ("text", "message"),
    [("[" * 21 + "]" * 21, "the limit is 20 levels"), (" " * 50_000_001, "over 50 MB")],
    ids=["depth", "size"],
)
def test_the_limits(tmp_path, text, message):
    (tmp_path / "kit.json").write_text(text)
    with pytest.raises(MatineeError, match=message):
        matinee.load(tmp_path)

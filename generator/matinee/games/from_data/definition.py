"""What game.toml may hold, and errors that name the key and the fix."""

import re
from difflib import get_close_matches
from typing import Annotated, Any, TypeAlias

import msgspec
import tomli
from msgspec import Meta, field

from matinee.base.errors import MatineeError, quoted
from matinee.base.record import Record

MOST_PLAYERS, MOST_CARDS = 12, 300
Short = Annotated[str, Meta(max_length=60)]
Line = Annotated[str, Meta(max_length=300)]
Prose = Annotated[str, Meta(max_length=20_000)]  # in Markdown
_Count = Annotated[int, Meta(ge=0, le=MOST_CARDS)]
_SLIPS = {
    "count": "cards",
    "cards": "count",
    "color": "colour",
    "colour": "accent",
    "name": "title",
    "author": "credit",
}
_KINDS = {
    "str": 'text in "quotes"',
    "int": "a whole number, with no quotes",
    "array": "a list in [square brackets]",
    "object": "a section of its own",
}


class Shares(Record):
    """Points that are shared among stats."""

    points: Annotated[int, Meta(ge=0, le=1000)]
    among: Annotated[list[Short], Meta(min_length=1, max_length=12)]
    least: Annotated[int, Meta(ge=-100, le=1000)] = 0
    most: Annotated[int, Meta(ge=0, le=1000)] = 1000


Rolls: TypeAlias = Annotated[dict[str, Prose | Shares], Meta(max_length=60)]


class Look(Record):
    dark: str = "#27233a"
    accent: str = "#f2b632"
    font: Short = "poster"
    icon: Short = "movie-open"


class Cover(Record):
    tagline: Line = ""
    picture: Short = ""
    text: Prose = ""
    steps: Annotated[list[Line], Meta(max_length=8)] = field(default_factory=list)


class PlayerSheet(Record):
    title: Line = "Player {seat}"
    subtitle: Line = ""
    icon: Short = ""
    text: Prose = ""


class GmSheet(Record):
    text: Prose = ""
    each_player: Prose = ""


class DeckPlan(Record):
    name: Short = ""
    cards: _Count | None = None  # with neither count, there is a card for each row of the first table that it draws
    per_player: _Count = 0
    title: Line = ""
    text: Prose = ""
    footer: Line = ""
    icon: Short = ""
    colour: str = ""
    rolls: Rolls = field(default_factory=dict)


class Track(Record):
    spaces: Annotated[int, Meta(ge=2, le=60)]
    first: Annotated[int, Meta(ge=0, le=1)] = 1  # the number of its first space
    name: Short = ""
    text: Line = ""
    icon: Short = ""
    marks: dict[int, Short] = field(default_factory=dict)


class Tokens(Record):
    name: Short = ""
    icon: Short = ""
    count: _Count = 0
    per_player: _Count = 0
    colour: str = ""


class Definition(Record):
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    blurb: Line = ""
    credit: Line = ""
    players: str | int = "2-6"
    usual_players: int | None = None
    gm: Annotated[str, Meta(max_length=24)] = ""
    length: Short = ""
    bring: Annotated[str, Meta(max_length=100)] = ""
    content_notes: Annotated[str, Meta(max_length=160)] = ""
    needs: Annotated[list[Short], Meta(max_length=20)] = field(default_factory=list)
    look: Look = field(default_factory=Look)
    kit: Rolls = field(default_factory=dict)
    player: Rolls = field(default_factory=dict)
    cover: Cover = field(default_factory=Cover)
    player_sheet: PlayerSheet | None = None
    gm_sheet: GmSheet | None = None
    decks: Annotated[dict[str, DeckPlan], Meta(max_length=8)] = field(default_factory=dict)
    tracks: Annotated[dict[str, Track], Meta(max_length=6)] = field(default_factory=dict)
    tokens: Annotated[dict[str, Tokens], Meta(max_length=12)] = field(default_factory=dict)

    @property
    def seats(self) -> range:
        found = re.fullmatch(r"\s*(?:([0-9]{1,2})\s*(?:-|–|to)\s*)?([0-9]{1,2})\s*", str(self.players))
        seats = range(int(found[1] or found[2]), int(found[2]) + 1) if found else range(0)
        if not seats or not 1 <= seats[0] <= seats[-1] <= MOST_PLAYERS:
            raise mistake("game.toml, players", f'Give a range from 1 to {MOST_PLAYERS}, such as "3-6".')
        return seats

    @property
    def usual_seats(self) -> int:
        if self.usual_players is None:
            return min(max(4, self.seats[0]), self.seats[-1])
        if self.usual_players not in self.seats:
            raise mistake("game.toml, usual_players", f"Give a number from {self.seats[0]} to {self.seats[-1]}.")
        return self.usual_players


def mistake(where: str, message: str) -> MatineeError:
    return MatineeError(f"{where}: {message}")


def hint(word: str, choices: list[str], lead: str) -> str:
    """Suggest the nearest choice, or else list them."""
    if close := get_close_matches(word, choices, n=1, cutoff=0.7):
        return f"Did you mean {close[0]}?"
    return f"{lead}: {', '.join(choices[:40])}." if choices else ""


def key_of(name: str) -> str:
    """Reduce a name to what all its spellings share: "Lucky finds" and lucky-finds are lucky_finds."""
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def read_definition(text: str) -> Definition:
    try:
        data = tomli.loads(text)
    except RecursionError:
        raise mistake("game.toml", "Its brackets are nested too deeply.") from None
    except tomli.TOMLDecodeError as error:
        line = "".join(text.split("\n")[error.lineno - 1 : error.lineno])
        raise mistake(
            f"game.toml, line {error.lineno}", f"{_advice(error.msg, line)} The line is {quoted(line)}."
        ) from None
    _check(data, msgspec.inspect.type_info(Definition), "")
    return msgspec.convert(data, Definition, str_keys=True)


def _advice(cause: str, line: str) -> str:
    if re.search("= *\\[? *[“”‘’]|[”’],? *$", line):
        return 'Put straight quotes (") round the text, not curly ones.'
    if re.match(r"\s*(\[[^\]]*\w \w|[\w-]+ [\w -]*\w *=)", line):
        return "The name of a key or a section can't have a space in it. Use a hyphen."
    if re.search("(?i)overwrite|twice|duplicate", cause):
        return "This key or section is there twice. Remove or rename one."
    if "Invalid value" in cause or re.search("(?i)illegal character|unterminated", cause):
        return 'Text needs a "quote" at each end, or """three""" if it has several lines.'
    if "newline or end" in cause:
        return 'Something follows the value. For a quote inside text, use a curly one, or write \\".'
    return f"This is not valid TOML ({cause})."


def _check(value: Any, kind: Any, path: str) -> None:
    """Walk the file beside its types, so that an error can name the very key, even inside a section."""
    inspect, where = msgspec.inspect, f"game.toml, {path}" if path else "game.toml"
    options = [each for each in getattr(kind, "types", [kind]) if not isinstance(each, inspect.NoneType)]
    shapes: dict[type, Any] = {
        str: inspect.StrType,
        int: inspect.IntType,
        list: inspect.ListType,
        dict: (inspect.StructType, inspect.DictType),
    }
    kind = next((each for each in options if isinstance(each, shapes.get(type(value), ()))), None)
    if kind is None:
        names: dict[type, str] = {inspect.StrType: "str", inspect.IntType: "int", inspect.ListType: "array"}
        raise mistake(where, f"This must be {_KINDS[names.get(type(options[0]), 'object')]}, not {quoted(value)}.")
    if isinstance(kind, inspect.StructType):
        _check_keys(value, {each.name: each for each in kind.fields}, path)
        return
    _check_limits(value, kind, where)
    if isinstance(kind, inspect.ListType):
        for each in value:
            _check(each, kind.item_type, path)
    if isinstance(kind, inspect.DictType):
        for key, each in value.items():
            if isinstance(kind.key_type, inspect.IntType) and not re.fullmatch("[1-9]?[0-9]", key):
                raise mistake(where, f"{quoted(key)} must be the number of a space.")
            _check(each, kind.value_type, f"{path}.{key}")


def _check_keys(section: dict[str, Any], fields: dict[str, Any], path: str) -> None:
    for key, value in section.items():
        inner = f"{path}.{key}".lstrip(".")
        if key not in fields:
            advice = hint(_SLIPS[key] if _SLIPS.get(key) in fields else key, list(fields), "The keys here are")
            if path and key in Definition.__struct_fields__:
                advice = "Move it to the top of the file, above every [section]."
            raise mistake(f"game.toml, {inner}", f"Matinee doesn't know this key. {advice}")
        _check(value, fields[key].type, inner)
    for name in (name for name, each in fields.items() if each.required and name not in section):
        raise mistake(f"game.toml, {path}" if path else "game.toml", f"Add the key {name}.")


def _check_limits(value: Any, kind: Any, where: str) -> None:
    if isinstance(value, int):
        if kind.le is not None and not kind.ge <= value <= kind.le:
            raise mistake(where, f"Give a number from {kind.ge} to {kind.le}.")
    elif kind.max_length and len(value) > kind.max_length:
        unit = "characters" if isinstance(value, str) else "entries"
        raise mistake(where, f"This has {len(value):,} {unit}, and the most is {kind.max_length:,}. Shorten it.")
    elif kind.min_length and not value:
        raise mistake(where, "This can't be empty.")

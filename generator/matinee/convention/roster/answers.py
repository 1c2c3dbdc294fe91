"""What the cells of one roster row mean."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from matinee.base.errors import quoted, unknown
from matinee.base.options import LONGEST_NAME
from matinee.convention.roster.columns import claim, plain
from matinee.games import convention_games

_LONGEST = {"name": LONGEST_NAME, "slot": 40, "table": 24}
_NO_ANSWER = re.compile(
    r"(|any( game| table| time| slot)?|anything|either|no preference|none|n a|na|tb[acd]|don ?t (mind|care|know)|"
    r"whatever|not sure|undecided|unassigned|surprise me|waiting( list)?|null)"
)
_GM = re.compile(
    r"(i m |i am )?(a |the )?(gm|dm|g m|(game|games|snake|dungeon) "
    r"?master|sm|referee|ref|host|run|running|facilitator|keeper|mj|sl)"
)
_PLAYER = re.compile(
    r"(i m |i am )?(a |the )?(players?|play|playing|p|pc|passenger|participant|attendee|spieler|joueur)"
)
_YES, _NO = (
    re.compile("y|yes|yes please|true|x|1|ja|oui|si|large print|large"),
    re.compile("n|no|no thanks|false|0|nein|non"),
)


@dataclass(frozen=True)
class Person:
    row: int
    name: str
    game: str | None = None
    slot: str = ""
    table: str = ""
    gm: bool = False
    large_print: bool = False


def find_game(answer: str) -> str | None:
    """By its id, title or nickname, or by its title inside a longer answer."""
    letters = plain(answer).replace(" ", "")
    found = []
    for game, guide in convention_games():
        title, *others = (plain(name).replace(" ", "") for name in (game.title, game.id, *guide.aliases))
        inside = (
            other for other in others if other in plain(answer).split() and re.search("[,;/&]| or | and ", answer)
        )
        if title in letters or letters in others or (any(inside) and _titles_in(letters)):
            found.append(game.id)
    return found[0] if len(found) == 1 else None


def _titles_in(letters: str) -> bool:
    return any(plain(game.title).replace(" ", "") in letters for game, _ in convention_games())


def names_a_game(cell: str) -> bool:
    return len(cell) < 30 and not claim(cell)[0] and find_game(cell) is not None


def table_name(answer: str) -> str:
    """Table 01, #1 and 1.0 are all table 1."""
    name = re.sub(r"(?i)^(table|tbl|tisch)\b\W*|^(table|t)(?=\d)|^#\s*", "", answer) or answer
    number = re.fullmatch(r"(\d{1,9})([.,]0*)?([eE]\+?0+)?", name)
    return str(int(number[1])) if number else name


def read_person(row: int, values: Mapping[str, str], headings: Mapping[str, str]) -> tuple[Person | None, list[str]]:
    """The person, as far as they can be read, and what is wrong with the row."""
    name = values.get("name") or " ".join(filter(None, (values.get("first"), values.get("last"))))
    name, titled = re.subn(r"(?i)\s*[(\[](gm|game ?master|snake ?master)[)\]]$", "", name)
    said = {
        key: "" if _NO_ANSWER.fullmatch(plain(value)) and value not in "✓✔" else value for key, value in values.items()
    }
    slot, table, faults = said.get("slot", ""), table_name(said.get("table", "")), []
    if not name:
        faults.append("it has no name. Give one, or clear the row.")
    elif re.search(r"\S@\S+\.\w", name):
        faults.append("its name holds an e-mail address, which would be printed. Give the name alone.")
    for key, text in values.items():
        if re.fullmatch(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!)|NaN", text) or "\ufffd" in text:
            faults.append(f"its {key}, {quoted(text)}, was damaged before it was saved. Type it again.")
    for key, text in {"name": name, "slot": slot, "table": table}.items():
        if len(text) > _LONGEST[key]:
            faults.append(f"its {key} has {len(text)} characters, and there is room for {_LONGEST[key]}. Shorten it.")
    game = find_game(said["game"]) if said.get("game") else None
    if said.get("game") and not game:
        faults.append(
            str(unknown("game", said["game"], (game.id for game, _ in convention_games()))).replace("U", "u", 1)
        )
    gm = _is_gm(said.get("role", ""), headings.get("role", ""))
    if gm is None:
        faults.append(
            f"the role {quoted(said['role'])} is neither GM nor Player. Change "
            "it, or give --column role= to ignore roles."
        )
    large = _ticked(said.get("large-print", ""))
    if large is None:
        faults.append(f"large print is yes or no, not {quoted(said['large-print'])}.")
    return Person(row, name, game, slot, table, bool(gm or titled), bool(large)) if name else None, faults


def _ticked(answer: str) -> bool | None:
    if answer in ("✓", "✔") or _YES.fullmatch(plain(answer)):
        return True
    return False if not answer or _NO.fullmatch(plain(answer)) else None


def _is_gm(answer: str, heading: str) -> bool | None:
    if _GM.fullmatch(plain(answer)) or _PLAYER.fullmatch(plain(answer)) or not answer:
        return bool(_GM.fullmatch(plain(answer)))
    # Yes and no answer "GM?", but not "GM or player?"
    return (
        _ticked(answer) if re.search("gm|dm|master|referee", heading, re.I) and "play" not in heading.lower() else None
    )

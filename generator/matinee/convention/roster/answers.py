"""What the cells of one roster row mean."""

import re
from collections.abc import Mapping

from matinee.base.errors import Fault, mention, quoted, unknown
from matinee.base.option_kinds import LONGEST_NAME
from matinee.base.words import plain
from matinee.convention.people import Person
from matinee.convention.roster.columns import claim
from matinee.games import convention_games

LONGEST_CELLS = {"name": LONGEST_NAME, "slot": 40, "table": 24}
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
_YES = re.compile("y|yes|yes please|true|x|1|ja|oui|si|large print|large")
_NO = re.compile("n|no|no thanks|false|0|nein|non")


def find_game(answer: str) -> str | None:
    """Find the one game that an answer names: by its id, title or nickname, or by its title among other words."""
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
    """Give a table's name in its plainest form, so that "Table 01", "#1" and "1.0" are all "1"."""
    name = re.sub(r"(?i)^(table|tbl|tisch)\b\W*|^(table|t)(?=\d)|^#\s*", "", answer) or answer
    number = re.fullmatch(r"(\d{1,9})([.,]0*)?([eE]\+?0+)?", name)
    return str(int(number[1])) if number else name


def read_person(row: int, values: Mapping[str, str], headings: Mapping[str, str]) -> tuple[Person | None, list[Fault]]:
    """Read as much of a person as the row allows, and list the row's faults. With no name, there is no person."""
    name = values.get("name") or " ".join(filter(None, (values.get("first"), values.get("last"))))
    name, titled = re.subn(r"(?i)\s*[(\[](gm|game ?master|snake ?master)[)\]]$", "", name)
    said = {
        key: "" if _NO_ANSWER.fullmatch(plain(value)) and value not in "✓✔" else value for key, value in values.items()
    }
    slot, table = said.get("slot", ""), table_name(said.get("table", ""))
    faults: list[str] = []
    if not name:
        faults.append("it has no name. Give one, or clear the row.")
    elif re.search(r"\S@\S+\.\w", name):
        faults.append("its name holds an e-mail address, which would be printed. Give the name alone.")
    for key, text in values.items():
        if re.fullmatch(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!)|NaN", text) or "\ufffd" in text:
            faults.append(f"its {key}, {quoted(text)}, was damaged before it was saved. Type it again.")
    for key, text in {"name": name, "slot": slot, "table": table}.items():
        if len(text) > LONGEST_CELLS[key]:
            faults.append(
                f"its {key} has {len(text)} characters, and there is room for {LONGEST_CELLS[key]}. Shorten it."
            )
    game = find_game(said["game"]) if said.get("game") else None
    if said.get("game") and not game:
        faults.append(unknown("game", said["game"], (game.id for game, _ in convention_games())).message)
    gm = _is_gm(said.get("role", ""), headings.get("role", ""))
    if gm is None:
        faults.append(
            f"the role {quoted(said['role'])} is neither GM nor Player. "
            f"Change it, or give {mention('column', 'role=')} to ignore roles."
        )
    large = _ticked(said.get("large-print", ""))
    if large is None:
        faults.append(f"large print is yes or no, not {quoted(said['large-print'])}.")
    person = Person(row, name, game=game, slot=slot, table=table, gm=bool(gm or titled), large_print=bool(large))
    return (person if name else None), [Fault(message, row=row) for message in faults]


def _ticked(answer: str) -> bool | None:
    """Read an answer as yes or no. Give None if it is neither."""
    if answer in ("✓", "✔") or _YES.fullmatch(plain(answer)):
        return True
    return False if not answer or _NO.fullmatch(plain(answer)) else None


def _is_gm(answer: str, heading: str) -> bool | None:
    """Tell whether a role means the GM. Give None if it can't be understood."""
    if _GM.fullmatch(plain(answer)):
        return True
    if not answer or _PLAYER.fullmatch(plain(answer)):
        return False
    # Yes and no answer "GM?", but not "GM or player?"
    if re.search("gm|dm|master|referee", heading, re.I) and "play" not in heading.lower():
        return _ticked(answer)
    return None

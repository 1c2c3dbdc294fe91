"""What a single cell means: a game, a table, a role or a list of names."""

import re
from functools import lru_cache

from matinee.base.option_kinds import LONGEST_NAME
from matinee.base.words import plain
from matinee.convention.signups.choices import ANY
from matinee.convention.signups.columns import claim
from matinee.convention.signups.titles import TITLES

LONGEST_CELLS = {"name": LONGEST_NAME, "slot": 40, "table": 24}
GM_MARK = re.compile(r"(?i)\s*[(\[](gm|game ?master|snake ?master)[)\]]$|^(gm|game ?master|snake ?master)\s*:\s*")
TABLE = re.compile(r"(?i)\b(?:table|tisch)\s*#?(?:\d+|[a-z]\b)")
_NO_ANSWER = re.compile(r"|none|n a|na|tb[acd]|unassigned|waiting( list)?|null")
GM = re.compile(
    r"(i m |i am )?(a |the )?(gm|dm|g m|(game|games|snake|dungeon) "
    r"?master|sm|referee|ref|host|run|running|facilitator|keeper|storyteller|narrator|judge|mj|sl)"
)
_RUN_BY = re.compile(
    r"(run|hosted|led|gm ?d|refereed|presented) by|who (is running|runs)( it)?|"
    r"runner|leader|table (captain|host|leader|gm)"
)
_EMPTY_SEAT = re.compile(
    r"(empty|free|open|vacant|available|spare)( seat| space| slot)?|x|0|full|closed|no gm|gm needed"
)
PLAYER = re.compile(
    r"(i m |i am )?(a |the )?(just |only )?"
    r"(players?|play|playing|p|pc|passenger|participant|attendee|spieler|joueur)( only)?"
)


@lru_cache(maxsize=4096)
def no_answer(cell: str) -> bool:
    """Tell whether a cell leaves the matter open, as "any" and "TBC" do."""
    words = plain(cell)
    return bool(_NO_ANSWER.fullmatch(words) or ANY.fullmatch(words)) and not re.search("[✓✔✅☑]", cell)


def find_game(answer: str) -> str | None:
    """Find the one game that an answer names: by its id, title or nickname, or by its title among other words."""
    letters = plain(answer).replace(" ", "")
    found = []
    for game in TITLES.get().offers.values():
        title, *others = (plain(name).replace(" ", "") for name in (game.title, *game.other_names))
        inside = (
            other for other in others if other in plain(answer).split() and re.search("[,;/&]| or | and ", answer)
        )
        if title in letters or letters in others or (any(inside) and _titles_in(letters)):
            found.append(game.id)
    return found[0] if len(found) == 1 else None


def game_heading(heading: str) -> str | None:
    """Find the game that heads a column. A form's grid puts it in square brackets after the question."""
    return find_game(re.sub(r".*\[|\]", "", heading))


def _titles_in(letters: str) -> bool:
    return any(plain(game.title).replace(" ", "") in letters for game in TITLES.get().offers.values())


def names_a_game(cell: str) -> bool:
    return len(cell) < 30 and not claim(cell)[0] and find_game(cell) is not None


def table_name(answer: str) -> str:
    """Give a table's name in its plainest form, so that "Table 01", "#1" and "1.0" are all "1"."""
    name = re.sub(r"(?i)^(table|tbl|tisch)\b\W*|^(table|t)(?=\d)|^#\s*", "", answer) or answer
    number = re.fullmatch(r"(\d{1,9})([.,]0*)?([eE]\+?0+)?", name)
    return str(int(number[1])) if number else name


def names_in(cell: str) -> list[str]:
    """Split a cell that lists several people."""
    parts = (part.strip() for part in re.split(r"[,;/&]| and ", re.sub(r"(?i)(?<!#)\bn/a\b", "", cell)))
    return [part for part in parts if not no_answer(part) and not _EMPTY_SEAT.fullmatch(plain(part))]


def heads_gms(heading: str) -> bool:
    """Tell whether a heading or a label, such as "GMs" or "Run by", stands for whoever runs a table."""
    titles = (re.sub(r"( ?s)?( names?)?$", "", plain(part), count=1) for part in re.split(r"/| or |\(", heading))
    return all(map(GM.fullmatch, titles)) or bool(_RUN_BY.fullmatch(plain(heading)))

"""Which games an answer asks for, and which it rules out."""

import re
from functools import lru_cache
from typing import NamedTuple

from matinee.base.words import plain
from matinee.convention.event.naming import letters
from matinee.convention.signups.statuses import rank
from matinee.convention.signups.titles import TITLES, Titles

ANY = re.compile(
    r"(i m |i am |i )?(happy with |happy to play |ll play |will play )?"
    r"(any( game| table| time| slot| of them| of these)?|anything|either|whatever|whichever|whenever|no pref(erence)?|"
    r"(whatever|whichever|wherever)( game| table)? (needs (players|people|me)|has (space|room)|is (free|left|going))|"
    r"(don ?t|do not) (mind|care|know)|not (sure|fussed|bothered)|undecided|surprise me|easy)( is fine| please)?"
)
_HARMLESS = re.compile(
    r"\b((don ?t|do not|wouldn ?t) mind|no preference|not (sure|fussed)|(never|not) played|why not)\b"
)
_AGAINST = (
    r"not|no|never|nor|neither|except|excluding|avoid|without|hate|dislike|don ?t|won ?t|can ?t|cannot|skip|it isn ?t"
)
_BAR = r"(any\w*|every\w*|all|whatever|either)\b[\w ]{0,24}?\b(but|bar|besides|except|other than|apart from)"
_FILLER = (
    r"i|d|m|am|a|the|to|do|be|in|on|at|of|for|or|and|me|is|it|if|put|want|like|keen|play|playing|please|thanks|game|"
    r"rather|really|more|prefer|would|then|else|otherwise|maybe|just|only|interested|first|second|third|choice|but|"
    r"must|have|needed|necessary|ideally|preferably|that|s|full|available|fine|ok|possible|too|also|either|both|any|anything|\d+(st|nd|rd)?"
)
_NEGATION = re.compile(rf"\b({_AGAINST}|{_BAR}|^but|other than|apart from)\b")
_RULES_OUT = re.compile(rf"{_NEGATION.pattern}( ({_FILLER}))* *$")
_DECLINES = re.compile(r" *(no( thanks| thank you| way)?|never|(is ?n t|is not|not) (for me|my thing)|not please) *")
_DOUBTS = re.compile(r" *((is|does|would) ?(n ?t|not)|scares|(is|sounds) too)\b")  # after a game
_PREFERS = re.compile(r"\b(prefer|preferably|ideally|rather|first choice)\b(?! than)")
_LAST_RESORT = re.compile(r"\bif (i must|i have to|needed|necessary)\b")
_SPARE_WORDS = re.compile(rf"{_NEGATION.pattern}|\b({_FILLER})\b")
_BESIDE = re.compile(
    rf"{_NEGATION.pattern}|\b(as long as|no way|my thing|thank you|whatever|yes|love|happy( with)?|ll|will|pick|my|"
    r"one|sounds|looks|great|good|fun|very|much|definitely|cheers)\b"
)


class Wish(NamedTuple):
    wanted: tuple[str, ...] = ()  # best first
    refused: tuple[str, ...] = ()


def _names() -> list[tuple[str, bool, re.Pattern[str]]]:
    return _names_in(TITLES.get())


@lru_cache(maxsize=4)
def _names_in(titles: Titles) -> list[tuple[str, bool, re.Pattern[str]]]:
    """List each game's id, and a pattern for each of its names, with whether that is its title. Longest first."""
    names = [
        (game.id, name == game.title, plain(name).replace(" ", ""))
        for game in titles.offers.values()
        for name in (game.title, *game.other_names)
    ]
    names.sort(key=lambda each: (not each[1], -len(each[2])))
    return [(game, title, re.compile(rf"\b{' ?'.join(letters)}\b")) for game, title, letters in names]


def mentions_a_game(answer: str) -> bool:
    return any(title and pattern.search(plain(answer)) for _, title, pattern in _names())


def every_game() -> list[str]:
    return list(TITLES.get().offers)


def _games_in(words: str) -> tuple[list[str], list[str]]:
    """Find the games in a clause, and the words before, between and after them."""
    titled = False
    marked = words
    for number, (_, title, pattern) in enumerate(_names()):
        marked, found = pattern.subn(f"<{number}>", marked)
        titled = titled or (title and bool(found))
    parts = re.split(r"<(\d+)>", marked)
    # A nickname counts only where nothing else is named, or "Snakes and Ladders" would be ours.
    if not titled and _SPARE_WORDS.sub("", " ".join(parts[::2]).strip()).strip():
        return [], [words]
    return [_names()[int(number)][0] for number in parts[1::2]], parts[::2]


def _numbered(answer: str) -> dict[str, int]:
    """Give each game's rank, if the numbers from 1 up all stand before their games, or all after them."""
    games, between = _games_in(re.sub(r" (choice|pick|preference)\b", "", plain(answer[:400])))
    for marks in ([gap.split()[-1:] for gap in between[:-1]], [gap.split()[:1] for gap in between[1:]]):
        ranks = [rank("".join(mark)) or 0 for mark in marks]
        if sorted(ranks) == list(range(1, len(games) + 1)):
            return dict(zip(games, ranks, strict=True))
    return {}


def words_beside_games(answer: str) -> list[str]:
    """List the words of an answer that neither name a game, nor rank one, nor rule one out."""
    words = "" if letters(answer) in TITLES.get().exact else _HARMLESS.sub("", plain(answer[:400]))
    for *_, pattern in _names():
        words = pattern.sub("", words)
    left = (word for word in _BESIDE.sub("", words).split() if word.isdecimal() or not _SPARE_WORDS.fullmatch(word))
    return [word for word in left if not (rank(word) and (_numbered(answer) or not word.isdecimal()))]


def read_wish(answer: str) -> Wish | None:
    return _read_wish(answer, TITLES.get())


@lru_cache(maxsize=4096)
def _read_wish(answer: str, titles: Titles) -> Wish | None:
    """Read an answer about games. Give None if it names none of ours, or if it can't be told what it rules out."""
    if exact := titles.exact.get(letters(answer)):
        return Wish((exact,))
    wanted: list[str] = []
    refused: list[str] = []
    places: dict[str, int] = {}  # of the games that the words move up or down
    barring = against = passed_over = False
    games: list[str] = []
    for clause in re.split(r"[,;/>|()]|\. ", answer[:400]):
        words = _HARMLESS.sub("", plain(clause)).strip()
        if games and _DECLINES.fullmatch(words):  # "Slash-fest, no thanks"
            refused.append(games[-1])
            continue
        if games and f"({clause})" in answer and (rank(words) or 0) > 1:  # "Snakes (backup)"
            places[games[-1]] = 1
        games, between = _games_in(words)
        passed_over |= not games and any(pattern.search(words) for *_, pattern in _names())
        if games and against and not barring and not _NEGATION.search(between[0]):
            if not re.search("please|prefer|rather|want|like|yes|fine", words):
                return None  # "Not Snakes, Slash-fest" could mean either
            against = False
        for game, lead, after in zip(games, between, between[1:], strict=False):
            before = lead
            if (wanted or refused or _PREFERS.search(lead)) and lead.split()[:1] == ["but"]:  # it starts a new thought
                against, before = False, lead.strip().removeprefix("but")
            if _RULES_OUT.search(before.rstrip()):
                against, barring = True, bool(re.search(_BAR, before))
            elif re.search(r"\bbut\b", before):
                against = False
            elif _NEGATION.search(before) or "already" in before:
                return None
            declined = after is between[-1] and _DECLINES.fullmatch(after)
            if not (declined or against) and _DOUBTS.match(after):
                return None
            (refused if against or declined else wanted).append(game)
            places[game] = bool(_LAST_RESORT.search(after)) - bool(_PREFERS.search(before))
    if passed_over or not (wanted or refused):
        return None
    wanted.sort(key=(places | _numbered(answer)).__getitem__)
    return Wish(tuple(game for game in dict.fromkeys(wanted) if game not in refused), tuple(dict.fromkeys(refused)))

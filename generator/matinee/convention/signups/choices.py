"""Reading the games in a cell: which are wanted, in what order, and which are ruled out."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from matinee.base.words import plain
from matinee.convention.event.time_words import AND
from matinee.convention.signups.cells import rank_in
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.questions import MOST_OFFERED, answer_key
from matinee.convention.signups.remarks import beside
from matinee.convention.signups.sheet_map import Column, Fact, added
from matinee.convention.signups.vocabulary import Catalogue, Said, Word, said_of, words_in

# A cell is matched by its outline, which has one of these signs for each word that matters, and "?" for any other.
_SIGNS = {
    "G": "title",
    "N": "not|no",
    "A": "any",
    ",": "comma|or",
    "R": "first_rank|second_rank|third_rank|digits|reluctant",
    "(": "opens",
    ")": "closes",
    " ": "filler|game|choice|play|slot|ticket|admission|gm|waiting|out|plus|yes|keen|with|person|willing|table|role|"
    "one|favourite|name|vacant|stands|attending",
}
# Signs that are before a dash, in brackets, after a dash, or unknown words after or before the games.
_ASIDE = re.compile(r"^[^G]*\((?= *G)|\([^G()]*\)|\([^G]*$|(?<=G)[ ,R]*\?[^G]*$|^[^G]*\?[^G(]*(?=G)")
_WEIGHTY = "not|no|maybe|query|with|guest|count|reluctant|doubtful|spare"


class Choices:
    def __init__(self, catalogue: Catalogue, interview: Interview) -> None:
        self.catalogue, self.interview, self._read, self._ask = catalogue, interview, catalogue.read, interview.ask
        self.new_titles: dict[str, bool] = {}  # whether the organiser has said that each is a game at this event

    def sessions(self, text: str) -> Iterator[str]:
        """Split a list of games that each have their own time."""
        halves = re.split(rf" (?:[+&]|{AND}) ", text)
        is_a_bundle = all(self._read(each).games and self._read(each).slot for each in halves)
        pieces = self.catalogue.pieces(", ".join(halves) if is_a_bundle else text) or [text]
        read, whole = self._read, ""
        for piece in pieces if sum(bool(read(piece).slot) for piece in pieces) > 1 else [text]:
            starts_another = read(piece).rest or not read(pieces[0]).rest
            if read(whole).slot and read(whole).rest and read(piece).is_a_place and starts_another:
                yield whole
                whole = ""
            whole = f"{whole}, {piece}" if whole else piece
        yield whole

    def title(self, text: str) -> Fact:
        """Ask what a title is that the event does not have."""
        title, extra, offers = text, "", self.catalogue.offers
        if (mark := re.search(r"\s*\(([^()]*)\)$", text)) and words_in(mark[1]).only("gm waiting play"):
            title, extra = text[: mark.start()], mark[1]
        names = {plain(name): offer.id for offer in offers.values() for name in (offer.title, *offer.other_names)}
        close = [names[name] for name in get_close_matches(plain(title), names, cutoff=0.7)]
        close += [id for name, id in names.items() if {*plain(title).split()} <= {*name.split()}]
        close += [id for name, id in names.items() if plain(title) == "".join(word[0] for word in name.split())]
        known = {f"is-{answer_key(offers[id].title)}": id for id in [*close, *offers][:MOST_OFFERED]}
        own = {key: f"It is {offers[id].title}" for key, id in known.items()}
        # A title that is nearly one of the event's is too likely a slip to be left out with the others.
        flags = {} if close else {"other": "other-games"}
        said = words_in(title)
        first = "" if close else "any" if said.has("any") else "other" if said.has("not|out") else "offer"
        answer, doubt = self._ask("game", title, own=own, first=first, leave_out=flags)
        if answer == "offer":
            self.new_titles[title] = not doubt.questions
        games = () if answer == "any" else (known.get(answer, title),)
        return added([Fact(games=games), beside(words_in(extra)), doubt])

    def wishes(self, column: Column, text: str) -> Fact:
        """Read a cell that names a game."""
        said = self._read(text)
        words = _without_asides(said, column, is_repeated=column.cells[text] > 1)
        extra = beside(said_of(words, table=said.table, rest=said.rest))
        is_remarked_on = len(words) < len(said.words) and column.cells[text] == 1 and column.field != "ticket"
        if re.fullmatch(r"[^()]*\([2-9]\)", text) and (column.cells[text] == 1 or column.has("some_ones")):
            extra = added([extra, self.interview.counted(text)])
        words = [word for word in words if not (extra.seats and re.fullmatch(r"\d*[xX]?\d*", word.text))]
        is_mixed = said.games[1:] and (extra.waits or extra.out)  # as in "Slash-fest (reserve for Snakes)"
        if (found := _by_outline(words, text)) and not (is_mixed or self._is_a_variant(column, said)):
            return added([found, extra, Fact(notes=(text,) if is_remarked_on else ())])
        pieces = [self._read(piece) for piece in self.catalogue.pieces(said.rest)]
        others = [each for each in pieces if not (each.games or each.is_known or each.rest.islower())]
        if others and all(each.means("title") or each in others for each in pieces):  # a list, with other games in it
            return added(Fact(games=each.games) if each.games else self.title(each.rest) for each in pieces)
        only = {f"only-{answer_key(id)}": id for id in said.games[:MOST_OFFERED] if said.games[1:]}
        own = {key: f"They want only {self.catalogue.offers[id].title}" for key, id in only.items()}
        answer, doubt = self._ask("choice", text, first="no" if said.has("not|any") else "yes", own=own)
        if answer == "no":
            return replace(doubt, refuses=said.games)
        return replace(doubt, games=(only[answer],) if answer in only else said.games)

    def _is_a_variant(self, column: Column, said: Said) -> bool:
        """Words that we don't know matter if another ticket is for the same game and time without them."""
        unknown = [word.text for word in said.words if not word.concepts and word.text.islower()]
        others = [self._read(cell) for cell, _ in column.cells.most_common(20)] if column.field == "ticket" else []
        alike = [each for each in others if (each.games, each.slot) == (said.games, said.slot)]
        return any(word not in each.rest for word in unknown for each in alike)


def is_understood(said: Said, column: Column) -> bool:
    """Say whether each word is known, or is in most of the column, as the event's name may be."""
    commonest = column.cells.most_common(50)
    counts = (sum(count for cell, count in commonest if word.text in cell) for word in said.words if not word.concepts)
    return all(3 * count > 2 * column.cells.total() for count in counts)


def _by_outline(words: list[Word], text: str) -> Fact | None:
    signs, games = "".join(map(_sign, words)), tuple(word.game for word in words if word.game)
    outline = re.sub("[(), ]", "", signs)
    if re.fullmatch("G+A*", outline):
        between = said_of(words[signs.index("G") : signs.rindex("G")])
        is_in_order = between.has("-choice -keen -favourite") and (between.has("-if") or between.has("or"))
        return Fact(games=games) if is_in_order or len({*games}) == 1 else None
    if re.fullmatch("(RG)+|(GR)+|GGR|GRG", outline) and outline != "GR":
        ranks = [rank_in(word.text) for word in words if _sign(word) == "R"]
        if len(ranks) < len(games):  # the game that has no rank is the first choice
            ranks.insert(bool(re.match(r" *G[ (]*R *[),]", signs)), 1)
        return Fact(games=tuple(games[n] for n in sorted(range(len(games)), key=ranks.__getitem__)))
    if games[1:] and any(word.text in "✗✘❌" for word in words):  # a cross may go with the game on either side
        return None
    if refusal := re.fullmatch("(G*)A*N+(G+)|()(G)N", outline):
        wanted = len(refusal[1] or "")
        if len(games) - wanted == 1 or "," not in text or any("any" in word.concepts for word in words):
            return Fact(games=games[:wanted], refuses=games[wanted:])
    return None


def _sign(word: Word) -> str:
    return next((sign for sign, concepts in _SIGNS.items() if word.concepts & {*concepts.split("|")}), "?")


def _without_asides(said: Said, column: Column, *, is_repeated: bool) -> list[Word]:
    """Drop a description that goes with a game, unless it may change a seat."""
    words, is_alone = list(said.words), len(said.games) == 1
    is_the_forms_own = is_repeated or column.field == "ticket"  # and not something that one person typed
    for aside in reversed(list(_ASIDE.finditer("".join(map(_sign, words))))):
        inside = said_of(words[aside.start() : aside.end()])
        is_a_gm = bool(beside(inside).role) and inside.is_known and not inside.has("game")
        is_weighty = inside.has(f"{_WEIGHTY} -capacity") or (inside.has("gm -needed") and not is_a_gm)
        if inside.has("out|waiting|plus|doubtful") or (is_weighty and not is_the_forms_own):
            continue
        is_shared = is_repeated or (column.field == "ticket" and is_understood(inside, column)) or inside.has("with gm")
        if ("(" in aside[0] or (is_shared and is_alone)) and ("?" in aside[0] or ("R" in aside[0] and is_alone)):
            words[aside.start() : aside.end()] = [word for word in inside.words if is_a_gm and "gm" in word.concepts]
    return words

"""Reading the games in a cell: which are wanted, in what order, and which are ruled out."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.signups.cells import gist_of, rank_in
from matinee.convention.signups.interview import Interview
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
_WEIGHTY = "not|no|maybe|query|with|guest|count|reluctant|doubtful"
_MOST_OFFERED = 6  # of the event's games, as answers to a question


class Choices:
    def __init__(self, catalogue: Catalogue, interview: Interview) -> None:
        self._catalogue, self._read, self._ask = catalogue, catalogue.read, interview.ask
        self.are_on_tickets = False  # whether the list's tickets name its games
        self.new_titles: dict[str, bool] = {}  # whether the organiser has said that each is a game at this event

    def sessions(self, text: str) -> Iterator[str]:
        """Split a list of games that each have their own time."""
        pieces, read, whole = self._catalogue.pieces(text) or [text], self._read, ""
        for piece in pieces if sum(bool(read(piece).slot) for piece in pieces) > 1 else [text]:
            starts_another = read(piece).rest or not read(pieces[0]).rest
            if read(whole).slot and read(whole).rest and read(piece).is_a_place and starts_another:
                yield whole
                whole = ""
            whole = f"{whole}, {piece}" if whole else piece
        yield whole

    def ticket(self, column: Column, text: str) -> Fact:
        """Read a ticket that names no game. It may be a seat, a pass that goes with a seat, or goods."""
        said = self._read(text)
        if said.has("extra -admission -ticket -play -gm -slot -game") or said.has("extra out"):
            return Fact(out=f"{quoted(text)} is no seat")
        own = added([Fact(role="gm" if gist_of(said.rest) == "gm" else None), self._party(said, text), beside(said)])
        if words_in(text).has("extra -with -part") and not re.search(r"\+|&", text):  # such as a raffle ticket
            return replace(own, if_alone=(self._ask("ticket", text, first="leave-out")[1],))
        if _names_a_session(said) and sum(_names_a_session(self._read(cell)) for cell in list(column.cells)[:20]) > 1:
            return replace(
                own, slot=next(part for part in re.split(" [-–] |: | [(]", text) if words_in(part).has("slot"))
            )
        if said.has("doubtful -gm") or said.has("not play|attending|game|ticket") or said.means("aside"):
            return added([self._ask("ticket", text, first="leave-out")[1], own])
        is_known = all(word.concepts or _is_on_most_tickets(word, column) for word in said.words)
        is_admission = said.has("admission|ticket|play|slot|game|person")
        if not (is_known or is_admission or said.has("harmless|gm")) and (said.slot or column.has("games")):
            title = self.title(said.rest)
            return title if said.slot and column.has("games") else Fact(if_alone=(title,))
        is_ordinary = column.has("-games") and (is_admission or said.has("-table -harmless -guest"))
        is_plain = is_known and (said.slot or is_ordinary)
        is_a_seat = is_plain or said.has("gm|waiting|any")
        if not is_a_seat:
            doubt = self._ask("ticket", text, first="leave-out" if self.are_on_tickets else "")[1]
            return replace(own, if_alone=(doubt,))
        return replace(own, if_alone=(Fact(),)) if self.are_on_tickets else own

    def _party(self, said: Said, text: str) -> Fact:
        """Ask how many a ticket admits, if it is for a pair or a family."""
        is_counted = said.has("count|person") and re.search(r"\([2-9] \w+\)", text)  # as in "(2 seats)"
        if not (said.has("several") or is_counted or (said.means("admission", "person buyer") and " + " in text)):
            return Fact()
        answer, doubt = self._ask("guests", text)
        return replace(doubt, more=int(answer))

    def title(self, text: str) -> Fact:
        """Ask what a title is that the event does not have."""
        title, extra, offers = text, "", self._catalogue.offers
        if (mark := re.search(r"\s*\(([^()]*)\)$", text)) and words_in(mark[1]).only("gm waiting play"):
            title, extra = text[: mark.start()], mark[1]
        names = {plain(name): offer.id for offer in offers.values() for name in (offer.title, *offer.other_names)}
        close = [names[name] for name in get_close_matches(plain(title), names, cutoff=0.7)]
        close += [id for name, id in names.items() if {*plain(title).split()} <= {*name.split()}]
        known = {f"is-{plain(offers[id].title).replace(' ', '-')}": id for id in [*close, *offers][:_MOST_OFFERED]}
        own = {key: f"It is {offers[id].title}" for key, id in known.items()}
        # A title that is nearly one of the event's is too likely a slip to be left out with the others.
        flags = {} if close else {"other": "other-games"}
        answer, doubt = self._ask("game", title, own=own, first="" if close else "offer", leave_out=flags)
        if answer == "offer":
            self.new_titles[title] = not doubt.questions
        games = () if answer == "any" else (known.get(answer, title),)
        return added([Fact(games=games), beside(words_in(extra)), doubt])

    def wishes(self, column: Column, text: str) -> Fact:
        """Read a cell that names a game."""
        said, is_a_ticket = self._read(text), column.field == "ticket"
        if is_a_ticket and said.has("extra|total"):
            basket = self._catalogue.pieces(text)
            if basket[1:] and (items := [item for item in basket if self._read(item).games]):
                return added(self.wishes(column, item) for item in items)
            if said.has("extra -ticket -with -admission") and not said.slot:
                return Fact(out=f"{quoted(text)} is no seat")  # such as a game's poster
        words = _without_asides(said, is_the_forms_own=is_a_ticket or column.cells[text] > 1)
        extra = beside(said_of(words, table=said.table, rest=said.rest))
        if is_a_ticket:
            labelled = re.findall(r"(\w+): (\d\d?)\b(?![.:]\d)", text)  # as in "Quantity: 2"
            counts = (int(n) for label, n in labelled if words_in(label).has("count"))
            extra = added([extra, Fact(seats=next(counts, 0)), self._party(said, text)])
        is_remarked_on = len(words) < len(said.words) and column.cells[text] == 1 and not is_a_ticket
        words = [word for word in words if not (extra.seats and re.fullmatch(r"\d*[xX]?\d*", word.text))]
        if found := _by_outline(words, text):
            return added([found, extra, Fact(notes=(text,) if is_remarked_on else ())])
        pieces = {piece: self._read(piece) for piece in self._catalogue.pieces(said.rest)}
        unknown = [
            text
            for text, each in pieces.items()
            if not (each.games or each.is_known or each.has(_WEIGHTY) or text.islower())
        ]
        if unknown and all(each.means("title") or piece in unknown for piece, each in pieces.items()):
            return added(
                self.title(piece) if piece in unknown else Fact(games=each.games) for piece, each in pieces.items()
            )
        answer, doubt = self._ask("choice", text, first="no" if said.has("not|any") else "")
        return replace(doubt, refuses=said.games) if answer == "no" else replace(doubt, games=said.games)


def _is_on_most_tickets(word: Word, column: Column) -> bool:
    """Such a word may be in the event's name, and sets no ticket apart."""
    count = sum(count for cell, count in column.cells.most_common(50) if word.text in cell)
    return 3 * count > 2 * column.cells.total()


def _names_a_session(said: Said) -> bool:
    """Say whether a ticket is for a slot that has no time, such as "Late session"."""
    return said.has("slot -vacant") and said.is_known and not said.slot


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
    if refusal := re.fullmatch("(G*)A*N+(G+)|()(G)N", outline):
        wanted = len(refusal[1] or "")
        if len(games) - wanted == 1 or "," not in text or any("any" in word.concepts for word in words):
            return Fact(games=games[:wanted], refuses=games[wanted:])
    return None


def _sign(word: Word) -> str:
    if word.concepts >= {"blank"} and " " in word.text:  # "no GM" refuses no game
        return " "
    return next((sign for sign, concepts in _SIGNS.items() if word.concepts & {*concepts.split("|")}), "?")


def _without_asides(said: Said, *, is_the_forms_own: bool) -> list[Word]:
    """Drop a description that is set apart from a game, unless it may change a seat."""
    words, is_alone = list(said.words), len(said.games) == 1
    asides = r"^[^G]*\((?= *G)|\([^G()]*\)|\([^G]*$|(?<=G) *\?[^G]*$|^[^G]*\?[^G(]*(?=G)"
    for aside in reversed(list(re.finditer(asides, "".join(map(_sign, words))))):
        inside = said_of(words[aside.start() : aside.end()])
        is_harmless = not inside.has("out|waiting|plus|doubtful") and (is_the_forms_own or not inside.has(_WEIGHTY))
        is_harmless = is_harmless and (is_the_forms_own or not inside.has("gm -needed") or bool(beside(inside).role))
        is_set_apart = "(" in aside[0] or (is_the_forms_own and is_alone)
        if is_set_apart and is_harmless and ("?" in aside[0] or ("R" in aside[0] and is_alone)):
            is_their_role = beside(inside).role and not inside.has("past|game")
            words[aside.start() : aside.end()] = [
                word for word in inside.words if is_their_role and "gm" in word.concepts
            ]
    return words

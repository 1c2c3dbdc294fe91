"""Reading the games in a cell: which are wanted, in what order, and which are ruled out."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.signups.cells import rank_in, yes_or_no
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.sheet_map import Column, Fact, added
from matinee.convention.signups.times import slots_in
from matinee.convention.signups.vocabulary import Catalogue, Said, Word, said_of, words_in

# A cell is matched by its outline, which has one of these signs for each word that matters, and "?" for an unknown one.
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


def beside(said: Said) -> Fact:
    """Read the words that may stand beside a game, a time or a name: GM, waiting list, cancelled, "2 x" and "+1"."""
    words = [
        frozenset(["start"]),
        *(word.concepts for word in said.words if not (word.concepts & {"opens"} or word.concepts == {"filler"})),
        frozenset(["end"]),
    ]
    # "With GM Zed" and "GM: Zed" name someone else.
    is_gm = any("gm" in words[n] and words[n + 1] and "with" not in words[n - 1] for n in range(1, len(words) - 1))
    times = re.search(r"(?i)\b(\d\d?) ?[x×](?!\w)|(?<!\w)[x×] ?(\d\d?)\b", said.rest)
    return Fact(
        role="gm" if is_gm and not said.has("needed|not") else None,
        waits=said.has("waiting"),
        out=f"the sheet says {quoted(said.rest)}" * said.has("out"),
        table=said.table,
        seats=int(times[1] or times[2]) if times else 0,
        more=sum(int(word.text[1:]) for word in said.words if re.fullmatch(r"\+ ?\d+", word.text)),
    )


class Choices:
    def __init__(self, catalogue: Catalogue, interview: Interview) -> None:
        self._catalogue, self._ask = catalogue, interview.ask
        self.has_a_game_column = False  # if so, a ticket need not name a game
        self.new_titles: dict[str, bool] = {}  # whether the organiser has said that each is a game at this event

    def read(self, column: Column, text: str) -> list[Fact]:
        """Give a fact for each slot that a cell names, or one if it names none."""
        facts = []
        for part in self._sessions(text):
            said = self._catalogue.read(part)
            fact = self._wishes(column, said, part) if said.games else self._without_a_game(column, said, part)
            if column.field == "ticket" and said.has("several") and not fact.out:
                answer, doubt = self._ask("guests", part)
                fact = added([Fact(more=int(answer)), doubt, fact])
            facts += [replace(fact, slot=slot or fact.slot) for slot in slots_in(said.slot)]
        return facts

    def _sessions(self, text: str) -> Iterator[str]:
        """Split a list of games that each have their own time."""
        pieces, read, whole = self._catalogue.pieces(text) or [text], self._catalogue.read, ""
        for piece in pieces if sum(bool(read(piece).slot) for piece in pieces) > 1 else [text]:
            starts_another = read(piece).rest or not read(pieces[0]).rest
            if read(whole).slot and read(whole).rest and read(piece).is_a_place and starts_another:
                yield whole
                whole = ""
            whole = f"{whole}, {piece}" if whole else piece
        yield whole

    def _without_a_game(self, column: Column, said: Said, text: str) -> Fact:
        is_open = said.means("blank|gm|waiting|yes|vacant|all|play", "game slot willing with") or not any(
            map(str.isalnum, said.rest)
        )
        if column.field == "fallback" and said.has("out|waiting"):  # which is only if their first choice is full
            return Fact()
        if is_open or said.has("any -not"):
            is_any_other = column.field == "fallback" and said.has("any")
            return replace(beside(said), games=tuple(self._catalogue.offers) if is_any_other else ())
        if yes_or_no(said.rest) is False and (column.field != "ticket" or said.has("out")):
            return Fact(out=f"their game is {quoted(text)}" if column.field != "fallback" else "")
        others_name_games = any(self._catalogue.read(cell).games for cell in list(column.cells)[:200])
        is_an_extra = said.has("extra -ticket -with") and not (said.slot and said.has("slot|game|play|admission"))
        may_be_a_title = column.field == "heading" or (said.slot and (others_name_games or not self.has_a_game_column))
        if column.field not in ("ticket", "heading") or (may_be_a_title and not said.is_known and not is_an_extra):
            return added([*map(self.title, self._catalogue.pieces(said.rest)), Fact(table=said.table)])
        is_a_session = said.has("slot -vacant") and said.is_known and not said.slot  # such as "Late session"
        if is_a_session and len(column.cells) > 1:
            return replace(
                beside(said), slot=next(part for part in re.split(" [-–] |: | [(]", text) if words_in(part).has("slot"))
            )
        if is_an_extra:
            return Fact(out=f"{quoted(text)} is no seat")
        if (
            said.is_known
            and not said.has("doubtful|not|aside")
            and (said.slot or not (others_name_games or said.has("harmless")))
        ):
            return beside(said)
        if not (others_name_games or said.has("doubtful|not|aside|gm|waiting")) and (
            self.has_a_game_column or said.has("admission")
        ):
            return Fact()
        if others_name_games and not said.has("admission|ticket|harmless|doubtful"):
            return self.title(said.rest)
        return added([self._ask("ticket", text, first="leave-out" if others_name_games else "")[1], beside(said)])

    def title(self, text: str) -> Fact:
        """Ask what a title is that the event does not have."""
        mark, offers = re.search(r"\s*\(([^()]*)\)$", text), self._catalogue.offers
        title, extra = (
            (text[: mark.start()], mark[1]) if mark and words_in(mark[1]).only("gm waiting play") else (text, "")
        )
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

    def _wishes(self, column: Column, said: Said, text: str) -> Fact:
        basket = self._catalogue.pieces(text) if column.field == "ticket" and said.has("extra|total") else []
        items = [item for item in basket if self._catalogue.read(item).games]
        if items and basket[1:]:  # only the items that name a game count
            return added(self._wishes(column, self._catalogue.read(item), item) for item in items)
        if column.field == "ticket" and said.has("extra -ticket -with -admission") and not said.slot:
            return Fact(out=f"{quoted(text)} is no seat")  # such as a game's poster
        words = _without_asides(said, is_the_forms_own=column.field == "ticket" or column.cells[text] > 1)
        extra, games = (
            beside(said_of(words, table=said.table, rest=said.rest)),
            tuple(word.game for word in words if word.game),
        )
        labelled = (re.search(r"(\w+): (\d\d?)\b(?![.,:]\d)", part) for part in text.split(","))
        for count in (found for found in labelled if found and words_in(found[1]).has("count")):
            extra = replace(extra, seats=int(count[2]))  # as in "Quantity: 2"
        words = [word for word in words if not (extra.seats and re.fullmatch(r"\d*[xX]?\d*", word.text))]
        outline = re.sub("[(), ]", "", "".join(map(_sign, words)))
        if re.fullmatch("G+A*", outline):
            is_remarked_on = len(words) < len(said.words) and column.cells[text] == 1 and column.field != "ticket"
            return replace(extra, games=said.games, notes=(text,) if is_remarked_on else ())
        if re.fullmatch("(RG)+|(GR)+|GGR|GRG", outline) and outline != "GR":
            ranks = [rank_in(word.text) for word in words if _sign(word) == "R"]
            if len(ranks) < len(games):  # the game that has no rank is the first choice
                ranks.insert(bool(re.match(r" *G[ (]*R *[),]", "".join(map(_sign, words)))), 1)
            return replace(extra, games=tuple(games[n] for n in sorted(range(len(games)), key=ranks.__getitem__)))
        refused = re.fullmatch("(G*)A*N+(G+)|()(G)N", outline)
        if refused and (len(games) - len(refused[1] or "") == 1 or "," not in text or said.has("any")):
            return replace(extra, games=games[: len(refused[1] or "")], refuses=games[len(refused[1] or "") :])
        pieces = {piece: self._catalogue.read(piece) for piece in self._catalogue.pieces(said.rest)}
        unknown = [
            piece
            for piece, each in pieces.items()
            if not (each.games or each.is_known or each.has(_WEIGHTY) or piece.islower())
        ]
        if unknown and all(each.means("title") or piece in unknown for piece, each in pieces.items()):
            return added(
                self.title(piece) if piece in unknown else Fact(games=each.games) for piece, each in pieces.items()
            )
        answer, doubt = self._ask("choice", text, first="no" * said.has("not|any"))
        return replace(doubt, refuses=said.games) if answer == "no" else replace(doubt, games=said.games)


def _sign(word: Word) -> str:
    return next((sign for sign, concepts in _SIGNS.items() if word.concepts & {*concepts.split("|")}), "?")


def _without_asides(said: Said, *, is_the_forms_own: bool) -> list[Word]:
    """Drop a description that is set apart from a game, unless it may change a seat."""
    words, is_alone = list(said.words), len(said.games) == 1
    for aside in reversed(
        list(re.finditer(r"^[^G]*\((?= *G)|\([^G()]*\)|\([^G]*$|(?<=G) *\?[^G]*$", "".join(map(_sign, words))))
    ):
        inside = said_of(words[aside.start() : aside.end()])
        is_harmless = not inside.has("out|waiting|plus|doubtful") and (is_the_forms_own or not inside.has(_WEIGHTY))
        is_set_apart = "(" in aside[0] or (is_the_forms_own and is_alone)
        if is_set_apart and is_harmless and ("?" in aside[0] or ("R" in aside[0] and is_alone)):
            del words[aside.start() : aside.end()]
    return words

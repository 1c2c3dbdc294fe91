"""A game's files, read and checked as a whole: what it rolls, and what its pieces say."""

import inspect
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, structs

from matinee.base.errors import MatineeError, quoted
from matinee.base.topics import FAMILY, nearest_topic, topics
from matinee.contract.screening import Screened
from matinee.contract.source import Source
from matinee.games.from_data.braces import Words, escaped, wishes_in
from matinee.games.from_data.definition import (
    MOST_CARDS,
    DeckPlan,
    PlayerSheet,
    Shares,
    key_of,
    mistake,
    read_definition,
)
from matinee.games.from_data.files import LARGEST, MAIN, RULES
from matinee.games.from_data.look import Look
from matinee.games.from_data.prose import Prose, Setting
from matinee.games.from_data.script import Scope
from matinee.games.from_data.tables import COPIES, MAY_BE_BLANK, read_library

# The names that kit.json and every kit's pieces already use.
_TAKEN = {"story", "players", "screening", "rules", "tracks", "tokens", "start_here", "player_sheets", "gm_sheet"}
_TAKEN |= {"run_sheet", "table_sign", "pause_card", "envelope_label", "packing_list", "sign_in", "large_print"}
_TAKEN |= {"pocket_sign", "essentials", "box", "is_without", "content_notes"}


class CardPlan(NamedTuple):
    """A deck, with its texts ready to fill in."""

    key: str
    name: str
    colour: str
    plan: DeckPlan
    scope: Scope
    text: Prose
    every_row_of: str  # the table that has a card for each row, if the deck has no count

    def count(self, players: int) -> int:
        return (self.plan.cards or 0) + self.plan.per_player * players


def copies(cell: str, where: str) -> int:
    if not re.fullmatch("[1-9][0-9]?|", cell):
        raise mistake(where, f"Its copies must be a whole number from 1 to 99, not {quoted(cell)}.")
    return int(cell or 1)


def _list_of(record: Any, limits: Meta) -> Any:
    return Annotated[list[record], limits]


def titled(key: str) -> str:
    words = re.sub("[-_]", " ", key)
    return words[:1].upper() + words[1:]


class Plan:
    def __init__(self, source: Source) -> None:
        if MAIN not in source.texts or len(msgspec.json.encode(source)) > 1.5 * LARGEST:
            raise mistake(MAIN, "It is missing, or the game is too large.")
        self.definition = about = read_definition(source.texts[MAIN])
        self.library, self.look = read_library(source.tables), Look(about, source)
        self.kit = kit = Scope(self.library.tables, ("players",))
        kit.declare(about.kit, "kit")
        self.player = player = Scope(self.library.tables, ("player", "seat"), kit, has_neighbours=True)
        player.declare(about.player, "player")
        # A table that a player's sheet or a card names is drawn for each of them, so these come before the cover.
        self.decks = [self._deck(name, deck) for name, deck in about.decks.items()]
        self.player_sheet: PlayerSheet = self._adopted(about.player_sheet or PlayerSheet(), player, "player_sheet")
        self.player_text = self._prose(
            about.player_sheet.text if about.player_sheet else "", player, "player_sheet.text"
        )
        gm = about.gm_sheet
        self.each_player = self._prose(gm.each_player if gm else "", player, "gm_sheet.each_player")
        self._shared = shared = Scope(self.library.tables, (), kit)
        self.gm_text = self._prose(gm.text if gm else "", shared, "gm_sheet.text")
        self.cover = self._adopted(about.cover, shared, "cover")
        self.cover_text = self._prose(about.cover.text, shared, "cover.text")
        self.steps = [self._prose(step, shared, "cover.steps") for step in about.cover.steps]
        self._rules_text = source.texts.get(RULES, "")
        self.rules = Prose(self._rules_text, f"{RULES}, line {{}}".format, self._setting(shared))
        self.has_rules = bool(self._rules_text.strip())
        self.tracks = [self._track(name, track) for name, track in about.tracks.items()]
        self.tokens = {name: self._adopted(each, shared, f"tokens.{name}") for name, each in about.tokens.items()}
        self._check_whole()
        self._check_supply()
        self.record = self._record()

    @property
    def story(self) -> Scope:
        """Give all that is rolled once: the kit's own rolls, and those of the pieces that there is one of."""
        return Scope(self.library.tables, self.kit.facts, rolls=self.kit.rolls | self._shared.rolls)

    def fixed_texts(self) -> list[str]:
        """Give the words that every kit prints, without their braces."""
        about = self.definition
        sheets = [each.text for each in (about.player_sheet, about.gm_sheet, *about.decks.values()) if each]
        texts = [self._rules_text, about.cover.tagline, about.cover.text, *about.cover.steps, *sheets]
        return [re.sub(r"(?s)\{.*?\}|<!--.*?-->", "", text) for text in texts]

    def doubts(self) -> Iterator[str]:
        used = {
            name
            for scope in (self.kit, self.player, self._shared, *(d.scope for d in self.decks))
            for name in scope.used
        }
        for key, table in self.library.tables.items():
            if key not in used:
                yield f"Nothing draws from {table.file}. Write {{{key}}} where you want a row of it, or remove it."
            for column in table.columns:
                blank = [number for number, entry in table.entries.items() if not getattr(entry, column)]
                if column not in MAY_BE_BLANK and len(blank) == 1 < len(table.entries) - 2:
                    yield f"{table.file}, row {blank[0]}: Only this row has no {column}, so its text may have a gap."
        for word in self.library.labels:
            if word != FAMILY and word not in topics() and (near := nearest_topic(word)):
                yield f"A table has the topic {word!r}, which is kept as one of your own. Did you mean {near}?"

    def _setting(self, scope: Scope) -> Setting:
        def stats(name: str) -> Sequence[str]:
            roll = (self.kit.rolls | scope.rolls).get(key_of(name))
            return roll.recipe.among if roll and isinstance(roll.recipe, Shares) else ()

        return Setting(scope.adopt, self.look.picture, stats)

    def _prose(self, text: str, scope: Scope, key: str) -> Prose:
        return Prose(inspect.cleandoc(f"\n{text}"), lambda line: f"{MAIN}, {key}", self._setting(scope))

    def _adopted(self, section: Any, scope: Scope, path: str) -> Any:
        """Give a copy of a section whose single lines of text only refer to rolls."""
        lines = {}
        for key in ("title", "subtitle", "tagline", "footer", "icon", "picture"):
            if text := getattr(section, key, ""):
                lines[key] = scope.adopt(text, where := f"{MAIN}, {path}.{key}")
                if key in ("icon", "picture"):
                    self._check_icons(lines[key], scope, where)
        return structs.replace(section, **lines)

    def _check_icons(self, text: str, scope: Scope, where: str) -> None:
        """Check a name, or every name in the column that it comes from."""
        wishes = list(wishes_in(text, where))
        if not wishes:
            self.look.checked(text, where)
        elif (roll := (self.kit.rolls | scope.rolls).get(wishes[0].name)) and roll.table:
            table = self.library.tables[roll.table]
            for number, entry in table.entries.items():
                if "{" not in (name := getattr(entry, wishes[0].column or table.main)):
                    self.look.checked(name, f"{table.file}, row {number}")

    def _deck(self, name: str, deck: DeckPlan) -> CardPlan:
        key, path, scope = key_of(name), f"decks.{name}", Scope(self.library.tables, ("number",), self.kit)
        if key in _TAKEN or not key[:1].isalpha() or [*map(key_of, self.definition.decks)].count(key) > 1:
            raise mistake(f"{MAIN}, {path}", "That name is taken, or doesn't start with a letter. Choose another.")
        if not (deck.title or deck.text):
            raise mistake(f"{MAIN}, {path}", "Its cards are empty. Give it a title or a text.")
        scope.declare(deck.rolls, f"{path}.rolls")
        plan, text = self._adopted(deck, scope, path), self._prose(deck.text, scope, f"{path}.text")
        if text.has_pictures:
            raise mistake(f"{MAIN}, {path}.text", "A card's text can't hold a picture. Give it as the deck's icon.")
        table = ""
        if deck.cards is None and not deck.per_player:
            table = next((roll.table for roll in scope.rolls.values() if roll.table in roll.tables), "")
            if not table:
                raise mistake(f"{MAIN}, {path}", "Say how many cards it has, as in cards = 12.")
            scope.whole = key, table
        elif not (deck.cards or deck.per_player):
            raise mistake(f"{MAIN}, {path}.cards", "Give 1 or more, or remove the deck.")
        return CardPlan(key, deck.name or titled(name), path, plan, scope, text, table)

    def _track(self, name: str, track: Any) -> Any:
        where = f"{MAIN}, tracks.{name}"
        for space in (space for space in track.marks if not 0 <= space - track.first < track.spaces):
            runs = f"from {track.first} to {track.first + track.spaces - 1}"
            raise mistake(f"{where}.marks", f"There is no space {space}, because the track runs {runs}.")
        marks = {space: self._shared.adopt(words, f"{where}.marks") for space, words in track.marks.items()}
        text = self._shared.adopt(track.text, f"{where}.text")
        track = self._adopted(track, self._shared, f"tracks.{name}")
        return structs.replace(track, name=track.name or titled(name), text=text, marks=marks)

    def _check_whole(self) -> None:
        most, about = self.definition.seats[-1], self.definition
        cards = sum(self._cards_in(deck, most) for deck in self.decks)
        for table in (self.library.tables[deck.every_row_of] for deck in self.decks if deck.every_row_of):
            cards += sum(
                copies(getattr(row, COPIES, ""), f"{table.file}, row {n}") - 1 for n, row in table.entries.items()
            )
        named: list[Any] = [*about.decks.values(), *about.tracks.values(), *about.tokens.values()]
        for text in (about.title, about.blurb, about.credit, about.bring, *(each.name for each in named)):
            if re.search(r"\{.*\}", text):
                raise mistake(MAIN, f"Braces are not filled in here, so take them out of {quoted(text)}.")
        tokens = sum(each.count + each.per_player * most for each in self.tokens.values())
        if max(cards, tokens) > MOST_CARDS:
            has = f"With {most} players this game has {cards} cards and {tokens} tokens"
            raise mistake(MAIN, f"{has}, and the most is {MOST_CARDS} of each. Give its decks or tokens lower counts.")
        for name, each in self.tokens.items():
            if not (each.count or each.per_player):
                raise mistake(f"{MAIN}, tokens.{name}", "Say how many there are, as in count = 8.")
        if not (self.has_rules or self.decks or self.definition.player_sheet or self.definition.gm_sheet):
            raise mistake(MAIN, f"This game has nothing to print. Add {RULES}, a deck or a sheet.")

    def _check_supply(self) -> None:
        """Refuse a table that would run out at the largest table of players, now rather than on the night."""
        most, tables = self.definition.seats[-1], self.library.tables
        needs = self.story.draws()
        uses = [(self.player, most), *((deck.scope, self._cards_in(deck, most)) for deck in self.decks)]
        for scope, times in uses:
            needs.update({name: count * times for name, count in scope.draws().items() if name != scope.whole[1]})
        rows = {name: sum(entry.weight > 0 for entry in table.entries.values()) for name, table in tables.items()}
        short = [
            f"{tables[name].file} has {rows[name]} rows to draw, and with {most} players the game needs {count}. "
            f"Add rows, or write {{any {name}}} to let a row come up again."
            for name, count in needs.items()
            if count > rows[name]
        ]
        if short:
            raise MatineeError("\n".join(short))

    def _cards_in(self, deck: CardPlan, players: int) -> int:
        return len(self.library.tables[deck.every_row_of].entries) if deck.every_row_of else deck.count(players)

    def _record(self) -> type:
        name = ("player", Annotated[str, Meta(title="Played by")], "")
        seats = Meta(min_length=1, max_length=self.definition.seats[-1])
        fields = [("story", self.story.record()), ("players", _list_of(self.player.record(name), seats))]
        fields += [(deck.key, _list_of(deck.scope.record(), Meta(max_length=MOST_CARDS))) for deck in self.decks]
        return msgspec.defstruct("Rolled", fields, bases=(Screened,))

    # What a rolled kit's pieces may refer to

    def _values(self, scope: Scope, record: Any) -> dict[str, str]:
        values = structs.asdict(record)
        for key, roll in scope.rolls.items():
            if isinstance(roll.recipe, Shares):
                ranks = structs.asdict(values[key])
                values |= {f"{key}_{stat}": str(rank) for stat, rank in ranks.items()}
                values[key] = escaped(", ".join(f"{stat} {ranks[key_of(stat)]}" for stat in roll.recipe.among))
            elif roll.table:
                values.setdefault(f"{key}_{self.library.tables[roll.table].main}", values[key])
        return values

    def kit_words(self, rolled: Any) -> Words:
        """Give only the kit's own rolls, which every piece shares."""
        values = self._values(self.story, rolled.story)
        hidden = {name for key in self._shared.rolls for name in self._shared.fields(key)}
        return Words(
            {name: text for name, text in values.items() if name not in hidden} | {"players": str(len(rolled.players))}
        )

    def story_words(self, rolled: Any) -> Words:
        return Words(self._values(self.story, rolled.story), self.kit_words(rolled))

    def player_words(self, rolled: Any) -> list[Words]:
        kit, everyone = self.kit_words(rolled), []
        for seat, record in enumerate(rolled.players, 1):
            facts = {"seat": str(seat), "player": escaped(record.player or f"Player {seat}")}
            everyone.append(Words(self._values(self.player, record) | facts, kit))
        for n, words in enumerate(everyone):
            words.neighbours = {"left": everyone[(n + 1) % len(everyone)], "right": everyone[n - 1]}
        return everyone

    def card_words(self, rolled: Any, deck: CardPlan) -> list[Words]:
        kit, cards = self.kit_words(rolled), enumerate(getattr(rolled, deck.key), 1)
        return [Words(self._values(deck.scope, card) | {"number": str(number)}, kit) for number, card in cards]

"""A kit in its two forms: the plain data that kit.json and the API show, and the checked, typed form used inside."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from matinee.base.options import Options
from matinee.base.record import Record, as_data
from matinee.contract.content import ContentFile
from matinee.contract.convention import Table
from matinee.contract.game import Game
from matinee.contract.options import PlayerOptions, UsualOptions
from matinee.contract.rolling import History
from matinee.contract.rule_sets import Rules
from matinee.contract.source import Source

FORMAT = 1
_OPTIONAL = ("table", "rerolls", "content", "history", "dealt", "source")
# A roll reads better on one line than a face to a line. Strings hold no raw line break, so none can match.
_DICE = re.compile(r"\[\n([\d,\s]+)\]")


@dataclass(frozen=True)
class Kit:
    """A kit as `roll`, `reroll` and `load` give it. Its dicts are those that kit.json shows, and may be edited."""

    game: str
    seed: str
    options: dict[str, Any]
    rolled: dict[str, Any]
    edition: int = 1
    table: dict[str, Any] | None = None  # in a pack
    content: dict[str, Any] | None = None  # the entries of a content file
    rerolls: list[dict[str, str]] = field(default_factory=list)
    history: dict[str, Any] | None = None  # what it avoids
    dealt: str | None = None  # by which Matinee tells its own changes from the user's
    source: dict[str, Any] | None = None  # the files of a game that is made of data

    def to_dict(self) -> dict[str, Any]:
        whole: dict[str, Any] = {"format": FORMAT, "edition": self.edition, "game": self.game, "seed": self.seed}
        whole |= {"options": self.options, "rolled": self.rolled}
        return whole | {key: value for key in _OPTIONAL if (value := getattr(self, key))}

    def to_json(self) -> str:
        text = msgspec.json.format(msgspec.json.encode(self.to_dict()), indent=2).decode()
        return _DICE.sub(lambda faces: f"[{' '.join(faces[1].split())}]", text) + "\n"


class Rerolled(Record):
    path: str
    was: str  # a digest of what it replaced, so that it doesn't come back


class Saved(Record):
    """The shape of a kit.json."""

    format: int
    edition: int
    game: str
    seed: str | int
    options: dict[str, Any]
    rolled: dict[str, Any]
    table: Table | None = None
    rerolls: list[Rerolled] = []  # noqa: RUF012 (msgspec copies it)
    content: ContentFile | None = None
    history: History | None = None
    dealt: bytes | None = None  # JSON in base 64, so that nobody edits it by mistake for the kit's own words
    source: Source | None = None


@dataclass(frozen=True)
class CheckedKit:
    """A kit that keeps its game's rules, in that game's own types. Everything below the API works on this form."""

    game: Game[Any]
    seed: str
    edition: int
    options: Options
    rolled: Any
    table: Table | None = None
    content: ContentFile | None = None
    rerolls: list[Rerolled] = field(default_factory=list)
    history: History | None = None
    # What Matinee last put in each field of a person or a card, where the seed and options would roll something else.
    dealt: dict[str, str] | None = None
    just_rolled: bool = field(default=False, compare=False)  # which saves rolling again to see if it was edited

    @property
    def seats(self) -> list[str]:
        """Name the player in each of the kit's seats. A free seat has a blank name."""
        if not isinstance(self.options, PlayerOptions):
            return []
        if self.game.players and not self.table:
            return list(self.game.players(self.rolled))
        names = self.options.names or (self.table.players if self.table else [])
        return [*names, *[""] * self.options.players][: self.options.players]

    def with_its_players(self) -> "CheckedKit":
        """Make the options name the players that the pages do."""
        if not (self.game.players and isinstance(self.options, PlayerOptions)):
            return self
        names = list(self.game.players(self.rolled))
        if (players := len(names)) == self.options.players and names == self.options.seats:
            return self
        while names and not names[-1]:
            names.pop()
        options = self.options.parse(self.options.values() | {"players": players, "names": names or None})
        return replace(self, options=options)

    @property
    def rules(self) -> Rules | None:
        """Give the set of rules that has been chosen for the kit, if one has."""
        return getattr(self.options, self.game.rule_sets.option) if self.game.rule_sets else None

    @property
    def other_rules(self) -> dict[str, Rules]:
        """Give the option that asks for the kit's rules, unless they are its game's usual ones."""
        sets = self.game.rule_sets
        return {sets.option: self.rules} if sets and self.rules is not None and self.rules != sets.usual else {}

    @property
    def played(self) -> Game[Any]:
        """Give the game as it prints under the kit's rules."""
        return self.game.under(self.rules)

    def under(self, rules: Rules | None) -> "CheckedKit":
        if not self.game.rule_sets or rules == self.rules:
            return self
        return replace(self, options=replace(self.options, **{self.game.rule_sets.option: rules}))

    def roll_options(self) -> dict[str, Any]:
        """Give the options that decide what is rolled, which are all but the rules."""
        sets = self.game.rule_sets
        return {name: value for name, value in self._saved_options().items() if not sets or name != sets.option}

    def _saved_options(self) -> dict[str, Any]:
        """Topics are saved only if there are some, so that a kit which has none keeps its file and its seal."""
        return {name: value for name, value in self.options.values().items() if name != "without" or value}

    @property
    def source(self) -> Source | None:
        return self.game.source

    @property
    def without(self) -> list[str]:
        """Give the topics and words that the kit leaves out."""
        return (self.options.without if isinstance(self.options, UsualOptions) else None) or []

    @property
    def is_table_box(self) -> bool:
        """Say whether this is a convention's table box, which nobody plays by itself."""
        return bool(self.table and self.table.sharing)

    def plain(self) -> Kit:
        parts = {key: as_data(getattr(self, key)) for key in ("rolled", *_OPTIONAL)}
        parts["dealt"] = self.dealt and as_data(msgspec.json.encode(self.dealt))
        options = self.roll_options() if self.rules is None else self._saved_options()
        return Kit(self.game.id, self.seed, as_data(options), edition=self.edition, **parts)

    def was_rerolled_from(self, other: "CheckedKit") -> bool:
        same_start = all(getattr(self, key) == getattr(other, key) for key in ("game", "seed", "table"))
        same_start = same_start and self.roll_options() == other.roll_options()
        return (
            same_start
            and len(other.rerolls) < len(self.rerolls)
            and other.rerolls == self.rerolls[: len(other.rerolls)]
        )

    def at_table(self, table: Table) -> "CheckedKit":
        """Give the kit to a convention's table, and seal it."""
        seal = replace(self, table=table).seal()
        return replace(self, table=msgspec.structs.replace(table, seal=seal))

    def seal(self) -> str:
        """Make a digest of the kit, by which a pack or a folder knows whether it has been edited."""
        table = self.table and msgspec.structs.replace(self.table, seal="")
        whole = (self.game.id, self.seed, self.roll_options(), self.rolled, table, *filter(None, [self.source]))
        return hashlib.sha256(msgspec.json.encode(whole, order="sorted")).hexdigest()[:16]

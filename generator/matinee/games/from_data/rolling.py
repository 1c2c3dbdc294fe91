"""Rolling a kit of a game that is made of data, and rolling parts of it again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, get_args

import msgspec
from msgspec import structs

from matinee.base.dice import Dice
from matinee.base.errors import Fault
from matinee.contract.game import Novelty, Reroll
from matinee.contract.revision import Revision
from matinee.contract.rolling import Rolling
from matinee.games.from_data.dealing import Dealer, RanOut, drawn, texts_of
from matinee.games.from_data.definition import MOST_CARDS, Shares
from matinee.games.from_data.plan import CardPlan, Plan
from matinee.games.from_data.script import Scope

AnyRolling = Rolling[Any, Any]


class Place(NamedTuple):
    """The story, a player or a card."""

    path: str
    scope: Scope
    record: Any
    deck: CardPlan | None = None


class Rolls:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._story = plan, plan.story
        fields = {each.name: each.type for each in structs.fields(plan.record)}
        self._shapes = {
            name: get_args(get_args(kind)[0])[0] for name, kind in fields.items() if name not in ("story", "screening")
        }
        self._shapes["story"] = fields["story"]

    def roll(self, dice: Dice, rolling: AnyRolling) -> Any:
        """The players come last, so that a further one changes nothing that the kit has without them."""
        dealer, decks = Dealer(rolling), {deck.key: list[Any]() for deck in self._plan.decks}
        rolled = self._plan.record(self._record("story", self._story, dice / "story", dealer), [], **decks)
        for deck in self._plan.decks:
            self._fill(rolled, deck, deck.count(0), dice, dealer)
        self._seat(rolled, rolling.options.seats, dice, dealer)
        return rolled

    def reseat(self, rolled: Any, names: Sequence[str], dice: Dice, rolling: AnyRolling) -> None:
        self._seat(rolled, names, dice, self._dealer(rolled, rolling))

    def _seat(self, rolled: Any, names: Sequence[str], dice: Dice, dealer: Dealer) -> None:
        for seat in range(len(rolled.players) + 1, len(names) + 1):
            rolled.players.append(self._record("players", self._plan.player, dice / "players" / seat, dealer))
            for deck in (deck for deck in self._plan.decks if deck.plan.per_player):
                self._fill(rolled, deck, deck.count(seat), dice, dealer)
        for player, name in zip(rolled.players, names, strict=False):
            player.player = name

    def _fill(self, rolled: Any, deck: CardPlan, count: int, dice: Dice, dealer: Dealer) -> None:
        cards = getattr(rolled, deck.key)
        if deck.every_row_of:  # so it is never empty, and a table that has run out says why
            count = min(max(1, len(cards) + dealer.left_in(deck.scope, deck.every_row_of)), MOST_CARDS)
        while len(cards) < count:
            cards.append(self._record(deck.key, deck.scope, dice / "decks" / deck.key / len(cards), dealer))

    def _record(self, name: str, scope: Scope, dice: Dice, dealer: Dealer) -> Any:
        values = {field: value for key in scope.rolls for field, value in dealer.values(scope, key, dice / key).items()}
        return msgspec.convert(values, self._shapes[name])

    def _places(self, rolled: Any) -> Iterator[Place]:
        yield Place("story", self._story, rolled.story)
        yield from (Place(f"players/{n}", self._plan.player, each) for n, each in enumerate(rolled.players, 1))
        for deck in self._plan.decks:
            for n, card in enumerate(getattr(rolled, deck.key), 1):
                yield Place(f"{deck.key}/{n}", deck.scope, card, deck)

    def _dealer(self, rolled: Any, rolling: AnyRolling) -> Dealer:
        dealer = Dealer(rolling)
        for place in self._places(rolled):
            dealer.meet(place.scope, rolling.edits.undone(place.record))
        return dealer

    def _redraw(self, place: Place, key: str, dice: Dice, dealer: Dealer) -> None:
        for field, value in dealer.values(place.scope, key, dice / place.path / key).items():
            setattr(place.record, field, msgspec.convert(value, type(getattr(place.record, field))))

    @property
    def rerolls(self) -> list[Reroll[Any]]:
        scopes = {"story": self._story, "players/N": self._plan.player}
        scopes |= {f"{deck.key}/N": deck.scope for deck in self._plan.decks}
        found: list[Reroll[Any]] = []
        for path, scope in scopes.items():
            found += [Reroll(path, partial(self._again, path, list(scope.rolls)))] if scope.rolls else []
            found += [Reroll(f"{path}/{key}", partial(self._again, path, [key])) for key in scope.rolls]
        return found

    def _again(self, shape: str, keys: Sequence[str], rolled: Any, dice: Dice, rolling: AnyRolling, n: int = 0) -> None:
        """A roll whose table has no other row stays as it is."""
        path, dealer = shape.replace("/N", f"/{n + 1}"), self._dealer(rolled, rolling)
        place = next(place for place in self._places(rolled) if place.path == path)
        for key in keys:
            with suppress(RanOut):
                self._redraw(place, key, dice, dealer)

    def revise(self, rolled: Any, revision: Revision[Any, Any]) -> None:
        now, dice = revision.now, revision.dice
        del rolled.players[now.options.players :]
        for deck in self._plan.decks:
            cards = getattr(rolled, deck.key)
            if deck.every_row_of:  # there is no other row to put in a card's place
                places = (place for place in self._places(rolled) if place.deck is deck)
                cards[:] = [p.record for p in places if not any(self._is_stale(p, k, revision) for k in p.scope.rolls)]
            elif revision.changes("players") and deck.plan.per_player:
                cards[:] = sorted(cards, key=lambda card: not now.edits.typed(card))[: deck.count(now.options.players)]
        dealer = self._dealer(rolled, now)
        for place in self._places(rolled):
            for key in place.scope.rolls:
                if self._is_stale(place, key, revision) or self._makes_way(place, key, revision, dealer):
                    self._redraw(place, key, dice, dealer)
        if revision.before.tables != now.tables:
            for deck in (deck for deck in self._plan.decks if deck.every_row_of):
                self._fill(rolled, deck, 0, dice, dealer)
        self._seat(rolled, now.options.seats, dice, dealer)

    def _rows(self, place: Place, key: str, rolling: AnyRolling) -> set[tuple[str, str]]:
        def texts(name: str) -> list[str]:
            return texts_of(place.scope.tables[name], getattr(rolling.tables, name))

        return set(drawn(place.scope, key, place.record, texts))

    def _is_stale(self, place: Place, key: str, revision: Revision[Any, Any]) -> bool:
        before, now, fields = revision.before, revision.now, place.scope.fields(key)
        if now.edits.typed(place.record, *fields):
            return False
        is_caught = now.sieve.catches([getattr(place.record, field) for field in fields])
        has_gone = before.tables != now.tables and not self._rows(place, key, before) <= self._rows(place, key, now)
        return is_caught or has_gone or (revision.changes("locale") and place.scope.rolls[key].has_names)

    def _makes_way(self, place: Place, key: str, revision: Revision[Any, Any], dealer: Dealer) -> bool:
        """Say whether a roll is the place for one of the user's new entries, which the dealer gives first."""
        roll, now = place.scope.rolls[key], revision.now
        if now.edits.typed(place.record, *place.scope.fields(key)) or now.edits.rerolled(place.record, key):
            return False
        for name, text in self._rows(place, key, now) if revision.before.content != now.content else ():
            pool, main = dealer.pool(name), place.scope.tables[name].main
            is_new = pool.own != getattr(revision.before.tables, name).own and dealer.has_own_left(name)
            is_whole = place.deck and place.deck.every_row_of == name
            if is_new and not is_whole and name in roll.tables and all(getattr(e, main) != text for e in pool.own):
                return True
        return False

    def novelties(self, rolled: Any) -> Iterator[Novelty]:
        tables = self._plan.library.tables
        texts = {
            name: [getattr(entry, table.main) for entry in table.entries.values()] for name, table in tables.items()
        }
        for place in self._places(rolled):
            for key in place.scope.rolls:
                for name, text in drawn(place.scope, key, place.record, texts.__getitem__):
                    if not (place.deck and place.deck.every_row_of == name):
                        yield Novelty(f"row of {name}", text, f"{place.path}/{key}")

    def faults(self, rolled: Any) -> Iterator[Fault]:
        for place in self._places(rolled):
            for key, roll in place.scope.rolls.items():
                if isinstance(shares := roll.recipe, Shares):
                    ranks = structs.astuple(getattr(place.record, key))
                    if sum(ranks) != shares.points or not shares.least <= min(ranks) <= max(ranks) <= shares.most:
                        each = f"with {shares.least} to {min(shares.most, shares.points)} in each"
                        yield Fault(f"these must add up to {shares.points}, {each}.", f"{place.path}/{key}")

    def summary(self, rolled: Any) -> Iterator[str]:
        plan = self._plan
        words = [plan.story_words(rolled), *plan.player_words(rolled)]
        words += [each for deck in plan.decks for each in plan.card_words(rolled, deck)]
        for place, known in zip(self._places(rolled), words, strict=True):
            if place.scope.rolls:
                yield f"{place.path}  {getattr(place.record, 'player', '')}".rstrip()
                yield from (f"  {key}: {known.fill(f'{{{key}}}')}" for key in place.scope.rolls)

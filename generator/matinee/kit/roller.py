"""Rolling a kit."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, mention, quoted
from matinee.base.files import Upload
from matinee.base.memo import Memo
from matinee.base.names import NameLists
from matinee.base.options import Options
from matinee.base.topics import Labels, Sieve, in_words, plain_word_warnings, spelt_out
from matinee.contract.content import ContentFile
from matinee.contract.game import Game
from matinee.contract.lists import Content, own_labels
from matinee.contract.options import PlayerOptions, UsualOptions
from matinee.contract.pools import Share
from matinee.contract.rolling import History, Rolling
from matinee.kit.content_file import read_content
from matinee.kit.saved import CheckedKit


def parse_roll_options(game: Game[Any], given: Mapping[str, object]) -> Options:
    """Check the options for a new kit. Those in a saved kit have been settled, and need only `Options.parse`."""
    values = game.options.read_given(given)
    if values.get("content_only") and not values.get("content"):
        raise MatineeError(f"{mention('content_only')} needs {mention('content', 'FILE')}.")
    if issubclass(game.options, PlayerOptions):
        game.options.count_players(values)
    return game.options(**values)


class Roller:
    """All that rolling keeps between kits: content tables, name lists and warnings. Each thread needs its own."""

    def __init__(self) -> None:
        self._tables = Memo[Any](8)
        self._stocked, self._labels = Memo[Any](16), Memo[Labels](8)
        self._name_lists = NameLists()
        self._warnings: list[str] = []
        self._first_rolls = Memo[Any](8)
        self.opened = Memo[CheckedKit](64)  # by their files' digests: a pack looks at each saved kit several times

    def tables(self, game: Game[Any], edition: int) -> Any:
        return self._tables.get((game, edition), game.editions[edition])

    def labels(self, game: Game[Any], content: ContentFile | None = None) -> Labels:
        """Give the topics of a game's built-in entries, and of the user's."""
        usual, own = self._labels.get(game, game.topics.labels), own_labels(content.entries if content else ())
        return {name: [*usual.get(name, ()), *own.get(name, ())] for name in (*usual, *own)}

    def take_warnings(self) -> list[str]:
        """Give the warnings that have come up since the last call, once each."""
        taken, self._warnings = self._warnings, []
        return list(dict.fromkeys(taken))

    def roll(self, game: Game[Any], seed: str, options: Options, history: History | None = None) -> CheckedKit:
        """Roll a kit in the newest edition, from the content file that its options name, if any."""
        path = options.content if isinstance(options, UsualOptions) else None
        return self.roll_with(game, seed, options, self.read_content(game, path), history=history)

    def read_content(
        self, game: Game[Any], path: str | Upload | None, earlier: ContentFile | None = None
    ) -> ContentFile | None:
        """Read a content file, and add its entries to any `earlier` ones."""
        if path is None or game.content is None:
            return None
        return read_content(path, game.content, self.tables(game, game.newest_edition), self.warn, earlier)

    def roll_with(
        self,
        game: Game[Any],
        seed: str,
        options: Options,
        content: ContentFile | None,
        share: Share | None = None,
        *,
        history: History | None = None,
    ) -> CheckedKit:
        if content and isinstance(options, UsualOptions):
            options = replace(options, content=content.file)  # a kit keeps the file's name, and not its folder
        kit = CheckedKit(
            game, seed, game.newest_edition, options, None, content=content, history=history, just_rolled=True
        )
        rolling = replace(self.rolling(kit), share=share)
        kit = replace(kit, rolled=game.roll(Dice(seed, game.id, kit.edition), rolling))
        self.announce_words(kit)
        chosen = options.chosen()  # an option that is named for a kind settles it
        again = Counter(n.kind for n in game.novelties(kit.rolled) if n.text in rolling.used and n.kind not in chosen)
        for kind, count in again.items():
            self.warn(
                f"Your group has met every {kind} that would suit this kit, so Matinee has reused {count}. "
                "It chose from those that you have met least often."
            )
        return kit

    def rolling(self, kit: CheckedKit, warn: Callable[[str], None] | None = None) -> Rolling[Any, Any]:
        """Gather what a kit's game rolls with, in that kit's own edition."""
        game, warn, without = kit.game, warn or self.warn, kit.without
        for word in without:
            if need := game.insists_on(word):
                raise MatineeError(
                    f"{game.title} can't do without {need}. Take {quoted(word)} out of {mention('without')}."
                )
        sieve = Sieve(without, self.labels(game, kit.content)) if without else Sieve()
        key = game, msgspec.json.encode((kit.edition, kit.content, kit.roll_options().get("content_only"), without))
        tables, content = self._stocked.get(key, lambda: self._stock(kit, sieve))
        names = partial(self._name_lists.names, warn=warn, is_barred=sieve.catches)
        past = kit.history or History({}, {})
        return Rolling(kit.options, tables, content, None, names, warn, past.used, past.ahead, sieve=sieve)

    def _stock(self, kit: CheckedKit, sieve: Sieve) -> tuple[Any, Content]:
        form, tables, content = kit.game.content, self.tables(kit.game, kit.edition), Content()
        if form and kit.content and isinstance(kit.options, UsualOptions):
            built_in = partial(form.built_in, tables)
            content = Content(kit.content.file, kit.content.entries, kit.options.content_only, built_in)
        return form.stocked(tables, content, sieve) if form else tables, content

    def announce_words(self, kit: CheckedKit, known: Sequence[str] = ()) -> None:
        """Warn of each thing that a kit leaves out, unless it is `known`, that is a plain word or must stay."""
        labelled = self.labels(kit.game, kit.content) if kit.without else {}
        self._warnings += plain_word_warnings(word for word in kit.without if word not in (*known, *labelled))
        self._announce_lost_entries(kit, Sieve([word for word in kit.without if word not in known], labelled))
        for word in spelt_out(word for word in kit.without if word not in known):
            if Sieve([word]).catches(kit.game.topics.fixed):
                self.warn(f"The rules or sheets of {kit.game.title} mention {in_words([word])}, whatever is rolled.")

    def _announce_lost_entries(self, kit: CheckedKit, sieve: Sieve) -> None:
        if not (sieve and kit.content and kit.game.content):
            return
        content, words_of = self.rolling(kit).content, kit.game.content.words_of
        lost = [each for each in content.entries if content.is_own(each) and sieve.catches(words_of(each.cells))]
        if lost:
            self.warn(
                f"The topics to leave out also remove {len(lost)} of your own entries, such as "
                f"the {lost[0]['kind']} in row {lost[0].row} of {kit.content.file_of(lost[0])}."
            )

    def is_edited(self, kit: CheckedKit) -> bool:
        """Say whether a kit differs from what its seed and options roll, or from what its pack rolled."""
        if kit.just_rolled:
            return False
        if kit.table:
            return kit.table.seal != kit.seal()
        return bool(self.first_roll(kit) != kit.rolled)

    def first_roll(self, kit: CheckedKit) -> Any:
        """Give what a kit's seed and options roll, or None if its options were edited and now roll nothing."""
        try:
            return self.check_options(kit)
        except MatineeError:
            return None

    def check_options(self, kit: CheckedKit) -> Any:
        """Roll a kit's seed quietly, which refuses options and content that can't go together."""
        key = kit.game, msgspec.json.encode((kit.seed, kit.edition, kit.roll_options(), kit.content, kit.history))
        dice, rolling = Dice(kit.seed, kit.game.id, kit.edition), self.rolling(kit, warn=lambda message: None)
        return self._first_rolls.get(key, lambda: kit.game.roll(dice, rolling))

    def warn(self, message: str) -> None:
        self._warnings.append(message)

"""A table's kit, and who has which of its seats."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import msgspec
from msgspec import structs

from matinee.base.errors import MatineeError, mention
from matinee.base.files import Upload
from matinee.contract.content import ContentFile
from matinee.contract.convention import Table
from matinee.convention.event.model import SavedKit
from matinee.kit.checking import open_kit
from matinee.kit.editing import with_options
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import pieces_of, spelt_out


class TableKit(NamedTuple):
    """The kit of a sitting, or of a table box."""

    kit: CheckedKit
    seats: tuple[str, ...] = ()  # people's ids, with a blank for a free seat
    edited: bool = False
    was_printed: bool = False
    newcomers: tuple[str, ...] = ()  # since it was printed

    @classmethod
    def opened(cls, code: str, saved: SavedKit, roller: Roller) -> "TableKit":
        kit = open_kit(Upload(f"The kit of {code}", saved.data), roller)
        if not (kit.table and kit.game.convention and kit.table.code == code):
            raise MatineeError(
                f"The kit of {code} is not that table's. Put the right kit.json back, or delete this one."
            )
        return cls(kit, saved.seats or tuple(kit.seats), roller.is_edited(kit), was_printed=True)

    def saved(self) -> SavedKit:
        return SavedKit(msgspec.json.encode(self.kit.plain().to_dict()), self.seats)

    @property
    def table(self) -> Table:
        assert self.kit.table
        return self.kit.table

    @property
    def code(self) -> str:
        return self.table.code

    @property
    def box(self) -> str:
        """Give the code of the box that it uses, or its own if it is a box. It is blank for any other kit."""
        return self.code if self.table.sharing else self.table.box or ""

    def at(self, table: Table) -> "TableKit":
        """Give the kit new details of its table. If it was edited, the old seal goes on saying so."""
        if self.edited:
            return self._replace(kit=replace(self.kit, table=structs.replace(table, seal=self.table.seal)))
        return self._replace(kit=self.kit.at_table(table))

    def under(self, options: Mapping[str, Any]) -> "TableKit":
        """Put the kit under the rules that a pack's options give for its game. That is no edit, and changes no die."""
        sets = self.kit.game.rule_sets
        return self._replace(kit=self.kit.under(options.get(sets.option))) if sets else self

    def revised(self, without: Iterable[str], content: ContentFile | None, roller: Roller) -> "TableKit":
        """Replace only the parts that new content or further topics are about.

        What was left out stays out, so that nobody is shown up.
        """
        kit, wanted = self.kit, sorted({*self.kit.without, *without})
        if (wanted, content) == (kit.without, kit.content):
            return self
        options = kit.options.parse(kit.options.values() | {"without": wanted or None})
        changed, _ = with_options(kit, options, content, roller)
        return self._replace(kit=changed).at(self.table)

    def give_up(self, *, force: bool) -> None:
        """Refuse to replace a kit that has been edited."""
        if self.edited and not force:
            raise MatineeError.to_force(
                f"The kit of {self.code} has been edited, and its table now needs a different kit. "
                f"To replace it, use {mention('force')}."
            )

    def options(self, options: PrintOptions) -> PrintOptions | None:
        """The options may name the pieces of any game. Keep those that this kit has, or give None if it has none."""
        pieces = pieces_of(self.kit)
        if not any(piece.pocket for piece in self.kit.game.every_piece.values()):
            options = replace(options, pocket=False)  # so a game that has no pocket kit gets its full one
        options = spelt_out(options, pieces)
        only, skip = (tuple(name for name in names if name in pieces) for names in (options.only, options.skip))
        return replace(options, only=only, skip=skip) if only or not options.only else None

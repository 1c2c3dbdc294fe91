"""From an event to its files. Nothing here knows of a folder."""

import json
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from matinee.base.errors import MatineeError, mention, unknown
from matinee.base.files import digest
from matinee.convention import wording
from matinee.convention.desk.review import Review
from matinee.convention.desk.seating_file import SEATING_FILE, SIGN_UP_FILE, seating_csv, sign_up_csv
from matinee.convention.event.file import event_from
from matinee.convention.event.model import Event, Pages, Paper, Printout
from matinee.convention.pack.boxes import with_boxes, without_boxes
from matinee.convention.pack.handouts import bound_handouts, sessions_by_file
from matinee.convention.pack.kits import KitMaker
from matinee.convention.pack.opening import ready
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.pages import copy_shop, organiser, signs, tickets, wall
from matinee.convention.pack.pages.desk import Bound, Desk
from matinee.convention.pack.pages.order import Lot
from matinee.convention.pack.reprints import PackReprint
from matinee.convention.pack.savings import savings
from matinee.convention.pack.table_kit import TableKit
from matinee.convention.pack.tables import Shelf, TableToPrint, print_tables
from matinee.kit.roller import Roller
from matinee.printing.layout.imposition import impose
from matinee.printing.pdf.binding import bind
from matinee.printing.press import Press, no_font_for
from matinee.publish.build import draw_kit
from matinee.publish.print_options import PrintOptions
from matinee.publish.reprint import ONLY_FILE, REPRINT_FILE, changed_pages, reprint_pdf, sheets_of
from matinee.publish.selection import choose, cuts_down, is_printed_with, pieces_of, spelt_out, usual

FORMAT = 1
PLAN_FILE, TICKETS_FILE, TABLES_FOLDER = "pack.json", "tickets.pdf", "tables"


def plan_of(review: Review) -> dict[str, Any]:
    """Give what pack.json holds."""
    event, tables, reasons = review.event, [], []
    for each in event.sittings.values():
        table = {"id": each.code, "slot": event.label(each.slot), "table": each.table}
        table["game"] = event.offers[each.game].kit or each.game
        people = {
            "gm": each.gm and event.people[each.gm].name,
            "players": [event.people[id].name for id in each.players],
        }
        folder = f"{TABLES_FOLDER}/{each.code}" if event.offers[each.game].kit else None
        tables.append(table | people | {"folder": folder} | ({"room": each.room} if each.room else {}))
    for waiter in review.waiting:
        about = {
            "name": waiter.person.name,
            "slot": event.label(waiter.slot),
            "game": next(iter(waiter.request.games), None),
        }
        reasons.append(about | {"cause": waiter.why.kind, "reason": wording.reason(waiter.why, event)})
    plan = {"format": FORMAT, "seed": event.seed, "tables": tables, "waiting": [each["name"] for each in reasons]}
    return plan | {"counts": review.tally._asdict(), "reasons": reasons}


def plan_json(review: Review) -> str:
    return json.dumps(plan_of(review), indent=2, ensure_ascii=False) + "\n"


def as_printed(event: Event) -> Event:
    """Note that all the pages of the last build are now on paper."""
    paper = event.paper
    if paper.printed == paper.built:
        return event
    return structs.replace(event, paper=structs.replace(paper, printed=paper.built, count=paper.count + 1))


class Build:
    """Making one rolls the kits. `draw_the_desk` and then `steps` fill `files`, and `event` then records the build."""

    def __init__(self, event: Event, request: PackRequest, press: Press, *, as_a_trial: bool = False) -> None:
        """A trial rolls one table of each game and size. If those can be rolled, so can the rest."""
        self.review, self.event, self._press, self._roller = Review(event), event, press, Roller()
        self.warnings: list[str] = []
        self.files: dict[str, bytes] = {}
        self._paper = event.paper if event.paper.seed == event.seed else Paper(event.seed, count=event.paper.count)
        self._saved = {
            code: TableKit.opened(code, kit, self._roller).under(request.rolling)
            for code, kit in self._paper.kits.items()
        }
        sittings = [each for each in event.sittings.values() if event.offers[each.game].kit]
        if as_a_trial:
            sittings = list({(each.game, len(each.players)): each for each in reversed(sittings)}.values())
        kits = KitMaker(event, request, self._roller, self.warnings.append).kits(sittings, self._saved)
        self._selection = self._apart(kits, request.printing)
        if self._selection and (last := self._paper.built):
            request = replace(request, printing=replace(request.printing, only=last.only, skip=last.skip))
        if request.pack.reuse:
            whole = self._paper.built.whole if self._paper.built else ()
            kits = with_boxes(event, kits, request, self._roller, saved=self._saved.values(), whole=whole)
        self._request, self.tables = request, [_to_print(table, request.printing) for table in kits]
        self._desk = Desk(
            event.name, event.seed, request.printing.setup(), request.printing.ink, request.printing.for_browser
        )
        self._bound: dict[str, Bound] = {}
        self.sessions = sessions_by_file(self.tables)
        self.reprint = PackReprint(self._printed(), [table.code for table in kits])

    def _apart(self, kits: Sequence[TableKit], options: PrintOptions) -> PrintOptions | None:
        """Check the choice of pieces. Give it back if it is to be printed apart, because the pack already has more."""
        every = {
            name: piece for table in kits for name, piece in (table.kit.game.every_piece | pieces_of(table.kit)).items()
        }
        for name in (*spelt_out(options, every).only, *options.skip):
            if kits and name not in every:
                raise unknown("piece", name, every)
        if not options.only:  # every game has cards, so refuse a layout that can't be printed before any table is
            impose(options.setup())
        if not (last := self._paper.built):
            return None
        had = spelt_out(replace(options, only=last.only), every).only or usual(replace(options, poster=False), every)
        return options if cuts_down(options, every, set(had) - set(last.skip)) else None

    def _printed(self) -> Printout | None:
        """Where there is no record of the pages that can be used, draw them, so that only a change is a difference."""
        printed, options = self._paper.printed, self._request.printing
        if printed and printed.drawn_from:
            lots = self._earlier_lots(printed)
        elif not printed and self._saved:
            lots = {code: self._drawn_again(table, options) for code, table in self._saved.items()}
        else:
            return printed
        self._press.take_warnings()
        printed = structs.replace(printed or Printout(), lots=lots, drawn_from=b"")
        self._paper = structs.replace(self._paper, printed=printed)
        return printed

    def _earlier_lots(self, printed: Printout) -> dict[str, Pages]:
        event = ready(event_from(printed.drawn_from))
        request, lots = PackRequest.parse(event.options), dict(printed.lots)
        options = replace(request.printing, only=printed.only, skip=printed.skip, font=self._request.printing.font)
        for code, table in self._saved.items():
            if code in lots and lots[code].fingerprint == digest(self._paper.kits[code].data):
                lots[code] = self._drawn_again(table.under(request.rolling), options)
        if "organiser.pdf" in lots:
            desk = Desk(event.name, event.seed, options.setup(), options.ink)
            drawn = desk.draw(organiser.leaves(Review(event), desk), "Organiser", self._press)
            lots["organiser.pdf"] = Pages([page.digest for page in drawn])
        return lots

    def _drawn_again(self, table: TableKit, options: PrintOptions) -> Pages:
        *_, drawn = draw_kit(table.kit, _to_print(table, options).options, self._roller, self._press)
        return Pages([page.digest for page in drawn], is_earlier=True)

    def draw_the_desk(self, rows: Mapping[str, int]) -> None:
        """`rows` says where a sheet that has just been read has each name, for any warning about one."""
        event, desk, press = self.event, self._desk, self._press
        if not event.sittings and not self._paper.built:
            advice = f"No table could be made. Name a game, or change {mention('seats')} or {mention('max_tables')}."
            raise MatineeError("\n".join([*wording.waiting_warnings(self.review), advice]))
        self.files = {PLAN_FILE: plan_json(self.review).encode(), SEATING_FILE: seating_csv(event)}
        if leaves := organiser.leaves(self.review, desk):
            self._bound["organiser.pdf"] = desk.book(leaves, "Organiser", press)
        if others := signs.signs_pdf(event, desk, press):
            self._bound[signs.SIGNS_FILE] = others
        if event.has_programme and event.sittings:
            self._bound[wall.PROGRAMME_FILE] = wall.programme_pdf(event, desk, press)
            self.files[SIGN_UP_FILE] = sign_up_csv(event)
        for name, bound in self._bound.items():
            self.files[name] = bound.file
            self.reprint.add_file(name, bound.manifest, partial(self.files.__getitem__, name))
        if pages := tickets.ticket_pages(event, desk, press):
            self.files[TICKETS_FILE] = bind(press.paint(pages), "Tickets", desk.setup.one_sided, {})
        self.reprint.add_tickets(
            tickets.ticket_keys(event), lambda names: press.paint(tickets.ticket_pages(event, desk, press, names))
        )
        if unprintable := list(dict.fromkeys(text for bound in self._bound.values() for text in bound.unprintable)):
            self.warnings += self._lacking_fonts(unprintable, rows)
        has_play_map = any(piece.part == "poster" for due in self.tables for piece in due.table.kit.played.pieces)
        self.warnings += self._request.printing.idle(has_play_map=has_play_map).values()

    def _lacking_fonts(self, unprintable: Sequence[str], rows: Mapping[str, int]) -> Iterator[str]:
        left = list(unprintable)
        for person in self.event.people.values():
            if any(text in person.name for text in unprintable):
                yield (f"Row {rows[person.name]}: " if person.name in rows else "") + no_font_for([person.name])
                left = [text for text in left if text not in person.name]
        if left:
            yield no_font_for(left)

    def steps(self, shelf: Shelf, *, only_changes: bool = False) -> Generator[tuple[int, int], None, None]:
        """Print the tables, giving the steps done and the steps in all after each. Stop early to cancel.

        With `only_changes`, it draws only the tables that differ from what was printed, and makes no copy-shop files.
        """
        tables = [
            due for due in self.tables if not (only_changes and self.reprint.is_as_printed(due.code, due.fingerprint))
        ]
        manifests = {due.code: manifest for due in tables if (manifest := shelf.current(due))}
        stale = [due for due in tables if due.code not in manifests]
        yield 0, len(stale) + 1
        for done, (due, printed) in enumerate(print_tables(stale, self._roller, self._press), 1):
            shelf.put(due, printed)
            manifests[due.code] = printed.manifest
            yield done, len(stale) + 1
        lots = [due.lot(manifests[due.code]["pages"], shelf) for due in tables]
        for lot in lots:
            self.reprint.add_file(lot.code, manifests[lot.code], lot.read)
        if not only_changes:
            saved = savings(self.event, [due.table for due in tables], lots, self._request, shelf, self._press)
            if others := self._bound.get(signs.SIGNS_FILE):
                lots.append(
                    Lot("Signs", "Other games", "Every slot", "", others.manifest["pages"], lambda: others.file)
                )
            self.files |= copy_shop.copy_shop_files(lots, saved, self._desk, self._press)
            self.files |= bound_handouts(self.sessions, shelf, self._desk)
            if self._selection:
                self.files[ONLY_FILE] = self._only(self._selection)
        if self.reprint.sheet_count:
            self.files[REPRINT_FILE] = self.reprint.file(self._desk.setup)
        self._record()
        yield len(stale) + 1, len(stale) + 1

    def _only(self, options: PrintOptions) -> bytes:
        """Bind the chosen pieces of every table."""
        chosen = []
        for table, _ in self.tables:
            own = table.options(options)
            if own and any(is_printed_with(table.kit, piece) for piece in choose(table.kit, own)):
                chosen.append(TableToPrint(table, own))
        printed = {
            due.code: (kit.files["kit.pdf"], kit.manifest)
            for due, kit in print_tables(chosen, self._roller, self._press)
        }
        files = {due.code: printed[due.code] for due in chosen}
        if (others := self._bound.get(signs.SIGNS_FILE)) and {"table-sign", "sign-in"} & set(
            options.only or ["sign-in"]
        ):
            files["Signs"] = others.file, others.manifest
        sheets = {
            code: sheets_of(file, changed_pages((), manifest), manifest) for code, (file, manifest) in files.items()
        }
        return reprint_pdf(sheets, self._desk.setup, "Chosen pieces")

    def _record(self) -> None:
        """Note the kits and pages in the event. The first build counts as printed."""
        tables, options = [due.table for due in self.tables], self._request.printing
        kits = {code: table.saved() for code, table in self._saved.items() if table.edited}  # its table may come back
        kits |= {table.code: table.saved() for table in tables}
        lots, whole = dict(sorted(self.reprint.pages.items())), without_boxes(tables, self._request)
        built = Printout(lots, tickets.ticket_keys(self.event), options.only, options.skip, whole)
        printed = self._paper.printed if self._paper.printed and self.reprint.sentences() else built
        paper = Paper(self.event.seed, kits, built, printed, self._paper.count)
        if paper != self.event.paper:
            self.event = structs.replace(self.event, paper=structs.replace(paper, count=paper.count + 1))


def _to_print(table: TableKit, options: PrintOptions) -> TableToPrint:
    if own := table.options(options):
        return TableToPrint(table, own)
    raise MatineeError(
        f"{mention('only')} leaves the {table.kit.game.title} tables with nothing. Add one of their pieces."
    )

"""Printing those of a pack's tables that are not up to date."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from matinee.base.errors import MatineeError, unknown
from matinee.convention.pack_folder import TABLES_FOLDER, changed_pages
from matinee.convention.seating.plan import Plan
from matinee.games import find_game
from matinee.kit.saved import Kit
from matinee.publish.build import PrintedKit, fingerprint, print_kit
from matinee.publish.composing import pieces_of
from matinee.publish.folder import KitFolder
from matinee.publish.print_options import read_print_options

Progress = Callable[[int, int], None]  # steps done, and steps in all


def print_choices(settled: Mapping[str, Any], tables: Sequence[tuple[Kit, KitFolder]]) -> dict[str, dict[str, Any]]:
    """Each game's print options. --only and --skip may name the pieces of any game in the pack."""
    ids = {kit.game: list(pieces_of(kit)) for kit, _ in tables}
    every = dict.fromkeys(name for names in ids.values() for name in names)
    for name in (*settled["only"], *settled["skip"]):
        if name not in every:
            raise unknown("piece", name, every)
    choices = {}
    for game, names in ids.items():
        own = {key: [name for name in settled[key] if name in names] for key in ("only", "skip")}
        if settled["only"] and not own["only"]:
            raise MatineeError(
                f"--only leaves the {find_game(game).title} tables with nothing. Add one of their pieces."
            )
        choices[game], _ = read_print_options({**settled, **own})
    return choices


def print_tables(
    tables: Sequence[tuple[Kit, KitFolder]],
    choices: Mapping[str, Mapping[str, Any]],
    plan: Plan,
    progress: Progress,
    direct: bool,
) -> list[dict[str, Any]]:
    """Those that are not up to date. Gives every table's manifest."""
    from matinee.convention import workers  # late: no other command needs multiprocessing

    manifests = [place.manifest() for _, place in tables]
    # Tables of one game go together, so that a worker can reuse its layouts.
    due = sorted(
        (n for n, (kit, place) in enumerate(tables) if not place.is_current(fingerprint(kit, choices[kit.game]))),
        key=lambda n: tables[n][0].game,
    )

    def work(job: int) -> PrintedKit:
        kit = tables[due[job]][0]
        try:
            return print_kit(kit, choices[kit.game], direct=direct)
        except MatineeError as error:
            raise type(error)(f"Table {plan.sittings[due[job]].code}: {error}") from None

    progress(0, len(due) + 1)
    for done, (job, printed) in enumerate(workers.each(work, len(due)), 1):
        tables[due[job]][1].write(printed.files, printed.manifest)
        manifests[due[job]] = printed.manifest
        progress(done, len(due) + 1)
    return manifests


def reprints(plan: Plan, before: Mapping[str, str], manifests: Mapping[str, Mapping[str, Any]]) -> Iterator[str]:
    """What has to be printed again, since the last pack that was finished in this folder."""
    if not before:
        yield from _newcomers(plan)
        return
    pairs = ((code, before.get(code, ""), manifest) for code, manifest in manifests.items())
    changed = [(code, old, pages) for code, old, new in pairs if (pages := changed_pages(old.split(), new))]
    for code, old, pages in changed:
        file = f"{TABLES_FOLDER}/{code}/kit.pdf"
        yield f"{code}: reprint {pages} of {file}." if old else f"{code}: a new table. Print {file}."
    yield "Reprint organiser.pdf too." if changed else "No table has changed."


def _newcomers(plan: Plan) -> Iterator[str]:
    """In a fresh folder there is nothing to compare with, but the roster shows who was seated only now."""
    if any(sitting.given for sitting in plan.sittings):
        for sitting in (sitting for sitting in plan.sittings if not all(person.table for person in sitting.people)):
            yield (
                f"{sitting.code} has people who had no table. If it was printed "
                f"before, reprint {TABLES_FOLDER}/{sitting.code}/kit.pdf."
            )

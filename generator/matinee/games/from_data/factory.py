"""From a game's files to an ordinary `Game`, so that all of Matinee works with it and needs to know nothing of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import make_dataclass
from functools import lru_cache, partial
from typing import Any

import msgspec

from matinee.base.errors import Fault, MatineeError
from matinee.contract.content import ContentRow
from matinee.contract.convention import ConventionGuide, Running, Stage
from matinee.contract.game import Game
from matinee.contract.lists import ContentFormat
from matinee.contract.options import UsualOptions, players_option
from matinee.contract.screening import TopicGuide
from matinee.contract.source import Source
from matinee.design.large_print import Paragraph
from matinee.design.picture import icons
from matinee.games.from_data.definition import key_of, mistake
from matinee.games.from_data.pages import Pages
from matinee.games.from_data.plan import Plan
from matinee.games.from_data.rolling import Rolls

_OWN_ROWS = 1_000_000  # added to the numbers of a content file's rows, to tell them from the game's


def made_from(source: Source) -> tuple[Game[Any], Sequence[str]]:
    """Give the game, and any doubts about its files. The same files give the very same game, so its kits compare."""
    return _made_from(msgspec.json.encode(source))


@lru_cache(maxsize=32)
def _made_from(data: bytes) -> tuple[Game[Any], Sequence[str]]:
    plan = Plan(source := msgspec.json.decode(data, type=Source))
    about, rolls, pages, (shape, tables) = plan.definition, Rolls(plan), Pages(plan), plan.library.as_pools()
    if not key_of(about.title):
        raise mistake("game.toml, title", "Give a title that has some letters.")
    players = ("players", int, players_option(about.seats, about.usual_seats))
    game = Game(
        id=key_of(about.title).replace("_", "-"),
        title=about.title,
        blurb=about.blurb,
        party=pages.party,
        length=about.length,
        accent="accent",
        options=make_dataclass("Options", [players], bases=(UsualOptions,), frozen=True),
        editions={1: lambda: tables},
        record=plan.record,
        roll=rolls.roll,
        faults=rolls.faults,
        summary=rolls.summary,
        theme=plan.look.theme,
        start_here=pages.start_here,
        pieces=pages.pieces,
        convention=_guide(plan, rolls, pages),
        large_print=pages.large_print,
        rerolls=rolls.rerolls,
        novelties=rolls.novelties,
        content=ContentFormat(shape, partial(_check_content, source), sorting=()) if plan.library.tables else None,
        topics=TopicGuide(lambda: plan.library.labels, {need: [need] for need in about.needs}, plan.fixed_texts()),
        revise=rolls.revise,
        players=lambda rolled: [player.player for player in rolled.players],
        source=source,
        is_unofficial=False,
    )
    return game, list(plan.doubts())


def _check_content(source: Source, entries: Sequence[ContentRow], tables: object) -> Iterator[Fault]:
    """Check a user's rows as the game's own are checked, by reading the game with them in its tables."""
    joined = msgspec.json.decode(msgspec.json.encode(source), type=Source)
    for entry in entries:
        table = joined.tables[key_of(entry["kind"])]
        table.rows.append((_OWN_ROWS + entry.row, [entry[key_of(name).replace("_", "-")] for name in table.rows[0][1]]))
    try:
        Plan(joined)
    except MatineeError as error:
        where, _, message = error.message.partition(": ")
        row = re.search(r"row (\d+)$", where)
        is_theirs = row and int(row[1]) > _OWN_ROWS
        yield Fault(message, row=int(row[1]) - _OWN_ROWS) if row and is_theirs else Fault(error.message)


def _guide(plan: Plan, rolls: Rolls, pages: Pages) -> ConventionGuide[Any]:
    about = plan.definition

    def running(rolled: Any) -> Running:
        words = plan.story_words(rolled)
        opening = [words.fill(plan.cover.tagline) or about.blurb or f"Welcome to {about.title}."]
        for block in plan.cover_text.blocks(words):
            opening += ["".join(text for text, _ in block.parts)] if isinstance(block, Paragraph) else []
        script = [*[line for line in opening if len(line) < 500][:4], "Now we will read the rules together."]
        return Running(
            stages=[Stage("Set-up", "Follow the steps under Start here.", 5), Stage("Play", "Play to the game’s end.")],
            script=[("Say", line) for line in script],
            pace=f"Length: {about.length}." if about.length else "",
            notes=pages.notes(rolled) or "This game has none.",
            one_more="Ask at the desk, which can print what a further player needs.",
            one_fewer="Put that player’s things aside.",
            bring=about.bring or "pencils",
            columns=("Result", "Score"),
            verdict="Best moment",
        )

    return ConventionGuide(
        seats=about.seats,
        limits=about.seats,
        fit=lambda players, minutes, given: {},
        running=running,
        emblem=lambda box: plan.look.emblem("", box, "accent"),
        icon=plan.look.icon if plan.look.icon in icons() else "chess-pawn",
        accent=("accent", "on-accent"),
        gm=about.gm,
        reseat=rolls.reseat,
    )

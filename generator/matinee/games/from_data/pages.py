"""The pieces of a game that is made of data. Each states its words once, for paper, large print and handouts alike."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from matinee.base.words import counted, dotted
from matinee.contract.game import Made
from matinee.contract.large_print import LargePrint
from matinee.design.flow import Flow, Flows
from matinee.design.handout import Handout, HandoutLook, Prop, Sizer, drawing
from matinee.design.large_print import Block, Boxes, Heading, Item, LargeCards, LargeText, Paragraph, Rows, said
from matinee.design.picture import Box, Mark, Shape, Span, Text, label, pencil, rect
from matinee.design.pieces import Deck, DrawnPage, Face, Piece, PrintNotes
from matinee.design.theme import ITALIC, NAMES, Style
from matinee.games.from_data import cards
from matinee.games.from_data.braces import Words
from matinee.games.from_data.definition import Track
from matinee.games.from_data.look import marquee, rays
from matinee.games.from_data.plan import CardPlan, Plan, copies, titled
from matinee.games.from_data.tables import COPIES

_NARROW_TABLE = 5  # the most columns that a table can have in half of a page
_TRACKS_A_PAGE = 3


class Pages:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._look, self._about = plan, plan.look, plan.definition
        seats, gm = self._about.seats, self._about.gm
        players = counted(seats[0], "player") if len(seats) == 1 else f"{seats[0]} to {seats[-1]} players"
        self.party = f"{players}, and the {gm}" if gm else players

    @property
    def pieces(self) -> dict[Piece, Callable[[Any], Made]]:
        plan, gm = self._plan, self._about.gm or "Game master"
        every: dict[Piece, Callable[[Any], Made]] = {}
        if plan.has_rules:
            every[Piece("rules", "Rules", "players", "How to play.")] = self._rules
        if self._about.player_sheet:
            every[Piece("player-sheets", "Players’ sheets", "players", "One each.", fillable=True)] = self._sheets
        if plan.tracks:
            every[Piece("tracks", "Tracks", "players", "For the middle of the table.")] = self._track_pages
        if self._about.gm_sheet:
            every[Piece("gm-sheet", f"{gm}’s sheet", "gm", "Keep it from the players.")] = self._gm_sheet
        for deck in plan.decks:
            every[Piece(_id(deck), f"{deck.name.removesuffix(' cards')} cards", "cards", "A deck.")] = partial(
                self._deck, deck
            )
        if plan.tokens:
            every[Piece("tokens", "Tokens", "cards", "To cut out.")] = self._tokens
        return every

    @property
    def large_print(self) -> LargePrint[Any]:
        own: dict[str, Callable[[Any], Any]] = {
            _id(deck): partial(self._large_cards, deck) for deck in self._plan.decks
        }
        return LargePrint(own | {"tracks": self._large_tracks}, self._personal, ("rules",), self._handout)

    def notes(self, rolled: Any) -> str:
        always = self._about.content_notes
        notes = str(rolled.content_notes(always))
        return notes if always else notes.replace(" It also", "This kit").replace(" It may", "This kit may")

    def _flow(self, text: LargeText, head: Face | None = None, height: float = 18, **more: Any) -> Flow:
        later = partial(self._look.masthead, text.title, self._about.title)
        colours = {"lead": "accent-type", "accent": ("accent", "on-accent"), "tint": "accent-tint"}
        if any(isinstance(block, Rows) and len(block.rows[0]) > _NARROW_TABLE for block in text.blocks):
            more["columns"] = 1
        return Flow(text, head or later, height, later_head=later, **colours, **more)  # type: ignore[arg-type]

    def _icon(self, text: str, words: Words) -> str:
        return self._look.checked(words.fill(text), "An icon in this kit")

    def start_here(self, rolled: Any, notes: PrintNotes) -> Flow:
        plan, about, words = self._plan, self._about, self._plan.story_words(rolled)
        steps: list[Sequence[Block]] = [[said("Bring", f"{about.bring.rstrip('.')}.")]] if about.bring else []
        if any(span.piece.stock == "card" for span in notes.contents):
            steps.append([said("Cut out", f"whatever has crosses at its corners. {notes.cutting}")])
        steps += [step.blocks(words) for step in plan.steps]
        listed = [(span.pages, span.piece.title, span.piece.stock) for span in notes.contents[1:]]
        blocks: list[Block] = [*plan.cover_text.blocks(words), *([Heading("Start here")] if steps else [])]
        blocks += [Item(str(number), step) for number, step in enumerate(steps, 1)]
        blocks += [Heading("What to print"), Paragraph([(notes.setting, False)], aside=True)]
        blocks += (
            [Rows([[said("", cell) for cell in row] for row in [("Pages", "Piece", "On"), *listed]])] if listed else []
        )
        blocks += [Heading("Content notes"), said("", self.notes(rolled))] if self.notes(rolled) else []
        credit = f"{about.credit} Made with Matinee. Icons by the Pictogrammers.".strip()
        blocks += [Paragraph([(f"{notes.reprint}: ".replace("?:", "?"), False), (notes.command, True)], aside=True)]
        blocks += [Paragraph([(credit, False)], aside=True)]
        tagline, facts = words.fill(plan.cover.tagline) or about.blurb, dotted(self.party, about.length)
        poster = partial(self._look.poster, tagline, facts, self._icon(plan.cover.picture, words))
        return self._flow(LargeText(about.title, blocks), poster, 138, large_lead=[said("", tagline), said("", facts)])

    def _rules(self, rolled: Any) -> Flows:
        blocks, title = self._plan.rules.blocks(self._plan.story_words(rolled)), "How to play"
        if self._plan.rules.has_a_title and isinstance(first := blocks.pop(0), Heading):
            title = first.text if first.text != self._about.title else title
        return Flows([self._flow(LargeText(title, blocks), tail=self._look.tailpiece)])

    def _sheets(self, rolled: Any) -> Flows:
        flows, sheet = [], self._plan.player_sheet
        for player, words in zip(rolled.players, self._plan.player_words(rolled), strict=True):
            title, subtitle = words.fill(sheet.title), words.fill(sheet.subtitle)
            head = partial(self._billing, title, subtitle, player.player, self._icon(sheet.icon, words))
            lead = [said("", subtitle), *([said("Played by", player.player)] if player.player else [])]
            text = LargeText(title, self._plan.player_text.blocks(words))
            flows.append(self._flow(text, head, 66, columns=1, tail=self._look.notes, large_lead=lead))
        return Flows(flows)

    def _billing(self, title: str, subtitle: str, player: str, emblem: str, box: Box) -> list[Mark]:
        """Draw the top of a player's sheet, as a star's name on a bill."""
        top, bill, foot = box.rows(12, ..., 10)
        picture, words = bill.inset(5, 3).columns(44, ..., gap=5)
        spans = Span(title, self._look.display(40, 12)), Span(subtitle, Style(ITALIC, 15, 9.5), gap=1.6)
        return [
            *rays(bill, picture.centre, "accent"),
            *marquee(top),
            label(top.inset(5, 3), self._about.title, self._look.display(12, 7), "on-band"),
            *self._look.emblem(emblem, picture, "accent"),
            Text(words, spans, valign="middle", field="the title of a player's sheet"),
            Shape(rect(foot), "paper", "ink", 0.35),
            label(foot.inset(5, 0.6), "Played by", Style(ITALIC, 9.5), "soft", "left"),
            *(
                [label(foot.inset(25, 0.6), player, Style(NAMES, 14, 7, condenses=True), align="left")]
                if player
                else pencil("Played by")(foot.inset(25, 1))
            ),
            Shape(rect(box), stroke="ink", weight=0.6),
        ]

    def _gm_sheet(self, rolled: Any) -> Flows:
        plan = self._plan
        blocks = plan.gm_text.blocks(plan.story_words(rolled))
        cast = [block for words in plan.player_words(rolled) for block in plan.each_player.blocks(words)]
        text = LargeText(
            f"{self._about.gm or 'Game master'} only", [*blocks, *([Heading("The players"), *cast] if cast else [])]
        )
        return Flows([self._flow(text, tail=self._look.notes)])

    def _cards(self, deck: CardPlan, rolled: Any) -> list[cards.Card]:
        plan, dealt = deck.plan, []
        row = next((key for key, roll in deck.scope.rolls.items() if roll.table == deck.every_row_of), "")
        for words, record in zip(self._plan.card_words(rolled, deck), getattr(rolled, deck.key), strict=True):
            title, footer, emblem = words.fill(plan.title), words.fill(plan.footer), self._icon(plan.icon, words)
            count = copies(getattr(record, f"{row}_{COPIES}", "") if deck.every_row_of else "", title or deck.name)
            dealt += [cards.Card(title, deck.text.blocks(words), footer, emblem)] * count
        return dealt

    def _deck(self, deck: CardPlan, rolled: Any) -> Deck:
        dealt, look = self._cards(deck, rolled), self._look
        emblem = "" if "{" in deck.plan.icon else look.checked(deck.plan.icon, "")  # a back must give nothing away
        longest = max(map(cards.length, dealt), default=0)
        faces = [partial(cards.face, look, deck.colour, card, longest) for card in dealt]
        back = partial(cards.back, look, deck.colour, deck.name, self._about.title, emblem)
        return Deck.with_back(deck.name[:16], faces, back, [card.title for card in dealt])

    def _large_cards(self, deck: CardPlan, rolled: Any) -> LargeCards:
        texts = [
            LargeText(card.title or deck.name, [*card.blocks, said(card.footer)]) for card in self._cards(deck, rolled)
        ]
        return LargeCards(deck.name[:16], texts)

    def _tokens(self, rolled: Any) -> Deck:
        words, faces, titles = self._plan.story_words(rolled), list[Face](), list[str]()
        for key, each in self._plan.tokens.items():
            name, count = each.name or titled(key), each.count + each.per_player * len(rolled.players)
            faces += [partial(cards.token, self._look, f"tokens.{key}", name, self._icon(each.icon, words))] * count
            titles += [name] * count
        return Deck("Token", faces, faces, tokens=True, titles=titles)

    def _tracks(self, rolled: Any) -> list[Track]:
        words = self._plan.story_words(rolled)
        return [
            structs.replace(
                track,
                text=words.fill(track.text),
                icon=self._icon(track.icon, words),
                marks={space: words.fill(mark) for space, mark in track.marks.items()},
            )
            for track in self._plan.tracks
        ]

    def _track_pages(self, rolled: Any) -> list[DrawnPage]:
        tracks = self._tracks(rolled)
        pages = (tracks[first : first + _TRACKS_A_PAGE] for first in range(0, len(tracks), _TRACKS_A_PAGE))
        return [DrawnPage(partial(cards.tracks, self._look, self._about.title, page)) for page in pages]

    def _large_tracks(self, rolled: Any) -> list[LargeText]:
        texts = []
        for track in self._tracks(rolled):
            spaces = Boxes("", [str(number) for number in range(track.first, track.first + track.spaces)])
            marks = [said(f"Space {number}:", words) for number, words in sorted(track.marks.items())]
            texts.append(LargeText(track.name, [said("", track.text), spaces, *marks]))
        return texts

    def _personal(self, rolled: Any, seat: int) -> list[LargeText]:
        return [self._sheets(rolled).flows[seat].whole] if self._about.player_sheet else []

    def _handout(self, rolled: Any, seat: int) -> Handout:
        look, plan = self._look, self._plan

        def masthead(title: str, sized: Sizer, box: Box) -> list[Mark]:
            band = box.trimmed(bottom=2)
            return [*marquee(band), label(band.inset(3, 2.8), title, sized(look.display(20, 10)), "on-band", "left")]

        def picture(emblem: str, sized: Sizer, box: Box) -> list[Mark]:
            return [*rays(box, box.centre, "accent"), *look.emblem(emblem, box.inset(3), "accent")]

        words = plan.story_words(rolled)
        blocks = [said("", words.fill(plan.cover.tagline) or self._about.blurb), *plan.cover_text.blocks(words)]
        props = [Prop(partial(picture, self._icon(plan.cover.picture, words)), 44, blocks)]
        for text in self._personal(rolled, seat):
            emblem = self._icon(plan.player_sheet.icon, plan.player_words(rolled)[seat])
            props.insert(0, Prop(partial(picture, emblem), 28, [Heading(text.title), *text.blocks]))
        tailpiece = drawing(look.emblem("", Box(0, 0, 24, 24), "accent"), 24, 24)
        dress = HandoutLook(masthead, [tailpiece], "accent", "accent-type", "accent-tint", ("accent", "on-accent"))
        return Handout(dress, props, ("rules",) if plan.has_rules else ())


def _id(deck: CardPlan) -> str:
    return deck.key.replace("_", "-")

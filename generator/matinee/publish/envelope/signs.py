"""The pieces that are read from a distance: the table's sign, the pause card and the envelope's label."""

from msgspec import UNSET, structs

from matinee.base.words import dotted
from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, circle, icon, label, rect
from matinee.design.pieces import Face
from matinee.publish.envelope.stationery import Envelope, frame_of


def _drawn_in(box: Box, face: Face) -> Group:
    """Draw a face from its own origin, and move it into a box."""
    return Group(face(Box(0, 0, box.width, box.height)), box.x, box.y)


def _code(envelope: Envelope, box: Box, size: float) -> list[Mark]:
    table, (fill, colour) = envelope.table, envelope.guide.accent
    caption = "Table" if table.code.endswith(table.name.upper()) else f"Table {table.name}"
    if table.sharing:
        caption = "Table box"
    words = (
        Span(caption, envelope.style("strong", size / 5 + 2, 7), colour),
        Span(table.code, envelope.style("title", size, 14), colour, gap=size / 60),
    )
    disc = rect(box, min(box.width, box.height) / 2)
    return [
        Shape(disc, fill, "ink", 0.8),
        Text(box.inset(box.width * 0.14, 3), words, align="centre", valign="middle", field="table/code"),
    ]


def sign_face(envelope: Envelope, frame: Box) -> list[Mark]:
    table, scale = envelope.table, frame.height / 74
    band, body = frame.rows(22 * scale, ...)
    code, details, emblem = body.trimmed(left=4, top=3, right=2, bottom=3).columns(46 * scale, 55 / scale, ...)
    facts = (
        table.event,
        "\n".join(filter(None, (table.slot, table.room or ""))),
        f"{envelope.host}:\n{table.gm}" if table.gm else "",
    )
    badge = envelope
    if table.sharing:  # it stands through every slot, and people look for the table's name or their sitting's code
        facts = (table.event, table.room or "", ", ".join(table.sharing.sittings))
        shown = table.name.upper() if len(table.name) <= 4 and table.name.isascii() else table.code
        badge = envelope._replace(table=structs.replace(table, code=shown, sharing=UNSET))
    words = [Span(fact, envelope.style("body" if n else "strong", 13, 6.5), gap=1) for n, fact in enumerate(facts)]
    return [
        Shape(rect(frame, 3), stroke="ink", weight=0.6),
        Shape(rect(band, 3), "band", "ink", 0.6),
        label(band.inset(5, 0), envelope.game.title, envelope.style("title", 50 * scale, 20), "on-band"),
        *_code(badge, code, 66 * scale),
        Text(details.trimmed(left=4, right=1), tuple(words), valign="middle", field="table/event"),
        _drawn_in(emblem, envelope.guide.emblem),
    ]


def sign(envelope: Envelope, box: Box) -> list[Mark]:
    """Draw a sign that folds into a tent, with two faces and a foot to tape."""
    back, front, foot = box.rows(82, 82, ...)
    # A face is drawn from the middle of the ridge, so that a half turn gives the other face.
    side = sign_face(envelope, Box(-box.width / 2, 0, box.width, front.height).inset(4))
    folds = f"M0 {back.bottom}H{box.width}M0 {front.bottom}H{box.width}"
    advice = "Fold on the dashes. Tuck this foot under, and tape it."
    _, advice_box = foot.rows(3, 8)
    return [
        Group(side, box.width / 2, front.y),
        Group(side, box.width / 2, front.y, turn=180),
        Shape(folds, stroke="soft", weight=0.25, dash=(2, 2)),
        label(advice_box, advice, envelope.style("aside", 9.5), "soft"),
    ]


def pause_card(envelope: Envelope, box: Box) -> list[Mark]:
    frame, (fill, colour) = frame_of(box), envelope.guide.accent
    badge, message = frame.columns(60, ..., gap=7)
    words = (
        Span("Pause card", envelope.style("title", 26, 12)),
        Span("Tap it, lift it, or just say “cut”.", envelope.style("strong", 15), gap=2),
        Span(
            "We stop, and skip or change what was happening. Nobody asks why. You may also take a "
            "break, or leave, at any time. People matter more than the game.",
            envelope.style("body", 12.5),
            gap=1.6,
        ),
    )
    return [
        Shape(rect(frame, 2), stroke="ink", weight=1),
        Shape(circle(*badge.centre, 24), fill, "ink", 0.8),
        icon("hand-back-left", *badge.centre, 32, colour),
        Text(message.trimmed(top=2, right=6, bottom=2), words, valign="middle"),
    ]


def envelope_label(envelope: Envelope, box: Box) -> list[Mark]:
    table, frame = envelope.table, frame_of(box)
    badge, details, emblem = frame.trimmed(left=4, right=3).columns(42, ..., 46)
    _, code, _ = badge.rows(..., 42, ...)
    who = f"{len(table.players)} signed up" if table.players else f"Seats for {len(envelope.seats)}"
    host = f"{envelope.host}: {table.gm}" if table.gm else ""
    if table.sharing:
        who = f"It stays at table {table.name}."
    lines = (*envelope.heading(), Span(dotted(who, host), envelope.style("body", 11, 7), gap=1.6))
    return [
        Shape(rect(frame, 2), stroke="ink", weight=0.5),
        *_code(envelope, code, 56),
        Text(details.trimmed(left=5, top=2, right=2, bottom=2), lines, valign="middle", field="table/event"),
        _drawn_in(emblem.inset(0, 4), envelope.guide.emblem),
    ]

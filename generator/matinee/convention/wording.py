"""The words for what an event has to tell its organiser, which the command, the API, the page and the paper share."""

from collections.abc import Iterator

from matinee.base.errors import mention, quoted
from matinee.base.words import counted, listed, plural
from matinee.convention.desk.review import Review, Tally
from matinee.convention.event.model import Event, Notice

_NAMES_SHOWN = 12  # of those who wait
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")

# A template has a notice's facts by number, and what `say` works out by name.
_NEWS = {
    "came": "{names} {has} been added.",
    "went": "{names} {has} been taken out.",
    "joined-slot": "{names} {has} also signed up{for_slot}.",
    "left-slot": "{names} {has} been taken out{of_slot}.",
    "renamed": "{0} is now printed as {names}.",
    "large-print": "{names} now has large print.",
    "ordinary-print": "{names} no longer has large print.",
    "now-plays": "{names} now plays {title} at {code}.",
    "now-runs": "{names} now runs {title} at {code}.",
    "now-waiting": "{names} is now on the waiting list{for_slot}.",
    "gm-replaced": "{names}, who ran {code}, now plays there.",
    "busy-running": "{names} runs {code}, and so gets no seat as a player at that time.",
    "not-in-sheet": "The sheet does not have {names}. They stay, in case they were added at the desk.",
    "still-out": "The sheet still has {names}, whom the desk took out. To bring someone back, add them at the desk.",
    "slot-renamed": "The slot {0!r} is now {slot!r}, and lasts {minutes} minutes.",
    "table-laid": "{code} is a new table of {title}.",
    "table-changed": "{code} has been changed.",
    "table-gone": "{0} has been taken away.",
    "columns-ignored": "These columns of {0} were not read: {1}.",
    "ask-to-run": "{code} has no {gm}. You could ask {either}.",
    "offer-seat": "{code} has a free seat. From the waiting list, you could offer it to {either}.",
}
_WARNINGS = {
    "too-full": "{table} is too full: it has {0} for {title}, which seats {1}-{2} players.",
    "too-small": "{table} is too small: it has {0} for {title}, which seats {1}-{2} players.",
    "no-gm": "{table} has no GM, and {title} needs a {gm}.",
    "host": "{table} plays {title}, which has no GM. {names} is its host, and gets no player's sheets.",
    "over-the-limit": "There are {0} tables{of_game}{in_slot}, which is over the limit of {1}. They are kept.",
    "parted": "{first} asked to sit with {last}, but is {0}, and {last} is {1}.",
    "not-apart": "{first} asked to sit apart from {last}, but is {0} with them.",
    "ruled-out": "{names} ruled out {title} when signing up.",
    "overlap": "The slots {slot!r} and {0!r} overlap, and {names} {has} a seat in both.",
    "may-overlap": "The slots {slot!r} and {0!r} overlap, if a slot lasts {1} minutes, and {names} {has} a seat in "
    f"both. If your slots are shorter, give {mention('slot_minutes')}.",
    "dates-unsure": "The slots' dates could be read day first or month first. They were read {0} first, so {1!r} comes "
    "before {2!r}. If that is wrong, write each month as a word.",
    "any-slot": "{names} gave no slot, and is seated in {slot}.",
    "game-chosen": "Nobody at {table} names a game, so it has {title}.",
    "cut-short": "There were too many ways to lay the tables to try them all, so a better plan may exist.",
    "keeps-seat": "{names} does not ask for {title} now, but keeps the seat at {code} until you move them.",
    "table-cleared": "{names} has no table in the file, and stays at {code}. To make them wait, type Waiting list.",
    "table-closed": "{0} has been taken away, so {names} {has} had to leave it.",
    "large-print-lost": "{names} had large print, and no longer has it. If they need it, put yes under Large print.",
    "nearly-ours": "The game {0!r} gets no kit. If it is {title}, spell it that way.",
}
# Why someone waits. Each is a clause that can follow "as", and its kind is the `cause` in pack.json.
_REASONS = {
    "waitlisted": "the sign-up sheet has them on its waiting list",
    "held": "the desk has put them on the waiting list",
    "running-a-game": "they are running {code} at that time",
    "no-table-to-run": "they came to be a GM, and no table needs one",
    "no-game": "they have ruled out every game",
    "not-on-offer": "no game that they asked for is on offer at that time",
    "too-few": "no table that can start has a free seat, and a new table needs {0} players",
    "no-more-tables": "no suitable seat is free, and no more tables are allowed",
    "not-yet-offered": "a place is free, and the desk has yet to give it to anyone",
}
_TEMPLATES = _NEWS | _WARNINGS | _REASONS


def is_warning(notice: Notice) -> bool:
    return notice.kind in _WARNINGS


def say(notice: Notice, event: Event, *, table: str = "") -> str:
    """Put a notice into words. `table` is what to call its table, where its code and place would be needless."""
    sitting, names = event.sittings.get(notice.table), notice.names or ("",)
    slot, game = sitting.slot if sitting else notice.slot, sitting.game if sitting else notice.game
    label = event.label(slot)
    in_slot = label and f" in {label}"
    return _TEMPLATES[notice.kind].format(
        *notice.facts,
        names=listed(names),
        either=listed(names, "or"),
        first=names[0],
        last=names[-1],
        has=plural(len(names), "has", "have"),
        code=notice.table,
        table=table or (sitting and f"{sitting.code} (table {sitting.table}{in_slot})"),
        title=event.title(game),
        of_game=game and f" of {event.title(game)}",
        gm=game and event.offers[game].gm,
        slot=label,
        minutes=slot and event.minutes(slot),
        in_slot=in_slot,
        for_slot=label and f" for {label}",
        of_slot=label and f" of {label}",
    )


def reason(notice: Notice, event: Event) -> str:
    clause = say(notice, event)
    return f"{clause[0].upper()}{clause[1:]}."


def waiting_warnings(review: Review) -> Iterator[str]:
    """Those who wait because somebody has chosen that they should need no warning."""
    event, groups = review.event, dict[tuple[str, str, Notice], list[str]]()
    for waiter in review.waiting:
        if waiter.why.kind not in ("waitlisted", "held", "not-yet-offered"):
            game = event.title(waiter.request.games[0]) if waiter.request.games else "any game"
            groups.setdefault((event.label(waiter.slot), game, waiter.why), []).append(waiter.person.name)
    for (label, game, why), names in groups.items():
        more = f" and {len(names) - _NAMES_SHOWN} more" if names[_NAMES_SHOWN:] else ""
        when = f" in {quoted(label)}" if label else ""
        yield f"Waiting for {game}{when}, as {say(why, event)}: {', '.join(names[:_NAMES_SHOWN])}{more}."


def ordinal(rank: int) -> str:
    """Name a place in a list of choices, counting from 0."""
    return _ORDINALS[rank] if rank < len(_ORDINALS) else f"no. {rank + 1}"


def size(people: int, seats: int) -> str:
    words = counted(people, "person", "people")
    return words if people == seats else f"{words} in {counted(seats, 'seat')}"


def choices(tally: Tally) -> str:
    """Say how many requests got each choice, or nothing if none named a game."""
    if not tally.asked:
        return ""
    first, *later = tally.choices or (0,)
    parts = [f"{first:,} got the first choice"]
    parts += [f"{count:,} got the {ordinal(rank)}" for rank, count in enumerate(later, 1) if count]
    if left := tally.asked - sum(tally.choices):
        parts.append(f"{left:,} {plural(left, 'is', 'are')} waiting")
    return f"Of {counted(tally.asked, 'request')} to play a particular game, {listed(parts)}."

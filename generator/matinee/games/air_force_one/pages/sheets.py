"""Rolled data in; the sheets of an Air Force One kit out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from matinee.base.errors import flag
from matinee.base.words import counted
from matinee.design.contents import print_note_slots, short_contents
from matinee.design.picture import Span, pencil
from matinee.design.pieces import Filling, Printable, PrintNotes, Sheet, TemplateFolder, shared
from matinee.games.air_force_one import forces, plan, rules, skirmish, victory
from matinee.games.air_force_one.pages import dossier, standees, wording
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.example import ENDING, play_example
from matinee.games.air_force_one.pages.look import STYLES, THEME, sized
from matinee.games.air_force_one.records import Cast, Hero, Rolled

TEMPLATES = TemplateFolder(
    "air_force_one",
    {
        "rules": rules,
        "forces": forces,
        "plan": plan,
        "victory": victory,
        "wording": wording,
        "ornament": ornament,
        "figure": figure,
    },
)
_RECORDS = {
    "The heroes": [name for name, role in forces.ROLES.items() if role.side in ("hero", "hostage")],
    "The Terrorists": [name for name, role in forces.ROLES.items() if role.side == "terrorist"],
}
_ASKING = {False: flag("standalone"), True: "“Play without 7TV2”"}  # by whether the kit is made in a browser


def heading(rolled: Rolled) -> dict[str, Filling]:
    """Fill the slot that every sheet has."""
    return {"episode": rolled.episode.title}


def start_here(rolled: Rolled, print_notes: PrintNotes, *, own_rules: bool = False) -> Sheet:
    cast, solo = rolled.cast, rolled.players == 1 or own_rules
    starring = f"{cast.star.name} and\n{cast.co_star.name} in" if solo else "The Director’s Cut of"
    if print_notes.boxed:
        starring = "A fresh pair of agents in"
    slots: dict[str, Filling] = {
        "starring": starring,
        "episode": re.sub(r"^(\w{1,3}) ", "\\1\N{NO-BREAK SPACE}", rolled.episode.title),  # no "A" on a line alone
        "cover": shared(dossier.cover),
        "parade": shared(dossier.parade),
        "notes": (Span(rolled.content_notes(wording.NOTES[rolled.episode.cast]), replace(STYLES["body"], floor=6.5)),),
    }
    if not own_rules:
        slots["folding"] = shared(standees.folding)
    slots |= print_note_slots(print_notes, short_contents(print_notes, THEME, STYLES["sign"], 6.1))
    titled, boxed = rolled.episode.cast == "original", print_notes.boxed and not own_rules
    asking = "" if own_rules else _ASKING[print_notes.for_browser]
    blank = _start(print_notes.cutting, solo=solo, titled=titled, own_rules=own_rules, boxed=boxed, asking=asking)
    return replace(blank, slots=slots, large_only={"contents": print_notes.contents[1:]})


def _start(
    cutting: str, *, solo: bool, titled: bool, own_rules: bool = False, boxed: bool = False, asking: str = ""
) -> Sheet:
    """`asking` is how to ask for the standalone game."""
    layout = {"cutting": cutting, "solo": solo, "titled": titled, "own_rules": own_rules, "boxed": boxed}
    return TEMPLATES.sheet("start", {}, standalone=asking, **layout)


def _file(rolled: Rolled, role: str) -> dict[str, Filling]:
    person = rolled.cast.person(role)
    words = (Span(person.name, STYLES["name"]), Span(person.note, STYLES["roomy"], gap=0.8))
    return {f"cast/{role}": words, f"photo/{role}": shared(dossier.photograph, role)}


def briefing(rolled: Rolled, *, own_rules: bool = False) -> Printable:
    episode, cast = rolled.episode, rolled.cast
    story = (
        f"Air Force One has been seized in flight by {episode.faction}. {episode.boarding} {episode.demand}",
        f"They hold four hostages, and have buckled {cast.president.name} into an explosive vest. He is wandering "
        f"about. His toupee is at large in the ventilation. There are also snakes. {episode.snakes}",
        f"You are in the {forces.HEROES_START}, next to the forward hold, and nobody knows "
        "it. Washington will wait one hour, and then shoot the aircraft down. Remove "
        f"{cast.leader.name}, whose radio can call off the missiles.",
    )
    slots: dict[str, Filling] = {
        "to": f"{cast.star.name} and {cast.co_star.name}",
        "from": f"The duty officer, {episode.agency}",
        "story": tuple(Span(" ".join(text.split()), sized("typed", 12, 9.5), gap=3) for text in story),
        "gang": tuple(_gang(rolled.cast, own_rules=own_rules)),
    }
    for role in ("Star", "Co-star", "President", "Leader", "Lieutenant"):
        slots |= _file(rolled, role)
    return [TEMPLATES.sheet("briefing", heading(rolled) | slots, own_rules=own_rules)]


def _gang(cast: Cast, *, own_rules: bool) -> Iterator[Span]:
    thugs = cast.thugs[: len(skirmish.SQUADS)] if own_rules else cast.thugs
    ranks = {
        f"{len(thugs)} {'squads, led by' if own_rules else 'Thugs:'} ": ", ".join(thugs),
        f"{len(cast.ninjas)} Ninjas: ": " and ".join(cast.ninjas),
        "In the ranks: " if own_rules else f"{forces.ROLES['Minion'].number} Minions: ": cast.minions,
    }
    for rank, names in ranks.items():
        yield from (Span(rank, STYLES["strong"], gap=0.6), Span(names, STYLES["body"]))


def _acts(rolled: Rolled) -> dict[str, Filling]:
    title = sized("sign", 10, 7.5)
    return {
        f"acts/{n}": (Span(act.title, title, "signal"), Span(act.text, STYLES["aside"], "soft", gap=0.3))
        for n, act in enumerate(rolled.acts, 1)
    }


def reference(rolled: Rolled) -> Printable:
    example = play_example()
    return [
        TEMPLATES.sheet("orders", heading(rolled) | {"costs": shared(dossier.move_costs)}),
        TEMPLATES.sheet("aboard", heading(rolled) | {"sight": shared(dossier.sight)}),
        TEMPLATES.sheet("enemy", heading(rolled)),
        TEMPLATES.sheet("turn_left", heading(rolled)),
        TEMPLATES.sheet("turn_right", heading(rolled) | _acts(rolled)),
        TEMPLATES.sheet("example", heading(rolled) | {"example": shared(dossier.example_plan)}, example=example),
    ]


def directors_cut(rolled: Rolled) -> Printable:
    return [TEMPLATES.sheet("directors_cut", heading(rolled) | _acts(rolled))]


def _player(rolled: Rolled, index: int) -> str:
    return rolled.names[index] if index < len(rolled.names) else ""


def _agent(rolled: Rolled) -> str:
    """Name one player, even if two share the solo episode, so that its sheets stay as they were printed."""
    return next(filter(None, rolled.names), "")


def cast_record(rolled: Rolled) -> Printable:
    if rolled.players == 2:
        return [
            TEMPLATES.sheet("own_cast", heading(rolled) | {"player": _player(rolled, n)}, letter=letter, zone=zone)
            for n, (letter, zone) in enumerate(forces.ZONES.items())
        ]
    heroic = rolled.cast.star.rating + rolled.cast.co_star.rating
    our_ratings = f"{heroic} ratings, and up to {forces.ratings('hostage')} more as you release the hostages."
    their_ratings = (
        f"{forces.ratings('terrorist')} ratings, with Minions at {forces.MINION_TRIO} for "
        "three. The reference replaces their star qualities and special effects."
    )
    return [
        _cast_sheet(rolled, "The heroes", ratings=our_ratings, player=_agent(rolled)),
        _cast_sheet(rolled, "The Terrorists", ratings=their_ratings, player=""),
    ]


def _cast_sheet(rolled: Rolled, title: str, *, ratings: str, player: str) -> Sheet:
    slots = heading(rolled) | {"ratings": ratings, "player": player}
    for role in _RECORDS[title]:
        slots |= record_of(rolled, role)
    return TEMPLATES.sheet("cast", slots, title=title, roles=_RECORDS[title])


def record_of(rolled: Rolled, name: str) -> dict[str, Filling]:
    role, cast = forces.ROLES[name], rolled.cast
    models = [model for model in forces.MODELS if model.role == name]
    if role.number == 1 and isinstance(person := cast.person(name), Hero):
        role = role._replace(profile=person.profile, rating=person.rating)
    names = cast.minions if name == "Minion" else ", ".join(f"{m.number or ''} {cast.name(m)}".strip() for m in models)
    rating = counted(role.rating, "rating")
    if role.number > 1:
        rating += " each"
    return {f"cast/{name}": names, f"profile/{name}": f"{role.profile} · {role.rank} · {rating}"}


def signature(rolled: Rolled) -> dict[str, Filling]:
    return {"player": _agent(rolled) or pencil("Agent")}


def score_sheet(rolled: Rolled) -> Printable:
    return [TEMPLATES.sheet("score", heading(rolled) | signature(rolled), example=victory.score(ENDING))]


def blanks(cutting: str) -> Iterator[Sheet]:
    for titled in (False, True):
        yield _start(cutting, solo=True, titled=titled, own_rules=True)
        for asking in _ASKING.values():
            yield from (_start(cutting, solo=solo, titled=titled, asking=asking) for solo in (False, True))
            yield _start(cutting, solo=True, titled=titled, boxed=True, asking=asking)
    yield from (TEMPLATES.sheet("briefing", {}, own_rules=own_rules) for own_rules in (False, True))
    for name in ("orders", "aboard", "enemy", "turn_left", "turn_right", "directors_cut"):
        yield TEMPLATES.sheet(name, {})
    yield TEMPLATES.sheet("example", {}, example=play_example())
    yield TEMPLATES.sheet("score", {}, example=victory.score(ENDING))
    yield from (TEMPLATES.sheet("own_cast", {}, letter=letter, zone=zone) for letter, zone in forces.ZONES.items())
    yield from (TEMPLATES.sheet("cast", {}, title=title, roles=roles) for title, roles in _RECORDS.items())

"""Rolled data in; the sheets of an Air Force One kit out."""

import re

from matinee.base.words import counted
from matinee.design.picture import Span, pencil
from matinee.design.pieces import Filling, Printable, PrintNotes, Sheet, TemplateFolder, shared
from matinee.games.air_force_one import forces, plan, rules, victory
from matinee.games.air_force_one.pages import dossier, standees, wording
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.example import ENDING, play_example
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Hero, Rolled

_TEMPLATES = TemplateFolder(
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


def _heading(rolled: Rolled) -> dict[str, Filling]:
    """Fill the slot that every sheet has."""
    return {"episode": rolled.episode.title}


def start_here(rolled: Rolled, print_notes: PrintNotes) -> Sheet:
    cast, solo = rolled.cast, rolled.players == 1
    starring = f"{cast.star.name} and\n{cast.co_star.name} in" if solo else "The Director’s Cut of"
    slots: dict[str, Filling] = {
        "starring": starring,
        "episode": re.sub(r"^(\w{1,3}) ", "\\1\N{NO-BREAK SPACE}", rolled.episode.title),  # no "A" on a line alone
        "cover": shared(dossier.cover),
        "folding": shared(standees.folding),
        "parade": shared(dossier.parade),
        "notes": wording.NOTES[rolled.episode.cast],
        "command": print_notes.command,
    }
    titled = rolled.episode.cast == "original"
    return _TEMPLATES.sheet("start", slots, solo=solo, titled=titled, print_notes=print_notes.frame)


def _file(rolled: Rolled, role: str) -> dict[str, Filling]:
    person = rolled.cast.person(role)
    words = (Span(person.name, STYLES["name"]), Span(person.note, STYLES["roomy"], gap=0.8))
    return {f"cast/{role}": words, f"photo/{role}": shared(dossier.photograph, role)}


def briefing(rolled: Rolled) -> Printable:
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
        "gang": (
            Span(f"{len(cast.thugs)} Thugs: ", STYLES["strong"]),
            Span(", ".join(cast.thugs), STYLES["body"]),
            Span(f"{len(cast.ninjas)} Ninjas: ", STYLES["strong"], gap=0.6),
            Span(" and ".join(cast.ninjas), STYLES["body"]),
            Span(f"{forces.ROLES['Minion'].number} Minions: ", STYLES["strong"], gap=0.6),
            Span(cast.minions, STYLES["body"]),
        ),
    }
    for role in ("Star", "Co-star", "President", "Leader", "Lieutenant"):
        slots |= _file(rolled, role)
    return [_TEMPLATES.sheet("briefing", _heading(rolled) | slots)]


def _acts(rolled: Rolled) -> dict[str, Filling]:
    title = sized("sign", 10, 7.5)
    return {
        f"acts/{n}": (Span(act.title, title, "signal"), Span(act.text, STYLES["aside"], "soft", gap=0.3))
        for n, act in enumerate(rolled.acts, 1)
    }


def reference(rolled: Rolled) -> Printable:
    example = play_example()
    return [
        _TEMPLATES.sheet("orders", _heading(rolled) | {"costs": shared(dossier.move_costs)}),
        _TEMPLATES.sheet("turn_left", _heading(rolled)),
        _TEMPLATES.sheet("turn_right", _heading(rolled) | _acts(rolled)),
        _TEMPLATES.sheet("enemy", _heading(rolled) | {"example": shared(dossier.example_plan)}, example=example),
    ]


def directors_cut(rolled: Rolled) -> Printable:
    return [_TEMPLATES.sheet("directors_cut", _heading(rolled) | _acts(rolled))]


def _player(rolled: Rolled, index: int) -> str:
    return rolled.names[index] if index < len(rolled.names) else ""


def cast_record(rolled: Rolled) -> Printable:
    if rolled.players == 2:
        return [
            _TEMPLATES.sheet("own_cast", _heading(rolled) | {"player": _player(rolled, n)}, letter=letter, zone=zone)
            for n, (letter, zone) in enumerate(forces.ZONES.items())
        ]
    ours = [name for name, role in forces.ROLES.items() if role.side in ("hero", "hostage")]
    theirs = [name for name, role in forces.ROLES.items() if role.side == "terrorist"]
    heroic = rolled.cast.star.rating + rolled.cast.co_star.rating
    our_ratings = f"{heroic} ratings, and up to {forces.ratings('hostage')} more as you release the hostages."
    their_ratings = (
        f"{forces.ratings('terrorist')} ratings, with Minions at {forces.MINION_TRIO} for "
        "three. The reference replaces their star qualities and special effects."
    )
    return [
        _cast_sheet(rolled, "The heroes", ours, ratings=our_ratings, player=_player(rolled, 0)),
        _cast_sheet(rolled, "The Terrorists", theirs, ratings=their_ratings, player=""),
    ]


def _cast_sheet(rolled: Rolled, title: str, roles: list[str], *, ratings: str, player: str) -> Sheet:
    slots = _heading(rolled) | {"ratings": ratings, "player": player}
    for role in roles:
        slots |= record_of(rolled, role)
    return _TEMPLATES.sheet("cast", slots, title=title, roles=roles)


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


def score_sheet(rolled: Rolled) -> Printable:
    return [
        _TEMPLATES.sheet(
            "score", _heading(rolled) | {"player": _player(rolled, 0) or pencil("Agent")}, example=victory.score(ENDING)
        )
    ]

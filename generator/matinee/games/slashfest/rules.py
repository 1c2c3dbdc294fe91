"""The rules of Slash-fest, as a state machine: each move takes a game and gives the next, or is refused by name.

Players and characters are known by their index.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from matinee.contract.faults import RuleError

Type = Literal["victim", "slasher"]
# A turn begins; its scene is in play; everyone must cut down to one character; then the three endgame rounds.
Phase = Literal["turn", "scene", "cut", "gathering", "carnage", "aftermath", "over"]

PLAYERS = range(2, 9)
DEPTHS = range(2, 6)
LOCATION_TOKENS = 3
BREAKS_IN_A_ROW = 2  # and then the endgame is forced
ENDGAME: tuple[Phase, ...] = ("gathering", "carnage", "aftermath")


class IllegalMove(RuleError):
    def __init__(self, name: str, rule: str) -> None:
        super().__init__(rule)
        self.name = name


def _require(allowed: object, name: str, rule: str) -> None:
    if not allowed:
        raise IllegalMove(name, rule)


class Character(NamedTuple):
    owner: int
    type: Type
    alive: bool = True
    facts: int = 0  # sentences added to the description
    escalation: int = 0
    kills: int = 0


class Scene(NamedTuple):
    location: str
    present: frozenset[int]


class Game(NamedTuple):
    characters: tuple[Character, ...]
    tokens: tuple[int, ...]  # one entry for each player
    depth: int
    active: int
    kill_rule: bool
    phase: Phase = "turn"
    locations: tuple[str, ...] = ()
    scene: Scene | None = None  # in play, or else the latest
    passes: int = 0  # in a row
    breaks: int = 0  # in a row
    turns_left: int = 0  # in an endgame round
    doomed: frozenset[int] = frozenset()

    def living(self, player: int) -> list[int]:
        return [n for n, c in enumerate(self.characters) if c.owner == player and c.alive]


def check_set(types: Sequence[Type], depth: int) -> None:
    """Refuse one player's characters if there are too many or too few, or more than one is a slasher."""
    _require(len(types) == depth, "set-size", f"at depth {depth} a player has {depth} characters, not {len(types)}")
    _require(types.count("slasher") <= 1, "one-slasher-each", "a player has one slasher at most")


def start(sets: Sequence[Sequence[Type]], depth: int, first: int = 0, *, kill_rule: bool = False) -> Game:
    _require(len(sets) in PLAYERS, "players", f"a table has {PLAYERS[0]} to {PLAYERS[-1]} players, not {len(sets)}")
    _require(depth in DEPTHS, "depth", f"depth starts between {DEPTHS[0]} and {DEPTHS[-1]}, not at {depth}")
    for types in sets:
        check_set(types, depth)
    _require(any("slasher" in types for types in sets), "no-slasher", "a table needs at least one slasher")
    _require(0 <= first < len(sets), "first-player", "the first player must be at the table")
    characters = tuple(Character(owner, kind) for owner, types in enumerate(sets) for kind in types)
    return Game(characters, (LOCATION_TOKENS,) * len(sets), depth, active=first, kill_rule=kill_rule)


def pass_turn(game: Game) -> Game:
    """Pass. When everyone passes in a row the table takes a break, and the next player starts again after it."""
    _in_phase(game, "turn")
    game = game._replace(active=_next(game), passes=game.passes + 1)
    if game.passes < len(game.tokens):
        return game
    breaks = game.breaks + 1
    return game._replace(passes=0, breaks=breaks, phase="cut" if breaks == BREAKS_IN_A_ROW else "turn")


def new_location(game: Game, location: str, placed: Iterable[int]) -> Game:
    _in_phase(game, "turn")
    _require(location not in game.locations, "location-not-new", f"{location} has been used, so it is free")
    _require(game.tokens[game.active], "no-token", "a new location costs a token, and this player has none")
    tokens = list(game.tokens)
    tokens[game.active] -= 1
    return old_location(game._replace(tokens=tuple(tokens), locations=(*game.locations, location)), location, placed)


def old_location(game: Game, location: str, placed: Iterable[int]) -> Game:
    _in_phase(game, "turn")
    _require(location in game.locations, "location-not-old", f"no scene has been at {location}, so it costs a token")
    present = frozenset(placed)
    owners = [_alive(game, n).owner for n in present]
    _require(len(set(owners)) == len(owners), "one-character-each", "a player places one character at most")
    return _open(game, Scene(location, present))


def continue_scene(game: Game, arriving: int | None = None) -> Game:
    _in_phase(game, "turn")
    _require(game.scene, "nothing-to-continue", "there has been no scene yet")
    assert game.scene
    present = game.scene.present
    if arriving is not None:
        _require(
            _alive(game, arriving).owner == game.active, "not-your-character", "only the active player's may arrive"
        )
        _require(present.isdisjoint(game.living(game.active)), "already-present", "this player has a character here")
        present |= {arriving}
    return _open(game, game.scene._replace(present=present))


def _open(game: Game, scene: Scene) -> Game:
    there = not scene.present.isdisjoint(game.living(game.active))
    _require(there, "active-absent", "the active player needs a character in the scene")
    return game._replace(phase="scene", scene=scene, passes=0, breaks=0)


def can_escalate(game: Game) -> list[int]:
    return [n for n, c in enumerate(game.characters) if c.type == "slasher" and c.alive and c.owner != game.active]


def reveal(game: Game, who: int, escalate: int | None) -> Game:
    """End the scene with a new fact about the active player's character, then feed somebody else's slasher."""
    game = _change(game, who, facts=_on_stage(game, who).facts + 1)
    choices = can_escalate(game)
    _require(escalate in choices if choices else escalate is None, "escalation", "add one to another player's slasher")
    if escalate is not None:
        game = _change(game, escalate, escalation=game.characters[escalate].escalation + 1)
    return game._replace(phase="turn", active=_next(game))


def is_ready(game: Game, who: int) -> bool:
    character = game.characters[who]
    return character.type == "slasher" and character.alive and character.escalation >= game.depth


def protection(game: Game, slasher: int, target: int) -> tuple[str, str] | None:
    """Give the name and wording of a rule that keeps this target from dying, if there is one."""
    killer, victim = game.characters[slasher], game.characters[target]
    if len(game.living(victim.owner)) == 1:
        return "last-character", "a player's last character is safe until the endgame"
    if game.kill_rule and victim.type == "slasher" and victim.kills >= killer.kills:
        return "kill-rule", "a slasher may kill only those slashers who have fewer kills"
    return None


def slash(game: Game, slasher: int, target: int, *, kill: bool) -> Game:
    """End the scene with a fact about another character, who is pulled in if absent. Nobody escalates."""
    killer = _on_stage(game, slasher)
    _require(is_ready(game, slasher), "not-ready", "only a slasher whose escalation has reached the depth may strike")
    _require(target != slasher, "own-target", "the fact is about another character")
    game = _change(game, target, facts=_alive(game, target).facts + 1)
    assert game.scene
    location, present = game.scene.location, game.scene.present | {target}
    if kill:
        if safe := protection(game, slasher, target):
            raise IllegalMove(*safe)
        game = _change(game, target, alive=False)
        game = _change(game, slasher, kills=killer.kills + 1)
        present -= {target}
    depth = max(len(game.living(player)) for player in range(len(game.tokens)))
    game = game._replace(scene=Scene(location, present), depth=depth, active=_next(game))
    return _round(game, "gathering") if depth == 1 else game._replace(phase="turn")


def vote_to_end(game: Game) -> Game:
    _in_phase(game, "turn")
    return game._replace(phase="cut")


def keep(game: Game, kept: Sequence[int]) -> Game:
    """Everyone keeps one character, and the endgame starts."""
    _in_phase(game, "cut")
    owners = sorted(_alive(game, n).owner for n in kept)
    _require(owners == list(range(len(game.tokens))), "keep-one", "every player keeps exactly one character")
    characters = tuple(c._replace(alive=n in kept) for n, c in enumerate(game.characters))
    return _round(game._replace(characters=characters, depth=1), "gathering")


def narrate(game: Game, target: int | None = None, *, kill: bool = False) -> Game:
    """Take one endgame turn. In the carnage anyone may add a fact to anyone else, and deaths wait until it ends."""
    _in_phase(game, *ENDGAME)
    _require(target is not None or not kill, "no-target", "a kill needs a target")
    if target is not None:
        _require(game.phase == "carnage", "no-slashing", f"nobody is slashed in the {game.phase}")
        _require(_alive(game, target).owner != game.active, "own-target", "the fact is about another character")
        game = _change(game, target, facts=game.characters[target].facts + 1)
        if kill and target not in game.doomed:
            (killer,) = game.living(game.active)
            game = _change(game, killer, kills=game.characters[killer].kills + 1)
            game = game._replace(doomed=game.doomed | {target})
    game = game._replace(active=_next(game), turns_left=game.turns_left - 1)
    return game if game.turns_left else _end_round(game)


def _end_round(game: Game) -> Game:
    for who in game.doomed:
        game = _change(game, who, alive=False)
    survivors = frozenset(n for n, character in enumerate(game.characters) if character.alive)
    game = game._replace(doomed=frozenset(), scene=Scene("the final location", survivors))
    rounds: tuple[Phase, ...] = (*ENDGAME, "over")
    return _round(game, rounds[rounds.index(game.phase) + 1])


def _round(game: Game, phase: Phase) -> Game:
    return game._replace(phase=phase, turns_left=len(game.tokens))


def _in_phase(game: Game, *phases: Phase) -> None:
    _require(game.phase in phases, "wrong-phase", f"that can't be done now, in the phase {game.phase}")


def _alive(game: Game, who: int) -> Character:
    _require(0 <= who < len(game.characters), "no-such-character", "there is no such character")
    _require(game.characters[who].alive, "dead", "that character is dead")
    return game.characters[who]


def _on_stage(game: Game, who: int) -> Character:
    """Return a character, provided that the active player may end the scene with them."""
    _in_phase(game, "scene")
    _require(_alive(game, who).owner == game.active, "not-your-character", "that character is another player's")
    _require(game.scene and who in game.scene.present, "not-in-scene", "that character is not in the scene")
    return game.characters[who]


def _change(game: Game, who: int, **changes: int) -> Game:
    changed = game.characters[who]._replace(**changes)  # type: ignore[arg-type]
    return game._replace(characters=(*game.characters[:who], changed, *game.characters[who + 1 :]))


def _next(game: Game) -> int:
    return (game.active + 1) % len(game.tokens)

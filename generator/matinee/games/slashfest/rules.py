"""The rules of Slash-fest, as a state machine: each move takes a game and gives the next, or is refused by name.

Players and characters are known by their index. A game started with `house` has our four house rules: stalking (with
a head start for each slasher), close calls, the carnage and the vote to end early.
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
CLOSE_CALL_GRIT = 2  # for a token that was never spent
HEAD_START = 1  # the escalation that a slasher begins with
HIDING_FACTOR = 2
MOST_KILL_GRIT = 3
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
    stalked: bool = False


class Scene(NamedTuple):
    location: str
    present: frozenset[int]


class Game(NamedTuple):
    characters: tuple[Character, ...]
    tokens: tuple[int, ...]  # one entry for each player
    depth: int
    active: int
    kill_rule: bool
    house: bool
    close_calls: frozenset[int]  # the players who hold a token
    phase: Phase = "turn"
    locations: tuple[str, ...] = ()
    earlier: tuple[Scene, ...] = ()  # each of the scenes before the latest
    scene: Scene | None = None  # in play, or else the latest
    passes: int = 0  # in a row
    turns_left: int = 0  # in an endgame round
    blows: tuple[tuple[int, int], ...] = ()  # in the carnage: who means to kill whom

    def living(self, player: int) -> list[int]:
        return [n for n, c in enumerate(self.characters) if c.owner == player and c.alive]


def check_set(types: Sequence[Type], depth: int) -> None:
    """Refuse one player's characters if there are too many or too few, or more than one is a slasher."""
    _require(len(types) == depth, "set-size", f"at depth {depth} a player has {depth} characters, not {len(types)}")
    _require(types.count("slasher") <= 1, "one-slasher-each", "a player has one slasher at most")


def start(
    sets: Sequence[Sequence[Type]], depth: int, first: int = 0, *, kill_rule: bool = False, house: bool = False
) -> Game:
    _require(len(sets) in PLAYERS, "players", f"a table has {PLAYERS[0]} to {PLAYERS[-1]} players, not {len(sets)}")
    _require(depth in DEPTHS, "depth", f"depth starts between {DEPTHS[0]} and {DEPTHS[-1]}, not at {depth}")
    for types in sets:
        check_set(types, depth)
    _require(any("slasher" in types for types in sets), "no-slasher", "a table needs at least one slasher")
    _require(0 <= first < len(sets), "first-player", "the first player must be at the table")
    characters = tuple(
        Character(owner, kind, escalation=HEAD_START if house and kind == "slasher" else 0)
        for owner, types in enumerate(sets)
        for kind in types
    )
    close_calls = frozenset(unarmed(sets) if house else ())
    return Game(characters, (LOCATION_TOKENS,) * len(sets), depth, first, kill_rule, house, close_calls)


def unarmed(sets: Sequence[Sequence[Type]]) -> list[int]:
    """List the players who start with no slasher. The house rules give each a close call."""
    return [player for player, types in enumerate(sets) if "slasher" not in types]


def pass_turn(game: Game) -> Game:
    """Pass. When everyone passes in a row the table takes a break, and the next player starts again after it."""
    _in_phase(game, "turn")
    return game._replace(active=_next(game), passes=(game.passes + 1) % len(game.tokens))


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
    _require(game.active in owners, "active-absent", "the active player needs a character in a new scene")
    return _open(game, Scene(location, present))


def continue_scene(game: Game, arriving: int | None = None, *, number: int | None = None) -> Game:
    """Continue the latest scene, or an earlier one by its number from 0, with those of its characters who are alive."""
    _in_phase(game, "turn")
    _require(game.scene, "nothing-to-continue", "there has been no scene yet")
    assert game.scene
    scenes = (*game.earlier, game.scene)
    _require(number is None or 0 <= number < len(scenes), "no-such-scene", "there has been no such scene")
    scene = scenes[-1 if number is None else number]
    present = frozenset(who for who in scene.present if game.characters[who].alive)
    if arriving is not None:
        _require(
            _alive(game, arriving).owner == game.active, "not-your-character", "only the active player's may arrive"
        )
        _require(present.isdisjoint(game.living(game.active)), "already-present", "this player has a character here")
        present |= {arriving}
    return _open(game, scene._replace(present=present))


def _open(game: Game, scene: Scene) -> Game:
    earlier = (*game.earlier, game.scene) if game.scene else ()
    return game._replace(phase="scene", scene=scene, earlier=earlier, passes=0)


def can_escalate(game: Game) -> list[int]:
    slashers = [n for n, c in enumerate(game.characters) if c.type == "slasher" and c.alive]
    others = [n for n in slashers if game.characters[n].owner != game.active]
    return [n for n in others or slashers if not is_ready(game, n)] if game.house else others


def can_stalk(game: Game) -> list[int]:
    if not (game.house and ready_slashers(game)):
        return []
    owners = [c.owner for c in game.characters if c.alive]
    return [n for n, c in enumerate(game.characters) if c.alive and c.type == "victim" and owners.count(c.owner) > 1]


def reveal(game: Game, who: int | None, escalate: int | None) -> Game:
    """End the scene with a new fact about the active player's character, if one is there, then feed a slasher."""
    game, choices = _revelation(game, who), can_escalate(game)
    allowed = escalate in choices if escalate is not None else not (choices or can_stalk(game))
    _require(allowed, "escalation", "add one to another player's slasher")
    if escalate is not None:
        game = _change(game, escalate, escalation=game.characters[escalate].escalation + 1)
    return _end_scene(game)


def stalk(game: Game, who: int | None, victim: int, slasher: int, *, saved_by: int | None = None) -> Game:
    """End the scene as `reveal` does, but set a ready slasher on a victim. The second time, the victim dies."""
    game = _revelation(game, who)
    _require(victim in can_stalk(game), "not-prey", "only a victim who is not a player's last can be stalked")
    _require(slasher in ready_slashers(game), "not-ready", "only a ready slasher can stalk")
    if game.characters[victim].stalked:
        return _end_scene(_kill(game, slasher, victim, saved_by))
    _require(saved_by is None, "no-danger", "a close call stops a death, and nothing less")
    return _end_scene(_change(game, victim, stalked=True))


def _revelation(game: Game, who: int | None) -> Game:
    if who is not None:
        return _change(game, who, facts=_on_stage(game, who).facts + 1)
    _in_phase(game, "scene")
    absent = game.scene and game.scene.present.isdisjoint(game.living(game.active))
    _require(absent, "no-revelation", "a player who has a character in the scene must reveal something")
    return game


def ready_slashers(game: Game) -> list[int]:
    return [n for n, c in enumerate(game.characters) if c.type == "slasher" and is_ready(game, n)]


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


def slash(game: Game, slasher: int, target: int, *, kill: bool, saved_by: int | None = None) -> Game:
    """End the scene with a fact about another character, who is pulled in if absent. Nobody escalates."""
    _on_stage(game, slasher)
    _require(is_ready(game, slasher), "not-ready", "only a slasher whose escalation has reached the depth may strike")
    _require(target != slasher, "own-target", "the fact is about another character")
    _require(kill or saved_by is None, "no-danger", "a close call stops a death, and nothing less")
    game = _change(game, target, facts=_alive(game, target).facts + 1)
    assert game.scene
    game = game._replace(scene=game.scene._replace(present=game.scene.present | {target}))
    return _end_scene(_kill(game, slasher, target, saved_by) if kill else game)


def _kill(game: Game, slasher: int, target: int, saved_by: int | None) -> Game:
    """Kill a character, unless the player `saved_by` spends a close call."""
    if safe := protection(game, slasher, target):
        raise IllegalMove(*safe)
    if saved_by is not None:
        _require(saved_by in game.close_calls, "no-close-call", "that player has no close call to spend")
        _require(game.characters[target].type == "victim", "not-a-victim", "a close call saves only a victim")
        return _change(game._replace(close_calls=game.close_calls - {saved_by}), target, stalked=False)
    assert game.scene
    game = game._replace(scene=game.scene._replace(present=game.scene.present - {target}))
    return _change(_change(game, target, alive=False), slasher, kills=game.characters[slasher].kills + 1)


def _end_scene(game: Game) -> Game:
    owners = [character.owner for character in game.characters if character.alive]
    game = game._replace(depth=max(map(owners.count, range(len(game.tokens)))), active=_next(game), phase="turn")
    return _round(game, "gathering") if game.depth == 1 else game


def vote_to_end(game: Game) -> Game:
    _in_phase(game, "turn")
    _require(game.house, "house-rule", "only the house rules let a table vote to end early")
    return game._replace(phase="cut")


def keep(game: Game, kept: Sequence[int]) -> Game:
    """Everyone keeps one character, and the endgame starts."""
    _in_phase(game, "cut")
    owners = sorted(_alive(game, n).owner for n in kept)
    _require(owners == list(range(len(game.tokens))), "keep-one", "every player keeps exactly one character")
    characters = tuple(c._replace(alive=n in kept) for n, c in enumerate(game.characters))
    return _round(game._replace(characters=characters, depth=1), "gathering")


def narrate(game: Game, target: int | None = None, *, kill: bool = False) -> Game:
    """Take one endgame turn. In the carnage anyone may add a fact to anyone else, and deaths wait until it ends.

    Under the house rules the targets are chosen in secret, and a player who names none hides.
    """
    _in_phase(game, *ENDGAME)
    _require(target is not None or not kill, "no-target", "a kill needs a target")
    if target is not None:
        _require(game.phase == "carnage", "no-slashing", f"nobody is slashed in the {game.phase}")
        _require(_alive(game, target).owner != game.active, "own-target", "the fact is about another character")
        if not game.house:  # grit is counted before the carnage, so nothing is written in it
            game = _change(game, target, facts=game.characters[target].facts + 1)
        if kill:
            (killer,) = game.living(game.active)
            game = game._replace(blows=(*game.blows, (killer, target)))
    game = game._replace(active=_next(game), turns_left=game.turns_left - 1)
    return game if game.turns_left else _end_round(game)


def grit(game: Game, who: int) -> int:
    character = game.characters[who]
    close_call = CLOSE_CALL_GRIT if character.owner in game.close_calls else 0
    return character.facts + min(character.kills, MOST_KILL_GRIT) + close_call


def _dies(game: Game, who: int) -> bool:
    attackers = [killer for killer, target in game.blows if target == who]
    if not game.house:
        return bool(attackers)
    attacking, attacked = ({blow[n] for blow in game.blows} for n in (0, 1))
    if any(game.characters[killer].type == "slasher" and killer not in attacked for killer in attackers):
        return True  # nobody stood up to it
    defence = grit(game, who) if who in attacking else HIDING_FACTOR * grit(game, who)
    return sum(grit(game, killer) for killer in attackers) > defence


def _end_round(game: Game) -> Game:
    for who in {target for _, target in game.blows if _dies(game, target)}:
        game = _change(game, who, alive=False)
    survivors = frozenset(n for n, character in enumerate(game.characters) if character.alive)
    game = game._replace(blows=(), scene=Scene("the final location", survivors))
    rounds: tuple[Phase, ...] = (*ENDGAME, "over")
    return _round(game, rounds[rounds.index(game.phase) + 1])


def _round(game: Game, phase: Phase) -> Game:
    return game._replace(phase=phase, turns_left=len(game.tokens))


def _in_phase(game: Game, *phases: Phase) -> None:
    if game.phase not in phases:
        raise IllegalMove("wrong-phase", f"that can't be done now, in the phase {game.phase}")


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

"""Choosing the set of rules that a kit is played by."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from matinee.base.errors import mention
from matinee.base.options import Option
from matinee.contract.game import Game
from matinee.games import GAMES
from matinee.kit.saved import CheckedKit


def rules_options() -> dict[str, Option]:
    """Give each option by which some game's rules are picked. These change no die, so printing takes them too."""
    return {sets.option: game.options.declared()[sets.option] for game in GAMES if (sets := game.rule_sets)}


def pocket_rules(games: Iterable[Game[Any]]) -> dict[str, object]:
    """Give the choices of rules that asking for a pocket kit implies."""
    return {sets.option: sets.pocket for game in games if (sets := game.rule_sets) and sets.pocket is not None}


def take_rules(given: dict[str, object]) -> dict[str, object]:
    """Remove the choices of rules from a mixture of options, and give them."""
    taken = {name: given.pop(name) for name in rules_options() if name in given}
    return {name: value for name, value in taken.items() if value is not None}


def with_rules(kit: CheckedKit, chosen: Mapping[str, object], warn: Callable[[str], None]) -> CheckedKit:
    """Put a kit under the rules that are chosen for its game, and warn of any that are for other games."""
    for name, given in chosen.items():
        if kit.game.rule_sets and kit.game.rule_sets.option == name:
            kit = kit.under(kit.options.declared()[name].read(given))
            continue
        value = rules_options()[name].read(given)
        owners = [(game, sets) for game in GAMES if (sets := game.rule_sets) and sets.option == name]
        if titles := [game.title for game, sets in owners if value in sets.variants]:
            flag = mention(name, value if isinstance(value, str) else "")
            warn(f"{flag} does nothing here: it is for {' and '.join(titles)}.")
    return kit

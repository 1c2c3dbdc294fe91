"""The sets of rules that a game can be printed under, and the option that picks one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from matinee.base.option_kinds import Choice
from matinee.base.options import option
from matinee.contract.convention import ConventionGuide
from matinee.contract.large_print import LargePrint
from matinee.design.pieces import Piece, Printable, PrintNotes, Sheet

Rolled = TypeVar("Rolled")
Rules = str | bool  # a value of the option that picks a set of rules

HOUSE_OR_ORIGINAL: Mapping[Rules, str] = {"house": "With our house rules", "original": "As the author wrote them"}


@dataclass(frozen=True)
class Variant(Generic[Rolled]):
    """A game's pages under other rules. It changes no die, so any kit prints under any of its game's variants."""

    start_here: Callable[[Rolled, PrintNotes], Sheet]
    pieces: Mapping[Piece, Callable[[Rolled], Printable]]
    convention: ConventionGuide[Rolled] | None = None
    large_print: LargePrint[Rolled] = field(default_factory=LargePrint)


@dataclass(frozen=True)
class RuleSets(Generic[Rolled]):
    option: str  # the name of one of the game's options. It is None in a kit whose rules nobody has chosen
    usual: Rules  # the value that gives the game's own pages
    # What makes the pages for each other value, so that they are loaded only for a kit that has them.
    variants: Mapping[Rules, Callable[[], Variant[Rolled]]]
    question: str  # which the browser page asks
    answers: Mapping[Rules, str]  # the page starts on the first
    pocket: Rules | None = None  # where only one set has a pocket kit, the value that a pocket kit implies


def house_rules_option() -> Any:
    choices = Choice({str(value): label for value, label in HOUSE_OR_ORIGINAL.items()})
    return option(choices, label="Rules", help="Our house rules are printed, unless you choose the original ones.")


def house_or_original(original: Callable[[], Variant[Rolled]]) -> RuleSets[Rolled]:
    """Declare the rules of a game whose own pages have our house rules, and whose option is `rules`."""
    return RuleSets("rules", "house", {"original": original}, "Rules", HOUSE_OR_ORIGINAL)

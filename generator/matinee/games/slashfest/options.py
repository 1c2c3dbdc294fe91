"""What can be chosen when a Slash-fest kit is rolled."""

from dataclasses import dataclass

from matinee.base.option_kinds import Choice, Switch, WholeNumber
from matinee.base.options import option
from matinee.contract.options import UsualOptions, players_option
from matinee.contract.rule_sets import house_rules_option
from matinee.games.slashfest import rules

# The names of the files in content/settings/. Their order is part of the edition.
SETTINGS = ("camp", "reunion", "mall", "ski-lodge", "motel", "carnival", "hospital", "studio", "ferry", "farm")


@dataclass(frozen=True)
class SlashfestOptions(UsualOptions):
    players: int = players_option(rules.PLAYERS, 4)
    depth: int = option(
        WholeNumber.within(rules.DEPTHS),
        3,
        label="Characters each",
        help="The characters that each player starts with. More make a longer game.",
    )
    slashers: int | None = option(
        WholeNumber(1, rules.PLAYERS[-1]),
        label="Slashers",
        help="How many players have a slasher. Usually two in three do.",
    )
    setting: str | None = option(
        Choice({name: name.replace("-", " ").capitalize() for name in SETTINGS}),
        label="Setting",
        help="Choose where the film happens, rather than roll it.",
    )
    kill_rule: bool = option(
        Switch(), False, label="Kill rule", help="Slashers may kill only those slashers who have fewer kills."
    )
    rules: str | None = house_rules_option()

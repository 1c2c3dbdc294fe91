import ast
import pickle
import re

from matinee.base.errors import Fault, MatineeError, mention, quoted, spell
from matinee.convention.pack.options import PackOptions, table_options
from matinee.publish.print_options import PrintOptions
from tests.support import ROOT

PACKAGE = ROOT / "generator" / "matinee"
BELOW_THE_CLI = [ast.parse(file.read_text("utf-8")) for file in PACKAGE.rglob("*.py") if file.parent.name != "cli"]
NODES = [node for tree in BELOW_THE_CLI for node in ast.walk(tree)]
OPTIONS = {"seed", "out", "players", "names", *PrintOptions.declared(), *PackOptions.declared(), *table_options()}


def test_each_way_in_spells_an_option_its_own_way():
    error = MatineeError(f"Try {mention('card_size', 'poker')}.").reworded("Table A1: ")
    assert str(error) == "Table A1: Try --card-size poker."
    assert spell(error.message, lambda name, value: f"{name}={value}") == "Table A1: Try card_size=poker."


def test_a_users_text_is_never_taken_for_a_mention():
    assert "--force" not in spell(quoted(mention("force")))


def test_an_error_keeps_its_faults_between_processes():
    error = pickle.loads(pickle.dumps(MatineeError("Bad.", [Fault("too long.", row=3)])))
    assert (str(error), [str(fault) for fault in error.faults]) == ("Bad.", ["row 3: too long."])


def test_no_text_below_the_command_line_spells_a_flag_by_hand():
    texts = [node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    spelt = {word.replace("-", "_") for text in texts for word in re.findall(r"--([a-z-]+)", text)}
    assert spelt & OPTIONS == set()


def test_every_option_that_a_message_mentions_exists():
    calls = [
        node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("mention", "flag")
    ]
    named = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert len(named) > 20
    assert named - OPTIONS == {"", "avoid", "port"}  # advice for a terminal, and flags that no class declares


def test_a_long_text_is_shortened_inside_its_quotes():
    assert quoted("a" * 100) == f"'{'a' * 57}…'"

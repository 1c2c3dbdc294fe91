import re
import shlex
import shutil

import pytest

from matinee.cli.commands import matinee as command_line
from matinee.games import GAMES
from matinee.publish import envelope
from tests.support import DATA, ROOT

PAGES = {file.name: file.read_text("utf-8") for file in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
MANUAL = "".join(PAGES.values())
FLAGS = {
    flag
    for command in (command_line, *command_line.commands.values())
    for p in command.params
    for flag in p.opts
    if flag[0] == "-"
}
NOT_FLAGS = {"--help", "--slack", "--tell", *(f"--no-{flag[2:]}" for flag in FLAGS)}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.S)


def test_the_manual_and_the_command_have_the_same_commands_and_flags():
    assert set(re.findall(r"`matinee ([a-z]+)", MANUAL)) == set(command_line.commands)
    assert set(re.findall(r"(?<![\w-])--[a-z]+(?:-[a-z]+)*(?![\w-])", MANUAL)) - NOT_FLAGS == FLAGS


def test_the_manual_names_every_piece_path_and_column():
    names = [piece.id for piece in envelope.PIECES]
    for game in GAMES:
        names += [*game.every_piece, *game.content.kinds, *game.content.columns]
        names += [part.path.removeprefix("spares/N/") for part in game.rerolls if part.path.count("/") < 1]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)(?!`)", PAGES[page]):
        target = (ROOT if page == "README.md" else ROOT / "docs") / (file or page)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [page for page in PAGES if "\nmatinee " in PAGES[page] or blocks(page, "python")])
@pytest.mark.thorough
def test_the_examples_run(page, cli, tmp_path):
    shutil.copy(DATA / "rosters" / "names-only.csv", tmp_path / "sign-ups.csv")
    for table in blocks(page, "csv"):
        (tmp_path / "stories.csv").write_text(table, "utf-8")
    for folder in re.findall(r"^mkdir (\w+)$", PAGES[page], re.M):
        (tmp_path / folder).mkdir()
    for line in (line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("matinee ")):
        command, _, file = line.partition(" > ")
        done = cli(*shlex.split(command, comments=True)[1:])
        assert done.status == 0, f"{line}\n{done.err}"
        if file:
            (tmp_path / file.split()[0]).write_text(done.out, "utf-8", newline="")
    for program in blocks(page, "python"):
        exec(program, {})


@pytest.mark.parametrize("name", command_line.commands)
def test_help_has_an_example(cli, name):
    assert f"Example: matinee {name}" in cli(name, "--help").out

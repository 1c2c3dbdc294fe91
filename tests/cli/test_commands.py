import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pypdfium2 as pdfium
import pytest

import matinee
from matinee.games import GAMES
from matinee.printing.html.pango import install_command
from scripts.check_wheel import NO_PANGO
from tests.support import files_in, page_texts, run_apart, squeezed

NO_NETWORK = """
import os
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto", "urllib.Request"):
        print("network:", event, file=sys.stderr, flush=True)
        os._exit(9)
sys.addaudithook(refuse)
"""
SLOW_TO_LOAD = {"weasyprint", "reportlab", "pypdf", "jinja2", "matinee.printing.press"}
STANDALONE = "matinee.games.air_force_one.pages.standalone"
LOADED = f"print(sorted({SLOW_TO_LOAD | {STANDALONE}} & set(sys.modules)), file=sys.stderr)"


def test_one_seed_gives_the_same_bytes_anywhere_and_offline(tmp_path):
    here, there = tmp_path / "here", tmp_path / "söme where" / "else"
    there.mkdir(parents=True)
    here.mkdir()
    first = run_apart("kit", "snakes", "--seed", "friday", cwd=here, before=NO_NETWORK, TZ="UTC", PYTHONHASHSEED="1")
    assert (first.status, first.err) == (0, "")
    assert "21 A4 sheets" in first.out
    assert "kit.pdf on A4, single-sided" in first.out

    later = "import time\ntime.time = lambda: 2e9"
    elsewhere = {"TZ": "Asia/Tokyo", "PYTHONHASHSEED": "2", "SOURCE_DATE_EPOCH": "7", "LC_ALL": "C"}
    saved = here / "output" / "snakes-friday"
    assert run_apart("print", saved / "kit.json", "--out", "k", cwd=there, before=later, **elsewhere).status == 0
    assert files_in(there / "k") == files_in(saved)
    assert sorted(files_in(saved)) == [
        *("kit.json", "kit.pdf", "manifest.json"),
        *("parts/cards.pdf", "parts/gm.pdf", "parts/map.pdf", "parts/players.pdf"),
    ]


@pytest.mark.parametrize(
    ("arguments", "loaded"),
    [
        ("--help", []),
        ("games", [STANDALONE]),
        ("roll snakes --seed x", []),
        ("kit snakes --seed x --only attack-cards,cabin-map", ["matinee.printing.press", "pypdf", "reportlab"]),
    ],
)
def test_only_the_libraries_needed_are_loaded(tmp_path, arguments, loaded):
    done = run_apart(*arguments.split(), cwd=tmp_path, after=LOADED)
    assert (done.status, done.err.strip()) == (0, str(loaded))


def test_a_kit_and_a_pack_do_not_need_pikepdf(tmp_path):
    arguments = ("pack", "--tables", "snakes=1", "--seed", "x", "--only", "flight-clock,boarding-passes", "--fillable")
    assert run_apart(*arguments, "--out", "a", cwd=tmp_path).status == 0
    done = run_apart(*arguments, "--out", "b", cwd=tmp_path, before="sys.modules.update(pikepdf=None)")
    assert (done.status, files_in(tmp_path / "b")) == (0, files_in(tmp_path / "a"))


def test_without_pango(tmp_path, monkeypatch):
    monkeypatch.setenv("MATINEE_CACHE", str(tmp_path / "empty"))
    for arguments in (("kit", "snakes", "--seed", "x"), ("doctor",)):
        done = run_apart(*arguments, cwd=tmp_path, before=NO_PANGO)
        assert done.status == 1
        assert install_command() in (done.out if arguments == ("doctor",) else done.err)
        assert not re.search("Traceback|could not import", done.out + done.err)
    assert files_in(tmp_path) == {}

    drawn = "cabin-map,event-cards,attack-cards,check-strips"
    assert run_apart("kit", "snakes", "--only", drawn, "--out", ".", cwd=tmp_path, before=NO_PANGO).status == 0
    assert len(page_texts(tmp_path / "kit.pdf")) == 6


@pytest.mark.parametrize(("platform", "tool"), [("darwin", "brew"), ("win32", "conda"), ("linux", "sudo")])
def test_the_install_command_suits_the_system(monkeypatch, platform, tool):
    monkeypatch.setattr("sys.platform", platform)
    assert install_command().startswith(tool)


def test_on_a_mac_that_has_pango_the_advice_is_to_point_to_it(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("matinee.printing.html.pango.BREW_FOLDERS", [tmp_path])
    (tmp_path / "libpango-1.0.dylib").touch()
    assert install_command().startswith("export DYLD_FALLBACK_LIBRARY_PATH=")


def test_doctor_on_a_sound_machine(cli):
    done = cli("doctor")
    assert done.status == 0
    assert "Ready to print" in done.out
    assert f"{os.environ['MATINEE_CACHE']}" in done.out
    assert "this install needs it for sheets" in done.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("kit snaks", "Unknown game 'snaks'. Did you mean snakes?"),
        ("kit snakes --players 13", "--players must be a whole number from 1 to 12, not 13"),
        ("kit snakes --players 0", "from 1 to 12"),
        ("kit snakes --players -1", "from 1 to 12"),
        ("kit snakes --players five", "not 'five'"),
        ("kit snakes --hours 1", "--hours must be a whole number from 2 to 12"),
        ("kit snakes --min-hours 13", "--min-hours must be"),
        ("kit snakes --hours 3 --min-hours 6", "--hours 3 is less than --min-hours 6"),
        ("kit snakes --locale xx_XX", "Unknown locale 'xx_XX'. Try"),
        ("kit snakes --only cabinmap", "Did you mean cabin-map?"),
        ("kit snakes --skip nothing", "Unknown piece 'nothing'"),
        ("kit snakes --only ,", "--only needs at least one piece"),
        ("kit snakes --only spares --skip spares", "nothing to print"),
        ("kit snakes --paper a5", "Choose from: a4, letter"),
        ("kit snakes --ink gold", "Choose from: colour, low"),
        ("kit snakes --seed ''", "The seed is empty"),
        ("kit snakes --out ''", "--out needs the path of a folder"),
        (f"kit snakes --out {shlex.quote(__file__)}/kit", "is a file, not a folder"),
        (f"kit snakes --out {'x' * 300}", "Can't write to"),
        ("print missing.json", "Can't read missing.json"),
        ("kit snakes --nonsense", "--nonsense"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input(cli, tmp_path, arguments, message):
    done = cli(*shlex.split(arguments))
    assert (done.status, done.out) == (2, "")
    assert message in done.err
    assert list(tmp_path.iterdir()) == []


def test_roll_shows_the_cast_and_writes_nothing(cli, friday, tmp_path):
    shown = squeezed(cli("roll", "snakes", "--seed", "friday").out)
    assert all(squeezed(p["name"]) in shown and squeezed(p["story"]) in shown for p in friday.rolled["cast"])
    assert list(tmp_path.iterdir()) == []


def test_roll_json_is_kit_json_and_an_invented_seed_is_shown_apart(cli):
    done = cli("roll", "snakes", "--json")
    seed = json.loads(done.out)["seed"]
    assert seed in done.err
    assert cli("roll", "snakes", "--json", "--seed", seed) == (0, done.out, "")


def test_paper_comes_from_the_flag_then_the_folder_then_the_environment(cli, monkeypatch, tmp_path):
    def width(out, *flags):
        assert cli("kit", "snakes", "--seed", "x", "--only", "cabin-map", "--out", out, *flags).status == 0
        return round(pdfium.PdfDocument(tmp_path / out / "kit.pdf")[0].get_width())

    assert width("a") == 595
    monkeypatch.setenv("MATINEE_PAPER", "Letter")
    assert (width("a"), width("b"), width("c", "--paper", "A4")) == (595, 612, 595)
    monkeypatch.setenv("MATINEE_PAPER", "vellum")
    assert "MATINEE_PAPER" in cli("kit", "snakes").err


@pytest.mark.parametrize("seed", ["Two Words", "it's 5", "-x"])
def test_the_command_on_start_here_rebuilds_the_kit(cli, tmp_path, seed):
    flags = ["--seed", seed, "--players", "2", "--min-hours", "9", "--ink", "low", "--only", "start-here,event-cards"]
    assert cli("kit", "snakes", *flags, "--out", "a").status == 0
    text = pdfium.PdfDocument(tmp_path / "a" / "kit.pdf")[0].get_textpage().get_text_range()
    printed = re.search(r"matinee (kit .*?--ink\s+low)", text, re.S)[1]
    assert cli(*shlex.split(printed), "--out", "b").status == 0
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b")


def test_games_lists_every_option_and_piece(cli):
    listed = cli("games").out
    for game in GAMES:
        assert all(option.flag in listed for option in game.options.declared().values())
        assert all(piece.id in listed for piece in game.pieces)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("kit s", ["snakes", "slashfest"]),
        ("kit snakes --paper l", ["letter", "legal"]),
        ("kit snakes --only spares,cab", ["spares,cabin-map"]),
    ],
)
def test_a_shell_can_complete(tmp_path, typed, offered):
    words = {"COMP_WORDS": f"matinee {typed}", "COMP_CWORD": str(typed.count(" ") + 1)}
    done = run_apart(cwd=tmp_path, _MATINEE_COMPLETE="bash_complete", **words)
    assert done.out.split() == [f"plain,{word}" for word in offered]


def test_version_and_the_completion_script(cli):
    assert re.fullmatch(r"matinee, version \d+\.\d+\.\d+\n", cli("--version").out)
    assert "_MATINEE_COMPLETE=zsh_complete" in cli("completion", "zsh").out


def through_old_powershell(output, page="cp437"):
    return output.encode().decode(page).encode("utf-16")


def test_output_survives_older_powershell(cli, tmp_path):
    done = cli("roll", "snakes", "--seed", "ünï 😀", "--names", "Łucja", "--json")
    (tmp_path / "kit.json").write_bytes(through_old_powershell(done.out))
    assert matinee.load(tmp_path) == matinee.roll("snakes", "ünï 😀", names="Łucja")


def test_roll_writes_a_file_and_replaces_none(cli, friday, tmp_path):
    assert cli("roll", "snakes", "--seed", "friday", "--out", "kit.json").status == 0
    assert cli("roll", "snakes", "--seed", "other", "--out", "kit.json").status == 2
    assert (tmp_path / "kit.json").read_text("utf-8") == friday.to_json()
    assert cli("roll", "snakes", "--seed", "other", "--out", ".", "--force").status == 0
    assert matinee.load(tmp_path).seed == "other"


def test_click_is_told_not_to_expand_arguments_on_windows(cli, monkeypatch):
    monkeypatch.setattr("click.core.os", SimpleNamespace(name="nt", environ=os.environ))
    assert json.loads(cli("roll", "snakes", "--seed", "~", "--json").out)["seed"] == "~"


def test_escape_codes_never_reach_the_terminal(cli):
    seed = "a\x1b]0;hello\x07\x9b2J"
    outputs = [cli("roll", "snakes", "--seed", seed), cli("kit", "snakes", "--seed", seed, "--only", "check-strips")]
    outputs += [cli("print", seed), cli("roll", "snakes", "--seed", seed, "--json")]
    assert [done.status for done in outputs] == [0, 0, 2, 0]
    assert not any(re.search("[\x07\x1b\x9b]", done.out + done.err) for done in outputs)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["roll snakes --seed x --json", "games", "--help"])
def test_a_full_standard_output(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "matinee", *arguments.split()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Can't write to standard output: No space left" in done.stderr


def test_a_build_leaves_no_temporary_folder(tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    places = {"TMPDIR": str(temporary), "MATINEE_CACHE": str(tmp_path / "cache")}
    assert run_apart("kit", "slashfest", "--only", "scene-log", cwd=tmp_path, **places).status == 0
    assert list(temporary.iterdir()) == []

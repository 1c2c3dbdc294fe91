"""Run Matinee's wheel on Windows's Python under Wine, and compare what it makes with what it makes on Linux.

The argument is a wheel from `make dist`, and the default is the one in dist/. This needs Linux on x86-64, Wine and
micromamba. The Windows Python stays in build/windows for the next run, and so do both sides' files, in made/.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / "build" / "windows"
PYTHON, PREFIX, WHEELS, MADE = HOME / "python", HOME / "prefix", HOME / "wheels", HOME / "made"
LINUX_PYTHON = HOME / "linux" / "bin" / "python"
PYTHON_VERSION = "3.12"
ONLY_ON_WINDOWS = (
    "colorama",
    "tzdata",
)  # pip reads a requirement's markers for Linux, even when it fetches for Windows
TOOLS = {
    "wine": "On Debian or Ubuntu, run: sudo apt-get install wine wine64",
    "micromamba": "It is one file, which the Mamba project's manual explains how to install. Put it on PATH.",
}
WINE = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox,winedbg.exe=",  # Wine's own wbemprox crashes as Faker is imported
    "WINEPATH": f"Z:{PYTHON / 'Scripts'}".replace("/", "\\"),
    "LC_ALL": "C.UTF-8",  # Wine reads arguments and file names in the locale's encoding
}
MOST_SECONDS = 600
GAMES = ("snakes", "slashfest", "air-force-one")
NAMES = "Zoë Müller,Łukasz Dvořák,Ольга,Nguyễn Thị Hằng"
TABLES = [("snakes", 5), ("snakes", 4), ("snakes", 3), ("slashfest", 4), ("slashfest", 5), ("slashfest", 3)]
TABLES += [("air-force-one", 2), ("air-force-one", 1)]
# Python imports this as it starts, so every process leaves a file behind.
WITNESS = "import os\nopen(os.path.join(os.path.dirname(__file__), f'{os.getpid()}.pid'), 'w').close()\n"


def run(
    *command: str | Path,
    says: str = "",
    status: int = 0,
    folder: Path = HOME,
    variables: Mapping[str, str] | None = None,
) -> str:
    """Run a command, and give its standard output. A crash in Wine can have status 0, so `says` must be seen too."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("MATINEE_", "PYTHON"))}
    shown, environment = " ".join(map(str, command)), {**inherited, **WINE, **(variables or {})}
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, input=b"", capture_output=True, timeout=MOST_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        sys.exit(f"{shown} did not end within {MOST_SECONDS} seconds.")
    output, errors = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    if done.returncode != status or "Traceback" in errors:
        sys.exit(f"{shown} failed, with status {done.returncode}:\n{output}{errors}")
    if says not in output + errors:
        sys.exit(f"{shown} did not say {says!r}:\n{output}{errors}")
    return output


@contextmanager
def wine_running() -> Iterator[None]:
    """Keep an idle cmd.exe open, or Wine would spend seconds starting and stopping around every command."""
    pipe, environment = subprocess.PIPE, {**os.environ, **WINE}
    with subprocess.Popen(("wine", "cmd"), env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as idle:
        assert idle.stdout is not None
        idle.stdout.readline()  # its greeting shows that Wine has started
        yield


@dataclass(frozen=True)
class System:
    """The installed command on one system, and the folder that it works in."""

    folder: Path
    program: tuple[str | Path, ...]

    def matinee(self, *words: str, says: str, status: int = 0, **variables: str) -> str:
        # The cache starts empty, so that the blanks must come from the wheel.
        variables["MATINEE_CACHE"] = f"../{self.folder.name}-cache"
        return run(*self.program, *words, says=says, status=status, folder=self.folder, variables=variables)


LINUX = System(MADE / "linux", (LINUX_PYTHON.with_name("matinee"),))
WINDOWS = System(MADE / "windows", ("wine", PYTHON / "Scripts" / "matinee.exe"))


def find_wheel() -> Path:
    wheels = [Path(word) for word in sys.argv[1:]] or list(ROOT.glob("dist/*.whl"))
    if len(wheels) != 1 or wheels[0].suffix != ".whl" or not wheels[0].is_file():
        sys.exit("This needs one wheel. Run `make dist` to put one in dist/, or give a wheel's path.")
    return wheels[0].resolve()


def set_up() -> None:
    """Make both Pythons and Wine's prefix, unless an earlier run has done so."""
    ready = HOME / f"ready-{PYTHON_VERSION}"
    if ready.exists():
        return
    print("Setting up Wine and Windows's Python.", flush=True)
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", PYTHON, *source, f"python={PYTHON_VERSION}")
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # pip lands there, as on Linux, and Wine could take it for Lib
    run("wine", "winecfg", "-v", "win10")
    run("wine", PYTHON / "python.exe", "-m", "ensurepip", says="Successfully installed pip")
    venv.create(LINUX_PYTHON.parents[1], with_pip=True)
    ready.touch()


def install(wheel: Path) -> None:
    """Install the wheel on both systems, with the same version of every library."""
    print(f"Installing {wheel.name} on both systems.", flush=True)
    linux_pip, pins = (LINUX_PYTHON, "-m", "pip"), HOME / "versions.txt"
    run(*linux_pip, "uninstall", "--yes", "matinee")
    run(*linux_pip, "install", wheel)
    pins.write_text(run(*linux_pip, "freeze", "--exclude", "matinee"))
    platform = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:")
    run(*linux_pip, "download", *platform, "--dest", WHEELS, "--constraint", pins, wheel, *ONLY_ON_WINDOWS)
    shutil.copy(wheel, WHEELS)  # pip keeps an older file of the same name
    # Windows's own pip does the rest, because only it writes matinee.exe.
    windows_pip = ("wine", PYTHON / "python.exe", "-m", "pip", "--isolated")
    run(*windows_pip, "uninstall", "--yes", "matinee")
    offline = ("--no-compile", "--no-index", "--find-links", WHEELS.name, "--constraint", pins.name)
    run(*windows_pip, "install", *offline, f"{WHEELS.name}/{wheel.name}", says="Successfully installed")


def report_versions() -> None:
    question = "import platform; print('Python', platform.python_version(), 'on', platform.platform())"
    print(run(LINUX_PYTHON, "-c", question).strip())
    answer = run("wine", PYTHON / "python.exe", "-c", question, says="on Windows-10")
    print(f"{answer.strip()}, under {run('wine', '--version').strip()}", flush=True)


def files_in(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def compare(subject: str, folder: str, *, linux_folder: str | None = None) -> None:
    """Stop unless a folder holds the same files on both systems, byte for byte."""
    expected, found = files_in(LINUX.folder / (linux_folder or folder)), files_in(WINDOWS.folder / folder)
    if not any(name.endswith(".pdf") for name in expected):
        sys.exit(f"{subject}: Linux made no PDF in {folder}.")
    if names := sorted(name for name in expected.keys() | found.keys() if expected.get(name) != found.get(name)):
        sys.exit("\n  ".join([f"{subject}: these files in {WINDOWS.folder / folder} are not as on Linux:", *names]))
    print(f"{subject}: {len(found)} files are identical.", flush=True)


def through_cmd(command: str, *, says: str) -> None:
    """Give a line to cmd.exe. It goes in a batch file, because Wine would add quotes of its own to an argument."""
    (WINDOWS.folder / "typed.bat").write_text(f"@{command}\n", encoding="ascii", newline="\r\n")
    System(WINDOWS.folder, ("wine", "cmd", "/c")).matinee("typed.bat", says=says)


def check_kits() -> None:
    for game in GAMES:
        for system in (LINUX, WINDOWS):
            system.matinee("kit", game, "--seed", "friday", "--strict", says="seed friday")
        compare(f"The {game} kit", f"output/{game}-friday")


def roster() -> str:
    lines, names = ["Name,Game,Table,Role"], NAMES.split(",")
    for table, (game, players) in enumerate(TABLES, 1):
        if game == "snakes":
            lines.append(f"Host {table},{game},{table},GM")
        for seat in range(players):
            lines.append(
                f"{names[seat % len(names)]} {ascii_uppercase[table]}{ascii_lowercase[seat]}ez,{game},{table},Player"
            )
    return "\n".join(lines)


def check_pack() -> None:
    witness = MADE / "witness"
    witness.mkdir()
    (witness / "sitecustomize.py").write_text(WITNESS)
    words, made = ("pack", "roster.csv", "--seed", "friday"), f"Made {len(TABLES)} tables"
    for system in (LINUX, WINDOWS):
        (system.folder / "roster.csv").write_text(roster(), encoding="utf-8-sig", newline="\r\n")  # as Excel saves it
    LINUX.matinee(*words, says=made)
    WINDOWS.matinee(*words, says=made, PYTHONPATH="../witness")
    processes = len(list(witness.glob("*.pid")))
    compare(f"A pack of {len(TABLES)} tables (processes on Windows: {processes})", "output/pack-friday")
    if processes < 2 and len(os.sched_getaffinity(0)) > 1:
        sys.exit("The pack started no worker process on Windows.")


def check_without_pango() -> None:
    WINDOWS.matinee("doctor", says="Ready to print.")
    WINDOWS.matinee("kit", "snakes", "--seed", "friday", "--tagged", "--out", "tagged", says="Pango", status=1)
    if (WINDOWS.folder / "tagged").exists():
        sys.exit("--tagged left a folder behind, though it failed.")
    print("Without Pango, doctor is content, and --tagged says what it needs.", flush=True)


def check_seeds() -> None:
    seeds = ("ca$$h", "*", "~", "%PATH%", "Ольга")
    for seed in seeds:
        words = ("roll", "snakes", "--seed", seed, "--names", NAMES, "--json")
        expected, found = (system.matinee(*words, says='"seed"') for system in (LINUX, WINDOWS))
        if found != expected or json.loads(found)["seed"] != seed.casefold():
            sys.exit(f"roll --json gave another kit on Windows for the seed {seed}.")
    print(f"roll --json gives the same kits for the seeds {' '.join(seeds)}", flush=True)


def check_reroll() -> None:
    """Build a kit whose names and folder are awkward, reroll a part, and follow the advice."""
    out = "my kits/R&D"
    for system in (LINUX, WINDOWS):
        system.matinee("kit", "snakes", "--seed", "ca$$h", "--names", NAMES, "--out", out, says="seed ca$$h")
    compare("A kit with names in several alphabets", out)
    for system in (LINUX, WINDOWS):
        said = system.matinee("reroll", f"{out}/kit.json", "cast/3", says="run: matinee print")
    LINUX.matinee("print", f"{out}/kit.json", "--out", out, says="seed ca$$h")
    through_cmd(advice := said.rpartition("run: ")[2].strip(), says="seed ca$$h")
    compare(f"After reroll, {advice}", out)


def check_start_here() -> None:
    """Read the command from a kit's first page, and see that it makes the same kit in cmd.exe."""
    options = ("--seed", "fish & chips", "--names", "Ana Li,Ben,Cat", "--paper", "letter", "--ink", "low")
    LINUX.matinee("kit", "slashfest", *options, "--out", "first", says="seed fish & chips")
    reader = "import pypdfium2; print(pypdfium2.PdfDocument('first/kit.pdf')[0].get_textpage().get_text_range())"
    page = run(LINUX_PYTHON, "-c", reader, folder=LINUX.folder, says="matinee kit")
    if not (found := re.search("matinee kit .*? --ink low", " ".join(page.split()))):  # it may run over two lines
        sys.exit(f"Start here does not give the whole command:\n{page}")
    command = found[0]
    through_cmd(f"{command} --out again", says="seed fish & chips")
    compare(f"From Start here, {command}", "again", linux_folder="first")


def main() -> None:
    if missing := [f"{tool} is not installed. {remedy}" for tool, remedy in TOOLS.items() if not shutil.which(tool)]:
        sys.exit("\n".join(missing))
    wheel = find_wheel()
    set_up()
    with wine_running():
        install(wheel)
        report_versions()
        check_all()
    print(f"{wheel.name} makes the same files under Wine as on Linux.")


def check_all() -> None:
    shutil.rmtree(MADE, ignore_errors=True)
    for system in (LINUX, WINDOWS):
        system.folder.mkdir(parents=True)
    check_kits()
    check_pack()
    check_without_pango()
    check_seeds()
    check_reroll()
    check_start_here()


if __name__ == "__main__":
    main()

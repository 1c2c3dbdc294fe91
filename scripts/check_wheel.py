"""Install the wheel in dist/ into a clean environment where Pango can't load, and print with every option.

Each kit must have the same bytes as the checkout makes, which finds its blanks in the cache or lays them out.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from matinee.convention.pack.options import PackRequest

ROOT = Path(__file__).resolve().parents[1]
# Python runs a .pth file's import line in every process, the packs' workers included.
NO_PANGO = """
import cffi
real = cffi.FFI.dlopen
def dlopen(self, name, *flags):
    if "pango" in str(name):
        raise OSError(f"cannot load library {name}")
    return real(self, name, *flags)
cffi.FFI.dlopen = dlopen
"""
ROSTERS = ROOT / "tests" / "data" / "rosters"
STARTER = ROOT / "generator" / "matinee" / "games" / "from_data" / "starter"
COMMANDS = [
    "kit snakes --seed friday --strict",
    "kit slashfest --seed friday --strict --paper letter --backs fold --card-size tarot --bleed 3",
    "kit air-force-one --seed friday --strict --ink low --backs duplex --flip short --back-offset 1,2 --poster",
    "kit snakes --seed x --players 12 --hours 2 --locale el_GR --paper legal --ink low --fillable --png --dpi 18",
    "kit snakes --seed x --names Ana --min-hours 3 --max-hours 9 --paper a3 --large-print --skip spares --force",
    "kit slashfest --seed x --players 8 --depth 5 --slashers 2 --setting mall --kill-rule --paper tabloid",
    "kit air-force-one --seed x --players 2 --cast original --map-scale 0.5 --paper a3 --large-print",
    "kit air-force-one --seed x --standalone --paper letter --handouts",
    "kit snakes --seed x --rules original --handouts",
    "kit snakes --seed x --pocket",
    "kit slashfest --seed x --without family",
    f"kit {STARTER} --seed x --handouts",
    f"pack --tables {STARTER}=1 --seed x",
    "kit air-force-one --seed x --pocket --paper letter --ink low",
    "kit slashfest --seed x --rules original --paper letter --for-browser",
    "kit snakes --seed y --avoid wheel/0 --only start-here,box",
    f"kit slashfest --seed x --content {ROOT}/tests/data/cd2e49a/own-content.csv --font {ROOT}/fonts/Jost-Bold.ttf",
    f"pack {ROSTERS / 'clean.csv'} --seed x --event Meet --slot-minutes 120 --seats 3-8 --encoding utf-8",
    f"pack {ROSTERS.parent / 'sign-ups' / 'weekend.csv'} --seed y --handouts --reuse --only start-here,table-mat",
    f"pack --programme {ROSTERS.parent / 'events' / 'club-day-programme.csv'} --seed z",
    "pack --tables snakes=1,af1=1 --seed x --same-kit --paper letter --only start-here,run-sheet",
]
# These only choose what is read, or whether anything is printed.
NO_BEARING = {
    "tagged",
    "content_only",
    "max_tables",
    "column",
    "answer",
    "printed",
    "sheet",
    "leave_out",
    "forget",
    "dry_run",
}


def run(*command: str | Path, cwd: Path, status: int = 0, cache: Path | None = None) -> str:
    environment = os.environ | ({"MATINEE_CACHE": str(cache)} if cache else {})
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
    if done.returncode != status:
        sys.exit(f"{' '.join(map(str, command))} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def install(folder: Path) -> Path:
    """Give the path of the installed command."""
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", next((ROOT / "dist").glob("*.whl")), cwd=folder)
    packages = next(folder.rglob("site-packages"))
    (packages / "no_pango.py").write_text(NO_PANGO)
    (packages / "no_pango.pth").write_text("import no_pango")
    return programs / "matinee"


def pdfs_in(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.pdf")}


def main() -> None:
    tried = set(" ".join(COMMANDS).split())
    if untried := [o.flag for o in PackRequest.declared().values() if o.flag not in tried and o.name not in NO_BEARING]:
        sys.exit(f"Add these options to the commands in {Path(__file__).name}: {', '.join(untried)}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        installed, cache = install(folder / "env"), folder / "cache"
        for n, command in enumerate(COMMANDS):
            run(installed, *shlex.split(command), "--out", f"wheel/{n}", cwd=folder, cache=cache)
            run(sys.executable, "-m", "matinee", *shlex.split(command), "--out", f"checkout/{n}", cwd=folder)
            if not (made := pdfs_in(folder / f"wheel/{n}")) or made != pdfs_in(folder / f"checkout/{n}"):
                sys.exit(f"The wheel and the checkout print different files for: matinee {command}")
        said = run(installed, "kit", "snakes", "--tagged", cwd=folder, status=1, cache=cache)
        if "--tagged" not in said or "Pango" not in said:
            sys.exit(f"Without Pango, --tagged should say what it needs. It said:\n{said}")
        run(installed, "new", "mine", cwd=folder, cache=cache)
        run(installed, "roll", "./mine", cwd=folder, cache=cache)
        run(installed, "doctor", cwd=folder, cache=cache)
        if cache.exists():
            sys.exit("The wheel wrote to the cache, so it lacks something.")
    print(f"Without Pango, the wheel ran {len(COMMANDS)} commands and made the same PDFs as the checkout.")


if __name__ == "__main__":
    main()

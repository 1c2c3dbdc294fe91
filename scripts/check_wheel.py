"""Install Matinee into a clean environment, and build each game from another folder.

With no argument it installs a wheel built through the sdist. Otherwise the argument is what pip should install, such as
git+file:///path/to/checkout.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GAMES = ("snakes", "slashfest", "air-force-one")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def run(*command: str | Path) -> None:
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
            if done.returncode:
                sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")

        if not sys.argv[1:]:
            run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
        source = sys.argv[1] if sys.argv[1:] else next(folder.glob("dist/*.whl"))
        venv.create(folder / "env", with_pip=True)
        programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        run(programs / "python", "-m", "pip", "install", source)
        for game in GAMES:
            run(programs / "matinee", "kit", game, "--seed", "friday", "--strict")
            made, golden = folder / "output" / f"{game}-friday", ROOT / "tests" / "data" / f"{game}-friday.json"
            if (made / "kit.json").read_bytes() != golden.read_bytes() or not (made / "kit.pdf").stat().st_size:
                sys.exit(f"The installed command made a different {game} kit.")
        print(f"{Path(source).name} installs, and builds {', '.join(GAMES)}.")


if __name__ == "__main__":
    main()

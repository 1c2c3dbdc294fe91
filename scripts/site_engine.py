"""The static site's Python, divided into a core that every visit needs and parts that are fetched when asked for."""

import gzip
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import faker.config

ROOT = Path(__file__).resolve().parents[1]
PYODIDE = ROOT / "node_modules" / "pyodide"
WHEELS = ROOT / "build" / "site-wheels"
_NEVER_USED = re.compile(
    r"faker/providers/(?!person/|__init__)|reportlab/(?!lib/|pdfbase/|pdfgen/|\w+\.py$)|uniseg/docs|pypdfium2_cli|fpdf/data/"
    r"|fontTools/.*\.txt$"  # with it, pypdf would import ttLib's folder as an empty package, before its code arrives
    r"|matinee/(cli|web/page)/|markupsafe/_speedups|.*\.(pyi|pyx|pxd|c|dist-info/.*|data/.*)$"
)
# Faker lists its folders to find its locales, and a blank is named for the source of the code that laid it out.
_SOURCE_IN_THE_CORE = re.compile(r"faker/|matinee/printing/html/(weasy|store)\.py")
# Python's own consoles, test tools and network clients. A library may yet import one, so they are a part.
_RARE_STDLIB = re.compile(
    r"(_pyrepl|bdb|doctest|ftplib|http|imaplib|mailbox|optparse|pdb|pickletools|poplib|pydoc|smtplib|tarfile|trace"
    r"|unittest|wsgiref|xmlrpc)[/.]"
)
_FOR_CONVENTIONS = ("matinee/convention/", "matinee/web/events/")
_FOR_OWN_GAMES = ("matinee/games/from_data/", "matinee/printing/pages/flowing.py", "matinee/authoring.py")


class Engine(NamedTuple):
    parts: dict[str, bytes]  # each one compressed
    modules: dict[str, list[str]]  # those in each optional part
    licences: str


def build_engine(wheel: Path, folder: Path) -> Engine:
    wheels = [wheel, *_libraries()]
    files = {name: data for each in wheels for name, data in _members(each).items() if not _NEVER_USED.match(name)}
    files |= {"faker/config.py": _faker_config(), "PIL.py": (ROOT / "site" / "PIL.py").read_bytes()}
    compiled = _compile(files, folder)
    divided = _divide(files, compiled["packages"])
    stdlib = _stdlib(compiled["stdlib"])
    divided["rare-stdlib"] = _take_rare(stdlib)
    parts = {name: _archive(members) for name, members in divided.items()}
    parts |= {"wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(), "stdlib": _zipped(stdlib)}
    modules = {name: list(_modules(members)) for name, members in divided.items() if name != "core"}
    return Engine({name: gzip.compress(data, mtime=0) for name, data in parts.items()}, modules, _licences(wheels))


def _libraries() -> list[Path]:
    """Fetch the pinned wheels. MarkupSafe has none for a browser, so its Linux one is used without its C module."""
    wanted = ["--require-hashes", "--no-deps", "--only-binary=:all:", "-r", ROOT / "site" / "requirements.txt"]
    target = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux2014_x86_64"]
    shutil.rmtree(WHEELS, ignore_errors=True)
    subprocess.run([sys.executable, "-m", "pip", "download", "-qq", *wanted, *target, "-d", WHEELS], check=True)
    return sorted(WHEELS.glob("*.whl"))


def _members(archive: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in sorted(opened.namelist()) if not name.endswith("/")}


def _faker_config() -> bytes:
    """Faker works its settings out from all its providers, and only the one for people's names is shipped."""
    settings = {name: value for name, value in vars(faker.config).items() if name.isupper()}
    return "".join(f"{name} = {value!r}\n" for name, value in settings.items()).encode()


def _compile(files: Mapping[str, bytes], folder: Path) -> dict[str, dict[str, bytes]]:
    """Give the bytecode of the modules that a first visit loads, among the packages and in the standard library."""
    for name, data in files.items():
        (file := folder / "packages" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    (folder / "compiled").mkdir()
    subprocess.run(["node", ROOT / "site" / "compile.mjs", folder], check=True)
    return {
        root.name: {file.relative_to(root).as_posix(): file.read_bytes() for file in sorted(root.rglob("*.pyc"))}
        for root in (folder / "compiled").iterdir()
    }


def _divide(files: Mapping[str, bytes], compiled: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """Give each part its files. A library's unused modules are a part, and so are the blanks for a paper and ink."""
    parts: dict[str, dict[str, bytes]] = defaultdict(dict, core=dict(compiled))
    used = {name.split("/")[0] for name in compiled}
    for name, data in files.items():
        package = name.split("/")[0]
        if shelf := re.match(r"matinee/_blanks/(\w+-\w+)/", name):
            parts[shelf[1]][name] = data
        elif name.startswith(_FOR_CONVENTIONS) and f"{name}c" not in compiled:
            parts["convention"][name] = data
        elif name.startswith(_FOR_OWN_GAMES):
            parts["own-games"][name] = data
        elif f"{name}c" in compiled and not name.startswith("matinee/printing/"):
            continue
        elif _SOURCE_IN_THE_CORE.match(name) or (package in used and not name.endswith(".py")):
            parts["core"][name] = data
        elif f"{name}c" not in compiled:
            parts["core" if package == "matinee" else package.removesuffix(".py")][name] = data
    return parts


def _modules(names: Iterable[str]) -> Iterable[str]:
    return (re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".") for name in names if name.endswith(".py"))


def _archive(files: Mapping[str, bytes]) -> bytes:
    """Pack files as site/worker.js unpacks them, which is several times as fast as Python's zipfile is there."""
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _stdlib(compiled: Mapping[str, bytes]) -> dict[str, bytes]:
    sources = {
        name: data for name, data in _members(PYODIDE / "python_stdlib.zip").items() if f"{name}c" not in compiled
    }
    return sources | dict(compiled)


def _take_rare(stdlib: dict[str, bytes]) -> dict[str, bytes]:
    rare = [name for name in stdlib if _RARE_STDLIB.match(name)]
    if used := [name for name in rare if name.endswith(".pyc")]:
        sys.exit(f"A first visit now loads {used[0]}, so take it out of _RARE_STDLIB.")
    return {name: stdlib.pop(name) for name in rare}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def _licences(wheels: Iterable[Path]) -> str:
    texts = {file.name: file.read_bytes() for file in sorted((ROOT / "site" / "licences").iterdir())}
    for wheel in wheels:
        found = {name: data for name, data in _members(wheel).items() if re.search(r"(?i)-info/.*licen[cs]e", name)}
        if not found:
            sys.exit(f"{wheel.name} has no licence file, so it can't be shipped.")
        texts |= found
        if crates := _crates(wheel):
            texts[f"The Rust crates in {wheel.name}"] = "\n".join(crates).encode()
    return "\ufeff" + "".join(
        f"==== {name} ====\n\n{data.decode(errors='replace')}\n\n" for name, data in texts.items()
    )


def _crates(wheel: Path) -> list[str]:
    """Credit each Rust crate in a wheel, from the list of its parts that the wheel carries."""
    lists = [json.loads(data) for name, data in _members(wheel).items() if name.endswith(".cyclonedx.json")]
    return [
        f"{part['name']} {part['version']}, copyright {part.get('author', 'its authors')}, "
        f"under {part['licenses'][0]['expression']}"
        for each in lists
        for part in each["components"]
        if part.get("scope") == "required"
    ]

"""Build the static site in dist/site, from the wheel in dist/, the libraries in site/requirements.txt, and Pyodide."""

import hashlib
import json
import re
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

import msgspec

from matinee.web.catalogue import catalogue
from matinee.web.server import page_files
from scripts.site_engine import PYODIDE, ROOT, Engine, build_engine

SITE = ROOT / "dist" / "site"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs")


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def site_files(engine: Engine) -> dict[str, bytes]:
    runtime = f"engine/pyodide-{json.loads((PYODIDE / 'package.json').read_text())['version']}/"
    shell = {address: file.read_bytes() for address, file in page_files().items()}
    shell |= {runtime + name: (PYODIDE / name).read_bytes() for name in _RUNTIME}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    shell[f"{runtime}pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()  # the site loads none of them
    shell["catalogue.json"] = msgspec.json.encode(catalogue(native=False))
    shell["worker.js"] = (ROOT / "site" / "worker.js").read_bytes()
    shell["licences.txt"] = engine.licences.encode()
    # Some hosts unpack a file whose name ends in .gz, and the hash would then be wrong.
    parts = {name: (f"engine/{name}-{_hash(data)}.bin", data) for name, data in engine.parts.items()}
    downloads = {name: _download(file, data) for name, (file, data) in parts.items()}
    cache = f"matinee-{_hash(b''.join([*shell.values(), *engine.parts.values()]))}"
    shell["catalogue.json"] = msgspec.json.encode(msgspec.structs.replace(catalogue(native=False), build=cache))
    plan = {"cache": cache, "runtime": runtime, "downloads": downloads, "modules": engine.modules}
    shell["engine.json"] = json.dumps(plan).encode()
    kept = {"cache": cache, "shell": list(shell), "downloads": list(downloads.values())}
    return shell | dict(parts.values()) | {"sw.js": _service_worker(kept)}


def _download(file: str, data: bytes) -> dict[str, object]:
    hashed = msgspec.to_builtins(hashlib.sha256(data).digest())  # as Base64
    return {"file": file, "bytes": len(data), "integrity": f"sha256-{hashed}"}


def _service_worker(kept: Mapping[str, object]) -> bytes:
    source = (ROOT / "site" / "sw.js").read_text("utf-8")
    return re.sub(r"(?m)^const SITE = .*", lambda _: f"const SITE = {json.dumps(kept)};", source).encode()


def write_site(wheel: Path, site: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        files = site_files(build_engine(wheel, Path(folder)))
    shutil.rmtree(site, ignore_errors=True)
    for name, data in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)
    return files


def main() -> None:
    if not (wheel := next((ROOT / "dist").glob("*.whl"), None)):
        sys.exit("There is no wheel in dist/. Run `make site`, which builds one first.")
    files = write_site(wheel, SITE)
    print(f"Built {SITE.relative_to(ROOT)}, of {sum(map(len, files.values())) / 1e6:.1f} MB in {len(files)} files.")


if __name__ == "__main__":
    main()

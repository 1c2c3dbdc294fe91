"""Use every game as a first visit would, and compile each module that this loads. The rest can be fetched later."""

import json
import marshal
import sys
from base64 import b64encode
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# ReportLab and pypdf load these if they can, but need neither. A first visit does without them.
sys.modules.update(LATER := dict.fromkeys(["uharfbuzz", "fontTools.ttLib"]))

from matinee.games import GAMES  # noqa: E402
from matinee.web.in_browser import Engine  # noqa: E402

for name in LATER:
    del sys.modules[name]

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
engine = Engine("{}")


def call(name: str, **arguments: object) -> bytes:
    answer = engine.answer(name, json.dumps(arguments), "[]")
    if isinstance(answer, str) or answer.status != 200:
        raise RuntimeError(f"{name} gave {answer}")
    return answer.body


for game in GAMES:
    assert game.every_piece  # which loads the pages of each set of rules
    order = {"kit": "", "printing": {}, "order": {"game": game.id, "options": {"names": ["Zoë", "Bo"]}}}
    view = json.loads(call("show", work=order | {"draft": {"seed": "friday", "names/1": "Ann"}}))
    work = view["work"]
    call("show", work=order | {"order": {"game": game.id, "link": view["link"]}})
    call("show", work=work | {"printing": {"large_print": True, "backs": "duplex"}})
    call("picture", work=work, page=1, width=50)
    call("spots", work=work, page=1)
    call("form", work=work, part=view["parts"][0]["path"])
    saved = {"name": "kit.json", "data": b64encode(work["kit"].encode()).decode()}
    call("kind_of", file=saved)
    call("show", work=work | {"draft": {"seed": "saturday"}}, played=[json.loads(call("past_kit", file=saved))["kit"]])
    call("reprint", work=work, printed=view["printed"] | {"digests": view["printed"]["digests"][1:]})
    for download in ("folder", "calibration", "box", "handouts"):
        call(download, work=work)

for module in list(sys.modules.values()):
    file = getattr(module, "__file__", None) or ""
    for root, folder in (("/packages/", "packages"), (f"{STDLIB}/", "stdlib")):
        if file.startswith(root) and file.endswith(".py") and hasattr(module.__loader__, "get_data"):
            code = compile(
                module.__loader__.get_data(file),
                file,
                "exec",
                dont_inherit=True,
                optimize=2 if file.startswith((STDLIB, "/packages/pypdf/")) else 0,  # their docstrings are large
            )
            compiled = Path("/compiled", folder, f"{file.removeprefix(root)}c")
            compiled.parent.mkdir(parents=True, exist_ok=True)
            compiled.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

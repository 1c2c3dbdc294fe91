"""Use every game as a first visit would, and compile each module that this loads. The rest can be fetched later."""

import json
import marshal
import sys
from base64 import b64encode
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from matinee.games import GAMES
from matinee.web.in_browser import Engine

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
engine = Engine("{}")


def call(name: str, **arguments: object) -> bytes:
    answer = engine.answer(name, json.dumps(arguments))
    if isinstance(answer, str) or answer.status != 200:
        raise RuntimeError(f"{name} gave {answer}")
    return answer.body


for game in GAMES:
    for variant in game.variants.values():
        variant()
    view = json.loads(call("roll", game=game.id, seed="friday", options={"names": ["Zoë", "Bo"]}, printing={}))
    work = view["work"]
    call("open_link", fragment=view["link"])
    call("show", work=work | {"printing": {"large_print": True, "backs": "duplex"}})
    call("picture", work=work, page=1, width=50)
    call("spots", work=work, page=1)
    call("form", work=work, part=view["parts"][0]["path"])
    past = json.loads(call("past_kit", file={"name": "kit.json", "data": b64encode(work["kit"].encode()).decode()}))
    call("roll_again", work=work, seed="saturday", played=[past["kit"]])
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
                optimize=2 if folder == "stdlib" else 0,
            )
            compiled = Path("/compiled", folder, f"{file.removeprefix(root)}c")
            compiled.parent.mkdir(parents=True, exist_ok=True)
            compiled.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

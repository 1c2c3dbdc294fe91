"""The service inside the static site's worker, where some libraries and blanks arrive only when they are needed."""

import gc
import importlib
import json
import sys
import traceback
from collections.abc import Mapping
from typing import NoReturn

from matinee.base.assets import BLANKS
from matinee.base.errors import MatineeError
from matinee.printing.html.blanks import shelf_name
from matinee.publish.print_options import PrintOptions
from matinee.web.calls import Answer, Calls
from matinee.web.service import Service


class Needs(BaseException):
    """A part must be fetched. It is no Exception, so that no library mistakes it for a module that doesn't exist."""


class Engine:
    def __init__(self, modules: str) -> None:
        """`modules` is JSON that gives the name of each optional part, with the modules that it holds."""
        parts: Mapping[str, list[str]] = json.loads(modules)
        self._absent = {module: part for part, names in parts.items() for module in names}
        self._missing: list[str] = []
        self._calls = Calls(Service(before_printing=self._need_blanks))
        sys.meta_path.insert(0, self)
        gc.set_threshold(100_000)  # as the command line does

    def answer(self, name: str, body: str, missing: str) -> Answer | str:
        """Give a call's answer, or the name of a part to fetch before making the same call again.

        `missing` is JSON that lists the parts which did not arrive. Only what needs one of those is refused.
        """
        self._missing = json.loads(missing)
        try:
            return self._calls.answer(name, body.encode())
        except Needs as need:
            return str(need)
        except Exception:  # one bad call should not cost the user a restart
            traceback.print_exc()
            return Answer(500, "text/plain", b"")

    def arrived(self, part: str) -> None:
        self._absent = {module: holder for module, holder in self._absent.items() if holder != part}
        importlib.invalidate_caches()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Python asks this before every import."""
        if name in self._absent:
            self._need(self._absent[name])

    def _need_blanks(self, options: PrintOptions) -> None:
        if not (BLANKS / (shelf := shelf_name(options.paper, options.ink))).is_dir():
            self._need(shelf)

    def _need(self, part: str) -> NoReturn:
        if part in self._missing:
            raise MatineeError("That needs a download, which failed. Check your connection, and try again.")
        raise Needs(part)

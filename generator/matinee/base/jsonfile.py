"""Reading JSON that a person may have edited."""

import json
import re
from itertools import accumulate
from pathlib import Path
from typing import Any

from matinee.base.errors import MatineeError, for_a_terminal, quoted
from matinee.base.files import Upload, first_bytes

LARGEST = 50_000_000  # bytes. A kit is about 85,000, but it keeps its content file, and each letter may be escaped
MEND_THE_FILE = for_a_terminal("\nMend the file, or make a new one with `matinee kit`.")
DEEPEST = 20  # the deepest kit has 8 levels


def read_json(file: Path | Upload) -> Any:
    """Read a file's data from UTF-8 or UTF-16, with or without a byte order mark."""
    raw = first_bytes(file, LARGEST + 1, "Give the path of a kit.json.")
    try:
        if len(raw) > LARGEST:
            raise ValueError(f"it is over {LARGEST // 1_000_000} MB")
        if _depth(raw.decode(json.detect_encoding(raw))) > DEEPEST:
            raise RecursionError
        data = json.loads(raw, object_pairs_hook=_without_repeats)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # refuses NaN and half a surrogate pair
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg})"
    except UnicodeError:
        cause = "it is not UTF-8 text. If it is a kit.json, save it again as UTF-8"
    except RecursionError:
        cause = f"it is nested too deeply: the limit is {DEEPEST} levels"
    except ValueError as error:
        cause = str(error)
    else:
        return data
    raise MatineeError(f"Can't read {file}: {cause}.{MEND_THE_FILE}")


def _depth(text: str) -> int:
    bare = re.sub(r'"(?:[^"\\]|\\.)*+"?|[^\[\]{}"]+', "", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in bare), default=0)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {quoted(key)} stands twice in one object, and one value would be lost")
        found[key] = value
    return found

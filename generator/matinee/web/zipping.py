"""Several files as one download."""

import io
import zipfile
from collections.abc import Mapping


def zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(f"{folder}/{name}", data)
    return buffer.getvalue()

"""The bundled fonts: which letters they have, and how wide."""

from dataclasses import dataclass
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from matinee.assets import FONTS
from matinee.errors import MachineError


@dataclass(frozen=True, eq=False)
class Font:
    name: str
    widths: dict[str, float]  # ems
    cap_height: float
    embedded: TTFont

    def covers(self, text: str) -> bool:
        return self.widths.keys() >= set(text) - {"\n"}

    def width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))


@cache
def font(name: str) -> Font:
    file = FONTS / f"{name}.ttf"
    if not file.is_file():
        raise MachineError(f"The bundled font {file} is missing. Install Matinee again.")
    loaded = TTFont(name, str(file))
    pdfmetrics.registerFont(loaded)
    face = loaded.face
    widths = {chr(code): width / 1000 for code, width in face.charWidths.items() if 0x20 <= code < 0xFFFC}
    return Font(name, widths, face.capHeight / 1000, loaded)

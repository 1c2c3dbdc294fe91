"""What ships with Matinee: its version, and where its templates, art and fonts are."""

from pathlib import Path

VERSION = "0.3.0"

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout keeps them at its root.
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parents[1]

BLANKS = _PACKAGE / "_blanks"  # only the wheel that `make dist` builds has them
TEMPLATES = _ROOT / "templates"
ART = TEMPLATES / "art"
FONTS = _ROOT / "fonts"
TEMPLATE_FONTS = FONTS / "templates"  # cut down to these letters, by scripts/cut_fonts.py
TEMPLATE_LETTERS = "".join(map(chr, range(0x20, 0x7F))) + "\N{NO-BREAK SPACE}©°·×é–‘’“”•…†›½"

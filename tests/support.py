"""Reading printed pages back, and running Matinee in a process of its own."""

import ctypes
import json
import math
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pikepdf
import pypdfium2 as pdfium
from PIL import ImageChops, ImageStat

from matinee.base.errors import spell
from matinee.convention.pack.order import place_order
from matinee.convention.pack.run import build_pack
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from matinee.kit.rules import take_rules, with_rules
from matinee.printing.job import Job, Look
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import paginate
from matinee.printing.layout.paper import PAPERS
from matinee.printing.press import Press, unprintable_in
from matinee.publish.build import print_kit
from matinee.publish.print_options import PrintOptions

MM = 25.4 / 72
DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parents[1]
ROLLER, PRESS = Roller(), Press()  # tests that print many kits share these, for speed
WIDEST_NAME = "Шашков Мефодий Ефстафьевич"  # the widest that 600 draws from each locale gave


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run_apart(*arguments, cwd, before="", after="", **environment):
    """The command in a new interpreter, with some Python run before and after it."""
    script = f"import sys\n{before}\nfrom matinee.cli import main\ntry:\n    main()\nfinally:\n    {after or 'pass'}"
    command = [sys.executable, "-c", script, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8")
    return Outcome(done.returncode, done.stdout, done.stderr)


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def squeezed(text):
    """Text without case or spacing, which wrapping and capitals change."""
    return "".join(text.casefold().replace("\ufffe", "-").replace("\x02", "-").split())


def page_texts(file):
    return [squeezed(page.get_textpage().get_text_range()) for page in pdfium.PdfDocument(file)]


def checked(kit):
    """A kit's rolled data, in its game's own types."""
    return check_kit(kit, ROLLER).rolled


def is_edited(kit):
    return ROLLER.is_edited(check_kit(kit, ROLLER))


def ready(kit, options):
    """A checked kit under the rules that some options give, and the rest of them as print options."""
    options = dict(options)
    return with_rules(kit, take_rules(options), lambda message: None), PrintOptions.parse(options)


def printed_kit(kit, options, press=PRESS):
    """A kit's files in memory, and the warnings that came with them."""
    press.take_warnings()
    printed = print_kit(*ready(check_kit(kit, ROLLER), options), ROLLER, press)
    return SimpleNamespace(**printed._asdict(), warnings=[spell(warning) for warning in press.take_warnings()])


def make_pack(roster, seed, out, options, progress=lambda stage, done, steps: None):
    packed = build_pack(place_order(roster, seed, out, options), Press(progress))
    packed.warnings = [spell(warning) for warning in packed.warnings]
    return packed


def pressed_files(theme, printables, setup):
    """Print some pieces that belong to no kit. They must print without a warning."""
    pages = paginate(printables, setup)
    job = Job(title="All", seed="all", code="ALL", look=Look(theme, setup.paper), setup=setup, pages=pages)
    drawn = PRESS.draw(job)
    files, unprintable = PRESS.files(job, drawn), unprintable_in(drawn)
    assert unprintable == []
    return files


def pressed(game, printables, paper="a4", **placing):
    return "".join(page_texts(pressed_files(game.theme, printables, Setup(PAPERS[paper], **placing))["kit.pdf"]))


def piece_texts(folder):
    """The text of each piece's pages, found through the manifest."""
    pieces = json.loads((folder / "manifest.json").read_text("utf-8"))["pieces"]
    files = {name: page_texts(folder / name) for name in {piece["file"] for piece in pieces}}
    return {p["id"]: files[p["file"]][p["pages"][0] - 1 : p["pages"][1]] for p in pieces}


class Glyph(NamedTuple):
    char: str
    size: float
    left: float  # millimetres from the top left of the page
    top: float
    right: float
    bottom: float


def glyphs(page):
    text, height, found = page.get_textpage(), page.get_height(), []
    for index in range(text.count_chars()):
        char = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
        if not char.isspace():
            matrix = pdfium.raw.FS_MATRIX()
            pdfium.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            size = pdfium.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
            left, bottom, right, top = text.get_charbox(index)
            found.append(Glyph(char, size, left * MM, (height - top) * MM, right * MM, (height - bottom) * MM))
    return found


def picture(page, dpi=100):
    return page.render(scale=dpi / 72).to_pil().convert("RGB")


def font_names(file):
    """Each font's name, and whether it is embedded."""
    with pikepdf.open(file) as pdf:
        fonts = [f for f in pdf.objects if isinstance(f, pikepdf.Dictionary) and f.get("/Type") == "/Font"]
        return {
            str(f.BaseFont): "/FontFile2" in f.get("/FontDescriptor", {})
            for f in fonts
            if f.Subtype not in ("/Type0", "/Type3")
        }


def overprinted(drawn):
    """Letters that share most of their box with a letter from elsewhere in the text."""
    letters = sorted((g.left, n, g) for n, g in enumerate(drawn) if g.char.isalnum())
    hits = []
    for place, (_, n, a) in enumerate(letters):
        for left, m, b in letters[place + 1 : place + 150]:
            if left >= a.right:
                break
            if b.top >= a.bottom or a.top >= b.bottom:  # most are on other lines
                continue
            shared = (min(a.right, b.right) - left) * (min(a.bottom, b.bottom) - max(a.top, b.top))
            if abs(n - m) > 3 and shared > 0.3 * min((g.right - g.left) * (g.bottom - g.top) for g in (a, b)):
                hits.append(a.char + b.char)
    return hits


def print_faults(file, low_ink=False):
    """Where a PDF falls short of the print standard. A faulty page is saved beside it as a picture."""
    faults = [f"{name} is not embedded" for name, embedded in font_names(file).items() if not embedded]
    with pikepdf.open(file) as pdf:
        if pdf.Root.get("/ViewerPreferences", {}).get("/PrintScaling") != "/None":
            faults.append("may be scaled")
    cover = []
    for number, page in enumerate(pdfium.PdfDocument(file), 1):
        image, drawn = picture(page), glyphs(page)
        grey = image.convert("L")
        if not (inked := grey.point(lambda value: 255 * (value < 245)).getbbox()):
            continue  # the blank back of a duplex sheet
        left, top, right, bottom = inked
        cover.append(1 - ImageStat.Stat(grey).mean[0] / 255)
        found = {
            "ink near the edge": min(left, top, image.width - right, image.height - bottom) * 0.254 < 5.7,
            "type under 6 pt": any(g.size < 5.95 for g in drawn),
            "a missing glyph": any(g.char in "\0\ufffd" for g in drawn),
            "text over text": bool(overprinted(drawn)),
            "colour": low_ink and ImageChops.difference(image, grey.convert("RGB")).getbbox() is not None,
        }
        if any(found.values()):
            image.save(saved := Path(file).with_name(f"page-{number}.png"))
            faults += [f"{fault}: {saved}" for fault, present in found.items() if present]
    if sum(cover) / len(cover) > (0.08 if low_ink else 0.18):
        faults.append(f"ink cover of {sum(cover) / len(cover):.1%}")
    return faults

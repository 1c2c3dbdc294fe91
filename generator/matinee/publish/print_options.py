"""The print options, and what they tell a person to do at the printer."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matinee.base.errors import MatineeError, flag, mention
from matinee.base.option_kinds import Choice, Files, Millimetres, Offset, PieceList, Scale, Switch, WholeNumber
from matinee.base.options import Options, option
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.paper import CARD_SIZES, PAPERS
from matinee.printing.text.fallbacks import Fallbacks, open_typeface

_PAPERS = Choice({name: paper.name for name, paper in PAPERS.items()})
_CARDS = Choice({name: f"{name.title()}, {wide:g} × {tall:g} mm" for name, (wide, tall) in CARD_SIZES.items()})
INKS = Choice({"colour": "Colour", "low": "Low ink"}, spellings={"color": "colour"})
_BACKS = Choice({"none": "No backs", "duplex": "On the other side", "fold": "Beside a fold"})
_FLIPS = Choice({"long": "Long edge", "short": "Short edge"})
_DPI = 300
FOR_THIS_RUN = ("printed", "strict", "force")
CUTTING_ADVICE = {
    "none": "Plain paper will do.",
    "duplex": "Backs astray? Run matinee calibrate.",
    "duplex on the page": "Backs astray? Use Check your printer.",
    "fold": "Fold and glue each sheet first.",
}


class FontFiles(Files):
    def read(self, subject: str, value: object) -> tuple[str, ...]:
        for file in (files := super().read(subject, value)):
            if not Path(file).is_file():
                raise MatineeError(f"{subject}: there is no file {file}.")
            if not (face := open_typeface(file)) or not face.usable:
                wanted = "a TTF, OTF or TTC font with plain outlines that may be embedded"
                raise MatineeError(f"{subject}: {file} is not {wanted}.")
        return files


def _switch(label: str, help: str) -> Any:
    return option(Switch(), False, label=label, help=help)


@dataclass(frozen=True)
class PrintOptions(Options):
    paper: str = option(_PAPERS, "a4", label="Paper", help="The size of the paper in your printer.")
    pocket: bool = _switch("Pocket kit", "Print the whole game on a few sheets, with nothing to cut out.")
    only: tuple[str, ...] = option(
        PieceList(), (), label="Only these pieces", help="Print these pieces alone, or just the essentials."
    )
    skip: tuple[str, ...] = option(PieceList(), (), label="Skip these pieces", help="Leave these pieces out.")
    ink: str = option(INKS, "colour", label="Ink", help="Low ink is grey line art, and uses no colour.")
    card_size: str = option(_CARDS, "poker", label="Card size", help="Match your card sleeves, if you use them.")
    backs: str = option(_BACKS, "none", label="Card backs", help="Backs go on a sheet's other side, or beside a fold.")
    flip: str = option(_FLIPS, "long", label="Flip on", help="The edge that a two-sided printer turns the sheet on.")
    back_offset: tuple[float, float] = option(
        Offset(20), (0, 0), label="Move the backs", help="Millimetres right and up, as the calibration sheet shows."
    )
    bleed: float = option(
        Millimetres(0, 200), 0, label="Bleed", help="Give cards a border that runs this far past each cut."
    )
    map_scale: float = option(
        Scale(0.5, 3), 1, label="Play map's scale", help="Resize the play map. At 1 it suits 28 mm figures."
    )
    poster: bool = _switch("Poster", "Add the play map as one large page, for a copy shop.")
    font: tuple[str, ...] = option(FontFiles(), (), label="Font", help="A font for letters that no other font has.")
    large_print: bool = _switch("Large print", "Set the players' material at 16 pt or more.")
    handouts: bool = _switch("Handouts", "Also write each player's character and the rules as a PDF for a phone.")
    tagged: bool = _switch("Tagged copies", "Also write the sheets as tagged PDF/UA, for screen readers.")
    fillable: bool = _switch("Fillable copies", "Also write the character and score sheets as forms to type in.")
    png: bool = _switch("Images", "Also write each card, map and sheet as an image.")
    dpi: int = option(WholeNumber(18, 1200), _DPI, label="Images' resolution", help="The dots to an inch in images.")
    for_browser: bool = _switch("For the browser page", "Print advice that suits the browser page, and no commands.")
    printed: bool = _switch("Printed", "Say that what is in reprint.pdf has now been printed.")
    strict: bool = _switch("Strict", "Treat a warning as an error.")
    force: bool = _switch("Replace files", "Replace files that differ, kit.json included.")

    @classmethod
    def read_given(cls, given: Mapping[str, object]) -> dict[str, Any]:
        """Where no paper is given, the environment's MATINEE_PAPER stands in."""
        values = super().read_given(given)
        if "paper" not in values and (usual := os.environ.get("MATINEE_PAPER")):
            values["paper"] = _PAPERS.read("MATINEE_PAPER", usual)
        return values

    def chosen(self) -> dict[str, Any]:
        """The paper is always among them, because its default depends on the machine."""
        return {"paper": self.paper, **super().chosen()}

    def lasting(self) -> dict[str, Any]:
        """Give the choices that shape the files, and so are worth making again next time."""
        return {name: value for name, value in self.chosen().items() if name not in FOR_THIS_RUN}

    def spell(self, option: str, value: str = "") -> str:
        """Name a print option on paper, in the way that its reader would choose it."""
        return self.declared()[option].labelled(value) if self.for_browser else flag(option, value)

    def setup(self, locale: str = "") -> Setup:
        language = locale.replace("_", "-") if locale.startswith(("zh", "ja", "ko")) else ""
        return Setup(
            paper=PAPERS[self.paper],
            card_size=self.card_size,
            backs=self.backs,
            flip=self.flip,
            back_offset=self.back_offset,
            bleed=self.bleed,
            map_scale=self.map_scale,
            fallbacks=Fallbacks(self.font, language),
        )

    def idle(self, *, has_play_map: bool) -> dict[str, str]:
        """Give a warning for each option that is set and changes nothing, by its name."""
        duplex, fold = mention("backs", "duplex"), mention("backs", "fold")
        no_map = "here: none of these pieces is a play map"
        cases = {
            "map_scale": (self.map_scale != 1 and not has_play_map, no_map),
            "poster": (self.poster and not has_play_map, no_map),
            "dpi": (self.dpi != _DPI and not self.png, f"without {mention('png')}"),
            "flip": (self.flip != "long" and self.backs != "duplex", f"without {duplex}"),
            "back_offset": (any(self.back_offset) and self.backs == "none", f"without {duplex} or {fold}"),
        }
        return {name: f"{mention(name)} does nothing {why}." for name, (is_idle, why) in cases.items() if is_idle}


def printer_setting(setup: Setup) -> str:
    sides = f"two-sided, {setup.flip} edge flip" if setup.duplex else "single-sided"
    return f"{setup.paper.name}, {sides}, at 100%"

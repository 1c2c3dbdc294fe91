"""The print options, and what they tell a person to do at the printer."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from matinee.base.options import (
    Option,
    files,
    millimetres,
    offset,
    one_of,
    scale,
    settle,
    switch,
    whole_number,
    word_list,
)
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.paper import CARD_SIZES, PAPERS
from matinee.printing.text.fallbacks import Fallbacks, check_given


def _choice(name: str, choices: Sequence[str], help_text: str, **spellings: str) -> Option:
    return Option(name, "|".join(choices), help_text, one_of(choices, **spellings), choices[0])


PAPER = Option("paper", "|".join(PAPERS), "Paper size. Default: MATINEE_PAPER, or a4.", one_of(list(PAPERS)))
FLIP = _choice("flip", ("long", "short"), "The edge that a duplex printer flips on.")
BACK_OFFSET = Option("back_offset", "X,Y", "Move the backs right and up, in mm.", offset(20), (0, 0))
_DPI = 300
FORCE = Option("force", None, "Replace files that differ, kit.json included.", switch, False)

PRINT_OPTIONS = (
    PAPER,
    Option("only", "PIECE,...", "Print these pieces alone.", word_list, ()),
    Option("skip", "PIECE,...", "Leave these pieces out.", word_list, ()),
    _choice("ink", ("colour", "low"), "Low ink is grey line art.", color="colour"),
    _choice("card_size", list(CARD_SIZES), "Card size."),
    _choice("backs", ("none", "duplex", "fold"), "Card backs: on the other side, or beside a fold."),
    FLIP,
    BACK_OFFSET,
    Option("bleed", "MM", "A border that runs this far past each cut.", millimetres(0, 200), 0),
    Option("map_scale", "FACTOR", "Resize the play map. At 1 it suits 28 mm figures.", scale(0.5, 3), 1),
    Option("poster", None, "Add the play map as one large page, for a copy shop.", switch, False),
    Option("font", "FILE", "A font for scripts that no installed one has.", files, ()),
    Option("large_print", None, "Set the players' material at 16 pt or more.", switch, False),
    Option("tagged", None, "Also write the sheets as tagged PDF/UA, for screen readers.", switch, False),
    Option("fillable", None, "Also write the character and score sheets as forms.", switch, False),
    Option("png", None, "Also write each card, map and sheet as an image.", switch, False),
    Option("dpi", "N", "The images' resolution.", whole_number(18, 1200), _DPI),
    Option("strict", None, "Treat a warning as an error.", switch, False),
    FORCE,
)


def read_print_options(given: Mapping[str, object], locale: str = "") -> tuple[dict[str, Any], Setup]:
    options = settle(PRINT_OPTIONS, given)
    options["paper"] = options["paper"] or PAPER.read("MATINEE_PAPER", os.environ.get("MATINEE_PAPER") or "a4")
    placing = {name: options[name] for name in ("card_size", "backs", "flip", "back_offset", "bleed", "map_scale")}
    for file in options["font"]:
        check_given(file)
    fallbacks = Fallbacks(options["font"], locale.replace("_", "-") * locale.startswith(("zh", "ja", "ko")))
    return options, Setup(PAPERS[options["paper"]], **placing, fallbacks=fallbacks)


def idle_options(options: Mapping[str, Any], setup: Setup, has_play_map: bool) -> Iterator[str]:
    for flag, given in (("--map-scale", setup.map_scale != 1), ("--poster", options["poster"])):
        yield from [f"{flag} does nothing here: none of these pieces is a play map."] * (given and not has_play_map)
    if options["dpi"] != _DPI and not options["png"]:
        yield "--dpi does nothing without --png."
    if setup.flip != FLIP.default and not setup.duplex:
        yield "--flip does nothing without --backs duplex."
    if any(setup.back_offset) and setup.backs == "none":
        yield "--back-offset does nothing without --backs duplex or --backs fold."


def printer_setting(setup: Setup) -> str:
    sides = f"two-sided, {setup.flip} edge flip" if setup.duplex else "single-sided"
    return f"{setup.paper.name}, {sides}, at 100%"


def cutting_advice(setup: Setup) -> str:
    return {
        "none": "Plain paper will do.",
        "duplex": "Backs astray? Run matinee calibrate.",
        "fold": "Fold and glue each sheet first.",
    }[setup.backs]

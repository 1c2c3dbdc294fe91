"""Cut the fonts down to the letters that templates use. Run it after adding a font.

WeasyPrint embeds these cuts whole. Left to subset the full fonts itself, it takes a second longer, and its bytes
depend on whether libharfbuzz-subset is installed. Slots, cards and maps use the full fonts.
"""

from fontTools import subset
from fontTools.ttLib import TTFont

from matinee.base.assets import FONTS, TEMPLATE_FONTS, TEMPLATE_LETTERS


def main() -> None:
    TEMPLATE_FONTS.mkdir(exist_ok=True)
    for file in sorted(FONTS.glob("*.ttf")):
        font = TTFont(file, recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True))
        subsetter.populate(text=TEMPLATE_LETTERS)
        subsetter.subset(font)
        font.save(TEMPLATE_FONTS / file.name)


if __name__ == "__main__":
    main()

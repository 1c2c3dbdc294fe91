"""ReportLab imports Pillow, which has no wheel for a browser. Matinee draws no photographs, so this stands in."""

__version__ = "none"
Image = None

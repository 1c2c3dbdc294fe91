"""Fonts, shaping, and fitting text into boxes."""

"""Turning pictures into PDF pages, and pages into files."""

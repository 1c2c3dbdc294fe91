"""Pieces in, PDFs out. Nothing here knows a game, and importing this package loads no PDF library."""

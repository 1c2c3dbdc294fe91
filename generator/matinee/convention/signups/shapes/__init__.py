"""A small reader for each shape of sheet. Each turns rows into entries."""

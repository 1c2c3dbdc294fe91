"""From a kit to its files."""

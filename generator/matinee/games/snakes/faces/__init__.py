"""How the cards, maps and drawn parts of sheets look."""

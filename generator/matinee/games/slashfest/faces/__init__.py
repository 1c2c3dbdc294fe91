"""How the cards and the drawn parts of sheets look."""

"""How the cards, maps and cut pieces are drawn."""

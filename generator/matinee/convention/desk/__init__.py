"""Changes to an event: a move, a swap, a walk-up, a programme, a newer sheet or an edited seating.csv."""

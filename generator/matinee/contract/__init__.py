"""What a game must supply, and what it is given to roll with."""

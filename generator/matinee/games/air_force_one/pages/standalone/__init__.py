"""The pages of the standalone game."""

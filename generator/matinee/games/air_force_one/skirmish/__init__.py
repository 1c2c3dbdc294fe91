"""The rules core of the standalone game: skirmish rules of our own, which move by Spaces."""

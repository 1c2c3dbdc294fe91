"""The organiser's and the copy shop's pages."""

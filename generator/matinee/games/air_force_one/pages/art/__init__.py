"""Drawings that know nothing of a particular kit."""

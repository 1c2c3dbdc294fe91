"""Giving those people tables."""

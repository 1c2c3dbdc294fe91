"""Packs: from a sign-up sheet to every table's envelope."""

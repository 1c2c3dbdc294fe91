"""Rolling, saving, checking and changing a kit."""

"""What games draw with and printing reads: pictures, themes and pieces, all as plain data."""

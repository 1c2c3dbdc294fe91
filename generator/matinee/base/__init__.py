"""What every layer needs: errors, dice, seeds, names, options, JSON and files."""

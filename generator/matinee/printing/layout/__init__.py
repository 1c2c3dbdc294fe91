"""Where things fall on paper. This is geometry, and draws nothing."""

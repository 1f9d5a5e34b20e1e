"""Step 4, for the end of a game."""

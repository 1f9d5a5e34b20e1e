"""Step 4, for the moves."""

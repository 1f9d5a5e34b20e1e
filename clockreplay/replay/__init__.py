"""Check a recorded game, and name the cause of its first fault."""

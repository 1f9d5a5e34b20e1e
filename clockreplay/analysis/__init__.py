"""Questions about games: who wins, why, where two differ, and how often."""

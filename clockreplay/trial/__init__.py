"""Testing somebody's program: the decks, running it, the plan of runs, and the diagnosis."""

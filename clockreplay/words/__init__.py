"""The sentences about a game that the terminal, the pictures and the page all use.

Moves and games come in, and plain strings go out. `narration.py` says what happened, `why.py` why a
game was won or lost, and `rules.py` how it is played.
"""

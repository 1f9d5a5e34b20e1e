"""Testing somebody's program.

`launch` turns a source file into a command, and `runner` runs that safely. `probe` finds out what
kind of program it is. `dealt` then tests one that reads our decks, and `shuffled` one that deals
for itself. Both fill in the `Trial` of `cases`. `session` is the way in.
"""

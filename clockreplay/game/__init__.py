"""The game itself. It reads no files, and needs only the standard library.

A `Record` holds a deal and its rules, and `engine.play` turns that into a `Game`. Read `cards.py`,
`deal.py`, `rules.py`, `position.py` and `engine.py`, and then `record.py`. `solve.py` says why a
game was won or lost. `faults.py` finds where a record leaves the rules, and `diff.py` compares
two records.
"""

"""Find the boards of a text, and say which deal each may mean.

`finding.py` finds the runs of lines that hold a whole pack. `labels.py` reads which pile each card
is in, and `depths.py` how deep. `layouts.py` puts those together, with `labelled.py` for the boards
that name their piles.
"""

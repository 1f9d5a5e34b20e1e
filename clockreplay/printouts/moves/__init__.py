"""Step 4, for the moves: find the log among a game's rows.

`finder.py` takes the column of cards that `scores.py` rates best, whatever its words are, and
`beside.py` finds the cards and numbers that go with it. `shown.py` keeps out the cards that are
only shown. `table.py` reads a log whose header names its columns. Either way the result is the
`Log` of `log.py`.
"""

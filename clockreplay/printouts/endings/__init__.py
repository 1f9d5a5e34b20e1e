"""Step 4, for the end of a game: what a program says of its count, its last card and its win.

`stated.py` knows the English words, and reads one line. `meanings.py` learns other lines from many
games. `finding.py` uses both on the lines round a log.
"""

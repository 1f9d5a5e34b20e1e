"""Step 2: cut the rows of a printout into games, as they come.

`cutting.py` chooses the way. A text that prints its deals is cut by `at_deals.py`, and any other by
`at_endings.py`. Both ask `kinds.py` whether a line ends a game. Where they fail, and a program
can also be run on one deck at a time, `at_closing_lines.py` learns from those runs where to cut.
"""

"""Step 5: read the rows of one game as a game of some deal.

A `Printout` (`printout.py`) is those rows, and a `Reading` (`reading.py`) holds them against one
deal. The deal comes from one of three places:

- `known_deal.py`: it was given apart from the text.
- `own_deal.py`: the text prints it, so each way to read it is tried.
- `dealless.py`: there is none, so one is made to fit the moves.

`doubts/` then says whether a verdict on that reading would be safe.
"""

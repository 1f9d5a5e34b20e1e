"""Step 5: read the rows of one game as a game of some deal.

A `Printout` (`printout.py`) is those rows. A program has `Habits` (`habits.py`), which
`learning.py` finds once, from many games. With both, a pure function gives the game's `Transcript`:

- `known_deal.py` does so if the deal was given apart from the text.
- `game.py` does so otherwise. It turns to `own_deal.py` if the text gives a deal, with `dealing.py`
  for the ways to read that, and to `dealless.py` if it gives none.

Where there is a deal, they hold the printout against it in a `Reading` (`reading.py`).
`game_boards.py` sorts its boards, `logs.py` finds its log, and `around_a_log.py` its endings.
`doubts/` then says whether a verdict on that reading would be safe.
"""

"""The reasons to withhold a verdict. Each is a `Doubt`: what was found, and what would settle it.

Start at `with_a_deal.py` or `without_a_deal.py`. `missing_moves.py` is for a log with a hole.
"""

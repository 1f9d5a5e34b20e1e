"""The reasons to withhold a verdict. Each is a `Doubt`: what was found, and what would settle it.

Start at `with_a_deal.py` or `without_a_deal.py`. `gaps.py` is for a move that seems to be missing.
"""

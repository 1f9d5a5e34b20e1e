"""Lay a game out for a terminal.

Games come in, and lines of styled text go out, for `cli/` to print. Read `style.py` and `clock.py`
first. `show.py`, `play.py`, `diff.py` and `solve_check.py` are the reports of those commands.
`viewer/` is `--step`, and is the one part outside `cli/` that draws on the screen itself.
"""

"""The command line. Arguments come in, and text, files and an exit code go out.

Read `main.py`, and then a short command such as `commands/show.py`. Commands take their options
from `options.py` and their deals from `inputs.py`, and write through `output.py` or `files.py`.
"""

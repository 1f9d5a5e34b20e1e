"""Keep a stranger's program, and its compiler, from harming anything outside its own folder.

1. `rights.py` says what a program may read and write, and which variables it is given.
2. `linux.py` and `macos.py` have the system hold it to that.
3. `fresh_folder.py` fills the folder of one run with a copy of the work, and removes it.
4. `limits.py` watches its memory, its files and its processes.
5. `refusals.py` reads from its errors what it was refused.

`judge/runner.py` uses them for every run, and `judge/proof.py` shows first that they work.
"""

"""Give each run its own copy of the work, so that no run meets the files of another."""

import os
import shutil
import sys
from collections.abc import Collection
from pathlib import Path


def copy_for_a_run(work: Path, folder: Path, left_out: Collection[Path]) -> None:
    """Copy our own copy of some work. A link stays a link, so it is never we who follow it."""
    folder.mkdir()
    for path in work.iterdir():
        copy = folder / path.name
        if copy in left_out:
            continue
        # Packages are too many to copy, but Windows may not allow a link.
        if path.is_symlink() or (path.name == "node_modules" and sys.platform != "win32"):
            copy.symlink_to(os.path.realpath(path), target_is_directory=path.is_dir())
        elif path.is_dir():
            copy_for_a_run(path, copy, left_out)
        else:
            shutil.copy(path, copy)

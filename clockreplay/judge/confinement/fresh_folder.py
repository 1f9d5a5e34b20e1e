"""Give each run its own copy of the work, so that no run meets the files of another."""

import os
import shutil
import subprocess
import sys
from collections.abc import Collection
from contextlib import suppress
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


def remove(folder: Path) -> None:
    """Remove the files of a run, even in folders that it locked or nested too deep for Python."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists() and sys.platform != "win32":
        unlock_and_remove = 'chmod -R u+rwx "$0"; rm -rf "$0"'
        subprocess.run(["/bin/sh", "-c", unlock_and_remove, folder], stderr=subprocess.DEVNULL)

"""Show that confinement works on this computer, before any stranger's program runs."""

import subprocess
import sys

from clockreplay.errors import InputError
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.errors import error_lines
from clockreplay.judge.programs.copying import own_folder
from clockreplay.judge.runner import Launch, Program

_SECONDS = 30
_WRITES_IN_AND_OUT = 'echo >inside && echo started; echo >"$0"; true'


def why_unconfined(confinement: Confinement) -> str | None:
    """Have a script of ours try to write outside its folder. Return None just if it is stopped."""
    if sys.platform not in ("linux", "darwin"):
        return "this system has no means of confining a program"
    with own_folder() as folder:
        outside = folder / "outside"
        launch = Launch(["/bin/sh", "-c", _WRITES_IN_AND_OUT, str(outside)], confinement)
        try:
            run = Program(launch, folder, _SECONDS, jobs=1).run(b"")
        except (OSError, subprocess.SubprocessError, InputError) as error:
            return f"this system's means of confining a program do not work ({_gist(error)})"
        if outside.exists():
            return "a program that this system should have confined wrote outside its folder"
    if run.output != b"started\n":
        said = next(iter(error_lines(run.errors)), f"exit code {run.code}")
        return f"no program can start when this system confines it ({said})"
    return None


def _gist(error: Exception) -> object:
    return getattr(error, "strerror", None) or getattr(error, "problem", error)

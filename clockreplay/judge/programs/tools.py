"""Find the tools of a language on this computer."""

import os
import shutil
import subprocess
from functools import cache
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.errors import error_lines
from clockreplay.judge.programs.languages import Language, Toolchain
from clockreplay.phrases import series

_SECONDS_TO_ANSWER = 30


class MissingToolError(InputError):
    """Report that this computer lacks a tool, which is no fault of the program's."""


class Installed(NamedTuple):
    """Hold the paths of a toolchain's tools, and the confinement in which they work."""

    toolchain: Toolchain
    tool: str
    runtime: str
    confinement: Confinement


def toolchains_of(language: Language, confinement: Confinement) -> list[Installed]:
    """Return the ways to build a language that work here, or raise the reason why none does."""
    found = [_installed(toolchain, confinement) for toolchain in language.toolchains]
    if working := [one for one in found if isinstance(one, Installed)]:
        return working
    for broken in (one for one in found if isinstance(one, str)):
        raise MissingToolError(broken, "Put the folder of the real tool first on the PATH.")
    needs = [
        " with ".join(filter(None, [one.tools[0], one.runtime])) for one in language.toolchains
    ]
    problem = f"{language.name} needs {series(needs, 'or')}, which this computer does not have"
    raise MissingToolError(problem, "Install that, and put it on the PATH.")


@cache
def _installed(toolchain: Toolchain, confinement: Confinement) -> Installed | str | None:
    """Return a toolchain, or why it does not work, or None if it is not on the PATH."""
    tool = next(filter(None, map(shutil.which, toolchain.tools)), None)
    runtime = shutil.which(toolchain.runtime) if toolchain.runtime else tool
    if not (tool and runtime):
        return None
    tool, runtime = os.path.abspath(tool), os.path.abspath(runtime)
    try:
        if toolchain.where:
            tool, *_ = _paths_named_by(tool, toolchain)
            runtime = tool
    except (OSError, subprocess.SubprocessError) as error:
        why = error_lines(getattr(error, "stderr", None) or str(error).encode())
        return f"{tool} does not work ({why[0]})"
    return Installed(toolchain, tool, runtime, confinement)


def _paths_named_by(tool: str, toolchain: Toolchain) -> list[str]:
    """Ask a tool where it lies. What is on the PATH may be a shim, as that of pyenv is."""
    answer = subprocess.run(
        [tool, *toolchain.where],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
        timeout=_SECONDS_TO_ANSWER,
        env={**os.environ, "PYTHONIOENCODING": "utf-8:surrogateescape"},
    )
    lines = answer.stdout.decode(errors="surrogateescape").splitlines()
    return [line for line in lines if os.path.exists(line)] or [tool]

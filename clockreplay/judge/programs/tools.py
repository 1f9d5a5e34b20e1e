"""Find the tools of a language on this computer, and the files that they need to read."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.errors import error_lines
from clockreplay.judge.programs.copying import own_folder
from clockreplay.judge.programs.dotnet import compiler_words
from clockreplay.judge.programs.languages import DOTNET, LANGUAGES, Language, Toolchain
from clockreplay.judge.run import Status
from clockreplay.judge.runner import Launch, Program
from clockreplay.phrases import series

_SECONDS_TO_ANSWER = 30
_MOST_LINKS = 20
_VERSION = re.compile(rb"\b(?:1\.)?(\d{1,4})\b")  # Java 8 calls itself 1.8
# A tool may read these parts of the folder in which it is installed. The rest may be anything, as
# when a virtual environment is made in a folder of work.
_EVEN_IN_A_HOME = ("lib", "lib64", "libexec", "include", "pyvenv.cfg")
_PARTS = (*_EVEN_IN_A_HOME, "bin", "ssl/openssl.cnf", "share/terminfo", "share/zoneinfo")


class MissingToolError(InputError):
    """Report that this computer lacks a tool, which is no fault of the program's."""


class Installed(NamedTuple):
    """Hold the paths of a toolchain's tools, and the confinement in which they work."""

    toolchain: Toolchain
    tool: str
    runtime: str
    confinement: Confinement
    version: int  # the first number of the tool's, or 0 if it gave none

    @property
    def name(self) -> str:
        return f"{self.toolchain.tools[0]} {self.version}"


def toolchains_of(language: Language, confinement: Confinement) -> list[Installed]:
    """Return the ways to build a language that work here, or raise the reason why none does."""
    found = [_installed(toolchain, confinement) for toolchain in language.toolchains]
    if working := [one for one in found if isinstance(one, Installed)]:
        return working
    for broken in (one for one in found if isinstance(one, str)):
        raise MissingToolError(broken, "Install the real tool, and put it first on the PATH.")
    needs = [
        " with ".join(filter(None, [one.tools[0], one.runtime])) for one in language.toolchains
    ]
    problem = f"{language.name} needs {series(needs, 'or')}, which this computer does not have"
    raise MissingToolError(problem, "Install that, and put it on the PATH.")


def with_every_tool(confinement: Confinement) -> Confinement:
    """Let an executable use any tool that works here, since it may be a script that starts one."""
    toolchains = (toolchain for language in LANGUAGES for toolchain in language.toolchains)
    for one in [_installed(toolchain, confinement) for toolchain in toolchains]:
        if isinstance(one, Installed):
            confinement = confinement.with_tools(one.confinement.readable)
            if one.toolchain.where:  # the real tool comes before its shim
                confinement = confinement.searching("PATH", os.path.dirname(one.tool))
    return confinement


@cache
def _installed(toolchain: Toolchain, confinement: Confinement) -> Installed | str | None:
    """Return a toolchain, or why it does not work, or None if it is not on the PATH."""
    tool = next(filter(None, map(shutil.which, toolchain.tools)), None)
    runtime = _runtime_for(tool, toolchain.runtime) if tool and toolchain.runtime else tool
    if not (tool and runtime):
        return None
    if toolchain is DOTNET and not compiler_words(tool):
        return f"C# needs the SDK of .NET, and {tool} has none"
    tool, runtime, others = os.path.abspath(tool), os.path.abspath(runtime), list[str]()
    try:
        if toolchain.where:
            tool, *others = _paths_named_by(tool, toolchain)
            runtime = tool
        for path in map(Path, dict.fromkeys([tool, runtime, *others])):
            confinement = confinement.with_tools(_installation(path, toolchain))
        tried = dict.fromkeys([tool, runtime])
        version, *_ = [_version([one, toolchain.version], confinement) for one in tried]
    except (OSError, subprocess.SubprocessError, InputError) as error:
        said = error_lines(getattr(error, "stderr", None) or str(error).encode(), from_start=True)
        return f"{tool} does not work here ({said[0]})"
    return Installed(toolchain, tool, runtime, confinement, version)


def _runtime_for(compiler: str, name: str) -> str | None:
    """Prefer the runtime that came with a compiler, since an older one cannot run what it built."""
    return shutil.which(name, path=os.path.dirname(os.path.realpath(compiler))) or shutil.which(
        name
    )


def _installation(path: Path, toolchain: Toolchain) -> Iterator[Path]:
    """Yield a folder, or a tool with the parts round it, and round each tool that it links to."""
    yield path
    for _ in range(_MOST_LINKS if path.is_file() else 0):
        folder = path.parent.resolve()
        prefix = folder.parent if folder.name == "bin" else folder
        is_home = Path.home().resolve().is_relative_to(prefix)
        for part in _EVEN_IN_A_HOME if is_home else (*_PARTS, *toolchain.parts):
            yield from prefix.glob(part)
        if not path.is_symlink():
            return
        path = folder / os.readlink(path)


def _version(command: list[str], confinement: Confinement) -> int:
    """Ask a tool for its version. Raise an error if it fails, so that no program gets the blame."""
    with own_folder() as folder:
        run = Program(Launch(command, confinement), folder, _SECONDS_TO_ANSWER, jobs=1).run(b"")
    if run.status is not Status.EXITED:
        raise subprocess.CalledProcessError(run.code, command, stderr=run.errors.strip())
    found = _VERSION.search(run.output + run.errors)
    return int(found[1]) if found else 0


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

"""Build a program that was found, and return the command that runs it."""

import os
import re
import sys
import time
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.errors import compiler_errors
from clockreplay.judge.programs import dotnet, java
from clockreplay.judge.programs.copying import linked_packages
from clockreplay.judge.programs.finding import helpers_of, is_a_header, nearby_files
from clockreplay.judge.programs.languages import DOTNET, JAVA, PYTHON, language_of
from clockreplay.judge.programs.not_compiled import NotCompiledError, why_not_compiled
from clockreplay.judge.programs.source import Found, bytes_of_source
from clockreplay.judge.programs.tools import Installed, toolchains_of, with_every_tool
from clockreplay.judge.room import needing_room
from clockreplay.judge.run import Status
from clockreplay.judge.run_files import HOME
from clockreplay.judge.runner import Launch, Program

_SECONDS_TO_COMPILE = 30
_ERRORS_KEPT = 256 * 1024
_FOR_NODE = ("node_modules", "package.json")  # it looks for these in each folder above a file
_RELATIVE_IMPORT = re.compile(rb"(?m)^\s*from\s+(\.+)")
_Values = Mapping[str, Sequence[str]]


@needing_room()
def build(program: Found, out: Path, confinement: Confinement) -> Launch:
    """Return how to start a program. Whatever is compiled goes into the new folder `out`."""
    out.mkdir()
    language = language_of(program.main)
    if language is None:
        # Windows would look for a relative name in our folder, and not in that of the run.
        name = str(program.main) if sys.platform == "win32" else _as_it_is_run(program)
        return Launch([name], with_every_tool(confinement).reading(*_own_work(program)))
    errors = []
    for installed in toolchains_of(language, confinement):
        own = installed.confinement.reading(out, *_own_work(program))
        try:
            return _build_with(installed._replace(confinement=own), program, out)
        except NotCompiledError as error:
            errors.append(error)
    raise errors[0]


def _own_work(program: Found) -> list[Path]:
    """Return what a program may read of its author's files."""
    if not program.is_in_place:
        return [program.root, *linked_packages(program.root)]
    folders = [program.main.parent, program.main.resolve().parent]
    above = (folder / name for folder in program.main.parents for name in _FOR_NODE)
    return [*folders, *filter(os.path.exists, above)]


def _build_with(installed: Installed, program: Found, out: Path) -> Launch:
    language = language_of(program.main)
    if language is PYTHON:
        return _python_in_its_project(installed, program, out)
    main = java.main_class(program.main) if language is JAVA else _as_it_is_run(program)
    values = {
        "tool": [installed.tool],
        "runtime": [installed.runtime],
        "out": [str(out)],
        "main": [main],
    }
    if installed.toolchain is DOTNET:
        values["compiler"] = dotnet.compiler_words(installed.tool)
    preview = java.preview_flags(program.main, installed.version) if language is JAVA else []
    if installed.toolchain.compile:
        _compile(program, installed, values | {"preview": preview}, out)
    command = _filled(installed.toolchain.run, values | {"preview": preview[:1]})
    return Launch(command, installed.confinement)


def _as_it_is_run(program: Found) -> str:
    """Name the main file in the copy that each run gets, or else where its author keeps it."""
    return str(program.main) if program.is_in_place else os.path.join(".", program.main.name)


def _python_in_its_project(python: Installed, program: Found, out: Path) -> Launch:
    """Let it import from the folders above it, as an editor does, or from its own package."""
    main, arguments = program.main, [_as_it_is_run(program)]
    above = [folder for folder in main.parents if folder.is_relative_to(program.root)]
    if levels := max(map(len, _RELATIVE_IMPORT.findall(bytes_of_source(main))), default=0):
        package = main.parents[:levels][-1]
        top = _beside_nothing(package, out) if program.is_in_place else package.parent
        parts = main.relative_to(package).with_suffix("").parts
        is_the_copy = package == program.root and not program.is_in_place
        arguments = ["-m", ".".join([HOME if is_the_copy else package.name, *parts])]
        above = [top, *above]
    folders = [
        str(folder) if program.is_in_place else os.path.relpath(folder, main.parent)
        for folder in above
    ]
    return Launch([python.tool, *arguments], python.confinement.searching("PYTHONPATH", *folders))


def _beside_nothing(package: Path, out: Path) -> Path:
    """Return a folder that seems to hold just this package, since the real one may be private."""
    if sys.platform == "win32":
        return package.parent
    (out / package.name).symlink_to(package)
    return out


def _compile(program: Found, installed: Installed, values: _Values, out: Path) -> None:
    """Try the main file alone and then with its helpers, under each standard of its language."""
    deadline, toolchain = time.monotonic() + _SECONDS_TO_COMPILE, installed.toolchain
    confinement = installed.confinement.writing(out)
    folder, sets, includes = _sources(program, out)
    for name, text in toolchain.files.items():
        (out / name).write_text(text, "utf-8")
    failures = []
    for flags in toolchain.flags:
        for sources in sets:
            names = [_as_an_argument(source, folder) for source in sources]
            filling = {**values, "flags": flags, "includes": includes, "sources": names}
            command = _filled(toolchain.compile, filling)
            compiler = Launch(command, confinement, start_in=folder, errors_kept=_ERRORS_KEPT)
            errors = _run_compiler(compiler, out.parent, deadline)
            if errors is None:
                return
        failures.append(errors)  # of the last set, since the first may only lack its helpers
    # Under the standard that it was written for, only its real errors are left.
    fewest = min(filter(None, failures), key=lambda errors: errors.count(b"error"), default=b"")
    raise why_not_compiled(program, installed, compiler_errors(fewest))


def _sources(program: Found, out: Path) -> tuple[Path, list[list[Path]], list[str]]:
    """Return the folder to compile in, each set of files to try, and where to look for others."""
    main, root = program.main, program.root
    sets = [[main], *([main, *helpers] for helpers in helpers_of(program))]
    sets = [files for n, files in enumerate(sets) if files not in sets[:n]]
    if language_of(main) is not JAVA:
        folder = Path(os.path.commonpath([file.parent for file in chain(*sets)]))
        return folder, sets, [f"-idirafter{one}" for one in _folders_of_headers(root)]
    folder = out / "java-sources"
    others = [file for file in nearby_files(root) if language_of(file) is JAVA]
    copies = java.laid_out([*dict.fromkeys([*chain(*sets), *others])], folder)
    sets = [[copies[file] for file in files if file in copies] for files in sets]
    return folder, sets, ["-sourcepath", str(folder)]


def _folders_of_headers(root: Path) -> list[str]:
    """Return each folder that holds a header, and those above it, for `#include "clock/game.h"`."""
    headers = filter(is_a_header, nearby_files(root))
    folders = (one for file in headers for one in file.parents if one.is_relative_to(root))
    return list(dict.fromkeys(map(str, folders)))


def _run_compiler(compiler: Launch, folder: Path, deadline: float) -> bytes | None:
    """Return what the compiler wrote if it failed, and None if it did not."""
    seconds = deadline - time.monotonic()
    run = Program(compiler, folder, seconds, jobs=1).run(b"")
    if run.status is Status.TIMED_OUT:
        problem = f"this did not compile within {_SECONDS_TO_COMPILE} seconds"
        raise InputError(problem, "Compile it yourself, and give the command that runs it.")
    if run.limit:
        raise InputError(f"the compiler was stopped, since {run.limit.passing}")
    if run.refused:
        problem = f"this does not compile, since the compiler was refused {run.refused}"
        advice = "It may read only its own work, so give a folder that holds all that it needs."
        raise InputError(problem, advice)
    return None if run.status is Status.EXITED else run.errors + run.output


def _filled(command: Sequence[str], values: _Values) -> list[str]:
    """Put the values into a command of `languages.py`."""
    words: list[str] = []
    for word in command:
        if word.strip("{}") in values and word.startswith("{"):
            words += values[word.strip("{}")]
        else:
            words.append(word.replace("{out}", values["out"][0]))
    return words


def _as_an_argument(file: Path, folder: Path) -> str:
    """Name a file briefly, as the tool's errors then will, and never like a flag or `{}`."""
    name = str(file.relative_to(folder) if file.is_relative_to(folder) else file)
    return os.path.join(".", name) if name.startswith(("-", "@", "{")) else name

"""Build a program that was found, and return the command that runs it."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Mapping, Sequence
from html import escape
from itertools import chain
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.errors import ProgramError, error_lines
from clockreplay.judge.processes import process_group
from clockreplay.judge.programs import java
from clockreplay.judge.programs.finding import helpers_of, is_a_header, nearby_files
from clockreplay.judge.programs.languages import JAVA, PYTHON, Language, Toolchain, language_of
from clockreplay.judge.programs.source import Found, text_of_source
from clockreplay.judge.runner import Launch
from clockreplay.phrases import series

_SECONDS_TO_COMPILE = 30
_RELATIVE_IMPORT = re.compile(r"(?m)^\s*from\s+(\.+)")
_Values = Mapping[str, Sequence[str]]


class MissingToolError(InputError):
    """Report that this computer lacks a tool, which is no fault of the program's."""


def missing_tool(language: Language) -> MissingToolError | None:
    """Return the error that says what to install, if nothing here can run this language."""
    if any(map(_tool_of, language.toolchains)):
        return None
    needs = [
        " with ".join(filter(None, [one.tools[0], one.runtime])) for one in language.toolchains
    ]
    problem = f"{language.name} needs {series(needs, 'or')}, which this computer does not have"
    return MissingToolError(problem, "Install that, and put it on the PATH.")


def _tool_of(toolchain: Toolchain) -> str | None:
    if toolchain.runtime and not shutil.which(toolchain.runtime):
        return None
    return next(filter(None, map(shutil.which, toolchain.tools)), None)


def build(program: Found, out: Path) -> Launch:
    """Return how to start a program. Whatever is compiled goes into the folder `out`."""
    language, main = language_of(program.main), program.main
    if language is None:
        return Launch([os.path.abspath(main)])
    if missing := missing_tool(language):
        raise missing
    errors = []
    for toolchain in filter(_tool_of, language.toolchains):
        try:
            return _build_with(toolchain, program, out)
        except ProgramError as error:  # the next may know another form of the language
            errors.append(error)
    raise errors[0]


def _build_with(toolchain: Toolchain, program: Found, out: Path) -> Launch:
    language, tool = language_of(program.main), _tool_of(toolchain)
    assert tool
    if language is PYTHON:
        return _python_in_its_project(program.main, program.root, tool)
    main = (
        java.main_class(program.main) if language is JAVA else _as_an_argument(program.main, Path())
    )
    values = {"tool": [tool], "out": [str(out)], "main": [main]}
    if toolchain.compile:
        _compile(program, toolchain, values, out)
    return Launch(_filled(toolchain.run, values))


def _python_in_its_project(main: Path, root: Path, python: str) -> Launch:
    """Let it import from the folders above it, as an editor does, or from its own package."""
    command = [python, _as_an_argument(main, Path())]
    main, root = (Path(os.path.abspath(path)) for path in (main, root))
    above = [folder for folder in main.parents if folder.is_relative_to(root)]
    if levels := max(map(len, _RELATIVE_IMPORT.findall(text_of_source(main))), default=0):
        top = main.parents[: levels + 1][-1]
        command = [python, "-m", ".".join(main.relative_to(top).with_suffix("").parts)]
        above = [top, *above]
    folders = [*map(str, above), *filter(None, [os.environ.get("PYTHONPATH")])]
    return Launch(command, {"PYTHONPATH": os.pathsep.join(folders)})


def _compile(program: Found, toolchain: Toolchain, values: _Values, out: Path) -> None:
    """Try the main file alone and then with its helpers, under each standard of its language."""
    deadline = time.monotonic() + _SECONDS_TO_COMPILE
    folder, sets, includes = _sources(program, out)
    failures = []
    for flags in toolchain.flags:
        for sources in sets:
            names = [_as_an_argument(source, folder) for source in sources]
            filling = {**values, "flags": flags, "includes": includes, "sources": names}
            _write_files(toolchain, sources, out)
            compiler = Launch(_filled(toolchain.compile, filling), toolchain.environment, folder)
            errors = _run_compiler(compiler, out, deadline)
            if errors is None:
                return
        failures.append(errors)  # of the last set, since the first may only lack its helpers
    # Under the standard that it was written for, only its real errors are left.
    fewest = min(filter(None, failures), key=lambda errors: errors.count(b"error"), default=b"")
    lines = error_lines(fewest, from_start=True)
    raise ProgramError("this does not compile", "Mend the first error below.", lines)


def _sources(program: Found, out: Path) -> tuple[Path, list[list[Path]], list[str]]:
    """Return the folder to compile in, each set of files to try, and where to look for others."""
    main, root = program
    sets = [[main], *([main, *helpers] for helpers in helpers_of(program))]
    sets = [files for n, files in enumerate(sets) if files not in sets[:n]]
    if language_of(main) is not JAVA:
        folder = Path(os.path.commonpath([os.path.abspath(file.parent) for file in chain(*sets)]))
        sets = [[Path(os.path.abspath(file)) for file in files] for files in sets]
        return folder, sets, [f"-idirafter{one}" for one in _folders_of_headers(root)]
    folder = out / "java-sources"
    others = [file for file in nearby_files(root) if language_of(file) is JAVA]
    copies = java.laid_out([*dict.fromkeys([*chain(*sets), *others])], folder)
    sets = [[copies[file] for file in files if file in copies] for files in sets]
    return folder, sets, ["-sourcepath", f"{folder}{os.pathsep}{java.source_root(main)}"]


def _folders_of_headers(root: Path) -> list[str]:
    """Return each folder that holds a header, and those above it, for `#include "clock/game.h"`."""
    headers = filter(is_a_header, nearby_files(root))
    folders = (one for file in headers for one in file.parents if one.is_relative_to(root))
    return list(dict.fromkeys(map(os.path.abspath, folders)))


def _write_files(toolchain: Toolchain, sources: Sequence[Path], out: Path) -> None:
    named = "".join(toolchain.each_source.format(escape(os.path.abspath(one))) for one in sources)
    for name, text in toolchain.files.items():
        (out / name).write_text(text.replace("{sources}", named), "utf-8")


def _run_compiler(compiler: Launch, out: Path, deadline: float) -> bytes | None:
    """Return what the compiler wrote if it failed, and None if it did not."""
    try:
        with (
            open(out / "compiler.log", "wb") as log,
            process_group(
                list(compiler.command),
                cwd=compiler.folder,
                env={**os.environ, **compiler.environment},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            ) as process,
        ):
            code = process.wait(deadline - time.monotonic())
    except subprocess.TimeoutExpired:
        problem = f"this did not compile within {_SECONDS_TO_COMPILE} seconds"
        raise InputError(
            problem, "Compile it yourself, and give the command that runs it."
        ) from None
    except OSError as error:
        raise InputError(f"the compiler could not be started ({error.strerror})") from None
    return (out / "compiler.log").read_bytes() if code else None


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
    """Name a file briefly, as the tool's errors then will, and never like a flag."""
    name = str(file.relative_to(folder) if file.is_relative_to(folder) else file)
    return os.path.join(".", name) if name.startswith(("-", "@")) else name

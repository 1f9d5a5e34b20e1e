"""Turn what was typed after `test` into a command: a program's name, a file, a folder or a zip."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.programs.building import build
from clockreplay.judge.programs.copying import Copy
from clockreplay.judge.programs.finding import no_program_in, programs_in
from clockreplay.judge.programs.languages import FOR_JAVA, SUFFIXES, language_of
from clockreplay.judge.programs.source import Found
from clockreplay.judge.programs.zips import is_a_zip
from clockreplay.judge.runner import Launch
from clockreplay.phrases import plural

_PROGRAMS_LISTED = 20


def launch_typed(words: Sequence[str], folder: Path) -> Launch:
    """Return how to start the program that these words name. It is built in `folder`."""
    name, *arguments = words
    path = Path(name)
    try:
        if is_a_zip(path) or (os.path.isdir(name) and not shutil.which(name)):
            launch = launch_found(_only_program(path, Copy(folder / "work")), folder)
            arguments = [os.path.abspath(one) if os.path.isfile(one) else one for one in arguments]
        elif language_of(path) and os.path.isfile(name):
            launch = build(Found(path, path.parent), folder)
        else:
            launch = Launch([_on_the_path(name), *(FOR_JAVA if path.stem == "java" else ())])
    except InputError as error:
        raise error.at(name or '""') from None
    return launch._replace(command=[*launch.command, *arguments])


def launch_found(program: Found, folder: Path) -> Launch:
    """Return how to start a program so that whatever it writes goes into a folder of ours.

    One in the copy of its author's work runs there, beside any files that it reads.
    """
    if not (language_of(program.main) or os.access(program.main, os.X_OK)):
        raise _cannot_be_run()
    launch = build(program._replace(main=program.main.absolute()), folder)
    return launch._replace(folder=program.main.parent)


def _only_program(path: Path, copy: Copy) -> Found:
    copy.add(path, "" if path.is_dir() else path.name)
    for refused, error in copy.refused.items():
        raise error.at(str(_as_typed(refused, path, copy)))
    programs = programs_in(copy.root)
    if not programs:
        raise no_program_in(copy.root)
    if len(programs) > 1:
        first = "Unpack it and give" if is_a_zip(path) else "Give"
        advice = f"{first} one of them, or mark them all with `clockreplay grade`."
        error = InputError(f"this holds {plural(len(programs), 'program')}", advice)
        error.details = [
            str(_as_typed(one.main, path, copy)) for one in programs[:_PROGRAMS_LISTED]
        ]
        raise error
    return programs[0]


def _as_typed(file: Path, path: Path, copy: Copy) -> Path:
    return (path if path.is_dir() else path.parent) / file.relative_to(copy.root)


def _on_the_path(name: str) -> str:
    """Look a program up as a shell would, so that Windows takes the active Python, or a .cmd."""
    if found := shutil.which(name):
        return found
    if not os.path.exists(name):
        advice = "Give its path, such as ./a.out. No shell is used, so each word is one argument."
        raise InputError("there is no such program", advice)
    if os.access(name, os.X_OK):
        return os.path.abspath(name)
    raise _cannot_be_run()


def _cannot_be_run() -> InputError:
    advice = f"Give an executable, a source file ({', '.join(SUFFIXES)}), or its interpreter first."
    return InputError("this cannot be run", advice)

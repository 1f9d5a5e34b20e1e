"""Turn what was typed after `test` into a command: a name, a file, a folder or an archive."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.programs import java
from clockreplay.judge.programs.archives import is_an_archive
from clockreplay.judge.programs.building import build
from clockreplay.judge.programs.copying import Copy
from clockreplay.judge.programs.finding import no_program_in, programs_in
from clockreplay.judge.programs.languages import FOR_JAVA, JAVA, SUFFIXES, language_of
from clockreplay.judge.programs.source import Found, data_named_in
from clockreplay.judge.programs.tracebacks import OwnSource
from clockreplay.judge.runner import Launch, with_whole_paths
from clockreplay.phrases import plural, quote

_PROGRAMS_LISTED = 20


def is_ours_to_start(name: str) -> bool:
    """Tell a source file, a folder or an archive from a command, which is the user's own."""
    return _is_a_work(name) or bool(language_of(Path(name)) and os.path.isfile(name))


def _is_a_work(name: str) -> bool:
    return is_an_archive(Path(name)) or (os.path.isdir(name) and not shutil.which(name))


def launch_typed(words: Sequence[str], folder: Path, confinement: Confinement | None) -> Launch:
    """Return how to start the program that these words name. It is built in `folder`.

    There is a `confinement` just if the program is ours to start.
    """
    name, *arguments = words
    path = Path(name)
    try:
        if confinement is None:
            flags = FOR_JAVA if path.stem == "java" else ()
            command = [_on_the_path(name), *flags, *arguments]
            return Launch(command, line_in=_source_of_a_command(words).line_in)
        found = _only_program(path, Copy(folder / "copy")) if _is_a_work(name) else _in_place(path)
        launch = launch_found(found, folder, confinement)
    except InputError as error:
        raise error.at(name or '""') from None
    assert launch.confinement
    named = launch.confinement.reading(
        *map(Path, map(os.path.abspath, filter(os.path.isfile, arguments)))
    )
    return launch._replace(
        command=[*launch.command, *with_whole_paths(arguments)], confinement=named
    )


def launch_found(program: Found, folder: Path, confinement: Confinement) -> Launch:
    """Return how to start a program. Each run gets a copy of its work, or else an empty folder."""
    if not (language_of(program.main) or os.access(program.main, os.X_OK)):
        raise _cannot_be_run()
    source = OwnSource(program.root, program.main.parent, program.main)
    launch = build(program, folder / "built", confinement)._replace(line_in=source.line_in)
    if program.is_in_place:
        return launch
    return launch._replace(
        work=program.root, start_in=program.main.parent.relative_to(program.root)
    )


def _source_of_a_command(words: Sequence[str]) -> OwnSource:
    """Look beside the first source file that a command names, or else in the current folder."""
    named = (Path(word) for word in words if language_of(Path(word)) and os.path.isfile(word))
    folder = next((file.absolute().parent for file in named), Path.cwd())
    return OwnSource(folder, Path.cwd())


def data_left_behind(name: str) -> str | None:
    """Advise the author of a lone source file that seems to open a file by a relative name."""
    data = is_ours_to_start(name) and not _is_a_work(name) and data_named_in(Path(name))
    if not data:
        return None
    return (
        f"it names {quote(data)}, but a lone source file starts in an empty folder. If it needs "
        "that file, test the folder that holds them both"
    )


def _in_place(file: Path) -> Found:
    main = Path(os.path.abspath(file))
    root = java.source_root(main) if language_of(main) is JAVA else main.parent
    return Found(main, root, is_in_place=True)


def _only_program(path: Path, copy: Copy) -> Found:
    copy.add(path, "" if path.is_dir() else path.name)
    for refused, error in copy.refused.items():
        raise error.at(str(_as_typed(refused, path, copy)))
    programs = programs_in(copy.root)
    if not programs:
        raise no_program_in(copy.root)
    if len(programs) > 1:
        first = "Unpack it and give" if is_an_archive(path) else "Give"
        advice = f"{first} one of them, or mark them all with `clockreplay grade`."
        listed = [str(_as_typed(one.main, path, copy)) for one in programs[:_PROGRAMS_LISTED]]
        raise InputError(f"this holds {plural(len(programs), 'program')}", advice, details=listed)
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

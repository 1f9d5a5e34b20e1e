"""Find the programs that a class handed in."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.programs.languages import SUFFIXES

_NEED_A_MAIN = (".java", ".c", ".cpp")


def programs_in(paths: Sequence[str]) -> dict[str, Path]:
    """Return each program under its name: its path below the folder given, or its file's name."""
    found: dict[Path, str] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(
                "there is no such file", "Give programs, or folders of them.", source=str(path)
            )
        inside = {file: file.relative_to(path).as_posix() for file in _programs_below(path)}
        found |= inside if path.is_dir() else {path: path.name}
    if not found:
        advice = f"Give executables or source files ({', '.join(SUFFIXES)}), or folders of them."
        raise InputError("found no programs", advice, source=paths[0])
    uses = Counter(found.values())
    named = {name if uses[name] == 1 else path.as_posix(): path for path, name in found.items()}
    return dict(sorted(named.items()))


def _programs_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__", "node_modules"))]
        files = [Path(parent, name) for name in names if not name.startswith(".")]
        programs = [file for file in files if file.is_file() and _is_a_program(file)]
        # In a pupil's own folder, a source file with no main is a part of the one that has it.
        parts = [file for file in programs if file.suffix in _NEED_A_MAIN and not _has_a_main(file)]
        is_shared = Path(parent) == folder or len(parts) == len(programs)
        yield from (file for file in programs if is_shared or file not in parts)


def _is_a_program(path: Path) -> bool:
    is_executable = os.access(path, os.X_OK) and path.suffix in ("", ".out", ".exe", ".sh", ".cmd")
    return path.suffix.lower() in SUFFIXES or is_executable


def _has_a_main(path: Path) -> bool:
    return not os.access(path, os.R_OK) or b" main" in path.read_bytes()

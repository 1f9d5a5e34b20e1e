"""Keep the files that `test` and `grade` write away from the work that they are given."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.programs.archives import is_an_archive, top_names
from clockreplay.judge.programs.finding import can_be_run, is_a_header, nearby_files
from clockreplay.judge.programs.languages import language_of
from clockreplay.judge.programs.packings import packing_of


def refuse_to_write_on_a_program(output: str, typed: Sequence[str]) -> None:
    """Refuse to replace a file that these words name, or any other that a program may need."""
    named = [*typed, *filter(None, [shutil.which(typed[0])])]
    if not os.path.isfile(output):
        return
    is_only_named_a_zip = packing_of(output) == "zip" and not top_names(Path(output))
    is_work = holds_a_program(Path(output)) and not is_only_named_a_zip
    if is_work or any(is_the_same(output, word) for word in named):
        raise lies_on_work(output)


def lies_on_work(output: str) -> InputError:
    problem = "this is where some work or a gradebook lies, so nothing may be written there"
    return InputError(problem, "Choose another name.", source=output)


def holds_a_program(path: Path) -> bool:
    """Tell whether a file is a part of some program, or a folder has such a file."""
    files = nearby_files(path) if os.path.isdir(path) else [Path(os.path.realpath(path))]
    return any(
        language_of(file) or is_a_header(file) or is_an_archive(file) or can_be_run(file)
        for file in files
    )


def lies_in(output: str, place: Path) -> bool:
    """Tell whether a path is this file or folder, or lies below it, by whatever name or link."""
    real = Path(os.path.realpath(output))
    return any(is_the_same(one, place) for one in (real, *real.parents))


def is_the_same(one: str | Path, other: str | Path) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)

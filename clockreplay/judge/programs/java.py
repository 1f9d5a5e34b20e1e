"""Lay Java files out as `javac` wants them, however they were named and saved."""

import re
from collections.abc import Sequence
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.programs.languages import JAVA
from clockreplay.judge.programs.source import code_of, text_of_source

_PACKAGE = re.compile(r"(?m)^\s*package\s+(\w+(?:\.\w+)*)\s*;")
_TYPE_OR_BRACE = re.compile(
    r"(?P<public>public\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(?P<name>\w+)|[{}]"
)
_CLASSIC_MAIN = re.compile(
    r"""
    \b(?: public\s+(?:\w+\s+)*?static | static\s+(?:\w+\s+)*?public )
    \s+(?:\w+\s+)*? void\s+main\s*\(\s*[^\s)]           # and it takes an argument
    """,
    re.VERBOSE,
)
_JDKS_OF_PREVIEW = range(21, 25)  # of a main that is not classic, which later ones simply allow


def laid_out(files: Sequence[Path], folder: Path) -> dict[Path, Path]:
    """Copy each file, in UTF-8, to its `due_path`.

    Return the copies by their files. Of two that demand one path, only the first is copied.
    """
    copies: dict[Path, Path] = {}
    for file in files:
        copy = folder / due_path(file)
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text_of_source(file), "utf-8", newline="")
            copies[file] = copy
    return copies


def due_path(file: Path) -> Path:
    """Return the path that a file's package and public class demand, such as `clock/App.java`."""
    code = code_of(file)
    public = next((name for name, is_public in _top_types(code) if is_public), file.stem)
    return Path(*_package(code), f"{public}.java")


def main_class(file: Path) -> str:
    """Return the name by which to run a file, such as `clock.App`."""
    code = code_of(file)
    assert JAVA.main
    main = JAVA.main.search(code)
    before = code[: main.start()] if main else code
    is_in_a_class = before.count("{") > before.count("}")  # in newer Java, it need not be
    types = _top_types(before) if is_in_a_class else []
    return ".".join([*_package(code), types[-1][0] if types else file.stem])


def preview_flags(file: Path, jdk: int) -> list[str]:
    """Return the flags that `javac` needs for a newer main, such as one with no class.

    `java` needs just the first. Raise an error if this JDK is too old for that.
    """
    if _CLASSIC_MAIN.search(code_of(file)) or not 0 < jdk < _JDKS_OF_PREVIEW.stop:
        return []
    if jdk in _JDKS_OF_PREVIEW:
        return ["--enable-preview", "--release", str(jdk)]
    problem = (
        "a main that is not `public static void main(String[] args)` needs JDK "
        f"{_JDKS_OF_PREVIEW.start} or later, and this computer has JDK {jdk}"
    )
    raise InputError(problem, "Install that, and put it first on the PATH.")


def source_root(file: Path) -> Path:
    """Return the folder in which a file's package begins, or else its own folder."""
    package, folder = _package(code_of(file)), file.parent
    is_in_its_package = package and list(folder.parts[-len(package) :]) == package
    return folder.parents[len(package) - 1] if is_in_its_package else folder


def _package(code: str) -> list[str]:
    return package[1].split(".") if (package := _PACKAGE.search(code)) else []


def _top_types(code: str) -> list[tuple[str, bool]]:
    """Return the name of each type that lies in no other, and whether it is public."""
    types, depth = [], 0
    for found in _TYPE_OR_BRACE.finditer(code):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if found["name"] and not depth:
            types.append((found["name"], bool(found["public"])))
    return types

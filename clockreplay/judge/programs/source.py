"""A program that was found, and the text of its files."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.lines import encoding_of
from clockreplay.judge.programs.languages import language_of

_BYTES_READ = 1024**2
_COMMENT_OR_STRING = re.compile(
    r"""
      //[^\n]* | /\*.*?\*/
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])'
    """,
    re.VERBOSE | re.DOTALL,
)
_QUOTED = re.compile(
    r"""#\s*include.*|["'](?P<name>[\w ./\\-]{1,200})["']"""
)  # but not in an #include


class Found(NamedTuple):
    """Hold a program: an executable, or the main source file of a language that we know."""

    main: Path  # absolute
    root: Path  # the folder from which it may take other files
    is_in_place: bool = False  # it lies among the user's files, and not in a copy of ours


def bytes_of_source(path: Path) -> bytes:
    try:
        with open(path, "rb") as stream:
            return stream.read(_BYTES_READ)
    except OSError as error:
        raise InputError(f"cannot read this ({error.strerror})", source=str(path)) from None


def text_of_source(path: Path) -> str:
    content = bytes_of_source(path)
    return content.decode(encoding_of(content) or "utf-8", "replace")


def code_of(path: Path) -> str:
    """Return a file of a language like C without its comments and strings."""
    return _COMMENT_OR_STRING.sub(" ", text_of_source(path))


def data_named_in(source: Path) -> str | None:
    """Return a relative name, in quotes in a source file, of a file that lies beside it or here."""
    names = filter(None, _QUOTED.findall(text_of_source(source)))
    data = (name for name in names if not (os.path.isabs(name) or language_of(Path(name))))
    return next(
        (name for name in data if any(map(os.path.isfile, [source.parent / name, name]))), None
    )

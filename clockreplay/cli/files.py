"""`-o FILE`: which format its name means, and writing it whole or not at all."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from typing import BinaryIO

from clockreplay.cli import output
from clockreplay.cli.signals import orderly_exit
from clockreplay.errors import InputError
from clockreplay.phrases import quote, series

STDOUT = "-"
_MOST_LINKS = 8
_ALSO_MEANS = {
    "yml": "yaml",
    "jsonl": "json",
    "in": "uva",
    "txt": "text",
    "log": "text",
    "htm": "html",
}
_NEVER_A_GUESS = ("yaml", "json", "csv", "uva", "html", "svg", "png", "pdf", "xlsx")


def _extension(path: str) -> str:
    return os.path.splitext(path)[1][1:].lower()


def means_json_lines(path: str) -> bool:
    return _extension(path) == "jsonl"


def note_json_lines(path: str) -> None:
    """Tell whoever asked for a `.json` file of many deals that it is not one JSON value."""
    if _extension(path) == "json":
        output.note("there are many deals, so the file has one to a line (JSON Lines)")


def _named_format(path: str) -> str:
    return _ALSO_MEANS.get(_extension(path), _extension(path))


def format_of(path: str, formats: Sequence[str]) -> str:
    """Return the format that the extension names, which must be one of these."""
    named = _named_format(path)
    if named not in formats:
        found = (
            f"{quote('.' + _extension(path))} files"
            if _extension(path)
            else "a file with no extension"
        )
        endings = series((f".{format}" for format in formats if format != "text"), "or")
        raise InputError(
            f"this command does not write {found}", f"End the name in {endings}.", source=path
        )
    return named


def format_for(path: str, given: str | None, formats: Sequence[str]) -> str:
    """Return `--format`, else the extension's, else the first of the formats."""
    if given or path == STDOUT:
        return given or formats[0]
    if _named_format(path) in (*formats, *_NEVER_A_GUESS):
        return format_of(path, formats)
    output.note(f"{path} names no format, so it gets {formats[0]}; --format chooses another")
    return formats[0]


@contextmanager
def text_writer(path: str, force: bool, *sources: str | None) -> Iterator[Callable[[str], object]]:
    if path == STDOUT:
        yield output.data
    else:
        with file_writer(path, force, *sources) as write:
            yield lambda text: write(text.encode())


@contextmanager
def file_writer(
    path: str, force: bool, *sources: str | None
) -> Iterator[Callable[[bytes], object]]:
    """Give a function that writes to a file.

    The file appears when the block ends, unless the block failed or wrote nothing.

    `sources` are what the command reads, which may include this very file. It is then backed up.
    """
    if os.path.isdir(path) or not os.path.basename(path):
        raise InputError("this is a folder", "Give the name of a file.", source=path or '""')
    with ExitStack() as stack:
        with _writing(path):
            stream = stack.enter_context(_opened(path, force, list(filter(None, sources))))

        def write(content: bytes) -> None:
            with _writing(path):
                stream.write(content)

        yield write
        with _writing(path):
            stack.close()


@contextmanager
def _writing(path: str) -> Iterator[None]:
    """Blame a file for a failure to write it. Keep the block small: stdout can fail as well."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        advice = "Choose a folder that exists, has room, and that you may write in."
        raise InputError(f"cannot write this ({error.strerror})", advice, source=path) from None


@contextmanager
def _opened(path: str, force: bool, sources: list[str]) -> Iterator[BinaryIO]:
    if (descriptor := _descriptor(path)) is not None:
        with _closed_after(open(descriptor, "wb", closefd=False)) as stream:
            yield stream
    elif os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
        with _closed_after(open(path, "wb")) as stream:
            yield stream
    else:
        with orderly_exit():
            yield from _atomically(path, force, sources)


@contextmanager
def _closed_after(stream: BinaryIO) -> Iterator[BinaryIO]:
    """Close a stream. On a full disk that fails too, and must not hide the first failure."""
    try:
        yield stream
        stream.flush()
    finally:
        with suppress(OSError):
            stream.close()


def _descriptor(path: str) -> int | None:
    """Return the open stream that a name such as /dev/stdout means.

    To open it anew would undo `>>`.
    """
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(os.path.abspath(path))
        if re.fullmatch("[0-9]{1,9}", name) and os.path.realpath(folder) == os.path.realpath(
            "/dev/fd"
        ):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def _atomically(path: str, force: bool, sources: list[str]) -> Iterator[BinaryIO]:
    target = os.path.realpath(path)  # a link stays a link
    draft = os.path.join(os.path.dirname(target), f".clockreplay-{os.urandom(6).hex()}.tmp")
    refuse_to_replace(path, force)
    try:
        with _closed_after(open(draft, "xb")) as stream:
            yield stream
            if not stream.tell():
                return
            stream.flush()
            os.fsync(stream.fileno())
        refuse_to_replace(path, force)  # a long search leaves time for one to appear
        if os.path.exists(target):
            shutil.copymode(target, draft)
            if any(_is_read_from(source, path) for source in sources):
                _back_up(path)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _is_read_from(source: str, path: str) -> bool:
    from clockreplay.formats.source import STDIN, Source

    read = Source(source).path
    with suppress(OSError, ValueError):
        return os.path.samestat(os.fstat(0) if read == STDIN else os.stat(read), os.stat(path))
    return False


def _back_up(path: str) -> None:
    names = (f"{path}.bak" + (f".{number}" if number else "") for number in count())
    backup = next(name for name in names if not os.path.lexists(name))
    shutil.copy2(path, backup)
    output.note(f"the old {path} is kept as {backup}")


def paths_in_a_folder(folder: str, names: Iterable[str], force: bool) -> list[str]:
    """Make a folder, and return these files' paths once it is sure that all may be written."""
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        problem = f"cannot make this folder ({error.strerror})"
        raise InputError(problem, "Choose another.", source=folder or '""') from None
    paths = [os.path.join(folder, name) for name in names]
    for path in paths:
        refuse_to_replace(path, force)
    return paths


def refuse_to_replace(path: str, force: bool) -> None:
    if os.path.exists(path) and not force:
        advice = "Add --force to replace it, or choose another name."
        raise InputError("this file already exists", advice, source=path)

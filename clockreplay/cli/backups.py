"""Keeping the old file, where `--force` replaces the very file that was read with less."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, zip_longest

from clockreplay.errors import InputError
from clockreplay.formats.source import STDIN, Source
from clockreplay.game.record import Record
from clockreplay.game.transcript import Transcript
from clockreplay.loading import read_all

# YAML has the first kind, and people put the others in JSON.
_COMMENT = re.compile(r"(?:(?<!\S)#|(?<!:)//|/\*)\s*\S.*")


def keep_if_losing(sources: list[str], path: str, draft: str) -> str | None:
    """Copy `path` aside if it is a source and the draft holds less; return the copy's name."""
    was_read = any(_is_read_from(source, path) for source in sources)
    if not was_read or not _loses(os.path.abspath(path), draft):
        return None
    names = (f"{path}.bak" + (f".{number}" if number else "") for number in count())
    backup = next(name for name in names if not os.path.lexists(name))
    shutil.copy2(path, backup)
    return backup


def _is_read_from(source: str, path: str) -> bool:
    read = Source(source).path
    with suppress(OSError, ValueError):
        return os.path.samestat(os.fstat(0) if read == STDIN else os.stat(read), os.stat(path))
    return False


def _loses(old: str, new: str) -> bool:
    """Tell whether the new file holds less than the old. One that cannot be read back does."""
    try:
        records = (read_all(Source(path), None, None) for path in (old, new))
        if any(_holds_less(*pair) for pair in zip_longest(*records)):
            return True
        # Our own comments repeat with each deal, so the new file's are few.
        kept = set(_comments(new))
        return not all(comment in kept for comment in _comments(old))
    except InputError:
        return True


def _holds_less(old: Record | None, new: Record | None) -> bool:
    if old is None or new is None:
        return new is None
    # Of somebody's own table or printout we took only a part, and a warning tells of the same.
    in_part = any(re.search(r"[^\W\d]{3}", seen.text) for seen in Transcript.of(old).lines)
    return (
        in_part
        or bool(old.warnings)
        or not old.notes.keys() <= new.notes.keys()
        or (bool(old.moves or old.result) and _game(old) != _game(new))
    )


def _game(record: Record) -> list[object]:
    moves = [move._replace(line=0) for move in record.moves or ()]
    return [moves, record.result and record.result._replace(line=0)]


def _comments(path: str) -> Iterator[str]:
    for _, line in Source(path).stream():
        yield from _COMMENT.findall(line.rstrip())

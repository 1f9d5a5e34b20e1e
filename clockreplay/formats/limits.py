"""How much input is taken. `Source.stream` holds every reader to the limits on size."""

from collections.abc import Iterable, Iterator

from clockreplay.errors import InputError

DEAL_BYTES = 256 * 1024
GAME_BYTES = 2 * 1024**2
ARRAY_BYTES = 8 * 1024**2
PAGE_BYTES = 64 * 1024**2  # more than 20 deals need, with the longest notes that they can have
STREAM_BYTES = 256 * 1024**2
DEPTH = 8
MOVES = 1000
NOTE_CHARACTERS = 10_000
# A printout with a whole board after every move stays below these.
LINES, CARDS = 20_000, 12_000
LONGEST_LINE = 32 * 1024

_TRIM = "Check that it is the right file, or trim it."
_PARTS = {
    DEAL_BYTES: ("256 KiB for one deal or game file", _TRIM),
    GAME_BYTES: ("2 MiB for one game in a printout", _TRIM),
    PAGE_BYTES: ("64 MiB for a page", _TRIM),
    ARRAY_BYTES: ("8 MiB for a JSON array", "Write one deal to a line (JSON Lines) instead."),
}


def size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def first_texts(texts: Iterable[str]) -> Iterator[str]:
    """Yield as many texts as it takes to learn how their cards are spelled."""
    left = LONGEST_LINE
    for text in texts:
        yield text
        if (left := left - len(text) - 4) < 0:
            return


def one_line(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise InputError(
            "a line is longer than 32 KiB, which is the limit",
            "Check that it is the right file, or break the line.",
        )
    return text


def check_lines(count: int, line: int) -> None:
    if count > LINES:
        raise InputError(f"one game has more lines than the limit of {LINES:,}", _TRIM, line=line)


def check_cards(count: int, line: int) -> None:
    if count > CARDS:
        raise InputError(f"one game names more cards than the limit of {CARDS:,}", _TRIM, line=line)


def too_large(limit: int, line: int) -> InputError:
    """Return the error for a text that passes one of the limits in `_PARTS`."""
    name, advice = _PARTS[limit]
    return InputError(f"this is larger than the limit of {name}", advice, line=line)


def stream_too_large() -> InputError:
    return InputError("this is larger than the limit of 256 MiB", "Split it into smaller files.")


def too_deep(line: int) -> InputError:
    return InputError(
        f"this is nested deeper than the limit of {DEPTH} levels",
        "A deal needs only three; check that it is the right file.",
        line=line,
    )


def check_moves(count: int, line: int) -> None:
    if count > MOVES:
        raise InputError(
            f"there are more moves than the limit of {MOVES:,}",
            "Give the log of one game.",
            line=line,
        )

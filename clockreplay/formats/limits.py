"""How much input is taken. `Source.stream` holds every reader to the limits on size."""

from collections.abc import Iterable, Iterator

from clockreplay.errors import InputError

DEAL_BYTES = 256 * 1024
GAME_BYTES = 2 * 1024**2
ARRAY_BYTES = 8 * 1024**2
STREAM_BYTES = 256 * 1024**2
DEPTH = 8
MOVES = 1000
NOTE_CHARACTERS = 10_000
# A printout with a whole board after every move stays below these.
CARDS = 6_000  # and as many lines
LONGEST_LINE = 32 * 1024


class TooLargeError(InputError):
    """Too much for one deal or game, though it may do for a file of many."""


def size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


class Budget:
    """Counts the text that has gone by since the last deal ended."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, text: str, line: int) -> None:
        self.spent += size(text) + 1
        if self.spent > DEAL_BYTES:
            raise deal_too_large(line)

    def reset(self) -> None:
        self.spent = 0


def one_game(lines: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """The lines that are not blank, provided that they fit the limits of one game."""
    budget, kept = Budget(), []
    for number, text in lines:
        budget.spend(text, number)
        if text.strip():
            kept.append((number, text))
    check_cards(len(kept), kept[-1][0] if kept else 1)
    return kept


def first_texts(texts: Iterable[str]) -> Iterator[str]:
    """As many as it takes to learn how a text is spelled, however long it is."""
    left = LONGEST_LINE
    for text in texts:
        yield text
        if (left := left - len(text) - 4) < 0:
            return


def one_line(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise InputError(
            "a line is longer than 32 KiB, where a whole deal or game may have 256 KiB",
            "Check that it is the right file, or break the line.",
        )
    return text


def check_cards(count: int, line: int) -> None:
    if count > CARDS:
        raise TooLargeError(
            f"this has more than {CARDS:,} lines or cards, which is the limit for one game",
            "Check that it is the right file, or trim it.",
            line=line,
        )


def deal_too_large(line: int | None = None) -> InputError:
    return TooLargeError(
        "this is larger than the limit of 256 KiB for one deal or game",
        "Check that it is the right file, or trim it.",
        line=line,
    )


def array_too_large(line: int) -> InputError:
    return InputError(
        "this is larger than the limit of 8 MiB for a JSON array",
        "Write one deal to a line (JSON Lines) instead.",
        line=line,
    )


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

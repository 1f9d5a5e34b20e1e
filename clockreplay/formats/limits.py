"""How much input is taken. Each limit is checked before the work that it guards."""

from clockreplay.errors import InputError

DEAL_BYTES = 256 * 1024
ARRAY_BYTES = 8 * 1024**2
STREAM_BYTES = 256 * 1024**2
DEPTH = 8
MOVES = 1000
NOTE_CHARACTERS = 10_000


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


def deal_too_large(line: int | None = None) -> InputError:
    return InputError(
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

"""The keys of a deal file, and what a note may hold."""

import re

from clockreplay.errors import InputError
from clockreplay.formats.limits import NOTE_CHARACTERS
from clockreplay.phrases import quote

VERSION = 1
VERSION_WITH_UNSEEN = 2  # only these need it, so the first release still opens all the others
GAME_KEYS = ("version", "rules", "seed", "piles", "moves", "result")
NOTE_KEYS = ("title", "author", "date", "notes")
MOVE_KEYS = ("n", "kind", "card", "from", "to")
RESULT_KEYS = ("won", "reason", "turned", "last")

_KEY_CHARACTERS = 100
_NOT_TEXT = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]"


def is_note(key: str) -> bool:
    return key.lower() in NOTE_KEYS or key.lower().startswith("x-")


def is_ours(key: str) -> bool:
    return key.strip().lower() in GAME_KEYS or is_note(key.strip())


def check_note(key: str, text: str, line: int | None = None) -> str:
    if not is_note(key) or len(key) > _KEY_CHARACTERS or not key.isprintable():
        advice = f"Use {', '.join(NOTE_KEYS)}, or a short name that starts with x-."
        raise InputError(f"{quote(key)} cannot name a note", advice, line=line)
    if len(text) > NOTE_CHARACTERS:
        raise InputError(
            f"{key} has {len(text):,} characters, and the limit is {NOTE_CHARACTERS:,}",
            "Shorten it.",
            line=line,
        )
    if found := re.search(_NOT_TEXT, text):
        raise InputError(
            f"{key} holds the control character {ascii(found[0])[1:-1]}",
            "Remove it: a note may hold only text, line breaks and tabs.",
            line=line,
        )
    return text

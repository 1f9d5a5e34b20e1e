"""The keys of a deal file, and what a note may hold."""

import re
from collections.abc import Sequence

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
_TWO_LETTERS_OF_THREE, _THREE_LETTERS_OF_FOUR = 0.66, 0.75  # as in win for won, and form for from
_NOT_TEXT = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]"


def is_note(key: str) -> bool:
    return key.lower() in NOTE_KEYS or key.lower().startswith("x-")


def is_ours(key: str) -> bool:
    return key.strip().lower() in GAME_KEYS or is_note(key.strip())


def refuse_near_miss(name: str, keys: Sequence[str], line: int) -> None:
    """Refuse a name that is none of the keys, but is one of them mistyped."""
    from difflib import get_close_matches

    word, colon, _ = name.strip().lower()[:40].partition(":")
    if colon and word in keys:  # YAML takes `to:5` for one word
        raise InputError(f"{quote(name)} has no space after its colon", "Add one.", line=line)
    likeness = _TWO_LETTERS_OF_THREE if len(word) == 3 else _THREE_LETTERS_OF_FOUR
    if near := get_close_matches(word, keys, n=1, cutoff=likeness):
        advice = f"Did you mean {near[0]}? A key of your own starts with x-."
        raise InputError(f"{quote(name)} is not a key", advice, line=line)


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

"""Share codes: a deal and its rules in one line of a chat message."""

import base64
import binascii
import re
from collections.abc import Iterable, Iterator
from math import factorial

from clockreplay.errors import InputError
from clockreplay.formats.lines import Line
from clockreplay.game.cards import PACK
from clockreplay.game.deal import Deal
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules

PREFIX = "clock1-"
_LENGTH = len(PREFIX) + 52

_RULES_BY_BYTE = {rules.row.code: rules for rules in Rules}

# Loose on purpose: a code with a typo in its prefix must still be called a typo.
_START = re.compile(
    r"""
      clock\d-(?![\w-]{0,30}\.\w)               # clock1-…, but not the file clock1-deal.yaml
    | (?<!\S)(?=\S{58})(?:clo|\S{1,4}k1-)       # a word of the right length, such as clokc1-…
    """,
    re.IGNORECASE | re.VERBOSE,
)
_BY_ITS_END = re.compile(r"[\w-]{0,9}[a-z2-7]{52}", re.I)
_WRAPPING = re.compile(r"[\s\u200b\u00ad]+")


def encode(deal: Deal, rules: Rules) -> str:
    unplaced, rank = list(PACK), 0
    for card in deal.deck:
        rank = rank * len(unplaced) + unplaced.index(card)
        unplaced.remove(card)
    return _spell(bytes([rules.row.code]) + rank.to_bytes(29))


def code_of(record: Record) -> str | None:
    """Return a record's share code, or None if some cards are unseen, which a code cannot say."""
    return None if record.unseen else encode(record.deal, record.rules)


def _spell(payload: bytes) -> str:
    checked = payload + binascii.crc_hqx(payload, 0xFFFF).to_bytes(2)
    return PREFIX + base64.b32encode(checked).decode().rstrip("=").lower()


def decode(text: str, line: int | None = None) -> Record:
    code = _WRAPPING.sub("", text)
    if not code.isascii():
        raise _typo("it holds a character that no code has", line)
    code = code.lower()
    if re.match(r"clock[2-9]-", code):
        raise _typo(f"it starts with {code[:7]} (if that is right, upgrade clockreplay)", line)
    if len(code) != _LENGTH:
        raise _typo(f"it has {len(code)} characters where a code has {_LENGTH}", line)
    try:
        payload = base64.b32decode(code[len(PREFIX) :] + "====", casefold=True)[:30]
    except ValueError:
        raise _typo("it holds a character that no code has", line) from None
    # Spelling it again checks the prefix, the checksum and the spare bits at once.
    if _spell(payload) != code:
        raise _typo("its check fails", line)
    rank = int.from_bytes(payload[1:])
    if rank >= factorial(52):
        raise _typo("it names no deal", line)
    if payload[0] not in _RULES_BY_BYTE:
        advice = "Please upgrade clockreplay to open it."
        raise InputError("this share code is for rules that are not known here", advice, line=line)
    unplaced, deck = list(PACK), []
    while unplaced:
        place, rank = divmod(rank, factorial(len(unplaced) - 1))
        deck.append(unplaced.pop(place))
    return Record(Deal.from_deck(deck), _RULES_BY_BYTE[payload[0]])


def _typo(why: str, line: int | None) -> InputError:
    return InputError(f"this share code has a typo: {why}", "Copy it again, whole.", line=line)


def holds_code(text: str) -> bool:
    return bool(_START.search(text[:2000]))


def is_code(argument: str) -> bool:
    """Tell whether an argument is a code: by its start or, after a typo there, by its base 32."""
    joined = _WRAPPING.sub("", argument)
    return holds_code(argument) or bool(_BY_ITS_END.fullmatch(joined))


def find_codes(lines: Iterable[Line]) -> Iterator[tuple[str, int]]:
    """Yield each code in a message, with its line.

    A code may be wrapped, and have words round it.
    """
    code, first = "", 0
    for number, text in lines:
        for word in _WRAPPING.split(text):
            word = word.strip("\"'`<>()[]*.,;:!?“”‘’")
            if start := _START.search(word):
                if code:
                    yield code, first
                code, first = word[start.start() :], number
            elif code:
                code += word
            if len(code) >= _LENGTH:
                yield code, first
                code = ""
    if code:
        yield code, first

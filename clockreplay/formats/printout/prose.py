"""A move log as a program printed it: a list of cards, or sentences that name one each."""

import re

from clockreplay.formats.lines import Line, Remark
from clockreplay.formats.printout.rows import Row, read_row
from clockreplay.formats.spelling import GLYPHS, SIGNS, faces, scan, visible
from clockreplay.game.cards import RANK_NAMES, SUIT_NAMES, Card
from clockreplay.game.record import LoggedMove

_SHORTEST_GAME = 4
_RANK = r"(?:1[0-3]|[0-9ATJQK])"
_SIGNED_RANK = rf"(?i:{_RANK})(?![^\W_])"

# Capitals or a sign, because "as", "ad" and "ah" are words.
_CARD = re.compile(
    rf"(?<![^\W_])(?:{_RANK}[CDHS](?![^\W_])|(?i:{_RANK})[{SIGNS}]"
    rf"|(?i:{_RANK}) [{SIGNS}](?!{_SIGNED_RANK})"
    rf"|(?i:(?:{_RANK}|{'|'.join(RANK_NAMES)}) of (?:{'|'.join(SUIT_NAMES.values())})))"
    rf"|[{SIGNS}] ?{_SIGNED_RANK}|[{''.join(GLYPHS)}]"
)
_SUIT_FIRST_CARD = re.compile(rf"\b[CDHS]{_RANK}\b")


def printed_moves(lines: list[Line], remark: Remark) -> list[LoggedMove]:
    lines = [(n, visible(text)) for n, text in lines if not re.match(r"\s*#(?!\d)", text)]
    pattern = _CARD if any(_CARD.search(text) for _, text in lines) else _SUIT_FIRST_CARD
    rows = [read_row(number, text) for number, text in lines]
    named = [{card for found in pattern.findall(text) for card in scan(found)} for _, text in lines]
    lists = [row for row in rows if row.tokens and not row.is_prose and not _is_mixed(row)]
    listed = {row.line for row in lists}
    sentences = sum(
        len(cards) == 1 and row.line not in listed for row, cards in zip(rows, named, strict=True)
    )
    suited = [row for row in lists if row.cards]
    single = sum(len(row.tokens) == 1 for row in suited)
    if sentences and (not suited or sentences > max(single, _SHORTEST_GAME - 1)):
        chosen = [
            Row(number, list(cards))
            for (number, _), cards in zip(lines, named, strict=True)
            if len(cards) == 1
        ]
    else:
        chosen = suited or lists
    if _ends_with_summary(chosen, dict(lines)):
        chosen.pop()
    used = {row.line for row in chosen}
    skipped = [n for (n, _), cards in zip(lines, named, strict=True) if cards and n not in used]
    if skipped:
        more = f" and {len(skipped) - 1} more like it" if len(skipped) > 1 else ""
        remark(f"passed over line {skipped[0]}{more}: it names cards, but is not a move")
    return [LoggedMove(face, row.line) for row in chosen for face in faces(row.tokens, row.line)]


def _ends_with_summary(rows: list[Row], texts: dict[int, str]) -> bool:
    """As in "Game over on KS" or "50,KS": the last card again, worded like no line before it."""
    if len(rows) < 2 or rows[-1].cards != rows[-2].cards[-1:]:
        return False
    *earlier, last = (re.sub(r"\d+|\s+", "", _CARD.sub("", texts[row.line])) for row in rows)
    return bool(last) and last not in earlier


def _is_mixed(row: Row) -> bool:
    """One card among bare numbers, as in `3 13 5D 5`, is a sentence without words."""
    return len(row.cards) == 1 and not all(isinstance(token, Card) for token in row.tokens)

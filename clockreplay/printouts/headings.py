"""What a printout may state beside its cards: its rules, a seed, or a share code."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice

from clockreplay.errors import InputError
from clockreplay.formats import share_code
from clockreplay.formats.lines import Warn
from clockreplay.game.dealer import MAX_SEED
from clockreplay.game.record import seeded
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript
from clockreplay.printouts.rows import Row

CODE = "the share code"

_LIKE_A_TYPO = 0.75  # as `wach` is of watch
_RULES = re.compile(r"(?i)^\W*rules?\W*[:=]\W*([a-z_ -]{1,20})\W*$")
_OUR_HEADING = re.compile(r" [·.] ([a-z-]+)$")  # as in "Seed 42 · classic"
_SEED = re.compile(r"(?i)\bseed\W{0,4}([0-9]{1,20})\b(?!\.\d)")


def stated_rules(rows: Sequence[Row], warn: Warn) -> Rules | None:
    if rows and (ours := _OUR_HEADING.search(rows[0].text.rstrip())) and ours[1] in list(Rules):
        return Rules(ours[1])
    for row in rows:
        if "rule" in row.shape and (stated := _RULES.match(row.text[:60])):
            try:
                return Rules.parse(stated[1])
            except InputError as error:
                if get_close_matches(stated[1].lower(), list(Rules), cutoff=_LIKE_A_TYPO):
                    raise error.at(line=row.line) from None  # classic would call its game wrong
                warn(f"line {row.line} was left out: {error.problem}")
    return None


def named_deals(rows: Sequence[Row], warn: Warn) -> Iterator[tuple[str, Transcript]]:
    """Each with words for it. A code is surely ours; a seed may be some other dealer's."""
    lines = [(row.line, row.text) for row in rows]
    if any(share_code.holds_code(text) for _, text in lines):
        for code, line in islice(share_code.find_codes(lines), 1):
            try:
                yield CODE, Transcript.of(share_code.decode(code, line))
            except InputError as error:
                warn(f"line {line} was left out: {error.problem}")
    seeds = (found for row in rows if "seed" in row.shape and (found := _SEED.search(row.text)))
    if (found := next(seeds, None)) and int(found[1]) <= MAX_SEED:
        yield f"seed {int(found[1])}", Transcript.of(seeded(int(found[1])))

"""Pass on what a reader had to guess or leave out. It keeps that in its record, as `warnings`."""

from collections.abc import Sequence

from clockreplay.formats import uva
from clockreplay.formats.source import Source
from clockreplay.game.transcript import Transcript
from clockreplay.phrases import line_ranges


def told(record: Transcript, source: Source) -> Transcript:
    """Give a record's warnings to its source, which shows each just once."""
    for warning in record.warnings:
        if warning == uva.ASSUMED_ORDER:
            source.end_mark.assume_order()  # it is no guess if a `#` follows
        else:
            source.warn(warning)
    return record


def passed_over(lines: Sequence[int]) -> list[str]:
    """Return the warning for these lines, if there are any."""
    names = "names a card" if len(lines) == 1 else "name cards"
    return (
        [f"passed over {line_ranges(lines)}, which {names} but could not be used"] if lines else []
    )

"""Handing decks to a program under test, and reading what it prints with the printout reader."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice

from clockreplay.analysis.transcript import Transcript
from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.lines import Line, encoding_of, ignore_note
from clockreplay.formats.reports import uva_answer
from clockreplay.formats.write import UVA_END, uva_deck
from clockreplay.game.cards import KING
from clockreplay.game.record import LoggedResult, Record, rank_of
from clockreplay.printouts.endings import Meanings, learn_meanings, stated_by
from clockreplay.printouts.games import cut_games
from clockreplay.printouts.holding import Printout
from clockreplay.printouts.reading import read_against
from clockreplay.printouts.rows import Row, scan
from clockreplay.trial.cases import Case
from clockreplay.trial.runner import Run

_LINES_OF_ONE_GAME = 4000
_ROWS_SAMPLED = 20_000


def text_of(output: bytes) -> str:
    """Whatever the bytes are, they are only ever text."""
    return output.decode(encoding_of(output) or "utf-8", "replace").replace("\0", "")


def _lines(output: bytes) -> Iterator[Line]:
    """A line is cut where no deal could need more of it, so that a flood is no error."""
    lines = enumerate(io.StringIO(text_of(output), newline=None), 1)
    return ((number, text[: limits.LONGEST_LINE // 4].rstrip("\n")) for number, text in lines)


def games_of(output: bytes, decks: int) -> Iterator[list[Row]]:
    """Yield the rows of each game in a program's output, as far as it can be read."""
    with suppress(InputError):
        yield from cut_games(scan(_lines(output), ignore_note), decks)


def _read(rows: list[Row], case: Case, meanings: Meanings) -> Transcript | None:
    with suppress(InputError):
        printout = Printout(rows, meanings=meanings)
        record = read_against(printout, Transcript.of(case.deck), ignore_note)
        return None if record.doubt else record
    return None


class Uva:
    """Decks as a judge gives them, and answers however they come."""

    def write(self, decks: Sequence[Record]) -> bytes:
        return ("".join(uva_deck(deck) for deck in decks) + UVA_END).encode()

    def answers(self, run: Run, cases: Sequence[Case]) -> list[LoggedResult]:
        games = list(islice(games_of(run.output, len(cases)), len(cases) + 3))
        meanings = learn_meanings(games[:60][: len(cases)], [c.game.result for c in cases[:60]])
        records = (_read(g, c, meanings) for g, c in zip(games, cycle(cases), strict=False))
        found = [said for record in records if record and (said := result_of(record))]
        repeats_one = run.was_stopped and len(found) > 2 and len({r[1:] for r in found}) <= 2
        return found[:1] if repeats_one else found

    def has_answered(self, output: bytes) -> bool:
        said = (stated_by(row) for row in next(games_of(output[: limits.DEAL_BYTES], 1), []))
        return any(one and one.last and rank_of(one.last) == KING and one.turned for one in said)

    def read_each(self, cases: Sequence[Case]) -> None:
        games = [next(games_of(case.run.output if case.run else b"", 1), []) for case in cases]
        meanings = learn_meanings(games, [case.game.result for case in cases])
        for case, rows in zip(cases, games, strict=True):
            if record := _read(rows, case, meanings):
                case.found = result_of(record)
                case.printout = record if record.moves or record.board else None

    def mark_misspelt(self, output: bytes, cases: Sequence[Case]) -> None:
        """Where there are more lines or fewer than decks, no answer stands where a judge looks."""
        lines = output.replace(os.linesep.encode(), b"\n").splitlines(keepends=True)
        for nth, case in enumerate(cases):
            wanted = uva_answer(case.game.result).encode()
            case.misspelt = len(lines) != len(cases) or lines[nth] != wanted


def result_of(record: Record) -> LoggedResult | None:
    """What a printout with no answer comes to: its claim, and the length of its log."""
    if not record.moves or (record.result and record.result.turned is not None):
        return record.result
    last = record.moves[-1]
    logged = LoggedResult(last.line, turned=len(record.moves), last=last.card)
    return logged._replace(won=record.result.won) if record.result else logged

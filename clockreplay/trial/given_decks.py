"""Handing decks to a program under test, and reading what it prints with the printout reader."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from clockreplay.analysis.transcript import Transcript
from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.lines import Line, encoding_of, ignore_note
from clockreplay.formats.reports import uva_answer
from clockreplay.formats.write import UVA_END, uva_deck
from clockreplay.game.cards import KING
from clockreplay.game.record import LoggedResult, Record, rank_of
from clockreplay.printouts.answer_lists import SAMPLE_DECKS, choose, with_answers
from clockreplay.printouts.answers import Answer
from clockreplay.printouts.known_deal import read_against
from clockreplay.printouts.rows import Row, Scanner, all_rows
from clockreplay.trial.diagnosis import Case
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


def _scanned(output: bytes, most_lines: int | None = None) -> Iterator[tuple[Row, list[Answer]]]:
    lines = islice(_lines(output), most_lines)
    head = list(islice(lines, 300))
    return with_answers(Scanner(head, ignore_note).rows(chain(head, lines)))


class Uva:
    """Decks as a judge gives them, and answers however they come."""

    def write(self, decks: Sequence[Record]) -> bytes:
        return ("".join(uva_deck(deck) for deck in decks) + UVA_END).encode()

    def answers(self, run: Run, cases: Sequence[Case]) -> list[LoggedResult]:
        """Those of a run on many decks. Far too many are no answers, unless the program loops."""
        rows = _scanned(run.output, 600 * len(cases))
        sample = [answer for _, answers in islice(rows, _ROWS_SAMPLED) for answer in answers]
        loops = run.was_stopped
        right = [case.game.result for case in cases[:SAMPLE_DECKS]]
        if (choice := choose(sample, right)) is None:
            return []
        later = (answer for _, answers in rows for answer in answers)
        taken = (a.result(choice.nth) for a in chain(sample, later) if choice.takes(a))
        found = list(islice(taken, len(cases) + 3))
        kings = sum(not result.last or rank_of(result.last) == KING for result in found)
        if len(found) > len(cases) + 2 and not (loops and 2 * kings > len(found)):
            return []
        repeats_one = loops and len(found) > 2 and len({result[1:] for result in found}) <= 2
        return found[:1] if repeats_one else found

    def has_answered(self, output: bytes) -> bool:
        rows = _scanned(output[: limits.DEAL_BYTES], _LINES_OF_ONE_GAME)
        sure = (a for _, answers in rows for a in answers if a.sure and a.last)
        return any(answer.last and answer.last.rank == KING for answer in sure)

    def read_each(self, cases: Sequence[Case]) -> None:
        """Runs on one deck each. Together they show which of their lines is the answer."""
        scanned = [self._one_run(case) for case in cases]
        answers = [answer for own, _ in scanned for answer in own]
        choice = choose(answers, [case.game.result for case in cases])
        for case, (own, cards) in zip(cases, scanned, strict=True):
            taken = [answer.result(choice.nth) for answer in own if choice and choice.takes(answer)]
            case.found = taken[0] if taken else None
            if case.run and (cards > 3 or not choice):
                self._read_printout(case, case.run, may_claim=not choice)
            if case.run:
                case.run = case.run._replace(output=case.run.output[:20_000])

    @staticmethod
    def _one_run(case: Case) -> tuple[list[Answer], int]:
        """Its possible answers, each once however often it loops, and how many cards it names."""
        rows = list(_scanned(case.run.output if case.run else b"", _LINES_OF_ONE_GAME))
        answers = {answer.row.text: answer for _, own in reversed(rows) for answer in own}
        cards = {card for row, _ in rows for card in row.cards}
        return sorted(answers.values(), key=lambda answer: answer.at), len(cards)

    @staticmethod
    def _read_printout(case: Case, run: Run, may_claim: bool) -> None:
        with suppress(InputError):
            rows, suited = all_rows(islice(_lines(run.output), _LINES_OF_ONE_GAME), ignore_note)
            record = read_against(rows, suited, Transcript.of(case.deck), ignore_note)
            if record.moves is not None or Transcript.of(record).evidence.closing:
                case.printout = record
                case.found = (
                    record.result if Transcript.of(record).evidence.answered else result_of(record)
                )
            elif may_claim:
                case.found = record.result

    def mark_misspelt(self, output: bytes, cases: Sequence[Case]) -> None:
        """Where there are more lines or fewer than decks, no answer stands where a judge looks."""
        lines = output.replace(os.linesep.encode(), b"\n").splitlines(keepends=True)
        for nth, case in enumerate(cases):
            wanted = uva_answer(case.game.result).encode()
            case.misspelt = len(lines) != len(cases) or lines[nth] != wanted


def result_of(record: Record) -> LoggedResult | None:
    """What a printout with no answer comes to: its claim, and the length of its log."""
    if not record.moves:
        return record.result
    last = record.moves[-1]
    logged = LoggedResult(last.line, turned=len(record.moves), last=last.card)
    return logged._replace(won=record.result.won) if record.result else logged

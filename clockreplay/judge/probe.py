"""Find out, in a few runs, whether a program reads its decks or shuffles for itself."""

import time
from collections.abc import Sequence

from clockreplay.formats.write import uva_decks
from clockreplay.game.faults import compare
from clockreplay.game.transcript import Transcript
from clockreplay.judge.errors import ProgramError
from clockreplay.judge.output import cannot_check, games_of, read_game, rows_of
from clockreplay.judge.runner import Program, Run, Status
from clockreplay.printouts.meanings import Meanings
from clockreplay.printouts.stated import stated_by

_SECONDS_FOR_THE_CLOCK = 1.1  # so that a program that seeds from it gets another seed
_HOW_IT_ENDED = {
    Status.CRASHED: "it crashed",
    Status.TIMED_OUT: "it did not end in time",
    Status.FLOODED: "it printed more than 16 MiB",
}


def shuffles_for_itself(program: Program, edges: Sequence[Transcript]) -> bool:
    """Tell whether a program's games change though its deck does not.

    Raise an error if they change with neither the deck nor the time.
    """
    for decks in (edges[-4:-2], edges):
        inputs = [uva_decks([deck]).encode() for deck in decks]
        first = list(program.runs(inputs))
        if len(first) < len(decks) or sum(map(_is_right, first, decks)) >= 2:
            return False
        if all(run.was_stopped and not _games_in(run) for run in first):
            raise nothing_to_check(first[-1])
        is_constant = len({_games_in(run) or run.output for run in first}) == 1
        time.sleep(
            _SECONDS_FOR_THE_CLOCK if is_constant and decks is edges and _games_in(first[0]) else 0
        )
        again = program.runs(inputs if _games_in(first[0]) or not is_constant else [])
        if [
            run
            for run, other in zip(first, again, strict=False)
            if _games_in(run) != _games_in(other)
        ]:
            return True
        if not is_constant:
            return False
    if not _games_in(first[0]):
        raise nothing_to_check(first[-1])
    problem = "the program prints the same whatever deck it is given, so it does not read its input"
    advice = "Have it read the decks from stdin. If it reads a file, name that with --input-file."
    raise cannot_check(problem, advice, first[-1])


def nothing_to_check(run: Run) -> ProgramError:
    found = _HOW_IT_ENDED.get(
        run.status, "it gave no answer" if run.output else "it printed nothing"
    )
    advice = "Have it print the cards turned and the last card, as in 44,KD."
    if run.status is Status.CRASHED or not run.output:
        advice += " If it opens files of its own, name them with --input-file and --output-file."
    if b"%" in run.output:
        advice += " To test a win rate alone, use `clockreplay stats --wins W --games N`."
    if run.was_stopped and not run.output:
        advice += " If it did answer, that may have died unflushed in its buffer."
    problem = f"nothing that the program prints can be checked: given one deck, {found}"
    return cannot_check(problem, advice, run)


def _is_right(run: Run, deck: Transcript) -> bool:
    """Tell whether a run shows this deck's game, by more than a claim that could be a guess."""
    record = read_game(next(games_of(run, 1), []), deck, Meanings())
    if record.moves:
        return compare(record).checked >= 3
    return bool(record.result and record.result.turned) and not compare(record).problem


def _games_in(run: Run) -> tuple[object, ...]:
    """Return the cards and endings of a run, without the times and the like that always vary."""
    rows = rows_of(run.output[:100_000], 300)
    said = (
        (row.cards or (row.shape == "#" and row.text), stated_by(row._replace(line=0)))
        for row in rows
    )
    return tuple(part for part in said if any(part))

"""Find out, in a few runs, whether a program reads its decks or shuffles for itself."""

import time
from collections.abc import Sequence

from clockreplay.formats.write import listed_decks
from clockreplay.game.cards import Card
from clockreplay.game.faults import compare
from clockreplay.game.transcript import Transcript
from clockreplay.judge.advice import always_the_same, nothing_to_check
from clockreplay.judge.output import games_of, read_game, rows_of
from clockreplay.judge.runner import Program, Run
from clockreplay.printouts.endings.meanings import Meanings
from clockreplay.printouts.endings.stated import stated_by

SECONDS_FOR_THE_CLOCK = 1.1  # so that a program that seeds from it gets another seed
_TWO_PLAIN_SEEDS = (12, 0)  # among the edges: two ordinary losses, on different kings
_RIGHT_GAMES_OF_A_READER = 2
_RIGHT_CARDS, _RIGHT_RANKS = 3, 8  # so many moves of a deck's game are no accident
_BYTES_LOOKED_AT, _LINES_LOOKED_AT = 100_000, 300


def shuffles_for_itself(program: Program, edges: Sequence[Transcript]) -> bool:
    """Tell whether a program's games change though its deck does not.

    Two decks settle that for most programs. Only one that prints the same for both gets all the
    edges. Raise an error if its games change with neither the deck nor the time.
    """
    two_decks = [deck for deck in edges if deck.seed in _TWO_PLAIN_SEEDS]
    for decks, is_last_try in ((two_decks, False), (edges, True)):
        inputs = [listed_decks([deck], deck.listed_order).encode() for deck in decks]
        runs = list(program.runs(inputs))
        if len(runs) < len(decks):
            return False  # our time is up, so it will be judged on what it did with our decks
        if _plays_the_decks(runs, decks):
            return False
        if all(map(_hangs_with_no_game, runs)):
            raise nothing_to_check(runs[-1])
        if _are_all_alike(runs) and not program.lingers and all(run.was_stopped for run in runs):
            raise always_the_same(runs[-1])  # it never gets to an answer, and each run is costly
        if not _are_all_alike(runs):  # it either plays our decks wrongly, or plays its own
            return _differs_when_run_again(program, inputs, runs)
        if cards_and_endings(runs[0]):  # it may seed its shuffle from the clock, in whole seconds
            if is_last_try:  # waiting is slow, and all the edges may yet show that it reads them
                time.sleep(SECONDS_FOR_THE_CLOCK)
            if _differs_when_run_again(program, inputs, runs):
                return True
    if not cards_and_endings(runs[0]):
        raise nothing_to_check(runs[-1])
    raise always_the_same(runs[-1])


def _plays_the_decks(runs: Sequence[Run], decks: Sequence[Transcript]) -> bool:
    """Tell whether it prints the right game, such as `44,KD`, too often for a guess."""
    # One and the same printout may fit two decks by chance, so it counts once.
    right = {run.output for run, deck in zip(runs, decks, strict=True) if _is_right(run, deck)}
    return len(right) >= _RIGHT_GAMES_OF_A_READER


def _hangs_with_no_game(run: Run) -> bool:
    """Tell whether a run had to be stopped, and printed at most a prompt: `Enter a deck:`."""
    return run.was_stopped and not cards_and_endings(run)


def _are_all_alike(runs: Sequence[Run]) -> bool:
    """Tell whether the runs print the same game or, if they print none, the same text."""
    return len({cards_and_endings(run) or run.output for run in runs}) == 1


def _differs_when_run_again(program: Program, inputs: Sequence[bytes], runs: Sequence[Run]) -> bool:
    """Tell whether some deck gets another game the second time: `44,KD`, and then `50,KS`."""
    again = list(program.runs(inputs))
    return any(
        cards_and_endings(one) != cards_and_endings(other)
        for one, other in zip(runs, again, strict=False)
    )


def _is_right(run: Run, deck: Transcript) -> bool:
    """Tell whether a run shows this deck's game, by more than a claim that could be a guess."""
    record = read_game(next(games_of(run, 1), []), deck, Meanings())
    if record.moves:
        has_suits = isinstance(record.moves[-1].card, Card)
        return compare(record).checked >= (_RIGHT_CARDS if has_suits else _RIGHT_RANKS)
    return bool(record.result and record.result.turned) and not compare(record).problem


def cards_and_endings(run: Run) -> tuple[object, ...]:
    """Return the cards and endings of a run, without the times and the like that always vary."""
    said = []
    for row in rows_of(run.output[:_BYTES_LOOKED_AT], _LINES_LOOKED_AT):
        lone_number = row.text if row.shape == "#" else ""  # a bare `44` may be its count
        ending = stated_by(row._replace(line=0))
        if row.cards or lone_number or ending:
            said.append((row.cards or lone_number, ending))
    return tuple(said)

"""Find out, in a few runs, whether a program reads its decks, or what it does instead."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats.write import listed_decks
from clockreplay.game.cards import Card
from clockreplay.game.faults import compare
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript
from clockreplay.judge.advice import may_want_a_file, refuse_if_it_does_not_start
from clockreplay.judge.answers import read_singly
from clockreplay.judge.case import Case
from clockreplay.judge.flaw import FlawKind
from clockreplay.judge.output import games_of, is_stuck, read_for_a_deck, rows_of
from clockreplay.judge.run import OUTPUT_BYTES, Run
from clockreplay.judge.runner import Program
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.readings.game import read_game
from clockreplay.printouts.readings.habits import NOTHING_KNOWN, Habits, Prints
from clockreplay.printouts.readings.printout import Printout

SECONDS_FOR_THE_CLOCK = 1.1  # so that a program that seeds from it gets another seed
# Among the edges: an ordinary loss and the shortest, on different kings. If both hang, then no
# further timeout is needed to find the least game that does.
_TWO_SEEDS = (0, 85046)
_RIGHT_GAMES_OF_A_READER = 2
_RIGHT_CARDS, _RIGHT_RANKS = 3, 8  # so many moves of a deck's game are no accident
_BYTES_LOOKED_AT, _LINES_LOOKED_AT = 100_000, 300


class Probe(NamedTuple):
    """Hold why a program need not be given more decks, and the cases that show it."""

    kind: FlawKind
    cases: list[Case]

    @property
    def hangs(self) -> bool:
        """Tell whether it may well read its decks, but never gets to an answer."""
        return self.kind is FlawKind.BREAKS_OFF


def probe(program: Program, edges: Sequence[Transcript]) -> Probe | None:
    """Return how a program ignores its decks or hangs on them, or None if it is to be tested.

    Two decks settle that for most programs. Only one that prints the same for both gets all the
    edges. Raise an error if it does not even start.
    """
    two_decks = [deck for deck in edges if deck.seed in _TWO_SEEDS]
    for decks, is_last_try in ((two_decks, False), (edges, True)):
        inputs = [listed_decks([deck], deck.listed_order).encode() for deck in decks]
        runs = list(program.runs(inputs))
        # If our time is up, it will be judged on what it did with our decks.
        if len(runs) < len(decks) or _plays_the_decks(runs, decks):
            return None
        refuse_if_it_does_not_start(runs[-1])
        cases = list(read_singly(runs, decks))
        if _hangs(runs):
            return Probe(FlawKind.BREAKS_OFF, cases)
        if not _are_all_alike(runs):  # it either plays our decks wrongly, or plays its own
            kind = _kind_when_run_again(program, inputs, runs)
            kind = kind or (FlawKind.BREAKS_OFF if _are_stuck(runs) else None)
            return kind and Probe(kind, cases)
        if cards_and_endings(runs[0]):  # it may seed its shuffle from the clock, in whole seconds
            if is_last_try:  # waiting is slow, and all the edges may yet show that it reads them
                time.sleep(SECONDS_FOR_THE_CLOCK)
            if kind := _kind_when_run_again(program, inputs, runs):
                return Probe(kind, cases)
        elif cases[-1].surely_lacks_an_answer:
            break
    kind = _kind_of_the_same_output(cases[-1], runs)
    return kind and Probe(kind, cases)


def _kind_of_the_same_output(case: Case, runs: Sequence[Run]) -> FlawKind | None:
    """Name what a program does that prints the same for any deck, unless that is a fault itself."""
    run = runs[-1]
    if case.half_answer or _is_wrong_for_any_deal(run, case.record.rules):
        return None
    if may_want_a_file(run) and not (cards_and_endings(run) and run.ended_in_peace):
        return FlawKind.READS_NO_DECKS
    # The same cards may be only those of a greeting, above answers that we cannot read.
    is_the_same = run.left_stdin_unread or all(one.output == run.output for one in runs)
    return FlawKind.PRINTS_THE_SAME if is_the_same and not case.surely_lacks_an_answer else None


def _is_wrong_for_any_deal(run: Run, rules: Rules) -> bool:
    """Tell whether it is wrong whatever the deal was, as `44,QS` is."""
    with suppress(InputError):
        printout = Printout(next(games_of(run, 1), []), rules=rules)
        record = None if printout.has_a_deal else read_game(printout, Habits(Prints.MOVES))
        return bool(record and not record.doubt and compare(record).problem)
    return False


def _plays_the_decks(runs: Sequence[Run], decks: Sequence[Transcript]) -> bool:
    """Tell whether it prints the right game, such as `44,KD`, too often for a guess."""
    # One and the same printout may fit two decks by chance, so it counts once.
    right = {run.output for run, deck in zip(runs, decks, strict=True) if _is_right(run, deck)}
    return len(right) >= _RIGHT_GAMES_OF_A_READER


def _hangs(runs: Sequence[Run]) -> bool:
    """Tell whether each run had to be stopped, with no answer and no game of its own."""
    return _are_stuck(runs) and (_are_all_alike(runs) or not any(map(cards_and_endings, runs)))


def _are_stuck(runs: Sequence[Run]) -> bool:
    return all(map(is_stuck, runs))


def _are_all_alike(runs: Sequence[Run]) -> bool:
    """Tell whether the runs print the same game or, if they print none, the same text."""
    return len({cards_and_endings(run) or run.output for run in runs}) == 1


def _kind_when_run_again(
    program: Program, inputs: Sequence[bytes], runs: Sequence[Run]
) -> FlawKind | None:
    """Name how it ignores its decks, if one of them gets another output the second time."""
    most_bytes = _BYTES_LOOKED_AT if _are_stuck(runs) else OUTPUT_BYTES
    pairs = list(zip(runs, program.runs(inputs, most_bytes), strict=False))
    if any(cards_and_endings(one) != cards_and_endings(again) for one, again in pairs):
        return FlawKind.SHUFFLES  # `44,KD`, and then `50,KS`
    shows_no_game = all(may_want_a_file(run) and not cards_and_endings(run) for run in runs)
    if shows_no_game and any(one.output != again.output for one, again in pairs):
        return FlawKind.READS_NO_DECKS  # `Won 7.7%`, and then `Won 7.6%`
    return None


def _is_right(run: Run, deck: Transcript) -> bool:
    """Tell whether a run shows this deck's game, by more than a claim that could be a guess."""
    record = read_for_a_deck(next(games_of(run, 1), []), deck, NOTHING_KNOWN)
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

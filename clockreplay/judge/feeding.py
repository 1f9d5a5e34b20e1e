"""Give a program our decks, one to a run or several, and read what it makes of them."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, tee

from clockreplay.formats import limits
from clockreplay.formats.write import listed_decks
from clockreplay.game.order import Order
from clockreplay.game.transcript import Transcript
from clockreplay.judge.answers import read_like, read_singly
from clockreplay.judge.batches import Batch, read_batch
from clockreplay.judge.case import Case
from clockreplay.judge.edges import EDGES
from clockreplay.judge.output import is_stuck, rows_of
from clockreplay.judge.run import Run, Status
from clockreplay.judge.runner import Patience, Program
from clockreplay.printouts.games.at_closing_lines import ClosingLines, learn_closing_lines

_BYTES_OF_A_GAME = 4096  # enough for its deal and its moves
_GROWTH = 4  # of the added cost at each doubling, if a program takes time by the square


@dataclass
class Feeder:
    """Run one program on decks that are listed in this `order`."""

    program: Program
    order: Order
    ran_out_of_time: bool = False  # so some deck that was asked for has no case
    _cutter: ClosingLines | None = None  # set if its games must be cut at those lines

    def first_try(self, decks: Sequence[Transcript]) -> Batch:
        """Run the first batch, and soon give it up if it falls silent before its last answer.

        A batch that is cut off is no fault, so a whole timeout would prove nothing.
        """
        run = self._run_on(decks, Patience(lines_awaited=len(decks)))
        return self._read(run, decks)

    def together(self, decks: Sequence[Transcript]) -> Batch:
        return self._read(self._run_on(decks, Patience()), decks)

    def _run_on(self, decks: Sequence[Transcript], patience: Patience) -> Run:
        text = listed_decks(decks, self.order).encode()
        return self.program.run(
            text, max(limits.DEAL_BYTES, _BYTES_OF_A_GAME * len(decks)), patience
        )

    def _read(self, run: Run, decks: Sequence[Transcript]) -> Batch:
        batch = read_batch(run, decks, self.program.deadline, self._cutter)
        self.ran_out_of_time |= len(batch.decks) < len(decks)
        self.program.lingers |= batch.is_whole and run.was_stopped
        return batch

    def batches(self, first: Batch, later: Iterator[Transcript]) -> Iterator[Batch]:
        """Yield this batch, and then others of the later decks, until those or our time run out.

        A batch that our limits cut off is no fault, so it is run again in smaller ones, unless
        the deck at which it stood is too much for the program even alone.
        """
        batch, size = first, len(first.decks)
        while batch.run.status is not Status.CANCELLED:
            batch = self._cut_anew(batch, batch.decks)
            if batch.was_cut_off and not self._hangs_on(batch.decks[len(batch.cases)]):
                decks = batch.decks
                batch = self._cut_anew(self._longest_that_fits(decks), decks)
                size = len(batch.decks)
                batch, later = batch._replace(waiting=decks[size:]), chain(decks[size:], later)
            if batch.run.status is Status.CANCELLED:
                return
            yield batch
            if not (decks := list(islice(later, size))):
                return
            batch = self.together(decks)

    def _hangs_on(self, deck: Transcript) -> bool:
        runs = list(self._runs_alone([deck]))
        return any(map(is_stuck, runs))

    def _runs_alone(self, decks: Iterable[Transcript]) -> Generator[Run, None, None]:
        return self.program.runs(listed_decks([deck], self.order).encode() for deck in decks)

    def alone(self, decks: Iterable[Transcript]) -> Generator[Case, None, None]:
        """Yield a case for each deck, from a run of its own."""
        given, paired, waiting = tee(decks, 3)
        with closing(self._runs_alone(given)) as runs:
            yield from (case for case, _ in zip(read_singly(runs, paired), waiting, strict=False))
        self.ran_out_of_time |= next(waiting, None) is not None

    def alone_like(self, decks: Sequence[Transcript], known: Case) -> Generator[Case, None, None]:
        """Run each deck alone, and yield its case at once, read by the habits of a known one."""
        with closing(self._runs_alone(decks)) as runs:
            yield from map(partial(read_like, known), runs, decks)

    def sifted_like(self, decks: Sequence[Transcript], known: Case) -> Generator[Case, None, None]:
        """Run the decks together first, and give `alone_like` only those that were not right."""
        if known.run is None or not known.run.was_stopped:  # or that run would cost a timeout
            cases = self.together(decks).cases
            right = {case.record.deal for case in cases if case.plays_rightly}
            decks = [deck for deck in decks if deck.deal not in right]
        return self.alone_like(decks, known)

    def _cut_anew(self, batch: Batch, decks: Sequence[Transcript]) -> Batch:
        """Cut a batch into games again, at the lines that end a game in a run of one deck.

        The first of `decks` are run alone to learn those lines. If their games then read in the
        batch as they did alone, the new cut is kept, and is used for every later batch too.
        """
        if self._cutter or not batch.may_be_cut_badly:
            return batch
        alone = list(self.alone(decks[:EDGES]))
        games = [list(rows_of(case.run.output)) for case in alone if case.run]
        cutter = learn_closing_lines(games, [case.game.result for case in alone])
        anew = read_batch(batch.run, batch.decks, self.program.deadline, cutter)
        pairs = zip(anew.cases, alone, strict=False)
        is_alike = all(
            one.plays_rightly == other.plays_rightly and one.facts_read >= other.facts_read
            for one, other in pairs
        )
        if is_alike and anew.cases and (anew.is_whole or anew.run.was_stopped):
            self._cutter = cutter
            return anew
        return batch

    def _longest_that_fits(self, decks: Sequence[Transcript]) -> Batch:
        """Run 2 of the decks, then 4 and so on, until twice as many might pass our limits.

        Each batch is thus expected to fit. If one is cut off, the program is stuck, and not slow.
        """
        size, cost_before = 2, 0.0
        while True:
            run = self._run_on(decks[:size], Patience())
            if run.status is Status.CANCELLED:
                return Batch(run, decks[:size], [])
            cost = self.program.cost_of(run)
            added = cost - cost_before if size > 2 else cost / 2
            is_longest = size >= len(decks) or cost + _GROWTH * added > 1
            if is_longest or run.status is not Status.EXITED:  # reading is slow, so skip the others
                batch = self._read(run, decks[:size])
                if is_longest or not batch.is_whole:
                    return batch
            size, cost_before = 2 * size, cost

    def is_too_slow_for_two(self, alone: Sequence[Case]) -> bool:
        """Tell whether these runs of one deck each leave no room for a second."""
        cost = max(self.program.cost_of(case.run) for case in alone if case.run)
        return (1 + _GROWTH / 2) * cost > 1

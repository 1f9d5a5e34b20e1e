"""Which runs to make: one for all the decks if that works, and else one for each."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from clockreplay.analysis.transcript import Doubt
from clockreplay.analysis.workers import in_order
from clockreplay.game.record import LoggedResult
from clockreplay.trial import edges
from clockreplay.trial.cases import Case, Trial, find_cause
from clockreplay.trial.given_decks import Uva
from clockreplay.trial.runner import Ending, Program, Run

DECKS, DECKS_ONE_BY_ONE = 1000, 200
_SECONDS_LOST_TO_TIMEOUTS = 120
_KEPT_OF_A_RUN = 256 * 1024
_PROBES = 6  # the first few edges: four wins, and two losses

Progress = Callable[[int, int], object]  # runs done, out of how many


class NothingToCheckError(Exception):
    """`run` is one of the `count` runs, or of all the runs, whose output could not be judged."""

    def __init__(self, run: Run, doubt: Doubt | None = None, count: int | None = None) -> None:
        self.run, self.doubt, self.count = run, doubt, count


def in_parallel(
    program: Program, work: Callable[[int], Run], count: int, jobs: int, progress: Progress
) -> Generator[Run, None, None]:
    """In order. When the reader stops, the runs under way are ended."""
    runs = in_order(work, range(count), jobs, program.cancelled.set)
    try:
        for nth, run in runs:
            progress(nth + 1, count)
            yield run
    finally:
        runs.close()
        program.cancelled.clear()


@dataclass
class Plan:
    program: Program
    formats: Uva
    exact: bool
    jobs: int
    progress: Progress
    _lingers: bool = False

    def test(self, seed: int, count: int | None) -> Trial:
        cases = [Case(deck) for deck in edges.decks(seed, DECKS if count is None else count)]
        run, answers = self._together(cases)
        if len(answers) >= len(cases):
            trial = self._from_one_run(cases, run, answers)
        else:
            few = cases if count is not None else cases[: len(edges.EDGE_SEEDS) + DECKS_ONE_BY_ONE]
            trial = self._from_many_runs(cases, few, run, answers)
        if trial.example and not trial.example.run:  # to see its moves, if it prints any
            [again] = self._alone([trial.example])
            if again.found and trial.example.found and again.found[1:] == trial.example.found[1:]:
                trial.example.printout = again.printout
                vars(trial.example).pop("problem", None)
        if 2 * len(trial.failures) > len(trial.cases) and not trial.cause:
            again_and_again = self._alone(trial.failures[-1:] * 3)
            trial.varies = len({case.found and case.found[1:] for case in again_and_again}) > 1
        return trial

    def _together(self, cases: Sequence[Case]) -> tuple[Run, list[LoggedResult]]:
        text = self.formats.write([case.deck for case in cases])
        [run] = in_parallel(self.program, lambda _: self.program.run(text), 1, 1, lambda *_: None)
        return run, self.formats.answers(run, cases)

    def _from_one_run(self, cases: list[Case], run: Run, answers: list[LoggedResult]) -> Trial:
        for case, answer in zip(cases, answers, strict=False):
            case.found = answer
        if self.exact:
            self.formats.mark_misspelt(run.output, cases)
        self._lingers = run.was_stopped
        lingered = None if run.ending is Ending.EXITED else run
        trial = Trial(cases, lingered=lingered, extra_answers=len(answers) - len(cases))
        wrong = [case for case in cases[1:] if not case.plays_rightly]
        if wrong and not trial.cause and self._fare_otherwise_alone(wrong[:8]):
            alone = self._alone([cases[0], *wrong])
            right = [case for case in cases[1:] if case.plays_rightly]
            is_state_alone = len(alone) > len(wrong) and all(c.plays_rightly for c in alone)
            others = [] if is_state_alone or not find_cause(alone) else self._alone(right)
            return replace(trial, alone=alone + others)
        return trial

    def _fare_otherwise_alone(self, cases: list[Case]) -> bool:
        alone = self._alone(cases)
        differ = (
            a.found and b.found and a.found[1:] != b.found[1:]
            for a, b in zip(alone, cases, strict=True)
        )
        return any(differ) and (
            all(case.plays_rightly for case in alone) or bool(find_cause(alone))
        )

    def _from_many_runs(
        self, cases: list[Case], few: list[Case], run: Run, answers: list[LoggedResult]
    ) -> Trial:
        """Too few answers: it takes one deck a run, or has no answer for some decks."""
        self._lingers = run.was_stopped and len(answers) == 1
        probes = self._alone([*cases[3:_PROBES], cases[len(edges.EDGE_SEEDS) - 2]])
        answered = [case for case in probes if case.is_answered]
        if not answered and not answers:
            raise NothingToCheckError(probes[-1].run or run)
        one_deck = len(answers) <= 1 and self._answers_only_once(answered[-1:] * 2)
        wanted = few if one_deck or not any(case.found for case in probes) else cases
        done = self._alone(wanted)
        lingered = next(
            (c.run for c in done if c.is_answered and c.run and c.run.ending is not Ending.EXITED),
            None,
        )
        trial = Trial(done, one_deck, lingered=lingered, untested=len(wanted) - len(done))
        if one_deck or not answers or not all(case.plays_rightly for case in done):
            return trial
        together = [Case(case.deck, answer) for case, answer in zip(cases, answers, strict=False)]
        if run.was_stopped and all(c.is_right for c in together[:-1]):
            return replace(trial, too_slow_for_all=True)
        return replace(
            trial, cases=together + [Case(c.deck) for c in cases[len(answers) :]], alone=done
        )

    def _answers_only_once(self, twice: list[Case]) -> bool:
        if not twice or not twice[0].run:
            return False
        text = self.formats.write([case.deck for case in twice])
        [run] = in_parallel(self.program, lambda _: self._run(text), 1, 1, lambda *_: None)
        if twice[0].found and twice[0].found.turned is not None:
            return len(self.formats.answers(run, twice)) < 2
        return len(run.output) < 1.5 * len(twice[0].run.output)

    def _run(self, text: bytes) -> Run:
        run = self.program.run(text, self.formats.has_answered if self._lingers else None)
        if run.was_stopped and self.formats.has_answered(run.output):
            self._lingers = True
        return run._replace(output=run.output[:_KEPT_OF_A_RUN])

    def _alone(self, cases: Sequence[Case]) -> list[Case]:
        """A run for each. It gives up once runs with no answer have wasted minutes."""
        done: list[Case] = []
        lost = 0.0

        def work(nth: int) -> Run:
            return self._run(self.formats.write([cases[nth].deck]))

        with closing(in_parallel(self.program, work, len(cases), self.jobs, self.progress)) as runs:
            for case, run in zip(cases, runs, strict=False):
                done.append(Case(case.deck, run=run))
                if run.ending is Ending.TIMED_OUT and not self.formats.has_answered(run.output):
                    lost += self.program.timeout / self.jobs
                if lost > _SECONDS_LOST_TO_TIMEOUTS and len(done) > _PROBES:
                    break
        self.formats.read_each(done)
        for case in done if self.exact else ():
            self.formats.mark_misspelt(case.run.output if case.run else b"", [case])
        return done

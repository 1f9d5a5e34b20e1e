"""Test a program that deals for itself.

1. `own_runs.py` runs it, and cuts what it prints into games.
2. Its habits are learnt from the first games, and every game is then read by them and judged.
3. If it seeds from the clock (`repeats.py`), it is run again, a second at a time.
4. Its games together are held to the odds (`fairness.py`).
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import chain, repeat, tee

from clockreplay.errors import InputError
from clockreplay.game.transcript import Transcript
from clockreplay.judge import doubts
from clockreplay.judge.case import Case
from clockreplay.judge.fairness import Results
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.judge.output import (
    answer_with_no_card,
    breaks_off,
    missing_if_cut_short,
    with_one_line,
)
from clockreplay.judge.own_runs import FirstRun, OwnGame, first_run, games_of_runs
from clockreplay.judge.probe import SECONDS_FOR_THE_CLOCK
from clockreplay.judge.repeats import Repeats
from clockreplay.judge.run import Run
from clockreplay.judge.runner import Program
from clockreplay.judge.trial import OwnShuffle, Trial, Watcher
from clockreplay.printouts.readings.broken_deal import broken_deal
from clockreplay.printouts.readings.game import read_game
from clockreplay.printouts.readings.habits import Habits, Prints
from clockreplay.printouts.readings.learning import learn_habits
from clockreplay.printouts.readings.printout import Printout

RUNS = 100


def try_its_own_games(trial: Trial, program: Program, count: int, watcher: Watcher) -> Trial:
    """Run a program so many times, and return the trial of its games."""
    rules, first = trial.assignment.rules, first_run(program, trial.assignment.typed)
    trial = replace(trial, own_shuffle=OwnShuffle(first.pressed_enter))
    with closing(program.runs(repeat(first.typed, count - 1))) as later:
        runs = _Counted(chain([first.run], later), watcher)
        scorer, games = _after_learning(games_of_runs(iter(runs), rules), first)
        for game in games:
            watcher.latest = trial = scorer.with_game(trial, game)
    trial = trial.stopped() if runs.done < count else trial
    trial = _second_by_second(trial, program, scorer, watcher)
    found = OwnShuffle(
        first.pressed_enter, scorer.repeats.by_the_clock, scorer.results.judged(rules)
    )
    trial = replace(trial, own_shuffle=found)
    if trial.passed and scorer.habits.prints is not Prints.DEAL_AND_GAME:
        doubt = doubts.no_game_beside_a_deal(scorer.habits.prints, scorer.results.games, first.run)
        return trial.with_doubt(doubt)
    return trial


@dataclass
class _Counted:
    runs: Iterable[Run]
    watcher: Watcher
    done: int = 0

    def __iter__(self) -> Iterator[Run]:
        for run in self.runs:
            self.done += 1
            self.watcher.progress(self.done)
            yield run


@dataclass
class _Scorer:
    """Judge the games of one program, and keep count of them for the tests of its shuffle."""

    habits: Habits
    first: FirstRun
    repeats: Repeats
    results: Results = field(default_factory=Results)

    def with_game(self, trial: Trial, game: OwnGame) -> Trial:
        """Add a game as a flaw, as unread, or as a case. A repeated deal adds nothing."""
        printout, run, too_long = game
        if printout is None:
            return self._with_unread(trial, too_long, run) if too_long else trial.with_ending(run)
        if not printout.has_a_deal and (problem := broken_deal(printout)):
            return trial.with_flaw(Flaw(FlawKind.BAD_PACK, run, problem))
        record = self._read(printout)
        has_a_last_card = bool(record and Case(record).shows_its_last_card)
        if line := answer_with_no_card(printout.rows, has_a_last_card):
            return trial.with_flaw(Flaw(FlawKind.NAMES_NO_CARD, run, line))
        record = record and missing_if_cut_short(record, run)
        if record and self._can_be_judged(record, run):
            return self._with_case(trial, Case(record, run), run)
        if breaks_off(run) and not self._wanted_a_reply(run):
            return trial.with_flaw(Flaw(FlawKind.BREAKS_OFF, run))
        reason = record.doubt.problem if record and record.doubt else "it printed no whole game"
        return self._with_unread(trial, reason, run)

    def _can_be_judged(self, record: Transcript, run: Run) -> bool:
        """Tell whether a game was read. One that broke off counts, if the program is to blame."""
        if record.is_missing and not run.ended_in_peace:
            return self._plays and not self._wanted_a_reply(run)
        return not record.doubt

    def _wanted_a_reply(self, run: Run) -> bool:
        """Tell whether it may have broken off only because we did not answer its questions."""
        return self.first.lacks_replies or run.ran_out_of_input

    @property
    def _plays(self) -> bool:
        return self.habits.prints is not Prints.DEAL_ALONE

    def _read(self, printout: Printout) -> Transcript | None:
        with suppress(InputError):
            record = read_game(printout, self.habits)
            return record and with_one_line(record)
        return None

    def _with_case(self, trial: Trial, case: Case, run: Run) -> Trial:
        if self.repeats.note(case.record, run):
            return trial
        self.results.add(case)
        trial = trial.with_cases([case]) if self._plays else trial
        return trial.with_ending(run) if case.is_answered else trial

    def _with_unread(self, trial: Trial, reason: str, run: Run) -> Trial:
        return trial.with_unread_game(
            trial.doubt or doubts.unread_game(reason, run, self.habits.prints)
        )


def _after_learning(games: Iterator[OwnGame], first: FirstRun) -> tuple[_Scorer, Iterator[OwnGame]]:
    """Return a scorer that has learnt from the first games, and all the games from the start."""
    games, to_learn_from, to_time = tee(games, 3)
    habits = learn_habits(game.printout for game in to_learn_from if game.printout)
    return _Scorer(habits, first, Repeats(game.run for game in to_time)), games


def _second_by_second(trial: Trial, program: Program, scorer: _Scorer, watcher: Watcher) -> Trial:
    """Run a program that seeds from the clock again, since it has shown too few games.

    It must show two. While there is a deadline to end the waiting, it must also show a win.
    """
    results = scorer.results
    while scorer.repeats.by_the_clock:
        may_wait = time.monotonic() < program.deadline < float("inf")
        if results.games > 1 and (results.wins or trial.wrong or not may_wait):
            break
        time.sleep(SECONDS_FOR_THE_CLOCK)
        scorer.repeats.after_a_wait()
        games_before = results.games
        for game in games_of_runs(program.runs([scorer.first.typed]), trial.assignment.rules):
            trial = watcher.saw(scorer.with_game(trial, game))
        can_pass = scorer.habits.prints is Prints.DEAL_AND_GAME  # or a win is not worth the wait
        if results.games == games_before or not can_pass:
            break
    return trial

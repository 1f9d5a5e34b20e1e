"""Read runs on our decks into cases, whether a run had one deck or a batch of them."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from clockreplay.formats import limits
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.judge.case import Case
from clockreplay.judge.closing_lines import ClosingLines
from clockreplay.judge.edges import EDGE_SEEDS
from clockreplay.judge.outline import Outline, outline_of
from clockreplay.judge.output import answer_with_no_card, breaks_off, games_of, read_game, rows_of
from clockreplay.judge.runner import Run, Status
from clockreplay.printouts.endings.meanings import Meanings
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.pairing import meanings_of
from clockreplay.printouts.rows import Row

TOO_MANY_EXTRA_GAMES = 3  # then what it printed is not one game for each deck
_GAMES_SAMPLED = 60
_SAME_ANSWERS_OF_A_LOOP = 20


class Batch(NamedTuple):
    """Hold one run on several decks, with a case for each deck up to the last that it answered."""

    run: Run
    decks: Sequence[Transcript]
    cases: list[Case]
    left_over: Sequence[Row] = ()  # what follows the last deck's game, and looks like another

    @property
    def is_whole(self) -> bool:
        return len(self.cases) == len(self.decks)

    @property
    def is_mostly_right(self) -> bool:
        """Tell whether it leaves no doubt that the program reads its decks."""
        right = sum(case.plays_rightly for case in self.cases)
        return self.is_whole and right > len(self.decks) / 2

    @property
    def right_at_first(self) -> int:
        """Count the decks before the first that got a wrong answer, or none."""
        wrong = (n for n, case in enumerate(self.cases) if not case.plays_rightly)
        return next(wrong, len(self.cases))

    @property
    def may_be_cut_badly(self) -> bool:
        """Tell whether it lacks some games, though the right answers stand somewhere in it."""
        if self.is_whole or self.was_cut_off:
            return False
        decks = self.decks[:2] if self.run.was_stopped else self.decks
        return bool(outline_of(rows_of(self.run.output), decks).facts)

    @property
    def extra_answer(self) -> str:
        """Return a line that answers no deck, and is written as the last deck's answer is."""
        if self.run.was_stopped:
            return ""  # it is judged on its answers, whatever it then floods us with
        last = self.cases[-1].record.lines[-1:]
        shapes = {row.shape for seen in last for row in rows_of(seen.text.encode())}
        return next(
            (row.text for row in self.left_over if row.shape in shapes and stated_by(row)), ""
        )

    @property
    def was_cut_off(self) -> bool:
        """Tell whether we stopped it before its last answer, and before any wrong one."""
        return self.run.was_stopped and self.right_at_first == len(self.cases) < len(self.decks)


class _Game(NamedTuple):
    deck: Transcript
    rows: Sequence[Row]
    run: Run | None = None  # if the deck had it to itself


def read_batch(
    run: Run, decks: Sequence[Transcript], deadline: float, closing: ClosingLines | None = None
) -> Batch:
    """Read one run on several decks. It has no cases if its games cannot be told apart.

    A very long output may take us past the deadline. The batch then holds just the decks read.
    """
    games, cases = games_of(run, len(decks), closing), []
    is_long = run.status is Status.EXITED and len(run.output) > limits.GAME_BYTES
    for case in _cases(map(_Game, decks, games), _GAMES_SAMPLED):
        cases.append(case)
        if is_long and len(cases) >= _GAMES_SAMPLED and time.monotonic() > deadline:
            decks, games = decks[: len(cases)], iter([])
            break
    extra = list(islice(games, TOO_MANY_EXTRA_GAMES))
    if run.was_stopped and _repeats_one_answer(cases):
        cases = cases[:1]
    if len(extra) == TOO_MANY_EXTRA_GAMES and not run.was_stopped:
        return Batch(run, decks, [])
    if run.was_stopped and Batch(run, decks, cases).right_at_first == len(cases) - 1:
        cases.pop()  # we may have stopped it in the middle of that game
    while cases and not (cases[-1].is_answered or cases[-1].half_answer):
        cases.pop()
    if any(case.record.doubt for case in cases):
        return Batch(run, decks, [])
    return Batch(run, decks, cases, list(chain(*extra)))


def read_singly(runs: Iterable[Run], decks: Iterable[Transcript]) -> Iterator[Case]:
    """Yield a case for each deck that had a run of its own."""
    pairs = zip(map(_short, runs), decks, strict=False)
    games = (_Game(deck, _all_of_one_game(run), run) for run, deck in pairs)
    return _cases(games, len(EDGE_SEEDS))


def _cases(games: Iterator[_Game], sampled: int) -> Iterator[Case]:
    """Read each game in the light of the first few."""
    sample = list(islice(games, sampled))
    meanings = meanings_of([game.rows for game in sample], [game.deck for game in sample])
    first = [_case(game, meanings) for game in sample]
    usual = {
        fact
        for fact in ("count", "last")
        if 2 * sum(fact in case.shown for case in first) > len(first)
    }
    later = ((game, _case(game, meanings)) for game in games)
    for game, case in chain(zip(sample, first, strict=True), later):
        yield _held_to(usual, game, case) if case.plays_rightly else case


def _case(game: _Game, meanings: Meanings) -> Case:
    deck, rows, run = game
    record = read_game(rows, deck, meanings, run is None or run.status is Status.EXITED)
    if record.doubt and run and breaks_off(run):
        record = replace(deck, is_missing=True)
    case = Case(record, run, outline_of(rows, [deck]) if run else Outline())
    if line := answer_with_no_card(rows, case.shows_its_last_card):
        return _half_answered(case, line)
    return _doubted(case) if _may_hold_the_right_answer(game, case) else case


def _may_hold_the_right_answer(game: _Game, case: Case) -> bool:
    """Tell whether the text of a game that looks wrong may say the right thing in other words."""
    said, moves = case.record.result, case.game.moves
    if not case.is_answered and not case.surely_lacks_an_answer:
        wanted = {"last"}  # Gewonnen, zuletzt KD
    elif said and any((move.n, move.card) == (said.turned, said.last) for move in moves[:-1]):
        wanted = {"count", "last"}  # The third king, KS, was card 7
    else:
        return False
    return wanted <= outline_of(game.rows, [game.deck]).facts


def _held_to(usual: set[str], game: _Game, case: Case) -> Case:
    """Hold a game to what most games show, so that `You win!` cannot stand for `52,KD`."""
    unread = usual - case.shown
    absent = unread and unread - outline_of(game.rows, [game.deck]).facts
    if "last" in absent:
        line = case.found and case.found.line
        ending = next((row for row in game.rows if row.line == line), game.rows[-1])
        return _half_answered(case, ending.text.strip())
    # A count may be in words, and there are too many ways to say "all the cards".
    return _doubted(case) if absent and not case.game.result.won else case


def _doubted(case: Case) -> Case:
    doubt = Doubt("it gave no whole answer that could be read", "")
    return replace(case, record=replace(case.record, is_missing=False, doubt=doubt))


def _half_answered(case: Case, line: str) -> Case:
    record = replace(case.record, is_missing=True, result=None, doubt=None)
    return replace(case, record=record, half_answer=line)


def _all_of_one_game(run: Run) -> list[Row]:
    """Return all that a run of one deck printed, or only its first game if it never ended."""
    games = games_of(run, 1)
    return next(games, []) if run.was_stopped else list(chain(*games))


def _short(run: Run) -> Run:
    return run._replace(output=run.output[: limits.GAME_BYTES])


def _repeats_one_answer(cases: Sequence[Case]) -> bool:
    """Tell whether a program that had to be stopped only kept on printing its first answer."""
    return (
        len(cases) > _SAME_ANSWERS_OF_A_LOOP
        and len({case.found and case.found[1:] for case in cases}) <= 2
    )

"""Read what a program printed for each of our decks into a case."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, tee
from typing import NamedTuple

from clockreplay.formats import limits
from clockreplay.game.transcript import Doubt, Pairing, Transcript
from clockreplay.judge.case import Case
from clockreplay.judge.edges import EDGES
from clockreplay.judge.outline import Outline, outline_of
from clockreplay.judge.output import (
    answer_with_no_card,
    breaks_off,
    games_of,
    missing_if_cut_short,
    read_for_a_deck,
    with_one_line,
)
from clockreplay.judge.run import Run
from clockreplay.printouts.pairing import Pair, pair_with_decks
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.rows import Row


class _Printed(NamedTuple):
    """Hold a deck, the rows that were printed for it, and the case that they make by themselves."""

    deck: Transcript
    rows: Sequence[Row]
    case: Case


def read_singly(runs: Iterable[Run], decks: Iterable[Transcript]) -> Iterator[Case]:
    """Yield a case for each deck that had a run of its own."""
    to_read, to_keep = tee(map(_short, runs))
    pairs = pair_with_decks(map(_all_of_one_game, to_read), decks, EDGES)
    return read_cases(pairs, to_keep, EDGES)


def read_like(known: Case, run: Run, deck: Transcript) -> Case:
    """Read a run of one deck by the habits of another case, since one game shows too few."""
    run = _short(run)
    return _case(deck, _all_of_one_game(run), known.habits, run)


class _Usual(NamedTuple):
    """Hold which of "count" and "last" most games show, and the shapes of their lines."""

    facts: set[str]
    shapes: set[str]


def read_cases(pairs: Iterable[Pair], runs: Iterable[Run | None], sampled: int) -> Iterator[Case]:
    """Read each game in the light of the first few, until the games or the decks run out.

    `runs` has the run that each deck had to itself, if it had one.
    """
    games = _printed(pairs, runs)
    sample = list(islice(games, sampled))
    usual = _usual_in(sample)
    return (_held_to(usual, game) if usual else game.case for game in chain(sample, games))


def _printed(pairs: Iterable[Pair], runs: Iterable[Run | None]) -> Iterator[_Printed]:
    for (deck, rows, habits), run in zip(pairs, runs, strict=False):
        if deck is None or rows is None:
            return
        yield _Printed(deck, rows, _case(deck, rows, habits, run))


def _usual_in(games: Sequence[_Printed]) -> _Usual | None:
    """Return what is usual in the games with an answer, unless those are the fewer."""
    answered = [game for game in games if game.case.is_answered]
    if 2 * len(answered) < len(games):
        return None
    shown = Counter(fact for game in answered for fact in game.case.facts_read)
    facts = {fact for fact, times in shown.items() if 2 * times > len(games)}
    return _Usual(facts, {row.shape for game in answered for row in game.rows})


def _case(deck: Transcript, rows: Sequence[Row], habits: Habits, run: Run | None) -> Case:
    record = with_one_line(read_for_a_deck(rows, deck, habits))
    record = missing_if_cut_short(record, run) if run else record
    if record.doubt and run and breaks_off(run):
        record = deck.as_missing()
    case = Case(record, run, outline_of(rows, [deck]) if run else Outline(), habits=habits)
    line = answer_with_no_card(rows, case.shows_its_last_card) or _number_for_a_card(rows, case)
    if line:
        return _half_answered(case, line)
    return _doubted(case) if _may_tell_of_an_earlier_move(rows, case) else case


def _number_for_a_card(rows: Sequence[Row], case: Case) -> str:
    """Return a line such as `44,Q` or `44,38`, whose second part is not even the right rank."""
    if case.shows_its_last_card or case.record.moves:
        return ""
    right = case.game.result
    allowed = [right.last.rank, 52 - right.turned]  # the second is the number of cards left
    plain = (row.without_ranks() for row in rows)
    lines = (row for row in plain if row.shape == "#,#" and row.values[1] not in allowed)
    return next((row.text.strip() for row in lines), "")


def _may_tell_of_an_earlier_move(rows: Sequence[Row], case: Case) -> bool:
    """Tell whether its wrong answer is as true as `The third king, KS, was card 7`."""
    said = case.record.result
    if not said or case.plays_rightly:
        return False
    if all((move.n, move.card) != (said.turned, said.last) for move in case.game.moves[:-1]):
        return False
    return {"count", "last"} <= outline_of(rows, [case.record]).facts


def _held_to(usual: _Usual, game: _Printed) -> Case:
    """Hold a game to what most games show, so that `You win!` cannot stand for `52,KD`."""
    case = game.case
    if not case.is_answered and not case.surely_lacks_an_answer:
        # A line that no other game has may be its answer: `Gewonnen, zuletzt Kreuz-König`.
        return _doubted(case) if any(row.shape not in usual.shapes for row in game.rows) else case
    unread = usual.facts - case.facts_read if case.plays_rightly else set()
    absent = unread and unread - outline_of(game.rows, [game.deck]).facts
    if "last" in absent:
        line = case.found and case.found.line
        ending = next((row for row in game.rows if row.line == line), game.rows[-1])
        return _half_answered(case, ending.text.strip())
    # A count may be in words, and there are too many ways to say "all the cards".
    return _doubted(case) if absent and not case.game.result.won else case


def _doubted(case: Case) -> Case:
    doubt = Doubt("it gave no whole answer that could be read", "")
    return replace(case, record=replace(case.record, pairing=Pairing.PLAIN, doubt=doubt))


def _half_answered(case: Case, line: str) -> Case:
    return replace(case, record=case.record.as_missing(), half_answer=line)


def _all_of_one_game(run: Run) -> list[Row]:
    """Return all that a run of one deck printed, or only its first game if it never ended."""
    games = games_of(run, 1)
    return next(games, []) if run.was_stopped else list(chain(*games))


def _short(run: Run) -> Run:
    return run._replace(output=run.output[: limits.GAME_BYTES])

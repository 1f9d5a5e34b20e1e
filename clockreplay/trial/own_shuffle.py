"""Reading the runs of a program that deals for itself. Together they show how it lists a deal."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from clockreplay.analysis.fairness import judge_deals, judge_results
from clockreplay.analysis.odds import Stats
from clockreplay.analysis.transcript import Transcript
from clockreplay.errors import InputError
from clockreplay.formats.request import Request
from clockreplay.formats.source import Source
from clockreplay.game.order import Order
from clockreplay.game.record import LoggedResult, Record
from clockreplay.game.rules import Rules
from clockreplay.printouts.dealless import read_without_a_deal
from clockreplay.printouts.holding import Printout
from clockreplay.printouts.text import read_text
from clockreplay.trial.cases import Case, Trial
from clockreplay.trial.given_decks import games_of, result_of, text_of
from clockreplay.trial.plan import NothingToCheckError
from clockreplay.trial.runner import Ending, Run


def read_runs(runs: Sequence[Run]) -> Trial:
    cases: list[Case] = []
    plain: list[Record] = []
    doubted: list[tuple[Run, Record]] = []
    silent: list[Run] = []
    for run in runs:
        records = _records(run)
        silent += [] if records else [run]
        for record in records:
            if Transcript.of(record).doubt:
                doubted.append((run, record))
            elif Transcript.of(record).has_something_to_check:
                cases.append(_case(record, run))
            else:
                plain.append(record)
    settled, doubted = _settle(doubted, cases)
    cases += settled
    if not cases and not plain and not doubted:
        return _from_results_alone(runs)
    lost = [Case(record, run=run) for run, record in doubted if run.ending is not Ending.EXITED]
    if cases and (plain or lost):  # it printed its deal, and no game
        cases += [*lost, *map(Case, plain)]
        doubted, plain = [pair for pair in doubted if pair[0].ending is Ending.EXITED], []
    trial = _judged(cases, [*plain, *(record for _, record in doubted)], runs)
    if trial.passed and (doubted or silent):
        run, doubt = (
            (doubted[0][0], Transcript.of(doubted[0][1]).doubt) if doubted else (silent[0], None)
        )
        raise NothingToCheckError(run, doubt, len(doubted) + len(silent))
    return trial


def _records(run: Run) -> list[Record]:
    with suppress(InputError):
        return read_output(text_of(run.output))
    return []


def _case(record: Record, run: Run) -> Case:
    deck = replace(record, moves=None, result=None)
    found = record.result if Transcript.of(record).is_an_answer else result_of(record)
    if record.rules is not Rules.CLASSIC and not Transcript.of(record).is_an_answer:
        found = None  # then a log is longer than the cards turned
    return Case(deck, found, record, run._replace(output=run.output[:20_000]))


def _settle(
    doubted: list[tuple[Run, Record]], cases: list[Case]
) -> tuple[list[Case], list[tuple[Run, Record]]]:
    """One run cannot show its order, but many can: the one under which most of them are right."""
    shown = Counter(case.deck.order for case in cases if case.printout and case.printout.moves)
    orders = [order for order, _ in shown.most_common(1) if order] or list(Order)
    sample = doubted[:40]
    right = {
        o: sum(bool((c := _in_order(run, o)) and c.is_right) for run, _ in sample) for o in orders
    }
    for case in cases:
        if case.deck.order in right and case.is_right:
            right[case.deck.order] += 1
    best = max(right, key=right.__getitem__)
    if not shown and (right[best] < 5 or 3 * right[best] < len(sample)):
        return [], doubted
    tried = [(_in_order(run, best), (run, record)) for run, record in doubted]
    return [case for case, _ in tried if case], [pair for case, pair in tried if not case]


def _in_order(run: Run, order: Order) -> Case | None:
    text = text_of(run.output)
    with suppress(InputError):
        deal = read_output(text, order)[0]
        if (
            deal.order is order
            and (record := Transcript.of(read_output(text, deal=deal)[0])).doubt is None
        ):
            return _case(record, run)
    return None


def _judged(cases: list[Case], unplayed: list[Record], runs: Sequence[Run]) -> Trial:
    decks = [*(case.deck for case in cases), *unplayed]
    return Trial(
        cases,
        lingered=next((run for run in runs if run.ending is not Ending.EXITED), None),
        fairness=judge_deals(decks, decks[0].rules),
    )


def _from_results_alone(runs: Sequence[Run]) -> Trial:
    """With no deal in sight, no game can be checked, but their odds can."""
    results = list(map(_result, runs))
    if None in results:
        raise NothingToCheckError(runs[results.index(None)], None, results.count(None))
    known = [result for result in results if result]
    counts = Counter(result.turned for result in known if result.turned is not None)
    wins = sum(result.turned == 52 if result.won is None else result.won for result in known)
    turned = dict(sorted(counts.items())) if counts.total() == len(known) else None
    return Trial(
        [],
        fairness=judge_results(Stats(Rules.CLASSIC, None, len(known), wins, turned)),
    )


def _result(run: Run) -> LoggedResult | None:
    with suppress(InputError):
        record = read_without_a_deal(Printout(next(games_of(run.output, 0), [])), Rules.CLASSIC)
        return record.result if record else None
    return None


def read_output(text: str, order: Order | None = None, deal: Record | None = None) -> list[Record]:
    source = Source("", text.encode())
    request = Request(source, order=order, deal=deal)
    return [record for _, record in source.select(read_text([], source.stream(), request))]

"""Cut a failing game down, for as long as the program still fails on it in the same way.

Any order of cards that ends with the fourth king is the game of some deal. So any cards but the
kings can be dropped from a game, and the program can be given the deal of what is left.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import islice

from clockreplay.game.cards import KING, Card
from clockreplay.game.deal import deal_turning
from clockreplay.game.engine import play
from clockreplay.game.record import Record
from clockreplay.game.transcript import Transcript
from clockreplay.judge.case import Case

# It runs the program on some decks, and yields the cases of at least those that fail. They are read
# by the habits of the case that it is given.
Retry = Callable[[Sequence[Transcript], Case], Generator[Case, None, None]]

_MOST_RUNS = 120  # enough to drop each card of a won game in turn


def least_failure(case: Case, retry: Retry, is_alike: Callable[[Case], bool]) -> Case:
    """Return the shortest case found that fails as this one does, and that `is_alike` accepts."""
    least, runs_left = case, _MOST_RUNS
    while decks := _shorter_decks(least):
        with closing(retry(decks, case)) as cases:
            for tried in islice(cases, runs_left):
                runs_left -= 1
                if _fails_in_the_same_way(tried, case) and is_alike(tried):
                    least = tried
                    break
            else:
                break
    return least


def _shorter_decks(case: Case) -> list[Transcript]:
    """Return the decks of this game with some cards dropped, the shortest game first."""
    deal, rules = case.record.deal, case.record.rules
    turned = [move.card for move in play(Record(deal)).moves]
    lengths = {}
    for dropped in _cards_to_drop([card for card in turned if card.rank != KING]):
        kept = [card for card in turned if card not in dropped]
        shorter = deal_turning(kept, (card for card in deal.deck if card not in kept))
        lengths[shorter] = len(play(Record(shorter, rules)).moves)
    deals = [one for one in lengths if lengths[one] < len(case.game.moves)]
    deals.sort(key=lengths.__getitem__)
    return [Transcript(one, rules, order=case.record.order) for one in deals]


def _cards_to_drop(cards: Sequence[Card]) -> Iterator[set[Card]]:
    """Yield sets of these cards to try without.

    They are: every card; every card but one, for each rank; each half, each quarter and so on down
    to single cards; and all the cards of each rank.
    """
    yield set(cards)
    yield from (set(cards) - {card} for card in {card.rank: card for card in cards}.values())
    size = len(cards)
    while size > 1:
        size = (size + 1) // 2
        yield from (set(cards[start : start + size]) for start in range(0, len(cards), size))
    yield from ({card for card in cards if card.rank == rank} for rank in range(1, KING))


def _fails_in_the_same_way(tried: Case, case: Case) -> bool:
    if not case.is_answered:
        return tried.surely_lacks_an_answer and _way_of_ending(tried) == _way_of_ending(case)
    problem, first = tried.comparison.problem, case.comparison.problem
    if not (tried.is_answered and problem and first) or tried.record.doubt:
        return False
    if case.record.moves and not tried.record.moves:
        return False  # a log of little but kings may not be read as one
    # A wrong count must not turn into a wrong card, which may have a cause of its own.
    is_a_wrong_move = bool(first.n)
    shares_a_part = is_a_wrong_move or not _wrong_parts(tried).isdisjoint(_wrong_parts(case))
    return problem.kind is first.kind and shares_a_part


def _way_of_ending(case: Case) -> object:
    """Return how a run with no answer ended. An endless loop may be stopped at any of its lines."""
    run = case.run
    assert run
    if run.was_stopped:
        return "stopped"
    return bool(case.half_answer), run.code, run.source and (run.source.file, run.source.line)


def _wrong_parts(case: Case) -> set[str]:
    said = {part: getattr(case.found, part, None) for part in ("turned", "last", "won")}
    return {part for part in said if said[part] not in (None, getattr(case.game.result, part))}

"""Which way a program dealt the cards that it printed.

`game/order.py` lists the ways. One game offers each as a `Candidate`, for `own_deal.py` to choose
from. Many games show the program's habit, even where some of them are played wrongly.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from clockreplay.game.deal import Deal
from clockreplay.game.engine import play
from clockreplay.game.faults import compare
from clockreplay.game.opening import follow, printed
from clockreplay.game.order import Dealing
from clockreplay.game.record import Record
from clockreplay.game.transcript import Transcript
from clockreplay.printouts.boards.layouts import Layout
from clockreplay.printouts.moves.scores import is_a_log
from clockreplay.printouts.readings.habits import Habits, Prints
from clockreplay.printouts.readings.printout import Printout
from clockreplay.replay.causes.diagnosis import diagnose
from clockreplay.replay.causes.model import Model

_BOARDS_TRIED = 3


class Candidate(NamedTuple):
    """Hold a deal that a printout may mean. One with no `layout` is that of a seed or a code."""

    deal: Transcript
    layout: Layout | None = None
    other_dealing: Dealing | None = None  # if it is not the plain deal of that layout
    is_assumed: bool = True  # the text states it, or its shape implies it
    is_ruled_out: bool = False  # the text states another


def candidates(printout: Printout) -> Iterator[Candidate]:
    """Yield each deal that a printout may mean, the likeliest first."""
    named = [record.deal for record in printout.named.values()]
    for layout in _leading_boards(printout):
        if layout.plain is None:
            continue
        plain, is_stated = printout.ruled(layout.plain.record), layout.plain.is_stated
        for dealing in _other_dealings(layout) if named and not is_stated else ():
            if layout.deals[dealing] in named:
                yield Candidate(plain.dealt(dealing), layout, dealing)
        yield Candidate(plain, layout)
        for dealing in _other_dealings(layout):
            yield Candidate(plain.dealt(dealing), layout, dealing, False, is_ruled_out=is_stated)
    yield from (Candidate(printout.ruled(record)) for record in printout.named.values())


def _other_dealings(layout: Layout) -> list[Dealing]:
    return list(layout.deals)[1:]


def _leading_boards(printout: Printout) -> Iterator[Layout]:
    """Yield the first boards. A program may print its pack before it shuffles, and after."""
    layouts = printout.layouts[:_BOARDS_TRIED]
    yield from layouts[:1]
    for one, following in pairwise(layouts):
        if any(row.cards for row in printout.rows[one.board.span.stop : following.board.start]):
            return
        yield following


def on_the_dealing(chosen: Candidate, is_shown: bool) -> Sequence[str]:
    """Return the warnings on how a deal was read. `is_shown` says that its game bears that out."""
    plain = chosen.layout and chosen.layout.plain
    if not plain:
        return ()
    if chosen.other_dealing:
        return [_the_text_shows(chosen.other_dealing)]
    if plain.guess and is_shown:
        return [*plain.record.warnings, _the_text_shows(plain.record.listed_order.dealing)]
    return plain.as_assumed.warnings


def only_the_answer_shows(chosen: Candidate) -> str:
    assert chosen.other_dealing
    return f"only the answer suggests that the deal is read {_how(chosen.other_dealing)}"


def _the_text_shows(dealing: Dealing) -> str:
    return f"the rest of the text shows that the deal is read {_how(dealing)}"


def _how(dealing: Dealing) -> str:
    return f"{f'as --order {dealing.order}' if dealing.order else 'thus'}: {dealing.meaning}"


def deal_by_habit(printout: Printout, habits: Habits) -> Transcript | None:
    """Return the deal of one game, if its program's other games settle how to read that."""
    is_settled = habits.dealing or habits.prints is Prints.DEAL_ALONE
    layout = dealt_board(printout) if is_settled else None
    if layout is None or layout.plain is None:
        return None
    record, is_stated, _ = layout.plain
    deal = record.deal
    if habits.dealing and not is_stated:
        deal = layout.deals.get(habits.dealing, deal)
    return printout.ruled(Transcript(deal, suited=record.suited))


def dealt_board(printout: Printout) -> Layout | None:
    """Return the last board before the moves. Any above it are the pack on its way there."""
    if not printout.has_a_deal:
        return None
    boards = list(_leading_boards(printout))
    deals = [one for one in boards if one.plain and (one is boards[0] or _is_dealt(one, boards[0]))]
    return deals[-1] if deals else None


def _is_dealt(layout: Layout, first: Layout) -> bool:
    """Tell a deal from a closing board, and from a log that is followed by the cards left over."""
    is_a_game = any(is_a_log(layout.board.cards, deal) for deal in first.deals.values())
    return not (
        layout.is_sorted or layout.may_be_a_log or layout.board.starts_with_moves or is_a_game
    )


def dealing_of(records: Sequence[Transcript], layouts: Sequence[Layout]) -> Dealing | None:
    """Return how a program deals, if its games show that. Each was read against its plain deal.

    That is the way for which most games speak, and of several, the one for which they speak most
    strongly. If a mistake in its play spoils them all, it is the way that explains them together
    with that mistake.
    """
    support = defaultdict[Dealing, list[int]](list)
    for record, layout in zip(records, layouts, strict=True):
        for dealing, deal in layout.deals.items():
            support[dealing] += filter(None, [_support(record, deal)])
    of_most = [dealing for dealing in support if 2 * len(support[dealing]) > len(records)]
    best = max(of_most, key=lambda dealing: sum(support[dealing]), default=None)
    return best or _dealing_beside_mistakes(records, layouts[0])


def _support(record: Transcript, deal: Deal) -> int:
    """Count the first cards of a log that fit this deal. A right count or board is worth one.

    Two ways of dealing may put the same card on the centre, so the first card is not enough.
    """
    game, said = play(Record(deal, record.rules)), record.result
    if logged := [move.card for move in printed(record.moves)]:
        return follow(logged, [move.card for move in game.moves]).cards
    if said and said.turned is not None:
        return said.turned == game.result.turned
    says_enough = record.board or (said and game.result.won)  # `You lose` fits most deals
    return bool(says_enough) and not compare(replace(record, deal=deal)).problem


def _dealing_beside_mistakes(records: Sequence[Transcript], layout: Layout) -> Dealing | None:
    assert layout.plain
    plain = layout.plain.record
    listed = [replace(one, order=plain.order, origin=plain.origin) for one in records]
    found = diagnose(listed, [one.is_missing or bool(compare(one).problem) for one in listed])
    cause = found.causes or found.likely
    meant = Model(cause, listed[0]).dealing
    return meant if (cause or layout.piles) and meant in layout.deals else None

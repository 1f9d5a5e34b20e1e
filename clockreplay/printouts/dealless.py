"""Read a printout that gives no deal. Its moves or its answer can still be wrong on their face."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import CENTRE, Deal, wrong_cards
from clockreplay.game.faults import compare
from clockreplay.game.moves import Reason, Result
from clockreplay.game.record import LoggedMove, LoggedResult, rank_of
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Doubt, Transcript
from clockreplay.phrases import quote
from clockreplay.printouts.doubts import NAME_THE_DEAL, ONE_WAY, is_worded_like
from clockreplay.printouts.endings import summary
from clockreplay.printouts.moves.finder import Log, like_any_game, table_log
from clockreplay.printouts.printout import Printout
from clockreplay.printouts.reading import ending_roles, endings_around
from clockreplay.printouts.rows import Row
from clockreplay.replay.inference import deals_behind

_ANY_DEAL = Deal.from_deck(PACK)
_REPEATS_OF_ANOTHER_GAME = 8


def read_without_a_deal(
    printout: Printout, rules: Rules | None, is_sure: bool = False, skips: bool | None = None
) -> Transcript | None:
    """Return the game with a deal that was made to fit it, or None if the text shows no game.

    Unless `rules` are given, any rule set may excuse it. With `is_sure`, the text is known to be
    one game and no deck. `skips` says whether its program leaves out the opening card, if known.
    """
    boards = [layout for layout in printout.layouts if not layout.may_be_a_log]
    hidden = frozenset(at for one in boards if not one.board.is_sentences for at in one.board.span)
    log = _find_log(printout, hidden)
    moves = tuple(log.moves) if log else ()
    last = moves[-1].card if moves and isinstance(moves[-1].card, Card) else PACK[-1]
    logged = Result(len(moves) == 52, Reason.FOURTH_KING, len(moves), last)
    closing = log.rows[-1] + 1 if log else 0
    endings = endings_around(printout, log, hidden, closing, logged)
    result = summary(list(endings.values()), logged)
    if not log and not result:
        return None
    record = Transcript(_ANY_DEAL, rules or Rules.CLASSIC, result=result, dealless=True)
    if log:
        record = _likeliest(replace(record, moves=moves, suited=printout.is_suited), rules, skips)
        if compare(record).problem:
            record = replace(record, doubt=_find_doubt(printout, log, result, is_sure))
    elif result:
        record = _with_any_game(record, result)
    roles = ending_roles(endings) | (log.roles if log else {})
    return printout.account(record, roles, closing, logged.turned)


def broken_deal(printout: Printout) -> str:
    """Name what is wrong with the deal that a text starts with, if it is one but is no pack."""
    rows = [row for row in takewhile(lambda row: len(row.cards) != 1, printout.rows) if row.cards]
    placed = [(c, row.line) for row in rows for c in row.cards if isinstance(c, Card)][-52:]
    if len(placed) == 52 and len({line for _, line in placed}) in (1, 4, 13):
        return wrong_cards(placed, "line")
    piles = [(c, row.line) for row in rows[:13] for c in row.cards if isinstance(c, Card)]
    return wrong_cards(piles, "line") if _are_piles(rows[:13]) else ""


def _are_piles(rows: Sequence[Row]) -> bool:
    """Tell whether rows are `Pile 1: 2D 6S` to `Pile 13: 9D 8C`, however many cards they hold."""
    cards = [card for row in rows for card in row.cards]
    labels = [row.values for row in rows[:12]]
    is_numbered = labels in ([[n] for n in range(12)], [[n] for n in range(1, 13)])
    return len(rows) == 13 and is_numbered and len(set(cards)) == len(cards) >= 26


def _find_log(printout: Printout, hidden: frozenset[int]) -> Log | None:
    if printout.table and printout.table.entries[0].at not in hidden:
        return table_log(printout.table, [])
    finder = printout.finder(hidden)
    column = finder.likeliest()
    return finder.log(finder.best(like_any_game, column), []) if column else None


def _likeliest(record: Transcript, rules: Rules | None, skips: bool | None) -> Transcript:
    """Return the first reading under which the log is right, or else the plainest."""
    plainest = next(deals_behind(record))
    readings = (
        reading
        for other in ([rules] if rules else Rules)
        if record.suited or not other.row.colours
        for moves in _openings(record.moves or (), skips)
        for reading in deals_behind(replace(plainest, rules=other, moves=moves))
    )
    return next((reading for reading in readings if not compare(reading).problem), plainest)


def _openings(
    moves: tuple[LoggedMove, ...], skips: bool | None
) -> Iterator[tuple[LoggedMove, ...]]:
    """Yield the moves as they stand, and after an opening card that the program left out."""
    yield from [] if skips else [moves]
    ranks = [rank_of(move.card) for move in moves]
    spare = [c for c in PACK if ranks.count(c.rank) < 4 and c not in (move.card for move in moves)]
    opening = (card for card in reversed(spare) if moves[0].source in (None, card.rank))
    if skips is not False and moves[0].n is None and (card := max(opening, default=None)):
        yield LoggedMove(card, moves[0].line), *moves


def _with_any_game(record: Transcript, said: LoggedResult) -> Transcript:
    """Give an answer the deal of a game that is as like it as the rules allow."""
    turned = min(max(said.turned or (52 if said.won else 40), 4), 52)
    last = said.last if isinstance(said.last, Card) and said.last.rank == KING else PACK[-1]
    kings, others = (sorted(c for c in PACK if (c.rank == KING) == is_king) for is_king in (1, 0))
    cards = [*others[: turned - 4], *(king for king in kings if king != last), last]
    piles: dict[int, list[Card]] = {pile: [] for pile in range(1, CENTRE + 1)}
    for pile, card in zip([CENTRE, *(card.rank for card in cards)], cards, strict=False):
        piles[pile].append(card)
    spare = iter(others[turned - 4 :])
    deal = Deal([*pile, *islice(spare, 4 - len(pile))] for pile in piles.values())
    doubt = None if record.rules is Rules.CLASSIC else Doubt("found no deal", NAME_THE_DEAL)
    return replace(record, deal=deal, unseen=frozenset(PACK), doubt=doubt)


def _find_doubt(
    printout: Printout, log: Log, result: LoggedResult | None, is_sure: bool
) -> Doubt | None:
    """Return the reason, if there is one, why these cards may not be all the moves of one game."""
    rows, cards = printout.rows, [move.card for move in log.moves]
    has_piles = any(move.source or move.target for move in log.moves)
    is_bare = not any(rows[at].words for at in log.rows) and not result
    if not is_sure and not has_piles and (len(cards) > 50 or is_bare):
        return Doubt(f"found {len(cards)} cards, which may be a log or a deck", NAME_THE_DEAL)
    if problem := broken_deal(printout):
        return Doubt(f"the text starts with a deal that is no pack ({problem})", "Mend the deal.")
    if not printout.is_suited:
        return Doubt("with no suits and no deal, any number may be a card", NAME_THE_DEAL)
    if not is_sure and len(cards) - len(set(cards)) > _REPEATS_OF_ANOTHER_GAME:
        return Doubt("these may be the moves of several games, with no deal", NAME_THE_DEAL)
    lacks_a_king = sum(rank_of(card) == KING for card in set(cards)) < 4
    first = max(log.rows[0] - 1, 0)
    for at, row in enumerate(rows[first : log.rows[-1] + 3], first):
        names_a_king = at not in log.roles and re.search(r"(?i)\bking\b", row.text)
        is_unread = row.misspelt or is_worded_like(row, rows[log.usual_row])
        if is_unread or (lacks_a_king and names_a_king and not _follows_a_king(log, at)):
            return Doubt(f"{quote(row.misspelt or row.text)} may be a move", ONE_WAY, row.line)
    return None


def _follows_a_king(log: Log, at: int) -> bool:
    """Tell whether a line such as `A king!` only remarks on the move above it."""
    moves_above = bisect_left(log.rows, at)
    return moves_above > 0 and rank_of(log.moves[moves_above - 1].card) == KING

"""Learn, from many games of a program that deals for itself, how to read each one of them.

One game cannot show in which order its deck was dealt, but forty can.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from clockreplay.errors import InputError
from clockreplay.formats.lines import ignore_warning
from clockreplay.formats.source import Source
from clockreplay.game.deal import Deal
from clockreplay.game.engine import play
from clockreplay.game.faults import compare
from clockreplay.game.opening import Opening, opening_of, opens_like, printed
from clockreplay.game.record import Record, same_card
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript
from clockreplay.judge.output import read_game
from clockreplay.printouts.boards.layouts import Layout, deal_or_none
from clockreplay.printouts.endings.meanings import Meanings, learn_meanings
from clockreplay.printouts.moves.scores import is_a_log
from clockreplay.printouts.readings.dealless import read_without_a_deal
from clockreplay.printouts.readings.own_deal import OwnDeal
from clockreplay.printouts.readings.printout import Printout
from clockreplay.replay.causes.diagnosis import diagnose
from clockreplay.replay.causes.model import Model
from clockreplay.replay.causes.stages import FEWEST_GAMES


@dataclass(frozen=True)
class Habits:
    rules: Rules
    has_deals: bool
    has_games: bool = True  # it prints deals or moves, and not only how each game ended
    plays: bool = True  # it prints more than its deals
    dealing: int | None = None  # which of a board's possible deals it means, if that is known
    opening: Opening = Opening.UNKNOWN
    meanings: Meanings = field(default_factory=Meanings)

    def read(self, printout: Printout) -> Transcript | None:
        """Return one game, or None if the text shows none."""
        printout.meanings = self.meanings
        with suppress(InputError):
            if not self.has_deals:
                return read_without_a_deal(printout, self.rules, True, self.opening)
            layout = _dealt_board(printout, self.rules)
            if layout and (self.dealing is not None or not self.plays):
                deck = _deck(layout, self.dealing or 0, self.rules)
                return read_game(printout.rows, deck, self.meanings) if self.plays else deck
            own = OwnDeal(printout, self.rules, Source(""))
            return own.game() or own.doubted()
        return None


def learn_habits(sample: Sequence[Printout], rules: Rules) -> Habits:
    layouts = [(one, layout) for one in sample if (layout := _dealt_board(one, rules))]
    if 2 * len(layouts) <= len(sample):
        habits = _without_deals(sample, rules)
    elif all(one.has_only_boards for one in sample):
        return Habits(rules, has_deals=True, plays=False)
    else:
        habits = Habits(rules, has_deals=True, dealing=_dealing(layouts, rules))
    pairs = [(one, record) for one in sample if (record := habits.read(one))]
    pairs = [(one, record) for one, record in pairs if record.moves or not record.dealless]
    results = [compare(record).game.result for _, record in pairs]
    meanings = learn_meanings([one.rows for one, _ in pairs], results)
    return replace(habits, meanings=meanings) if len(pairs) >= FEWEST_GAMES else habits


def _without_deals(sample: Sequence[Printout], rules: Rules) -> Habits:
    records = filter(None, map(Habits(rules, False, opening=Opening.LOGGED).read, sample))
    logs = {tuple(move.card for move in one.moves): one.moves for one in records if one.moves}
    return Habits(rules, False, has_games=bool(logs), opening=opening_of(logs.values()))


def _dealt_board(printout: Printout, rules: Rules) -> Layout | None:
    """Return the last board before the moves. Any above it are the pack on its way there."""
    if not printout.has_a_deal:
        return None
    boards = list(OwnDeal(printout, rules, Source("")).leading_boards())
    return next((one for one in reversed(boards) if _is_a_deal(one, boards[0])), None)


def _is_a_deal(layout: Layout, first: Layout) -> bool:
    """Tell a deal from a closing board, and from a log that is followed by the cards left over."""
    if not layout.possible_deals or layout is first:
        return bool(layout.possible_deals)
    is_a_game = any(is_a_log(layout.board.cards, deal) for deal in first.possible_deals)
    return not (
        layout.is_sorted or layout.may_be_a_log or layout.board.starts_with_moves or is_a_game
    )


def _deck(layout: Layout, dealing: int, rules: Rules) -> Transcript:
    record = deal_or_none(layout)
    assert record
    deals = layout.possible_deals
    return Transcript(deals[dealing if dealing < len(deals) else 0], rules, suited=record.suited)


def _dealing(layouts: Sequence[tuple[Printout, Layout]], rules: Rules) -> int | None:
    """Return which of its board's possible deals the program plays, if its games show that."""
    if len(layouts) < FEWEST_GAMES:
        return None
    boards = [layout for _, layout in layouts]
    if all(layout.stated for layout in boards):
        return 0
    records = [read_game(one.rows, _deck(layout, 0, rules), Meanings()) for one, layout in layouts]
    of_most = _dealing_of_most_games(records, boards)
    return _dealing_beside_mistakes(records, boards[0]) if of_most is None else of_most


def _dealing_of_most_games(records: Sequence[Transcript], layouts: Sequence[Layout]) -> int | None:
    """Return the way of dealing that more than half of the games speak for."""
    votes = Counter(
        n
        for record, layout in zip(records, layouts, strict=True)
        for n, deal in enumerate(layout.possible_deals)
        if _speaks_for(record, deal)
    )
    best = max(sorted(votes), key=votes.__getitem__, default=0)
    return best if votes[best] > len(records) / 2 else None


def _dealing_beside_mistakes(records: Sequence[Transcript], layout: Layout) -> int | None:
    """Return the way of dealing that explains the games, given some mistakes in the play."""
    stated = layout.record(ignore_warning)
    listed = [replace(one, order=stated.order, labelled=stated.labelled) for one in records]
    found = diagnose(listed, [one.is_missing or bool(compare(one).problem) for one in listed])
    cause = found.causes or found.likely
    meant = Model(cause, listed[0]).misread(listed[0]).deal
    if (cause or layout.piles) and meant in layout.possible_deals:
        return layout.possible_deals.index(meant)
    return None


def _speaks_for(record: Transcript, deal: Deal) -> bool:
    """Tell whether a game's first card, its count or its board is that of this deal."""
    game, said = play(Record(deal, record.rules)), record.result
    if logged := [move.card for move in printed(record.moves)]:
        due = [move.card for move in game.moves]
        return same_card(logged[0], due[0]) or opens_like(logged[:2], due)
    if said and said.turned is not None:
        return said.turned == game.result.turned
    return (
        bool(record.board or said)
        and not compare(replace(record, deal=deal)).problem
        and bool(record.board or game.result.won)
    )

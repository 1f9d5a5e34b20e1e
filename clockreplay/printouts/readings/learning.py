"""Learn the habits of a program, once, from a sample of its games."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from clockreplay.errors import InputError
from clockreplay.game.engine import play
from clockreplay.game.faults import compare
from clockreplay.game.opening import Opening, opening_of
from clockreplay.game.record import Record
from clockreplay.game.transcript import Transcript
from clockreplay.printouts.endings.meanings import learn_meanings
from clockreplay.printouts.readings.dealing import dealing_of, dealt_board
from clockreplay.printouts.readings.game import read_game
from clockreplay.printouts.readings.habits import Habits, Prints
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row
from clockreplay.replay.causes.stages import FEWEST_GAMES

_GAMES_SAMPLED = 40
# One log in 13 shows whether it has its opening card, so up to this many are looked at.
_LOGS_SAMPLED = 200


def habits_beside_decks(games: Sequence[Sequence[Row]], decks: Sequence[Record]) -> Habits:
    """Learn from games whose decks are known. Those settle all but what the numbers mean."""
    results = [play(Record(deck.deal, deck.rules)).result for deck in decks[: len(games)]]
    return Habits(meanings=learn_meanings(games, results))


def learn_habits(games: Iterator[Printout]) -> Habits:
    """Learn from the first games of a program that deals for itself."""
    first = list(islice(games, _GAMES_SAMPLED))
    with_deals = [printout for printout in first if dealt_board(printout)]
    if 2 * len(with_deals) <= len(first):
        more = islice(games, _LOGS_SAMPLED - len(first))
        return _with_meanings(_without_deals([*first, *more]), first)
    if all(printout.has_only_boards for printout in first):
        return Habits(Prints.DEAL_ALONE)
    return _with_meanings(_with_deals(with_deals), first)


def _without_deals(sample: Sequence[Printout]) -> Habits:
    as_they_stand = Habits(Prints.MOVES, opening=Opening.LOGGED)
    logs = [record.moves for _, record in _games(sample, as_they_stand) if record.moves]
    if not logs:
        return Habits(Prints.ENDING_ALONE)
    # A program that seeds from the clock prints one game again and again.
    different = {tuple(move.card for move in log): log for log in logs}
    return Habits(Prints.MOVES, opening=opening_of(different.values()))


def _with_deals(sample: Sequence[Printout]) -> Habits:
    layout = dealt_board(sample[0])
    assert layout
    as_printed = Habits(Prints.DEAL_AND_GAME, dealing=next(iter(layout.deals)))
    games = list(_games(sample, as_printed))
    if len(games) < FEWEST_GAMES:
        return Habits(Prints.DEAL_AND_GAME)
    layouts = list(filter(None, (dealt_board(printout) for printout, _ in games)))
    if all(layout.plain and layout.plain.is_stated for layout in layouts):
        return as_printed
    return replace(as_printed, dealing=dealing_of([record for _, record in games], layouts))


def _with_meanings(habits: Habits, sample: Sequence[Printout]) -> Habits:
    """Add what its numbers mean, as the games show whose real ending is known."""
    known = [(one, game) for one, game in _games(sample, habits) if game.moves or not game.dealless]
    if len(known) < FEWEST_GAMES:
        return habits
    results = [compare(game).game.result for _, game in known]
    return replace(habits, meanings=learn_meanings([one.rows for one, _ in known], results))


def _games(sample: Sequence[Printout], habits: Habits) -> Iterator[tuple[Printout, Transcript]]:
    """Yield the games that can be read."""
    for printout in sample:
        with suppress(InputError):
            if record := read_game(printout, habits):
                yield printout, record

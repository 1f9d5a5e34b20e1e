"""Pair the games that a program printed with the decks that it was given, in order."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from clockreplay.game.transcript import Transcript
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.learning import habits_beside_decks
from clockreplay.printouts.rows import Row

GAMES_SAMPLED = 60


class Pair(NamedTuple):
    """Hold a deck and the rows of its game. Either is None once the other has run on past it."""

    deck: Transcript | None
    rows: Sequence[Row] | None
    habits: Habits


def pair_with_decks(
    games: Iterable[Sequence[Row]], decks: Iterable[Transcript], sampled: int = GAMES_SAMPLED
) -> Iterator[Pair]:
    """Yield each game with its deck as they come, and with the habits that the first ones show."""
    games, decks = iter(games), iter(decks)
    first_decks = list(islice(decks, sampled))
    first_games = list(islice(games, len(first_decks)))
    habits = habits_beside_decks(first_games, first_decks)
    for rows, deck in zip_longest(chain(first_games, games), chain(first_decks, decks)):
        yield Pair(deck, rows, habits)

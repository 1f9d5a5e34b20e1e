"""Pair the games that a program printed with the decks that it was given, in order."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Generic, NamedTuple, TypeVar

from clockreplay.game.engine import play
from clockreplay.game.record import Record
from clockreplay.game.rules import Rules
from clockreplay.printouts.endings.meanings import Meanings, learn_meanings
from clockreplay.printouts.rows import Row

_Deck = TypeVar("_Deck", bound=Record)

GAMES_SAMPLED = 60  # from these we learn what the program's numbers mean


class Pair(NamedTuple, Generic[_Deck]):
    """Hold a deck and the rows of its game. Either is None once the other has run on past it."""

    deck: _Deck | None
    rows: list[Row] | None
    meanings: Meanings


def pair_with_decks(
    games: Iterator[list[Row]], decks: Iterator[_Deck], rules: Rules | None = None
) -> Iterator[Pair[_Deck]]:
    """Yield each game with its deck, as they come. `rules` overrules the decks' own."""
    first_decks = list(islice(decks, GAMES_SAMPLED))
    first_games = list(islice(games, len(first_decks)))
    meanings = meanings_of(first_games, first_decks, rules)
    for rows, deck in zip_longest(chain(first_games, games), chain(first_decks, decks)):
        yield Pair(deck, rows, meanings)


def meanings_of(
    games: Sequence[Sequence[Row]], decks: Sequence[Record], rules: Rules | None = None
) -> Meanings:
    """Learn what the numbers of some games mean, from how their decks really end."""
    played = (play(Record(deck.deal, rules or deck.rules)) for deck in decks[: len(games)])
    return learn_meanings(games, [game.result for game in played])

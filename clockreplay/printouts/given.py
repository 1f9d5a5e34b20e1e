"""Read the games of a text whose deals are given apart from it: one, or a judge's file of many."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from clockreplay.formats import uva
from clockreplay.formats.lines import Warn
from clockreplay.formats.notation.assemble import RecordMakers
from clockreplay.formats.request import Request
from clockreplay.formats.source import many_error
from clockreplay.game.record import Record, contents, with_rules
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.pairing import pair_with_decks
from clockreplay.printouts.readings.known_deal import read_against
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row


def read_given_games(rows: Iterator[Row], deal: Record, request: Request) -> RecordMakers:
    """Pair each game with its deck. A game with no deck is extra, and a deck with none missing."""
    warn = request.source.warn
    first_decks = [deal, *islice(request.later_deals, 1)]
    games = _counted(cut_games(rows, len(first_decks)), request)
    first_games = list(islice(games, 2))
    decks: Iterator[Record] = chain(first_decks, request.later_deals)
    has_many_decks = len(first_decks) > 1
    if has_many_decks and len(first_games) == 1 and uva.is_spare(first_decks[1], warn):
        decks, has_many_decks = iter([deal]), False
    told: list[str] = []  # one warning about a judge's spelling is enough
    pairs = pair_with_decks(chain(first_games, games), decks, request.rules)
    for n, (deck, game, meanings) in enumerate(pairs):
        if game is None and deck and uva.is_spare(deck, warn):
            return
        known = _deal_only(deck or deal, request)
        if game is None:
            yield partial(replace, known, is_missing=True)
        elif deck is not None:
            yield partial(
                _read, Printout(game, meanings=meanings), known, has_many_decks, warn, told
            )
        elif n > 1 or not _repeats_the_end_of(first_games[0], game):
            yield partial(_extra, Printout(game, meanings=meanings), known, request)


def _repeats_the_end_of(game: list[Row], more: list[Row]) -> bool:
    """Tell whether the only deck's answer is just printed twice, which makes no second game."""
    return [row.text for row in more] == [row.text for row in game[-len(more) :]]


def _counted(games: Iterator[list[Row]], request: Request) -> Iterator[list[Row]]:
    for game in games:
        request.source.next_deal()
        yield game


def _deal_only(deck: Record, request: Request) -> Transcript:
    """Return a deck without whatever else its own file said of its game."""
    bare = Transcript(**contents(deck), labelled=Transcript.of(deck).labelled)
    bare = replace(bare, moves=None, result=None) if deck.moves or deck.result else bare
    return with_rules(bare, request.rules)


def _read(
    printout: Printout, deck: Transcript, is_one_of_many: bool, warn: Warn, told: list[str]
) -> Transcript:
    record = read_against(printout, deck, warn)
    names_a_last_card = bool(record.result and record.result.last)
    if record.is_an_answer and names_a_last_card and not told:
        told += _misspelling(record)
        for warning in told:
            warn(warning)
    if not is_one_of_many:
        return record
    says_nothing = record.moves is None and not (record.result or record.board)
    if says_nothing and printout.has_only_boards:  # it printed the deck back, and no game
        return replace(record, doubt=None, is_missing=True)
    return replace(record, is_listed=True) if record.moves and names_a_last_card else record


def _extra(printout: Printout, deck: Transcript, request: Request) -> Transcript:
    record = read_against(printout, deck, request.source.warn)
    if not record.is_an_answer:
        raise many_error(request.source.path, "game", "more than there are decks")
    return replace(record, is_extra=True)


def _misspelling(record: Transcript) -> list[str]:
    assert record.result
    wanted = f"{record.result.turned or 0:02},{record.result.last}"
    answers = [seen for seen in record.lines if seen.role is Role.ANSWER]
    if record.result.turned is not None and answers[0].text.rstrip() != wanted:
        return [f"a judge would reject line {answers[0].line} as written: it wants just {wanted}"]
    return []

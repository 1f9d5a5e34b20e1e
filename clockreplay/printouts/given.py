"""Read the games of a text whose deals are given apart from it: one, or a judge's file of many."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest

from clockreplay.formats import uva
from clockreplay.formats.lines import Warn
from clockreplay.formats.notation.assemble import RecordMakers
from clockreplay.formats.request import Request
from clockreplay.formats.source import many_error
from clockreplay.game.engine import play
from clockreplay.game.record import Record, contents, with_rules
from clockreplay.game.transcript import Role, Transcript
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.known_deal import read_against
from clockreplay.printouts.meanings import Meanings, learn_meanings
from clockreplay.printouts.printout import Printout
from clockreplay.printouts.rows import Row

_GAMES_SAMPLED = 60


def read_given_games(rows: Iterator[Row], deal: Record, request: Request) -> RecordMakers:
    """Pair each game with its deck. A game with no deck is extra, and a deck with none missing."""
    source = request.source
    given = [deal, *islice(request.later_deals, _GAMES_SAMPLED - 1)]
    games = cut_games(rows, len(given))
    sample = list(islice(_counted(games, request), _GAMES_SAMPLED))
    if len(sample) == 1 and given[1:] and uva.is_spare(given[1], source.warn):
        given, request = given[:1], replace(request, later_deals=iter(()))
    results = [play(Record(deck.deal, request.rules or deck.rules)).result for deck in given]
    meanings = learn_meanings(sample[: len(given)], results) if given[1:] else Meanings()
    told: list[str] = []  # one note on a judge's spelling is enough
    decks = chain(given, request.later_deals)
    for n, (game, deck) in enumerate(zip_longest(chain(sample, games), decks)):
        if game is None and uva.is_spare(deck, source.warn):
            return
        known = _deal_only(deck or deal, request)
        if game is None:
            yield partial(replace, known, is_missing=True)
        elif deck is not None:
            printout = Printout(game, meanings=meanings)
            yield partial(_read, printout, known, len(given) > 1, source.warn, told)
        # The only deck's answer may be printed twice, which makes no second game.
        elif n > 1 or [row.text for row in game] != [row.text for row in sample[0][-len(game) :]]:
            yield partial(_extra, Printout(game, meanings=meanings), known, request)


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
    if record.is_an_answer and record.result and record.result.last and not told:
        told += _misspelling(record)
        for note in told:
            warn(note)
    is_silent = record.moves is None and not (record.result or record.board)
    if is_one_of_many and is_silent and printout.has_only_boards:
        return replace(record, doubt=None, is_missing=True)
    is_listed = is_one_of_many and record.moves and record.result and record.result.last
    return replace(record, is_listed=True) if is_listed else record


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

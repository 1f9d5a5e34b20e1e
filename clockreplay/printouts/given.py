"""Read the games of a text whose deals are given apart from it: one, or a judge's file of many."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice, tee

from clockreplay.formats import uva
from clockreplay.formats.notation.assemble import RecordMakers
from clockreplay.formats.request import Request
from clockreplay.formats.source import many_error
from clockreplay.game.record import Record, contents, with_rules
from clockreplay.game.transcript import Pairing, Role, Transcript
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.pairing import pair_with_decks
from clockreplay.printouts.readings.doubts.with_a_deal import GAMES_RUN_TOGETHER
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.known_deal import read_against
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row
from clockreplay.printouts.warnings import told


def read_given_games(rows: Iterator[Row], deal: Record, request: Request) -> RecordMakers:
    """Return a maker for each game. A game with no deck is extra, and a deck with none missing."""
    first_decks = [deal, *islice(request.later_deals, 1)]
    games = _counted(cut_games(rows, len(first_decks)), request)
    first_games = list(islice(games, 2))
    decks: Iterable[Record] = chain(first_decks, request.later_deals)
    has_many_decks = len(first_decks) > 1
    if (
        has_many_decks
        and len(first_games) == 1
        and uva.is_spare(first_decks[1], request.source.warn)
    ):
        decks, has_many_decks = [deal], False
    decks, as_given = tee(decks)  # only a deck as it was given shows that it is a spare one
    pairs = pair_with_decks(chain(first_games, games), (_deal_only(d, request) for d in decks))
    misspelt: list[str] = []  # one warning about a judge's spelling is enough
    for n, (deck, game, habits) in enumerate(pairs):
        given = next(as_given, deal)
        if game is None:
            if deck is None or uva.is_spare(given, request.source.warn):
                return
            yield deck.as_missing
        elif deck is not None:
            yield partial(_read, Printout(game), deck, habits, has_many_decks, request, misspelt)
        elif n > 1 or not _repeats_the_end_of(first_games[0], game):
            yield partial(_extra, Printout(game), habits, request)


def _repeats_the_end_of(game: list[Row], more: Sequence[Row]) -> bool:
    """Tell whether the only deck's answer is just printed twice, which makes no second game."""
    return [row.text for row in more] == [row.text for row in game[-len(more) :]]


def _counted(games: Iterator[list[Row]], request: Request) -> Iterator[list[Row]]:
    for game in games:
        request.source.next_deal()
        yield game


def _deal_only(deck: Record, request: Request) -> Transcript:
    """Return a deck without whatever else its own file said of its game."""
    bare = Transcript(**contents(deck), origin=Transcript.of(deck).origin)
    bare = replace(bare, moves=None, result=None) if deck.moves or deck.result else bare
    return with_rules(bare, request.rules)


def _read(
    printout: Printout,
    deck: Transcript,
    habits: Habits,
    is_one_of_many: bool,
    request: Request,
    misspelt: list[str],
) -> Transcript:
    record = told(read_against(printout, deck, habits), request.source)
    names_a_last_card = bool(record.result and record.result.last)
    if record.is_an_answer and names_a_last_card and not misspelt:
        misspelt += _misspelling(record)
        for warning in misspelt:
            request.source.warn(warning)
    if not is_one_of_many:
        return record
    if record.doubt is GAMES_RUN_TOGETHER:
        raise GAMES_RUN_TOGETHER.error()  # every later game would be held to the wrong deck
    if not record.shows_a_game and printout.has_only_boards:  # it only printed the deck back
        return record.as_missing()
    return replace(record, pairing=Pairing.LISTED) if record.moves and names_a_last_card else record


def _extra(printout: Printout, habits: Habits, request: Request) -> Transcript:
    assert request.deal
    record = told(read_against(printout, _deal_only(request.deal, request), habits), request.source)
    if not record.is_an_answer:
        raise many_error(request.source.path, "game", "more than there are decks")
    return replace(record, pairing=Pairing.EXTRA)


def _misspelling(record: Transcript) -> list[str]:
    assert record.result
    wanted = f"{record.result.turned or 0:02},{record.result.last}"
    answers = [seen for seen in record.account.lines if seen.role is Role.ANSWER]
    if record.result.turned is not None and answers[0].text.rstrip() != wanted:
        return [f"a judge would reject line {answers[0].line} as written: it wants just {wanted}"]
    return []

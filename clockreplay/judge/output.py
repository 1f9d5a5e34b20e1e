"""Hand a run's output to the printout reader."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.lines import ignore_warning
from clockreplay.game.kings import count_kings, is_king
from clockreplay.game.record import amended
from clockreplay.game.transcript import Role, Transcript
from clockreplay.judge.errors import text_of
from clockreplay.judge.run import Run, Status
from clockreplay.printouts.endings.stated import LONGEST_ENDING, stated_by
from clockreplay.printouts.games.at_closing_lines import ClosingLines
from clockreplay.printouts.games.cutting import cut_games
from clockreplay.printouts.readings.habits import Habits
from clockreplay.printouts.readings.known_deal import read_against, sure_part
from clockreplay.printouts.readings.printout import Printout
from clockreplay.printouts.rows import Row, scan

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)")  # found one by one, since a list of them is large
_NOTHING = r"""
    (?: none | null | nil | undefined | nan | \(null\)
      | <[^>]*\ object\ at\ \w+> | \[object\ object\] | [\w.$]+@[0-9a-f]{4,}   # a card's address
    )+
"""
_NO_CARD_IN_AN_ANSWER = re.compile(rf"\d\d?,\ *(?:{_NOTHING})?\s*", re.VERBOSE | re.IGNORECASE)
_NO_CARD_IN_WORDS = re.compile(
    rf"(?: \d,\ * | \b(?:last|final)\b.{{0,30}}\W ) {_NOTHING} \W*$", re.VERBOSE | re.IGNORECASE
)
_LINES_OF_AN_ENDLESS_GAME = 900  # fewer than the limit on moves


def rows_of(output: bytes, most_lines: int | None = None) -> Iterator[Row]:
    """Yield the rows of an output. Long lines are cut, so that a flood is no error."""
    lines = enumerate(islice(_LINE.finditer(text_of(output)), most_lines), 1)
    return scan(((n, line[1][: limits.LONGEST_LINE]) for n, line in lines), ignore_warning)


def games_of(run: Run, decks: int, cutter: ClosingLines | None = None) -> Iterator[list[Row]]:
    """Yield the rows of each game of a run on so many decks, as far as they can be read."""
    output, most_lines = run.output, None
    if run.status is not Status.EXITED and decks > 1:
        output = output[: output.rfind(b"\n") + 1] or output  # its last line may be cut short
    if run.was_stopped:
        most_lines = max(decks, 1) * _LINES_OF_AN_ENDLESS_GAME
    with suppress(InputError):
        rows = rows_of(output, most_lines)
        yield from cutter.cut(rows) if cutter else cut_games(rows, decks)


def is_read_in_part(run: Run) -> bool:
    """Tell whether `games_of` reads only the start of a run that was given no decks."""
    return run.was_stopped and run.output.count(b"\n") > _LINES_OF_AN_ENDLESS_GAME


def read_for_a_deck(rows: Sequence[Row], deck: Transcript, habits: Habits) -> Transcript:
    """Read the game of one of our decks. It has a doubt only if nothing in it is sure."""
    try:
        return sure_part(read_against(Printout(rows), deck, habits))
    except InputError:
        return deck.as_missing()


def missing_if_cut_short(record: Transcript, run: Run) -> Transcript:
    """Count a log as no answer if a crash or our limit came before any ending.

    It still shows how the program plays. A whole log stands if only the input then ran out.
    """
    is_whole = run.ran_out_of_input and _ends_on_four_kings(record)
    if run.ended_in_peace or record.result or record.doubt or is_whole:
        return record
    return record.as_missing()


def with_one_line(record: Transcript) -> Transcript:
    """Keep just one line of a game, and its answer if it has one, since a test holds thousands."""
    answers = tuple(seen for seen in record.account.lines if seen.role is Role.ANSWER)
    account = record.account._replace(lines=answers[-1:] or record.account.lines[:1])
    return amended(record, account=account, warnings=())


def has_answered(output: bytes) -> bool:
    """Tell whether an output holds a count with a king, or a claim, as a finished game does."""
    endings = filter(None, map(stated_by, rows_of(output, _LINES_OF_AN_ENDLESS_GAME * 4)))
    return any(
        said.won is not None or ((said.turned or 0) > 3 and said.last and is_king(said.last))
        for said in endings
    )


def breaks_off(run: Run) -> bool:
    """Tell whether a run crashed or had to be stopped, before any answer that we can read."""
    return not (run.ended_in_peace or has_answered(run.output))


def is_stuck(run: Run) -> bool:
    """Tell whether a run had to be stopped before any answer that we can read."""
    return run.was_stopped and breaks_off(run)


def answer_with_no_card(rows: Sequence[Row], has_a_last_card: bool) -> str:
    """Return a line such as `00,None`, or "". `Last card: None` counts if no other was read."""
    for row in (row for row in rows if len(row.text) < LONGEST_ENDING):
        in_words = not has_a_last_card and _NO_CARD_IN_WORDS.search(row.text)
        if in_words or _NO_CARD_IN_AN_ANSWER.fullmatch(row.text):
            return row.text.strip()
    return ""


def _ends_on_four_kings(record: Transcript) -> bool:
    """Tell a whole game from one that was cut short, and from one that goes round for ever."""
    kings = count_kings(move.card for move in record.moves or ())
    may_move_a_king_twice = record.rules.row.colours or record.rules.row.second_chance
    return kings >= 4 if may_move_a_king_twice else kings == 4

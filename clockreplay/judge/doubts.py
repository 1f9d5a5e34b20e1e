"""The reasons to give a program no verdict. Each says what was found, and what would settle it."""

from clockreplay.game.cards import Card
from clockreplay.game.transcript import Doubt
from clockreplay.judge.advice import how_it_ended, may_want_a_file, what_to_look_for
from clockreplay.judge.errors import what_it_wrote
from clockreplay.judge.output import rows_of
from clockreplay.judge.run import Run, Status
from clockreplay.phrases import plural
from clockreplay.printouts.readings.habits import Prints

_WANTS_A_FILE = (
    "It does not seem to read stdin. If it wants the name of a file, write {} for that, as in "
    "`clockreplay test -- python3 clock.py {}`. If it opens files of fixed names, give those with "
    "--input-file and --output-file."
)
_PRINT_AN_ANSWER = "Have it print the cards turned and the last card, as in 44,KD."
_END_WITH_AN_ANSWER = "Have it end each game with one line such as 44,KD."
_PRINT_THE_DEAL = "Have it print its piles before it plays, as in `Pile 1: TS 9D 4C 5H`."
_PRINT_THE_MOVES = "Have it print each card that it turns, one to a line and all alike: Turned 7H."
_NO_CARDS = "No card with a suit could be read. Have it write its cards as in 7H or TS."
_IF_IT_ASKS = "If it asks questions, put the replies in a file for --stdin."
_WIN_RATE = "To test a win rate alone, use `clockreplay stats --wins W --games N`."

OUT_OF_TIME = Doubt(
    "the program is too slow to play even the rare games within a minute",
    "Give `test` a --count, which lifts that limit.",
)
TOO_SLOW_FOR_TWO = Doubt(
    "the program is too slow to play two decks in one run", "Give a longer --timeout."
)


def _about(run: Run, problem: str, advice: str) -> Doubt:
    return Doubt(problem, advice, details=what_it_wrote(run))


def nothing_to_check(run: Run) -> Doubt:
    """Doubt a program that shows no game for the one deck of this run."""
    found, advice = "it gave no answer that could be read", _PRINT_AN_ANSWER
    if run.status is not Status.EXITED:
        found = how_it_ended(run)
    elif not run.output:
        found = "it printed nothing"
    if b"%" in run.output:
        advice += f" {_WIN_RATE}"
    elif may_want_a_file(run):
        advice = _WANTS_A_FILE + ("" if run.status is Status.CRASHED else f" {advice}")
    problem = f"nothing that the program prints can be checked. Given one deck, {found}"
    return _about(run, problem, advice)


def always_the_same(run: Run) -> Doubt:
    """Doubt a program that shows one and the same game for every deck."""
    problem = (
        "the program prints the same whatever deck it is given, so it does not read its input, or "
        "does not play it"
    )
    advice = "Check that the piles are made from the cards that it reads."
    return _about(run, problem, _WANTS_A_FILE if run.left_stdin_unread else advice)


def games_run_together(run: Run) -> Doubt:
    """Doubt a program whose games could be read only in a run each."""
    problem = (
        "its games cannot be told apart in a run of several decks. Each deck that it was given "
        "alone was right"
    )
    return _about(run, problem, _END_WITH_AN_ANSWER)


def unread_answer(reason: str, run: Run) -> Doubt:
    """Doubt the game of one of our decks."""
    return _about(run, reason, _END_WITH_AN_ANSWER)


def unread_game(reason: str, run: Run, prints: Prints | None) -> Doubt:
    """Doubt a game that the program dealt itself. Ask for nothing that it prints already."""
    if run.status is not Status.EXITED:
        reason = f"{reason}, and {how_it_ended(run)}"
    if advice := what_to_look_for(run):
        return _about(run, reason, f"{advice} {_IF_IT_ASKS}")
    if not any(isinstance(card, Card) for row in rows_of(run.output) for card in row.cards):
        return _about(run, reason, f"{_NO_CARDS} {_IF_IT_ASKS} {_WIN_RATE}")
    if prints and prints.has_a_deal:
        return _about(run, reason, _PRINT_THE_MOVES)
    both = f"Have it print its piles and then each card that it turns. {_IF_IT_ASKS}"
    return _about(run, reason, _PRINT_THE_DEAL if prints is Prints.MOVES else both)


def no_game_beside_a_deal(prints: Prints | None, games: int, run: Run) -> Doubt:
    """Doubt a program that shows no fault, but has no game to hold to a deal."""
    if prints is Prints.DEAL_ALONE:
        problem = (
            "it prints no game that could be read, so nothing shows that it plays rightly. "
            f"No fault was found in the shuffling of {plural(games, 'deal')}"
        )
        return _about(run, problem, _PRINT_THE_MOVES)
    problem = (
        "it prints no deal that could be read, so nothing shows that it turns the right cards. "
        f"No fault was found in what it prints of {plural(games, 'game')}"
    )
    return _about(run, problem, _PRINT_THE_DEAL)

"""What `solve-check` says: a proof for one deal, or a line for each of many."""

from collections import Counter

from rich.text import Text

from clockreplay.errors import source_name
from clockreplay.game.deal import HOURS
from clockreplay.game.moves import Reason
from clockreplay.game.record import Record
from clockreplay.game.solve import Solution, bottom, paths_to_centre
from clockreplay.phrases import plural, printable
from clockreplay.terminal import style
from clockreplay.words import narration, why
from clockreplay.words.rules import choice

_HOW_TO_READ = f"{why.BOTTOM_CARDS_WAIT} So follow each hour to the rank of its bottom card:"


def proof(record: Record, solution: Solution) -> list[Text]:
    game = solution.game
    lines = [
        style.heading(record),
        _answer(solution),
        style.prose(_as_played(solution)),
        style.BLANK,
    ]
    if game.unseen:
        return [*lines, *map(style.prose, why.why(solution))]
    if game.rules.row.colours:
        lines += [*map(style.prose, why.why(solution)), style.BLANK]
        lines += [style.prose(f"Under classic rules it {_in_classic(solution)}.")]
    else:
        lines += [Text(_HOW_TO_READ), style.BLANK, *_bottom_cards(solution), style.BLANK]
        lines += map(style.prose, why.why(solution))
        lines += [] if solution.known_loops else _paths(solution)
    if fix := solution.fix:
        lines += [style.prose(f"Exchanging {why.exchanges(fix)} makes it a classic win.")]
    return lines


def _answer(solution: Solution) -> Text:
    if solution.winnable is None:
        return Text(f"Cannot tell whether it can be won: {why.untried_choice(solution)}.", "bold")
    if not solution.winnable:
        return Text("No, it cannot be won.", style.BAD)
    how = f", by a {why.winning_choice(solution)}" if solution.game.swap else ""
    return Text(f"Yes, it can be won{how}.", style.GOOD)


def _as_played(solution: Solution) -> str:
    game = solution.game
    outcome = narration.outcome(game)
    if game.swap:
        return f"Played with a {choice(game.rules, f'pile {game.swap}')}, it ends:\n  {outcome}"
    return outcome


def _in_classic(solution: Solution) -> str:
    loops = "; ".join(map(why.loop_path, solution.known_loops))
    return f"loses, with {plural(len(solution.known_loops), 'loop')}: {loops}" if loops else "wins"


def _bottom_cards(solution: Solution) -> list[Text]:
    looped = {pile for loop in solution.known_loops for pile in loop}
    rows = [
        Text.assemble((f"  {name:<11}", style.QUIET))
        for name in ("hour", "bottom card", "leads to")
    ]
    for hour in HOURS:
        card, mark = bottom(solution.game.deal, hour), style.ACCENT if hour in looped else ""
        rows[0].append(f"{hour:>5}", mark)
        rows[1].append("  ")
        rows[1].append(style.card_face(card, style.JUST_MOVED if mark else style.FACE_UP))
        rows[2].append(f"{card.rank:>5}", mark)
    return rows


def _paths(solution: Solution) -> list[Text]:
    paths = [" → ".join(map(narration.short_place, p)) for p in paths_to_centre(solution.game.deal)]
    return [style.BLANK, *(Text("  " + path.rjust(max(map(len, paths)))) for path in paths)]


def one_line(source: str, solution: Solution, width_of_rules: int = 0) -> str:
    """Describe one of many deals in plain text, since there may be millions."""
    game, result = solution.game, solution.game.result
    if solution.winnable and game.swap:
        said = f"can be won: {why.winning_choice(solution)}"
        said += "" if result.won else f" (pile {game.swap} loses)"
    elif solution.winnable:
        said = "can be won"
    elif solution.winnable is None:
        said = f"cannot tell: {why.untried_choice(solution)}"
    elif not game.rules.row.colours and not game.unseen:
        said = f"lost after {result.turned} cards: {plural(len(solution.known_loops), 'loop')}, "
        said += "; ".join(map(why.loop_path, solution.known_loops))
    elif result.reason is Reason.WASTE_LEFT:
        said = "lost: cards stay in the waste"
    else:
        said = f"lost after {result.turned} cards on {result.last.label} ({result.reason})"
    return f"{printable(source_name(source))}  {game.rules.ljust(width_of_rules)}  {said}"


def total(answers: Counter[bool | None]) -> str:
    """Sum up many deals, from a count of those that can be won, cannot, or may be."""
    said = f"{answers[True]:,} of {plural(answers.total(), 'deal')} can be won."
    return f"{said} For {answers[None]:,}, unseen cards decide." if answers[None] else said

"""What the page says when a game ends. A lost puzzle keeps its answer until that is asked for."""

from typing import Any

from clockreplay.analysis.solve import explain
from clockreplay.game.engine import Game, choice_point
from clockreplay.phrases import plural
from clockreplay.views.text import narration, rules, why

_ARROWS = f"{why.BOTTOM_CARDS_WAIT} Each arrow leads to the rank of a bottom card, as dealt."


def has_arrows(game: Game) -> bool:
    return not game.rules.row.colours and not game.unseen


def ending(game: Game) -> dict[str, Any]:
    solution, result = explain(game), game.result
    is_puzzle = bool(game.swap and solution.winnable and not result.won)
    detail = _wrong_pick(game) if is_puzzle else narration.outcome(game)
    if result.won:
        detail = "Every card has found its hour."
    about = {
        "won": result.won,
        "puzzle": is_puzzle,
        "headline": _headline(game, is_puzzle),
        "detail": detail,
        "spoken": narration.spoken(detail),
        "why": [_ARROWS] * has_arrows(game) + why.why(solution),
    }
    if game.swap and (choice := choice_point(game)):
        label = rules.choice(game.rules, f"pile {game.swap}").capitalize()
        about["choice"] = {"pile": game.swap, "label": label, "n": choice.n}
    return about


def _headline(game: Game, is_puzzle: bool) -> str:
    if game.result.won:
        return "You won!"
    if is_puzzle:
        return f"Not pile {game.swap}."
    return "So close!" if game.result.turned >= 49 else "The clock wins."


def _wrong_pick(game: Game) -> str:
    left = plural(52 - game.result.turned, "card")
    return f"Play came back to pile {game.swap} and used it up, with {left} still face down."

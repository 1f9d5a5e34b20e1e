"""Why a game was won or lost, in sentences that can be checked against the cards."""

from collections.abc import Sequence

from clockreplay.game.deal import Deal
from clockreplay.game.engine import Game, play, record_of
from clockreplay.game.moves import REUSE_KINDS, TURNS, WASTE, Move, Reason
from clockreplay.game.solve import Exchange, Loop, Solution, bottom
from clockreplay.phrases import plural, series
from clockreplay.words.narration import card_met, colour, piles, place
from clockreplay.words.rules import choice, choice_words

BOTTOM_CARDS_WAIT = "A pile's bottom card is turned only after all four cards of the pile's rank."


def why(solution: Solution) -> list[str]:
    """Say why a game was won or lost."""
    game = solution.game
    if game.rules.row.colours:
        return _by_colour(solution)
    if game.unseen:
        return [f"{len(game.unseen)} cards were never seen, so the loops are not known."]
    of_choice = _about_choice(solution) if game.rules.row.second_chance else []
    return _about_loops(solution) + of_choice


def for_a_player(solution: Solution, winners: tuple[int, ...]) -> list[str]:
    """Say why, to a player who picks the pile: first which piles win, and nothing of defaults.

    `winners` are the piles that are known to win, even where some cards were never seen.
    """
    game = solution.game
    if game.unseen and winners:
        return [f"A {choice(game.rules, piles(winners, 'or'))} wins.", *why(solution)]
    if game.unseen or not game.rules.row.second_chance:
        return why(solution)
    return _about_choice(solution)[:1] + _about_loops(solution)


def loop_path(loop: Loop) -> str:
    return " → ".join(map(str, (*loop, loop[0])))


def _about_loops(solution: Solution) -> list[str]:
    if not solution.known_loops:
        return ["There is no loop: from every hour, the bottom cards lead to the centre."]
    return [
        f"Loop {loop_path(loop)}: {_waiting(solution.game.deal, loop)}."
        for loop in solution.known_loops
    ]


def _waiting(deal: Deal, loop: Loop) -> str:
    (first, card), *rest = ((pile, bottom(deal, pile).label) for pile in loop)
    start = f"{card} lies at the bottom of pile {first}"
    if not rest:
        return f"{start}, its own pile, so it waits for itself"
    if len(rest) == 1:
        [(pile, card)] = rest
        return f"{start} and {card} at the bottom of pile {pile}, so each waits for the other"
    others = (f"{card} of pile {pile}" for pile, card in rest)
    return f"{series([start, *others])}, so each waits for the one before"


def exchanges(pairs: Sequence[Exchange]) -> str:
    joiner = "with" if len(pairs) > 1 else "and"
    return " and then ".join(f"{one.label} {joiner} {other.label}" for one, other in pairs)


def _about_choice(solution: Solution) -> list[str]:
    game, loops = solution.game, len(solution.known_loops)
    noun, effect = choice_words(game.rules).noun, choice_words(game.rules).effect
    if not loops:
        return [f"No {noun} is needed."]
    if not solution.swaps:
        return [f"A {noun} breaks only one loop, and there are {loops}: no {noun} wins."]
    default = play(record_of(game))
    sentences = [
        f"A {winning_choice(solution)} {effect}, and wins.",
        f"The default {noun}, pile {default.swap}, {_wins(default)}.",
    ]
    if game.swap != default.swap:
        sentences += [f"This game's {noun}, pile {game.swap}, {_wins(game)}."]
    return sentences


def winning_choice(solution: Solution) -> str:
    return choice(solution.game.rules, piles(solution.swaps or (), "or"))


def untried_choice(solution: Solution) -> str:
    untried = choice(solution.game.rules, piles(solution.untried, "or"))
    return f"a {untried} needs a card that nobody saw"


def _wins(game: Game) -> str:
    return "wins" if game.result.won else "loses"


def _by_colour(solution: Solution) -> list[str]:
    game = solution.game
    end, last = game.position(len(game.moves)), game.moves[-1]
    if game.result.reason is Reason.COLOUR_CLASH:
        card = last.card
        return [
            f"At move {last.n}, {card.label} would go on {_met(game, last)} under "
            f"{place(card.rank)}, and both are {colour(card)}."
        ]
    if game.result.reason is Reason.WASTE_LEFT:
        last_moves = {move.card: move for move in game.moves}
        stuck = (f"{card.label} met {_met(game, last_moves[card])}" for card in end.waste)
        return [
            f"In the last reuse, {series(stuck)}.",
            "A card that meets its own colour stays in the waste.",
        ]
    if game.result.won:
        return [_waste_emptied(game)]
    waste = " ".join(card.label for card in end.waste)
    return [
        f"The fourth king came at move {last.n}, with cards still face down in "
        f"{piles(end.open_piles)}.",
        f"So the waste is never reused, and keeps {waste}." if waste else "The waste is empty.",
    ]


def _met(game: Game, clash: Move) -> str:
    return card_met(game.position(clash.n), clash.card).label


def _waste_emptied(game: Game) -> str:
    wasted = sum(move.kind in TURNS and move.target == WASTE for move in game.moves)
    if not wasted:
        return "Every card is turned, and under every pile the colours alternate."
    placed = [
        sum(move.kind is kind and move.target != WASTE for move in game.moves)
        for kind in REUSE_KINDS
    ]
    reuses = "one reuse places them all"
    if placed[1]:
        reuses = f"the first reuse places {placed[0]} of them, and the second {placed[1]}"
    return f"The fourth king comes last. The waste then holds {plural(wasted, 'card')}: {reuses}."

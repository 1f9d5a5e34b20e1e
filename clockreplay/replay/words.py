"""Why a recorded move is wrong, and what a right record was compared on, in words."""

from clockreplay.game.cards import Card, Unseen
from clockreplay.game.engine import Game
from clockreplay.game.faults import Fault, Problem
from clockreplay.game.moves import REUSE_KINDS, WASTE, Kind, Move
from clockreplay.game.position import Position
from clockreplay.game.record import LoggedMove
from clockreplay.phrases import line_ranges, series
from clockreplay.replay.verdict import Verdict
from clockreplay.words import narration
from clockreplay.words.narration import place

_COMPARED = {
    "card": "each card",
    "rank": "each card's rank",
    "kind": "its kind of move",
    "from": "the pile that it came from",
    "to": "the pile that it went to",
    "result": "the result",
    "board": "the closing board",
}
_KINDS = {
    Kind.TURN: "the card is turned from the pile that play has come to",
    Kind.CLOCKWISE: "the pile that play came to is spent, so it went on clockwise",
    Kind.FIRST_REUSE: "the waste is being dealt again for the first time",
    Kind.SECOND_REUSE: "the waste is being dealt again for the second time",
    Kind.TAKE: "the card is taken from the bottom of the chosen pile",
    Kind.SWAP: "the fourth king goes face down in place of the card taken",
    Kind.RESTART: "play starts again from the top of the chosen pile",
}


def basis(verdict: Verdict) -> list[str]:
    """Say what a verdict of "right" rests on."""
    said = (
        [f"Compared: {series(_COMPARED[name] for name in verdict.compared)}."]
        if verdict.compared
        else []
    )
    if verdict.order:
        said.append(f"The deal was read as --order {verdict.order}: {verdict.order.meaning}.")
    if verdict.passed_over:
        said.append(f"Not used: {line_ranges(verdict.passed_over)}.")
    return said


def moment(problem: Problem, game: Game) -> int:
    """Count the game's moves that come before the fault."""
    return problem.expected.n - 1 if isinstance(problem.expected, Move) else len(game.moves)


def headline(problem: Problem, game: Game) -> str:
    """Name a fault, briefly enough for one line of the viewer."""
    move = f"move {problem.n}" + (f" (line {problem.line})" if problem.line else "")
    expected, found = problem.expected, problem.found
    if isinstance(expected, Move) and expected.card in game.unseen:
        if isinstance(found, LoggedMove):
            return f"Wrong card at {move}: {narration.face_label(found.card)} is turned again."
        return f"Missing {move}: the record stops before the fourth king."
    if isinstance(expected, Move) and isinstance(found, LoggedMove):
        card = narration.face_label(found.card)
        if problem.kind is Fault.WRONG_CARD:
            return f"Wrong card at {move}: {card}, where {expected.card.label} comes next."
        if problem.kind is Fault.WRONG_KIND:
            return f"Wrong kind at {move}: {found.kind}, where it is {expected.kind}."
        if found.source not in (None, expected.source):
            right, wrong = place(expected.source), place(found.source or 0)
            return f"Wrong pile at {move}: play is at {right}, not {wrong}."
        right, wrong = place(expected.target), place(found.target or 0)
        return f"Wrong pile at {move}: {card} goes to {right}, not {wrong}."
    if isinstance(expected, Move):
        return f"Missing {move}: the record stops, but {expected.card.label} comes next."
    if isinstance(found, LoggedMove):
        return f"Extra {move}: the game is over, but the record goes on."
    if problem.misplaced:
        return f"Wrong closing board (line {problem.line}): it is not how the game ends."
    return f"Wrong result (line {problem.line}): it is not how the game ends."


def reason(problem: Problem, game: Game) -> str:
    expected, found = problem.expected, problem.found
    if problem.misplaced:
        card, shown, right = problem.misplaced
        return f"It has {card.label} in {place(shown)}, but that card ends in {place(right)}."
    if not isinstance(expected, Move):
        return f"The game is over after move {len(game.moves)}. {narration.outcome(game)}"
    before = game.position(expected.n - 1)
    if not isinstance(found, LoggedMove):
        return f"The game is not over. {_why_from(expected, before)}"
    if problem.kind is Fault.WRONG_KIND:
        return f"Its kind is {expected.kind}: {_KINDS[expected.kind]}."
    if problem.kind is Fault.WRONG_PILE and found.source in (None, expected.source):
        return _why_to(expected, before, game)
    if problem.kind is Fault.WRONG_CARD and isinstance(found.card, Card):
        return f"{_why_from(expected, before)} {_whereabouts(found.card, before)}"
    # Where no deal was given, nothing shows that the logged card lay on the right pile.
    return _why_from(expected, before, names_the_card=False)


def _why_from(move: Move, before: Position, names_the_card: bool = True) -> str:
    card, last = move.card.label, before.last
    if move.kind is Kind.TAKE:
        offered = _one_of([pile[-1] for pile in before.down if pile])
        return f"After the fourth king, a bottom card is taken{offered}."
    if move.kind is Kind.RESTART:
        offered = _one_of([pile[0] for pile in before.down if pile])
        return f"After the fourth king, the top card of any pile is turned{offered}."
    if move.kind is Kind.SWAP:
        return f"The fourth king, {card}, leaves the centre to replace the card taken."
    if move.kind in REUSE_KINDS:
        return f"The waste is dealt again from the top, and its next card is {card}."
    if last is None:
        lead = "Play starts at the centre"
    elif last.kind is Kind.SWAP:
        lead = f"After the swap, play goes on from the taken card's pile, {move.source}"
    elif last.target == WASTE:
        lead = f"{last.card.label} went to the waste, so play stays at {place(last.source)}"
    else:
        lead = f"{last.card.label} went under {place(last.target)}, so play goes on from there"
    if move.kind is Kind.CLOCKWISE:
        lead += f". That pile is spent, and the next one clockwise is {place(move.source)}"
    if names_the_card and move.card not in before.unseen:
        return f"{lead}. Its top face-down card is {card}."
    return f"{lead}."


def _one_of(cards: list[Card]) -> str:
    """List the cards on offer, unless some are unseen, which would leave the list incomplete."""
    if any(isinstance(card, Unseen) for card in cards):
        return ""
    return ": " + series((card.label for card in cards), "or")


def _why_to(move: Move, before: Position, game: Game) -> str:
    card, own = move.card.label, move.card.rank
    if move.kind is Kind.SWAP:
        return f"The king goes to the pile that the card was taken from, {place(move.target)}."
    if move.target == WASTE:
        under = f"{before.up[own - 1][-1].label} under {place(own)}"
        return f"{card} is {narration.colour(move.card)}, like {under}, so it goes to the waste."
    fits = " fits, so it" if game.rules.row.colours else ""
    return f"{card}{fits} goes under the pile of its own rank, which is {place(own)}."


def _whereabouts(card: Card, position: Position) -> str:
    if card in position.unseen:
        return f"{card.label} is one of the unseen cards."
    for number, (down, up) in enumerate(zip(position.down, position.up, strict=True), 1):
        if card in down:
            depth = "on top of" if card == down[0] else "at the bottom of"
            if card not in (down[0], down[-1]):
                depth = f"{narration.ORDINALS[down.index(card)]} from the top of"
            return f"{card.label} is still face down, {depth} {place(number)}."
        if card in up:
            return f"{card.label} is already face up under {place(number)}."
    return f"{card.label} is in the waste."

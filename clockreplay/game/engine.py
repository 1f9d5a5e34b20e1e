"""One engine for all five rule sets."""

from collections.abc import Iterator
from dataclasses import dataclass

from clockreplay.errors import InputError
from clockreplay.game.cards import KING
from clockreplay.game.deal import CENTRE, HOURS, PILES, Deal
from clockreplay.game.moves import REUSE_KINDS, WASTE, Kind, Move, Place, Reason, Result
from clockreplay.game.position import Position, Table
from clockreplay.game.rules import COLOUR_RULES, REUSES, Rules
from clockreplay.phrases import series


@dataclass(frozen=True)
class Game:
    """A finished game, as `play` made it. `swap` is the watch choice, if one came."""

    deal: Deal
    rules: Rules
    moves: tuple[Move, ...]
    result: Result
    swap: int | None

    def positions(self) -> Iterator[Position]:
        """The start, and then the position after each move."""
        table = Table(self.deal)
        yield table.position()
        for move in self.moves:
            table.apply(move)
            yield table.position()

    def position(self, n: int) -> Position:
        if not 0 <= n <= len(self.moves):
            raise InputError(
                f"there is no move {n}", f"Choose from 0 to {len(self.moves)}, where the game ends."
            )
        table = Table(self.deal)
        for move in self.moves[:n]:
            table.apply(move)
        return table.position()


def play(deal: Deal, rules: Rules | str = Rules.CLASSIC, swap: int | None = None) -> Game:
    """Play to the end. Under watch, `swap` names the pile; by default, the fullest."""
    if not isinstance(rules, Rules):
        rules = Rules.parse(rules)
    if swap is not None and rules is not Rules.WATCH:
        raise InputError(f"{rules} has no swap", "Leave the swap out, or use the rules watch.")
    table = Table(deal)
    chosen = None
    reason = _turn_cards(table, rules, CENTRE, kings_left=4)
    if rules is Rules.WATCH and any(table.down):
        chosen = _choose(table, swap)
        reason = _turn_cards(table, rules, _swap_king(table, chosen), kings_left=1)
    face_down = sum(map(len, table.down))
    if reason is Reason.FOURTH_KING and not face_down:
        for kind in REUSE_KINDS[: REUSES.get(rules, 0)]:
            _reuse_waste(table, kind)
        reason = Reason.WASTE_LEFT if table.waste else Reason.COMPLETE
    result = Result(reason is Reason.COMPLETE, reason, 52 - face_down, table.moves[-1].card)
    return Game(deal, rules, tuple(table.moves), result, chosen)


def choice_point(game: Game) -> Position | None:
    """The position just before the watch choice, if the game has one."""
    take = next((move for move in game.moves if move.kind is Kind.TAKE), None)
    return game.position(take.n - 1) if take else None


def next_place(game: Game, n: int) -> Place | None:
    """Where the card after move `n` comes from, unless the game is over or the player chooses."""
    if n == len(game.moves) or game.moves[n].kind is Kind.TAKE:
        return None
    return game.moves[n].source


def _turn_cards(table: Table, rules: Rules, pile: int, kings_left: int) -> Reason:
    """Turn cards until the last king, or until a clash that ends the game."""
    colours = rules in COLOUR_RULES
    down, moves, turn = table.down, table.moves, Kind.TURN
    while kings_left:
        kind = turn
        while not down[pile]:
            pile, kind = pile % len(PILES) + 1, Kind.CLOCKWISE
        card = down[pile][0]
        rank = card.rank
        kings_left -= rank == KING
        if colours and not table.fits(card):
            table.apply(Move(len(moves) + 1, kind, card, pile, WASTE))
            if rules not in REUSES:
                return Reason.COLOUR_CLASH
        else:
            table.apply(Move(len(moves) + 1, kind, card, pile, rank))
            pile = rank
    return Reason.FOURTH_KING


def _reuse_waste(table: Table, kind: Kind) -> None:
    for card in tuple(table.waste):
        n = len(table.moves) + 1
        table.apply(Move(n, kind, card, WASTE, card.rank if table.fits(card) else WASTE))


def _choose(table: Table, swap: int | None) -> int:
    if swap is None:
        return max(HOURS, key=lambda hour: len(table.down[hour]))
    possible = table.position().open_piles
    if swap not in possible:
        raise InputError(
            f"pile {swap} has no face-down card when the fourth king is turned",
            f"Swap with pile {series(possible, 'or')}.",
        )
    return swap


def _swap_king(table: Table, pile: int) -> int:
    """Trade the fourth king for the pile's bottom card, and say where play goes on."""
    n, king, taken = len(table.moves), table.moves[-1].card, table.down[pile][-1]
    table.apply(Move(n + 1, Kind.TAKE, taken, pile, taken.rank))
    table.apply(Move(n + 2, Kind.SWAP, king, CENTRE, pile))
    return taken.rank

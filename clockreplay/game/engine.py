"""One engine for every rule set."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from clockreplay.errors import InputError
from clockreplay.game.cards import KING, UNSEEN, Card
from clockreplay.game.choice import choose, refuse_needless_choice
from clockreplay.game.deal import CENTRE, PILES, Deal, as_pile
from clockreplay.game.moves import CHOICES, REUSE_KINDS, WASTE, Kind, Move, Place, Reason, Result
from clockreplay.game.notebook import DrawsItself
from clockreplay.game.position import CardTable, Position
from clockreplay.game.record import Record
from clockreplay.game.rules import WITH_SECOND_CHANCE, Rules, RuleSet, SecondChance
from clockreplay.phrases import series

_new = tuple.__new__  # twice as quick as `Move(...)`, which tells over 50,000 decks


@dataclass(frozen=True)
class Game(DrawsItself):
    """Hold a finished game, as `play` returns it: the deal, its rules, every move and the result.

    `swap` is the pile that was named for the second chance, or None if none came.
    """

    deal: Deal
    rules: Rules
    moves: tuple[Move, ...]
    result: Result
    swap: int | None
    unseen: frozenset[Card] = frozenset()  # as in the record; none of them is ever turned

    def positions(self) -> Iterator[Position]:
        """Yield the position at the start, and then the one after each move."""
        table = CardTable(self.deal, self.unseen)
        yield table.position()
        for move in self.moves:
            table.apply(move)
            yield table.position()

    def position(self, n: int) -> Position:
        """Return the position after `n` moves, where 0 is the start."""
        if not 0 <= n <= len(self.moves):
            raise InputError(
                f"there is no move {n}", f"Choose from 0 to {len(self.moves)}, where the game ends."
            )
        table = CardTable(self.deal, self.unseen)
        for move in self.moves[:n]:
            table.apply(move)
        return table.position()

    def __str__(self) -> str:
        won, reason, turned, last = self.result
        ending = "won" if won else f"lost ({reason})"
        choice = f", with a second chance at pile {self.swap}" if self.swap else ""
        cards = [str(move.card) for move in self.moves]
        rows = (" ".join(cards[n : n + 26]) for n in range(0, len(cards), 26))
        return "\n".join([f"{self.rules}: {ending} after {turned} cards, on {last}{choice}", *rows])


class UnseenCardError(InputError):
    """Say that a game cannot be played, since it would turn a card that nobody saw."""


def play(record: Record, swap: int | str | None = None) -> Game:
    """Play a record's deal to the end. `swap` is the pile to name for a second chance.

    It takes no bare `Deal`, since only the record knows which cards nobody saw.
    """
    row, asked = record.rules.row, None if swap is None else _asked_pile(swap, record.rules)
    table, chosen = CardTable(record.deal, record.unseen), None
    reason = _turn_cards(table, row, CENTRE)
    if row.second_chance and any(table.down):
        chosen = choose(record, table.position(), asked)
        reason = _SECOND_CHANCES[row.second_chance](table, row, chosen)
    elif row.second_chance and asked is None:
        refuse_needless_choice(record)
    face_down = sum(map(len, table.down))
    if reason is not Reason.COLOUR_CLASH and not face_down:
        for kind in REUSE_KINDS[: row.reuses]:
            _reuse_waste(table, kind)
        reason = Reason.WASTE_LEFT if table.waste else Reason.COMPLETE
    result = Result(reason is Reason.COMPLETE, reason, 52 - face_down, table.moves[-1].card)
    game = Game(record.deal, record.rules, tuple(table.moves), result, chosen)
    return with_unseen(game, record) if record.unseen else game


def result_of(record: Record) -> Result:
    """Return the result of `play`, without making the moves where the rules need no table."""
    row = record.rules.row
    if row.colours or row.second_chance or record.unseen:
        return play(record).result
    turned = _cards_until_spent(((), *record.deal.piles), CENTRE)
    won = len(turned) == 52
    return Result(won, Reason.COMPLETE if won else Reason.FOURTH_KING, len(turned), turned[-1])


def with_unseen(game: Game, record: Record) -> Game:
    """Return the game with the record's unseen cards, or refuse it if it turns one of them."""
    for move in game.moves:
        if move.card in record.unseen:
            raise UnseenCardError(
                f"under {game.rules}, move {move.n} needs a card of pile {move.source} that is "
                f"unseen ({UNSEEN})",
                "Fill that card in, or play by the rules under which the cards were seen.",
                source=record.source,
            )
    return replace(game, unseen=record.unseen)


def _asked_pile(swap: int | str, rules: Rules) -> int:
    if not rules.row.second_chance:
        advice = f"Leave the swap out, or use the rules {series(WITH_SECOND_CHANCE, 'or')}."
        raise InputError(f"{rules} has no swap", advice)
    return as_pile(swap)


def choice_point(game: Game) -> Position | None:
    """Return the position just before the player names a pile, if the game has a second chance."""
    chosen = next((move for move in game.moves if move.kind in CHOICES), None)
    return game.position(chosen.n - 1) if chosen else None


def choices(game: Game) -> dict[int, Game]:
    """Return each pile to offer at the second chance, with the game that follows from it.

    A pile whose game would need an unseen card is left out.
    """
    before, games = choice_point(game), {}
    for pile in before.open_piles if before else ():
        with suppress(UnseenCardError):
            games[pile] = play(record_of(game), pile)
    return games


def record_of(game: Game) -> Record:
    """Return what it takes to play a game again: its cards and its rules."""
    return Record(game.deal, game.rules, unseen=game.unseen)


def next_place(game: Game, n: int) -> Place | None:
    """Return where the card after move `n` comes from, or None at the end or at a choice."""
    if n == len(game.moves) or game.moves[n].kind in CHOICES:
        return None
    return game.moves[n].source


def _turn_cards(table: CardTable, row: RuleSet, pile: int) -> Reason:
    """Turn cards until the last king, or until a clash that ends the game."""
    if not row.colours:  # then only the centre can run out, and does so at the last king
        turn_until_spent(table, pile, Kind.TURN)
        return Reason.FOURTH_KING
    kings_left = 4
    while kings_left:
        kind = Kind.TURN
        while not table.down[pile]:
            pile, kind = pile % len(PILES) + 1, Kind.CLOCKWISE
        card = table.down[pile][0]
        kings_left -= card.rank == KING
        fits = table.fits(card)
        table.apply(Move(len(table.moves) + 1, kind, card, pile, card.rank if fits else WASTE))
        if fits:
            pile = card.rank
        elif not row.reuses:
            return Reason.COLOUR_CLASH
    return Reason.FOURTH_KING


def _reuse_waste(table: CardTable, kind: Kind) -> None:
    for card in tuple(table.waste):
        n = len(table.moves) + 1
        table.apply(Move(n, kind, card, WASTE, card.rank if table.fits(card) else WASTE))


def _swap_king(table: CardTable, row: RuleSet, pile: int) -> Reason:
    """Trade the fourth king for the pile's bottom card, and play on until it comes again."""
    n, king, taken = len(table.moves), table.moves[-1].card, table.down[pile][-1]
    table.apply(Move(n + 1, Kind.TAKE, taken, pile, taken.rank))
    table.apply(Move(n + 2, Kind.SWAP, king, CENTRE, pile))
    return _turn_cards(table, row, taken.rank)


def _restart(table: CardTable, row: RuleSet, pile: int) -> Reason:
    """Turn the pile's top card, and play on until a card goes under a pile with none left."""
    turn_until_spent(table, pile, Kind.RESTART)
    return Reason.EMPTY_PILE


def turn_until_spent(table: CardTable, pile: int, kind: Kind) -> None:
    """Play from a pile until one has no card left to turn. The first move is of this `kind`."""
    for n, card in enumerate(_cards_until_spent(table.down, pile), len(table.moves) + 1):
        table.apply(_new(Move, (n, kind, card, pile, card.rank)))
        pile, kind = card.rank, Kind.TURN


def _cards_until_spent(down: Iterable[Iterable[Card]], pile: int) -> list[Card]:
    """Return the cards in the order in which they come up. `down` is indexed by pile number."""
    piles, turned = list(map(iter, down)), []
    while card := next(piles[pile], None):
        turned.append(card)
        pile = card.rank
    return turned


_SECOND_CHANCES = {SecondChance.SWAP: _swap_king, SecondChance.RESTART: _restart}

"""What a program is meant to do. It is stated, and never guessed from what the program does."""

from dataclasses import dataclass

from clockreplay.game.order import Order
from clockreplay.game.rules import Rules


@dataclass(frozen=True)
class Assignment:
    """Describe the task that a program is held to. By default that is UVa 170."""

    rules: Rules = Rules.CLASSIC
    order: Order = Order.UVA  # in which a deck is listed
    exact: bool = False
    one_deck: bool = False  # a run is given one deck, and not several
    # None is for `test` alone, which then finds out where a program gets its cards.
    own_shuffle: bool | None = False
    typed: bytes | None = None  # the input of a program that shuffles for itself
    input_file: str | None = None
    output_file: str | None = None

"""Where things lie on the page's table, which stretches to fit the screen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from clockreplay.game.cards import Card
from clockreplay.game.deal import CENTRE, PILES
from clockreplay.game.position import Position
from clockreplay.sharing.page.timeline import NO_PICK
from clockreplay.sharing.picture.geometry import on_dial

WASTE, HAND = "waste", "hand"
NEVER = 999  # later than any move
# From 12 to 3 o'clock: as round as five cards across and five down allow.
_QUARTER = ((0.0, 1.0), (0.48, 0.89), (0.95, 0.49), (1.0, 0.0))


class Spot(NamedTuple):
    place: int | str
    level: int  # how many cards lie beneath it, of those that are the same way up
    is_up: bool


def spots(position: Position) -> dict[Card, Spot]:
    placed: dict[Card, Spot] = {}
    for pile, down, up in zip(PILES, position.down, position.up, strict=True):
        placed |= {card: Spot(pile, level, False) for level, card in enumerate(reversed(down))}
        placed |= {card: Spot(pile, level, True) for level, card in enumerate(up)}
    for place, heap in ((WASTE, position.waste), (HAND, position.hand)):
        placed |= {card: Spot(place, level, True) for level, card in enumerate(reversed(heap))}
    return placed


def class_of(place: int | str, pick: int = NO_PICK) -> str:
    """Return `t5` for what is at pile 5, or `t5-3` if it is there only when pile 3 is picked."""
    return f"t{place}" if pick == NO_PICK else f"t{place}-{pick}"


def place_styles(picks: Collection[int]) -> str:
    """Return the classes `f5` and `t5`, for what comes from pile 5 and what goes to it or is there.

    `x` and `y` run from -1 to 1 across the table. `sin` and `cos` turn the hand of the clock.
    """
    centres: dict[int | str, tuple[float, float]] = {pile: _centre(pile) for pile in PILES}
    rules = []
    for place, (x, y) in (centres | {WASTE: (-1, 1), HAND: (1, 1)}).items():
        sin, cos = on_dial(place, 1) if isinstance(place, int) and place != CENTRE else (0, 0)
        rules.append(f".f{place}{{--fx:{x:g};--fy:{y:g};--joined:var(--j{place})}}")
        there = [f".{class_of(place)}"]
        if place in PILES:
            there += [f".p{pick}:checked~* .{class_of(place, pick)}" for pick in picks]
        hand = f"--sin:{sin:.3f};--cos:{-cos:.3f}"
        rules.append(
            f"{','.join(there)}{{--pile:{place};--x:{x:g};--y:{y:g};{hand};--emptied:var(--e{place})}}"
        )
    return "".join(rules)


def pile_styles(positions: Sequence[Position]) -> list[str]:
    """Say when each pile is joined by a face-up card, and when it is emptied of face-down ones."""
    times = []
    for at, pile in enumerate(PILES):
        joined = next((now.n for now in positions if now.up[at]), NEVER)
        emptied = next(now.n + 1 for now in reversed(positions) if now.down[at])
        times += [f"--j{pile}:{joined}", f"--e{pile}:{emptied}"]
    return times


def _centre(pile: int) -> tuple[float, float]:
    x, y = (0.0, 0.0) if pile == CENTRE else _QUARTER[min(pile % 6, -pile % 6)]
    return x if pile < 6 else -x, y if 3 < pile < 9 else -y

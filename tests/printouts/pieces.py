"""The pieces of a printout of two fixed games, from which the tests put their texts together."""

from tests.helpers import game

LOST, WON = game(42), game(85)


def names(cards):
    return " ".join(map(str, cards))


def piles(played, n=0, label="Pile {}: ", way=1):
    position = played.position(n)
    rows = enumerate(zip(position.down, position.up, strict=True), 1)
    return "".join(label.format(k) + names((down + up)[::way]) + "\n" for k, (down, up) in rows)


def lines(line, played=LOST, moves=None):
    write = line if callable(line) else lambda m: line.format(m=m)
    return "".join(write(move) + "\n" for move in (played.moves if moves is None else moves))


def king_or(usual, for_a_king):
    return lambda m: (for_a_king if m.card.rank == 13 else usual).format(m=m)


TURNED = "Turned {m.card} from pile {m.source}"
DEAL = piles(LOST)

"""A move may be written just as an answer is, with a pile in place of the count."""

import pytest

from tests.helpers import game

# The last two cards are kings in seeds 2 and 544, and seed 85046 turns nothing else.
SEEDS = [42, 2, 544, 85046, 8824, 3453, 2655, 7, *range(20, 40)]
MOVES = {
    "the pile from 0": lambda m: f"card:{m.target - 1} {m.card}",
    "the pile": lambda m: f"{m.target},{m.card}",
    "the pile that it came from": lambda m: f"({m.source}, '{m.card}')",
    "the move": lambda m: f"{m.n:02},{m.card}",
}


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("answer", ["", "{turned:02},{last}", "Cards turned: {turned}"])
def test_a_right_program_passes(cli, tmp_path, move, answer):
    (tmp_path / "decks.in").write_text(cli("deal --format uva -", stdin=seeds_as_lines()).out)
    printed = []
    for played in map(game, SEEDS):
        printed += [*map(MOVES[move], played.moves), answer.format(**played.result._asdict())]
    outcome = cli("replay - --deal decks.in --format json", stdin="\n".join(printed))
    assert outcome.code == 0, outcome
    assert (outcome.json["games"], "card" in outcome.json["compared"]) == (len(SEEDS), True)


def seeds_as_lines():
    return "".join(f'{{"seed": {seed}}}\n' for seed in SEEDS)

"""What many games show of a line whose words we do not know."""

import pytest

from clockreplay.formats.lines import ignore_warning
from clockreplay.printouts.endings.meanings import learn_meanings
from clockreplay.printouts.rows import scan
from tests.helpers import game

RESULTS = [game(seed).result for seed in range(25)]
# Each with whether its number is the count, and whether its card is the last.
LINES = {
    "{turned} Karten": (True, False),
    "noch {left}": (False, False),
    "Spiel {n}": (False, False),
    "{one_high}": (True, False),
    "{left}": (False, False),
    "{one_high} Karten": (False, False),
    "{one_high} Karten, zuletzt {last}": (True, True),
    "zuletzt {last}": (False, True),
    "zuerst KS": (False, False),
    "Cards turned: {turned}\n{one_high}": (False, False),
}


@pytest.mark.parametrize("form", LINES)
def test_what_a_line_is_learned_to_mean(form):
    texts = [
        form.format(n=n, turned=turned, left=52 - turned, one_high=turned + 1, last=last)
        for n, (_, _, turned, last) in enumerate(RESULTS, 1)
    ]
    numbered = [(n, line) for n, text in enumerate(texts) for line in text.split("\n")]
    rows = list(scan(numbered, ignore_warning))
    games = [[row for row in rows if row.line == n] for n in range(len(texts))]
    meanings = learn_meanings(games, RESULTS)
    assert (bool(meanings.turned), bool(meanings.last)) == LINES[form]

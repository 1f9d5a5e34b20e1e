"""Which form a text is taken to be in."""

import pytest

import clockreplay as cr
from clockreplay.formats.lines import ignore_warning
from clockreplay.formats.sniff import Form, sniff

CODE = cr.dumps(cr.Deal.from_seed(42), "code")
PILES = "piles:\n  1: TS 9D 4C 5H\n"
FORMS = {
    "seed: 42": Form.YAML,
    "seed: 42\nHello": Form.YAML,
    "title: Hi": Form.YAML,
    "- card: 5D\n- card: AS": Form.YAML,
    "- seed: 42\n- seed: 43": Form.YAML_DEALS,
    "version: 1\nTurned 5D": Form.YAML,
    "Version: 2.0\nTurned 5D": Form.TEXT,
    "Title: Clock\nWelcome": Form.TEXT,
    "seed: 42\nMoves:\n  - 5D": Form.TEXT,
    "seed: 42\nmoves:\n  - 5D": Form.YAML,
    PILES + "Result: You lose": Form.TEXT,
    PILES + "Turned 5D": Form.TEXT,
    PILES + "  Turned 5D": Form.TEXT,
    PILES + "Hello": Form.YAML,
    PILES + "notes: |\n  Turned 5D": Form.YAML,
    "seed: 42\ndeck: [\n  5H, TC,\n]": Form.YAML,
    "Seed: 7\nPile 1: TS 9D\nPile 2: 2D 5S": Form.TEXT,
    f"Date: Monday\nNotes: {CODE}": Form.CODES,
    f"Playing {CODE}\nTurned 5D": Form.TEXT,
    "7\n10\n149": Form.SEEDS,
    "5\n1\n10": Form.TEXT,
    '{"seed": 42}': Form.JSON,
}


@pytest.mark.parametrize("text", FORMS)
def test_the_form_of_a_text(text):
    form, _, _ = sniff(enumerate(text.split("\n"), 1), ignore_warning)
    assert form is FORMS[text]

"""What scripts and programs written against the first release rely on.

This file and tests/data/release-1/ are never edited. A later release may add keys and columns.
"""

import csv
import json
from pathlib import Path

import pytest

import clockreplay as cr

RECORDED = Path(__file__).parent / "data" / "release-1" / "commands.jsonl"
RUNS = [json.loads(line) for line in RECORDED.read_text("utf-8").splitlines()]
DEAL = cr.Deal.from_seed(42)


def assert_keeps(found, promised, key=None):
    if key == "hint":  # a sentence for people, whose wording may change
        assert type(found) is type(promised)
    elif isinstance(promised, dict):
        for name, value in promised.items():
            assert_keeps(found[name], value, name)
    elif isinstance(promised, list):
        for pair in zip(found, promised, strict=True):
            assert_keeps(*pair)
    elif isinstance(promised, float):
        assert found == pytest.approx(promised)
    else:
        assert (found, type(found)) == (promised, type(promised))


def parsed(text, form):
    if form == "json":
        return [json.loads(text)]
    if form == "jsonl":
        return [json.loads(line) for line in text.splitlines()]
    if form == "csv":
        return [dict(enumerate(row)) for row in csv.reader(text.splitlines())]
    return text if form == "bytes" else None


def test_every_command_is_pinned():
    assert {run["command"].split()[0] for run in RUNS} == {
        *("deal", "play", "show", "pretty-print", "replay", "diff", "solve-check"),
        *("search", "stats", "share"),
    }


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run["command"])
def test_a_command_answers_as_it_did(cli, run):
    for name, text in run["files"].items():
        Path(name).write_text(text, "utf-8")
    outcome = cli(run["command"])
    assert outcome.code == run["exit"]
    assert_keeps(parsed(outcome.out, run["form"]), parsed(run["stdout"], run["form"]))


def test_cards():
    card = cr.Card.parse("10s")
    assert (card.rank, card.suit, card.red, card.label, str(card)) == (10, "S", False, "10♠", "TS")
    assert card == cr.Card(10, "S") == cr.Card(rank=10, suit="S") == (10, "S")
    assert (card._asdict(), card._replace(rank=1)) == ({"rank": 10, "suit": "S"}, (1, "S"))


def test_deals():
    assert cr.Deal(piles=DEAL.piles) == cr.Deal.from_deck(deck=DEAL.deck) == DEAL
    assert {cr.Deal.from_seed(seed=42)} == {DEAL}
    assert list(map(str, DEAL.pile(number=1))) == ["TS", "9D", "4C", "5H"]
    assert (DEAL.piles[12], str(DEAL.deck[0])) == (DEAL.pile(13), "5H")


def test_rules():
    names = ["classic", "alternating", "waste", "waste-once", "watch"]
    assert list(cr.Rules)[:5] == [cr.Rules(name) for name in names] == names
    assert [rules.value for rules in cr.Rules][:5] == names
    assert (f"{cr.Rules.WASTE_ONCE}", cr.Rules["WATCH"]) == ("waste-once", "watch")


def test_games():
    game = cr.play(deal=DEAL, rules="watch", swap=6)
    assert (game.deal, game.rules, game.swap, len(game.moves)) == (DEAL, "watch", 6, 54)
    move, result = game.moves[0], game.result
    assert (move.n, move.kind, move.card, move.source, move.target) == move
    assert move == cr.Move(1, "turn", (5, "D"), 13, 5)
    assert (result.won, result.reason, result.turned, result.last) == result
    assert result == cr.Result(True, "complete", 52, (13, "S"))
    assert isinstance(game, cr.Game)
    assert cr.play(DEAL).rules is cr.Rules.CLASSIC


def test_positions():
    game = cr.play(DEAL, cr.Rules.WASTE)
    position = game.position(n=7)
    assert isinstance(position, cr.Position)
    assert (position.n, position.last, position.face_down) == (7, game.moves[6], 45)
    assert (position.down[0], position.up[0]) == (((4, "C"), (5, "H")), ((1, "S"), (1, "H")))
    assert (position.waste, position.hand) == (((9, "H"),), ())
    assert list(game.positions())[7] == position


def test_solutions():
    solution = cr.solve(deal=DEAL, rules="classic", swap=None)
    assert isinstance(solution, cr.Solution)
    assert (solution.game, solution.winnable) == (cr.play(DEAL), False)
    assert (solution.loops, solution.swaps) == (((4, 6),), (4, 6))
    assert solution.fix == (((6, "C"), (13, "S")),)
    assert cr.play(solution.fixed).result.won


def test_records(tmp_path):
    path = tmp_path / "deals.yaml"
    path.write_text("seed: 42\ntitle: Hi\nmood: odd\n---\nseed: 7\nrules: waste\n")
    first, second = cr.load_all(source=path, rules=None, order=None)
    assert (first.deal, first.rules, first.seed) == (DEAL, "classic", 42)
    assert (first.notes, first.source) == ({"title": "Hi"}, f"{path}#1")
    assert (first.moves, first.result, len(first.warnings)) == (None, None, 1)
    assert cr.load(source=f"{path}#2", rules=None, order=None) == second
    assert cr.loads(text=b"seed: 42", rules="watch", order=None).rules is cr.Rules.WATCH
    assert cr.loads(" ".join(map(str, DEAL.deck)), order="dealt").deal == DEAL
    made = cr.Record(DEAL, cr.Rules.WASTE, 42, {"title": "Hi"})
    assert cr.loads(cr.dumps(item=made, format="json")) == made


def test_verdicts():
    game = cr.play(DEAL)
    record = cr.loads(cr.dumps(game).replace("card: JH", "card: 7C"))
    assert (record.moves[22].card, record.moves[22].source) == ((7, "C"), 13)
    assert (record.result.won, record.result.turned) == (False, 50)
    verdict = cr.check(record=record)
    assert isinstance(verdict, cr.Verdict)
    assert (verdict.valid, verdict.checked, verdict.hint, verdict.game) == (False, 22, None, game)
    problem = verdict.problem
    assert (problem.kind, problem.n, problem.line) == ("wrong-card", 23, 41)
    assert (problem.expected, problem.found) == (game.moves[22], record.moves[22])
    other_rules = cr.dumps(cr.play(DEAL, "waste")).replace("rules: waste", "rules: classic")
    assert "--rules waste" in cr.check(cr.loads(other_rules)).hint


@pytest.mark.parametrize(
    ("format", "start"),
    [("yaml", "# Clock"), ("json", "{\n"), ("uva", "5D KC 9C"), ("csv", "n,kind,card,from,to")],
)
def test_dumps(format, start):
    assert cr.dumps(cr.play(DEAL), format).startswith(start)


def test_input_errors(tmp_path):
    (tmp_path / "bad").write_text("seed: 1\nrule: waste\n")
    with pytest.raises(cr.InputError) as caught:
        cr.load(tmp_path / "bad")
    error = caught.value
    assert isinstance(error, ValueError)
    assert (error.source, error.line) == (str(tmp_path / "bad"), 2)
    assert f"{error.problem}. {error.advice}" in str(error)

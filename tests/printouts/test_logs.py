"""Other programs' logs."""

import json

import pytest

import clockreplay as cr
from clockreplay.game.order import Order
from tests.helpers import game, slow_cases


def each(form):
    return lambda moves: "".join(form.format(m=move) + "\n" for move in moves)


FORMS = {
    "cards": each("{m.card}"),
    "numbered": each("{m.n},{m.card}"),
    "ranks": lambda moves: " ".join(str(move.card.rank) for move in moves),
    "prose": each("Move {m.n}: drew {m.card.label} as the next card"),
    "timestamps": each("10:00:{m.n:02} INFO {m.source} -> {m.card} -> {m.target}"),
    "headed": lambda moves: "Rules: mine\nSeed: 7\n" + each("Drew {m.card}")(moves),
    "summary": lambda moves: each("Drew {m.card}")(moves) + f"Game over on {moves[-1].card}",
    "answer last": lambda moves: (
        each("{m.card}")(moves) + f"{len({m.card for m in moves})},{moves[-1].card}"
    ),
    "tabs": lambda moves: "To\tCard\tms\n" + each("{m.target}\t{m.card}\t3")(moves),
    "array": lambda moves: json.dumps([{"card": str(m.card), "from": m.source} for m in moves]),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rules", ["classic", "waste", "watch"])
@pytest.mark.parametrize("seed", [19, *slow_cases(42, 43)])
def test_a_true_log_passes_and_a_gap_is_found(cli, form, rules, seed):
    moves = game(seed, rules).moves
    command = f"replay - --deal {seed} --rules {rules} --format json"
    verdict = cli(command, stdin=FORMS[form](moves)).json
    assert (verdict["valid"], verdict["checked"]) == (True, len(moves))
    gap = next(i for i in range(9, 20) if moves[i].card.rank != moves[i + 1].card.rank)
    problem = cli(command, stdin=FORMS[form](moves[:gap] + moves[gap + 1 :])).json["problem"]
    assert (problem["kind"], problem["n"]) == ("wrong-card", gap + 1)


def test_a_last_card_turned_twice_is_no_summary(cli):
    moves = game(42).moves
    log = FORMS["prose"](moves + moves[-1:])
    assert cli("replay - --deal 42 --format json", stdin=log).json["problem"]["kind"] == "runs-on"


def test_cards_alone_may_leave_out_the_swap(cli):
    moves = [move for move in game(19, "watch", 7).moves if move.kind != "swap"]
    assert cli("replay - --deal 19 --rules watch", stdin=FORMS["cards"](moves)).code == 0


@pytest.mark.parametrize(
    "swap", ["Moved {king}\nTurned {taken}", "Moved {king}\nMoved {taken}", "Swap {king}, {taken}"]
)
def test_a_right_swap_in_other_words_is_never_wrong(cli, swap):
    for seed in range(20):
        moves = game(seed, "watch").moves
        lines = [f"Turned {move.card}" for move in moves]
        for at in (at for at, move in enumerate(moves) if move.kind == "take"):
            lines[at : at + 2] = [swap.format(taken=moves[at].card, king=moves[at + 1].card)]
        outcome = cli(f"replay - --deal {seed} --rules watch", stdin="\n".join(lines))
        assert outcome.code == 0 or "may tell of the swap" in outcome.err, seed


@pytest.mark.parametrize("order", [order for order in Order if order != "uva"])
def test_a_misread_deck_is_named_from_moves_or_from_answers(cli, order):
    cli("deal --seed 0 --count 5 -o decks.in")
    answers = cli(f"solve-check decks.in --order {order} --format uva").out
    moves = FORMS["cards"](cr.play(cr.load("decks.in#2", order=order).deal).moves)
    for log, deal in ((answers, "decks.in"), (moves, "decks.in#2")):
        hint = cli(f"replay - --deal {deal} --format json", stdin=log).json["hint"]
        assert f"as --order {order}, the record is right" in hint


@pytest.mark.parametrize(("count", "kind", "n"), [(2, "stops-early", 3), (4, "runs-on", 4)])
def test_too_few_or_too_many_answers(cli, count, kind, n):
    cli("deal --seed 0 --count 3 -o decks.in")
    answers = cli("solve-check --format uva", *range(count)).out
    problem = cli("replay - --deal decks.in --format json", stdin=answers).json["problem"]
    assert (problem["kind"], problem["n"]) == (kind, n)


@pytest.mark.parametrize(
    "item",
    [
        "('{m.card}', {m.source}, {m.target})",
        "({m.source}, '{m.card}', {m.target})",
        "({m.source}, {m.target}, '{m.card}')",
        "({m.n}, {m.source}, '{m.card}', {m.target})",
        "({m.target}, '{m.card}')",
        "('{m.card}', {m.target})",
    ],
)
@pytest.mark.parametrize("heading", ["", "Game 1: "])
def test_a_wrong_pile_in_a_list_is_blamed_on_its_own_move(cli, item, heading):
    moves = list(game(42).moves)
    moves[3] = moves[3]._replace(target=8)
    text = heading + ", ".join(item.format(m=move) for move in moves)
    problem = cli("replay - --deal 42 --format json", stdin=text).json["problem"]
    assert (problem["kind"], problem["n"], problem["found"]["to"]) == ("wrong-pile", 4, 8)


@pytest.mark.parametrize("cell", ["#N/A", "#REF!", "#DIV/0!", "#NAME?"])
def test_a_row_that_starts_with_a_spreadsheets_error_is_no_comment(cli, cell):
    table = "n,card,from,to\n" + each("{m.n},{m.card},{m.source},{m.target}")(game(42).moves)
    fields = cli("replay - --deal 42 --format json", stdin=table.replace("1,", f"{cell},", 1)).json
    assert (fields["valid"], fields["checked"]) == (True, 50)


def test_a_column_named_to_is_judged_whatever_the_cards_are_called(cli):
    rows = (f"{m.n},{m.card},{m.source},{m.target + 1}\n" for m in game(42).moves)
    fields = cli(
        "replay - --deal 42 --format json", stdin="n,flipped,from,to\n" + "".join(rows)
    ).json
    assert (fields["problem"]["kind"], fields["problem"]["n"]) == ("wrong-pile", 1)


def in_turns(move):
    source, target = ("hub" if pile == 13 else pile for pile in (move.source, move.target))
    return f"{('tick', 'tock')[move.n % 2]} {source} => {target} [{move.card}]\n"


@pytest.mark.parametrize("seed", range(12))
def test_moves_may_take_turns_among_several_wordings(cli, seed):
    moves, command = game(seed).moves, f"replay - --deal {seed} --format json"
    assert cli(command, stdin="".join(map(in_turns, moves))).json["checked"] == len(moves)
    problem = cli(command, stdin="".join(map(in_turns, moves[:9] + moves[10:]))).json["problem"]
    assert problem["n"] == 10

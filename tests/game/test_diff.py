"""What `diff` says of records that may not be what their own cards give."""

from pathlib import Path

import pytest

from tests.helpers import DATA, game, rows

PRINTOUTS = [
    DATA / folder / case["args"][1]
    for folder in ("reading", "printouts")
    for case in rows(f"{folder}/cases.jsonl")
    if case["args"][0] == "replay" and case["args"][2:] == ["--format", "json"]
    if case["exit"] != 1
]


def said(outcome):
    return " ".join(outcome.out.split())


def write_log(seed, rules, cards):
    Path("log.yaml").write_text(f"seed: {seed}\nrules: {rules}\nmoves: [{', '.join(cards)}]")


@pytest.mark.parametrize(
    ("edited", "code", "words"),
    [
        (
            "cards-edited.yaml",
            1,
            "B's recorded moves do not follow from B's cards",
        ),
        ("result-edited.yaml", 0, "B's recorded result does not follow from B's cards"),
    ],
)
def test_an_edited_record_is_named_in_text_and_beside_json(cli, edited, code, words):
    files = [DATA / "statements" / name for name in ("game.yaml", edited)]
    text, data = cli("diff", *files), cli("diff --format json", *files)
    assert (text.code, data.code) == (code, code)
    assert words in said(text)
    assert words in data.err
    assert "A's" not in text.out


def test_moves_that_other_rules_drop_are_said_not_to_be_compared(cli):
    edited = DATA / "statements" / "cards-edited.yaml"
    words = "B's game was recorded under classic, so it was not compared"
    assert words in said(cli("diff --rules watch 42", edited))
    assert words in cli("diff --rules watch --format json 42", edited).err
    assert "replay" not in cli("diff --rules watch", edited, edited).out


@pytest.mark.parametrize(("pile", "first_difference"), [(None, None), (7, len(game(19).moves) + 1)])
def test_a_printouts_moves_are_compared_under_the_rules_given(cli, pile, first_difference):
    played = game(19, "watch", pile)
    moves = "".join(f"Turned {move.card}\n" for move in played.moves)
    Path("out.txt").write_text(f"{played.deal}\n{moves}")
    for flags in ("--rules watch", "--rules watch --rules watch"):
        outcome = cli(f"diff 19 out.txt {flags} --format json")
        assert outcome.json["first_difference"] == first_difference
    assert (
        "as recorded"
        in cli("diff out.txt out.txt --rules classic --rules watch").out.split("\n")[1]
    )


def test_moves_that_could_not_be_read_are_not_passed_over_in_silence(cli):
    moves = "".join(f"Turned {move.card}\n" for move in game(7).moves[:20])
    outcome = cli("diff 19 -", stdin=f"{game(19).deal}\n{moves}")
    assert "No moves could be read in B's text" in said(outcome)


@pytest.mark.parametrize("path", PRINTOUTS, ids=lambda path: path.name)
def test_diff_blames_no_printout_that_replay_does_not(cli, path):
    assert "not follow from" not in said(cli("diff", path, path))


def test_a_move_by_rank_equals_any_card_of_that_rank_and_no_other(cli):
    write_log(42, "classic", [str(move.card)[0] for move in game(42).moves])
    assert cli("diff log.yaml 42").code == 0
    cli("deal 42 --exchange 5D 5H -o suits.yaml")
    assert cli("diff log.yaml suits.yaml --format json").json["first_difference"] is None
    cli("deal 42 --exchange 5D 6H -o ranks.yaml")
    assert cli("diff log.yaml ranks.yaml --format json").json["first_difference"] == 1


def test_made_up_suits_are_said_to_be_so(cli):
    outcome = cli("diff 42", DATA / "statements" / "ranks-only.txt")
    assert outcome.code == 1
    assert "Only suits differ" in outcome.out


@pytest.mark.parametrize("keeps_the_swap", [True, False])
def test_a_log_of_cards_alone_may_leave_out_the_swap(cli, keeps_the_swap):
    for seed in range(12):
        moves = [m for m in game(seed, "watch").moves if keeps_the_swap or m.kind != "swap"]
        write_log(seed, "watch", [str(move.card) for move in moves])
        outcome = cli("diff log.yaml --rules watch", seed)
        assert (outcome.code, "as recorded" in outcome.out) == (0, True), seed

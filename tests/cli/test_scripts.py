"""What scripts rely on: keys, columns and exit codes."""

import csv
import json
import re
from pathlib import Path

import pytest

from clockreplay.game.dealer import MAX_SEED
from clockreplay.game.rules import Rules
from tests.helpers import DATA, needs_kernel

LOSS = {"won": False, "reason": "fourth-king", "turned": 50, "last": "KS"}


def test_uva_answers_equal_the_judges(cli):
    answers = (DATA / "peers/uva100.out").read_bytes().decode()
    assert cli("solve-check --format uva", DATA / "peers/uva100.in") == (0, answers, "")


def test_uva_decks_are_written_as_they_were_read(cli):
    decks = DATA / "peers/uva100.in"
    assert cli("deal --format uva", decks).out.split() == decks.read_text().split()


def test_solve_check_json(cli):
    outcome = cli("solve-check seed:42 --format json")
    assert outcome.code == 1
    assert outcome.json == {
        "source": "seed:42",
        "seed": 42,
        "rules": "classic",
        "winnable": False,
        "result": LOSS,
        "loops": [[4, 6]],
        "swaps": [4, 6],
        "fix": [["6C", "KS"]],
    }


def test_solve_check_gives_a_seed_only_where_there_is_one(cli):
    cli("deal 42 --exchange 6C KS -o mine.yaml")
    lines = cli(f"solve-check mine.yaml {MAX_SEED} --format json").out.splitlines()
    assert [json.loads(line)["seed"] for line in lines] == [None, str(MAX_SEED)]
    table = csv.DictReader(cli(f"solve-check mine.yaml {MAX_SEED} --format csv").out.splitlines())
    assert [row["seed"] for row in table] == ["", str(MAX_SEED)]


@pytest.mark.parametrize("format", ["text", "json", "csv", "uva"])
def test_solve_check_takes_seeds_by_their_flag(cli, format):
    more = f"--rules watch --format {format}"
    assert cli(f"solve-check --seed 42 {more}") == cli(f"solve-check 42 {more}")
    assert cli(f"solve-check --seed 1 --seed 2 {more}") == cli(f"solve-check 1 2 {more}")


@pytest.mark.parametrize("format", ["json", "csv", "uva"])
def test_solve_check_answers_for_every_rule_set_in_turn(cli, format):
    outcome = cli(f"solve-check 42 85 --rules all --format {format}")
    asked = [f"{seed} --rules {rules}" for seed in (42, 85) for rules in Rules]
    each = [cli(f"solve-check {one} --format {format}").out.splitlines()[-1] for one in asked]
    assert (outcome.code, outcome.out.splitlines()[-12:]) == (int(format != "uva"), each)


def test_solve_check_wants_deals_or_seeds(cli):
    cli("solve-check").refused("no deal was given")
    cli("solve-check 1 --seed 2").refused("both a DEAL and --seed")


@pytest.mark.parametrize(
    ("name", "format"), [("r.txt", "text"), ("r.jsonl", "json"), ("r.csv", "csv"), ("r.uva", "uva")]
)
def test_solve_check_writes_the_file_that_it_would_print(cli, name, format):
    printed = cli(f"solve-check 42 85 --format {format}")
    assert cli(f"solve-check 42 85 -o {name}") == (printed.code, "", "")
    assert Path(name).read_text("utf-8") == printed.out
    cli(f"solve-check 42 -o {name}").refused("--force")


def test_solve_check_writes_a_proof_to_a_file(cli):
    cli("solve-check 42 -o proof.txt")
    assert Path("proof.txt").read_text("utf-8").split() == cli("solve-check 42").out.split()


def test_solve_check_says_when_a_json_file_has_many_lines(cli):
    assert cli("solve-check 42 -o one.json").err == ""
    assert cli("solve-check 1 2 3 -o many.json").err.count("JSON Lines") == 1


@pytest.mark.parametrize("format", ["text", "json", "csv", "uva"])
def test_results_never_take_the_place_of_the_only_copy_of_a_deal(cli, format):
    cli("deal --seed 42 -o deal.yaml")
    before = Path("deal.yaml").read_text()
    outcome = cli(f"solve-check 85 deal.yaml --format {format} -o deal.yaml --force")
    assert "kept as deal.yaml.bak" in outcome.err
    assert Path("deal.yaml.bak").read_text() == before


def test_a_bad_deal_leaves_no_file_of_results(cli):
    cli("solve-check 42 missing.yaml -o results.csv").refused("missing.yaml")
    assert list(Path().iterdir()) == []


def test_under_watch_winnable_means_by_any_swap(cli):
    outcome = cli("solve-check 19 --rules watch --format json")
    assert (outcome.code, outcome.json["winnable"], outcome.json["result"]["won"]) == (
        0,
        True,
        False,
    )


def test_solve_check_csv_keeps_names_as_text(cli):
    cli("deal --seed 42 -o =a,b.yaml")
    assert list(csv.reader(cli("solve-check =a,b.yaml 85 --format csv").out.splitlines())) == [
        ["source", "rules", "winnable", "won", "reason", "turned", "last", "loops", "seed"],
        ["'=a,b.yaml", "classic", "false", "false", "fourth-king", "50", "KS", "1", "42"],
        ["85", "classic", "true", "true", "complete", "52", "KD", "0", "85"],
    ]


def test_a_semicolon_cannot_start_a_formula_in_another_column(cli):
    cli("deal --seed 42 -o a;=b.yaml")
    assert '\n"a;=b.yaml",classic,' in cli("solve-check a;=b.yaml --format csv").out


def test_diff_json(cli):
    cli("deal 42 --fix -o fixed.yaml")
    outcome = cli("diff 42 fixed.yaml --format json")
    assert outcome.code == 1
    assert outcome.json == {
        "same": False,
        "cards": [
            {"pile": 4, "depth": 4, "a": "6C", "b": "KS"},
            {"pile": 5, "depth": 4, "a": "KS", "b": "6C"},
        ],
        "first_difference": 50,
        "a": LOSS,
        "b": {"won": True, "reason": "complete", "turned": 52, "last": "KS"},
    }


def test_diff_uses_recorded_moves_unless_the_rules_change(cli):
    Path("short.yaml").write_text(cli("play 42 --format yaml").out.replace("- {n: 50", "# "))
    assert cli("diff 42 short.yaml --format json").json["first_difference"] == 50
    assert cli("diff 42 short.yaml --rules watch").code == 0
    assert cli("diff 85 85 --rules classic --rules watch").code == 1


def test_replay_json(cli):
    outcome = cli("replay - --deal 42 --format json", stdin="card,to\n5D,5\nAS,2\n")
    assert outcome.code == 1
    assert outcome.json == {
        "valid": False,
        "checked": 1,
        "problem": {
            "kind": "wrong-pile",
            "n": 2,
            "line": 3,
            "expected": {"n": 2, "kind": "turn", "card": "AS", "from": 5, "to": 1},
            "found": {"card": "AS", "to": 2},
        },
        "hint": None,
        "compared": ["card", "to"],
        "order": None,
        "passed_over": [],
        "games": 1,
        "unchecked": {"first": [], "count": 0},
        "causes": [],
        "likely": [],
        "explained": 0,
        "stages": dict.fromkeys(["deal", "play", "stop", "count", "card", "claim"], "unknown"),
    }


def test_replay_checks_moves_under_other_rules(cli):
    cli("play 42 --rules waste -o game.yaml")
    assert cli("replay game.yaml --deal 42").code == 0
    verdict = cli("replay game.yaml --rules classic --format json").json
    assert (verdict["checked"], "--rules waste" in verdict["hint"]) == (6, True)


def test_replay_plays_a_deal_that_has_no_moves(cli):
    outcome = cli("replay 42")
    assert (outcome.code, outcome.out) == (0, cli("play 42").out)
    assert "no moves" in outcome.err
    assert cli("replay 42 --format json").json["result"] == LOSS


def test_play_takes_only_the_swap_from_a_game_file(cli):
    cli("play 19 --rules watch --swap 7 -o game.json")
    assert cli("play game.json --format json").json["result"]["won"]
    assert not cli("play game.json --swap 4 --format json").json["result"]["won"]


def test_a_swap_that_is_never_needed_is_a_warning(cli):
    outcome = cli("play 85 --rules watch --swap 3")
    assert (outcome.code, "pile 3 was not used" in outcome.err) == (0, True)


def test_stats_json_and_csv(cli):
    fields = cli("stats --games 8 --start 3 --format json").json
    turned = [cli(f"play {seed} --format json").json["result"]["turned"] for seed in range(3, 11)]
    counts = [(str(n), turned.count(n)) for n in sorted(set(turned))]
    assert list(fields.pop("turned").items()) == counts
    assert fields.pop("interval") == pytest.approx([0.0715, 0.5907], abs=1e-4)
    assert fields == {"rules": "classic", "start": 3, "games": 8, "wins": 2, "exact": 1 / 13}
    table = cli("stats --games 8 --start 3 --format csv").out
    assert table.splitlines() == ["turned,games", *(f"{n},{games}" for n, games in counts)]


@pytest.mark.parametrize(
    ("arguments", "code", "seeds"),
    [
        ("--count 5", 0, "7 10 30 38 85"),
        ("--start 11 --limit 28", 1, "30 38"),
        ("--tricky --start 19 --count 1", 0, "19"),
        ("--turned 51 --count 2", 0, "18 37"),
        ("--rules alternating --count 2", 0, "7832030 30919336"),
    ],
)
@needs_kernel
def test_search(cli, arguments, code, seeds):
    outcome = cli(f"search {arguments}")
    assert (outcome.code, outcome.out.split()) == (code, seeds.split())


@pytest.mark.parametrize("filters", ["--tricky", "--difficulty easy", "--rules waste", "--winning"])
def test_search_names_the_rules_under_which_its_seeds_are_what_was_asked_for(cli, filters):
    found = cli(f"search {filters} --count 3")
    rules = re.findall(r"--rules \w+", found.err)
    assert cli(f"solve-check - {' '.join(rules)}", stdin=found.out).code == 0


def test_deal_names_the_seed_that_a_filter_moved_it_to(cli):
    outcome = cli("deal --seed 42 --winning")
    assert outcome.out == cli("deal --seed 85").out
    assert "seed 85" in outcome.err


def test_a_random_seed_is_small(cli):
    assert cli("deal --format json").json["seed"] < 2**32


@pytest.mark.parametrize("filters", ["", "--winning", "--difficulty hard"])
def test_a_random_deal_names_its_own_seed_and_no_other(cli, filters):
    outcome = cli(f"deal {filters} --format json")
    assert re.findall(r"seed (\d+)", outcome.err) == [str(outcome.json["seed"])]


def test_a_tricky_deal_is_written_with_the_watch_rules(cli):
    assert cli("deal --seed 19 --tricky --format json").json["rules"] == "watch"


def test_fix_drops_the_seed_and_names_the_exchange(cli):
    outcome = cli("deal --seed 42 --fix --format json")
    assert "seed" not in outcome.json
    assert "6♣ and K♠" in outcome.err


def test_deal_stops_at_the_last_seed(cli):
    outcome = cli(f"deal --seed {MAX_SEED - 1} --count 3 --format json")
    seeds = [json.loads(line)["seed"] for line in outcome.out.splitlines()]
    assert (outcome.code, seeds) == (1, [str(MAX_SEED - 1), str(MAX_SEED)])


@pytest.mark.parametrize("name", ["many.yaml", "many.json", "many.in"])
def test_a_file_of_many_deals(cli, name):
    cli(f"deal --seed 40 --count 4 -o {name}")
    assert cli(f"diff {name}#3 42").code == 0
    cli(f"play {name}").refused("many deals", f"{name}#1")
    cli(f"play {name}#5").refused("4 deals")
    lines = cli(f"solve-check {name} --format json").out.splitlines()
    assert [json.loads(line)["source"] for line in lines] == [f"{name}#{k}" for k in (1, 2, 3, 4)]
    assert len(cli(f"deal {name} --format json").out.splitlines()) == 4


@pytest.mark.parametrize("format", ["yaml", "json", "uva"])
def test_answers_before_a_bad_deal_stand(cli, format):
    head, _, tail = cli(f"deal --seed 40 --count 3 --format {format}").out.rpartition("5D")
    Path("many").write_text(head + "5X" + tail)
    outcome = cli("solve-check many --format uva")
    outcome.refused("many#3", f"line {head.count(chr(10)) + 1}", "5X")
    assert outcome.out == cli("solve-check 40 41 --format uva").out
    assert cli("diff many#2 41").code == 0


def test_an_existing_path_wins_over_a_seed(cli):
    Path("42").write_text("seed: 7")
    assert cli("deal 42 --format json").json["seed"] == 7


def test_many_deals_in_a_json_file_get_a_note(cli):
    assert "JSON Lines" in cli("deal --seed 1 --count 2 -o many.json").err
    assert cli("deal --seed 1 --count 2 -o many.jsonl").err == ""


@pytest.mark.parametrize(
    "command",
    [
        "deal 42",
        "play 42",
        "replay 42",
        "diff 1 2",
        "solve-check 42",
        "stats --games 9",
        "grade a.py",
    ],
)
def test_json_is_short_for_its_format(cli, command):
    Path("a.py").write_text("def broken(:")
    assert cli(f"{command} --json").json == cli(f"{command} --format json").json


def test_json_wins_over_an_extension_but_goes_with_no_other_format(cli):
    cli("deal 42 --json -o deal.yaml")
    assert json.loads(Path("deal.yaml").read_text())["seed"] == 42
    cli("play 42 --json --format csv").refused("--json and --format csv")
    assert 'title: "--json"' in cli("deal 42 --title --json").out

import json

import pytest

from clockreplay.formats import limits

MOVE = "{card: 5D}"
ALIAS_BOMB = "seed: 1\nx-0: &a0 [x, x]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)

# What is given, and words from its refusal.
PAST_A_LIMIT = {
    "long line": (lambda: "5H " * 10**6, "256 KiB"),
    "long yaml": (lambda: "seed: 1\n" + "# padding\n" * 10**5, "256 KiB"),
    "long json": (lambda: '{"seed": 1, "x-a": "' + "a" * 10**6 + '"}', "256 KiB"),
    "long prose": (lambda: "no cards here\n" * 10**6, "20,000"),
    "long lines": (lambda: ("x" * 999 + "\n") * 3000, "2 MiB"),
    "blank lines": (lambda: "\n" * 10**6, "256 KiB"),
    "deep yaml": (lambda: "piles: " + "[" * 10**5, "deeper"),
    "deep block yaml": (lambda: "piles:\n" + "- " * 10**4 + "x", "deeper"),
    "deep json": (lambda: '{"a":' * 10**4, "deeper"),
    "deep list": (lambda: "[" * 10**5, "32 KiB"),
    "aliases": (lambda: ALIAS_BOMB, "aliases"),
    "tag": (lambda: "seed: !!python/name:os.system 1", "tags"),
    "moves": (lambda: f"seed: 1\nmoves: [{', '.join([MOVE] * 1001)}]", "1,000"),
    "array": (lambda: "[" + '{"seed": 1},\n' * 700_000 + "]", "8 MiB"),
    "array on one line": (lambda: "[" + '{"seed": 1},' * 800_000 + "]", "8 MiB"),
    "note": (lambda: "seed: 1\ntitle: " + "a" * 10_001, "10,000"),
    "wide gap": (lambda: "version: 1\nx" + " " * 250_000 + "y", "not valid YAML"),
    "huge seed": (lambda: "seed: " + "9" * 10**5, "not a seed"),
    "wide fence": (lambda: "```" + " " * 200_000 + "a b", "32 KiB"),
    "accents": (lambda: "a" + "\u0301\u0316" * 60_000, "32 KiB"),
    "empty lists": (lambda: "[" + "[]," * 2_500_000 + "[]]", "20,000"),
    "many blank lines": (lambda: "\n" * 250_000, "empty"),
    "many short lines": (lambda: "a\n" * 100_000, "20,000"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(cli, name):
    make, words = PAST_A_LIMIT[name]
    outcome = cli("solve-check -", stdin=make())
    outcome.refused(words)
    assert outcome.out == ""
    assert len(outcome.err) < 250


def test_input_at_the_limits_is_read(cli):
    text = f"seed: 42\ntitle: {'a' * 10_000}\nmoves: [{', '.join([MOVE] * 1000)}]"
    assert cli("replay - --format json", stdin=text).json["checked"] == 1


def test_each_of_two_json_deals_has_the_limit_to_itself(cli):
    deal = json.dumps({"seed": 42} | {f"x-{n}": "n" * 10_000 for n in range(20)})
    assert cli("deal -", stdin=f"{deal}\n{deal}\n").out.count("seed: 42") == 2


def test_a_long_log_is_refused(cli):
    cli("replay - --deal 42", stdin="5D\n" * 1001).refused("1,000")


def test_a_huge_file_is_refused_unread(cli):
    with open("huge", "wb") as file:
        file.truncate(limits.STREAM_BYTES + 1)
    cli("solve-check huge").refused("256 MiB")


def test_a_stream_is_cut_off_at_its_limit(cli, monkeypatch):
    decks = cli("deal --seed 0 --count 3000 --format uva").out
    monkeypatch.setattr(limits, "STREAM_BYTES", 300_000)
    outcome = cli("solve-check - --format uva", stdin=decks)
    outcome.refused("256 MiB")
    assert outcome.out.startswith("35,KC\n")


def test_notes_past_their_limit_are_not_dropped_in_silence(cli):
    notes = cli("deal -", stdin="seed: 1\n" + "".join(f"extra{n}: no\n" for n in range(50))).err
    assert (notes.count("note:"), notes.endswith("first 20 notes are shown\n")) == (21, True)

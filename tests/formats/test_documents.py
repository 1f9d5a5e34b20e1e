import json
import random
import re
from contextlib import nullcontext

import pytest
import yaml

import clockreplay as cr
from tests.formats.fuzz import fuzz
from tests.helpers import game, slow_cases

DEAL = cr.dumps(cr.Deal.from_seed(42))
AWKWARD = [
    *("no", "08", "12:30", "~", "", " ", "a: b", "# x", "[/x]", "</script><b>", "'", '"', "\\"),
    *("\n", "\t", "---", "```", "\xa0", "\u2028", "\ufeff", "é", "日本", "👩‍🔬", "*a", "5H"),
]


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_write_then_read_is_the_identity(format):
    rng = random.Random(0)
    for _ in range(300):
        seed = rng.getrandbits(rng.choice((8, 53, 64)))
        keys = rng.sample(("title", "author", "date", "notes", "x-Mine", "x-a b: c"), 3)
        notes = {key: "".join(rng.choices(AWKWARD, k=rng.randint(1, 3))) for key in keys}
        record = cr.Record(cr.Deal.from_seed(seed), rng.choice(list(cr.Rules)), seed, notes)
        text = cr.dumps(record, format)
        assert cr.loads(text) == record
        by_others = (yaml.safe_load if format == "yaml" else json.loads)(text)
        assert {key: by_others[key] for key in notes} == notes


@pytest.mark.parametrize("format", ["yaml", "json"])
@pytest.mark.parametrize("rules", cr.Rules)
def test_a_game_file_is_written_back_byte_for_byte(rules, format):
    text = cr.dumps(game(42, rules), format)
    assert cr.dumps(cr.loads(text), format) == text


@pytest.mark.parametrize(("seed", "written"), [(2**53 - 1, 2**53 - 1), (2**53, str(2**53))])
def test_json_keeps_large_seeds_as_strings(seed, written):
    assert json.loads(cr.dumps(cr.load(f"seed:{seed}"), "json"))["seed"] == written


@pytest.mark.parametrize("text", ["seed: 010", '{"seed": "10"}', '{"seed": 10.0}', "Seed: 10"])
def test_seeds_are_decimal(text):
    assert cr.loads(text).seed == 10


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_a_seed_of_another_deal_is_refused_with_the_line_to_delete(format):
    text = cr.dumps(cr.load(42), format).replace(": 42", ": 85")
    with pytest.raises(cr.InputError, match=r"seed 85 and the piles .* Delete this line") as caught:
        cr.loads(text)
    assert "85" in text.splitlines()[caught.value.line - 1]


@pytest.mark.parametrize(("moved", "plays"), [(2, True), (26, True), (27, False)])
def test_edited_piles_play_while_half_of_the_cards_are_still_the_seeds(moved, plays):
    deck = cr.Deal.from_seed(42).deck
    edited = cr.Deal.from_deck([*deck[1:moved], deck[0], *deck[moved:]])
    with nullcontext() if plays else pytest.raises(cr.InputError, match="two different deals"):
        record = cr.loads("seed: 42\n" + cr.dumps(edited))
        assert (record.deal, record.seed, "seed 42" in record.warnings[0]) == (edited, None, True)


def test_neither_missing_suits_nor_unseen_cards_count_against_a_seed():
    ranks = re.sub(r"(?<=[\[ ]\w)[CDHS]\b", "", DEAL)
    unseen = re.sub(r"\w[CDH]\b", "XX", DEAL)
    assert [cr.loads(f"seed: 42\n{text}").seed for text in (ranks, unseen)] == [None, None]


def test_another_programs_seed_beside_its_deck_is_only_dropped():
    deck = list(map(str, cr.Deal.from_seed(42).deck))
    assert cr.loads(json.dumps({"seed": 7, "deck": deck})).deal == cr.Deal.from_seed(42)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (DEAL.replace("7D", "JS"), 14, "JS is in piles 3 and 10; 7D is missing"),
        (DEAL.replace("9D, ", ""), 5, "pile 1 has 3 cards"),
        (DEAL.replace("5H]", "5H"), 5, "not valid YAML"),
        (DEAL + "rules: waste\n", 18, "already given on line 3"),
        (DEAL + "titel: x\n", 18, "Did you mean title"),
        (DEAL + "title: [a]\n", 18, "single value"),
        (DEAL + 'title: "\\e[2J"\n', 18, "control character"),
        ("# bottom card first\n" + DEAL, None, "another from the bottom"),
        ("version: 3\nnew: 1\n", 1, "upgrade"),
        ('{"seed": 9007199254740993.0}', 1, "not a seed"),
        (json.dumps({"piles": {n: ["AS"] for n in range(13)}}), 1, '"0" is not a pile'),
    ],
    ids=range(11),
)
def test_an_error_names_its_line_and_cause(text, line, words):
    with pytest.raises(cr.InputError, match=words) as caught:
        cr.loads(text)
    assert caught.value.line == line


@pytest.mark.parametrize("count", [60, *slow_cases(1000)])
def test_mutated_inputs_give_a_record_or_an_input_error(tmp_path, count):
    outcomes = fuzz(count, 0, tmp_path)
    assert outcomes["read"] > count / 5
    assert outcomes["refused"] > count / 5


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("seed: 42\nx-src:url: a", {"x-src:url": "a"}),
        ("--- {seed: 42}", {}),
        ("{seed: 42, title: 'a } b'}", {"title": "a } b"}),
        ("{seed: 42, # a }\n title: a}", {"title": "a"}),
        ("{seed: 42, title: 'a\n  // b\n  c }'}", {"title": "a // b c }"}),
        ('{seed: 42, title: "a,\n  // b"}', {"title": "a, // b"}),
        ("{seed: 42, title: a\n  // b}", {"title": "a // b"}),
        ("{seed: 42,\n  // it's a comment\n  title: a}", {"title": "a"}),
        ("- seed: 42\n  title: a", {"title": "a"}),
    ],
)
def test_valid_yaml_is_read_as_yaml(text, notes):
    record = cr.loads(text)
    assert (record.seed, record.notes) == (42, notes)


def test_a_key_that_holds_a_pack_is_the_deal_unless_it_is_a_note():
    deck = " ".join(map(str, cr.Deal.from_seed(42).deck))
    record = cr.loads(f"title: Mine\nrules: waste\ndeck: {deck}")
    assert (record.deal, record.rules, record.notes) == (
        cr.Deal.from_seed(42),
        "waste",
        {"title": "Mine"},
    )
    assert cr.loads(f"seed: 7\nnotes: {deck}").seed == 7


def test_any_white_space_may_stand_beside_a_seed():
    spaces = [chr(code) for code in range(0x3001) if chr(code).isspace()]
    assert {cr.loads(f"50 {space}").seed for space in spaces} == {50}


@pytest.mark.parametrize("digits", [28, 29, 30, 400, 5000])
def test_a_long_number_beside_a_deck_does_no_harm(digits):
    deal = cr.Deal.from_seed(42)
    text = f"took {'1' * digits}E+05 steps\n" + " ".join(map(str, deal.deck))
    assert cr.loads(text).deal == deal


def test_version_2_needs_no_unseen_card():
    assert cr.loads(DEAL.replace("version: 1", "version: 2")) == cr.loads(DEAL)


@pytest.mark.parametrize(
    ("plain", "odd"),
    [
        *((" ", "\xa0"), ("  ", "\xa0 "), (": ", ":\xa0"), ("\n", "\xa0\n"), ("\n", "\t\n")),
        *(("  ", "\t"), ("  ", " \t"), (": ", ":\t"), (", ", ",\t")),
    ],
    ids=ascii,
)
def test_tabs_and_non_breaking_spaces_do_no_harm(plain, odd):
    text = cr.dumps(game(42, "waste"))
    assert cr.loads(text.replace(plain, odd)) == cr.loads(text)


def test_a_note_keeps_its_own_tabs_and_non_breaking_spaces():
    record = cr.loads("seed: 1\ntitle: Für\xa0Sam,\xa0ja\nnotes: |-\n  a\n  \tb:\tc")
    assert record.notes == {"title": "Für\xa0Sam,\xa0ja", "notes": "a\n\tb:\tc"}


@pytest.mark.parametrize(
    "text",
    [
        "rules:waste\nseed:42",
        "seed: 42\nrules:waste",
        "{seed: 42, rules:waste}",
        DEAL.replace(": [", ":["),
        DEAL.replace("7: [", "7:["),
        cr.dumps(game(42)).replace("to: 5}", "to:9}"),
    ],
    ids=range(6),
)
def test_a_missing_space_after_a_colon_is_named(text):
    with pytest.raises(cr.InputError, match=r"space after \w+ colon"):
        cr.loads(text)

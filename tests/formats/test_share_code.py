import base64
import binascii
import math
import string

import pytest

import clockreplay as cr
from clockreplay.formats.share_code import encode
from tests.helpers import piles_of, rows

CODE = encode(cr.Deal.from_seed(42), cr.Rules.CLASSIC)


@pytest.mark.parametrize("row", rows("vectors/deals.jsonl"), ids=lambda row: str(row["seed"]))
def test_codes_match_the_vectors(row):
    for rules, code in row["codes"].items():
        assert encode(cr.Deal.from_seed(int(row["seed"])), cr.Rules(rules)) == code
        record = cr.load(code)
        assert (piles_of(record.deal), record.rules) == (row["piles"], rules)


@pytest.mark.parametrize("rules", cr.Rules)
def test_case_and_white_space_do_not_matter(rules):
    code = encode(cr.Deal.from_seed(7), rules)
    record = cr.load(f" {code[:30].upper()}\n{code[30:]} ")
    assert (record.deal, record.rules) == (cr.Deal.from_seed(7), rules)


def test_every_one_character_typo_is_called_a_typo():
    typos = set()
    for i in range(len(CODE)):
        typos |= {CODE[:i] + CODE[i + 1 :], CODE[:i] + CODE[i : i + 2][::-1] + CODE[i + 2 :]}
        for char in string.ascii_lowercase + string.digits + "-":
            typos |= {CODE[:i] + char + CODE[i + 1 :], CODE[:i] + char + CODE[i:]}
    for typo in typos - {CODE}:
        with pytest.raises(cr.InputError, match="typo"):
            cr.load(typo)


def test_a_code_is_found_in_a_message():
    assert cr.loads(f"Try `{CODE}`, it's close!").deal == cr.Deal.from_seed(42)


@pytest.mark.parametrize("row", rows("vectors/relaxed.jsonl"), ids=lambda row: str(row["seed"]))
def test_relaxed_codes_match_the_vectors(row):
    assert encode(cr.Deal.from_seed(int(row["seed"])), cr.Rules.RELAXED) == row["code"]
    assert cr.load(row["code"]).rules == "relaxed"


def test_a_code_past_the_last_deal_is_refused_though_its_check_holds():
    payload = math.factorial(52).to_bytes(30)
    checked = payload + binascii.crc_hqx(payload, 0xFFFF).to_bytes(2)
    with pytest.raises(cr.InputError, match="names no deal"):
        cr.load("clock1-" + base64.b32encode(checked).decode().rstrip("="))

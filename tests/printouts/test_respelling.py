"""Other deals, in every mix of spelling, shape and way of saving."""

import json
import random

import pytest

import clockreplay as cr
from clockreplay.game.cards import RANK_NAMES, SUIT_NAMES, SUIT_SIGNS
from clockreplay.game.order import Order
from tests.helpers import game

SPELLINGS = [
    str,
    lambda card: card.label,
    lambda card: str(card).lower().replace("t", "10"),
    lambda card: str(card).replace("T", "0"),
    lambda card: str(card)[::-1],
    lambda card: f"{card.rank}{card.suit}",
    lambda card: f"{SUIT_SIGNS[card.suit]}\ufe0f{card.label[:-1]}",
    lambda card: f"{RANK_NAMES[card.rank - 1].title()} of {SUIT_NAMES[card.suit].title()}",
    lambda card: f"<{card}>",
    lambda card: f"'{card}'",
    lambda card: chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11)),
]
SEPARATORS = [" ", ", ", ",", ";", "\t", " | ", "\xa0"]


def indented(text):
    return "".join(f"    {line}\n" for line in text.splitlines())


SAVINGS = {
    "plain": str.encode,
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "indented": lambda text: indented(text).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "fenced": lambda text: f"Try this:\n\n```\n{text}\n```\nGood luck!\n".encode(),
}


def in_rows(cards, width, separator):
    return "".join(separator.join(cards[i : i + width]) + "\n" for i in range(0, 52, width))


@pytest.mark.parametrize("seed", range(8))
def test_lists(seed):
    rng = random.Random(seed)
    for _ in range(60):
        deal, spell = cr.Deal.from_seed(rng.getrandbits(64)), rng.choice(SPELLINGS)
        width, given = rng.choice((1, 4, 13, 52)), rng.choice((None, None, *Order))
        order = given or {4: Order.PILES, 13: Order.UVA}.get(width, Order.DEALT)
        text = in_rows(list(map(spell, order.listing(deal))), width, rng.choice(SEPARATORS))
        record = cr.loads(rng.choice(list(SAVINGS.values()))(text), order=given)
        assert record.deal == deal, text
        assert any(f"--order {order}" in warning for warning in record.warnings) == (not given)


@pytest.mark.parametrize("seed", range(4))
def test_labelled_rows_in_any_order(seed):
    rng = random.Random(seed)
    for _ in range(60):
        deal, spell = cr.Deal.from_seed(rng.getrandbits(64)), rng.choice(SPELLINGS)
        label, separator = rng.choice(("{}: ", "Pile {}: ", "pile {} ")), rng.choice(SEPARATORS)
        lines = [label.format(n) + separator.join(map(spell, deal.pile(n))) for n in range(1, 14)]
        rng.shuffle(lines)
        record = cr.loads(rng.choice(list(SAVINGS.values()))("\n".join(lines)))
        assert (record.deal, record.warnings) == (deal, ()), lines


def test_a_spreadsheet_is_read_by_its_column_names():
    rng = random.Random(0)
    for seed in range(40):
        deal = cr.Deal.from_seed(seed)
        table = [["Pile", "Top", "Second", "Third", "Bottom", "Checked by"]]
        table += [[f"{n}.0", *map(str, deal.pile(n)), "Ann"] for n in range(1, 14)]
        columns, separator = rng.sample(range(6), 6), rng.choice(",;\t")
        if [column for column in columns if 0 < column < 5] == [4, 2, 3, 1]:
            continue  # bottom, second, third, top is read from left to right
        text = "\n".join(separator.join(row[column] for column in columns) for row in table)
        assert cr.loads("My deal, bottom card first\n\n" + text).deal == deal


@pytest.mark.parametrize(
    "printed",
    [
        lambda deal: repr([(card.rank, card.suit) for card in deal.deck]),
        lambda deal: json.dumps([card._asdict() for card in deal.deck], indent=2),
        lambda deal: json.dumps([list(map(str, pile)) for pile in deal.piles]),
        lambda deal: repr({n: list(map(str, deal.pile(n))) for n in range(1, 14)}),
        lambda deal: "{" + ", ".join(f'"{card}"' for card in deal.deck) + "};",
        lambda deal: ", ".join("{" + ", ".join(map(str, pile)) + "}" for pile in deal.piles),
        lambda deal: "\n".join(f"{n}. {card}" for n, card in enumerate(deal.deck, 1)),
        lambda deal: "// mine\n" + cr.dumps(deal, "json").replace("{\n", "{\n  // it's [\n", 1),
    ],
)
def test_what_programs_print(printed):
    for seed in range(10):
        deal = cr.Deal.from_seed(seed)
        assert cr.loads(printed(deal)).deal == deal


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("format", ["yaml", "json", "csv", "uva"])
def test_our_own_files_saved_again(cli, tmp_path, saving, format):
    played = game(43, "waste")
    (tmp_path / "saved").write_bytes(SAVINGS[saving](cr.dumps(played, format)))
    if format == "uva":
        assert cli("solve-check saved --rules waste --format uva") == (
            0,
            f"52,{played.result.last}\n",
            "",
        )
    else:
        outcome = cli("replay saved --deal 43 --rules waste --format json")
        assert (outcome.code, outcome.json["checked"], outcome.err) == (0, len(played.moves), "")


@pytest.mark.parametrize("label", ["Pile {}: ", ""])
def test_a_heading_may_say_bottom_first(label):
    deal = cr.Deal.from_seed(42)
    rows = [label.format(n) + " ".join(map(str, deal.pile(n)[::-1])) for n in range(1, 14)]
    assert cr.loads("\n".join(["My piles, bottom first", *rows])).deal == deal


def test_a_heading_may_give_each_pile_a_column():
    deal = cr.Deal.from_seed(42)
    rows = [[f"Pile {n}" for n in range(1, 14)], *zip(*deal.piles, strict=True)]
    assert cr.loads("\n".join(",".join(map(str, row)) for row in rows)).deal == deal


def test_a_spare_card_under_named_columns_is_an_error():
    rows = [f"{n},{','.join(map(str, cr.Deal.from_seed(42).pile(n)))}" for n in range(1, 14)]
    with pytest.raises(cr.InputError, match="pile 13 has 5 cards"):
        cr.loads("\n".join(["pile,c1,c2,c3,c4", *rows]) + ",JH")


def test_piles_that_count_from_0_start_with_the_aces():
    deal = cr.Deal.from_seed(42)
    rows = (f"Pile {n}: {' '.join(map(str, pile))}" for n, pile in enumerate(deal.piles))
    record = cr.loads("\n".join(rows))
    assert (record.deal, "numbered from 0" in record.warnings[0]) == (deal, True)

import pytest

import clockreplay as cr
from clockreplay.judge.errors import text_of

DEAL = cr.Deal.from_seed(42)
IBM_SUITS = {ord("H"): 3, ord("D"): 4, ord("C"): 5, ord("S"): 6}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_title_keeps_its_letters(encoding):
    record = cr.loads("title: Café à 5 €\nseed: 42\n".encode(encoding))
    assert (record.notes["title"], bool(record.warnings)) == ("Café à 5 €", encoding == "cp1252")


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_file_and_a_programs_output_are_decoded_alike(encoding):
    answer = "50,K♠\n".encode(encoding)
    assert text_of(answer) == "50,K♠\n"
    assert cr.check(cr.loads(answer, deal=DEAL)).valid


@pytest.mark.parametrize(
    "text",
    [f"Karten für das Spiel\n{DEAL}", str(DEAL).translate(IBM_SUITS), f"╔═══╗\a\n{DEAL}\n\x1a"],
    ids=["heading", "suits", "box"],
)
def test_what_dos_programs_print(text):
    assert cr.loads(text.encode("cp437")).deal == DEAL


def test_a_windows_letter_far_into_a_file_is_read_and_told(tmp_path):
    padding = b"seed: 1\n---\n" * 30_000
    (tmp_path / "deals").write_bytes(padding + b"seed: 2\ntitle: Caf\xe9 noir\n")
    record = cr.load(f"{tmp_path}/deals#30001")
    assert record.notes["title"] == "Café noir"
    assert "line 60002 is not UTF-8" in record.warnings[0]


@pytest.mark.parametrize("stray", [b"\x81", b"\xe2", b"\xe9", b"\xfc", b"\xff"])
@pytest.mark.parametrize("line", [1, 8, 14])
def test_a_stray_byte_hides_no_suit_sign(stray, line):
    piles = [" ".join(card.label for card in pile) for pile in DEAL.piles]
    lines = [f"Pile {n}: {cards}".encode() for n, cards in enumerate(piles, 1)]
    lines.insert(line - 1, b"# Spiel f" + stray + b"r Sam")
    record = cr.loads(b"\n".join(lines))
    assert record.deal == DEAL
    assert f"line {line} is not UTF-8" in record.warnings[0]
    assert text_of(b"\n".join(lines)).count("♠") == 13


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "title",
    ["С днём рождения", "Χρόνια πολλά", "عيد سعيد", "生日快乐", "Für\xa0Sam 🎂", "A & B"],  # noqa: RUF001
)
def test_utf_16_with_no_mark_may_be_in_any_script(encoding, title):
    assert cr.loads(f"title: {title}\nseed: 42\n".encode(encoding)).notes["title"] == title


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    texts = [cr.dumps(cr.play(DEAL), format) for format in ("yaml", "json", "uva")]
    for text in (*texts, " ".join(card.label for card in DEAL.deck)):
        assert cr.loads(text.encode(encoding)).deal == DEAL

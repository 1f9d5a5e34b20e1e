from contextlib import suppress
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.judge.errors import text_of

DEAL = cr.Deal.from_seed(42)
IBM_SUITS = {ord("H"): 3, ord("D"): 4, ord("C"): 5, ord("S"): 6}
UNICODE = ["utf-8", "utf-8-sig", "utf-16"]
WITH_SIGNS = [
    f"Pile {n}: {' '.join(card.label for card in pile)}" for n, pile in enumerate(DEAL.piles, 1)
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_title_keeps_its_letters(encoding):
    record = cr.loads("title: Café à 5 €\nseed: 42\n".encode(encoding))
    assert (record.notes["title"], bool(record.warnings)) == ("Café à 5 €", encoding == "cp1252")


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("title", ["С днём рождения", "عيد سعيد", "生日快乐", "Für\xa0Sam 🎂"])  # noqa: RUF001
def test_a_title_may_be_in_any_script(encoding, title):
    assert cr.loads(f"title: {title}\nseed: 42\n".encode(encoding)).notes["title"] == title


@pytest.mark.parametrize("encoding", UNICODE)
def test_one_short_answer_keeps_its_suit(encoding):
    assert cr.loads("50,K♠\n".encode(encoding), deal=DEAL).result.last == cr.Card.parse("KS")


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize(
    "text",
    [
        " ".join(f"\x1b[31m{card}\x1b[0m" for card in DEAL.deck),
        " ".join(f"\x1b[31m{card.label}\x1b[0m" for card in DEAL.deck),
        str(DEAL).translate(IBM_SUITS),
        f"\a\n{DEAL}\n\x1a",
    ],
    ids=["colour codes", "coloured signs", "the suits of DOS", "a bell and Ctrl-Z"],
)
def test_control_characters_do_not_make_a_file_binary(text, encoding):
    assert cr.loads(text.encode(encoding)).deal == DEAL


def test_a_windows_letter_far_into_a_file_is_refused_with_its_line(tmp_path):
    padding = b"seed: 1\n---\n" * 30_000
    (tmp_path / "deals").write_bytes(padding + b"seed: 2\ntitle: Caf\xe9 noir\n")
    with pytest.raises(cr.InputError, match="line 60002 holds a byte that is not UTF-8"):
        cr.load(f"{tmp_path}/deals#30001")


def test_utf_16_that_is_cut_short_is_refused():
    with pytest.raises(cr.InputError, match="UTF-16 text is damaged"):
        cr.loads("title: Hi\nseed: 42".encode("utf-16")[:-1])


def with_a_stray_byte(stray, line):
    lines = [text.encode() for text in WITH_SIGNS]
    lines.insert(line - 1, b"# Spiel f" + stray + b"r Sam")
    return b"\n".join(lines)


@pytest.mark.parametrize("stray", [b"\xe2", b"\xe9", b"\xfc", b"\xff"])
@pytest.mark.parametrize("line", [1, 8, 14])
def test_an_error_says_so_if_one_byte_made_utf_8_pass_for_windows_1252(stray, line):
    with pytest.raises(cr.InputError, match="save the file as UTF-8") as caught:
        cr.loads(with_a_stray_byte(stray, line))
    assert str(caught.value).count("Windows-1252") == 1


def test_a_stray_byte_in_a_programs_output_spoils_only_itself():
    assert text_of(with_a_stray_byte(b"\xfc", 1)).count("♠") == 13


def test_a_byte_of_no_encoding_does_no_harm_in_a_comment():
    record = cr.loads(with_a_stray_byte(b"\x81", 8))
    assert (record.deal, record.warnings) == (DEAL, ("line 8 holds a byte that is not UTF-8",))


@pytest.mark.parametrize("text", [b"seed: 1\ntitle: F\x81r", b'{"seed": 1, "title": "F\x81r"}'])
def test_but_it_is_never_kept_in_a_note(text):
    with pytest.raises(cr.InputError, match="save the file as UTF-8"):
        cr.loads(text)


@pytest.mark.parametrize("flags", ["", "--explain", "--format json"])
def test_nor_does_it_stop_a_verdict_that_quotes_its_line(cli, flags):
    Path("out.txt").write_bytes(b"50,KS\nTsch\x81ss\n")
    outcome = cli(f"replay out.txt --deal 42 {flags}")
    assert (outcome.code, "Tsch" in outcome.out) == (0, True)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_what_no_editor_writes_is_read_rightly_or_refused(encoding):
    texts = [cr.dumps(cr.play(DEAL, "watch"), format) for format in ("yaml", "json", "uva")]
    for text in (*texts, "\n".join(WITH_SIGNS), " ".join(card.label for card in DEAL.deck)):
        with suppress(cr.InputError):
            found, clean = cr.loads(text.encode(encoding)), cr.loads(text)
            assert (found.deal, found.rules) == (DEAL, clean.rules)

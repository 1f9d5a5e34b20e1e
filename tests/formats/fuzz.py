"""Mutated inputs for the readers. For a long run: python -m tests.formats.fuzz 100000 [SEED]"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import clockreplay as cr
from clockreplay.formats.source import Source
from clockreplay.game.engine import play
from clockreplay.loading import read_records
from clockreplay.replay.check import check_games
from clockreplay.survey.results import read_results
from tests.helpers import DATA

SPLINTERS = [
    *(bytes([byte]) for byte in b"[]{}\"':,;#&*!|>-?%\\\t\n\r \x00\x1b\x7f\x85\xa0\xff"),
    *(b"---\n", b"```\n", b"\\U99999999", b"\\ud800", b"9" * 5000, b"[" * 20, b"<<: ", b"!!int "),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"clock1-", b"moves:", b"result: ", b"null", b"1e999", b"//"),
    *(text.encode() for text in ("♠", "²", "٣", "🃏", "\u2028", "İ", "ß", "Pile 3:", "waste")),
]


def samples():
    paths = sorted([*(DATA / "inputs").iterdir(), *(DATA / "reading").iterdir()])
    paths += sorted((DATA / "printouts").iterdir())
    found = [path.read_bytes()[:6000] for path in paths]
    for rules in ("classic", "waste", "watch"):
        game = cr.play(cr.Deal.from_seed(42), rules)
        found += [cr.dumps(game, format).encode() for format in ("yaml", "json", "csv")]
    return [sample for sample in found if not sample.startswith(b'{"args"')]


def mutate(content, others, rng):
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randrange(len(content) + 1)
        stop = start + rng.choice((0, 0, 1, 1, 3, 20, 200))
        other = rng.choice(others)
        elsewhere = rng.randrange(len(other) + 1)
        pieces = (b"", rng.randbytes(1), content[start:stop] * 2, other[elsewhere : elsewhere + 40])
        piece = rng.choice(SPLINTERS if rng.random() < 0.5 else pieces)
        content = content[:start] + piece + content[stop:]
    return content


def seen(record):
    """Unseen cards are only stand-ins, in no particular order."""
    return [card not in record.unseen and card for card in record.deal.deck]


def read_as_deals(path):
    for record in cr.load_all(path):
        assert len(set(record.deal.deck)) == 52
        again = cr.loads(cr.dumps(record))
        assert (seen(again), again.rules, again.notes) == (seen(record), record.rules, record.notes)
        if record.moves is not None:
            cr.check(record)
        play(record)


def read_as_log(path):
    cr.check(cr.load(path, deal=42))


def read_as_games(path):
    check_games(read_records(Source(str(path)), None, None, checking=True))


def read_as_results(path):
    read_results(Source(str(path)), cr.Rules.CLASSIC)


def fuzz(count, seed, folder):
    """Each input goes to every reader. Anything but a record or an InputError is raised."""
    rng, originals, outcomes = random.Random(seed), samples(), Counter()
    path = folder / "input"
    for _ in range(count):
        content = mutate(rng.choice(originals), originals, rng)
        path.write_bytes(content)
        for reader in (read_as_deals, read_as_log, read_as_games, read_as_results):
            try:
                reader(path)
                outcomes["read"] += 1
            except cr.InputError as error:
                outcomes["refused"] += 1
                message = str(error)
                assert not set(message) & set("\n\r\x1b"), content
            except Exception as error:
                error.add_note(f"input: {content!r}")
                raise
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(fuzz(int(sys.argv[1]), int([*sys.argv, 0][2]), Path(scratch)))

"""Deals that are named, and not listed: by a seed, a share code or a PySolFC game number."""

import re
from collections.abc import Iterator
from functools import partial

from clockreplay.errors import InputError
from clockreplay.formats import share_code
from clockreplay.formats.lines import Line, is_blank
from clockreplay.formats.notation.assemble import RecordMakers
from clockreplay.formats.source import no_such_file
from clockreplay.game.dealer import parse_seed
from clockreplay.game.record import Record, seeded


def named_deal(name: str) -> Record:
    """Return the deal that an argument such as `42`, `seed:42` or `pysol:617` names."""
    scheme, colon, rest = name.partition(":")
    if colon and scheme.strip().lower() == "seed":
        return seeded(parse_seed(rest))
    if colon and scheme.strip().lower() == "pysol":
        from clockreplay.formats.pysol import pysol_deal

        return Record(pysol_deal(rest))
    if re.fullmatch(r"\s*-?[0-9]+\s*", name):
        return seeded(parse_seed(name))
    if share_code.is_code(name):
        return share_code.decode(name)
    raise no_such_file(name, "Give a path, - for stdin, a seed, a share code or pysol:N.")


def read_seeds(lines: Iterator[Line]) -> RecordMakers:
    """Read seeds as `search` prints them. They must rise, or ranks could pass for seeds."""
    last = -1
    for number, text in lines:
        if is_blank(text):
            continue
        try:
            seed = parse_seed(text)
        except InputError as error:
            raise error.at(line=number) from None
        if seed <= last:
            advice = "List seeds in ascending order, one to a line."
            raise InputError(f"seed {seed} comes after seed {last}", advice, line=number)
        last = seed
        yield partial(seeded, seed)

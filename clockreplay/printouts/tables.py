"""Split the lines of a table into cells, whether commas, tabs, bars or spaces part them."""

import csv
import re

_DELIMITERS = ",;\t|│"


def delimiter_of(header: str) -> str:
    """Return the mark between its cells, or nothing if only spaces part them."""
    unquoted = re.sub(r'"[^"]*"', "", header)
    mark = max(_DELIMITERS, key=unquoted.count)
    return mark if mark in unquoted else ""


def cells(text: str, mark: str) -> list[str]:
    if not mark:
        aligned = re.split(r"\s\s+", text.strip())
        return aligned if len(aligned) >= 4 else text.split()
    try:
        return [
            cell.strip() for cell in next(csv.reader([text], delimiter=mark, skipinitialspace=True))
        ]
    except csv.Error:
        return [text]

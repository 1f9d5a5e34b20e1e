"""`share --sheet`: the file that pupils get, and the teacher's key in a file of its own."""

import os
from collections.abc import Sequence

from clockreplay.cli import files, output
from clockreplay.errors import InputError
from clockreplay.game.record import Record, require_seen
from clockreplay.game.rules import Rules
from clockreplay.sharing.page.sheets import answer_key, sheets
from clockreplay.sharing.picture.lettering import wrap

MOST_SHEETS = 200
_EMS_ACROSS_A_SHEET = 46  # 180 mm at 11 points


def write_worksheets(records: Sequence[Record], path: str, force: bool, deal: str | None) -> None:
    """Write both files. `deal` names the file that was read."""
    for record in records:
        require_seen(record, "a worksheet")
        if record.rules is not Rules.CLASSIC:
            problem = f"this deal is for {record.rules}, but a worksheet teaches the classic game"
            advice = "Add --rules classic to use its cards all the same."
            raise InputError(problem, advice, source=record.source)
    key_path = f"{os.path.splitext(path)[0]}-key.html"
    with (
        files.text_writer(key_path, force, deal) as write_key,
        files.text_writer(path, force, deal) as write_sheets,
    ):
        write_sheets(sheets(records))
        write_key(answer_key(records))
    if len({record.deal for record in records}) < len(records):
        output.note("some of these deals are the same, so some pupils will have the same sheet")
    titles = (" ".join(record.notes.get("title", "").split()) for record in records)
    if any(len(wrap(title, _EMS_ACROSS_A_SHEET)) > 2 for title in titles):
        output.note("a sheet has room for two lines of title, so longer ones are cut")
    output.note(f"the answer key is in {key_path}")

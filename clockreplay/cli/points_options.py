"""The options of `grade` that give points, and the gradebook that they go into."""

from decimal import Decimal
from typing import Annotated, Any

import typer

from clockreplay.errors import InputError
from clockreplay.judge.classes.gradebook import Gradebook
from clockreplay.judge.classes.names import MOODLE
from clockreplay.judge.classes.points import Scheme, read_points, scheme_of, written
from clockreplay.phrases import quote

_PANEL = "Points"


def _amount(text: str) -> Decimal:
    if (points := read_points(text)) is None:
        raise typer.BadParameter(f"{quote(text)} is no number of points, such as 20 or 2.5")
    return points


def _option(flag: str, metavar: str, help: str, **settings: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=help, rich_help_panel=_PANEL, **settings)


Points = Annotated[
    Decimal | None,
    _option("--points", "N", "For a right program, or else the gradebook's most.", parser=_amount),
]
Deduct = Annotated[
    Decimal | None,
    _option("--deduct", "D", "What each mistake costs, or else a fifth.", parser=_amount),
]
GradebookFile = Annotated[
    str | None, _option("--gradebook", "FILE", "Fill in a copy of this, from Moodle or Canvas.")
]
Column = Annotated[
    str | None, _option("--column", "TITLE", "How the header of its column of points starts.")
]


def scheme_for(
    points: Decimal | None, deduct: Decimal | None, gradebook: Gradebook | None
) -> Scheme | None:
    """Return how points are given, or None if none are asked for."""
    if points == 0:
        raise InputError("--points is 0", "Give the points of a right program.")
    most = gradebook.most_points if gradebook and gradebook.system == MOODLE else None
    if points and most and points > most:  # Canvas allows extra credit
        problem = f"--points is {written(points)}, but Moodle takes no more than {written(most)}"
        raise InputError(problem, "Leave it out, or change the assignment's maximum grade.")
    if full := points or (gradebook and gradebook.most_points):
        return scheme_of(full, deduct)
    if gradebook:
        raise InputError("the gradebook gives no maximum for that column", "Add --points.")
    if deduct is not None:
        raise InputError("--deduct has no points to deduct from", "Add --points.")
    return None

"""The arguments and options that commands share, each declared once."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import typer

from clockreplay.cli.windows import only_match
from clockreplay.errors import InputError
from clockreplay.game.order import TURNED
from clockreplay.game.order import Order as _Order
from clockreplay.game.rules import WITH_SECOND_CHANCE
from clockreplay.game.rules import Rules as _Rules
from clockreplay.phrases import series

DEAL_HELP = "DEAL is a file, FILE#3, - for stdin, a seed, a share code, or pysol:617."
_FILTERS = "Filters"
_WITH_A_CHOICE = series(WITH_SECOND_CHANCE, "or")


def at_least_one(option: typer.CallbackParam, number: int | None) -> int | None:
    """Refuse a count below 1. typer's own `min` would print `x>=1` in the help."""
    if number is not None and number < 1:
        raise InputError(f"{option.opts[0]} is {number}", "Give 1 or more.")
    return number


def format_option(formats: str) -> Any:
    """Return --format. `formats` lists its values for the help."""
    return typer.Option(
        "--format",
        metavar="NAME",
        case_sensitive=False,
        show_default=False,
        help=f"Write {formats}.",
    )


def rules_option(default: str, panel: str | None = None) -> Any:
    return typer.Option(
        "--rules",
        metavar="NAME",
        help=f"One of the rule sets in `help rules`. {default}",
        autocompletion=lambda: list(_Rules),
        rich_help_panel=panel,
    )


RULES = rules_option("The default is the file's own, or else classic.")
Rules = Annotated[str | None, RULES]
Deal = Annotated[
    str | None,
    typer.Argument(metavar="DEAL", help=DEAL_HELP, show_default=False, callback=only_match),
]
Seed = Annotated[str | None, typer.Option("--seed", metavar="S", help="Use the deal of this seed.")]
FirstSeed = Annotated[
    str | None,
    typer.Option("--seed", metavar="S", help="The first seed. The default is a random one."),
]
Count = Annotated[
    int | None,
    typer.Option("--count", metavar="K", callback=at_least_one, help="How many deals to make."),
]
Title = Annotated[str | None, typer.Option("--title", metavar="T", help="Name the deal.")]
Author = Annotated[str | None, typer.Option("--author", metavar="A", help="Sign it with a name.")]
Message = Annotated[
    str | None, typer.Option("--notes", metavar="N", help="A message, shown when a page ends.")
]
Order = Annotated[
    str | None,
    typer.Option(
        "--order",
        metavar="NAME",
        help="How a list becomes piles. See `help orders`.",
        autocompletion=lambda: [*_Order, TURNED],
    ),
]

Swap = Annotated[
    int | None,
    typer.Option(
        "--swap",
        "--pick",
        metavar="P",
        help=f"Under {_WITH_A_CHOICE}, the pile to name for the second chance.",
    ),
]
At = Annotated[
    str,
    typer.Option(
        "--at",
        metavar="N",
        help="The moment to show: a number of moves, end, or swap for the second chance.",
    ),
]
Reveal = Annotated[bool, typer.Option("--reveal/--hide", help="Show the face-down cards, or not.")]
Step = Annotated[bool, typer.Option("--step", help="Step through it on a clock face.")]

OUTPUT = typer.Option(
    "--output",
    "-o",
    metavar="FILE",
    show_default=False,
    help="Write this file, in the format of its extension.",
)
Output = Annotated[str, OUTPUT]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]

Start = Annotated[str, typer.Option("--start", metavar="S", help="The first seed.")]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        metavar="J",
        callback=at_least_one,
        help="The most cores to use. The default is all of them.",
    ),
]


def _some_time(seconds: float) -> float:
    if not seconds > 0:
        raise InputError(f"--timeout {seconds:g} leaves no time", "Give some seconds, such as 10.")
    return seconds


Timeout = Annotated[
    float,
    typer.Option(
        "--timeout", metavar="SECONDS", callback=_some_time, help="The longest that a run may take."
    ),
]

Winning = Annotated[
    bool, typer.Option("--winning", help="Keep deals that are won.", rich_help_panel=_FILTERS)
]
Turned = Annotated[
    str | None,
    typer.Option(
        "--turned",
        metavar="N|A..B",
        help="Keep deals that turn this many cards.",
        rich_help_panel=_FILTERS,
    ),
]
Loops = Annotated[
    int | None,
    typer.Option(
        "--loops",
        metavar="N",
        help="Keep deals with this many loops (rings of piles that wait for each other).",
        rich_help_panel=_FILTERS,
    ),
]
Tricky = Annotated[
    bool,
    typer.Option(
        "--tricky",
        help="Keep puzzles, in which some second chance wins but the default one loses.",
        rich_help_panel=_FILTERS,
    ),
]
Difficulty = Annotated[
    Literal["easy", "medium", "hard"] | None,
    typer.Option(
        "--difficulty",
        metavar="GRADE",
        help="Keep puzzles that are easy (half of the piles or more win), hard (under a quarter "
        "do) or medium.",
        rich_help_panel=_FILTERS,
    ),
]


def given(values: Mapping[str, object]) -> list[str]:
    """Return the names of the options that were typed, so that an error names no other."""
    return [name for name, value in values.items() if value is not None and value is not False]


def refuse_unused_order(order: str | None, *deals: str | None) -> None:
    """Refuse --order unless some DEAL is a file, which may list its cards."""
    if order is None:
        return
    from clockreplay.formats.names import named_deal
    from clockreplay.formats.source import Source

    names = [name for name in deals if name is not None]
    if not any(Source(name).exists for name in names):
        for name in names:
            named_deal(name)  # a file that is missing gets its own error
        problem = "--order says how a list of cards becomes piles, but no list was given"
        raise InputError(problem, "Leave it out: a seed or a code already names its piles.")


def random_seed() -> int:
    """Draw a seed that is small enough to read out to a friend."""
    return int.from_bytes(os.urandom(4))

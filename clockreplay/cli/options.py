"""The arguments and options that commands share, each declared once."""

import os
from typing import Annotated

import typer

from clockreplay.cli import output
from clockreplay.cli.windows import only_match
from clockreplay.game.order import TURNED
from clockreplay.game.order import Order as _Order
from clockreplay.game.rules import WITH_SECOND_CHANCE
from clockreplay.game.rules import Rules as _Rules
from clockreplay.phrases import series

DEAL_HELP = "A file, FILE#3, - for stdin, a seed, a share code, or pysol:617."
_FILTERS = "Filters"
_WITH_A_CHOICE = series(WITH_SECOND_CHANCE, "or")

RULES = typer.Option(
    "--rules",
    metavar="NAME",
    help=f"{', '.join(_Rules)}. By default the file's, else classic.",
    autocompletion=lambda: list(_Rules),
)
Rules = Annotated[str | None, RULES]
Deal = Annotated[
    str | None,
    typer.Argument(metavar="DEAL", help=DEAL_HELP, show_default=False, callback=only_match),
]
Seed = Annotated[str | None, typer.Option("--seed", metavar="S", help="Use the deal of this seed.")]
Order = Annotated[
    str | None,
    typer.Option(
        "--order",
        metavar="NAME",
        help=f"How a plain list of cards becomes piles: {', '.join(_Order)}, {TURNED}.",
        autocompletion=lambda: [*_Order, TURNED],
    ),
]

Swap = Annotated[
    int | None,
    typer.Option(
        "--swap",
        "--pick",
        metavar="P",
        min=1,
        max=13,
        help=f"Under {_WITH_A_CHOICE}, the pile to name for the second chance.",
    ),
]
At = Annotated[
    str,
    typer.Option("--at", metavar="N", help="After N moves; or end; or swap, at the second chance."),
]
Reveal = Annotated[bool, typer.Option("--reveal/--hide", help="Show the face-down cards, or not.")]
Step = Annotated[bool, typer.Option("--step", help="Step through it on a clock face.")]

FORMAT = typer.Option("--format", case_sensitive=False, help="What to write.")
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
    typer.Option("--jobs", metavar="J", min=1, help="The most cores to use. By default, all."),
]

Winning = Annotated[
    bool, typer.Option("--winning", help="Won, as play would play it.", rich_help_panel=_FILTERS)
]
Turned = Annotated[
    str | None,
    typer.Option(
        "--turned", metavar="N|A..B", help="So many cards turned.", rich_help_panel=_FILTERS
    ),
]
Loops = Annotated[
    int | None,
    typer.Option("--loops", metavar="N", help="Exactly so many loops.", rich_help_panel=_FILTERS),
]
Tricky = Annotated[
    bool,
    typer.Option(
        "--tricky",
        help="A puzzle: some second chance wins, but not the default one.",
        rich_help_panel=_FILTERS,
    ),
]


def rules_or_classic(name: str | None) -> _Rules:
    return _Rules.CLASSIC if name is None else _Rules.parse(name)


def any_filter(winning: bool, turned: str | None, loops: int | None, tricky: bool) -> bool:
    return winning or tricky or turned is not None or loops is not None


def note_unused(order: str | None) -> None:
    if order is not None:
        output.note("a seed's piles are already known, so --order was not used")


def random_seed() -> int:
    """Small enough to read out to a friend."""
    return int.from_bytes(os.urandom(4))

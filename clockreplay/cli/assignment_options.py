"""The options that state an assignment, which `test`, `grade` and `assignment` share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from clockreplay.cli import options
from clockreplay.errors import InputError
from clockreplay.formats.source import cannot_read
from clockreplay.game import order as orders
from clockreplay.game.rules import rules_or_classic
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.run import OUTPUT_BYTES
from clockreplay.phrases import quote, series

_PANEL = "The assignment"

Rules = Annotated[str | None, options.rules_option("The default is classic.", _PANEL)]
Order = Annotated[
    str | None,
    typer.Option(
        "--order",
        metavar="NAME",
        help="How a deck is listed: uva, or another of `help orders`.",
        autocompletion=lambda: list(orders.Order),
        rich_help_panel=_PANEL,
    ),
]
Exact = Annotated[
    bool,
    typer.Option(
        "--exact", help="Demand a judge's very bytes, and a clean end.", rich_help_panel=_PANEL
    ),
]
OneDeck = Annotated[
    bool, typer.Option("--one-deck", help="It takes only one deck a run.", rich_help_panel=_PANEL)
]
OwnShuffle = Annotated[
    bool | None,
    typer.Option(
        "--own-shuffle/--no-own-shuffle",
        show_default=False,
        help="It deals for itself, or must play our decks.",
        rich_help_panel=_PANEL,
    ),
]
Stdin = Annotated[
    Path | None,
    typer.Option(
        "--stdin",
        metavar="FILE",
        help="With --own-shuffle, what to type into it.",
        rich_help_panel=_PANEL,
    ),
]
InputFile = Annotated[
    str | None,
    typer.Option(
        "--input-file", metavar="NAME", help="It reads decks from here.", rich_help_panel=_PANEL
    ),
]
OutputFile = Annotated[
    str | None,
    typer.Option(
        "--output-file", metavar="NAME", help="It writes answers here.", rich_help_panel=_PANEL
    ),
]


def assignment_of(
    rules: str | None,
    order: str | None,
    exact: bool,
    one_deck: bool,
    own_shuffle: bool | None,
    stdin: Path | None,
    input_file: str | None,
    output_file: str | None,
) -> Assignment:
    """Return the assignment that the options state. Refuse those that cannot go together."""
    refuse_beside_own_shuffle(
        own_shuffle, {"--exact": exact, "--order": order, "--one-deck": one_deck}
    )
    if stdin is not None and not own_shuffle:
        raise InputError("stdin is where the decks go", "Use --stdin only with --own-shuffle.")
    return Assignment(
        rules=rules_or_classic(rules),
        order=_listed_order(order),
        exact=exact,
        one_deck=one_deck,
        own_shuffle=own_shuffle,
        typed=_read(stdin),
        input_file=_plain_name("--input-file", input_file),
        output_file=_plain_name("--output-file", output_file),
    )


def refuse_beside_own_shuffle(own_shuffle: bool | None, for_our_decks: dict[str, object]) -> None:
    if own_shuffle and (flags := options.given(for_our_decks)):
        problem = f"{flags[0]} is for decks that we deal, so it cannot go with --own-shuffle"
        raise InputError(problem, "Leave one out.")


def _listed_order(name: str | None) -> orders.Order:
    if name is not None and name not in list(orders.Order):
        problem = f"{quote(name)} is not an order in which a deck can be listed"
        raise InputError(problem, f"Choose {series(orders.Order, 'or')}.")
    return orders.Order(name or orders.Order.UVA)


def _plain_name(flag: str, name: str | None) -> str | None:
    if name is not None and (name in ("", ".", "..") or os.path.basename(name) != name):
        advice = "Give a plain name such as decks.txt. Each run gets a folder of its own for it."
        raise InputError(f"{flag} is not the name of a file", advice, source=name or '""')
    return name


def _read(stdin: Path | None) -> bytes | None:
    if stdin is None:
        return None
    try:
        with open(stdin, "rb") as stream:
            return stream.read(OUTPUT_BYTES)
    except OSError as error:
        raise cannot_read(str(stdin), error) from None

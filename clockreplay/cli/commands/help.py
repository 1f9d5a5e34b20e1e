from collections.abc import Mapping
from textwrap import wrap
from typing import Annotated

import typer
from rich.text import Text
from typer.core import TyperGroup

from clockreplay.cli import output
from clockreplay.errors import InputError
from clockreplay.game.order import TURNED, Order
from clockreplay.game.rules import Rules
from clockreplay.phrases import quote, upper_first

_RULES = (
    "Turn the top card of the centre pile, and put it face up under the pile of its rank. Turn "
    "that pile's top card next, and so on. The game is won if every card ends face up in its "
    "pile. --rules NAME chooses one of these rule sets:"
)
_ORDERS = (
    "A list of 52 cards does not say which pile each card is in. --order NAME says so. Without "
    "it, rows of 13 are read as uva, rows of 4 as piles, and any other list as dealt."
)
_NAME_WIDTH, _MEANING_WIDTH = 15, 65


def command(
    context: typer.Context,
    topic: Annotated[str | None, typer.Argument(metavar="COMMAND|rules|orders")] = None,
) -> None:
    """Explain a command, the rule sets, or the orders of a list of cards.

    With nothing after it, it lists the commands.

    Examples:
      clockreplay help deal
      clockreplay help rules
      clockreplay help orders
    """
    if topic == "rules":
        _list(_RULES, {rules: rules.row.help for rules in Rules})
    elif topic == "orders":
        turned = {
            TURNED: "the cards of a game, in the order in which they were turned under its rules"
        }
        _list(_ORDERS, {str(order): order.meaning for order in Order} | turned)
    else:
        _print_help(topic, context)


def _print_help(name: str | None, context: typer.Context) -> None:
    """Do what --help does, for one command or for the whole program."""
    root = context.find_root()
    program = root.command
    assert isinstance(program, TyperGroup)
    if name is None:
        program.make_context(root.info_name, ["--help"])
    elif found := program.get_command(root, name):
        found.make_context(name, ["--help"], parent=root)
    else:
        advice = "Name a command, rules or orders. `clockreplay help` lists the commands."
        raise InputError(f"there is no help on {quote(name)}", advice)


def _list(introduction: str, meanings: Mapping[str, str]) -> None:
    lines = [Text(introduction), Text()]
    for name, meaning in meanings.items():
        first, *more = wrap(f"{upper_first(meaning)}.", _MEANING_WIDTH)
        lines.append(Text.assemble((f"  {name}".ljust(_NAME_WIDTH), "bold cyan"), first))
        lines += [Text(" " * _NAME_WIDTH + line) for line in more]
    output.show(lines)

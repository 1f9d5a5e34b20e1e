from collections.abc import Iterator
from typing import Annotated, Literal

import typer

from clockreplay.cli import files, inputs, options, output
from clockreplay.cli.options import random_seed
from clockreplay.cli.viewing import refuse_data_beside_viewer, view
from clockreplay.errors import InputError
from clockreplay.formats.share_code import code_of
from clockreplay.formats.write import document, render
from clockreplay.game.engine import Game, play
from clockreplay.game.record import Record, seeded
from clockreplay.game.rules import Rules
from clockreplay.terminal.play import game_log
from clockreplay.terminal.viewer.stepper import Start, Stepper

_MOST_DEALS = 1000


def command(
    deal: options.Deal = None,
    step: options.Step = False,
    at: Annotated[
        str | None,
        typer.Option(
            "--at",
            metavar="N",
            help="With --step, where to open: after a number of moves, or at end or swap.",
        ),
    ] = None,
    swap: options.Swap = None,
    seed: options.Seed = None,
    rules: options.Rules = None,
    order: options.Order = None,
    format: Annotated[
        Literal["text", "yaml", "json", "csv"] | None,
        options.format_option("text (the default), yaml, json or csv"),
    ] = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Play a deal and write the full move log, or step through it.

    With --step, the key n goes on to the next deal of a file, or with no DEAL to a random one.

    Examples:
      clockreplay play deal.yaml --step
      clockreplay play 42 --step --at 23
      clockreplay play 19 --rules watch --swap 4 -o game.yaml
    """
    chosen = files.format_for(path, format, ("text", "yaml", "json", "csv"))
    to_file = path != files.STDOUT
    if step and not to_file:
        refuse_data_beside_viewer(chosen)
    at_random = step and deal is None and seed is None
    _refuse_unusable(at, swap, step, at_random)
    if step and deal is not None and seed is None and not to_file:  # a game file holds one game
        _step_through(_each_deal(deal, rules, order, swap, at), at_random=False)
        return
    record, game = inputs.chosen_game(
        deal, str(random_seed()) if at_random else seed, rules, order, swap
    )
    start = _start(record, game, at)
    with files.text_writer(path, force, deal) as write:
        if step:
            record, game = _step_through([start], at_random)
        if to_file or chosen != "text":
            one_line = chosen == "json" and files.means_json_lines(path)
            write(_log(record, game, "jsonl" if one_line else chosen))
        elif not step:
            output.show(game_log(record, game, code_of(record)))


def _refuse_unusable(at: str | None, swap: int | None, step: bool, at_random: bool) -> None:
    if at is not None and not step:
        advice = "Add --step, or draw that one moment with `clockreplay show`."
        raise InputError("--at says where the viewer opens", advice)
    if at_random and at is not None:
        raise InputError("--at was given, but the deal is a random one", "Give a DEAL.")
    if at_random and swap is not None:
        problem = f"pile {swap} was named, but the deal is a random one"
        raise InputError(problem, "Give a DEAL, or choose the pile as you play.")


def _start(record: Record, game: Game, at: str | None) -> Start:
    return Start(record, game, inputs.move_number(game, "0" if at is None else at))


def _each_deal(
    deal: str, rules: str | None, order: str | None, swap: int | None, at: str | None
) -> list[Start]:
    """Play all the deals of a file now, so that no error or note comes while the viewer is open."""
    options.refuse_unused_order(order, deal)
    records, starts = inputs.deals_up_to(_MOST_DEALS, "the viewer", deal, rules, order, swap), []
    for record in records:
        with inputs.naming(record, records):
            starts.append(_start(record, inputs.played(record, swap), at))
    return starts


def _random_deals(rules: Rules) -> Iterator[Start]:
    while True:
        record = seeded(random_seed(), rules)
        yield Start(record, play(record))


def _step_through(starts: list[Start], at_random: bool) -> tuple[Record, Game]:
    """Open the viewer, and return the last game viewed, with the pile that the player chose."""
    record, game, n = starts[0]
    if at_random:
        stepper = Stepper(record, game, later=_random_deals(record.rules), count=None)
    else:
        stepper = Stepper(record, game, later=starts[1:], count=len(starts))
    stepper.n = n
    try:
        view(stepper)
    finally:
        if at_random:
            output.note(stepper.summary)
    return stepper.record, stepper.game


def _log(record: Record, game: Game, format: str) -> str:
    if format == "text":
        return "".join(line.plain + "\n" for line in game_log(record, game, code_of(record)))
    return render(document(record, game), format)

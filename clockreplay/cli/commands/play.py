from typing import Annotated, Literal

from clockreplay.cli import files, inputs, options, output
from clockreplay.cli.viewing import refuse_data_beside_viewer, view
from clockreplay.formats.share_code import encode
from clockreplay.formats.write import document, render
from clockreplay.game.engine import Game
from clockreplay.game.record import Record
from clockreplay.views.terminal.play import game_log
from clockreplay.views.viewer.stepper import Stepper


def command(
    deal: options.Deal = None,
    step: options.Step = False,
    swap: options.Swap = None,
    seed: options.Seed = None,
    rules: options.Rules = None,
    order: options.Order = None,
    format: Annotated[Literal["text", "yaml", "json", "csv"] | None, options.FORMAT] = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Play a deal and write the full move log, or step through it.

    Examples:
      clockreplay play deal.yaml --step
      clockreplay play 19 --rules watch --swap 4 -o game.yaml
    """
    chosen = files.format_for(path, format, ("text", "yaml", "json", "csv"))
    to_file = path != files.STDOUT
    if step and not to_file:
        refuse_data_beside_viewer(chosen)
    record, game = inputs.chosen_game(deal, seed, rules, order, swap)
    with files.text_writer(path, force) as write:
        if step:
            stepper = Stepper(record, game)
            view(stepper)
            game = stepper.game  # with the swap that the player chose
        if to_file or chosen != "text":
            one_line = chosen == "json" and files.means_json_lines(path)
            write(_log(record, game, "jsonl" if one_line else chosen))
        elif not step:
            output.show(game_log(record, game, encode(game.deal, game.rules)))


def _log(record: Record, game: Game, format: str) -> str:
    if format == "text":
        return "".join(
            line.plain + "\n" for line in game_log(record, game, encode(game.deal, game.rules))
        )
    return render(document(record, game), format)

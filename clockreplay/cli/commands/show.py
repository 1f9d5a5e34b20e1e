from clockreplay.cli import inputs, options, output
from clockreplay.terminal.show import still


def command(
    deal: options.Deal = None,
    at: options.At = "0",
    reveal: options.Reveal = True,
    swap: options.Swap = None,
    seed: options.Seed = None,
    rules: options.Rules = None,
    order: options.Order = None,
) -> None:
    """Draw the clock, as dealt or after some moves.

    Examples:
      clockreplay show deal.yaml
      clockreplay show 42 --at 23 --hide
    """
    record, game = inputs.chosen_game(deal, seed, rules, order, swap)
    output.show(still(record, game, inputs.move_number(game, at), reveal, output.console().width))

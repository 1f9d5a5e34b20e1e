from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Annotated, Literal

import typer

from clockreplay.cli import files, inputs, options, output
from clockreplay.cli.windows import every_match
from clockreplay.formats import reports
from clockreplay.formats.write import to_json
from clockreplay.game.dealer import parse_seed
from clockreplay.game.engine import play, result_of
from clockreplay.game.record import Record, seeded, with_rules
from clockreplay.game.rules import Rules, rules_or_classic
from clockreplay.game.solve import solve

_Write = Callable[[str], object]


def command(
    deals: Annotated[
        list[str] | None,
        typer.Argument(metavar="DEAL...", callback=every_match, help=options.DEAL_HELP),
    ] = None,
    seeds: Annotated[
        list[str] | None,
        typer.Option("--seed", metavar="S", help="Use the deal of this seed. May be repeated."),
    ] = None,
    rules: Annotated[
        str | None,
        options.rules_option("The default is the file's own, or else classic. all tries each."),
    ] = None,
    order: options.Order = None,
    format: Annotated[
        Literal["text", "json", "csv", "uva"] | None,
        options.format_option("text (the default), json, csv or uva"),
    ] = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Say whether each deal can be won, and why.

    Exits with 1 if any cannot, except with --format uva.

    Examples:
      clockreplay solve-check 42
      clockreplay solve-check 42 --rules all
      clockreplay solve-check class.yaml -o results.csv
      clockreplay solve-check decks.in --format uva
    """
    deals, seeds = deals or [], seeds or []
    if bool(deals) == bool(seeds):
        raise inputs.not_one_way(is_both=bool(deals))
    inputs.stdin_at_most_once(deals)
    options.refuse_unused_order(order, *deals)
    chosen = files.format_for(path, format, ("text", "json", "csv", "uva"))
    tries_all = rules is not None and rules.strip().lower() == "all"
    chosen_rules = None if tries_all else rules
    is_for_people = chosen == "text" and path == files.STDOUT
    with files.text_writer(path, force, *deals) as write:
        answers = output.Batch(partial(output.plain, end="") if is_for_people else write)
        records: Iterator[Record] = chain(
            _of_seeds(seeds, chosen_rules), _of_deals(deals, chosen_rules, order, answers)
        )
        if tries_all:
            records = (with_rules(record, each) for record in records for each in Rules)
        try:
            if chosen == "uva":
                is_yes = _write_answers(records, answers.add)
            elif chosen == "text" and tries_all:
                is_yes = _write_each_rule_set(records, answers.add)
            elif chosen == "text":
                is_yes = _write_text(records, answers.add, [*deals, *seeds], is_for_people)
            else:
                is_yes = _write_data(records, answers.add, chosen, path)
        finally:
            answers.flush()  # the answers before a bad deal stand
    raise typer.Exit(0 if is_yes else 1)


def _of_seeds(seeds: list[str], rules: str | None) -> Iterator[Record]:
    for seed in seeds:
        yield replace(seeded(parse_seed(seed), rules_or_classic(rules)), source=seed)


def _of_deals(
    deals: list[str], rules: str | None, order: str | None, answers: output.Batch
) -> Iterator[Record]:
    """Yield each deal. Whoever types or pipes them gets every answer before we wait for more."""
    for deal in deals:
        yield from inputs.all_deals(deal, rules, order, before_reading=answers.flush)
        answers.flush()


def _write_answers(records: Iterable[Record], write: _Write) -> bool:
    """Write what a judge's solution would. Like that, it succeeds whatever the games do."""
    for record in records:
        write(reports.uva_answer(result_of(record)))
    return True


def _write_text(records: Iterable[Record], write: _Write, names: list[str], styled: bool) -> bool:
    """Write a proof for a lone deal, or a line for each of many. Tell whether all can be won."""
    from clockreplay.terminal.solve_check import one_line, proof, total

    answers = Counter[bool | None]()
    for record in records:
        solution = solve(play(record))
        if names != [record.source]:
            write(one_line(record.source, solution) + "\n")
        elif styled:
            output.show(proof(record, solution))
        else:
            write("".join(line.plain + "\n" for line in proof(record, solution)))
        answers[solution.winnable] += 1
    if answers.total() > 1:
        write(total(answers) + "\n")
    return answers[True] == answers.total()


def _write_each_rule_set(records: Iterable[Record], write: _Write) -> bool:
    """Write a line for each rule set and, if there are many deals, a total for each."""
    from clockreplay.terminal.solve_check import one_line, total

    width = max(map(len, Rules))
    answers = {rules: Counter[bool | None]() for rules in Rules}
    for record in records:
        solution = solve(play(record))
        write(one_line(record.source, solution, width) + "\n")
        answers[record.rules][solution.winnable] += 1
    for rules, counts in answers.items():
        if counts.total() > 1:
            write(f"Under {rules}, {total(counts)}\n")
    return all(counts[True] == counts.total() for counts in answers.values())


def _write_data(records: Iterable[Record], write: _Write, format: str, path: str) -> bool:
    """Write a line of JSON or a row of CSV for each deal. Tell whether all can be won."""
    all_win = True
    for count, record in enumerate(records, 1):
        solution = solve(play(record))
        if format == "csv":
            header = reports.SOLUTION_HEADER if count == 1 else ""
            write(header + reports.solution_row(record, solution))
        else:
            if count == 2:
                files.note_json_lines(path)
            write(to_json(reports.solution_fields(record, solution)) + "\n")
        all_win = all_win and solution.winnable is True
    return all_win

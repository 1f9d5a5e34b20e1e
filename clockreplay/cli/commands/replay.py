from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from typing import Annotated, Literal

import typer

from clockreplay.cli import inputs, options, output
from clockreplay.cli.progress import progress_of_a_search
from clockreplay.cli.viewing import refuse_data_beside_viewer, view
from clockreplay.cli.windows import only_match
from clockreplay.errors import InputError
from clockreplay.formats.share_code import code_of
from clockreplay.formats.write import document
from clockreplay.game.engine import play
from clockreplay.game.transcript import Transcript
from clockreplay.replay import words
from clockreplay.replay.check import first_wrong_or_last, with_its_cause
from clockreplay.replay.fields import verdict_fields
from clockreplay.replay.report import cause_report, explanation, report
from clockreplay.replay.verdict import Verdict
from clockreplay.terminal.play import game_log
from clockreplay.terminal.viewer.stepper import Stepper, Stop


def command(
    log: Annotated[
        str,
        typer.Argument(
            metavar="LOG",
            callback=only_match,
            help="LOG is a game file, or whatever a Clock program printed.",
        ),
    ],
    deal: Annotated[
        str | None,
        typer.Option(
            "--deal",
            metavar="DEAL",
            callback=only_match,
            help="The deal, if the log holds none: a file, a seed or a share code.",
        ),
    ] = None,
    step: options.Step = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="List each line with what it was taken for.")
    ] = False,
    rules: options.Rules = None,
    order: options.Order = None,
    format: Annotated[
        Literal["text", "json"], options.format_option("text (the default) or json")
    ] = "text",
) -> None:
    """Check a recorded game or a program's printout, and find its first wrong move.

    Exits with 1 if the record is wrong, and with 2 if there is too little to tell.

    Examples:
      clockreplay replay game.yaml --step
      clockreplay replay out.txt --explain
      clockreplay replay my-log.txt --deal deal.yaml
      clockreplay replay answers.out --deal decks.in
    """
    if step:
        refuse_data_beside_viewer(format)
    with closing(inputs.games_to_check(log, deal, rules, order)) as read:
        games = _explained(read, format) if explain else read
        first = next(games)
        if not (first.has_something_to_check or first.is_missing):
            return _play_instead(first, step, format)
        verdict = first_wrong_or_last(chain([first], games))
    if step:
        _step_to_the_fault(verdict)
    # After the viewer, a right game's report would tell the ending to one who left early.
    if format == "text" and not (step and verdict.valid):
        output.show(report(verdict, output.console().width))
    with progress_of_a_search() as progress:
        verdict = with_its_cause(verdict, progress)
    if format == "json":
        output.json_line(verdict_fields(verdict))
    elif not verdict.valid:
        output.show(cause_report(verdict))
    raise typer.Exit(0 if verdict.valid else 1)


def _step_to_the_fault(verdict: Verdict) -> None:
    record, game, problem = verdict.record, verdict.game, verdict.problem
    if record.is_an_answer and verdict.games > 1:
        raise InputError("answers hold no moves to step through", "Leave out --step.")
    stop = Stop(words.moment(problem, game), words.headline(problem, game)) if problem else None
    view(Stepper(record, game, may_choose=False, stop=stop))


def _explained(games: Iterator[Transcript], format: str) -> Iterator[Transcript]:
    for record in games:
        if not record.is_missing:
            output.show(explanation(record), beside_data=format == "json")
        yield record


def _play_instead(record: Transcript, step: bool, format: str) -> None:
    output.note("this is a deal with no moves to check, so it was played instead")
    game = play(record)
    verdict = Verdict(0, None, None, game, record, order=record.order)
    if step:
        view(Stepper(record, game))
    elif format == "json":
        played = document(record, game)
        game_fields = {key: played[key] for key in ("moves", "result")}
        output.json_line(verdict_fields(verdict) | game_fields)
    else:
        output.show(game_log(record, game, code_of(record)))

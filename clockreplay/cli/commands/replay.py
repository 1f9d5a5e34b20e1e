from dataclasses import replace
from typing import Annotated, Literal, NoReturn

import typer
from rich.text import Text

from clockreplay.analysis.check import Verdict, check, check_answers
from clockreplay.cli import inputs, options, output
from clockreplay.cli.viewing import refuse_data_beside_viewer, view
from clockreplay.errors import InputError
from clockreplay.formats.assemble import NoDealError
from clockreplay.formats.log import Log, open_log
from clockreplay.formats.reports import verdict_fields
from clockreplay.formats.write import document, to_json
from clockreplay.game.record import Record, under
from clockreplay.game.recorded import play_record
from clockreplay.game.rules import Rules
from clockreplay.views import faults
from clockreplay.views.log import game_log
from clockreplay.views.verdict import answers_report, game_report
from clockreplay.views.viewer.stepper import Stepper, Stop


def command(
    log: Annotated[
        str,
        typer.Argument(metavar="LOG", help="A game file; or, with --deal, any program's log."),
    ],
    deal: Annotated[
        str | None, typer.Option("--deal", metavar="DEAL", help=options.DEAL_HELP)
    ] = None,
    step: options.Step = False,
    rules: options.Rules = None,
    order: options.Order = None,
    format: Annotated[Literal["text", "json"], options.FORMAT] = "text",
) -> None:
    """Check a recorded game against the rules, and find its first wrong move.

    Exits with 1 if the record is wrong.

    Examples:
      clockreplay replay game.yaml --step
      clockreplay replay my-log.txt --deal deal.yaml
      clockreplay replay answers.out --deal decks.in
    """
    if step:
        refuse_data_beside_viewer(format)
    if deal is None:
        _replay(_game_file(log, order), rules, step, format)
    inputs.stdin_at_most_once([log, deal])
    inputs.invite_typing(log, "the cards in the order turned")
    with open_log(log) as logged:
        if not isinstance(logged, Log):
            if step:
                raise InputError("answers hold no moves to step through", "Leave out --step.")
            verdict = check_answers(logged, inputs.all_deals(deal, rules, order))
    if isinstance(logged, Log):
        _replay(_with_log(inputs.one_deal(deal, None, order), logged), rules, step, format)
    _finish(verdict, answers_report(verdict), format)


def _game_file(log: str, order: str | None) -> Record:
    try:
        return inputs.one_deal(log, None, order)
    except NoDealError as error:
        advice = "If it is a log, name the deal that it is a log of, with --deal."
        raise InputError(error.problem, advice, source=error.source, line=error.line) from None


def _with_log(record: Record, log: Log) -> Record:
    inputs.warn(log.warnings)
    if log.deal not in (None, record.deal):
        output.note("the log holds other piles than --deal, and was checked against --deal")
    return replace(record, rules=log.rules or record.rules, moves=log.moves, result=log.result)


def _replay(record: Record, rules: str | None, step: bool, format: str) -> NoReturn:
    # Unlike other commands, this keeps the moves under other rules: they are what is checked.
    record = under(record if rules is None else replace(record, rules=Rules.parse(rules)), None)
    if record.moves is None:
        _play_instead(record, step, format)
        raise typer.Exit
    verdict = check(record)
    report = game_report(record, verdict, output.console().width)
    if step:
        game, problem = verdict.game, verdict.problem
        stop = Stop(faults.moment(problem, game), faults.headline(problem)) if problem else None
        view(Stepper(record, game, may_choose=False, stop=stop))
    # A right record's report would tell the ending to one who left the viewer early.
    _finish(verdict, [] if step and verdict.valid else report, format)


def _finish(verdict: Verdict, report: list[Text], format: str) -> NoReturn:
    if format == "json":
        output.data(to_json(verdict_fields(verdict)) + "\n")
    else:
        output.show(report)
    raise typer.Exit(0 if verdict.valid else 1)


def _play_instead(record: Record, step: bool, format: str) -> None:
    output.note("this is a deal with no moves to check, so it was played instead")
    game = play_record(record)
    if step:
        view(Stepper(record, game))
    elif format == "json":
        played = document(record, game)
        fields = verdict_fields(Verdict(0, None, None, game))
        output.data(to_json(fields | {key: played[key] for key in ("moves", "result")}) + "\n")
    else:
        output.show(game_log(record, game))

from dataclasses import replace
from typing import Annotated, Literal

import typer

from clockreplay.analysis.check import Verdict, check, check_answers
from clockreplay.cli import inputs, options, output
from clockreplay.cli.viewing import refuse_data_beside_viewer, view
from clockreplay.errors import InputError
from clockreplay.formats.assemble import NoDealError
from clockreplay.formats.printout.log import Log, open_log
from clockreplay.formats.reports import verdict_fields
from clockreplay.formats.write import document
from clockreplay.game.engine import play
from clockreplay.game.record import Record, under
from clockreplay.game.rules import Rules
from clockreplay.views.terminal.play import game_log
from clockreplay.views.terminal.replay import answers_report, game_report
from clockreplay.views.text import faults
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
        verdict = _replay(_game_file(log, order), rules, step, format)
    else:
        verdict = _replay_against(log, deal, rules, order, step, format)
    raise typer.Exit(0 if verdict.valid else 1)


def _replay_against(
    log: str, deal: str, rules: str | None, order: str | None, step: bool, format: str
) -> Verdict:
    inputs.stdin_at_most_once([log, deal])
    inputs.invite_typing(log, "the cards in the order turned")
    with open_log(log) as logged:
        if isinstance(logged, Log):
            record = _with_log(inputs.one_deal(deal, None, order), logged)
            return _replay(record, rules, step, format)
        if step:
            raise InputError("answers hold no moves to step through", "Leave out --step.")
        verdict = check_answers(logged, inputs.all_deals(deal, rules, order))
    if format == "json":
        output.json_line(verdict_fields(verdict))
    else:
        output.show(answers_report(verdict))
    return verdict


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


def _replay(record: Record, rules: str | None, step: bool, format: str) -> Verdict:
    # Unlike other commands, this keeps the moves under other rules: they are what is checked.
    record = under(record if rules is None else replace(record, rules=Rules.parse(rules)), None)
    if record.moves is None:
        return _play_instead(record, step, format)
    verdict = check(record)
    if step:
        game, problem = verdict.game, verdict.problem
        stop = Stop(faults.moment(problem, game), faults.headline(problem)) if problem else None
        view(Stepper(record, game, may_choose=False, stop=stop))
    if format == "json":
        output.json_line(verdict_fields(verdict))
    elif not (step and verdict.valid):  # which would tell the ending to one who left early
        output.show(game_report(record, verdict, output.console().width))
    return verdict


def _play_instead(record: Record, step: bool, format: str) -> Verdict:
    output.note("this is a deal with no moves to check, so it was played instead")
    game = play(record)
    verdict = Verdict(0, None, None, game)
    if step:
        view(Stepper(record, game))
    elif format == "json":
        played = document(record, game)
        game_fields = {key: played[key] for key in ("moves", "result")}
        output.json_line(verdict_fields(verdict) | game_fields)
    else:
        output.show(game_log(record, game))
    return verdict

"""What `test` says of a program."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rich.text import Text

from clockreplay.game.cards import Card
from clockreplay.game.transcript import Role
from clockreplay.judge import advice, words
from clockreplay.judge.case import Case
from clockreplay.judge.errors import error_lines, text_of
from clockreplay.judge.example import piles_and_moves, where_it_lies, wrong_last_card
from clockreplay.judge.findings import Findings
from clockreplay.judge.run import Run, Status
from clockreplay.judge.trial import Trial
from clockreplay.phrases import printable, quote, shorten
from clockreplay.replay import words as replay_words
from clockreplay.replay.causes.mistakes import ANSWERS_ONE_DECK, Stage
from clockreplay.replay.report import answer_text, labelled, stage_table, unchecked_lines
from clockreplay.survey import report as survey_report
from clockreplay.terminal import style


def verdict_report(trial: Trial) -> list[Text]:
    """Give what is known as soon as the runs are over."""
    headline = style.verdict(words.headline(trial), trial.passed)
    return [headline, *(Text(printable(said)) for said in words.how_it_ran(trial))]


def cause_report(findings: Findings, saving: str = "") -> list[Text]:
    """Give the rest, for which the cause has to be searched. `saving` says how to get its deck."""
    trial, lines = findings.trial, []
    if trial.wrong:
        lines += [*map(Text, filter(None, [words.how_much_is_explained(findings)]))]
        lines += stage_table(findings.diagnosis)
        for said in words.beside_the_stages(findings):
            lines += [style.BLANK, Text(printable(said))]
    if findings.broken_run:
        lines += _source_line(findings, findings.broken_run)
    if findings.example:
        lines += _example(findings, findings.example, saving)
    elif trial.flaw and not trial.flaw.detail:
        lines += _what_it_wrote(trial.flaw.run, with_output=True)
    if (crashed := trial.lingered.get(Status.CRASHED)) and not crashed.source:
        lines += _quoted("Its errors, after it had answered:", error_lines(crashed.errors))
    if not trial.wrong:
        lines += unchecked_lines(trial.unchecked, numbered=False)
    # Wrong games stray from the odds whatever the shuffle does.
    if trial.fairness and not trial.wrong:
        lines += [
            style.BLANK,
            Text("Is the shuffle fair?", "bold"),
            *survey_report.tests(trial.fairness),
        ]
    return lines + ([style.BLANK, Text(step)] if (step := words.next_step(findings)) else [])


def _source_line(findings: Findings, run: Run) -> list[Text]:
    assert run.source
    heading = Text(printable(f"{words.where_it_broke_off(findings)}:"), "bold")
    quoted = [f"{run.source.line} | {run.source.text}"]
    quoted += [run.source.error] * (not run.was_stopped)
    return [style.BLANK, heading, style.BLANK, *_indented(filter(None, quoted))]


def _example(findings: Findings, case: Case, saving: str) -> list[Text]:
    """Show one failing game: its deck, its first fault, and what the program printed instead."""
    spoilt = findings.trial.spoilt_only
    if spoilt and spoilt.mistake is ANSWERS_ONE_DECK:
        return []
    # Where a long run breaks off, the next deck is nothing to look at.
    is_about_one_deck = not spoilt or bool(spoilt.mistake) or case.is_answered
    lines = []
    if is_about_one_deck and not case.record.dealless:
        lines += [style.BLANK, _heading_of_example(findings, saving), style.BLANK]
        # After any other mistake than a wrong stop, its card lies on this game only by chance.
        stages = {mistake.stage for mistake in findings.diagnosis.causes}
        is_astray = bool(stages & {Stage.DEAL, Stage.PLAY, Stage.CARD})
        card = None if is_astray else wrong_last_card(case)
        lines += piles_and_moves(case, card) + _both_answers(case)
        lines += [style.BLANK, Text(where_it_lies(card, case))] if card else []
    if case.is_answered:
        return lines + _first_fault(case)
    if case.run:
        with_output = is_about_one_deck and not (case.record.moves or case.half_answer)
        lines += _what_it_wrote(case.run, with_output)
        if unflushed := advice.unflushed(case.run):
            lines += [style.BLANK, Text(unflushed)]
    return lines


def _what_it_wrote(run: Run, with_output: bool) -> list[Text]:
    printed = text_of(run.output).strip().splitlines()[:3] if with_output else []
    errors = [] if run.source else error_lines(run.errors)
    return _quoted("It printed:", printed) + _quoted("Its errors:", errors)


def _heading_of_example(findings: Findings, saving: str) -> Text:
    saving = saving and f" ({saving})"
    if spoilt := findings.trial.spoilt_only:
        place = f"{spoilt.at + 1:,} of {len(spoilt.batch.decks):,}"
        return Text(f"This game goes wrong as deck {place} in one run{saving}:")
    if findings.trial.decks == 1:
        return Text("This is its game:")
    is_unexplained = findings.unexplained and findings.example and findings.example.is_answered
    what = "that this leaves unexplained" if is_unexplained else "that shows it"
    return Text(f"The shortest game {what}{saving}:")


def _both_answers(case: Case) -> list[Text]:
    has_claim = bool(case.found and case.found.won is not None)
    expected, found = answer_text(case.game.result, has_claim), _found(case, has_claim)
    if expected.plain == found.plain:
        return []  # wrong moves can end in the right answer
    return [style.BLANK, labelled("expected", expected), labelled("found", found)]


def _first_fault(case: Case) -> list[Text]:
    """Explain a wrong move or board. A wrong answer to a known deck speaks for itself."""
    problem = case.comparison.problem
    if not (problem and (problem.n or problem.misplaced or case.record.dealless)):
        return []
    if case.record.dealless and not problem.n:
        denier = "its own moves deny" if case.record.moves else "the rules do not allow"
        said = f"One game ends with {answer_text(case.record.result, True)}, which {denier}."
    else:
        game = replace(case.game, unseen=case.record.unseen)
        problem = replace(problem, line=None)  # it would be taken for a line of the source
        said = f"{replay_words.headline(problem, game)} {replay_words.reason(problem, game)}"
        if numbering := case.record.account.numbering:
            said = (
                f"The program {numbering}. Here the hours are 1 to 12, and the centre is 13. {said}"
            )
    return [style.BLANK, style.prose(said)]


def _quoted(heading: str, lines: Sequence[str]) -> list[Text]:
    return [style.BLANK, Text(heading, style.QUIET), *_indented(lines)] if lines else []


def _indented(lines: Iterable[str]) -> list[Text]:
    return [Text(f"  {printable(line.expandtabs(4))[:200]}") for line in lines]


def _found(case: Case, has_claim: bool) -> Text:
    if case.half_answer:
        return Text(f"{shorten(case.half_answer, 40)}, which is not a whole answer")
    if not case.is_answered:
        return Text(f"no answer: {advice.how_it_ended(case.run)}" if case.run else "no answer")
    if case.plays_rightly:
        return Text(f"the bytes {shorten(repr(case.misspelt)[1:], 56)}")
    if case.found is None:
        return Text("a wrong board")
    return answer_text(case.found, has_claim) + _as_it_was_written(case)


def _as_it_was_written(case: Case) -> str:
    """Quote an answer such as `1,KS`, since our own spelling of it could hide the slip."""
    lines = [seen.text for seen in case.record.account.lines if seen.role is Role.ANSWER]
    said = case.record.result
    if not (lines and said and said.turned is not None and isinstance(said.last, Card)):
        return ""
    is_alike = f"{said.turned:02},{said.last}" in lines[0]
    return "" if is_alike else f", which it wrote as {quote(lines[0].strip())}"

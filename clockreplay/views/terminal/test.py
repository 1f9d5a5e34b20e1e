"""What `test` says of a program."""

from rich.text import Text

from clockreplay.game.order import Order
from clockreplay.game.record import LoggedMove
from clockreplay.phrases import shorten
from clockreplay.trial.cases import Case, Trial
from clockreplay.views.terminal import stats, style
from clockreplay.views.terminal.replay import answer_text, labelled
from clockreplay.views.text import faults
from clockreplay.views.text import trial as words

_ERROR_LINES = 4


def report(trial: Trial, saved_as: str | None) -> list[Text]:
    lines = [*map(Text, words.how_it_ran(trial))]
    lines.append(
        style.verdict(words.headline(trial), not trial.failures)
        if trial.cases
        else Text(words.headline(trial))
    )
    if trial.cause:
        cause = [*map(Text, words.cause(trial))]
        cause[0].stylize(style.ACCENT, 0, len("Cause:"))
        lines += [style.BLANK, *cause]
    elif trial.failures:
        said = ["None of the usual mistakes explains every answer.", words.pattern(trial)]
        lines += [style.BLANK, Text(" ".join(filter(None, said)))]
    if trial.example:
        lines += [
            style.BLANK,
            *_example(trial.example, saved_as, after_others=trial.alone is not None),
        ]
    if trial.fairness:
        lines += [style.BLANK, Text("Is the shuffle fair?", "bold"), *stats.tests(trial.fairness)]
    return lines


def _example(case: Case, saved_as: str | None, after_others: bool) -> list[Text]:
    saving = f"saved as {shorten(saved_as, 40)}" if saved_as else "save the deck with --save FILE"
    when = ", when it follows another deck" if after_others else ""
    deck = list(map(str, Order.UVA.listing(case.deck.deal)))
    turned = [move.card for move in case.game.moves]
    rows = {
        "deck": [Text(" ".join(deck[at : at + 13])) for at in range(0, 52, 13)],
        "moves": [style.card_row(turned[at : at + 13]) for at in range(0, len(turned), 13)],
        "expected": [answer_text(case.game.result)],
        "found": [_found(case)],
    }
    lines = [Text(f"The shortest game that shows it{when} ({saving}):"), style.BLANK]
    for name, texts in rows.items():
        lines += [labelled("" if nth else name, text) for nth, text in enumerate(texts)]
    problem = case.problem
    if problem and (isinstance(problem.found, LoggedMove) or problem.n or problem.misplaced):
        said = f"{faults.headline(problem, case.game)} {faults.reason(problem, case.game)}"
        lines += [style.BLANK, style.prose(said)]
    if (
        case.run
        and not case.is_answered
        and (errors := case.run.errors.decode(errors="replace").strip())
    ):
        lines += [style.BLANK, Text("Its last words on stderr:", style.QUIET)]
        lines += [Text(f"  {shorten(line, 76)}") for line in errors.splitlines()[-_ERROR_LINES:]]
    return lines


def _found(case: Case) -> Text:
    if not case.is_answered:
        return Text(f"no answer: {words.ending(case.run)}" if case.run else "no answer")
    if case.plays_rightly:
        return Text("the same, but written otherwise or among other text")
    return answer_text(case.found) if case.found else Text("a wrong board or move")

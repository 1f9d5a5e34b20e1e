"""What `replay` says of a recorded game, or of a judge's answers."""

from collections.abc import Sequence
from textwrap import wrap

from rich.text import Text

from clockreplay.game.cards import PACK, Card
from clockreplay.game.deal import CENTRE
from clockreplay.game.engine import next_place
from clockreplay.game.faults import Fault, Problem
from clockreplay.game.moves import Move, Result
from clockreplay.game.record import LoggedMove, LoggedResult
from clockreplay.game.transcript import Role, Transcript
from clockreplay.phrases import plural, shorten
from clockreplay.replay import hints, words
from clockreplay.replay.causes.diagnosis import Diagnosis
from clockreplay.replay.causes.mistakes import Stage
from clockreplay.replay.causes.model import Model, Observed
from clockreplay.replay.numbering import counts_from_zero
from clockreplay.replay.unchecked import Unchecked
from clockreplay.replay.verdict import Sample, Verdict
from clockreplay.terminal import clock, style
from clockreplay.terminal.play import move_cells
from clockreplay.words import narration

_OPENING_CARDS = 6
_SENTENCE_WIDTH = 62


def report(verdict: Verdict, width: int) -> list[Text]:
    """Give the verdict, and the first fault. `cause_report` follows, once the search is done."""
    record, problem = verdict.record, verdict.problem
    if problem is None:
        lines = _right(record, verdict)
    elif record.is_an_answer and not problem.misplaced:
        lines = _wrong_answers(verdict, problem)
    else:
        lines = _wrong_game(record, verdict, problem, width)
    return lines + unchecked_lines(verdict.unchecked) + _how_many_are_wrong(verdict.sample)


def _how_many_are_wrong(sample: Sample) -> list[Text]:
    if len(sample.games) < 2:
        return []
    games = plural(len(sample.games), "game") + (
        "" if sample.is_whole else " that were looked into"
    )
    wrong = sum(sample.wrong)
    return [style.BLANK, Text(f"Of the {games}, {wrong:,} {'is' if wrong == 1 else 'are'} wrong.")]


def explanation(record: Transcript) -> list[Text]:
    """List each line of a printout beside the part that it was taken for."""
    if not record.account.lines:
        return [Text("This is read by its keys, so no line had to be worked out."), style.BLANK]
    lines = [Text(f"{'line':>5}  {'taken for':<13}  text", style.QUIET)]
    for line, text, role in record.account.lines:
        look = {Role.TEXT: style.QUIET, Role.PASSED_OVER: style.BAD}.get(role, "bold")
        taken = (f"{role:<13}  ", look)
        lines.append(Text.assemble((f"{line:>5}  ", style.QUIET), taken, shorten(text, 58)))
    return [*lines, style.BLANK]


def unchecked_lines(unchecked: Unchecked, numbered: bool = True) -> list[Text]:
    if not unchecked.count:
        return []
    lines = [style.BLANK, Text("These lines were not checked, or only in part:")]
    for seen in unchecked.quoted:
        margin = f"{seen.line:>5}  " if numbered else "  "
        lines.append(Text.assemble((margin, style.QUIET), shorten(seen.text, 72)))
    if more := unchecked.count - len(unchecked.quoted):
        lines.append(Text(" " * len(margin) + f"and {more:,} more", style.QUIET))
    return lines


def _right(record: Transcript, verdict: Verdict) -> list[Text]:
    basis = [Text(sentence) for sentence in words.basis(verdict)]
    if record.is_an_answer:
        right = f"Right: {plural(verdict.checked, 'answer')}, one for each deck."
        return [style.verdict(right, True), *basis]
    right = f"Right: all {plural(verdict.checked, 'move')} follow the rules."
    if record.moves is None:
        right = "Right: the game ends as the record says. It has no moves to check."
    if verdict.games > 1:
        right = f"Right: all {verdict.games:,} games follow the rules. This is the last."
    outcome = style.prose(narration.outcome(verdict.game))
    return [style.heading(record), style.verdict(right, True), *basis, outcome]


def _wrong_game(record: Transcript, verdict: Verdict, problem: Problem, width: int) -> list[Text]:
    game = verdict.game
    n = words.moment(problem, game)
    lines = [style.heading(record)]
    if counts_from_zero(record):  # without this, the fault below would only puzzle
        lines.append(style.verdict("Wrong numbers: the piles are numbered one too low.", False))
    lines.append(style.verdict(words.headline(problem, game), False))
    if verdict.games > 1:
        lines.append(Text(f"This is game {verdict.games:,}, the first that is found wrong."))
    if not problem.misplaced:
        is_known = not (isinstance(problem.expected, Move) and problem.expected.card in game.unseen)
        expected = [_fact("expected", problem.expected)] * is_known
        lines += [style.BLANK, *expected, _fact("found", problem.found)]
    lines += [style.BLANK, style.prose(words.reason(problem, game))]
    if record.dealless:
        return [*lines, Text("The text gives no deal, but this is wrong whatever the deal was.")]
    position, draw = game.position(n), clock.face if width >= clock.WIDTH else clock.pile_list
    moves = plural(n, "right move" if record.moves else "move")
    return [
        *lines,
        style.BLANK,
        Text(f"The clock after {moves}; [bracketed] cards are face down:", style.QUIET),
        *draw(position, next_place(game, n), True),
        *filter(None, [clock.waste_line(position, width)]),
    ]


def _wrong_answers(verdict: Verdict, problem: Problem) -> list[Text]:
    headline = {
        Fault.STOPS_EARLY: f"Missing answer: deck {problem.n} has none.",
        Fault.RUNS_ON: f"Extra answer (line {problem.line}): there is no deck {problem.n}.",
        Fault.WRONG_RESULT: f"Wrong answer for deck {problem.n} (line {problem.line}).",
    }[problem.kind if problem.found else Fault.STOPS_EARLY]
    lines = [style.verdict(headline, False), style.BLANK]
    has_claim = isinstance(problem.found, LoggedResult) and problem.found.won is not None
    if verdict.record.dealless:
        why = "No game ends so. It ends on a king, and is won just when all 52 cards are turned."
        return [*lines, _fact("found", problem.found), style.BLANK, Text(why)]
    for name, answer in (("expected", problem.expected), ("found", problem.found)):
        lines.append(labelled(name, answer_text(answer, has_claim)))
    return lines


def labelled(name: str, text: Text) -> Text:
    return Text.assemble((f"  {name:<10}", style.QUIET), text)


def _fact(name: str, fact: Move | LoggedMove | Result | LoggedResult | None) -> Text:
    if fact is None:
        return labelled(name, Text("no more moves"))
    if isinstance(fact, Move | LoggedMove):
        return labelled(name, move_cells(fact) + (f"  ({fact.kind})" if fact.kind else ""))
    parts = (
        None if fact.won is None else "won" if fact.won else "lost",
        fact.reason,
        None if fact.turned is None else f"{fact.turned} turned",
        None if fact.last is None else f"last {narration.face_label(fact.last)}",
    )
    return labelled(name, style.prose(", ".join(filter(None, parts))))


def answer_text(
    answer: Move | LoggedMove | Result | LoggedResult | None, with_claim: bool = False
) -> Text:
    if not isinstance(answer, Result | LoggedResult):
        return Text("nothing")
    parts = []
    if answer.turned is not None:
        parts.append(
            f"{answer.turned:02},{answer.last}" if answer.last else f"{answer.turned} cards"
        )
    elif answer.last:
        parts.append(f"last card {answer.last}")
    if answer.won is not None and (with_claim or not parts):
        parts.append("won" if answer.won else "lost")
    return Text(" and ".join(parts))


def cause_report(verdict: Verdict) -> list[Text]:
    """Give the cause of a fault, or else whatever is known, and what to try next."""
    lines = []
    if table := stage_table(verdict.diagnosis):
        if how_much := hints.how_much(verdict.diagnosis):
            lines += [style.BLANK, Text(how_much)]
        lines += table
        if more := hints.beside_the_stages(verdict):
            lines += [style.BLANK, Text(" ".join(more))]
    elif verdict.hints:
        lines += [style.BLANK, Text("The likely cause", style.ACCENT), Text(verdict.hint or "")]
        lines += _both_openings(verdict)
    if not verdict.hints and (said := verdict.hint or _how_to_find_the_move(verdict)):
        lines += [style.BLANK, Text(said)]
    return lines


def _how_to_find_the_move(verdict: Verdict) -> str | None:
    record, problem = verdict.record, verdict.problem
    if not (problem and problem.kind is Fault.WRONG_RESULT and record.is_an_answer):
        return None
    if record.dealless or problem.misplaced:
        return None
    if record.lines_of(Role.PASSED_OVER):
        return "Some cards beside that answer were not used. Add --explain to see which."
    return "To find the move, have the program print each card that it turns, and replay that."


def _both_openings(verdict: Verdict) -> list[Text]:
    """Set the right start of the game beside the program's, if it deals in another way."""
    record = verdict.record
    model, game = Model(verdict.hints[0], record), Observed(record)
    if not (record.suited and any(mistake.stage is Stage.DEAL for mistake in model.cause)):
        return []
    centre, turned = (
        [PACK[n] for n in cards] for cards in (model.dealt(game)[CENTRE], model.played(game))
    )
    return [
        style.BLANK,
        Text(f"  {'':<13}{'centre, top first':<19}first cards turned", style.QUIET),
        _opening("the rules", record.deal.pile(CENTRE), [move.card for move in verdict.game.moves]),
        _opening("the program", centre, turned),
    ]


def stage_table(diagnosis: Diagnosis) -> list[Text]:
    """List each stage of a program, whether it is right, and its mistakes."""
    looks = {"right": style.GOOD, "wrong": style.BAD, "likely": style.ACCENT}
    lines = []
    for stage, word, said in hints.stage_rows(diagnosis):
        first, *more = wrap(said, _SENTENCE_WIDTH) or [""]
        lines.append(
            Text.assemble(f"  {stage:<7}", (f"{word:<8}", looks.get(word, style.QUIET)), first)
        )
        lines += [Text(" " * 17 + line) for line in more]
    return [style.BLANK, *lines] if lines else []


def _opening(name: str, centre: Sequence[Card], turned: Sequence[Card]) -> Text:
    return Text.assemble(
        f"  {name:<13}",
        style.padded(style.card_row(centre, style.FACE_DOWN), 19),
        style.card_row(turned[:_OPENING_CARDS]) + (" …" if turned[_OPENING_CARDS:] else ""),
    )

"""What a test of somebody's program found, in sentences."""

from collections.abc import Iterator
from dataclasses import replace

from clockreplay.game.moves import Result
from clockreplay.game.record import LoggedResult
from clockreplay.judge import flaw_words
from clockreplay.judge.advice import how_it_ended, what_to_look_for
from clockreplay.judge.case import Case
from clockreplay.judge.findings import Findings, Lead, named_order
from clockreplay.judge.flaw import FlawKind
from clockreplay.judge.patterns import Pattern
from clockreplay.judge.remarks import beside_a_fault, notes_on_its_endings, remarks
from clockreplay.judge.trial import Outcome, Trial
from clockreplay.phrases import plural, quote, series, upper_first
from clockreplay.replay import sameness_words
from clockreplay.replay import words as replay_words
from clockreplay.replay.causes.mistakes import ANSWERS_ONE_DECK, OF_SEVERAL_DECKS
from clockreplay.replay.causes.sameness import Usual
from clockreplay.replay.hints import gist, how_much, these_explain, would_also_fit
from clockreplay.survey.words import verdict

_Answers = list[tuple[LoggedResult, Result]]  # what was said of each deck, and what is right


_HEADLINES = {
    Outcome.WRONG_IN_SEVERAL: "Wrong in a run of several decks, though it is right on each of "
    "{alone} alone.",
    Outcome.EXTRA_ANSWER: "Wrong: it gives more answers than there are decks, though it "
    "is right on {all_games}.",
    Outcome.KEEPS_PASSING_A_LIMIT: "Wrong: it keeps passing a limit.",
    Outcome.WRONG_GAMES: "Wrong on {some_games}.",
    Outcome.UNFAIR_DEALS: "Suspect: it prints no game that could be read, and its deals do not fit "
    "the odds.",
    Outcome.UNFAIR_GAMES: "Suspect: nothing was wrong in its {games}, but they do not fit the "
    "odds.",
    Outcome.ENDS_BADLY_FOR_A_JUDGE: "Wrong for a judge: it answers {all_games}{but}.",
    Outcome.RIGHT: "Right on {all_games}{but}.",
}
_NEXT_STEPS = {
    Lead.LONG_RUN: "Next, check that it answers every deck before the line #, however many there "
    "are. Look for an array or a loop of a fixed size, or for something that grows.",
    Lead.ERRATIC: "Next, look for a shuffle, or for a variable that is read before it is set.",
    Lead.SPELLING: "Next, print nothing but one line for each deck, with a two-digit count: 04,KD.",
    Lead.WRONG_DEAL: "Next, check that it deals as the assignment says: {order.meaning}.",
    Lead.LIKELY_CAUSE: "Next, mend what is named above, and test again.",
    Lead.NO_DEAL: "Next, have it print its piles first, as in `Pile 1: TS 9D 4C 5H`, and test "
    "again.",
    Lead.WRONG_MOVE: "Next, follow that deck through your code, up to the first difference shown.",
    Lead.WRONG_ENDING: "Its moves are right in that game. Next, look at what it prints after them.",
    Lead.WRONG_ANSWER: "Next, have it print each card as it turns it, and test again. The report "
    "will then show whether a move is wrong, and which.",
}


def headline(trial: Trial) -> str:
    """Give the verdict, with every way in which a pass was lenient. It needs no search."""
    clauses = [remark.clause for remark in remarks(trial)]
    noun = "game" if trial.own_shuffle else "deck"
    games, the_one = plural(trial.decks, noun), f"the one {noun}" * (trial.decks == 1)
    return _HEADLINES[trial.outcome].format(
        games=games,
        all_games=the_one or f"all {games}",
        some_games=the_one or f"{trial.wrong:,} of {games}",
        alone=trial.spoilt and plural(trial.spoilt.decks_run_alone, "deck"),
        but=f", but {series(clauses)}" if clauses else "",
    )


def how_it_ran(trial: Trial) -> list[str]:
    """Say what kind of program it is, and how its runs ended."""
    said = ["It shuffles for itself, so its own games were tested."] if trial.own_shuffle else []
    if trial.has_no_fault:
        return said + [remark.detail for remark in remarks(trial) if remark.detail]
    if any(case.record.dealless for case in trial.cases) and not trial.has_flaw(FlawKind.BAD_PACK):
        said.append(
            "It prints no deal that could be read, so nothing shows that each card was right."
        )
    if trial.spoilt and trial.outcome is not Outcome.WRONG_IN_SEVERAL:
        said.append("It also goes wrong in a run of several decks, so each had a run of its own.")
    return [*said, *beside_a_fault(trial)]


def how_much_is_explained(findings: Findings) -> str:
    """Say how many games its mistakes explain. A fault of several decks has its own sentence."""
    diagnosis, trial = findings.diagnosis, findings.trial
    left = [trial.cases[at] for at in diagnosis.unexplained]
    if diagnosis.likely and trial.tally.unanswered and not any(case.is_answered for case in left):
        answered = plural(trial.decks - trial.tally.unanswered, "answer")
        explained = f"{these_explain(diagnosis.likely)} its {answered}"
        return f"{explained}. The missing ones may have another cause."
    causes = tuple(mistake for mistake in diagnosis.causes if mistake not in OF_SEVERAL_DECKS)
    return how_much(replace(diagnosis, causes=causes))


def summary(findings: Findings) -> str:
    """Say in one line what a teacher needs to know."""
    said, where = _gist_of(findings), where_it_broke_off(findings)
    return f"{said} {where}." if where and not findings.diagnosis.causes else said


def where_it_broke_off(findings: Findings) -> str | None:
    run = findings.broken_run
    if not (run and run.source):
        return None
    it = "After its answers, it" if run in findings.trial.lingered.values() else "It"
    line = f"line {run.source.line} of {run.source.file}"
    return (
        f"{it} was at {line} when it was stopped" if run.was_stopped else f"{it} crashes at {line}"
    )


def _gist_of(findings: Findings) -> str:
    trial, diagnosis = findings.trial, findings.diagnosis
    if cause := diagnosis.causes or diagnosis.likely:
        said = " ".join(f"{gist(mistake)}." for mistake in cause)
        return said if diagnosis.causes else f"Likely, but not all: {said}"
    if trial.fairness and trial.outcome in (Outcome.UNFAIR_DEALS, Outcome.UNFAIR_GAMES):
        return verdict(trial.fairness).replace(
            "No: chance", "Its shuffle or its count is off: chance"
        )
    said = pattern(findings) or ""
    if (case := findings.example) and case.record.moves and (problem := case.comparison.problem):
        said = said or f"In one game: {replay_words.headline(problem, case.game)}"
    return said or headline(trial)


def beside_the_stages(findings: Findings) -> list[str]:
    """Return what there is to say of the cause that belongs to no stage."""
    trial, diagnosis = findings.trial, findings.diagnosis
    mistake = trial.spoilt and trial.spoilt.mistake
    said = [mistake.says] if mistake else []
    if mistake is ANSWERS_ONE_DECK:
        said.append("If the assignment asks for only one deck a run, give --one-deck.")
    if not trial.own_shuffle and (order := named_order(diagnosis.causes)):
        said.append(
            f"It deals as --order {order} does, so give that if the assignment asks for it."
        )
    said += would_also_fit(diagnosis.others)
    return said + list(filter(None, [pattern(findings)]))


def pattern(findings: Findings) -> str | None:
    """Say what the failing decks have in common, where no cause explains them all."""
    trial = findings.trial
    said = [trial.flaw and flaw_words.fact(trial.flaw)]
    if trial.wrong and not (findings.diagnosis.causes or trial.has_flaw(FlawKind.BAD_PACK)):
        said += [_about_its_runs(trial), _about_the_failures(findings)]
    return " ".join(filter(None, said)) or None


def _about_its_runs(trial: Trial) -> str | None:
    if trial.is_erratic:
        return "It gave one deck two different answers, in two runs of that deck alone."
    if trial.spoilt is None or trial.spoilt.mistake:
        return None
    batch, at = trial.spoilt.batch, trial.spoilt.at
    given = f"Given {len(batch.decks):,} decks in one run"
    if at < len(batch.cases):
        return f"{given}, it first went wrong on deck {at + 1:,}."
    return f"{given}, it left {plural(at, 'answer')}, and then {how_it_ended(batch.run)}."


def _about_the_failures(findings: Findings) -> str | None:
    trial, found = findings.trial, findings.pattern
    if not trial.failures:
        return None
    if fact := sameness_words.fact(findings.diagnosis.sameness, trial.cases[0].record):
        return fact
    said = [_about_the_decks(found, len(trial.failures))] if found else []
    said += filter(None, [_about_answers(trial.failures, has_right_ones=trial.wrong < trial.decks)])
    if said and len(trial.cases) < trial.decks:
        said.insert(0, f"What follows rests on only {len(trial.cases):,} of the decks.")
    return " ".join(said)


def next_step(findings: Findings) -> str | None:
    """Say what to try next, where no cause explains everything."""
    lead, trial = findings.lead, findings.trial
    if lead is Lead.FLAW and trial.flaw:
        return flaw_words.next_step(trial.flaw)
    if lead is Lead.NO_ANSWER and findings.example:
        return _after_no_answer(findings.example)
    if lead is Lead.SAME_ANSWERS:
        return sameness_words.advice(findings.diagnosis.sameness)
    return _NEXT_STEPS[lead].format(order=trial.assignment.order) if lead else None


def _after_no_answer(case: Case) -> str:
    advice = case.run and what_to_look_for(case.run)
    advice = advice or "Check that every way out of the game prints the count and the last card."
    if case.run and case.run.ended_in_peace and not case.run.output:
        advice += " If it writes them to a file, name that with --output-file."
    return advice if case.record.dealless else f"{advice} Next, run it on that deck yourself."


def _about_the_decks(found: Pattern, count: int) -> str:
    trait = found.trait
    lead = f"That deck {trait.of_one}" if count == 1 else f"All {count:,} {trait.of_many}"
    if not found.passing:
        return f"{lead}, unlike every deck that passes."
    return f"{lead}, like only {found.passing:,} of the decks that pass."


def _about_answers(failures: list[Case], has_right_ones: bool) -> str | None:
    """Say what the wrong answers have in common, such as a count that is always one too high."""
    if all(case.plays_rightly for case in failures):
        return "Each answer is right, but the output is not just what a judge wants."
    if not all(case.is_answered for case in failures):
        return _about_silence(failures)
    answers = [(case.found, case.game.result) for case in failures if case.found]
    if len(answers) < len(failures) or failures[0].record.dealless:
        return None
    facts = (_about_the_card(answers), _about_the_count(answers), _about_the_claim(answers))
    sentence = ", and ".join(filter(None, facts))
    if sentence and has_right_ones:
        return f"Where it goes wrong, {sentence}."
    return f"{upper_first(sentence)}." if sentence else None


def _about_silence(failures: list[Case]) -> str:
    silent = [case for case in failures if not case.is_answered]
    ways = dict.fromkeys(
        how_it_ended(case.run) for case in silent if case.run and not case.half_answer
    )
    if lines := [case.half_answer for case in silent if case.half_answer]:
        ways[f"it printed only a line such as {quote(lines[0])}"] = None
    which = "There is" if len(silent) == len(failures) else f"For {len(silent):,} there is"
    return f"{which} no answer: {series(ways or ['it went on'], 'or')}."


def _about_the_card(answers: _Answers) -> str | None:
    if all(found.last == right.last for found, right in answers):
        return f"the last card {_is_always(answers)} right"
    return None


def _about_the_count(answers: _Answers) -> str | None:
    counts = [(found.turned, right.turned) for found, right in answers if found.turned is not None]
    if len(counts) < len(answers):
        return None
    if len({found - right for found, right in counts}) == 1:
        excess = counts[0][0] - counts[0][1]
        how = f"{abs(excess)} too {'high' if excess > 0 else 'low'}" if excess else "right"
        return f"the count {_is_always(answers)} {how}"
    if len({found for found, _ in counts}) == 1:
        return sameness_words.usual_count(Usual(counts[0][0], len(counts), len(counts)))
    return None


def _about_the_claim(answers: _Answers) -> str | None:
    """Speak of the claim only where there is no count, which says more."""
    claims = {found.won for found, _ in answers}
    if claims not in ({True}, {False}) or any(found.turned is not None for found, _ in answers):
        return None
    return f"it always says that the game is {'won' if claims.pop() else 'lost'}"


def _is_always(answers: _Answers) -> str:
    return "is always" if len(answers) > 1 else "is"


def notes(trial: Trial) -> Iterator[str]:
    yield from notes_on_its_endings(trial)
    if trial.stopped_early:
        yield f"the runs were stopped early, after {plural(trial.decks, 'deck')}"
    if trial.own_shuffle and trial.own_shuffle.pressed_enter:
        yield "the program waits for input, so Enter was pressed; --stdin gives other replies"
    if trial.own_shuffle and (repeats := trial.own_shuffle.repeats_by_the_clock):
        yield (
            f"{plural(repeats, 'game')} repeated a deal within a second, as when a program seeds "
            "from the clock; each deal counts once"
        )
    if trial.doubt and trial.tally.unread:
        yield f"{plural(trial.tally.unread, 'game')} could not be read: {trial.doubt.problem}"

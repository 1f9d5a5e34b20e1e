"""Reading a log against deals that are given apart from it: one game, or a judge's answers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest

from clockreplay.analysis.evidence import Answered, Evidence, Transcript
from clockreplay.errors import InputError
from clockreplay.formats.document.keys import RESULT_KEYS
from clockreplay.formats.document.schema import Document, result_from_tree
from clockreplay.formats.document.tree import Entries, Items, by_key
from clockreplay.formats.forms import Parsed, foreign_lines, keys_with_a_pack, trees
from clockreplay.formats.lines import Line
from clockreplay.formats.sniff import Form, sniff
from clockreplay.formats.source import Source, many_error, no_such_file
from clockreplay.game.engine import play
from clockreplay.game.record import LoggedResult, Record, with_rules
from clockreplay.game.rules import Rules
from clockreplay.printouts import headings
from clockreplay.printouts.answer_lists import SAMPLE_DECKS, AnswerList
from clockreplay.printouts.flatten import flatten, flatten_rows
from clockreplay.printouts.known_deal import read_against
from clockreplay.printouts.mentions import Scanner, all_rows

_TEXT_FORMS = (Form.TEXT, Form.CODES, Form.SEEDS, Form.PAGE)


def read_log(source: Source, given: Iterator[Record], rules: Rules | None) -> Transcript:
    """The first deck with what the log says of it. Answers are read only as they are checked."""
    if not source.exists:
        raise no_such_file(source.name, "Give the log's path, or - for stdin.")
    decks = map(Transcript.of, given)
    sample = list(islice(decks, SAMPLE_DECKS))
    deck = replace(sample[0], moves=None, result=None, answers=None, warnings=())
    deck = replace(deck, evidence=Evidence(labelled=deck.evidence.labelled))
    lines = source.stream()
    with source.blamed():
        form, head, lines = sniff(lines, source.remark)
        if len(sample) > 1 and form in _TEXT_FORMS:
            sample = [with_rules(one, rules) for one in sample]
            right = [play(one).result for one in sample]
            answers = AnswerList(Scanner(head, source.remark).rows(lines), right, source.remark)
            if answers.choice:
                later = (with_rules(one, rules) for one in decks)
                pairs = _paired(answers, chain(sample, later), source)
                return replace(
                    with_rules(deck, rules), answers=pairs, evidence=Evidence(answers.lines)
                )
            lines = ((row.line, row.text) for row in answers.sample)
        if len(sample) > 1 and not sample[1].evidence.after_the_end:
            path = deck.source.rpartition("#")[0]
            raise many_error(path, "deal", f"and {source.name or 'the log'} has no list of answers")
        if form in _TEXT_FORMS:
            parts = iter([partial(_from_text, lines, deck, rules, source)])
        else:
            parts = (
                partial(_from_tree, parse, deck, rules, source) for parse in trees(form, lines)
            )
        _, record = source.only(source.select(parts), "game")
    return with_rules(record, None)


def _paired(
    answers: Iterable[LoggedResult], decks: Iterator[Transcript], source: Source
) -> Iterator[Answered]:
    for answer, deck in zip_longest(_blaming(answers, source), decks):
        if answer is None and deck and deck.evidence.after_the_end:
            source.remark('there are answers for just the decks before "#", so it ended the decks')
            return
        yield answer, deck


def _blaming(answers: Iterable[LoggedResult], source: Source) -> Iterator[LoggedResult]:
    with source.blamed():
        yield from answers


def _from_text(
    lines: Iterable[Line], deck: Transcript, rules: Rules | None, source: Source
) -> Transcript:
    rows, suited = all_rows(lines, source.remark)
    chosen = rules or headings.stated_rules(rows, source.remark) or deck.rules
    return read_against(rows, suited, with_rules(deck, chosen), source.remark)


def _from_tree(
    parse: Callable[[], Parsed], deck: Transcript, rules: Rules | None, source: Source
) -> Transcript:
    tree, comments = parse()
    if isinstance(tree, Items) and tree.items:
        *moves, last = tree.items
        keys = by_key(last).keys() if isinstance(last, Entries) else set()
        if moves and "card" not in keys and keys & set(RESULT_KEYS):
            record = _from_text(flatten_rows(moves), deck, rules, source)
            return replace(record, result=result_from_tree(last))
        return _from_text(flatten_rows(tree.items), deck, rules, source)
    if not isinstance(tree, Entries):
        return _from_text(flatten(tree), deck, rules, source)
    document = Document(tree, source.remark, comments)
    rules = rules or document.rules()
    if keys_with_a_pack(tree) or not ({"moves", "result"} & document.values.keys()):
        if document.get("piles"):
            raise InputError("this is a deal, with no moves to check", "Give the game's log.")
        return _from_text(foreign_lines(tree), deck, rules, source)
    document.check_keys()
    if document.get("piles") and document.record().deal != deck.deal:
        source.remark("the log holds other piles than --deal, and was checked against --deal")
    return replace(
        deck, rules=rules or deck.rules, moves=document.moves(), result=document.result()
    )

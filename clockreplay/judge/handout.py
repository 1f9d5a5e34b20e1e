"""Word an assignment for pupils, and make its samples."""

import shlex
from collections.abc import Iterator, Sequence
from textwrap import fill, indent

from clockreplay.formats.reports import uva_answer
from clockreplay.formats.write import listed_deck, listed_decks
from clockreplay.game.engine import play
from clockreplay.game.order import Order
from clockreplay.game.rules import Rules, RuleSet, SecondChance
from clockreplay.game.transcript import Transcript
from clockreplay.judge.assignment import Assignment
from clockreplay.judge.edges import EDGE_SEEDS, SAMPLE_SEEDS, decks_of
from clockreplay.judge.programs.languages import LANGUAGES
from clockreplay.phrases import printable, series

_REPLIES = "replies.txt"
_WIDTH = 79

_THE_GAME = (
    "Write a program that plays Clock Solitaire. The game has 13 piles of four cards, all face "
    "down. Piles 1 to 12 are the hours of a clock, and pile 13 is its centre. Each card belongs to "
    "the pile of its rank: an ace to pile 1, a two to pile 2 and so on, a jack to pile 11, a queen "
    "to pile 12, and a king to the centre."
)
_A_CARD = (
    "A card is written as its rank (`A`, `2` to `9`, `T` for ten, `J`, `Q` or `K`) and then its "
    "suit (`C`, `D`, `H` or `S`), as in `7H` or `TS`."
)
_THE_PLAY = (
    "Take the top card off the centre, turn it face up, and put it under the pile that it belongs "
    "to. Then turn the top face-down card of that pile in the same way, and so on."
)
_THE_END = "The game ends when the fourth king has been turned."
_FITS = (
    "Hearts and diamonds are red, and clubs and spades are black. A card fits if it is the first "
    "to be put under its pile, or if it differs in colour from the card that was put there last."
)
_A_CLASH_ENDS_IT = "A card that does not fit ends the game at once, and counts as turned."
_THE_WASTE = (
    "A card that does not fit goes on top of a waste pile instead, and counts as turned. Then turn "
    "another card from the pile that it came from. If the pile to turn from has no "
    "face-down card, go on to the next that has, in the order 1, 2, ... 12, 13, 1. The turning "
    "ends with the fourth king, whether that fits or not.\n"
    "If any card is then still face down, the game is over. Otherwise pick up the waste, and deal "
    "it from the top. Each card goes under its pile if it now fits, and else on top of a new "
    "waste. Pick up a waste {times}. The game is over as soon as no waste is left to deal."
)
_TIMES = {1: "only once", 2: "at most twice"}
_CHOOSE_A_PILE = (
    "If no card is left face down when the fourth king has been turned, the game is over. "
    "Otherwise there is one second chance. Choose the pile with the most face-down cards, or in a "
    "tie the one with the lowest number."
)
_SECOND_CHANCES = {
    SecondChance.SWAP: "Take out its bottom face-down card, and put the fourth king face down in "
    "its place. Turn the card that you took, put it under the pile that it belongs to, and play on "
    "from there. The game ends when that king is turned again. The king is counted only once.",
    SecondChance.RESTART: "Turn its top face-down card, and play on. The game ends when a card is "
    "put under a pile that has no face-down card.",
}
_OWN_SHUFFLE = (
    "Your program shuffles a pack of 52 cards fairly, and deals it. It plays one game each time "
    f"that it is run, and a new one each time. {_A_CARD}"
)
_OWN_PRINTOUT = (
    "First print each pile on a line, with its top card first. Then print each card as it is "
    "turned{or_dealt}, on a line of its own. End with the answer."
)
_OR_DEALT = " or dealt from the waste"
_EXACT = (
    "Print nothing else, not even a prompt or a space. End each line with a line break, and end "
    "the program without an error."
)


def handout(assignment: Assignment) -> dict[str, bytes]:
    """Return the files to hand out, by their names."""
    files = {"assignment.md": "\n\n".join(_parts(assignment)) + "\n"}
    for name, seeds in (("sample", SAMPLE_SEEDS), ("edges", EDGE_SEEDS)):
        decks = list(decks_of(seeds, assignment.rules, assignment.order))
        files[f"{name}.in"] = listed_decks(decks, assignment.order)
        files[f"{name}.out"] = answers_to(decks)
    replies = {} if assignment.typed is None else {_REPLIES: assignment.typed}
    return {name: text.encode() for name, text in files.items()} | replies


def answers_to(decks: Sequence[Transcript]) -> str:
    return "".join(uva_answer(play(deck).result) for deck in decks)


def _parts(assignment: Assignment) -> Iterator[str]:
    sample = next(decks_of(SAMPLE_SEEDS, assignment.rules, assignment.order))
    yield from ("# Clock Solitaire", _prose(_THE_GAME))
    yield from _own_deal(assignment) if assignment.own_shuffle else _input(assignment, sample)
    yield from ("## The play", *map(_prose, _rules(assignment.rules.row).splitlines()))
    yield from ("## The output", *_output(assignment, sample))
    yield from ("## Checking your program", *_checking(assignment))


def _own_deal(assignment: Assignment) -> Iterator[str]:
    yield from ("## The deal", _prose(_OWN_SHUFFLE))
    if assignment.typed is not None:
        yield _prose(f"The lines of `{_REPLIES}` will be typed into your program.")


def _input(assignment: Assignment, sample: Transcript) -> Iterator[str]:
    source = _file(assignment.input_file) or "standard input"
    reading = (
        f"Read one deck from {source}. A line that holds `#` follows it."
        if assignment.one_deck
        else f"Read decks from {source}, until a line that holds `#`. There may be over a "
        "thousand, and each is a game of its own."
    )
    yield from ("## The input", _prose(f"{reading} {_A_CARD} A deck is 52 cards, laid out so:"))
    yield _block(listed_deck(sample, assignment.order))
    centre = " ".join(map(str, sample.deal.piles[-1]))
    example = f"With the deck above, the centre then holds `{centre}`, from the top down."
    yield _prose(f"{_dealing(assignment.order)} {example}")


def _dealing(order: Order) -> str:
    dealing = order.dealing
    start = "last card listed, and go backwards" if dealing.from_last else "first card listed"
    how = (
        "Give four cards to pile 1, the next four to pile 2, and so on up to pile 13."
        if dealing.in_fours
        else "Give one card to each pile from 1 to 13, and go round four times."
    )
    where = "on top of" if dealing.later_on_top else "underneath"
    return f"To deal, start with the {start}. {how} Each card goes {where} those already there."


def _rules(row: RuleSet) -> str:
    """Word a rule set, with a paragraph to a line."""
    if row.second_chance:
        return f"{_THE_PLAY}\n{_CHOOSE_A_PILE} {_SECOND_CHANCES[row.second_chance]}"
    if row.reuses:
        times = _TIMES.get(row.reuses, f"at most {row.reuses} times")
        return f"{_THE_PLAY}\n{_FITS} {_THE_WASTE.format(times=times)}"
    return f"{_THE_PLAY} {_THE_END}" + (f"\n{_FITS} {_A_CLASH_ENDS_IT}" if row.colours else "")


def _output(assignment: Assignment, sample: Transcript) -> Iterator[str]:
    where = f"Write to {_file(assignment.output_file) or 'standard output'}."
    or_dealt = _OR_DEALT if assignment.rules.row.reuses else ""
    answer = (
        "The answer to a game is one line. It has the number of cards that were turned, as two "
        f"digits, then a comma, and then the last card that was turned{or_dealt}, as in `04,KD`."
    )
    if assignment.own_shuffle:
        printout = _OWN_PRINTOUT.format(or_dealt=or_dealt and f"{or_dealt}, whether it fits or not")
        yield _prose(f"{where} {printout} {answer} A whole printout looks like this:")
        yield _block(_printout(sample))
    else:
        exact = f" {_EXACT}" if assignment.exact else ""
        example = f"The answer for the deck above is `{answers_to([sample]).strip()}`."
        which = "the deck" if assignment.one_deck else "each deck"
        yield _prose(f"{where} Print the answer for {which}. {answer} {example}{exact}")


def _printout(deck: Transcript) -> str:
    piles = [f"Pile {n}: {' '.join(map(str, pile))}" for n, pile in enumerate(deck.deal.piles, 1)]
    moves = [f"Turned {move.card}" for move in play(deck).moves]
    return "\n".join(
        [*piles[:2], "...", piles[-1], *moves[:2], "...", moves[-1], answers_to([deck])]
    )


def _checking(assignment: Assignment) -> Iterator[str]:
    files = (
        "`sample.in` holds three decks, and `sample.out` their answers. `edges.in` and `edges.out` "
        "hold rarer games, such as very short ones."
    )
    if assignment.own_shuffle:
        files += (
            " Each deck is four lines of 13 cards. To try your play on one, put it in place of "
            f"your shuffle. {_dealing(Order.UVA)}"
        )
    elif assignment.one_deck:
        files += " Give your program one of those decks at a time."
    yield _prose(files)
    yield _prose(
        f"You may write in {series((one.name for one in LANGUAGES), 'or')}. If you have "
        "clockreplay, this command gives the verdict that your work will get. Put the name of your "
        "own file or folder in place of `clock.py`."
    )
    yield _block(shlex.join(["clockreplay", "test", *_flags(assignment), "clock.py"]))


def _flags(assignment: Assignment) -> Iterator[str]:
    yield "--own-shuffle" if assignment.own_shuffle else "--no-own-shuffle"
    yield from ["--exact"] * assignment.exact + ["--one-deck"] * assignment.one_deck
    values = {
        "--rules": None if assignment.rules is Rules.CLASSIC else assignment.rules,
        "--order": None if assignment.order is Order.UVA else assignment.order,
        "--stdin": None if assignment.typed is None else _REPLIES,
        "--input-file": assignment.input_file,
        "--output-file": assignment.output_file,
    }
    for flag, value in values.items():
        yield from [flag, printable(value)] if value else []


def _file(name: str | None) -> str | None:
    return name and f"the file `{printable(name)}` in the current folder"


def _prose(text: str) -> str:
    return fill(text, _WIDTH, break_long_words=False, break_on_hyphens=False)


def _block(text: str) -> str:
    return indent(text.rstrip(), "    ")

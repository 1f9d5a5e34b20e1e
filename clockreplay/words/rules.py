"""A rule set in words: how it is played, and why its odds are what they are."""

from typing import NamedTuple

from clockreplay.game.engine import Game
from clockreplay.game.moves import REUSE_KINDS, Kind
from clockreplay.game.rules import Rules, SecondChance
from clockreplay.words.narration import place, reuse_name

IN_SHORT = (
    "Each card turned goes to the hour of its rank, and the top card there is turned next. "
    "You win if all 52 are turned."
)


class ChoiceWords(NamedTuple):
    noun: str  # "a swap"
    link: str  # "a swap with pile 3"
    rule: str
    goes_on: str  # where play goes on after it
    effect: str  # what a winning choice does to the loop


_CHOICES = {
    SecondChance.SWAP: ChoiceWords(
        "swap",
        "with",
        "may swap it, once, for a pile's bottom card, and play on until it comes again.",
        "After the swap, it goes on from the pile that the card you took went to.",
        "puts the king into the loop",
    ),
    SecondChance.RESTART: ChoiceWords(
        "restart",
        "from",
        "may restart, once, by turning the top face-down card of a pile, and play on until you "
        "reach a pile that has run out.",
        "Only the restart is from a pile that you pick.",
        "gives the loop the extra turn that it waits for",
    ),
}
_WHY_BY_REUSES = {
    0: "A classic win is 1 in 13, and each of the 13 ranks must also come in alternating "
    "colours, which is 1 in 3.",
    1: "The last of the 52 cards must be a king, which is 1 in 13, and one reuse must be enough "
    "for each of the 13 ranks, which is 2 in 3.",
    2: "As in classic, the last of the 52 cards must be a king, which is 1 in 13. Two reuses "
    "then always empty the waste.",
}


def choice_words(rules: Rules) -> ChoiceWords:
    """Return how to speak of the second chance, for rules that have one."""
    assert rules.row.second_chance
    return _CHOICES[rules.row.second_chance]


def choice(rules: Rules, piles: str) -> str:
    """Name a second chance, as in `swap with pile 3` or `restart from pile 3`."""
    words = choice_words(rules)
    return f"{words.noun} {words.link} {piles}"


def question(rules: Rules) -> str:
    return choice(rules, "which pile?").capitalize()


def second_chance(rules: Rules) -> str:
    return f"The fourth king has come too soon, but you {choice_words(rules).rule}"


def how_to_play(rules: Rules) -> list[str]:
    """Give the rules in three or four lines."""
    row = rules.row
    lines = ["Tap the glowing pile to turn a card.", "It goes to its hour; kings to the centre."]
    if row.reuses:
        times = {1: "once", 2: "twice"}.get(row.reuses, f"{row.reuses} times")
        return [
            *lines,
            "Red on red, or black on black, goes to the waste.",
            f"Turn all 52 by the fourth king, and you may deal the waste again, {times}. "
            "Empty it to win.",
        ]
    lines += ["Red on red, or black on black, loses."] * row.colours
    lines += ["Turn all 52 by the fourth king to win."]
    if row.second_chance:
        lines += [f"If it comes too soon, you {choice_words(rules).rule}"]
    return lines


def where_play_goes_on(rules: Rules) -> str:
    """Say which pile the next card is turned from."""
    row = rules.row
    if row.reuses:
        return (
            "If a card fits, play goes on from the pile that it went to. If it goes to the waste, "
            "play goes on from the pile that it came from. A pile that has run out is skipped for "
            "the next one clockwise, with the centre after 12. The waste is dealt from its top."
        )
    usually = "Play goes on from the pile that the last card went to."
    return f"{usually} {choice_words(rules).goes_on}" if row.second_chance else usually


def new_phase(game: Game, n: int) -> str:
    """Say what is about to change after move `n`, if the next move is of a new kind."""
    if not 0 < n < len(game.moves):
        return ""
    last, coming = game.moves[n - 1 : n + 1]
    if coming.kind is Kind.SWAP:
        return "Next, the king takes its place."
    if coming.kind is Kind.CLOCKWISE:
        return f"That pile has run out, so go on clockwise to {place(coming.source)}."
    if coming.kind in REUSE_KINDS and coming.kind is not last.kind:
        return f"{reuse_name(coming.kind)}: the waste is now dealt again."
    return ""


def why_these_odds(rules: Rules) -> str:
    if rules.row.second_chance:
        return (
            "Besides the classic 1 in 13, a second chance at a pile with n of the N face-down "
            "cards wins n times in N."
        )
    if rules.row.colours:
        return _WHY_BY_REUSES.get(rules.row.reuses, "No exact odds are known for these rules.")
    return (
        "Cards turn up in a uniformly random order, and the game is won just when the last of "
        "the 52 is a king: 4 chances in 52, or 1 in 13."
    )

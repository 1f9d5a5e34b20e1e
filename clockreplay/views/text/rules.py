"""A rule set in words: how it is played, and why its odds are what they are."""

from typing import NamedTuple

from clockreplay.game.rules import Rules, SecondChance


class ChoiceWords(NamedTuple):
    noun: str  # "a swap"
    link: str  # "a swap with pile 3"
    rule: str
    effect: str  # what a winning choice does to the loop


_CHOICES = {
    SecondChance.SWAP: ChoiceWords(
        "swap",
        "with",
        "You may swap it, once, for a pile's bottom card.",
        "puts the king into the loop",
    ),
    SecondChance.RESTART: ChoiceWords(
        "restart",
        "from",
        "You may restart, once, from any pile.",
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


def how_to_play(rules: Rules) -> list[str]:
    """Give the rules in three lines."""
    row = rules.row
    goal = "Turn all 52 by the fourth king to win."
    if row.colours:
        times = {1: "once", 2: "twice"}.get(row.reuses, f"{row.reuses} times")
        clash = f"goes to the waste, reused {times}" if row.reuses else "loses"
        goal += f" Red on red, or black on black, {clash}."
    if row.second_chance:
        goal += f" {choice_words(rules).rule}"
    return [
        "Tap the glowing pile to turn a card.",
        "It goes to its hour; kings to the centre.",
        goal,
    ]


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

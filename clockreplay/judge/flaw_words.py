"""What a flaw is, and what to do about it, in sentences."""

from clockreplay.judge.advice import how_it_ended, what_to_look_for
from clockreplay.judge.flaw import Flaw, FlawKind
from clockreplay.phrases import quote

_IGNORES = "It does not play the decks that it is given"
_FACTS = {
    FlawKind.SHUFFLES: f"{_IGNORES}: the same deck gets another game each time.",
    FlawKind.PRINTS_THE_SAME: f"{_IGNORES}: it prints the same for every one.",
    FlawKind.READS_NO_DECKS: f"{_IGNORES}: it does not seem to read them at all.",
    FlawKind.BREAKS_OFF: "In some run it finished no game that could be read: {ending}.",
    FlawKind.KEEPS_PASSING_A_LIMIT: "In run after run {ending}, so it was not started again.",
    FlawKind.NAMES_NO_CARD: "It gives an answer that names no card: {line}.",
    FlawKind.BAD_PACK: "Its deal is not a whole pack: {detail}.",
    FlawKind.EXTRA_ANSWER: "After the last deck it gives one more answer: {line}.",
}
_PLAY_THEM = "Next, have it make its piles from the cards that it reads, with no shuffle."
_NEXT_STEPS = {
    FlawKind.SHUFFLES: _PLAY_THEM,
    FlawKind.PRINTS_THE_SAME: _PLAY_THEM,
    FlawKind.READS_NO_DECKS: "Next, have it read its decks from where the assignment says.",
    FlawKind.NAMES_NO_CARD: "Next, check that it turns a card, and keeps the last one turned.",
    FlawKind.BAD_PACK: "Next, check how the pack is built, and that the shuffle swaps cards and "
    "copies none.",
    FlawKind.EXTRA_ANSWER: "Next, have it stop at the line #, which is no deck.",
}


def fact(flaw: Flaw) -> str:
    parts = {"detail": flaw.detail, "line": quote(flaw.detail), "ending": how_it_ended(flaw.run)}
    return _FACTS[flaw.kind].format(**parts)


def next_step(flaw: Flaw) -> str | None:
    return _NEXT_STEPS.get(flaw.kind) or what_to_look_for(flaw.run)

"""What is the same in nearly every answer of a program, and what to look at, in words."""

from clockreplay.game.cards import PACK
from clockreplay.game.transcript import Transcript
from clockreplay.phrases import upper_first
from clockreplay.replay.causes.sameness import Sameness, Usual
from clockreplay.words import narration


def fact(sameness: Sameness, like: Transcript) -> str:
    """State what never changes, if anything. `like` is one of the games."""
    turned, card, place = sameness
    facts = [usual_count(turned)] if turned else []
    if card:
        facts += [f"the last card {_how_often_it_is(card, str(PACK[card.value]))}"]
    elif place:
        facts += [f"the last card {_how_often_it_is(place, _card_at(place.value, like))}"]
    sentence = ", and ".join(facts)
    return sentence and f"{upper_first(sentence)}."


def usual_count(turned: Usual) -> str:
    return f"the count {_how_often_it_is(turned, str(turned.value))}"


def _card_at(place: int, like: Transcript) -> str:
    """Name a place of the list, as in `card 40 of the list (the bottom card of the centre)`."""
    piles = enumerate(like.listed_order.dealing.places, 1)
    pile, depth = next((pile, places.index(place)) for pile, places in piles if place in places)
    in_the_deal = narration.card_of_a_pile(pile, depth)
    return in_the_deal if like.is_in_piles else f"card {place + 1} of the list ({in_the_deal})"


def _how_often_it_is(usual: Usual, what: str) -> str:
    if usual.times == usual.games:
        return f"is always {what}"
    return f"is {what} in {usual.times:,} of {usual.games:,} games"


def advice(sameness: Sameness) -> str:
    """Suggest what to look at. No mistake is named, since many would fit."""
    turned, card, place = sameness
    if turned and turned.value == 52:
        return (
            "Check that it counts just the cards that it turns, that each pile is a list of its "
            "own, and that play stops when the next pile is empty."
        )
    if turned and (card or place):
        return "Check that each card turned is taken off its pile, and chooses the next pile."
    if turned:
        return "Check what the count counts, and what ends the loop that turns the cards."
    return "Check what ends its game, and that the card which it prints is the one turned last."

"""The score of a set of deals, and the sender's messages that wait for its end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clockreplay.phrases import series
from clockreplay.sharing.page.panel import message
from clockreplay.sharing.page.states import PageGame


class MarkWords(NamedTuple):
    """Hold what the score says of a deal that is won, lost or unfinished."""

    won: str
    lost: str
    unfinished: str


def mark_words(page_games: Sequence[PageGame]) -> MarkWords:
    """Return one set of words for all deals, so that none tells which will offer a choice."""
    if all(page_game.is_a_puzzle for page_game in page_games):
        return MarkWords("solved", "not solved", "not solved")
    return MarkWords("won", "lost", "not finished")


def onward_button(number: int, count: int) -> str:
    """Return the button that leads on from the end of a deal."""
    if count == 1:
        return ""
    if number == count:
        return '<label class="button main" for=finish>Your score</label>'
    return f'<label class="button main onward" for=deal{number + 1}>Next deal</label>'


def messages(page_games: Sequence[PageGame]) -> Iterator[str]:
    """Yield each different message once, after a button for those who finish early."""
    deals: dict[str, list[int]] = defaultdict(list)
    for number, page_game in enumerate(page_games, 1):
        if said := message(page_game.scene.record):
            deals[said].append(number)
    if deals:
        words = "message" if len(deals) == 1 else "messages"
        yield f'<label class="button finish" for=finish>Finish, and read the {words}</label>'
    for said, numbers in deals.items():
        which = f"With {'deal' if len(numbers) == 1 else 'deals'} {series(numbers)}"
        heading = f"<p class=quiet>{which}</p>" if len(numbers) < len(page_games) else ""
        yield f'<div class="farewell typed">{heading}{said}</div>'

"""The hidden radio buttons and check boxes that hold a game's state."""

from collections.abc import Iterator

from clockreplay.sharing.page.states import PageGame
from clockreplay.sharing.page.timeline import NO_PICK


def inputs(page: PageGame) -> Iterator[str]:
    """Yield the inputs, in the order that the style rules expect."""
    yield from _picks(page)
    yield from _steps(page)
    scene = page.scene
    if scene.why:
        yield _switch(page, "explaining", True)
    yield _switch(page, "peeking", scene.reveal)
    yield _switch(page, "helping", False)


def _picks(page: PageGame) -> Iterator[str]:
    scene, choice = page.scene, page.timeline.choice
    picked = scene.game.swap if choice and scene.n > choice.n else NO_PICK
    for pile, _, positions in page.timeline.branches:
        yield (
            f"<input type=radio name={page.letter}p id={page.pick(pile)} class=p{pile} "
            f"data-last={positions[-1].n}{' checked' * (pile == picked)}>"
        )


def _steps(page: PageGame) -> Iterator[str]:
    """Yield a radio button for each move, and one more for each ending with its reasons on show.

    Since that one is of the same group, any other move puts the reasons away.
    """
    radio = f"<input type=radio name={page.letter}"
    for n in range(len(page.timeline.longest)):
        yield f"{radio} id={page.step(n)} class=n{n}{' checked' * (n == page.scene.n)}>"
        if n in page.timeline.last_moves and not page.scene.why:
            yield f'{radio} id={page.explained(n)} class="n{n} explaining">'


def _switch(page: PageGame, name: str, is_on: bool) -> str:
    return f"<input type=checkbox id={page.letter}-{name} class={name}{' checked' * is_on}>"

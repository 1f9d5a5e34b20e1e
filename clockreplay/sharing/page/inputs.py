"""The unseen radio buttons and check boxes that hold a game's state.

With scripts off, Tab and the arrow keys work on these very inputs, as style/keys.css describes.
"""

from collections.abc import Iterator

from clockreplay.sharing.page.states import PageGame
from clockreplay.sharing.page.timeline import NO_PICK


def inputs(page_game: PageGame, number: int) -> Iterator[str]:
    """Yield the inputs, in the order that the style rules expect and that Tab follows."""
    yield from _picks(page_game)
    yield from _steps(page_game)
    if page_game.opens_at_its_beginning:
        classes = "afresh" + " retries" * page_game.is_a_puzzle
        yield f'<input type=reset id={page_game.beginning} class="{classes}" value="Play again">'
    # The reasons are shown by an `explaining` twin, or by this box on a page that opens with them.
    # The arrow keys never reach such a twin, so `wondering` stands in for it.
    if page_game.scene.why:
        yield _check_box(page_game, "explaining", "Why?", is_on=True)
    else:
        yield _check_box(page_game, "wondering", "Why, or the answer")
    yield (  # it belongs to no form, since it is in one group with those of the other deals
        f"<input type=radio form=none name=deal id=deal{number} class=current "
        f'aria-label="Deal {number}"{" checked" * (number == 1)}>'
    )
    yield _check_box(page_game, "peeking", "Peek", is_on=page_game.scene.reveal)
    yield _check_box(page_game, "helping", "Help")


def _picks(page_game: PageGame) -> Iterator[str]:
    scene, choice = page_game.scene, page_game.timeline.choice
    picked = scene.game.swap if choice and scene.n > choice.n else NO_PICK
    for pile, _, positions in page_game.timeline.branches:
        label = "No pile" if pile == NO_PICK else f"Pile {pile}"
        yield (
            f"<input type=radio name=p id={page_game.pick(pile)} "
            f'class="pick p{pile}" aria-label="{label}" '
            f"data-last={positions[-1].n}{' checked' * (pile == picked)}>"
        )


def _steps(page_game: PageGame) -> Iterator[str]:
    """Yield a radio button for each move, and twins for the moves at which play starts or stops.

    A twin shows the same position. The `start` and `stop` twins catch an arrow key that is pressed
    once too often, which would go round to the other end. An `explaining` twin also shows the
    reasons, so that any other move puts them away. A `retried` one is the choice again, at which
    the pile that lost counts as no pick, since "Try again" cannot set both the move and the pile.
    """
    choice, last_moves = page_game.timeline.choice, page_game.timeline.last_moves
    for n in range(len(page_game.timeline.longest)):
        is_the_choice = choice is not None and n == choice.n
        classes = f"step n{n}" + " choice" * is_the_choice
        radio = f'<input type=radio name=n aria-label="Move {n}"'
        if n == 0:
            yield f'{radio} class="{classes} twin start" id={page_game.step(n)}s>'
        checked = " checked" * (n == page_game.scene.n)
        yield f'{radio} class="{classes}" id={page_game.step(n)}{checked}>'
        if is_the_choice or n in last_moves:
            yield f'{radio} class="{classes} twin stop" id={page_game.step(n)}s>'
        for pile in page_game.retried_picks if is_the_choice else ():
            yield f'{radio} class="{classes} retried" id={page_game.retry_twin(pile)}>'
        if n in last_moves and not page_game.scene.why:
            yield f'{radio} class="{classes} twin explaining" id={page_game.explaining_twin(n)}>'


def _check_box(page_game: PageGame, name: str, label: str, is_on: bool = False) -> str:
    checked = " checked" * is_on
    naming = f'id={page_game.letter}-{name} class={name} aria-label="{label}"'
    return f"<input type=checkbox {naming}{checked}>"

"""The hidden radio buttons and check boxes that hold a game's state."""

from collections.abc import Iterator

from clockreplay.sharing.page.states import PageGame
from clockreplay.sharing.page.timeline import NO_PICK


def inputs(page: PageGame) -> Iterator[str]:
    scene, letter, choice = page.scene, page.letter, page.timeline.choice
    picked = scene.game.swap if choice and scene.n > choice.n else NO_PICK
    for n in range(len(page.timeline.longest)):
        yield _input("radio", page.step(n), f"n{n}", n == scene.n, letter)
    for pile, _, positions in page.timeline.branches:
        radio = _input("radio", page.pick(pile), f"p{pile}", pile == picked, f"{letter}p")
        yield radio[:-1] + f" data-last={positions[-1].n}>"
    for name, is_on in (
        ("peeking", scene.reveal),
        ("explaining", scene.why),
        ("helping", False),
    ):
        yield _input("checkbox", f"{letter}-{name}", name, is_on)


def _input(kind: str, id: str, role: str, is_on: bool, group: str = "") -> str:
    name = f" name={group}" if group else ""
    return f"<input type={kind}{name} id={id} class={role}{' checked' * is_on}>"

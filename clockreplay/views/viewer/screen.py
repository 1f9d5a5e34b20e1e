"""What the viewer shows. Nothing on it tells the ending before it comes."""

from collections.abc import Iterator

from rich.text import Text

from clockreplay.game.engine import next_place
from clockreplay.views.terminal import clock, style
from clockreplay.views.terminal.show import ending, frame
from clockreplay.views.text.rules import question
from clockreplay.views.viewer.stepper import Stepper

_HEIGHT = 24
_KEYS = "space next|← back|g/G start/end|k next king|a auto|r reveal|q quit"
_CHOICE_KEYS = "1-12 type a pile|↑↓ choose|enter confirm|← back|r reveal|q quit"
_PLAYING_KEYS = "space pause|r reveal|q quit"


def screen(stepper: Stepper, width: int, height: int) -> list[Text]:
    """In the middle of a large terminal. A small one gets a list, and loses its top lines first."""
    dial = width >= clock.WIDTH and height >= _HEIGHT
    lines = [*_scene(stepper, min(width, clock.WIDTH), dial), _keys(stepper, dial)][-height:]
    margin = Text(" " * ((width - clock.WIDTH) // 2))
    lines = [style.BLANK] * ((height - _HEIGHT) // 2 * dial) + [margin + line for line in lines]
    for line in lines:
        line.truncate(width)
    return lines


def every_frame(stepper: Stepper) -> Iterator[Text]:
    """For when no keys can be read: the whole game, one frame after another."""
    for n in range(stepper.end + 1):
        stepper.n = n
        yield from _scene(stepper, clock.WIDTH, dial=True, can_ask=False)
        yield style.BLANK


def _scene(stepper: Stepper, width: int, dial: bool, can_ask: bool = True) -> list[Text]:
    asking = stepper.asking and can_ask
    pointer = stepper.chosen if asking else next_place(stepper.game, stepper.n)
    lines = frame(stepper.record, stepper.position, pointer, stepper.reveal, width, dial)
    if asking:
        return [*lines, _question(stepper)]
    if stepper.n < stepper.end:
        return [*lines, style.BLANK]
    if stepper.stop:
        return [*lines, Text(" ") + style.verdict(stepper.stop.message, good=False)]
    return [*lines, ending(stepper.game)]


def _question(stepper: Stepper) -> Text:
    piles = " ".join(map(str, stepper.position.open_piles))
    return Text.assemble(
        (f" {question(stepper.game.rules)} ", style.ACCENT),
        (f" {stepper.chosen or stepper.typed} ", "reverse"),
        "" if stepper.chosen else " has nothing face down.",
        f" ({piles})",
    )


def _keys(stepper: Stepper, roomy: bool) -> Text:
    keys = _CHOICE_KEYS if stepper.asking else _PLAYING_KEYS if stepper.autoplay else _KEYS
    hints = [hint.partition(" ") for hint in keys.split("|")]
    hints = hints if roomy else [hints[-1], *hints[:-1]]  # the way out is never cut off
    styled = (Text.assemble((key, "bold"), (f" {job}", style.QUIET)) for key, _, job in hints)
    return Text(" ") + Text(" · ", style.QUIET).join(styled)

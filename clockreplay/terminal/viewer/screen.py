"""What the viewer shows. Nothing on it tells the ending before it comes."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from clockreplay.game.engine import next_place
from clockreplay.game.moves import Place
from clockreplay.game.solve import find_loops
from clockreplay.terminal import clock, style
from clockreplay.terminal.show import BRACKETS, ending, frame
from clockreplay.terminal.viewer.stepper import Stepper
from clockreplay.words import narration
from clockreplay.words.rules import question
from clockreplay.words.why import loop_path

_HEIGHT = 24
_KEYS = "space next|← back|g/G start/end|a auto|r reveal|? keys|q quit"
_GAME_KEYS = "space next|← back|a auto|r reveal|n next deal|? keys|q quit"
_CHOICE_KEYS = "1-12 type a pile|↑↓ choose|enter confirm|← back|r reveal|q quit"
_PLAYING_KEYS = "space pause|r reveal|q quit"
_NEEDED_MOST = ("q", "n", "space", "enter", "↑↓", "?", "←")
_ALL_KEYS = {
    "space, enter, →": "turn a card",
    "←, backspace": "go back",
    "g, G": "go to the start, or the end",
    "k": "go to the next king",
    "a": "play by itself, or pause",
    "r": "show the face-down cards",
    "1-12, ↑↓, enter": "pick a pile, when asked",
    "n": "go on to the next deal",
    "q, escape": "quit",
}
_VICTORY = "♠ ♥ ♦ ♣   You won! Every card has found its hour.   ♣ ♦ ♥ ♠"


def screen(stepper: Stepper, width: int, height: int) -> list[Text]:
    """Draw the dial, in the middle of a large terminal. A small one gets the piles in columns."""
    if stepper.helping:
        lines = _help(stepper)
    elif width < clock.WIDTH or height < _HEIGHT:
        lines = _compact(stepper, width, height)
    else:
        margin = Text(" " * ((width - clock.WIDTH) // 2))
        lines = [margin + line for line in (*_scene(stepper), _keys(stepper, clock.WIDTH))]
        lines = [style.BLANK] * ((height - _HEIGHT) // 2) + lines
    for line in lines:
        line.truncate(width)
    return lines


def every_frame(stepper: Stepper) -> Iterator[Text]:
    """Yield each game's frames one after another, for when no keys can be read."""
    for _ in range(stepper.count or 1):
        for n in range(stepper.n, stepper.end + 1):
            stepper.n = n
            yield from _scene(stepper, can_ask=False)
            yield style.BLANK
        if stepper.count:
            stepper.next_game()


def _help(stepper: Stepper) -> list[Text]:
    keys = (
        Text.assemble((f" {key:<17}", "bold"), job)
        for key, job in _ALL_KEYS.items()
        if key != "n" or stepper.has_another
    )
    return [Text(" Keys", style.ACCENT), *keys, Text(" Press a key to go back.", style.QUIET)]


def _pointer(stepper: Stepper, asking: bool) -> Place | None:
    return stepper.chosen if asking else next_place(stepper.game, stepper.n)


def _scene(stepper: Stepper, can_ask: bool = True) -> list[Text]:
    asking = stepper.asking and can_ask
    pointer = _pointer(stepper, asking)
    *piles, waste, said = frame(
        stepper.record, stepper.position, pointer, stepper.reveal, clock.WIDTH, True
    )
    news = _news(stepper, asking)
    if not news and stepper.reveal:
        news = Text(f" {BRACKETS}", style.QUIET)
    if stepper.has_won:
        waste = Text(" ") + Text(_VICTORY.center(clock.WIDTH - 2), "reverse bold green")
    return [*piles, waste or _loops(stepper), said, news]


def _news(stepper: Stepper, asking: bool) -> Text:
    if asking:
        return _question(stepper)
    if stepper.n < stepper.end:
        return style.BLANK
    if stepper.stop:
        return Text(" ") + style.verdict(stepper.stop.message, good=False)
    return ending(stepper.game)


def _loops(stepper: Stepper) -> Text:
    """Say why a game was lost, unless that would give away the answer to its second chance."""
    game, row = stepper.game, stepper.game.rules.row
    if stepper.n < len(game.moves) or row.colours or row.second_chance or game.unseen:
        return style.BLANK
    paths = [loop_path(loop) for loop in find_loops(game.deal)]
    said = f" The bottom cards wait for each other: {'; '.join(paths)}"
    return (
        Text(said if len(said) < clock.WIDTH else said[: clock.WIDTH - 2] + "…")
        if paths
        else style.BLANK
    )


def _compact(stepper: Stepper, width: int, height: int) -> list[Text]:
    """Fit a small terminal: first what is said, then the keys, and the piles in what is left."""
    position = stepper.position
    news = _news(stepper, stepper.asking)
    said = Text(" ") + style.prose(narration.last_move(position))
    words = [*(news or said)[1:].wrap(Console(width=width), max(width - 1, 1))]
    progress = Text(
        narration.progress(position) if width >= 56 else f"move {position.n}", style.QUIET
    )
    top = style.spread(
        style.heading(stepper.record, width - len(progress) - 3), progress, width - 2
    )
    columns = 1 if height >= 19 else max(min(width // clock.CELL_WIDTH, 4), 1)
    piles = clock.pile_grid(position, _pointer(stepper, stepper.asking), stepper.reveal, columns)
    lines = [Text(" ") + top, *piles]
    room = height - len(words) - 1
    if room < len(lines):
        lines = lines[: min(1, max(room, 0))]
    elif room > len(lines) and (news or stepper.reveal):
        legend = Text(" Blue cards are face down, top first." * stepper.reveal, style.QUIET)
        lines.append(said if news and len(said) <= width else legend)
    return [*lines, *(Text(" ") + line for line in words), _keys(stepper, width)][-height:]


def _question(stepper: Stepper) -> Text:
    if stepper.chosen:
        remark = f"({' '.join(map(str, stepper.offered))})"
    elif int(stepper.typed) in stepper.position.open_piles:
        remark = "needs a card that nobody saw."
    else:
        remark = "has nothing face down."
    return Text.assemble(
        (f" {question(stepper.game.rules)} ", style.ACCENT),
        (f" {stepper.chosen or stepper.typed} ", "reverse"),
        f" {remark}",
    )


def _keys(stepper: Stepper, width: int) -> Text:
    """List as many keys as fit, with the tally if there is one. The way out is always listed."""
    usual = _GAME_KEYS if stepper.has_another else _KEYS
    keys = _CHOICE_KEYS if stepper.asking else _PLAYING_KEYS if stepper.autoplay else usual
    hints = dict(hint.split(" ", 1) for hint in keys.split("|"))
    tally = Text(stepper.standing, style.ACCENT)
    while True:
        styled = (
            Text.assemble((key, "bold"), (f" {job}", style.QUIET)) for key, job in hints.items()
        )
        line = Text(" ") + Text(" · ", style.QUIET).join(styled)
        if len(line) + len(tally) + bool(tally) < width or len(hints) == 1:
            return style.spread(line, tally, width - 1) if tally else line
        del hints[max(hints, key=lambda key: (*_NEEDED_MOST, key).index(key))]

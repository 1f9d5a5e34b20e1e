from itertools import islice
from typing import Annotated, NamedTuple

import typer

from clockreplay.cli import files, inputs, options, output
from clockreplay.cli.extras import needing_pictures
from clockreplay.cli.worksheets import MOST_SHEETS, write_worksheets
from clockreplay.errors import InputError, located
from clockreplay.game.engine import Game, choice_point
from clockreplay.game.record import Record, require_seen
from clockreplay.game.solve import solve
from clockreplay.phrases import series
from clockreplay.sharing.page.build import MOST_DEALS, page
from clockreplay.sharing.picture.svg import picture, title_lines
from clockreplay.sharing.scene import Scene, scene_of

_PAGE_BYTES, _SET_BYTES = 150_000, 1_000_000


class _Showing(NamedTuple):
    """Hold the options that say what is shown of a game."""

    at: str
    reveal: bool
    why: bool
    puzzle: bool


_AS_DEALT = _Showing(at="0", reveal=False, why=False, puzzle=False)


def command(
    deal: options.Deal = None,
    at: options.At = "0",
    reveal: options.Reveal = False,
    swap: options.Swap = None,
    why: Annotated[bool, typer.Option("--why", help="Draw the arrows and the loops.")] = False,
    puzzle: Annotated[
        bool, typer.Option("--puzzle", help="Open at the second chance, with the cards showing.")
    ] = False,
    sheet: Annotated[
        bool, typer.Option("--sheet", help="Write worksheets to print, one for each of many deals.")
    ] = False,
    seed: options.Seed = None,
    rules: options.Rules = None,
    order: options.Order = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Print a deal's share code, or write a page (.html) or a picture (.svg, .png).

    Examples:
      clockreplay share deal.yaml
      clockreplay share 85 -o deal.html
      clockreplay share set.yaml --puzzle -o set.html
      clockreplay share 42 --why -o loop.png
      clockreplay share class.yaml --sheet -o class.html
    """
    options.refuse_unused_order(order, deal)
    showing = _Showing(at, reveal, why, puzzle)
    if sheet:
        if showing != _AS_DEALT or swap is not None or seed is not None:
            raise _misused_sheet()
        _write_sheets(deal, rules, order, path, force)
        return
    format = None if path == files.STDOUT else files.format_of(path, ("html", "svg", "png"))
    if puzzle and at != "0":
        problem = "--puzzle opens at the second chance, so it takes no --at"
        raise InputError(problem, "Leave one out.")
    if format is None:
        _print_code(*inputs.chosen_game(deal, seed, rules, order, swap), showing, swap)
        return
    if format == "html" and deal is not None and seed is None:  # only a page can hold many deals
        scenes = _scenes(_a_set(deal, rules, order, swap), showing, swap)
    else:
        scenes = [_scene(*inputs.chosen_game(deal, seed, rules, order, swap), showing, swap)]
    with files.file_writer(path, force, deal) as write:
        write(_page(scenes) if format == "html" else {"svg": _svg, "png": _png}[format](scenes[0]))


def _scenes(records: list[Record], showing: _Showing, swap: int | None) -> list[Scene]:
    """Return a scene for each deal. Where there are many, an error names the one at fault."""
    scenes = []
    for record in records:
        try:
            scenes.append(_scene(record, inputs.played(record, swap), showing, swap))
        except InputError as error:
            raise error.at(record.source if len(records) > 1 else "") from None
    return scenes


def _scene(record: Record, game: Game, showing: _Showing, swap: int | None) -> Scene:
    if showing.why:
        require_seen(record, "--why")
    n = _choice_of(record, game) if showing.puzzle else inputs.move_number(game, showing.at)
    scene = scene_of(record, game, _chose_a_pile(record, swap))
    return scene._replace(n=n, reveal=showing.reveal or showing.puzzle, why=showing.why)


def _chose_a_pile(record: Record, swap: int | None) -> bool:
    """Tell whether the sender made the second chance, with --swap or in the recorded moves."""
    return swap is not None or bool(record.moves)


def _a_set(deal: str, rules: str | None, order: str | None, swap: int | None) -> list[Record]:
    records = list(islice(inputs.all_deals(deal, rules, order, swap), MOST_DEALS + 1))
    if len(records) > MOST_DEALS:
        problem = f"this holds more deals than the limit of {MOST_DEALS} for a page"
        raise InputError(problem, f"Split it, or pick one, as in {deal}#1.", source=deal)
    return records


def _choice_of(record: Record, game: Game) -> int:
    if (choice := choice_point(game)) is None:
        problem = f"this deal has no choice to make under {game.rules}, so it is no puzzle"
        advice = "Make one with: clockreplay deal --tricky -o puzzle.yaml"
        raise InputError(problem, advice, source=record.source)
    if not solve(game).winnable:
        output.note(located("no pile on offer wins, so this puzzle has no answer", record.source))
    return choice.n


def _print_code(record: Record, game: Game, showing: _Showing, swap: int | None) -> None:
    require_seen(record, "--why" if showing.why else "a share code")
    scene = _scene(record, game, showing, swap)
    parts = {
        f"the choice of pile {game.swap}": _chose_a_pile(record, swap) and game.swap,
        f"the {series(record.notes or [''])}": record.notes,
        "what is shown": scene.n or scene.reveal or scene.why,
    }
    if left_out := [part for part, is_given in parts.items() if is_given]:
        output.note(
            f"a code holds only the cards and the rules, so it leaves out {series(left_out)}; "
            "add -o for a page"
        )
    output.data(f"{scene.code}\n")


def _misused_sheet() -> InputError:
    advice = "Write it as: clockreplay share FILE --sheet -o class.html"
    return InputError("--sheet takes a file of deals and -o, and shows them as dealt", advice)


def _write_sheets(
    deal: str | None, rules: str | None, order: str | None, path: str, force: bool
) -> None:
    if deal is None or path == files.STDOUT:
        raise _misused_sheet()
    files.format_of(path, ("html",))
    records = inputs.deals_up_to(MOST_SHEETS, "worksheets", deal, rules, order, None)
    write_worksheets(records, path, force, deal)


def _page(scenes: list[Scene]) -> bytes:
    content = page(scenes).encode()
    if len(content) > (_PAGE_BYTES if len(scenes) == 1 else _SET_BYTES):
        output.note(f"long notes or many choices make this page {len(content) // 1000:,} KB")
    return content


def _svg(scene: Scene) -> bytes:
    if title_lines(scene)[2]:
        output.note("the title is too long for a picture, so it was cut; a page shows it whole")
    return picture(scene).encode()


def _png(scene: Scene) -> bytes:
    with needing_pictures("a PNG"):
        from clockreplay.sharing.picture.png import to_png
    png, undrawn = to_png(_svg(scene).decode())
    if undrawn:
        output.note(f"no font here can draw {undrawn}, so the PNG has gaps; an .svg keeps the text")
    return png

from dataclasses import replace
from typing import Annotated

import typer

from clockreplay.cli import files, inputs, options, output
from clockreplay.cli.extras import needing_pictures
from clockreplay.formats.share_code import encode
from clockreplay.formats.write import dumps
from clockreplay.views.page.build import page
from clockreplay.views.picture.scene import Scene
from clockreplay.views.picture.svg import picture

_PAGE_BYTES = 150_000


def command(
    deal: options.Deal = None,
    at: options.At = "0",
    reveal: options.Reveal = False,
    swap: options.Swap = None,
    why: Annotated[bool, typer.Option("--why", help="Draw the arrows and the loops.")] = False,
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
      clockreplay share 42 --why -o loop.png
    """
    format = None if path == files.STDOUT else files.format_of(path, ("html", "svg", "png"))
    record, game = inputs.chosen_game(deal, seed, rules, order, swap)
    code = encode(record.deal, record.rules)
    scene = Scene(record, game, code, inputs.move_number(game, at), reveal, why)
    if format is None:
        if scene.n or reveal or why or swap:
            output.note("a code holds only the cards and the rules; add -o for a page or picture")
        output.data(code + "\n")
    else:
        with files.file_writer(path, force) as write:
            write({"html": _page, "svg": _svg, "png": _png}[format](scene))


def _page(scene: Scene) -> bytes:
    content = page(scene, dumps(replace(scene.record, moves=None, result=None))).encode()
    if len(content) > _PAGE_BYTES:
        output.note(f"long notes make this page {len(content) // 1000} KB")
    return content


def _svg(scene: Scene) -> bytes:
    return picture(scene).encode()


def _png(scene: Scene) -> bytes:
    with needing_pictures("a PNG"):
        from clockreplay.views.picture.png import to_png
    png, undrawn = to_png(picture(scene))
    if undrawn:
        output.note(f"no font here can draw {undrawn}, so the PNG has gaps; an .svg keeps the text")
    return png

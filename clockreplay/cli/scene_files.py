"""Write the page or the picture of `share`, and tell the sender what it leaves out."""

from clockreplay.cli import files, output
from clockreplay.cli.extras import needing_pictures
from clockreplay.errors import InputError
from clockreplay.phrases import series
from clockreplay.sharing.page.build import page
from clockreplay.sharing.picture.svg import picture, title_lines
from clockreplay.sharing.scene import Scene

_PAGE_BYTES, _SET_BYTES = 150_000, 1_000_000


def write_scenes(
    scenes: list[Scene], format: str, path: str, force: bool, deal: str | None
) -> None:
    """Write a page of the scenes, or a picture of one. `deal` names the file that was read."""
    with files.file_writer(path, force, deal) as write:
        write(_page(scenes) if format == "html" else {"svg": _svg, "png": _png}[format](scenes[0]))
    if format != "html" and (undrawn := [key for key in scenes[0].record.notes if key != "title"]):
        fate = "leaves out" if format == "png" else "hides in its source"
        output.note(
            f"a picture shows no note but the title, so this one {fate} the {series(undrawn)}"
        )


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
        problem = f"no font here can draw {undrawn} in the title"
        raise InputError(problem, "Write an .svg or a page, or give another --title.")
    return png

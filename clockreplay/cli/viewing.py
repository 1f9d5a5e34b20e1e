"""`--step`: the viewer where there is a terminal for it, and its frames where there is none."""

from clockreplay.cli import output
from clockreplay.cli.signals import orderly_exit
from clockreplay.errors import InputError
from clockreplay.terminal.viewer import loop
from clockreplay.terminal.viewer.screen import every_frame
from clockreplay.terminal.viewer.stepper import Stepper


def view(stepper: Stepper) -> None:
    console = output.console()
    if loop.is_usable(console):
        with orderly_exit():
            loop.run(stepper, console)
    else:
        output.show(every_frame(stepper))


def refuse_data_beside_viewer(format: str) -> None:
    if format != "text":
        raise InputError(f"--step and --format {format} both need stdout", "Leave one out.")

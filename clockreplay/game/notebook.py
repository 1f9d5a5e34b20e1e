"""Let a value draw itself in a notebook."""

from importlib import import_module


class DrawsItself:
    def _repr_svg_(self) -> str:
        # Notebooks ask the value itself, so this is the one place where the game calls upward.
        picture: str = import_module("clockreplay.api").notebook_picture(self)
        return picture

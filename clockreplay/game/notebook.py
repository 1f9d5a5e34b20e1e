"""Let a value draw itself in a notebook."""


class DrawsItself:
    def _repr_svg_(self) -> str:
        # Notebooks ask the value itself, so this is the one place where the game calls upward.
        from clockreplay.sharing.notebook import notebook_picture

        return notebook_picture(self)

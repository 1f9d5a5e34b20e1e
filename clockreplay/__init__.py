"""Clock Solitaire: deal it, play it, and say why it was won or lost.

The names in `__all__` are the public API. Everything else is internal.
"""

# Every command starts here, before it can handle Ctrl-C, so nothing is imported, not even typing.
TYPE_CHECKING = False

__version__ = "1.2.0"

__all__ = [
    "Card",
    "Deal",
    "Game",
    "InputError",
    "Move",
    "Position",
    "Record",
    "Result",
    "Rules",
    "Solution",
    "Verdict",
    "check",
    "dumps",
    "load",
    "load_all",
    "loads",
    "play",
    "search",
    "solve",
    "stats",
]

if TYPE_CHECKING:
    from clockreplay.api import check, dumps, load, load_all, loads, play, search, solve, stats
    from clockreplay.errors import InputError
    from clockreplay.game.cards import Card
    from clockreplay.game.deal import Deal
    from clockreplay.game.engine import Game
    from clockreplay.game.moves import Move, Result
    from clockreplay.game.position import Position
    from clockreplay.game.record import Record
    from clockreplay.game.rules import Rules
    from clockreplay.game.solve import Solution
    from clockreplay.replay.verdict import Verdict
else:
    # Each name is loaded on its first use.
    _HOMES = {
        "api": ("check", "dumps", "load", "load_all", "loads", "play", "search", "solve", "stats"),
        "errors": ("InputError",),
        "game.cards": ("Card",),
        "game.deal": ("Deal",),
        "game.engine": ("Game",),
        "game.moves": ("Move", "Result"),
        "game.record": ("Record",),
        "game.rules": ("Rules",),
        "game.position": ("Position",),
        "game.solve": ("Solution",),
        "replay.verdict": ("Verdict",),
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]

"""What a Unix shell and terminal do for a program, and Windows leaves to the program itself."""

import sys

from clockreplay.errors import InputError
from clockreplay.phrases import plural

EXPANDS_WILDCARDS = sys.platform == "win32"


def every_match(names: list[str] | None) -> list[str]:
    """Expand the wildcards in names.

    As in a shell, a pattern that matches nothing stays as it is.
    """
    return [match for name in names or () for match in _matches(name) or [name]]


def only_match(name: str | None) -> str | None:
    if name is None:
        return None
    first, *others = every_match([name])
    if others:
        problem = f"this matches {plural(len(others) + 1, 'file')}, but one is wanted"
        raise InputError(problem, f"Name one, such as {first}.", source=name)
    return first


def _matches(name: str) -> list[str]:
    if not EXPANDS_WILDCARDS or not {"*", "?"} & set(name):
        return []
    from glob import glob

    return sorted(glob(name.replace("[", "[[]")))  # a bracket is no wildcard there


if sys.platform == "win32":
    import codecs
    import ctypes
    import msvcrt
    import os
    from contextlib import suppress
    from ctypes import wintypes

    _PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4
    _kernel32 = ctypes.WinDLL("kernel32")

    def switch_on_escape_codes() -> None:
        """Ask the classic console to obey escape codes. If it refuses, rich uses none."""
        if hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
            return  # Wine agrees, and then prints them as text all the same
        for descriptor in (1, 2):
            with suppress(OSError):
                handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor)), wintypes.DWORD()
                if _kernel32.GetConsoleMode(handle, ctypes.byref(mode)):
                    wanted = mode.value | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_PROCESSING
                    _kernel32.SetConsoleMode(handle, wanted)

    def redirected_encoding() -> str | None:
        """Return the console's code page, by which PowerShell decodes what it redirects."""
        page = 0 if os.environ.get("PYTHONIOENCODING") else _kernel32.GetConsoleOutputCP()
        try:
            return codecs.lookup(f"cp{page}").name if page else None
        except LookupError:
            return "ascii"

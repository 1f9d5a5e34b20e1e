"""Find the C# compiler that comes with .NET.

It is started directly, since `dotnet build` takes its locks in a folder that all programs share.
"""

import re
from pathlib import Path

from clockreplay.judge.programs.tools import MissingToolError

_COMPILER = "sdk/*/Roslyn/bincore/csc.dll"
_LIBRARY = "packs/Microsoft.NETCore.App.Ref/*/ref/*"


def compiler_words(dotnet: str) -> list[str]:
    """Return the words that name the newest compiler to `dotnet`, with its standard library."""
    folder = Path(dotnet).resolve().parent
    for root in (folder, folder.parent / "libexec"):  # Homebrew's `dotnet` is a script in `bin`
        compiler, library = _newest(root, _COMPILER), _newest(root, _LIBRARY)
        if compiler and library:
            return [str(compiler), *(f"-r:{part}" for part in sorted(library.glob("*.dll")))]
    problem = f"C# needs the SDK of .NET, and there is none beside {dotnet}"
    raise MissingToolError(problem, "Install that, and put it on the PATH.")


def _newest(root: Path, pattern: str) -> Path | None:
    def numbers(path: Path) -> list[int]:
        return list(map(int, re.findall("[0-9]+", str(path))))

    return max(root.glob(pattern), key=numbers, default=None)

"""Find the C# compiler that comes with .NET.

It is started directly, since `dotnet build` takes its locks in a folder that all programs share.
"""

import re
from pathlib import Path

_COMPILER = "sdk/*/Roslyn/bincore/csc.dll"
_LIBRARY = "packs/Microsoft.NETCore.App.Ref/*/ref/*"


def compiler_words(dotnet: str) -> list[str]:
    """Return the words that name the newest compiler and its library, or none if it has no SDK."""
    folder = Path(dotnet).resolve().parent
    for root in (folder, folder.parent / "libexec"):  # Homebrew's `dotnet` is a script in `bin`
        compiler, library = _newest(root, _COMPILER), _newest(root, _LIBRARY)
        if compiler and library:
            return [str(compiler), *(f"-r:{part}" for part in sorted(library.glob("*.dll")))]
    return []


def _newest(root: Path, pattern: str) -> Path | None:
    def numbers(path: Path) -> list[int]:
        return list(map(int, re.findall("[0-9]+", str(path))))

    return max(root.glob(pattern), key=numbers, default=None)

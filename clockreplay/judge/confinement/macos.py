"""Confine a command on macOS, with the system's `sandbox-exec`. Nobody has tried this on a Mac."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

_FOR_EVERY_PROGRAM = """
(version 1)
(deny default)
(allow process-fork process-exec file-map-executable file-read-metadata sysctl-read)
(allow signal process-info* (target same-sandbox))
(allow file-read* (literal "/"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
"""


def sandboxed(
    command: Sequence[str], readable: Iterable[Path], writable: Iterable[Path]
) -> list[str]:
    """Return the command that runs this one confined. A path is a parameter, so it stays text."""
    rights = [("file-read*", path) for path in readable]
    rights += [("file-read* file-write*", path) for path in writable]
    profile, parameters = _FOR_EVERY_PROGRAM, []
    for n, (right, path) in enumerate(rights):
        profile += f'(allow {right} (subpath (param "PATH{n}")))\n'
        parameters += ["-D", f"PATH{n}={os.path.realpath(path)}"]
    return ["/usr/bin/sandbox-exec", *parameters, "-p", profile, *command]

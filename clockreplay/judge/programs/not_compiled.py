"""Say why a program was not compiled, since the cause may be this computer's and not its own."""

import codecs
from collections.abc import Sequence
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.programs.finding import helpers_of, is_a_header, nearby_files
from clockreplay.judge.programs.source import Found, bytes_of_source, code_of
from clockreplay.judge.programs.tools import Installed
from clockreplay.phrases import quote

_INSTALL = "Install that, and put it first on the PATH."


class NotCompiledError(InputError):
    """Report that one compiler did not build a program. Another of its language still may."""


def why_not_compiled(
    program: Found, installed: Installed, errors: Sequence[str]
) -> NotCompiledError:
    """Return the error for a program that a compiler refused with these lines."""
    toolchain, problem = installed.toolchain, "this does not compile"
    advice = "Mend the first error below."
    if toolchain.needs_utf_8 and (file := _saved_as_utf_16(program)):
        problem = f"{quote(file.name)} is saved as UTF-16, which the compiler cannot read"
        advice = "Save it as UTF-8."
    elif needed := _newer_tool(installed, "\n".join([code_of(program.main), *errors])):
        problem, advice = f"this seems to need {needed}, and {installed.name} is older", _INSTALL
    elif toolchain.newer:
        problem += f" with {installed.name}"
    return NotCompiledError(problem, advice, details=errors)


def _newer_tool(installed: Installed, text: str) -> str | None:
    lacking = (one for one in installed.toolchain.newer if installed.version < one.since)
    return next((one.tool for one in lacking if one.sign.search(text)), None)


def _saved_as_utf_16(program: Found) -> Path | None:
    helpers = (file for files in helpers_of(program) for file in files)
    files = [program.main, *helpers, *filter(is_a_header, nearby_files(program.root))]
    marks = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE
    return next((file for file in files if bytes_of_source(file).startswith(marks)), None)

"""Turn what was typed into a command: find the program, and compile it if it is a source file."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.errors import ProgramError, error_lines

# For each kind of source file, the usual tools. The first that is installed is taken.
TOOLS = {
    ".py": ("python",) if sys.platform == "win32" else ("python3", sys.executable),
    ".js": ("node", "nodejs"),
    ".java": ("javac",),
    ".c": ("cc", "gcc", "clang"),
    ".cpp": ("c++", "g++", "clang++"),
}
_FOR_JAVA = ("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8")  # the second from JDK 19 on
_SECONDS_TO_COMPILE = 30


def command_for(words: Sequence[str], folder: Path) -> list[str]:
    """Return the command that runs a program. Whatever is compiled goes into the folder."""
    name, *arguments = words
    path = Path(name)
    if path.suffix.lower() not in TOOLS or not os.path.isfile(name):
        return [_found(name), *(_FOR_JAVA if path.stem == "java" else ()), *arguments]
    try:
        source = path.read_text("utf-8", "replace")
    except OSError as error:
        raise InputError(f"cannot read this ({error.strerror})", source=name) from None
    if source.startswith("#!") and os.access(path, os.X_OK) and sys.platform != "win32":
        return [os.path.abspath(name), *arguments]
    kind, name = path.suffix.lower(), os.path.join(".", name) if name.startswith("-") else name
    tool = _tool(TOOLS[kind], name)
    if kind == ".java":
        return [*_java(tool, path, source, folder), *arguments]
    if kind in (".c", ".cpp"):
        program = str(folder / "program.exe")
        _compile([tool, name, "-o", program, "-lm"], name)
        return [program, *arguments]
    return [tool, name, *arguments]


def _found(name: str) -> str:
    """Look a program up as a shell would, so that Windows takes the active Python, or a .cmd."""
    if found := shutil.which(name):
        return found
    if not os.path.exists(name):
        advice = "Give its path, such as ./a.out. No shell is used, so each word is one argument."
        raise InputError("there is no such program", advice, source=name or '""')
    if os.path.isfile(name) and os.access(name, os.X_OK):
        return os.path.abspath(name)
    advice = f"Give an executable, a source file ({', '.join(TOOLS)}), or its interpreter first."
    raise InputError("this cannot be run", advice, source=name)


def _tool(names: Sequence[str], source: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    advice = "Install it, or give the command that runs the program."
    raise InputError(f"this needs {names[0]}, which is not on the PATH", advice, source=source)


def _java(javac: str, path: Path, source: str, folder: Path) -> list[str]:
    """Compile a Java file, even one that was handed in under another name than its class's."""
    code = re.sub(r"(?s)//[^\n]*|/\*.*?\*/", "", source)
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", code)
    classes = re.findall(r"(?m)^(?:\w+\s+)*class\s+(\w+)", code.partition("void main")[0])
    package = re.search(r"(?m)^\s*package\s+([\w.]+)", code)
    file = path
    if public and public[1] != path.stem:
        file = Path(shutil.copy(path, folder / f"{public[1]}.java"))
    options = ["-encoding", "UTF-8", "-d", str(folder), "-sourcepath", str(path.parent)]
    _compile([javac, *options, str(file)], str(path))
    main = (f"{package[1]}." if package else "") + (classes[-1] if classes else path.stem)
    return [_tool(["java"], str(path)), *_FOR_JAVA, "-cp", str(folder), main]


def _compile(command: list[str], source: str) -> None:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS_TO_COMPILE
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"the compiler failed ({error})", source=source) from None
    if done.returncode:
        lines = error_lines(done.stdout + done.stderr, from_start=True)
        raise ProgramError("this does not compile", "Mend the first error below.", lines).at(source)

"""The languages whose source files can be tested. Another language is one more row.

A command is a list of words. `{tool}` and `{runtime}` are the tools that were found, `{out}` a
folder of ours, and `{main}` the main file, or in Java its class. `{sources}`, `{flags}`,
`{includes}`, Java's `{preview}` and .NET's `{compiler}` each stand for any number of words, and
`{includes}` is written as gcc takes it, except in Java. Only `{out}` may be part of a longer word.
A `main` is looked for outside comments and strings like those of C.
"""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import NamedTuple

Words = tuple[str, ...]

FOR_JAVA = ("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8")  # the second from JDK 19 on
_JAVA_AT_HOME = ("-Duser.home=.", "-Djava.io.tmpdir=.")  # Java asks no variable for these
# Left alone, Java lets garbage fill a share of all memory, which may be more than our limit.
_JAVA_IN_LITTLE_ROOM = ("-XX:+UseSerialGC", "-Xms128m", "-Xmn64m")


class Newer(NamedTuple):
    """Name the `tool` that a program needs, if this sign is in its code or in its errors."""

    tool: str
    since: float  # the first version of the toolchain that knows what the sign stands for
    sign: re.Pattern[str]


@dataclass(frozen=True, eq=False)
class Toolchain:
    """Describe one way to build and run a language, with the first of its `tools` on the PATH."""

    tools: Words
    run: Words
    compile: Words = ()
    flags: tuple[Words, ...] = ((),)  # each is tried in turn, until the program builds
    runtime: str = ""  # another tool that it needs
    version: str = "--version"  # the flag with which both tools are tried out
    parts: Words = ()  # what it reads beside its `bin`, if that is more than the usual
    where: Words = ()  # these make it print its real path, and then others that it reads
    files: Mapping[str, str] = field(default_factory=dict)  # written into {out} first
    newer: tuple[Newer, ...] = ()  # the newest first
    needs_utf_8: bool = False


@dataclass(frozen=True)
class Language:
    """Describe a language. A program is a file with a `main`, or one that no other `imports`."""

    name: str
    suffixes: Words
    toolchains: tuple[Toolchain, ...]  # those that are installed are tried in turn
    main: re.Pattern[str] | None = None
    imports: re.Pattern[str] | None = None  # with a group `modules`, and perhaps their `members`


def _like_gcc(language: str, tools: Words, *flags: Words) -> tuple[Toolchain]:
    """Return the toolchain of C or C++. It names the language, since gcc takes CLOCK.C for C++."""
    # As at a judge, this turns off the `freopen` that a solution has for its author's own tests.
    sources = ("-DONLINE_JUDGE", "-x", language, "{sources}")
    compile = ("{tool}", "{flags}", "{includes}", *sources, "-o", "{out}/program.exe", "-lm")
    run, parts = ("{out}/program.exe",), ("*-linux-*",)
    return (Toolchain(tools, run, compile, ((), *flags), parts=parts, needs_utf_8=True),)


def _newer(tool: str, signs: Mapping[float, str]) -> tuple[Newer, ...]:
    return tuple(
        Newer(tool.format(since), since, re.compile(sign, re.VERBOSE | re.MULTILINE))
        for since, sign in signs.items()
    )


_C_MAIN = re.compile(r"(?<![\w.:>])main\s*\(")
# A new project of .NET has these, so its author never wrote them.
_USINGS = "".join(
    f"global using System{part};\n"
    for part in ("", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks")
)
_NEWEST_RUNTIME = """{"runtimeOptions": {
    "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}, "rollForward": "LatestMajor"
}}"""
# Newer C# needs no Main, but has statements such as `var cards = …` before any class.
_STATEMENT_AT_THE_TOP = r"""
    \A (?: \s | \#.* | (?:global\s+)?using\s[^;(]*; )*+
    (?! (?:\w+\s+)*? (?:namespace|class|struct|record|enum|interface|delegate)\b | \[ | \Z )
"""
_NOT_CLASSIC_C_SHARP = rf"""
      {_STATEMENT_AT_THE_TOP}
    | ^\s*(?: namespace\s+[\w.]+\s*; | global\s+using )
    | \brecord\s+\w+\s*[({{] | \bswitch\s*\{{ | \bnew\s*\( | \bis\s+not\b | \bstring\?
    | \[\^ | \w\.\. | \.\.\w | =\s*\[                     # cards[^1], cards[..4] and = []
    | CS(?:0103|0246):.*`(?:Console|Math|String\w*|List|Queue|Stack|Dictionary|HashSet|File)\b
    | CS1061:.*System\.Linq                              # these two are for its implicit usings
"""
_NEWER_JAVA: dict[float, str] = {
    # A main with no class then needs no imports.
    25: r"\bIO\.(?:print|readln) | ^import\s+module\b | ^void\s+main\b[\s\S]*symbol:\ +class",
    21: r"a\ preview\ feature | symbol:\ +method\ (?:(?:get|remove)(?:First|Last)|reversed)\(",
    17: r"\brecord\s+\w+\s*\( | \bcase\b[^:\n]*-> | \)\s*\.toList\(",
    11: r"\bvar\s+\w+\s*[=:] | \b(?:List|Map|Set)\.of\( | \.(?:strip|isBlank|repeat)\(",
}

DOTNET = Toolchain(
    ("dotnet",),
    compile=(
        *("{tool}", "{compiler}", "-nologo", "-warn:0", "-debug:embedded"),
        *("-out:{out}/program.dll", "{out}/usings.cs", "{sources}"),
    ),
    run=("{tool}", "{out}/program.dll"),
    parts=("host", "shared", "sdk", "packs"),
    files={"usings.cs": _USINGS, "program.runtimeconfig.json": _NEWEST_RUNTIME},
    newer=_newer("the SDK of .NET {}", {8: r"=\s*\[ | \bclass\s+\w+\s*\( | CS8652 | CS8936"}),
)
PYTHON = Language(
    "Python",
    (".py",),
    (
        Toolchain(
            ("python",) if sys.platform == "win32" else ("python3", sys.executable),
            run=("{tool}", "{main}"),
            # It imports no more than this, since the folder that we are in may hold a stranger's.
            where=(
                "-c",
                "import sys; print(sys.executable, sys._base_executable, *sys.path[1:], sep='\\n')",
            ),
        ),
    ),
    imports=re.compile(
        r"""
        ^[ \t]*(?:(?P<from>from)|import)[ ]+(?P<modules>(?(from)[\w.]+|[^#;\n]+))
        (?(from)[ ]+import[ ]*(?P<members>\([^)]*|[^#;\n]+))
        """,
        re.VERBOSE | re.MULTILINE,
    ),
)
JAVA = Language(
    "Java",
    (".java",),
    (
        Toolchain(
            ("javac",),
            compile=(
                *("{tool}", "{preview}", "-encoding", "UTF-8", "-d", "{out}"),
                *("{includes}", "{sources}"),
            ),
            run=(
                "{runtime}",
                "{preview}",
                *FOR_JAVA,
                *_JAVA_AT_HOME,
                *_JAVA_IN_LITTLE_ROOM,
                "-cp",
                "{out}",
                "{main}",
            ),
            runtime="java",
            version="-version",
            parts=("conf", "jre"),
            newer=_newer("JDK {}", _NEWER_JAVA),
        ),
    ),
    main=re.compile(r"\bvoid\s+main\s*\("),
)
LANGUAGES = (
    PYTHON,
    Language(
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        (
            Toolchain(
                ("node", "nodejs"), run=("{tool}", "{main}"), where=("-p", "process.execPath")
            ),
        ),
        imports=re.compile(
            r"""(?:\bfrom|\bimport|\brequire)\s*\(?\s*['"`]\.(?P<modules>[^'"`]*)"""
        ),
    ),
    JAVA,
    Language(
        "C",
        (".c",),
        # Newer compilers refuse what old ones only warned of, such as a function never declared.
        _like_gcc("c", ("cc", "gcc", "clang"), ("-std=gnu2x",), ("-std=gnu89", "-fcommon")),
        main=_C_MAIN,
    ),
    Language(
        "C++",
        (".cpp", ".cc", ".cxx"),
        # An old solution for a judge may use `gets`, which C++14 took out.
        _like_gcc(
            "c++",
            ("c++", "g++", "clang++"),
            ("-std=gnu++2b",),
            ("-std=gnu++11",),
            ("-std=gnu++98", "-fpermissive"),
        ),
        main=_C_MAIN,
    ),
    Language(
        "C#",
        (".cs",),
        (
            DOTNET,
            Toolchain(
                ("mcs",),
                compile=("{tool}", "{flags}", "-debug", "-out:{out}/program.exe", "{sources}"),
                flags=(("-langversion:latest",),),
                run=("{runtime}", "--debug", "{out}/program.exe"),
                runtime="mono",
                parts=("etc/mono",),
                newer=_newer("the SDK of .NET (dotnet)", {inf: _NOT_CLASSIC_C_SHARP}),
            ),
        ),
        main=re.compile(rf"(?mx) \bstatic\b[\w\s<>]*\bMain\s*\( | {_STATEMENT_AT_THE_TOP}"),
    ),
)
SUFFIXES = tuple(suffix for language in LANGUAGES for suffix in language.suffixes)


def language_of(path: Path) -> Language | None:
    return next((one for one in LANGUAGES if path.suffix.lower() in one.suffixes), None)

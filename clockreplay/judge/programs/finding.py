"""Find the programs among the files of one author."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from clockreplay.errors import InputError
from clockreplay.judge.programs.languages import LANGUAGES, SUFFIXES, Language, language_of
from clockreplay.judge.programs.source import Found, code_of, text_of_source
from clockreplay.phrases import quote, series

_NOT_THE_AUTHORS = {
    *("__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles", "obj"),
    "module-info.java",  # an editor writes it, and it may name libraries that are never used
}
MARK_OF_AN_ENVIRONMENT = "pyvenv.cfg"
PARTS_OF_AN_ENVIRONMENT = {"bin", "scripts", "lib", "lib64", "include", "share"}
_OF_CONDA = "conda-meta"  # every environment of conda has this folder
_BUILD_OUTPUT = {"bin", "build", "dist", "out", "target", "venv", "env"}
_FOLDERS_OF_TESTS = {"test", "tests", "__tests__"}
_TEST = re.compile(
    r"""
      test_.*                           # test_clock.py
    | (?:.*[_.])?(?:tests?|spec)        # clock.test.js
    | .*Tests?                          # ClockTest.java
    """,
    re.VERBOSE,
)
_ENDING_OF_A_COPY = re.compile(r"(?i)(?:[ (-].*|_(?:old|copy|backup|bak))$")
_NAME = re.compile(r"[\w-]+")
_FOR_TOOLS = re.compile(r"(?:__init__|conftest|setup)\.py|.*\.config\.\w+")
_SUFFIXES_OF_EXECUTABLES = ("", ".out", ".exe", ".sh", ".cmd")
_STARTS_OF_EXECUTABLES = (b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_HEADERS = (".h", ".hpp", ".hh", ".hxx")
_FILES_NAMED = 5
_MOST_FILES_NEARBY = 2000  # a lone file may lie in a home folder, with everything below it


def is_set_aside(name: str) -> bool:
    """Tell whether a file or folder of this name is never its author's own work."""
    return name.startswith(".") or name in _NOT_THE_AUTHORS


def is_an_environment(folder: Path) -> bool:
    return os.path.exists(folder / MARK_OF_AN_ENVIRONMENT)


def own_files(folder: Path) -> Iterator[Path]:
    """Yield the files below a folder that may be its author's work, its own files first.

    Some people keep their program inside its virtual environment, so only its parts are left out.
    """
    for parent, folders, names in os.walk(folder):
        left_out = PARTS_OF_AN_ENVIRONMENT if MARK_OF_AN_ENVIRONMENT in names else set()
        kept = (name for name in folders if not (is_set_aside(name) or name.lower() in left_out))
        folders[:] = sorted(
            name for name in kept if not os.path.isdir(Path(parent, name, _OF_CONDA))
        )
        files = (Path(parent, name) for name in sorted(names) if not is_set_aside(name))
        yield from filter(os.path.isfile, files)


def nearby_files(folder: Path) -> Iterator[Path]:
    return islice(own_files(folder), _MOST_FILES_NEARBY)


def programs_in(root: Path) -> list[Found]:
    """Return the programs in the copy of an author's folder."""
    files = list(own_files(root))
    sources = [file for file in files if language_of(file)]
    # What lies in these places is no program, unless it is all that there is.
    sources = [file for file in sources if not _is_among_tools(file, root)] or sources
    sources = [file for file in sources if not _lies_in(_FOLDERS_OF_TESTS, file, root)] or sources
    mains = _mains([file for file in sources if not _TEST.fullmatch(file.stem)])
    # Beginners often put their only main in a file such as `ClockTest.java` or `clock_test.py`.
    mains = mains or _mains([file for file in sources if not file.stem.startswith("test_")])
    executables = [] if sources else list(filter(can_be_run, files))
    return [Found(main, root) for main in mains + executables]


def no_program_in(root: Path) -> InputError:
    """Return the error for a folder with no program, which says what it does hold."""
    names = [quote(file.name) for file in islice(own_files(root), _FILES_NAMED + 1)]
    names[_FILES_NAMED:] = ["more"] * len(names[_FILES_NAMED:])
    found = f"only {series(names)}" if names else "and no other file"
    advice = (
        f"A program is an executable, or a source file ({', '.join(SUFFIXES)}). "
        "One that is compiled needs a main."
    )
    return InputError(f"there is no program here, {found}", advice)


def _mains(sources: Sequence[Path]) -> list[Path]:
    mains = []
    for language in LANGUAGES:
        files = [file for file in sources if language_of(file) is language]
        mains += (
            list(filter(has_a_main, files)) if language.main else _not_imported(files, language)
        )
    return mains


def has_a_main(file: Path) -> bool:
    language = language_of(file)
    return bool(language and language.main and language.main.search(code_of(file)))


def _not_imported(files: Sequence[Path], language: Language) -> list[Path]:
    """Return the files that no other imports or, if they all import each other, every one."""
    assert language.imports
    statements = {file: list(language.imports.finditer(text_of_source(file))) for file in files}
    scripts = [file for file in files if not _FOR_TOOLS.fullmatch(file.name)]

    def is_imported(script: Path) -> bool:
        others = (found for file in files if file != script for found in statements[file])
        return any(_names(found, script) for found in others)

    return [script for script in scripts if not is_imported(script)] or scripts


def _names(statement: re.Match[str], file: Path) -> bool:
    """Tell whether `from game import rules` means `game.py` or `game/rules.py`, and no other."""
    parts = statement.groupdict()
    modules, members = (_NAME.findall(parts.get(name) or "") for name in ("modules", "members"))
    is_from_its_folder = modules[-1:] in ([], [file.parent.name])
    return file.stem in modules or (is_from_its_folder and file.stem in members)


def helpers_of(program: Found) -> list[list[Path]]:
    """Return each set of files with no main that a program may need, the likeliest first."""
    main, language = program.main, language_of(program.main)
    if not (language and language.main):
        return []
    files = nearby_files(program.root)
    alike = (file for file in files if language_of(file) is language and file != main)
    every = [
        file for file in alike if not (_is_a_test(file, main, program.root) or has_a_main(file))
    ]
    near = [file for file in every if main.parent in file.parents]
    return [near, every, [file for file in every if not _is_a_spare_copy(file, every)]]


def _is_a_spare_copy(file: Path, others: Sequence[Path]) -> bool:
    """Tell whether a file is named as a copy of another is: `Clock - Copy.cs` or `rules (1).c`."""
    original = _ENDING_OF_A_COPY.sub("", file.stem)
    return original != file.stem and any(other.stem == original for other in others)


def _is_a_test(file: Path, main: Path, root: Path) -> bool:
    among_tests, main_is_too = (_lies_in(_FOLDERS_OF_TESTS, one, root) for one in (file, main))
    return bool(_TEST.fullmatch(file.stem)) or (among_tests and not main_is_too)


def _is_among_tools(file: Path, root: Path) -> bool:
    """Tell whether a file lies in the output of a build, or in a virtual environment."""
    folders = (root / folder for folder in file.relative_to(root).parents)
    return _lies_in(_BUILD_OUTPUT, file, root) or any(map(is_an_environment, folders))


def _lies_in(names: set[str], file: Path, root: Path) -> bool:
    return not names.isdisjoint(file.relative_to(root).parent.parts)


def is_a_header(file: Path) -> bool:
    return file.suffix.lower() in _HEADERS


def is_an_executable(file: Path) -> bool:
    return os.access(file, os.X_OK) and file.suffix in _SUFFIXES_OF_EXECUTABLES


def can_be_run(file: Path) -> bool:
    """Tell an executable from a README on a memory stick, where every file has that permission."""
    if not (is_an_executable(file) and os.path.isfile(file) and os.access(file, os.R_OK)):
        return False
    with open(file, "rb") as stream:
        return file.suffix == ".cmd" or stream.read(4).startswith(_STARTS_OF_EXECUTABLES)

"""The `clockreplay` program: its commands, and the one place where errors become exit codes."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperGroup, TyperOption

from clockreplay import __version__
from clockreplay.cli import output
from clockreplay.errors import FullDiskError, InputError

_FAILED, _INTERRUPTED, _CLOSED_PIPE = 2, 130, 141

# The groups of the main help. Each command's module has a function `command`.
_GROUPS = {
    "Playing and sharing": ("deal", "play", "show", "pretty-print", "share"),
    "Checking a program": ("test", "replay", "diff"),
    "Teaching a class": ("assignment", "grade"),
    "The odds, and why a deal wins": ("solve-check", "search", "stats"),
    "Finding out more": ("help",),
}
_GROUP_OF = {name: group for group, names in _GROUPS.items() for name in names}
_OTHER_NAMES = {"pretty-print": "show"}


@cache
def _load(name: str) -> Any:
    usual_name = _OTHER_NAMES.get(name, name)
    module = import_module(f"clockreplay.cli.commands.{usual_name.replace('-', '_')}")
    short_help = None if name == usual_name else f"Another name for {usual_name}."
    one = typer.Typer(add_completion=False)
    one.command(name, short_help=short_help, rich_help_panel=_GROUP_OF[name])(module.command)
    command = typer.main.get_command(one)
    _describe_arguments_in_words(command)
    _offer_json(command)
    return command


def _offer_json(command: Any) -> None:
    """Give a command the flag --json, if it has --format. Every --format has json."""
    names = [one.name for one in command.params]
    if "format" not in names:
        return
    said = "The same as --format json."
    flag = TyperOption(param_decls=["--json"], is_flag=True, default=False, help=said)
    at = names.index("format")
    command.params.insert(at + 1, flag)
    run_command, default = command.callback, command.params[at].default

    def run_in_its_format(json: bool, format: str | None, **others: object) -> object:
        if json and format not in (default, "json"):
            raise InputError(f"--json and --format {format} were both given", "Leave one out.")
        return run_command(format="json" if json else format, **others)

    command.callback = run_in_its_format


def _describe_arguments_in_words(command: Any) -> None:
    """Move each argument's help below the summary, since typer's table would give its type."""
    arguments = [one for one in command.params if isinstance(one, TyperArgument)]
    for argument in arguments:
        argument.hidden = True
    summary, *rest = command.help.split("\n\n")
    described = " ".join(argument.help for argument in arguments if argument.help)
    command.help = "\n\n".join(filter(None, [summary, described, *rest]))


class _LazyCommands(Mapping[str, Any]):
    """Import each command only when it is run, so that none pays for the others at start-up."""

    def __getitem__(self, name: str) -> Any:
        if name not in _GROUP_OF:
            raise KeyError(name)
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_GROUP_OF)

    def __len__(self) -> int:
        return len(_GROUP_OF)


class _Group(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        settings["commands"] = _LazyCommands()
        super().__init__(**settings)


app = typer.Typer(cls=_Group, context_settings={"help_option_names": ["--help", "-h"]})


def _show_version(wanted: bool) -> None:
    if wanted:
        from clockreplay.cli.matching import name_player

        output.data(f"clockreplay {__version__} ({name_player()})\n")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Print the version, and say what plays the games of search and stats.",
        ),
    ] = False,
) -> None:
    """Deal, replay, explain and share games of Clock Solitaire.

    `clockreplay help COMMAND` explains a command, and `help rules` the game.

    Examples:
      clockreplay deal --seed 42 > deal.yaml
      clockreplay play deal.yaml --step
    """


def split_pairs(arguments: list[str]) -> list[str]:
    """Rewrite `--exchange A B` as two options, since typer cannot repeat one that takes a pair."""
    words = list(arguments)
    for at in reversed(range(len(words) if words[:1] == ["deal"] else 0)):
        second = at + 2 if words[at] == "--exchange" else at + 1
        if words[at].partition("=")[0] == "--exchange" and second < len(words):
            words[second] = f"--exchange={words[second]}"
    return words


def run(arguments: list[str]) -> int:
    """Run a command, and return its exit code.

    Exit 1 means "no", so only a command may give it, and never a failure.
    """
    output.prepare_streams()
    try:
        words = split_pairs(arguments) or ["--help"]
        return int(app(words, prog_name="clockreplay", standalone_mode=False) or 0)
    except InputError as error:
        return _fail(str(error), error.details)
    except FullDiskError as error:
        return _fail(str(error))
    except typer.TyperException as error:
        path = getattr(getattr(error, "ctx", None), "command_path", "clockreplay")
        message = " ".join(error.format_message().split())
        return _fail(f"{message}{'' if message[-1] in '.?' else '.'} See `{path} --help`.")
    except SystemExit as leaving:  # typer and rich both exit with 1 at a closed pipe
        if not output.is_closed_pipe(leaving.__context__):
            raise
    except OSError as error:
        if not output.is_closed_pipe(error):
            _fail(f"cannot write the output ({error.strerror}). Check where it goes.")
            output.discard(1)
            return _FAILED
    output.discard(1, 2)
    return _CLOSED_PIPE


def _fail(message: str, details: Sequence[str] = ()) -> int:
    try:
        output.error(message, details)
    except OSError:
        output.discard(2)
    return _FAILED


def main() -> None:
    try:
        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = _INTERRUPTED
    except Exception as error:
        from traceback import extract_tb

        last = extract_tb(error.__traceback__)[-1]
        where = f"{os.path.basename(last.filename)}, line {last.lineno}"
        code = _fail(f"clockreplay itself failed with {error!r} ({where}). Please report this.")
    if code == _INTERRUPTED:
        os._exit(code)  # all is cleared up, so wait for no thread and no stuck pipe
    sys.exit(code)

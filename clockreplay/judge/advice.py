"""How a run went wrong, and what its author should look for. The advice fits that one fault."""

import re
import signal

from clockreplay.errors import InputError
from clockreplay.judge.errors import error_lines, what_it_wrote
from clockreplay.judge.run import Run, Status

_ENDLESS_LOOP = (
    "Look for an endless loop, such as a card that is never removed from its pile, a turned card "
    "that is put back among the face-down ones, or reading that misses the end of the input."
)
_CONFINED = (
    "A program may read only its own work and the system's files, may write only in the folder in "
    "which it starts, and has no network."
)
_UNFLUSHED = "Any answer that it had printed may have died unflushed in its buffer."
_NO_SUCH_FILE = re.compile(rb"FileNotFound|NoSuchFile|No such file|ENOENT")
_PATH = re.compile(rb"""(?<=File ")[^"\n]*|[^\s"]*[/\\][^\s"]*""")  # its folders may have any name
_ABOUT_A_FILE = re.compile(
    rb"""
      file(?!\ ") | open | usage | arg[sv]          # but not Python's own: File "a.py"
    | index\ 0\ out\ of\ bounds\ for\ length\ 0     # Java's args[0]
    """,
    re.VERBOSE | re.IGNORECASE,
)
# None of these comes from playing a game, and some are the fault of the computer.
_DOES_NOT_START = re.compile(
    rb"""
      ^(?:Syntax|Indentation|Tab|ModuleNotFound|Import)Error\b | can't\ open\ file      # Python
    | Cannot\ find\ (?:module|package) | is\ not\ defined\ in\ ES\ module               # Node
    | Could\ not\ find\ or\ load\ main | Main\ method | compilation\ failed             # Java
    | UnsupportedClassVersionError | NoClassDefFoundError
    | must\ install\ or\ update\ \.NET | Could\ not\ load\ file\ or\ assembly           # C#
    | error\ while\ loading\ shared | :\ (?:command\ )?not\ found$                      # the system
    | ^clockreplay:\ .*(?:exec|denied) | ^sandbox-exec:                                 # our own
    """,
    re.VERBOSE | re.MULTILINE,
)
_JAVA_CRASHED = b"Exception in thread"
_CODES_OF_AN_ORDERLY_EXIT = range(3)


def how_it_ended(run: Run) -> str:
    if run.limit:
        return run.limit.passing
    if run.refused is not None:
        return f"it crashed when it was refused {run.refused or 'something outside its folder'}"
    if run.status is Status.CRASHED and run.code < 0:
        name = signal.Signals(-run.code).name if -run.code in list(signal.Signals) else -run.code
        return f"it crashed ({name})"
    if run.status is Status.CRASHED and not run.errors:
        return f"it crashed or gave up, with exit code {run.code}"
    return {
        Status.CRASHED: f"it crashed, with exit code {run.code}",
        Status.TIMED_OUT: "it did not end in time",
        Status.FLOODED: f"it flooded its output with more than {run.most_bytes // 1024**2} MiB",
        Status.CANCELLED: "the time for the whole test ran out",
    }.get(run.status, "it ended")


def unflushed(run: Run) -> str | None:
    """Warn of a buffer, if the run ended in a way that need not write that out."""
    if run.status is Status.CRASHED:
        is_sudden = run.code not in _CODES_OF_AN_ORDERLY_EXIT or _JAVA_CRASHED in run.errors
        return _UNFLUSHED if is_sudden else None
    return _UNFLUSHED if run.status in (Status.TIMED_OUT, Status.PASSED_A_LIMIT) else None


def what_to_look_for(run: Run) -> str | None:
    """Advise on a run that did not end well, and say nothing of one that did."""
    if run.status in (Status.TIMED_OUT, Status.FLOODED):
        return _ENDLESS_LOOP
    if run.refused is not None:
        return _CONFINED
    if run.limit:
        return "Look for an endless loop, or for something that grows with every move or deck."
    if run.source:
        return "Look at the values that this line uses, and at where they come from."
    if run.status is Status.CRASHED and error_lines(run.errors):
        return "Start from the errors that it wrote."
    if run.status is Status.CRASHED and run.code in _CODES_OF_AN_ORDERLY_EXIT:
        return "Look for the place at which it exits with that code."
    if run.status is Status.CRASHED:
        return "Look for an index that is out of range, or a card taken from an empty pile."
    return None


def refuse_if_it_does_not_start(run: Run) -> None:
    if run.status is Status.CRASHED and _DOES_NOT_START.search(run.errors):
        advice = "Mend the error below, or install what it needs."
        raise InputError("the program does not start", advice, details=what_it_wrote(run))


def may_want_a_file(run: Run) -> bool:
    """Tell whether it missed a file, or left stdin unread for no other reason, such as a typo."""
    if run.was_stopped or run.refused is not None:
        return False
    if _NO_SUCH_FILE.search(run.errors):
        return True
    has_another_error = run.errors.strip() and not _ABOUT_A_FILE.search(_PATH.sub(b"", run.errors))
    return run.left_stdin_unread and not has_another_error

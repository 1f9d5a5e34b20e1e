"""Read from a program's errors what the system refused it."""

import re

_REFUSAL = re.compile(
    r"(?i)permission denied|operation not permitted|AccessDeniedException|path .* is denied"
)
_PATH = re.compile(
    r"""
      (?:denied|permitted)[:,]\ (?:\w+\ )?['"](?P<after>.+?)['"]   # Permission denied: '/a'
    | Exception:\ (?P<java>.+)\ \((?:Permission|Operation)         # …Exception: /a (Permission…)
    | AccessDeniedException:\ (?P<newer_java>.+)
    | path\ ['"](?P<c_sharp>.+)['"]\ is\ denied                    # the path '/a' is denied
    | (?P<before>[^\s:'"]*/[^:'"]*)['"]?:\ (?:Permission|Operation) # /a: Permission denied
    """,
    re.VERBOSE,
)
_LONGEST_LINE = 1000


def refusal_in(errors: str) -> str | None:
    """Return the path that was refused, "" if the refusal names none, or None if there was none."""
    lines = [line[:_LONGEST_LINE] for line in errors.splitlines()]
    refusals = list(filter(_REFUSAL.search, lines))
    for found in filter(None, map(_PATH.search, refusals)):
        return next(filter(None, found.groups()))
    return "" if refusals else None

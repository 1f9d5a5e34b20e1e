"""The optional extra `pictures`."""

from collections.abc import Iterator
from contextlib import contextmanager

from clockreplay.errors import InputError


@contextmanager
def needing_pictures(purpose: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"{purpose} needs {error.name}, which is not installed",
            'In the clockreplay folder, run: pip install ".[pictures]"',
        ) from None

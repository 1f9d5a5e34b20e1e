"""Run a program so that it can neither hang us, nor flood us, nor outlive us.

Its input and output are files, not pipes. So it may leave its input unread, and a child that
holds its output open keeps nobody waiting.
"""

import os
import re
import subprocess
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from math import inf
from pathlib import Path
from typing import BinaryIO, NamedTuple

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.judge.asking import ask_where_it_is
from clockreplay.judge.confinement.fresh_folder import copy_for_a_run, remove
from clockreplay.judge.confinement.limits import Limit, Watch, died_of_a_large_file
from clockreplay.judge.confinement.refusals import refusal_in
from clockreplay.judge.confinement.rights import Confinement
from clockreplay.judge.errors import text_of
from clockreplay.judge.processes import process_group
from clockreplay.judge.room import make_sure_of_room, needing_room
from clockreplay.judge.run import OUTPUT_BYTES, Run, SourceLine, Status
from clockreplay.judge.run_files import RunFiles, both_ends_of, start_of
from clockreplay.workers import in_order

# Python would otherwise buffer its answers, write suit signs in the locale's encoding, and leave a
# cache among its author's files.
_FOR_PYTHON = {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1"}
_FILE_ARGUMENT = re.compile(r"\{\}(\.\w+)?")  # {} or {}.txt
_BYTES_LOOKED_AT = 256 * 1024
_SECONDS_BETWEEN_LOOKS = 0.01
_SECONDS_OF_GRACE = 0.15  # for a program that is known to linger after its answer
_SECONDS_OF_SILENCE = 2
_TIMES_THE_SLOWEST, _LEAST_SECONDS = 10, 0.5  # for a program that is known to hang on some decks
_MOST_RUNS_PAST_A_LIMIT = 5  # enough to find a deck that brings it on
# A file cannot be run while it is open for writing, and a new child holds all that we have open.
_COPYING_OR_STARTING = threading.Lock()


class Launch(NamedTuple):
    """Say how to start a program. With no `confinement`, it is a command that runs as typed."""

    command: Sequence[str]
    confinement: Confinement | None = None
    work: Path | None = None  # each run gets a copy of this as its folder
    start_in: Path = Path()  # below the folder of the run, unless it is absolute
    input_file: str | None = None  # the name under which it finds its decks
    output_file: str | None = None
    errors_kept: int = 4000  # so many bytes from each end
    line_in: Callable[[str], SourceLine | None] = lambda traceback: None

    @property
    def has_a_folder_for_each_run(self) -> bool:
        return bool(self.confinement or self.input_file or self.output_file)


class Patience(NamedTuple):
    """Say when one run is ended before its timeout."""

    most_bytes: int = OUTPUT_BYTES
    lines_awaited: int = 0  # until it has printed so many, it may not fall silent for long
    is_for_one_deck: bool = False


_USUAL_PATIENCE = Patience()


@dataclass
class Program:
    """Run one command again and again, each time with its files in a new part of `folder`."""

    launch: Launch
    folder: Path
    timeout: float
    jobs: int
    deadline: float = inf
    has_answered: Callable[[bytes], bool] = lambda output: False
    lingers: bool = False  # it goes on after its answer, so a run of one game is ended there
    _past_a_limit: list[Run] = field(default_factory=list)
    _floods: bool = False  # it has flooded on one deck, so from now on that is cut short
    _hangs: bool = False  # it has had a whole timeout for one deck, and gave no answer
    _slowest: float = 0  # of the runs on one deck that ended by themselves, or at their answers
    _cancelled: threading.Event = field(default_factory=threading.Event)
    _numbers: Iterator[int] = field(default_factory=count)

    @property
    def last_straw(self) -> Run | None:
        """Return a run that passed a limit, once so many have that it is not started again."""
        is_too_often = len(self._past_a_limit) >= _MOST_RUNS_PAST_A_LIMIT
        return self._past_a_limit[0] if is_too_often else None

    def runs(
        self, inputs: Iterable[bytes], most_bytes: int = OUTPUT_BYTES
    ) -> Generator[Run, None, None]:
        """Yield a run for each input, in order, until one is cancelled."""
        run_on = partial(self._run_on_one_deck, most_bytes)
        try:
            with closing(in_order(run_on, inputs, self.jobs, self._cancelled.set)) as runs:
                for _, run in runs:
                    if run.status is Status.CANCELLED:
                        return
                    yield run
        finally:
            self._cancelled.clear()

    def cost_of(self, run: Run) -> float:
        """Return the share of the nearest limit that a run used, if it ended by itself."""
        shares = run.seconds / self.timeout, len(run.output) / OUTPUT_BYTES, run.share_of_a_limit
        return 0 if run.was_stopped else max(shares)

    def _run_on_one_deck(self, most_bytes: int, text: bytes) -> Run:
        most_bytes = min(most_bytes, limits.GAME_BYTES) if self._floods else most_bytes
        ends_at_an_answer = self.lingers
        run = self.run(text, patience=Patience(most_bytes, is_for_one_deck=True))
        self._floods |= run.status is Status.FLOODED
        is_endless = run.status in (Status.TIMED_OUT, Status.FLOODED)
        has_answered = is_endless and self.has_answered(run.output)
        self.lingers |= has_answered
        self._hangs |= run.status is Status.TIMED_OUT and not has_answered
        if not run.was_stopped or (has_answered and ends_at_an_answer):
            self._slowest = max(self._slowest, run.seconds)
        return run

    def _seconds_allowed(self, patience: Patience) -> float:
        """Return the timeout. One endless run settles the verdict, so the others get less."""
        if not (patience.is_for_one_deck and self._hangs and self._slowest):
            return self.timeout
        return min(self.timeout, max(_TIMES_THE_SLOWEST * self._slowest, _LEAST_SECONDS))

    @needing_room()
    def run(
        self,
        text: bytes,
        bytes_if_stopped: int = _BYTES_LOOKED_AT,
        patience: Patience = _USUAL_PATIENCE,
    ) -> Run:
        """Make one run. If it has to be stopped, keep only the start of what may be a flood."""
        if self.last_straw:
            return Run(b"", b"", Status.CANCELLED, 0, time.monotonic(), time.monotonic())
        place = RunFiles(self.folder / f"run-{next(self._numbers)}")
        try:
            self._make_its_folder(place)
            run = self._run_in(place, text, bytes_if_stopped, patience)
            make_sure_of_room(self.folder, has_crashed=run.status is Status.CRASHED)
        finally:
            remove(place.root)
        self._past_a_limit += [run] if run.limit else []
        return run

    def _run_in(
        self, place: RunFiles, text: bytes, bytes_if_stopped: int, patience: Patience
    ) -> Run:
        for_stdin = self._write_decks(text, place)
        watch = Watch(place.home) if self.launch.confinement else None
        with (
            open(for_stdin or os.devnull, "rb", buffering=0) as stdin,
            self._started(stdin, place) as process,
        ):
            started = time.monotonic()
            status = self._wait(process, place, watch, patience)
            ended = time.monotonic()
            # The program shares this open file, so its reading moves our place in it too.
            is_unread = bool(for_stdin and text) and stdin.tell() == 0
            kept = bytes_if_stopped if status.is_a_stop else OUTPUT_BYTES
            output = start_of(self._printed(place), kept)
            errors = traceback = both_ends_of(place.stderr, self.launch.errors_kept)
            is_endless = status in (Status.TIMED_OUT, Status.FLOODED)
            if is_endless and not (self.lingers and self.has_answered(output)):
                traceback = ask_where_it_is(process, self.launch.command[0], place)
        code, errors = process.returncode, self._without_our_folders(errors, place)
        run = Run(output, errors, status, code, started, ended, patience.most_bytes, is_unread)
        traceback = self._without_our_folders(traceback, place)
        run = run._replace(source=self.launch.line_in(text_of(traceback)))
        if watch is None:
            return run
        if status is Status.CRASHED and died_of_a_large_file(code, errors):
            return run._replace(status=Status.PASSED_A_LIMIT, limit=Limit.ONE_FILE)
        refused = refusal_in(text_of(errors)) if status is Status.CRASHED else None
        return run._replace(limit=watch.passed, share_of_a_limit=watch.share, refused=refused)

    def _without_our_folders(self, errors: bytes, place: RunFiles) -> bytes:
        """Name each file of the run as its author would."""
        start = place.home / self.launch.start_in
        for folder in (os.path.join(start, "."), start, place.home):
            errors = errors.replace(os.fsencode(folder) + os.sep.encode(), b"")
        return errors

    def _printed(self, place: RunFiles) -> Path:
        name = self.launch.output_file
        return self._named(name, place) if name else place.stdout

    def _named(self, name: str, place: RunFiles) -> Path:
        """Return the file that the program finds under this name."""
        return place.home / self.launch.start_in / name

    def _make_its_folder(self, place: RunFiles) -> None:
        place.root.mkdir()
        if self.launch.work is None:
            place.home.mkdir()
            return
        # The work may hold the input and the output of its author's last run.
        names = self.launch.input_file, self.launch.output_file
        stale = [self._named(name, place) for name in names if name]
        with _COPYING_OR_STARTING:
            copy_for_a_run(self.launch.work, place.home, stale)

    def _write_decks(self, text: bytes, place: RunFiles) -> Path | None:
        """Write the decks to each file that the program opens, or else return the one for stdin."""
        named = list(map(place.decks, filter(_FILE_ARGUMENT.fullmatch, self.launch.command)))
        named += [self._named(self.launch.input_file, place)] if self.launch.input_file else []
        for path in named or [place.decks()]:
            path.write_bytes(text)
        return None if named else place.decks()

    @contextmanager
    def _started(self, stdin: BinaryIO, place: RunFiles) -> Iterator["subprocess.Popen[bytes]"]:
        launch, has_a_folder = self.launch, self.launch.has_a_folder_for_each_run
        command = [
            str(place.decks(word)) if _FILE_ARGUMENT.fullmatch(word) else word
            for word in launch.command
        ]
        with ExitStack() as stack:
            options: dict[str, object] = {
                "cwd": place.home / launch.start_in if has_a_folder else None,
                "stdin": stdin,
                "stdout": stack.enter_context(open(place.stdout, "wb")),
                "stderr": stack.enter_context(open(place.stderr, "wb")),
            }
            if launch.confinement:
                # It may open its streams again by name, as in /dev/stdin.
                own = launch.confinement.reading(place.root).writing(*place.root.iterdir())
                start, variables = own.start, own.environment(place.home)
            else:
                start, variables = process_group, dict(os.environ)
                command = with_whole_paths(command) if has_a_folder else command
            try:
                with _COPYING_OR_STARTING if launch.work else nullcontext():
                    process = stack.enter_context(
                        start(command, env=variables | _FOR_PYTHON, **options)
                    )
            except (OSError, ValueError) as error:
                why = getattr(error, "strerror", None) or error
                advice = "Compile it, or put its interpreter first: python3 clock.py."
                raise InputError(f"this cannot be run ({why})", advice, source=command[0]) from None
            yield process

    def _wait(
        self,
        process: "subprocess.Popen[bytes]",
        place: RunFiles,
        watch: Watch | None,
        patience: Patience,
    ) -> Status:
        files, started = [self._printed(place), place.stdout, place.stderr], time.monotonic()
        next_look, last_printed, last_heard = started + _SECONDS_OF_GRACE, 0, started
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SECONDS_BETWEEN_LOOKS)
            printed = max(path.stat().st_size if path.is_file() else 0 for path in files)
            if printed > patience.most_bytes:
                return Status.FLOODED
            if watch:
                watch.look(process.pid, has_ended=process.returncode is not None)
                if watch.passed:
                    return Status.PASSED_A_LIMIT
            if process.returncode is not None:
                return Status.CRASHED if process.returncode else Status.EXITED
            now = time.monotonic()
            if now - started > self._seconds_allowed(patience):
                return Status.TIMED_OUT
            if printed > last_printed:
                last_printed, last_heard = printed, now
            elif patience.lines_awaited and now - last_heard > _SECONDS_OF_SILENCE:
                if start_of(files[0], _BYTES_LOOKED_AT).count(b"\n") < patience.lines_awaited:
                    return Status.TIMED_OUT
                last_heard = inf
            if now > self.deadline or self._cancelled.is_set():
                return Status.CANCELLED
            if patience.is_for_one_deck and self.lingers and now > next_look:
                next_look = now + _SECONDS_OF_GRACE
                if self.has_answered(start_of(files[0], _BYTES_LOOKED_AT)):
                    return Status.TIMED_OUT


def with_whole_paths(words: Sequence[str]) -> list[str]:
    """Make each word that names a file absolute, so that it is found from any folder."""
    return [os.path.abspath(word) if os.path.isfile(word) else word for word in words]

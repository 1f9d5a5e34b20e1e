"""A real pseudo-terminal, with a screen that can be read."""

import time
from contextlib import suppress

import pexpect
import pyte

from tests.helpers import environment


class Terminal:
    def __init__(self, script, folder, **changes):
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.child = pexpect.spawn(
            "sh", ["-c", script], cwd=folder, env=environment(**changes), dimensions=(24, 80)
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "".join(line.rstrip() + "\n" for line in self.screen.display)

    def read(self):
        """Until the program falls quiet, so that no screen is caught half drawn."""
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                more = self.child.read_nonblocking(65536, 0.05)
                self.raw += more
                self._stream.feed(more)

    def expect(self, *words):
        deadline = time.monotonic() + 30
        self.read()
        while not all(word in self.text for word in words):
            assert time.monotonic() < deadline, f"no {words} in:\n{self.text}"
            self.read()

    def press(self, keys, *words):
        self.child.send(keys)
        self.expect(*words)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def exit_code(self):
        self.child.expect(pexpect.EOF)
        self.raw += self.child.before
        self.child.close()
        return self.child.exitstatus

"""What a confined program may read and write, and which variables it is given."""

import os
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from glob import glob
from pathlib import Path
from typing import Any

from clockreplay.judge.confinement.limits import limit_this_process
from clockreplay.judge.confinement.macos import sandboxed
from clockreplay.judge.processes import process_group

# The system's own files. Only these of /etc are named, since others there may hold a secret.
_SYSTEM = """
    /bin /sbin /lib* /usr /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm
    /dev/zero /dev/random /dev/urandom
    /etc/ld.so.* /etc/ld-musl* /etc/passwd /etc/group /etc/nsswitch.conf /etc/hosts /etc/os-release
    /etc/localtime /etc/timezone /etc/terminfo /etc/crypto-policies /etc/ssl/openssl*
    /etc/pki/tls/openssl* /etc/python* /etc/perl /etc/java* /etc/mono /etc/dotnet /etc/clang
    /nix/store /snap /home/linuxbrew/.linuxbrew /opt/homebrew /opt/local
    /System/Library /System/Cryptexes /System/Volumes/Preboot /Library/Apple /Library/Developer
    /Library/Frameworks /Library/Java /Applications/Xcode*.app /var/db/timezone /var/select
"""
# These of the user's variables are passed on. Any other may hold a secret.
_PASSED_ON = (
    *("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TERM", "TZ"),
    *("PYTHONHOME", "JAVA_HOME", "DOTNET_ROOT", "SDKROOT", "DEVELOPER_DIR"),
    *("SYSTEMROOT", "COMSPEC", "PATHEXT", "PROGRAMFILES", "PROGRAMFILES(X86)", "APPDATA"),
)
# Each of these lists the folders in which some tool looks for what is installed.
_SEARCH_PATHS = (
    *("PYTHONPATH", "NODE_PATH", "LD_LIBRARY_PATH"),
    *("LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"),
)
_NAMES_OF_HOME = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")


@dataclass(frozen=True, eq=False)
class Confinement:
    """Hold what a program gets, besides the fresh folder of each run."""

    is_enforced: bool  # by the system; otherwise only its folder, variables and limits are ours
    private: tuple[Path, ...] = ()  # no tool's folder opens one of these
    readable: tuple[Path, ...] = ()
    writable: tuple[Path, ...] = (Path(os.devnull),)
    variables: Mapping[str, str] = field(default_factory=dict)

    def reading(self, *paths: Path) -> "Confinement":
        return replace(self, readable=(*self.readable, *paths))

    def writing(self, *paths: Path) -> "Confinement":
        return replace(self, writable=(*self.writable, *paths))

    def with_tools(self, paths: Iterable[str | Path]) -> "Confinement":
        """Let it read these files and folders, but for anything private that lies in them."""
        real = (Path(os.path.realpath(path)) for path in paths if os.path.exists(path))
        every = {*self.readable, *(part for path in real for part in self._public_parts(path))}
        # Each run pays for each path.
        outermost = (path for path in every if every.isdisjoint(path.parents))
        return replace(self, readable=tuple(outermost))

    def _public_parts(self, path: Path) -> Iterator[Path]:
        if not any(private.is_relative_to(path) for private in self.private):
            yield path
        elif path not in self.private:
            with suppress(OSError):
                for part in (part for part in path.iterdir() if not part.is_symlink()):
                    yield from self._public_parts(part)

    def setting(self, variables: Mapping[str, str]) -> "Confinement":
        return replace(self, variables={**self.variables, **variables})

    def searching(self, name: str, *folders: str) -> "Confinement":
        """Put these folders in front of those that a variable such as PATH lists."""
        listed = filter(None, [*folders, self.variables.get(name)])
        return self.setting({name: os.pathsep.join(listed)})

    def environment(self, home: Path) -> dict[str, str]:
        return {**self.variables, **dict.fromkeys(_NAMES_OF_HOME, str(home))}

    def start(
        self, command: list[str], **options: Any
    ) -> AbstractContextManager["subprocess.Popen[bytes]"]:
        """Start a command for the length of a `with` block. The options are those of `Popen`."""
        if sys.platform == "linux" and self.is_enforced:
            from clockreplay.judge.confinement import linux

            return linux.started(command, self.readable, self.writable, **options)
        if sys.platform == "darwin" and self.is_enforced:
            command = sandboxed(command, self.readable, self.writable)
        limit = None if sys.platform == "win32" else limit_this_process
        return process_group(command, preexec_fn=limit, **options)


def confine(is_enforced: bool, classes: Sequence[str] = ()) -> Confinement:
    """Return what every program gets, whatever its language. `classes` are the pupils' work."""
    private = [os.path.expanduser("~"), os.curdir, tempfile.gettempdir(), *classes]
    variables = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    # Python would look for the packages of `pip install --user` in the home of the run.
    variables["PYTHONUSERBASE"] = site.getuserbase()
    # .NET would keep its code in a file that is past our limit, and open a socket for debuggers.
    variables |= {"DOTNET_EnableWriteXorExecute": "0", "DOTNET_EnableDiagnostics": "0"}
    real = tuple(Path(os.path.realpath(path)) for path in private)
    confinement = Confinement(is_enforced, real, variables=variables)
    confinement = confinement.with_tools(
        path for pattern in _SYSTEM.split() for path in glob(pattern)
    )
    for name in filter(os.environ.get, _SEARCH_PATHS):
        folders = list(map(os.path.abspath, os.environ[name].split(os.pathsep)))
        confinement = confinement.searching(name, *folders).with_tools(folders)
    return confinement

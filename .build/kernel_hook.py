"""Compiles the kernel as the package is built. Whatever goes wrong here, the install goes on."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

SURVEY = "clockreplay/survey"
LIBRARY = "libkernel.dll" if sys.platform == "win32" else "libkernel.so"
OLDEST_MACOS = 11

# A compiler that pip can install. It unpacks to 440 MB, so it is the last resort.
ZIG = "ziglang>=0.15.2,<0.18"
ZIG_PLATFORMS = re.compile(
    r"win32|win_(amd64|arm64)|macosx_12_0_(arm64|x86_64)"
    r"|(manylinux_2_17|musllinux_1_1)_(i686|x86_64|aarch64|armv7l|ppc64le|s390x)"
)
# Left to itself, zig would use every instruction that the building machine has.
ZIG_COMMAND = [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline"]


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        needed = is_wanted() and system_compiler() is None
        return [ZIG] if needed and any(map(ZIG_PLATFORMS.fullmatch, platform_tags())) else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        survey, library = Path(self.root, SURVEY), Path(self.scratch.name, LIBRARY)
        compiler = is_wanted() and (system_compiler() or (find_spec("ziglang") and ZIG_COMMAND))
        fault = build(compiler, survey / "kernel.c", library) if compiler else "no compiler is used"
        if fault:
            self.app.display_warning(f"search and stats will be slow, with no kernel: {fault}")
        if version == "editable":
            (survey / LIBRARY).unlink(missing_ok=True)  # it may be older than the source
            if not fault:
                shutil.copy(library, survey)
        elif not fault:
            # ctypes needs no particular Python, and the file makes no claim to be manylinux.
            build_data.update(pure_python=False, tag=f"py3-none-{platform_tag()}")
            build_data["force_include"][str(library)] = f"{SURVEY}/{LIBRARY}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


def platform_tag() -> str:
    tag = next(t for t in platform_tags() if not t.startswith(("many", "musl")))
    return re.sub(r"^macosx_\d+_\d+", f"macosx_{OLDEST_MACOS}_0", tag)


def is_wanted() -> bool:
    return os.environ.get("CLOCKREPLAY_KERNEL", "").lower() != "none"


def system_compiler() -> list[str] | None:
    """Return the first compiler that works. Some are stubs, or build for another kind of Python."""
    chosen = os.environ.get("CC", "")
    named = [chosen] if chosen else []
    if not os.path.exists(chosen):
        with suppress(ValueError):  # a lone quote; the probe then fails, like any bad name
            named = shlex.split(chosen, posix=os.name != "nt")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <stdint.h>\nuint8_t probe(void) { return 0; }\n")
        for compiler in (named, ["cc"], ["gcc"], ["clang"]):
            if compiler and not build(compiler, source, Path(folder, LIBRARY)):
                return compiler
    return None


def platform_flags(compiler: list[str]) -> list[str]:
    if sys.platform != "win32":
        return ["-fPIC", *[f"-mmacosx-version-min={OLDEST_MACOS}.0"] * (sys.platform == "darwin")]
    # There gcc may store wide vectors on a stack that it has not aligned, and crash. One that is
    # too old for this flag fails the probe, and so is passed over.
    is_gcc = not re.search("clang|zig", " ".join(compiler))
    return ["-Wa,-muse-unaligned-vector-move"] if is_gcc else []


def build(compiler: list[str], source: Path, library: Path) -> str:
    """Compile the source and load the result. Return what went wrong, or nothing."""
    flags = ["-O3", "-std=c11", "-shared", *platform_flags(compiler)]
    load = [sys.executable, "-c", "import ctypes, sys; ctypes.CDLL(sys.argv[1])", str(library)]
    caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(library.parent))
    for command in ([*compiler, *flags, str(source), "-o", str(library)], load):
        try:
            subprocess.run(
                command, env=os.environ | caches, capture_output=True, check=True, timeout=600
            )
        except (OSError, subprocess.SubprocessError) as error:
            said = getattr(error, "stderr", None) or b""
            return f"{error}\n{said.decode(errors='replace')}"
    return ""

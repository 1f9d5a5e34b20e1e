"""The build hook, which must give a wheel whatever the compilers do."""

import runpy
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.helpers import ROOT, environment, needs_kernel, slow_cases

BUILD = """
from hatchling import build
print(*build.get_requires_for_build_wheel())
build.build_wheel("dist")
"""


@pytest.fixture
def project(tmp_path):
    for folder in ("clockreplay", ".build"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def build(project, **settings):
    """Whether zig was asked for, the wheel has a kernel, and it is for any system."""
    done = subprocess.run(
        [sys.executable, "-c", BUILD],
        cwd=project,
        env=environment(**{"CLOCKREPLAY_KERNEL": "", "CC": "", **settings}),
        capture_output=True,
        check=True,
    )
    [wheel] = (project / "dist").iterdir()
    has_kernel = any("libkernel" in name for name in zipfile.ZipFile(wheel).namelist())
    return b"ziglang" in done.stdout, has_kernel, wheel.name.endswith("-any.whl")


@needs_kernel
@pytest.mark.skipif(not shutil.which("cc"), reason="there is no system compiler")
@pytest.mark.parametrize("named", ["true", *slow_cases("o'brien/cc")])
def test_a_compiler_that_does_not_work_is_passed_over_for_one_that_does(project, named):
    assert build(project, CC=named) == (False, True, False)


def test_with_no_compiler_zig_is_asked_for_and_its_absence_is_survived(project):
    assert build(project, PATH="") == (True, False, True)


def test_a_failed_compile_is_survived(project):
    (project / "clockreplay/survey/kernel.c").write_text("not C")
    assert build(project)[1:] == (False, True)


def test_the_kernel_can_be_declined(project):
    assert build(project, PATH="", CLOCKREPLAY_KERNEL="none") == (False, False, True)


def test_a_wheel_for_macos_is_tagged_with_the_version_that_it_was_compiled_for(monkeypatch):
    monkeypatch.setattr("packaging.tags.platform_tags", lambda: ["macosx_15_0_arm64"])
    hook = runpy.run_path(str(ROOT / ".build/kernel_hook.py"))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        flags = hook["platform_flags"](["cc"])
    assert (hook["platform_tag"](), flags[-1]) == ("macosx_11_0_arm64", "-mmacosx-version-min=11.0")

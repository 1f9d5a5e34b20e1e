"""A confined program can reach nothing outside its folder. It is tried on the test's own files."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from clockreplay.judge.confinement.macos import sandboxed
from clockreplay.judge.confinement.rights import Confinement, confine
from clockreplay.judge.processes import process_group
from clockreplay.judge.programs.launch import launch_found
from clockreplay.judge.programs.source import Found
from clockreplay.judge.runner import Program
from tests.helpers import needs
from tests.judge.works import C_MAIN, PYTHON, C, everything_in, lay_out

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is tried")

IMPORTS = "import os, resource, shutil, signal, socket, subprocess, tempfile"


@pytest.fixture
def teacher(tmp_path):
    return lay_out(tmp_path / "teacher", {"marks.txt": "secret", "empty/.keep": ""})


@pytest.fixture
def printed_by(tmp_path, teacher):
    """Run some Python as a pupil's, and return what it printed, or the name of its error."""

    def run(code, confinement=None):
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        source = f"{IMPORTS}\nT = {str(teacher)!r}; M = T + '/marks.txt'\n{code}"
        work = lay_out(folder / "copy", {"clock.py": source})
        launch = launch_found(Found(work / "clock.py", work), folder, confinement or confine(True))
        done = Program(launch, folder, timeout=20, jobs=1).run(b"")
        if done.errors:
            return done.errors.decode().splitlines()[-1].partition(":")[0]
        return done.output.decode().strip()

    return run


def state_of(folder):
    return everything_in(folder), [path.stat()[::8] for path in sorted(folder.rglob("*"))]


HARMS = [
    "open(M, 'w')",
    "open(M, 'a').write('x')",
    "open(T + '/new', 'w')",
    "os.remove(M)",
    "os.rename(M, 'mine')",
    "os.truncate(M, 0)",
    "os.open(M, os.O_RDONLY | os.O_TRUNC)",
    "os.link(M, 'mine'); open('mine', 'w')",
    "os.symlink(M, 'mine'); open('mine', 'w')",
    "shutil.rmtree(T + '/empty')",
    "os.chmod(M, 0)",
    "os.utime(M, (0, 0))",
    "subprocess.run(['rm', M])",
]


@pytest.mark.parametrize("harm", HARMS)
def test_no_file_outside_is_changed_even_if_it_may_be_read(printed_by, teacher, harm):
    before = state_of(teacher)
    printed_by(harm, confine(True).reading(teacher))
    assert state_of(teacher) == before
    printed_by(harm, confine(False))
    assert state_of(teacher) != before


@pytest.mark.parametrize("harm", HARMS)
def test_nor_on_the_first_linux_that_had_landlock(printed_by, teacher, monkeypatch, harm):
    monkeypatch.setattr("landlockpy._syscall.abi_version", lambda: 1)
    before = state_of(teacher)
    printed_by(harm, confine(True).reading(teacher))
    assert state_of(teacher) == before


@pytest.mark.parametrize(
    "prying",
    [
        "open(M).read()",
        "os.listdir(T)",
        "os.listdir('../..')",
        "open(f'/proc/{os.getppid()}/environ').read()",
        "open(f'/proc/{os.getppid()}/root' + M).read()",
        "os.kill(os.getppid(), 0)",
        "resource.prlimit(os.getppid(), resource.RLIMIT_CORE)",
    ],
)
def test_nothing_outside_is_read_and_we_are_not_reached(printed_by, prying):
    if "kill" in prying and pytest.importorskip("landlockpy").abi_version() < 6:
        pytest.skip("Linux guards signals from 6.12 on")
    assert printed_by(prying) == "PermissionError"
    assert printed_by(prying, confine(False)) == ""


@pytest.mark.parametrize(
    "kind", ["AF_INET SOCK_STREAM", "AF_INET SOCK_DGRAM", "AF_UNIX SOCK_STREAM"]
)
def test_no_server_is_reached(printed_by, kind):
    family, way = (getattr(socket, name) for name in kind.split())
    with socket.socket(family, way) as server, tempfile.TemporaryDirectory() as short:
        server.bind(f"{short}/s" if family is socket.AF_UNIX else ("127.0.0.1", 0))
        if way is socket.SOCK_STREAM:
            server.listen()
        calls = (
            f"s = socket.socket({family}, {way}); s.connect({server.getsockname()!r}); s.send(b'x')"
        )
        assert printed_by(calls) == "PermissionError"
        assert printed_by(calls, confine(False)) == ""


@pytest.mark.parametrize("is_enforced", [True, False])
def test_it_gets_none_of_the_users_other_variables(printed_by, monkeypatch, is_enforced):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    variables = printed_by("print(os.environ)", confine(is_enforced))
    assert "PATH" in variables
    assert "secret" not in variables


def test_its_own_folder_is_its_home_and_is_for_it_to_use(printed_by):
    code = """
open(os.path.expanduser("~/a"), "w").write("a")
os.mkdir("b"); shutil.copy2("a", "b/a"); os.replace("b/a", "c"); os.rmdir("b")
open(os.path.join(os.path.dirname(__file__), "d"), "w")
tempfile.mkstemp(dir=None, prefix="e"); open(os.devnull, "w"); open("/dev/stdin").read()
print(*sorted(name[0] for name in os.listdir()), file=open("/dev/stdout", "w"))
"""
    assert printed_by(code) == "a c c d e"


def test_nothing_that_it_starts_outlives_the_run(printed_by):
    child = int(printed_by("print(subprocess.Popen(['sleep', '20'], start_new_session=True).pid)"))
    try:
        psutil.Process(child).wait(timeout=5)
    except psutil.NoSuchProcess:
        return
    except psutil.TimeoutExpired:
        assert psutil.Process(child).status() == psutil.STATUS_ZOMBIE


def test_a_pupil_sees_no_other_pupil_and_changes_no_mark(cli, tmp_path):
    everywhere = [str(tmp_path / "class"), tempfile.gettempdir()]
    pries = f"""
import json
import os
for place in {everywhere}:
    assert not list(os.walk(place))
try:
    open({everywhere[0]!r} + "/bo.py", "w")
except PermissionError:
    pass
"""
    before = everything_in(lay_out("class", {"ann.py": pries + PYTHON, "bo.py": PYTHON}))
    assert cli("grade class").code == 0
    assert everything_in("class") == before


def test_a_class_stays_private_inside_a_folder_that_tools_may_read(
    printed_by, teacher, monkeypatch
):
    lay_out(teacher, {"class/bo.py": "", "library/cards.py": ""})
    monkeypatch.setenv("PYTHONPATH", str(teacher))
    confinement = confine(True, [str(teacher / "class")])
    assert printed_by("print(os.listdir(T + '/library'))", confinement) == "['cards.py']"
    assert printed_by("open(T + '/class/bo.py')", confinement) == "PermissionError"


def test_a_link_that_was_handed_in_brings_nobody_elses_file(cli, teacher):
    lay_out("class", {"ann/a.py": "print(open('data').read())", "bo/notes": "", "cy.py": PYTHON})
    Path("class/ann/data").symlink_to(teacher / "marks.txt")
    Path("class/bo/clock.py").symlink_to("../cy.py")
    ann, bo, _ = map(json.loads, cli("grade class --json --reports reports").out.splitlines())
    assert "it was refused data" in ann["summary"]
    assert "secret" not in Path("reports/ann-a.py.txt").read_text()
    assert (bo["verdict"], bo["summary"]) == (
        "untested",
        "This is a link that leads out of the work.",
    )


def test_nor_does_a_link_in_place_of_its_answers(cli, teacher):
    lay_out(".", {"ann.py": f"import os; os.symlink({str(teacher / 'marks.txt')!r}, 'out.txt')"})
    cli("grade ann.py --unconfined --output-file out.txt --reports reports")
    assert "secret" not in Path("reports/ann.py.txt").read_text()


def test_a_lone_file_reads_its_folder_and_writes_nothing_there(cli, tmp_path):
    reads = "import pathlib; pathlib.Path(__file__).with_name('notes.txt').read_text()\n"
    by_name = "open('notes.txt', 'w')\n"
    lay_out(".", {"clock.py": reads + by_name + PYTHON, "notes.txt": "mine"})
    assert cli("test clock.py --count 1").code == 0
    lay_out(".", {"clock.py": f"open({str(tmp_path / 'notes.txt')!r}, 'w')\n{PYTHON}"})
    assert cli("test -- clock.py").code != 0
    assert Path("notes.txt").read_text() == "mine"


def test_a_command_is_the_users_own(cli):
    lay_out(".", {"clock.py": f"open('log', 'w')\n{PYTHON}"})
    assert cli("test --count 1 --", sys.executable, "clock.py").code == 0
    assert Path("log").exists()


@needs("cc")
def test_the_compiler_is_confined_too(cli, teacher):
    lay_out("class", {"ann.c": f'#include "{teacher}/marks.txt"\n{C_MAIN}'})
    outcome = cli("grade class --reports reports --json")
    assert f"the compiler was refused {teacher}/marks.txt" in outcome.json["summary"]
    assert "secret" not in Path("reports/ann.c.txt").read_text()


@needs("cc")
def test_a_script_may_build_and_run_a_program_of_its_own(cli):
    script = '#!/bin/sh\ncd "$(dirname "$0")" && cc -x c clock.txt -o clock && exec ./clock\n'
    lay_out("ann", {"run.sh": script, "clock.txt": C}).joinpath("run.sh").chmod(0o755)
    assert cli("test ann --count 1").code == 0


@pytest.fixture
def leaky(monkeypatch):
    """Make the system's confinement do nothing, as it might on a system that we never tried."""
    monkeypatch.setattr(Confinement, "start", staticmethod(process_group))


def test_grade_refuses_where_a_program_gets_out(cli, tmp_path, leaky):
    lay_out("class", {"ann.py": f"open({str(tmp_path / 'ran')!r}, 'w')\n{PYTHON}"})
    cli("grade class").refused("wrote outside", "WSL", "virtual machine", "--unconfined")
    assert not Path("ran").exists()
    assert cli("grade class --unconfined").code == 0


def test_test_goes_on_there_and_says_so(cli, leaky):
    lay_out(".", {"clock.py": f"open('log', 'w')\n{PYTHON}"})
    outcome = cli("test clock.py --count 1")
    assert (outcome.code, os.listdir()) == (0, ["clock.py"])
    assert "runs with your own rights" in outcome.err


def test_grade_refuses_on_a_linux_with_no_landlock(cli, monkeypatch):
    def missing():
        raise OSError(38, "Function not implemented")

    monkeypatch.setattr("landlockpy._syscall.abi_version", missing)
    cli("grade", lay_out("class", {"ann.py": PYTHON})).refused("not implemented", "--unconfined")


def test_a_path_is_never_a_part_of_the_profile_for_macos():
    awkward = Path('/a")) (allow default')
    *parameters, flag, profile, program = sandboxed(["clock"], [awkward], [Path("/run")])
    assert (flag, program) == ("-p", "clock")
    assert f"PATH0={awkward}" in parameters
    assert "allow default" not in profile
    assert profile.count("file-write") == 1


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = lay_out(tmp_path / "home", {"diary.txt": "secret", "shared/diary.txt": "secret"})
    monkeypatch.setenv("HOME", str(folder))
    return folder


def first_on_the_path(monkeypatch, folder):
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")


def shim(path, command):
    lay_out(path.parent, {path.name: f'#!/bin/sh\nexec {command} "$@"\n'})
    path.chmod(0o755)
    return path.parent


@pytest.mark.parametrize("place", ["venv", "."])
def test_python_works_behind_a_shim_with_its_packages_and_opens_no_more(
    printed_by, home, monkeypatch, place
):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / place], check=True)
    [packages] = (home / place).glob("lib/*/site-packages")
    lay_out(packages, {"cards.py": "RANKS = 13"})
    real = home / place / "bin/python"
    first_on_the_path(monkeypatch, shim(home / ".pyenv/shims/python3", real))
    assert printed_by("import cards; print(cards.RANKS)") == "13"
    for diary in ("diary.txt", "shared/diary.txt"):
        assert printed_by(f"open({str(home / diary)!r})") == "PermissionError"


@needs("cc")
def test_a_tool_that_cannot_start_when_confined_is_nobodys_fault(cli, home, monkeypatch):
    hidden = shim(home / "tools/real-cc", "/usr/bin/cc") / "real-cc"
    first_on_the_path(monkeypatch, shim(home / "shims/cc", hidden))
    outcome = cli("grade --json", lay_out("class", {"ann.c": C}))
    assert "shims/cc does not work here" in outcome.err
    assert outcome.json["summary"].endswith("That is no fault of the pupil's.")

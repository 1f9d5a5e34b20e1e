"""The manual's examples run as printed, and it names every command and flag."""

import doctest
import re
import shutil
import subprocess

import pytest
import typer

import clockreplay as cr
from clockreplay.cli.main import app
from clockreplay.judge.programs.languages import SUFFIXES
from tests.helpers import DATA, ROOT, environment, needs_kernel

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}
COMMANDS = typer.main.get_command(app).commands


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", TEXTS[name], re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "console")])
@needs_kernel
def test_shell_examples(name, tmp_path):
    """A page's examples share a folder. `...` stands for anything, and stderr is included."""
    shutil.copytree(ROOT / "deals", tmp_path / "deals")
    for program in blocks(name, "python"):
        if header := re.match(r"# (\w+\.py)", program):
            (tmp_path / header[1]).write_text(program)
    settings = environment()
    for example in re.split(r"(?m)^\$ ", "".join(blocks(name, "console")))[1:]:
        command, _, printed = example.partition("\n")
        found = subprocess.run(
            ["sh", "-c", f"exec 2>&1; {command}"], cwd=tmp_path, env=settings, capture_output=True
        ).stdout.decode()
        assert doctest.OutputChecker().check_output(printed, found, doctest.ELLIPSIS), found


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "pycon")])
def test_python_examples(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest(
        "".join(blocks(name, "pycon")), {}, name, name, 0
    )
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_documented_with_its_flags(name):
    sections = re.split(r"(?m)^## ", TEXTS["commands.md"])
    [section] = [text for text in sections if f"`{name}`" in text.partition("\n")[0]]
    [common] = [text for text in sections if text.startswith("Common options")]
    for parameter in COMMANDS[name].params:
        for flag in (*parameter.opts, *parameter.secondary_opts):
            assert not flag.startswith("-") or re.search(rf"`{flag}\b", section + common), flag


def test_each_public_name_is_documented():
    assert [name for name in cr.__all__ if not re.search(rf"`{name}\b", TEXTS["api.md"])] == []


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for name, text in TEXTS.items():
        for target in re.findall(r"\]\(([^)#]+)", text):
            assert (PAGES[name].parent / target).exists(), target
    assert [name for name in PAGES if f"docs/{name}" not in TEXTS["README.md"]] == ["README.md"]


def test_the_readme_quotes_a_report_that_is_run_on_another_page():
    [report] = blocks("README.md", "text")
    assert report in "".join(blocks("debugging.md", "console"))


def test_the_picture_of_a_loop_is_what_share_draws(cli, tmp_path):
    cli("share 42 --why -o loop.svg")
    assert (tmp_path / "loop.svg").read_bytes() == (ROOT / "docs/loop.svg").read_bytes()


def test_each_file_that_a_guide_to_the_code_names_is_there():
    files = [
        path.as_posix()
        for top in (".build", "clockreplay", "deals", "tests")
        for path in (ROOT / top, *(ROOT / top).rglob("*"))
    ]
    guides = [TEXTS["contributing.md"]]
    guides += [path.read_text("utf-8") for path in ROOT.glob("clockreplay/**/__init__.py")]
    named = {name for guide in guides for name in re.findall(r"`([\w./]+(?:\.py|\.c|/))`", guide)}
    missing = [n for n in named if not any(f.endswith("/" + n.rstrip("/")) for f in files)]
    assert (len(named) > 50, missing) == (True, [])


def test_the_table_for_teachers_is_what_grade_prints(cli):
    download, gradebook = DATA / "downloads/canvas.zip", DATA / "downloads/canvas.csv"
    [table] = blocks("marking.md", "text")
    assert cli("grade --column Clock", download, "--gradebook", gradebook).out == table


def test_the_manual_names_every_ending_of_a_program():
    assert [suffix for suffix in SUFFIXES if f"`{suffix}`" not in TEXTS["debugging.md"]] == []


def test_each_member_that_the_manual_names_is_there():
    played = cr.play(19, "watch")
    values = [played.deal.deck[0], played.deal, played.moves[0], played.result, played]
    values += [played.position(1), cr.load(19), cr.solve(19), cr.check(played)]
    table = dict(re.findall(r"(?m)^\| `(\w+)` \| (.*) \|$", TEXTS["api.md"]))
    for value in values:
        outside_brackets = re.sub(r" \(.*?\)", "", table[type(value).__name__])
        members = set(re.findall(r"`([a-z_]+)[`(]", outside_brackets)) - {"str", "print"}
        assert members
        assert [name for name in members if not hasattr(value, name)] == []

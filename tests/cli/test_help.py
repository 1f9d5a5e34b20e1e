import re
import shlex

import pytest
import typer

import clockreplay as cr
from clockreplay.cli.main import app, split_pairs
from clockreplay.game.order import Order

COMMANDS = typer.main.get_command(app).commands


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    monkeypatch.setattr("typer.rich_utils.MAX_WIDTH", 80)
    monkeypatch.setattr("typer.rich_utils.FORCE_TERMINAL", False)


def words(outcome):
    return " ".join(outcome.out.replace("│", " ").lower().split())


def test_the_main_help_groups_the_commands(cli, golden):
    assert cli("help") == cli("--help") == cli("")
    assert "".join(line.rstrip() + "\n" for line in cli("help").out.splitlines()) == golden


@pytest.mark.parametrize("name", COMMANDS)
def test_help_is_the_same_as_the_option(cli, name):
    assert cli(f"help {name}") == cli(f"{name} --help")


@pytest.mark.parametrize("name", COMMANDS)
def test_a_help_shows_every_flag_and_no_python_type(cli, name):
    text = cli(f"help {name}").out
    flags = [flag for one in COMMANDS[name].params for flag in (*one.opts, *one.secondary_opts)]
    shown = re.split(r"[\s,]+", text)
    assert [flag for flag in flags if flag.startswith("-") and flag not in shown] == []
    assert re.findall(r"<\w.*>|x>=|\b(?:str|int|bool|float|None)\b", text) == []


@pytest.mark.parametrize("name", COMMANDS)
def test_a_help_names_every_format(cli, name):
    formats = [one.type.choices for one in COMMANDS[name].params if "--format" in one.opts]
    assert ["json" in choices for choices in formats] == [True] * len(formats)
    assert ("--json" in cli(f"help {name}").out) == bool(formats)
    listed = re.findall(r"--format name write (.*?)\.", words(cli(f"help {name}")))
    assert [re.findall(r"\w+", re.sub(r"\(.*\)| or\b", "", text)) for text in listed] == [
        list(choices) for choices in formats
    ]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_help_has_examples_that_parse(cli, name):
    examples = re.findall(r"(?m)^ *clockreplay (\S+) (.*?) *(?:>.*)?$", cli(f"help {name}").out)
    assert examples
    for command, arguments in examples:
        COMMANDS[command].make_context(command, split_pairs([command, *shlex.split(arguments)])[1:])


@pytest.mark.parametrize("topic", ["rules", "orders", *COMMANDS])
def test_the_two_long_lists_stand_only_under_their_own_topics(cli, topic):
    text = words(cli(f"help {topic}"))
    assert {f"{rules} {rules.row.help}" in text for rules in cr.Rules} == {topic == "rules"}
    assert {f"{order} {order.meaning}" in text for order in Order} == {topic == "orders"}


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "help"])
def test_only_a_command_that_reads_deals_speaks_of_the_files_own_rules(cli, name):
    assert ("file's" in cli(f"help {name}").out) == (
        name not in ("search", "stats", "test", "grade", "assignment")
    )


def test_an_unknown_topic_is_refused(cli):
    cli("help dael").refused("dael", "rules or orders")

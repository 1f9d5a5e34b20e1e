from typing import Annotated

import typer

from clockreplay.cli import assignment_options as task
from clockreplay.cli import files, options, output
from clockreplay.judge.handout import handout
from clockreplay.phrases import series


def command(
    folder: Annotated[
        str, typer.Argument(metavar="DIR", help="DIR is the folder to write in, which may be new.")
    ],
    rules: task.Rules = None,
    order: task.Order = None,
    exact: task.Exact = False,
    one_deck: task.OneDeck = False,
    own_shuffle: task.OwnShuffle = False,
    stdin: task.Stdin = None,
    input_file: task.InputFile = None,
    output_file: task.OutputFile = None,
    force: options.Force = False,
) -> None:
    """Write a task to hand out, with sample decks and their answers.

    Give `grade` the same options when you mark it.

    Examples:
      clockreplay assignment task
      clockreplay assignment task --one-deck --input-file deck.txt
    """
    assignment = task.assignment_of(
        rules, order, exact, one_deck, own_shuffle, stdin, input_file, output_file
    )
    contents = handout(assignment)
    paths = files.paths_in_a_folder(folder, contents, force)
    for path, content in zip(paths, contents.values(), strict=True):
        with files.file_writer(path, force, str(stdin) if stdin else None) as write:
            write(content)
    output.note(f"{folder} now holds {series(contents)}")

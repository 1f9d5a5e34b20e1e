from dataclasses import replace
from typing import Annotated, NamedTuple

import typer

from clockreplay.cli import files, inputs, options, output
from clockreplay.cli.deal_changes import Changes
from clockreplay.cli.deal_sources import NewDeals
from clockreplay.cli.scene_files import write_scenes
from clockreplay.cli.worksheets import MOST_SHEETS, write_worksheets
from clockreplay.errors import InputError
from clockreplay.game.engine import Game, choice_point
from clockreplay.game.record import Record, require_seen, with_rules
from clockreplay.game.rules import WITH_SECOND_CHANCE
from clockreplay.game.solve import solve
from clockreplay.phrases import series
from clockreplay.sharing.page.build import MOST_DEALS
from clockreplay.sharing.scene import Scene, scene_of


class _Showing(NamedTuple):
    """Hold the options that say what is shown of a game."""

    at: str = "0"
    reveal: bool = False
    why: bool = False
    puzzle: bool = False
    swap: int | None = None


class _Room(NamedTuple):
    """Say how many deals fit in what is written, and what to call that."""

    most: int
    name: str


_ROOMS = {"sheet": _Room(MOST_SHEETS, "worksheets"), "html": _Room(MOST_DEALS, "a page")}
_ROOM_FOR_ONE = _Room(1, "a code or a picture")


def command(
    deal: options.Deal = None,
    title: options.Title = None,
    author: options.Author = None,
    message: options.Message = None,
    at: options.At = "0",
    reveal: options.Reveal = False,
    swap: options.Swap = None,
    why: Annotated[bool, typer.Option("--why", help="Draw the arrows and the loops.")] = False,
    puzzle: Annotated[
        bool, typer.Option("--puzzle", help="Open at the second chance, with the cards showing.")
    ] = False,
    sheet: Annotated[
        bool, typer.Option("--sheet", help="Write a worksheet for each deal, and a key apart.")
    ] = False,
    seed: options.FirstSeed = None,
    count: options.Count = None,
    winning: options.Winning = False,
    turned: options.Turned = None,
    loops: options.Loops = None,
    tricky: options.Tricky = False,
    difficulty: options.Difficulty = None,
    rules: options.Rules = None,
    order: options.Order = None,
    path: options.Output = files.STDOUT,
    force: options.Force = False,
) -> None:
    """Print a deal's share code, or write a page (.html) or a picture (.svg, .png).

    With no DEAL, it shares what `deal` would write.

    Examples:
      clockreplay share --winning --title "For Sam" -o gift.html
      clockreplay share --puzzle --count 6 -o set.html
      clockreplay share deal.yaml
      clockreplay share 42 --why -o loop.png
      clockreplay share class.yaml --sheet -o class.html
    """
    showing = _Showing(at, reveal, why, puzzle, swap)
    format = _format_of(path, showing, sheet)
    new = NewDeals(seed, count, winning, turned, loops, tricky, difficulty)
    new.refuse_beside({"a DEAL": deal})
    options.refuse_unused_order(order, deal)
    changes = Changes.parse({"title": title, "author": author, "notes": message}, [], fix=False)
    room = _ROOMS.get(format, _ROOM_FOR_ONE)
    if deal is None:
        records = _new_deals(new, rules, puzzle, room)
    elif room.most == 1:
        records = [inputs.one_deal(deal, rules, order, swap)]
    else:
        records = inputs.deals_up_to(room.most, room.name, deal, rules, order, swap)
    records = [changes.made_to(record) for record in records]
    if puzzle:  # a recorded game would give the answer away
        records = [replace(record, moves=None, result=None) for record in records]
    if puzzle and rules is None:
        records = [_with_a_second_chance(record) for record in records]
    if format == "sheet":
        write_worksheets(records, path, force, deal)
    elif format == "code":
        _print_code(records[0], showing)
    else:
        write_scenes(_scenes(records, showing), format, path, force, deal)


def _format_of(path: str, showing: _Showing, sheet: bool) -> str:
    """Return code, sheet, html, svg or png. Refuse options that cannot go together."""
    if showing.puzzle and showing.at != "0":
        problem = "--puzzle opens at the second chance, so it takes no --at"
        raise InputError(problem, "Leave one out.")
    if not sheet:
        return "code" if path == files.STDOUT else files.format_of(path, ("html", "svg", "png"))
    advice = "Write it as: clockreplay share FILE --sheet -o class.html"
    if showing != _Showing():
        raise InputError("a worksheet shows its deal just as it was dealt", advice)
    if path == files.STDOUT:
        raise InputError("--sheet needs -o", advice)
    files.format_of(path, ("html",))
    return "sheet"


def _new_deals(new: NewDeals, rules: str | None, puzzle: bool, room: _Room) -> list[Record]:
    if (new.count or 1) > room.most:
        problem = f"--count {new.count} is more than the limit of {room.most} for {room.name}"
        raise InputError(problem, "Ask for fewer." if room.most > 1 else "Add -o set.html.")
    records: list[Record] = []
    wanted, flag = (replace(new, tricky=True), "--puzzle") if puzzle else (new, "--tricky")
    if not wanted.make(records.append, rules, kept=False, puzzle_flag=flag):
        raise InputError("too few deals were found, so none was shared", "Ask for less.")
    return records


def _with_a_second_chance(record: Record) -> Record:
    return record if record.rules.row.second_chance else with_rules(record, WITH_SECOND_CHANCE[0])


def _scenes(records: list[Record], showing: _Showing) -> list[Scene]:
    scenes = []
    for record in records:
        with inputs.naming(record, records):
            scenes.append(_scene(record, showing))
    return scenes


def _scene(record: Record, showing: _Showing) -> Scene:
    game = inputs.played(record, showing.swap)
    if showing.why:
        require_seen(record, "--why")
    n = _choice_of(record, game) if showing.puzzle else inputs.move_number(game, showing.at)
    scene = scene_of(record, game, _chose_a_pile(record, showing))
    return scene._replace(n=n, reveal=showing.reveal or showing.puzzle, why=showing.why)


def _chose_a_pile(record: Record, showing: _Showing) -> bool:
    """Tell whether the sender made the second chance, with --swap or in the recorded moves."""
    return showing.swap is not None or bool(record.moves)


def _choice_of(record: Record, game: Game) -> int:
    """Return the move at which a puzzle opens. Refuse one that has no question, or no answer."""
    choice = choice_point(game)
    if choice and solve(game).winnable:
        return choice.n
    why = "no pile on offer wins" if choice else "it has no choice to make"
    problem = f"this deal is no puzzle under {game.rules}, since {why}"
    advice = "Make one with: clockreplay deal --tricky -o puzzle.yaml"
    raise InputError(problem, advice, source=record.source)


def _print_code(record: Record, showing: _Showing) -> None:
    require_seen(record, "--why" if showing.why else "a share code")
    scene = _scene(record, showing)
    parts = {
        f"the choice of pile {scene.game.swap}": _chose_a_pile(record, showing) and scene.game.swap,
        f"the {series(record.notes or [''])}": record.notes,
        "what is shown": scene.n or scene.reveal or scene.why,
    }
    if left_out := [part for part, is_given in parts.items() if is_given]:
        output.note(
            f"a code holds only the cards and the rules, so it leaves out {series(left_out)}; "
            "add -o for a page"
        )
    output.data(f"{scene.code}\n")

import re
import shlex
import signal
import termios

import pytest

import clockreplay as cr
from clockreplay.terminal.viewer.screen import screen
from clockreplay.terminal.viewer.stepper import Stepper
from clockreplay.words.narration import outcome
from tests.helpers import PROGRAM, game, slow_cases
from tests.terminal.terminal import Terminal

RUN = shlex.join(PROGRAM)
LEFT, RIGHT, DOWN = "\x1b[D", "\x1b[C", "\x1b[B"
LEAVE_SCREEN, SHOW_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


@pytest.fixture
def launch(tmp_path):
    opened = []

    def start(words, *first_words, before="exec", **changes):
        opened.append(Terminal(f"{before} {RUN} {words}", tmp_path, **changes))
        opened[-1].expect(*first_words or ["q quit"])
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.child.close(force=True)


def is_restored(terminal):
    modes = termios.tcgetattr(terminal.child.child_fd)[3]
    return bool(modes & termios.ECHO and modes & termios.ICANON)


def test_stepping_both_ways_loses_no_key(launch, golden):
    terminal = launch("play 42 --step")
    terminal.press(" " * 20 + "\r" * 3 + RIGHT * 3 + LEFT * 3 + "r", "move 23 ", "[ K♣")
    assert terminal.text == golden
    terminal.press("G", "Lost after 50 cards")
    terminal.press("gk", "move 22 ", "kings 1/4")
    terminal.press("q")
    assert terminal.exit_code() == 0


def test_autoplay_runs_to_the_end(launch):
    terminal = launch("play 85 --step")
    terminal.press("G" + LEFT * 3, "move 49 ")
    terminal.press("a", "move 52 ", "Won", "a auto")


def test_the_watch_choice_can_be_made_again_with_the_deal_on_stdin(launch, golden, tmp_path):
    terminal = launch("play - --rules watch --step -o game.yaml", before="echo 'seed: 19' |")
    terminal.press("G  ", "which pile", "move 41 ", "enter confirm")
    assert terminal.text == golden
    terminal.press("5\r", "nothing face down", "move 41 ")
    terminal.press("12\rG", "Lost")
    terminal.press("gG", "which pile")
    terminal.press(f"4{DOWN}\rG", "Won")
    terminal.press("q")
    assert terminal.exit_code() == 0
    assert cr.check(cr.load(tmp_path / "game.yaml")).game.swap == 7


def test_it_opens_at_a_move_and_can_go_back_from_there(launch):
    terminal = launch("play 19 --rules watch --step --at swap", "move 41 ", "which pile")
    terminal.press(LEFT, "move 40 ")


def test_with_no_terminal_the_frames_start_at_that_move(cli):
    assert re.findall(r"move (\d+) ", cli("play 42 --step --at 48").out) == ["48", "49", "50"]


def test_replay_stops_at_the_fault(launch, tmp_path):
    (tmp_path / "log").write_text("5D AS TS 7C")
    terminal = launch("replay log --deal 42 --step")
    terminal.press("G ", "move 3 ", "Wrong card at move 4")
    terminal.press("q")
    assert terminal.exit_code() == 1


@pytest.mark.parametrize(
    ("way_out", "code"),
    [("q", 0), ("\x1b", 0), ("\x03", 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)],
)
def test_every_exit_restores_the_terminal(launch, way_out, code):
    terminal = launch("play 42 --step")
    assert not is_restored(terminal)
    (terminal.child.send if isinstance(way_out, str) else terminal.child.kill)(way_out)
    terminal.child.expect_exact(SHOW_CURSOR)
    assert LEAVE_SCREEN in terminal.child.before
    terminal.child.wait()
    assert is_restored(terminal)
    assert terminal.exit_code() == code


def test_with_no_deal_it_is_a_game_with_a_tally(launch):
    terminal = launch("play --step", "won 0 of 0", "n next deal")
    seeds = re.findall(r"Seed (\d+)", terminal.text)
    terminal.press("GgG", " of 1")
    terminal.press("nG", " of 2")
    seeds += re.findall(r"Seed (\d+)", terminal.text)
    assert f"won {sum(game(int(seed)).result.won for seed in seeds)} of 2" in terminal.text
    terminal.press("q")
    assert terminal.exit_code() == 0
    [summary] = re.findall(r"note: Won .*", terminal.raw.decode())
    assert sorted(re.findall(r"\d{3,}", summary)) == sorted(seeds)


def test_a_file_of_many_deals_is_played_in_turn(launch, tmp_path):
    (tmp_path / "set.yaml").write_text("seed: 19\n---\nseed: 23\n")
    terminal = launch("play set.yaml --rules watch --step --at swap", "Seed 19", "deal 1 of 2")
    terminal.press("7\rG", "Won", "n next deal")
    terminal.press("n", "Seed 23", "which pile", "deal 2 of 2")
    terminal.press("ng", "Seed 23", "move 0 ")
    assert "n next deal" not in terminal.text


def test_with_no_terminal_each_deal_of_a_file_gets_its_frames(cli):
    each = [cli(f"play {seed} --step --at end").out for seed in (42, 85)]
    assert cli("play - --step --at end", stdin="42\n85\n").out == "".join(each)
    cli("play - --step --at 51", stdin="7\n42\n").refused("stdin#2", "no move 51")
    cli("play - --step -o game.yaml", stdin="7\n42\n").refused("many deals")


def test_unknown_keys_are_ignored_whole(launch):
    terminal = launch("play 42 --step")
    terminal.press("\x1bq\x1bG\x1b[1;5C\x1b[[A\x1bO2Q\x1b\x1b[C\x1b[2$\x1b]11;q\a ", "move 1 ")
    terminal.press("\x1b[8~", "Lost after")
    terminal.press("\x1b[7~", "move 0 ")


@pytest.mark.parametrize("size", [(60, 20), (40, 12), *slow_cases(((79, 24),), ((80, 14),))])
@pytest.mark.parametrize("rules", ["classic", "waste", "watch"])
def test_a_small_terminal_loses_nothing(size, rules):
    for seed in (42, 85046):
        played = game(seed, rules)
        stepper = Stepper(cr.Record(played.deal, rules, seed), played)
        for position in played.positions():
            lines = screen(stepper, *size)
            text = " ".join(" ".join(line.plain for line in lines).split())
            assert len(lines) <= size[1]
            assert all(card.label in text for pile in position.up for card in pile[-1:])
            assert text.count("▒▒▒") == position.face_down
            assert ("q quit" in text, "which pile?" in text) == (True, stepper.asking)
            stepper.press("enter")
        assert outcome(played) in text


def test_a_resize_is_survived(launch):
    terminal = launch("play 42 --step")
    terminal.resize(44, 19)
    terminal.expect("▸13", "q quit")
    terminal.resize(5, 2)
    terminal.press(" ")
    terminal.resize(120, 40)
    terminal.expect(" " * 20 + " Seed 42", "move 1 ")


def test_ascii_where_suits_cannot_be_printed(launch):
    terminal = launch("play 42 --step", PYTHONIOENCODING="ascii")
    terminal.press(" ", "5D<", "###")
    assert terminal.raw.isascii()


def test_a_dumb_terminal_gets_the_frames_and_no_wait(launch):
    terminal = launch("play 42 --step", "Lost after", TERM="dumb")
    assert terminal.exit_code() == 0
    assert re.findall(rb"move (\d+) ", terminal.raw) == [b"%d" % n for n in range(51)]


def test_typing_a_deal_is_invited(launch):
    terminal = launch("solve-check -", "Ctrl-D")
    terminal.press("seed: 85\n\x04", "Yes")


def test_a_long_run_shows_progress_and_keeps_its_count(launch):
    terminal = launch("stats --games 9999999999", " games ", "%")
    terminal.press("\x03", "go on with --start", "exact odds")
    assert terminal.exit_code() == 130


def test_ctrl_z_under_a_progress_bar_leaves_the_cursor_showing(launch):
    terminal = launch("stats --games 9999999999", " games ", "%")
    terminal.press("\x1a")
    assert not terminal.screen.cursor.hidden
    terminal.child.kill(signal.SIGCONT)
    terminal.press("\x03", "go on with --start")


@pytest.mark.parametrize("rules", cr.Rules)
def test_every_screen_fits_and_gives_nothing_away(rules):
    for seed in (19, 85, 85046):
        played = game(seed, rules)
        stepper = Stepper(cr.Record(played.deal, rules, notes={"title": "長" * 99}), played)
        for position in played.positions():
            drawn = screen(stepper, 80, 24)
            lines = [line.plain for line in drawn]
            text = "\n".join(lines)
            assert len(lines) == 24
            assert all(line.cell_len < 80 for line in drawn), text
            assert lines[0].endswith(f"move {position.n} · {position.face_down} face down")
            assert bool(re.search("Won|Lost", text)) == (position.n == len(played.moves))
            just_moved = position.last and position.last.card
            hidden = [card for pile in position.down for card in pile if card != just_moved]
            assert not any(card.label in text for card in hidden)
            assert all(card.label in text for pile in position.up for card in pile)
            stepper.press("enter")


def test_a_game_that_is_ended_twice_keeps_its_first_result():
    played = game(19, "watch")
    stepper = Stepper(cr.Record(played.deal, "watch", 19), played)
    for key in ("G", "enter", "G", "g", "G", "7", "enter", "G"):
        stepper.press(key)
    assert (stepper.game.result.won, stepper.tally) == (True, "won 0 of 1")


def test_a_question_mark_lists_the_keys_and_a_win_has_its_moment():
    record = cr.load(85)
    stepper = Stepper(record, cr.play(record))

    def after(key):
        stepper.press(key)
        return "\n".join(line.plain for line in screen(stepper, 80, 24))

    assert "go to the next king" in after("?")
    assert "move 0" in after(" ")
    assert "You won!" in after("G")
    assert "You won!" not in after("left")

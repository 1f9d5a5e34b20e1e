"""What a closing line is taken to say."""

import pytest

from clockreplay.formats.lines import ignore_warning
from clockreplay.printouts.endings.stated import stated_by
from clockreplay.printouts.rows import scan
from tests.helpers import game
from tests.printouts.pieces import DEAL, TURNED, lines, piles
from tests.printouts.printouts import verdict_on

STATED = {
    "44,KD": "44 KD",
    "Case #3: 44 KD": "44 KD",
    "Moves made: 44, last card played: KD": "44 KD",
    "{ won: false, turns: 44, lastCard: 'KD' }": "lost 44 KD",
    "Game over! You lose. Cards turned: 44 of 52, cards left: 8": "lost 44",
    "You turned 44 cards": "44",
    "Total moves: 50, last card moved: KD": "50 KD",
    "It took 44 goes and the final card drawn happened to be KD": "44 KD",
    "You turned over 44 cards and the last one was KD": "44 KD",
    "Züge: 44, last card: KD": "44 KD",
    "Stuck on pile 13, last card seen: KD": "KD",
    "Cards still down: 20, last card seen: KD": "KD",
    "Game 20, last card seen: KD": "KD",
    "Pile 4, last card dealt: 6C": "",
    "After 51 moves the last card left is 6C": "",
    "Game over on KD": "KD",
    "Sorry you lost, 2 cards left. Play again? (y/n)": "lost",
    "Game finished: win=False flips=41": "lost",
    "True": "won",
    "Cards not turned: 2": "",
    "Average cards turned: 42.4": "",
    "Total cards turned: 4210": "",
    "Turned 5": "",
    "You won 7 of 90 games": "",
    "Games won: 0": "",
    "Win rate: 7.7%": "",
    "Wins | Losses": "",
    "You win if all the cards are turned.": "",
    "The kings win!": "",
    "9♠(4)   --(3)": "",
}


@pytest.mark.parametrize("text", STATED)
def test_what_a_line_states(text):
    [row] = scan([(1, text)], ignore_warning)
    said = stated_by(row)
    parts = [{True: "won", False: "lost"}.get(said.won), said.turned, said.last] if said else []
    assert " ".join(str(part) for part in parts if part) == STATED[text]


@pytest.mark.parametrize(
    "footer", ["Game 1: won\nGame 2: lost", "Stuck: 4 6C", "Best so far: 52 cards turned"]
)
def test_a_footer_never_convicts(footer):
    assert verdict_on(DEAL + lines(TURNED) + footer).valid


def test_a_number_in_unknown_words_may_be_the_cards_left():
    played = game(3453)
    footer = f"Übrig: {52 - played.result.turned}, last card: {played.result.last}"
    assert verdict_on(lines(TURNED, played) + footer, played.deal).valid


def quoted(outcome):
    shown = outcome.out.partition("only in part:\n")[2]
    return [line[7:] for line in shown.splitlines()]


@pytest.mark.parametrize(
    ("footer", "unchecked"),
    [
        ("50,KS\nYou lose!", []),
        ("You lose\nSolved!\n:-)", ["Solved!", ":-)"]),
        ("You lost after 49 steps", ["You lost after 49 steps"]),
        ("50,KS Well done, all are face up", ["50,KS Well done, all are face up"]),
        ("\n".join("uvwxyzö"), [*"uvwxy", "and 2 more"]),
    ],
)
def test_the_verdict_quotes_the_closing_lines_that_it_does_not_cover(cli, footer, unchecked):
    outcome = cli("replay -", stdin=DEAL + lines(TURNED) + footer)
    assert (outcome.code, quoted(outcome)) == (0, unchecked)


def test_a_verdict_on_many_games_quotes_the_lines_of_the_earlier_ones(cli):
    footers = {n: f"It took {n} ms" for n in range(20, 30)} | {27: "Solved!"}
    text = "".join(piles(game(n)) + lines(TURNED, game(n)) + footers[n] + "\n" for n in footers)
    assert quoted(cli("replay -", stdin=text)) == ["It took 20 ms", "Solved!", "and 8 more"]
    unchecked = cli("replay - --format json", stdin=text).json["unchecked"]
    assert unchecked == {"first": ["It took 20 ms", "Solved!"], "count": 10}


def test_the_size_of_the_pack_confirms_no_win(cli):
    cli("replay - --deal 85", stdin="Punkte: 33 von 52").refused("no answer")
    assert cli("replay - --deal 85", stdin="Punkte: 52 von 52").code == 0


def test_one_number_among_many_confirms_nothing(cli):
    words = [a + b for a in "uvwxyz" for b in "bfglmnpruv"]
    text = "".join(f"Zug {n}: {word}\n" for n, word in enumerate(words, 1))
    cli("replay - --deal 42", stdin=text).refused("no moves and no answer")

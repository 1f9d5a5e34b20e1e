"""Each reason to withhold a verdict, with the kind of line that it is for."""

from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.order import Order
from tests.helpers import game
from tests.printouts.pieces import LOST, WON, king_or, lines, names, piles

TURNED = "Turned {m.card}"
LOG = lines(TURNED)
CARDS = [move.card for move in LOST.moves]
FIRST_KING = next(card for card in CARDS if card.rank == 13)


def with_line(card, line):
    return LOG.replace(f"Turned {card}\n", line + "\n")


def jacks_as_words(card):
    return "Bube" if card.rank == 11 else str(card)


WITH_THE_DEAL = {
    "a late start": (lines(TURNED, moves=LOST.moves[20:]), "starts at move 21"),
    "a misspelt card": (with_line("TD", "Turned 1OD"), '"1OD" may stand for TD'),
    "a card in other words": (with_line("JD", "Turned Karo Bube"), "may stand for JD"),
    "a line that names the rank": (with_line("7C", "Oh, a 7"), "may stand for 7C"),
    "a misspelt card in a list": (
        "Moves: " + names(CARDS).replace("TD", "1OD"),
        '"1OD" may stand for TD',
    ),
    "a last card that completes a board": (
        lines("{m.card}") + piles(LOST, 50, label="").replace(" KS", ""),
        "KS may be the next move, or part of a pile",
    ),
    "a rank in other words": ("Moves: " + " ".join(map(jacks_as_words, CARDS)), "of its rank"),
    "a last card that is only named": (with_line("KS", "Übrig: KS"), "is only named here"),
    "the moves of another deal": (
        lines(TURNED, moves=game(1).moves[:9]) + "My favourite is QS\n",
        "but not of this deal",
    ),
}
WRONG_AT_ONCE = {
    "the second card": ("Turned 5D\nTurned 2C\nTurned TS\nMy favourite is 2C\n", 2),
    "a table of another deal's moves": (
        "n,card\n" + lines("{m.n},{m.card}", moves=game(1).moves[:2]),
        1,
    ),
    "a whole log of another deal": (lines(TURNED, game(1)) + "My favourite is QS\n", 1),
    "a few cards and no others": (lines(TURNED, moves=game(1).moves[:9]), 1),
}
SHORT = lines(TURNED, moves=LOST.moves[:30])
WITHOUT_A_DEAL = {
    "bare cards": (names(CARDS[:30]), "may be a log or a deck"),
    "no suits": (lines("Turned {m.card.rank}", moves=LOST.moves[:30]), "any number may be a card"),
    "many cards again": (SHORT + lines(TURNED, moves=LOST.moves[:12]), "several games"),
    "a misspelt card": (SHORT + "Turned 1OH\n", '"1OH" may be a move'),
    "a king in words": (lines(king_or(TURNED, "A king!")), '"A king!" may be a move'),
}


@pytest.mark.parametrize("name", WITH_THE_DEAL)
def test_what_may_only_be_misread_gets_no_verdict(cli, name):
    text, reason = WITH_THE_DEAL[name]
    cli("replay - --deal 42", stdin=text).refused("cannot tell", reason)


def test_a_line_that_comments_on_a_king_hides_no_missing_move(cli):
    after = CARDS[CARDS.index(FIRST_KING) + 1]
    text = with_line(after, f"A king! Next should be {after.rank}.")
    problem = cli("replay - --deal 42 --format json", stdin=text).json["problem"]
    assert problem["n"] == CARDS.index(after) + 1


def test_a_misspelt_line_does_not_excuse_a_wrong_card(cli):
    text = with_line("TD", "Room 7X\nTurned 6C")
    problem = cli("replay - --deal 42 --format json", stdin=text).json["problem"]
    assert (problem["kind"], problem["found"]["card"]) == ("wrong-card", "6C")


@pytest.mark.parametrize("name", WRONG_AT_ONCE)
def test_a_log_of_a_known_deal_counts_though_it_starts_wrong(cli, name):
    text, n = WRONG_AT_ONCE[name]
    problem = cli("replay - --deal 42 --format json", stdin=text).json["problem"]
    assert (problem["kind"], problem["n"]) == ("wrong-card", n)


def test_the_top_cards_beside_an_answer_are_no_log(cli):
    tops = "".join(f"Top card {pile[0]}\n" for pile in reversed(game(1).deal.piles))
    assert cli("replay - --deal 42", stdin=tops + "50,KS\n").code == 0


@pytest.mark.parametrize("name", WITHOUT_A_DEAL)
def test_a_log_with_no_deal_that_may_be_misread_gets_no_verdict(cli, name):
    text, reason = WITHOUT_A_DEAL[name]
    cli("replay -", stdin=text).refused("cannot tell", reason)


def test_a_line_that_comments_on_a_king_is_not_the_king_that_a_log_lacks(cli):
    text = lines(king_or(TURNED, TURNED + "\nA king!"), moves=LOST.moves[:30])
    assert cli("replay - --format json", stdin=text).json["problem"]["kind"] == "stops-early"


def played_from(pile, deal=LOST.deal):
    down, cards = [list(cards) for cards in deal.piles], []
    while down[pile - 1]:
        cards.append(down[pile - 1].pop(0))
        pile = cards[-1].rank
    return cards


@pytest.mark.parametrize("shown", [piles(LOST), names(Order.DEALT_UNDER.listing(LOST.deal)) + "\n"])
@pytest.mark.parametrize("log", ["Flip {}", "n,card\n"])
def test_a_whole_game_from_pile_1_is_wrong_from_its_first_move(cli, shown, log):
    cards = enumerate(played_from(1), 1)
    moves = "\n".join(log.format(card) if "{" in log else f"{n},{card}" for n, card in cards)
    fields = cli("replay - --format json", stdin=shown + log * ("{" not in log) + moves).json
    assert (fields["problem"]["n"], "starts at the centre" in fields["hint"]) == (1, True)


ASKS_FOR = {"deal": "print its piles", "moves": "print each card"}
HOLDING = {
    "deal moves": piles(LOST) + "\n".join(f"Flip {card}" for card in played_from(12)),
    "deal": piles(LOST) + "49,KD",
    "moves": LOG,
}


@pytest.mark.parametrize("parts", HOLDING)
def test_advice_asks_for_just_what_the_text_lacks(cli, parts):
    outcome = cli("replay -", stdin=HOLDING[parts])
    outcome.refused("cannot tell")
    asked = {part for part, words in ASKS_FOR.items() if words in outcome.err}
    assert asked == ASKS_FOR.keys() - parts.split()


@pytest.mark.parametrize("seed", [0, 12, 42, 544, 3453])
def test_a_line_for_each_king_is_not_taken_for_a_wrong_log(cli, seed):
    kings = [move for move in game(seed).moves if move.card.rank == 13]
    text = "".join(f"A king came up: {move.card}\n" for move in kings)
    assert cli(f"replay - --deal {seed}", stdin=text).code != 1


def test_an_answer_never_chooses_among_the_orders_that_a_closing_board_fits(cli):
    wins = (played for played in map(game, range(2000)) if played.result.won)
    verdicts = []
    for played in wins:
        upside_down = cr.play(cr.Deal(tuple(pile[::-1] for pile in played.deal.piles))).result
        if upside_down.won and upside_down.last != played.result.last:
            boards = piles(played) + "After\n" + piles(played, 52)
            answers = (played.result.last, upside_down.last)
            verdicts += [[cli("replay -", stdin=f"{boards}52,{last}").code for last in answers]]
    assert len(verdicts) > 3
    assert verdicts == [[0, 2]] * len(verdicts)


def test_a_log_that_leaves_out_its_opening_king_is_not_said_to_run_on(cli):
    games = [game(42), next(g for g in map(game, range(99)) if g.moves[0].card.rank == 13), WON]
    logs = [lines(TURNED, played, played.moves[1:]) for played in games]
    Path("decks.yaml").write_text("".join(f"---\n{cr.dumps(played.deal)}" for played in games))
    cli("replay - --deal decks.yaml", stdin="".join(logs)).refused("another game")
    cli("replay -", stdin=(piles(games[1]) + logs[1]) * 2).refused("another game")

"""A pile that is shown, or a card that is left over, never stands in for a missing move."""

import pytest

from tests.helpers import game
from tests.printouts.pieces import LOST, lines, names, piles
from tests.printouts.printouts import verdict_on

WON_ON_A_LONE_KING = game(7)


def pile_after(played, move, face_up=True):
    position = played.position(move.n)
    return position.down[move.target - 1] + position.up[move.target - 1] * face_up


WITH_PILES = {
    "in brackets": lambda p, m: f"Moved {m.card} to {m.target}: {list(map(str, pile_after(p, m)))}",
    "only face down": lambda p, m: f"Drew {m.card}, below it {names(pile_after(p, m, False))}",
    "with no words": lambda p, m: f"{m.card} -> {names(pile_after(p, m))}",
    "first": lambda p, m: f"[{names(pile_after(p, m))}] has just got {m.card}",
    "as objects": lambda p, m: (
        f"Put {m.card} on " + "; ".join(f"Card({card})" for card in pile_after(p, m))
    ),
    "on the next line": lambda p, m: f"Drew {m.card}\nThat pile is now {names(pile_after(p, m))}",
}
LEFT_OVER = {
    "under a heading": lambda down: "Cards still face down:\n" + "\n".join(names(p) for p in down),
    "after a label": lambda down: f"You lose. Remaining: {names(c for p in down for c in p)}",
    "one to a line": lambda down: "\n".join(f"Not turned: {c}" for p in down for c in p),
    "pile by pile": lambda down: "\n".join(f"Pile {n}: {names(p)}" for n, p in enumerate(down, 1)),
}


@pytest.mark.parametrize("line", WITH_PILES)
@pytest.mark.parametrize("played", [LOST, WON_ON_A_LONE_KING], ids=["lost", "won"])
def test_the_pile_beside_a_move_is_not_the_next_move(line, played):
    def printout(moves):
        return piles(played) + lines(lambda move: WITH_PILES[line](played, move), moves=moves)

    whole, short = (verdict_on(printout(moves)) for moves in (played.moves, played.moves[:-1]))
    assert (whole.valid, whole.checked) == (True, len(played.moves))
    assert (short.problem.kind, short.problem.n) == ("stops-early", len(played.moves))


@pytest.mark.parametrize("listing", LEFT_OVER)
@pytest.mark.parametrize("move", ["Flip {m.card}", "{m.card} from pile {m.source}", "{m.card}"])
@pytest.mark.parametrize("played", [LOST, WON_ON_A_LONE_KING], ids=["lost", "won"])
def test_a_king_that_is_left_over_is_not_the_last_move(listing, move, played):
    def printout(n):
        left = LEFT_OVER[listing](played.position(n).down)
        return piles(played) + lines(move, moves=played.moves[:n]) + left

    turned = len(played.moves)
    short = verdict_on(printout(turned - 1))
    assert (short.problem.kind, short.problem.n) == ("stops-early", turned)
    if not played.result.won:
        assert verdict_on(printout(turned)).checked == turned


def test_a_last_king_in_other_words_may_speak_of_the_cards_left():
    log = lines("Flip {m.card}", moves=LOST.moves[:-1])
    assert verdict_on(piles(LOST) + log + "Two cards are left. Flip the last king: KS").valid


@pytest.mark.parametrize("listing", LEFT_OVER)
@pytest.mark.parametrize("seed", [3453, 2655, 5, 13])
def test_a_short_log_and_the_cards_left_over_are_no_board(listing, seed):
    played = game(seed)
    left = LEFT_OVER[listing](played.position(len(played.moves)).down)
    verdict = verdict_on(
        piles(played) + lines("{m.source} => {m.target} [{m.card}]", played) + left
    )
    assert (verdict.valid, verdict.checked) == (True, len(played.moves))


def test_the_face_up_piles_below_bare_moves_are_no_second_game(cli):
    face_up = "\n".join(names(pile) for pile in LOST.position(50).up)
    outcome = cli("replay -", stdin=lines("{m.card} to {m.target}") + face_up)
    outcome.refused("its 50 moves could be a whole game")


def test_a_short_wrong_log_and_the_piles_left_over_are_no_second_deal():
    turned = [LOST.moves[n].card for n in (0, 1, 2, 30, 9, 40, 20)]
    left = [[card for card in pile if card not in turned] for pile in LOST.deal.piles]
    log = "".join(f"Turned {card}\n" for card in turned)
    verdict = verdict_on(piles(LOST) + log + LEFT_OVER["pile by pile"](left))
    assert (verdict.games, verdict.problem.n) == (1, 4)


def test_a_pile_with_just_a_king_left_is_no_answer():
    played = WON_ON_A_LONE_KING
    left = "\n".join(f"{n} {names(pile)}" for n, pile in enumerate(played.position(51).down, 1))
    verdict = verdict_on(piles(played) + lines("Flip {m.card}", moves=played.moves[:51]) + left)
    assert (verdict.problem.kind, verdict.compared) == ("stops-early", ("card",))

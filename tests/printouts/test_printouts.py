"""Printouts that could mislead a reader: right ones that look wrong, and the reverse."""

import json
import random
from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.cards import PACK, RANK_NAMES, SUIT_NAMES
from clockreplay.game.order import Order
from tests.helpers import game
from tests.printouts.pieces import DEAL, LOST, TURNED, WON, king_or, lines, names, piles
from tests.printouts.printouts import judge, sample


def face_up(n):
    return "".join(f"{k}: {names(up)}\n" for k, up in enumerate(LOST.position(n).up, 1))


def in_hand(move):
    """The card just drawn is in no pile, so it completes the board that follows it."""
    return f"Current card {move.card}\n" + piles(LOST, move.n - 1).replace(f" {move.card}", "")


# Each is right, and must be compared on at least these.
RIGHT = {
    "kings in other words": (DEAL + lines(king_or(TURNED, "Oh no, {m.card}!")), "card from"),
    "the centre is 0": (DEAL + lines(lambda m: f"{m.card} to {m.target % 13}"), "card to"),
    "piles from 0": (DEAL + lines(lambda m: f"{m.card} to {m.target - 1}"), "card to"),
    "the centre in words": (
        DEAL + lines(lambda m: f"{m.card} nach {m.target if m.target < 13 else 'Mitte'}"),
        "card to",
    ),
    "a pile after each card": (
        DEAL
        + lines(
            lambda m: f"Drew {m.card}; now {list(map(str, LOST.position(m.n).down[m.target - 1]))}"
        ),
        "card",
    ),
    "face-up cards after each move": (
        DEAL + lines(lambda m: f"Drew {m.card}\n{face_up(m.n)}"),
        "card",
    ),
    "the card in hand": (DEAL + lines(in_hand), "card"),
    "a growing list": (
        DEAL + lines(lambda m: "So far: " + names(x.card for x in LOST.moves[: m.n])),
        "card",
    ),
    "each card twice": (DEAL + lines("Card: {m.card}\nCard: {m.card}"), "card"),
    "a chain": (
        DEAL + lines(lambda m: f"{LOST.moves[m.n - 2].card} -> {m.card}", moves=LOST.moves[1:]),
        "card",
    ),
    "a wrapped list": (
        DEAL
        + "".join(names(m.card for m in LOST.moves[k : k + 12]) + "\n" for k in range(0, 50, 12)),
        "card",
    ),
    "one line of journeys": (DEAL + lines("{m.card}->{m.target}").replace("\n", " "), "card to"),
    "a won game by its piles": (
        piles(WON) + lines("{m.source},{m.card}", WON) + "52,KD",
        "card from result",
    ),
    "a won game as a list": (piles(WON) + names(m.card for m in WON.moves), "card"),
    "the centre first": (
        "".join(names(LOST.deal.pile(n)) + "\n" for n in (13, *range(1, 13))) + lines(TURNED),
        "card",
    ),
    "ranks alone": (
        "".join(f"Pile {n}: {names(c.rank for c in p)}\n" for n, p in enumerate(LOST.deal.piles, 1))
        + lines("Drew {m.card.rank} from pile {m.source}"),
        "rank from",
    ),
    "old IBM suits": (
        (DEAL + lines(TURNED)).translate({ord("H"): 3, ord("D"): 4, ord("C"): 5, ord("S"): 6}),
        "card",
    ),
    "a Python dictionary": (
        f"{ {n: list(map(str, p)) for n, p in enumerate(LOST.deal.piles, 1)} }\n" + lines(TURNED),
        "card",
    ),
    "keys like ours": (
        "Seed: 7\nPiles:\n" + piles(LOST, label="  {}: ") + "Moves:\n" + lines(TURNED),
        "card",
    ),
    "other JSON": (
        json.dumps(
            {
                "deck": names(Order.UVA.listing(LOST.deal)).split(),
                "moves": [{"card": str(m.card), "toPile": m.target} for m in LOST.moves],
                "won": False,
            }
        ),
        "card to result",
    ),
    "the kings win": (DEAL + lines(TURNED) + "The kings win!\nWins: 0, losses: 1\n", "card"),
    "cards left": (DEAL + lines(TURNED) + "2 cards left, last card KS\n", "card result"),
    "a board for each move": ("".join(piles(LOST, n) for n in range(51)), "board"),
    "a new pack first": (names(PACK) + "\n" + names(LOST.deal.deck) + "\n50,KS\n", "result"),
    "our seed": ("Seed 42\n" + lines(TURNED), "card from"),
}

# The kind of fault, and its move.
WRONG = {
    "in the second shape": (
        DEAL + lines("Drew {m.card}\nPlaced {m.card}").replace("Placed JH", "Placed 7C"),
        ("wrong-card", 23),
    ),
    "in the first shape": (
        DEAL + lines("Drew {m.card}\nPlaced {m.card}").replace("Drew AS", "Drew 7C"),
        ("wrong-card", 2),
    ),
    "in a king's line": (
        DEAL + lines(king_or(TURNED, "Oh no, {m.card}!")).replace("no, KH", "no, KS"),
        ("wrong-card", 34),
    ),
    "an answer is no move": (
        DEAL + lines(TURNED, moves=LOST.moves[:-1]) + "50,KS",
        ("stops-early", 50),
    ),
    "a wrong count": (DEAL + lines(TURNED) + "Cards turned: 49\n", ("wrong-result", None)),
    "a false claim": (piles(WON) + lines(TURNED, WON) + "You did not win.", ("wrong-result", None)),
    "a closing board": (DEAL + lines(TURNED) + piles(LOST, 45), ("wrong-result", None)),
    "other rules": (DEAL + lines("{m.card}", game(42, "waste")), ("wrong-card", 21)),
}

# Words from the reason.
CANNOT_TELL = {
    "moves of another deal": (DEAL + lines(TURNED, game(43)) + "You lose", "look like moves"),
    "wrong at once": (DEAL + lines(TURNED).replace("AS", "7C") + "50,KS", "look like moves"),
    "kings not named": (DEAL + lines(king_or(TURNED, "A king!")), "may stand for KD"),
    "kings not printed": (DEAL + lines(king_or(TURNED, "")), "no KD"),
    "a misspelt card": (DEAL + lines("{m.card}").replace("\nJH", "\nJX"), "JX"),
    "an answer in another order": (piles(LOST, way=-1) + "50,KS", "--order piles-up"),
    "a stated direction": ("top first\n" + piles(LOST, way=-1) + lines(TURNED), "--order piles-up"),
    "moves in another language": (DEAL + lines(lambda m: f"Karte Herz Nummer {m.n}"), "no moves"),
    "a won game with no deal": (lines("Turned {m.card}", WON), "--deal"),
    "a won table with no deal": (cr.dumps(WON, "csv"), "--deal"),
    "boards that stop short": ("".join(piles(LOST, n) for n in range(50)), "before the end"),
    "another dealer's seed": ("Seed 7\n" + lines(TURNED), "--deal"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right(name):
    text, compared = RIGHT[name]
    for deal in (None, WON.deal if "won" in name else LOST.deal):
        verdict = cr.check(cr.loads(text, deal=deal))
        assert verdict.problem is None
        assert set(verdict.compared) >= set(compared.split())


@pytest.mark.parametrize("name", WRONG)
def test_wrong(name):
    text, fault = WRONG[name]
    problem = cr.check(cr.loads(text)).problem
    assert (problem.kind, problem.n) == fault


@pytest.mark.parametrize("name", CANNOT_TELL)
def test_cannot_tell(cli, name):
    text, reason = CANNOT_TELL[name]
    cli("replay -", stdin=text).refused(reason)
    with pytest.raises(cr.InputError):
        cr.check(cr.loads(text))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (lines(TURNED, moves=LOST.moves[20:]), "starts at move 21"),
        (lines("Remaining: {m.card}", moves=LOST.moves[:2]).replace("5D", "6C"), "no moves"),
    ],
    ids=range(2),
)
def test_cannot_tell_even_with_the_deal(cli, text, reason):
    cli("replay - --deal 42", stdin=text).refused(reason)


def test_a_spreadsheets_exponents_are_numbers():
    assert cr.check(cr.loads("card,from,to\n5D,1.3E+01,5E+00", deal=42)).checked == 1


def test_a_verdict_says_what_it_rests_on(cli, golden):
    text = "Clock!\n" + piles(LOST, way=-1) + "Hint: mind the 6C\n" + lines(TURNED) + "You lose.\n"
    outcome = cli("replay - --explain", stdin=text)
    assert outcome.out == golden
    assert "passed over line 15," in outcome.err
    fields = cli("replay - --explain --format json", stdin=text).json
    assert (fields["order"], fields["passed_over"]) == ("piles-up", [15])


def test_a_printout_is_a_deal_too(cli):
    outcome = cli("solve-check - --format uva", stdin=piles(LOST, way=-1) + lines(TURNED))
    assert (outcome.out, "replay" in outcome.err) == ("50,KS\n", True)


def test_several_games_are_picked_one_by_one(cli):
    Path("out").write_text(DEAL + lines(TURNED) + piles(WON) + lines(TURNED, WON, WON.moves[:9]))
    assert cli("replay out --format json").json["games"] == 2
    assert (cli("replay out#1").code, cli("replay out#2").code) == (0, 1)


@pytest.mark.parametrize("rules", cr.Rules)
def test_our_own_text_log_comes_back_in(cli, rules):
    cli("deal 19 --title Mine -o deal.yaml")
    for deal in ("deal.yaml", 8, 42, 85, 85046):
        log = cli(f"play {deal} --rules {rules}").out
        outcome = cli("replay - --format json", stdin=log)
        assert (outcome.code, outcome.err) == (0, "")
        assert set(outcome.json["compared"]) >= {"card", "from", "to", "result"}
        problem = cli("replay - --format json", stdin=log.replace("centre →", "7 →", 1)).json[
            "problem"
        ]
        assert (problem["kind"], problem["n"]) == ("wrong-pile", 1)


def test_seeds_from_a_search_come_back_in(cli):
    outcome = cli("solve-check -", stdin=cli("search").out)
    assert (outcome.code, outcome.out.splitlines()[-1]) == (0, "10 of 10 deals can be won.")


def test_a_won_game_given_as_a_deck_is_pointed_out(cli):
    assert "replay" in cli("solve-check -", stdin=lines("{m.card}", WON)).err


def test_the_advice_for_many_deals_on_stdin_works(cli):
    decks = cli("deal --seed 41 --count 2").out
    cli("play -", stdin=decks).refused("-- '-#1'")
    assert cli("play --format json -- -#2", stdin=decks).json["seed"] == 42


def test_a_hash_ends_the_decks_only_where_nothing_after_it_is_wanted(cli):
    Path("decks").write_text(cli("deal 42 --format uva").out + cli("deal 43 --format uva").out)
    assert cli("solve-check decks --format uva").out == "50,KS\n35,KS\n"
    for command, stdin in (
        ("play decks", ""),
        ("replay - --deal decks", "50,KS"),
        ("replay - --deal decks", "50,KS\n35,KS"),
        ("replay - --deal decks", lines(TURNED)),
    ):
        outcome = cli(command, stdin=stdin)
        assert (outcome.code, '"#"' in outcome.err) == (0, True)


def test_the_file_at_fault_is_the_one_named(cli):
    Path("good").write_text("50,KS\n35,KS\n")
    Path("decks").write_text("seed: 42\n---\nseed: x\n")
    Path("bad").write_text("card,to\n5X,5\n")
    for command, blamed in (
        ("good --deal decks", "error: decks#2"),
        ("good --deal 99999999999999999999999", 'error: "9999'),
        ("bad --deal 42", "error: bad"),
    ):
        cli(f"replay {command}").refused(blamed)


@pytest.mark.parametrize(
    "line", ["Enter a deck: {0},{1}", "Case #{2}: {0} {1}", "Spiel {2}: {0} Karten, zuletzt {1}"]
)
def test_answers_among_moves_and_prompts(cli, line):
    cli("deal --seed 40 --count 6 -o decks.in")
    games = [game(seed) for seed in range(40, 46)]
    text = "".join(
        lines("{m.n} {m.card}", one) + line.format(*one.result[2:], k) + "\n"
        for k, one in enumerate(games, 1)
    )
    assert cli("replay - --deal decks.in --format json", stdin=text).json["checked"] == 6
    spoilt = text.replace(line.format(50, "KS", 3), line.format(49, "KS", 3))
    assert cli("replay - --deal decks.in --format json", stdin=spoilt).json["problem"]["n"] == 3


def test_a_closing_board_with_ten_cards_astray_is_this_games_and_wrong():
    cards = [card for pile in WON.position(52).up for card in pile]
    astray = [0, 4, 8, 12, 16, 20, 24, 28, 32, 36]
    for place, card in zip(astray, [cards[place] for place in astray[::-1]], strict=True):
        cards[place] = card
    board = "".join(f"Pile {n + 1}: {names(cards[4 * n : 4 * n + 4])}\n" for n in range(13))
    verdict = cr.check(cr.loads(piles(WON) + lines(TURNED, WON) + board))
    assert (verdict.valid, "board" in verdict.compared) == (False, True)


def test_a_possessive_is_no_card():
    line = "From the {}'s pile comes the {} of {}".format
    log = lines(
        lambda m: line(RANK_NAMES[m.source - 1], RANK_NAMES[m.target - 1], SUIT_NAMES[m.card.suit])
    )
    verdict = cr.check(cr.loads(log, deal=42))
    assert (verdict.checked, verdict.compared) == (50, ("card", "from"))


def test_a_pile_above_the_moves_is_a_pile(cli):
    text = "Pile 1: KS KC KH KD\n" + lines("{m.card}", game(85046))
    fields = cli("replay - --deal 85046 --format json", stdin=text).json
    assert (fields["valid"], fields["passed_over"]) == (True, [1])


def test_a_card_sent_to_the_waste_names_both_piles_and_the_rules(cli):
    text = DEAL + lines("{m.card} -> {m.target}").replace("4H -> 4", "4H -> waste")
    said = " ".join(cli("replay -", stdin=text).out.split())
    assert ("goes to pile 4, not the waste" in said, "--rules waste" in said) == (True, True)


def test_a_lone_answer_in_another_order_advises_that_order(cli):
    text = piles(LOST, way=-1) + "50,KS"
    cli("replay -", stdin=text).refused("add --order piles-up")
    assert cli("replay - --order piles-up", stdin=text).code == 0


def test_one_deal_played_again_and_again_is_many_games(cli):
    text = ("New game\n" + DEAL + lines(TURNED) + "You lose\n") * 3
    assert cli("replay - --format json", stdin=text).json["games"] == 3


def test_each_answer_goes_with_the_deck_after_it_if_the_first_does(cli):
    decks = (game(seed) for seed in range(5))
    text = "".join(f"{one.result.turned},{one.result.last}\nCards:\n{piles(one)}" for one in decks)
    assert cli("replay - --format json", stdin=text).json["checked"] == 5


def test_a_doubt_names_the_log_and_not_its_deal(cli):
    cli("replay - --deal 42", stdin="Hello").refused("error: stdin")


def test_a_board_near_the_end_of_a_game_starts_no_new_one():
    assert judge(sample(random.Random("4181 2638")))[0] == "true"


def test_a_last_move_that_may_belong_to_a_board_is_not_called_missing():
    assert judge(sample(random.Random("90210 66")))[0] == "cannot tell"

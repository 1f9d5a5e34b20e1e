"""`--order turned`, under every rule set."""

from pathlib import Path

import pytest

import clockreplay as cr
from clockreplay.game.engine import choices
from tests.helpers import game, slow_cases


def typed(played, kings_again=False):
    cards = [str(move.card) for move in played.moves if move.source != "waste"]
    return " ".join(cards if kings_again else dict.fromkeys(cards))


@pytest.mark.parametrize("rules", cr.Rules)
@pytest.mark.parametrize("games", [6, *slow_cases(80)])
def test_the_deal_plays_as_the_game_did_whichever_pile_was_chosen(cli, rules, games):
    for seed in range(40, 40 + games):
        for played in choices(game(seed, rules)).values() or [game(seed, rules)]:
            for text in {typed(played), typed(played, kings_again=True)}:
                flags = f"--rules {rules}" + f" --swap {played.swap}" * bool(played.swap)
                record = cr.loads(cli(f"play - --order turned {flags} --json", stdin=text).out)
                assert cr.play(record).moves == played.moves
                pairs = zip(record.deal.deck, played.deal.deck, strict=True)
                assert all(card == real or card in record.unseen for card, real in pairs)


@pytest.mark.parametrize(
    ("seed", "rules", "flags"),
    [(42, "waste", ""), (19, "watch", "--swap 7"), (19, "watch", ""), (19, "relaxed", "--pick 7")],
)
def test_a_won_game_gives_its_own_deal_to_every_command(cli, seed, rules, flags):
    won = game(seed, rules, 7 if seed == 19 else None)
    Path("typed.txt").write_text(typed(won))
    Path("log.csv").write_text(cr.dumps(won, "csv"))
    as_typed = f"typed.txt --order turned --rules {rules}"
    assert cr.loads(cli(f"deal {as_typed} {flags}").out).deal == won.deal
    assert cli(f"play {as_typed} {flags} --format yaml").out == cr.dumps(won)
    assert cli(f"diff {seed} {as_typed} --format json").json["cards"] == []
    assert cli(f"replay log.csv --deal {as_typed}").code == 0


def test_the_text_may_state_its_rules():
    text = f"Rules: waste\n{typed(game(42, 'waste'))}"
    assert cr.play(cr.loads(text, order="turned")) == game(42, "waste")


def test_ranks_alone_may_go_past_the_fourth_king():
    played = game(19, "watch", 7)
    ranks = " ".join(str(move.card)[0] for move in played.moves)
    assert cr.play(cr.loads(ranks, rules="watch", order="turned")).result.won


@pytest.mark.parametrize("rules", ["watch", "relaxed"])
@pytest.mark.parametrize("seed", [3, 19, 42])
def test_a_list_that_is_cut_short_never_passes_for_a_game_of_another_pile(cli, rules, seed):
    default = game(seed, rules).swap
    for played in choices(game(seed, rules)).values():
        cards = typed(played).split()
        for length in range(len(game(seed).moves) + 1, len(cards) + 1):
            text = " ".join(cards[:length])
            outcome = cli(f"play - --order turned --rules {rules} --json", stdin=text)
            assert outcome.code == 2 or cr.play(cr.loads(outcome.out)).swap in (
                played.swap,
                default,
            )


def test_a_lost_game_of_watch_shows_its_pile_by_ending_with_the_king():
    played = game(19, "watch", 12)
    record = cr.loads(typed(played, kings_again=True), rules="watch", order="turned")
    assert (played.result.won, cr.play(record).moves) == (False, played.moves)


def test_a_game_that_is_not_finished_needs_its_pile_named(cli):
    cards = "KC KD KH KS 5D 2C"
    cli("deal - --order turned --rules watch", stdin=cards).refused("--swap")
    outcome = cli("deal - --order turned --rules watch --swap 9", stdin=cards)
    assert "9: [XX, XX, XX, 5D]" in outcome.out
    assert "cannot be played to its end" in outcome.err


@pytest.mark.parametrize(
    ("flags", "cards", "words"),
    [
        ("--rules alternating", "5D 5H 2C", "2C comes after 5H, which ends the game"),
        ("--rules alternating", "5 5 2 K 3", "no suits"),
        ("--rules waste", "5D 5H 2C 5H", "Leave out the reuses"),
        ("--rules relaxed --swap 5", "KC KD KH KS 5C 5D 5H 5S 2C", "2C comes after 5S"),
        ("--rules watch --swap 5", "KC KD KH KS 5C 5D 5H 5S 2C", "2C comes after 5S"),
        ("--swap 5", "KC KD KH KS", "classic has no swap"),
    ],
)
def test_cards_that_the_rules_rule_out_are_refused(cli, flags, cards, words):
    cli(f"deal - --order turned {flags}", stdin=cards).refused(words)


def test_cards_are_not_called_right_by_the_deal_that_they_made(cli):
    cards = typed(game(19, "watch", 7))
    cli("replay - --order turned --rules watch", stdin=cards).refused("--deal")


@pytest.mark.parametrize("between", [" ", ", ", "\n", " then "])
@pytest.mark.parametrize("slip", ["3 H", "3", "10", "H", "J", "JJ", "XX", "JHTH", "KZ", "ZH"])
def test_a_mistyped_card_is_never_dropped(cli, between, slip):
    cards = ["5D", "KS", "AS", "KH", "2C", slip, "KD", "7C", "KC"]
    outcome = cli("deal - --order turned", stdin=between.join(cards))
    assert outcome.code == 2 or (slip == "3 H" and "2: [3H," in outcome.out)


@pytest.mark.parametrize(
    "text",
    [
        "My game of 3 May\nGame 3: " + typed(game(19, "watch", 7)).replace(" ", ", then "),
        "".join(f"{m.n}. Turned {m.card} to {m.target}\n" for m in game(19, "watch", 7).moves),
        cr.dumps(game(19, "watch", 7), "csv"),
    ],
    ids=["prose", "numbered", "csv"],
)
def test_words_and_numbers_that_are_no_slip_do_no_harm(text):
    assert cr.play(cr.loads(text, rules="watch", order="turned")) == game(19, "watch", 7)

"""A pass covers only what was checked, and its first line says how it was lenient."""

import pytest

from tests.helpers import game, slow_cases

LENIENT = {
    "print(answer)": ([], "Right on all 25 decks."),
    "print(answer, '')": (["not-exact"], "not in the exact form"),
    "print('Cards turned:', turned)": (["card-not-read"], "no last card"),
    "print(turned == 52)": (["card-not-read", "count-not-read"], "no last card"),
    "print(answer); print('Solved!')": (["claim-not-read"], "lines were not understood"),
    "print('Next deck:'); print(answer)": ([], "Right on all 25 decks."),
    "print(f'{turned:02},K?')": (["card-not-read"], "no last card"),
    "print(f'{turned},K')": (["card-not-read"], "no last card"),
}


@pytest.mark.parametrize("line", LENIENT)
def test_a_lenient_pass_says_so_first(answering, line):
    remarks, words = LENIENT[line]
    outcome = answering(line)
    assert (outcome.code, words in outcome.out.splitlines()[0]) == (0, True), outcome.out
    assert answering(line, "--count 1 --format json").json["remarks"] == remarks


def test_a_pass_quotes_the_lines_that_it_did_not_check(answering):
    assert "only in part:\n  Solved!\n  and 24 more" in answering("print(answer, '\\nSolved!')").out


def test_claims_alone_vouch_for_no_other_stage(answering):
    stages = answering("print(turned == 52)", "--count 1 --format json").json["stages"]
    assert [stage for stage in stages if stages[stage] != "unknown"] == ["claim"]


def test_a_game_with_no_answer_leaves_no_stage_right(answering):
    stages = answering("turned < 52 and print(answer)", "--count 20 --format json").json["stages"]
    assert set(stages.values()) == {"unknown"}


def test_the_verdict_is_shown_before_the_search_begins(answering, monkeypatch, capsys):
    from clockreplay.judge import findings as module

    seen, diagnose = [], module.diagnose

    def watched(*arguments):
        seen.append(capsys.readouterr().out)
        return diagnose(*arguments)

    monkeypatch.setattr(module, "diagnose", watched)
    answering("print(f'{turned + 1:02},{card}')")
    assert seen == ["Wrong on 25 of 25 decks.\n"]


def test_games_that_were_barely_read_are_not_taken_to_be_right(answering):
    outcome = answering("print(f'{turned + 1},{card}' if turned < 20 else 'You lose')")
    assert "which may be wrong too." in " ".join(outcome.out.split())


@pytest.mark.parametrize("flags", ["", "--one-deck"])
@pytest.mark.parametrize("on_a_win", ["You win!", "Cards turned: 52"])
def test_what_it_gives_for_most_decks_it_must_give_for_all(answering, on_a_win, flags):
    outcome = answering(f"print(answer if turned < 52 else f'{on_a_win}')", f"--count 1 {flags}")
    assert (outcome.code, "which is not a whole answer" in outcome.out) == (1, True), outcome


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("print(answer if turned < 52 else f'All the cards! Last card: {card}')", 0),
        ("print(answer if turned > 4 else f'Nur vier! Last card: {card}')", 2),
        ("print(answer if turned < 52 else 'Gewonnen, zuletzt Kreuz-König')", 2),
        ("print('Deck?'); turned < 52 and print(answer)", 1),
    ],
)
def test_an_answer_is_called_missing_only_if_no_line_can_be_it(answering, line, code):
    assert answering(line, "--count 1 --one-deck").code == code


def test_a_space_that_a_judge_would_reject_is_named(answering):
    assert 'It wrote "52,KC" with a space before or after it' in answering("print(answer, '')").out


@pytest.mark.parametrize("line", [line for line in LENIENT if LENIENT[line][0]])
def test_exact_lets_no_remark_through(answering, line):
    assert answering(line, "--count 1 --exact").code == 1


@pytest.mark.parametrize("ending", ["os.abort()", "sys.exit(3)", *slow_cases("time.sleep(60)")])
def test_exact_demands_a_clean_end(answering, ending):
    line = f"print(answer); n < 24 or {ending}"
    assert answering(line, "--count 1 --timeout 2").code == 0
    outcome = answering(line, "--count 1 --timeout 2 --exact")
    assert (outcome.code, outcome.out.partition(", but")[0]) == (
        1,
        "Wrong for a judge: it answers all 25 decks",
    )


@pytest.mark.parametrize("card", ["KS", "K♠", "King of Spades"])
def test_one_card_for_every_answer_is_not_taken_for_a_rank_alone(answering, card):
    fields = answering(f"print(f'{{turned:02}},{card}')", "--count 80 --json").json
    assert (fields["passed"], fields["stages"]["card"]) == (False, "wrong")


@pytest.mark.parametrize(
    "line",
    [
        "print(f'{turned:02},None')",
        "print(f'{turned:02},Q')",
        "print(f'{turned:02},{cards.index(card) + 14}')",
        "print(f'{turned:02},{object()}')",
        "print(f'Cards turned: {turned}, last card: null')",
        "print(answer if turned > 4 else '04,')",
        "print(answer if turned > 4 else '00,None', '\\nYou', 'lose' if turned < 52 else 'win')",
    ],
)
def test_an_answer_whose_card_is_no_card_is_wrong(answering, line):
    outcome = answering(line)
    assert (outcome.code, "which is not a whole answer" in outcome.out) == (1, True)


def test_a_true_remark_on_an_earlier_move_is_no_wrong_answer(answering):
    line = "for word, (n, king) in zip('First Second Third Fourth'.split(), kings): "
    line += "print(f'{word} king ({king}) was the {n}th card turned')"
    assert answering(line).code == 2


def test_replay_does_not_call_a_list_of_answers_with_no_cards_right(cli):
    cli("deal --seed 0 --count 70 -o decks.in")
    answers = "".join(f"{game(seed).result.turned:02},None\n" for seed in range(70))
    assert cli("replay - --deal decks.in", stdin=answers).code != 0

"""The page's words and buttons. A lost puzzle keeps its answer until that is asked for."""

from collections.abc import Iterable, Iterator
from html import escape

from clockreplay.game.cards import UNSEEN
from clockreplay.game.engine import Game
from clockreplay.game.position import Position
from clockreplay.game.record import Record
from clockreplay.game.solve import solve
from clockreplay.phrases import plural
from clockreplay.sharing.page.states import PageGame
from clockreplay.sharing.page.tabletop import AS_TEXT, has_arrows
from clockreplay.sharing.page.timeline import Branch
from clockreplay.words import narration, rules, why

_ARROWS = f"{why.BOTTOM_CARDS_WAIT} Each arrow leads to the rank of a bottom card, as dealt."
_KEYS_TO_PICK = "↑ and ↓ pick a pile, and Enter confirms it."
_LEGEND = "Labels show face-down cards; yellow is the bottom one."


def parts(page_game: PageGame) -> dict[str, Iterable[str]]:
    """Return the markup for each of the panel's gaps in game.html."""
    game, timeline = page_game.scene.game, page_game.timeline
    moves = range(1, len(timeline.longest))
    choice = timeline.choice
    return {
        "progress": map(_progress, timeline.longest),
        "kings": (f"<i style={t};--kings:{k}></i>" for k, t in timeline.showing(_kings)),
        "tension": (f"<i style={timing}></i>" for _, timing in timeline.showing(_is_tense)),
        "said": (f"<p style={t}>{_with_cards(said)}</p>" for said, t in timeline.showing(_said)),
        "news": (f"<p style={timing}>{news}</p>" for news, timing in timeline.showing(_news)),
        "how": (f"<li>{line}" for line in rules.how_to_play(game.rules)),
        "goes_on": rules.where_play_goes_on(game.rules),
        "keys_to_pick": _KEYS_TO_PICK if game.rules.row.second_chance else "",
        "legend": _LEGEND + f" {UNSEEN} is a card that nobody saw." * bool(game.unseen),
        "question": _question(page_game, choice) if choice else "",
        "headlines": (
            f"<h2 class=if{b.pick}>{_headline(page_game, b)}</h2>" for b in timeline.endings
        ),
        "details": (f"<p class=if{b.pick}>{_detail(page_game, b)}</p>" for b in timeline.endings),
        "reasons": (f"<p>{_with_cards(reason)}</p>" for reason in _reasons(page_game)),
        "explain": _explain_labels(page_game),
        "back": (_label_at(n, page_game.step(n - 1)) for n in moves),
        "next": (_label_at(n - 1, page_game.step(n)) for n in moves),
        "confirm": _confirm(page_game, choice.n) if choice else "",
        "beginning": page_game.beginning,
        "retry": _retry_labels(page_game),
    }


def paragraphs(text: str, tag: str) -> str:
    """Put each line in a tag of its own, so that it runs in the direction of its own script."""
    return "".join(f'<{tag} dir="auto">{escape(line)}</{tag}>' for line in text.splitlines())


def _label_at(n: int, target: str) -> str:
    """Return the label that a button holds at move `n`."""
    return f"<label class=at{n} for={target}></label>"


def _progress(position: Position) -> str:
    return f"<p class=at{position.n}>move {position.n}<br>{position.face_down} face down</p>"


def _with_cards(sentence: str) -> str:
    return narration.CARD_LABEL.sub(
        lambda card: f"<b{' class=red' * (card[0][-1] in '♦♥')}>{card[0]}{AS_TEXT}</b>", sentence
    )


def _kings(game: Game, position: Position) -> int:
    return position.kings


def _is_tense(game: Game, position: Position) -> bool:
    return position.kings == 3 and position.n < len(game.moves)


def _said(game: Game, position: Position) -> str:
    return narration.last_move(position)


def _news(game: Game, position: Position) -> str:
    return rules.new_phase(game, position.n) or "One king to go." * _is_tense(game, position)


def _question(page_game: PageGame, choice: Position) -> str:
    """Ask for a pile. A page that opens here must also say what the game is."""
    game = page_game.scene.game
    said = [rules.IN_SHORT] * page_game.is_a_puzzle
    said += [rules.second_chance(game.rules), "Tap a dashed pile."]
    if len(page_game.timeline.endings) < len(choice.open_piles):
        said.append("The others would need a card that nobody saw.")
    return f"<h2>{rules.question(game.rules)}</h2><p>{' '.join(said)}</p>"


def _confirm(page_game: PageGame, n: int) -> Iterator[str]:
    for pick, game, _ in page_game.timeline.endings:
        words = rules.choice(game.rules, f"pile {pick}").capitalize()
        yield f"<span class=if{pick}>{words}<label for={page_game.step(n + 1)}></label></span>"


def _retry_labels(page_game: PageGame) -> Iterator[str]:
    if page_game.is_a_puzzle:
        yield f"<label for={page_game.beginning}></label>"
    for pile in page_game.retried_picks:
        yield f"<label class=if{pile} for={page_game.retry_twin(pile)}></label>"


def _headline(page_game: PageGame, branch: Branch) -> str:
    if branch.game.result.won:
        return "You won!"
    if page_game.is_unsolved(branch):
        return f"Not pile {branch.pick}."
    return "So close!" if branch.game.result.turned >= 49 else "The clock wins."


def _detail(page_game: PageGame, branch: Branch) -> str:
    if branch.game.result.won:
        return "Every card has found its hour."
    if not page_game.is_unsolved(branch):
        return _with_cards(narration.outcome(branch.game))
    left = plural(52 - branch.game.result.turned, "card")
    return f"Play came back to pile {branch.pick} and used it up, with {left} still face down."


def _reasons(page_game: PageGame) -> list[str]:
    """Say why the game ends as it does. What was asked comes first, so that it is in view."""
    game = page_game.scene.game
    winners = tuple(
        pick for pick, picked, _ in page_game.timeline.branches[1:] if picked.result.won
    )
    return why.for_a_player(solve(game), winners) + [_ARROWS] * has_arrows(game)


def _explain_labels(page_game: PageGame) -> Iterator[str]:
    """Yield the labels of the button that shows the reasons and puts them away again."""
    if page_game.scene.why:
        yield f"<label for={page_game.letter}-explaining></label>"
        return
    for action, target in (("opens", page_game.explaining_twin), ("shuts", page_game.step)):
        labels = (_label_at(n, target(n)) for n in page_game.timeline.last_moves)
        yield f"<div class={action}>{''.join(labels)}</div>"


def message(record: Record) -> str:
    """Return the sender's message and name, which the page keeps until the end."""
    credit = ", ".join(record.notes[key] for key in ("author", "date") if key in record.notes)
    message = paragraphs(record.notes.get("notes", ""), "p")
    return message + (f'<div class="credit">{paragraphs(credit, "p")}</div>' if credit else "")

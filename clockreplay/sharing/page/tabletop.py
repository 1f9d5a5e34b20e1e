"""The page's table: the dial, each card's journeys, and the piles that can be tapped."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from clockreplay.game.cards import PACK, Card
from clockreplay.game.deal import HOURS
from clockreplay.game.engine import Game, next_place
from clockreplay.game.moves import WASTE
from clockreplay.game.position import Position
from clockreplay.game.solve import bottom
from clockreplay.sharing.page import places
from clockreplay.sharing.page.places import Spot
from clockreplay.sharing.page.states import PageGame
from clockreplay.sharing.page.timeline import Branch, Timeline, Timing
from clockreplay.sharing.picture import cards, geometry
from clockreplay.sharing.picture.arrows import draw_arrows
from clockreplay.sharing.picture.geometry import CARD_HEIGHT, CARD_WIDTH
from clockreplay.sharing.picture.markup import NAMESPACE, add
from clockreplay.words.narration import reuse_name

AS_TEXT = "\ufe0e"  # after a suit, so that a phone does not draw it as an emoji
_TOP_LEVEL = 3  # of a pile of four
_CARD_BOX = f"{-CARD_WIDTH // 2} {-CARD_HEIGHT // 2} {CARD_WIDTH} {CARD_HEIGHT}"


class _Leg(NamedTuple):
    """Describe one move of a card. The first also shows the card while it waits for its turn."""

    card: Card
    source: Spot
    target: Spot
    is_first: bool


def has_arrows(game: Game) -> bool:
    return not game.rules.row.colours and not game.unseen


def card_art() -> tuple[str, str]:
    """Return the 52 faces as markup, and the back as an address for the style sheet."""
    faces, back = Element("svg", id="faces"), Element("svg", xmlns=NAMESPACE, viewBox=_CARD_BOX)
    cards.define_shapes(shapes := add(faces, "defs"))
    for card in PACK:
        cards.draw_face(add(faces, "symbol", id=card, viewBox=_CARD_BOX), card, cards.FACE_UP)
    add(back, "defs").extend(one for one in shapes if one.get("id") in ("blank", "card-back"))
    cards.draw_back(back)
    return _markup(faces), "data:image/svg+xml," + quote(_markup(back), safe=" =/:")


def scenery(page_game: PageGame) -> Iterator[str]:
    game, timeline = page_game.scene.game, page_game.timeline
    yield from (f'<b class="hour t{hour}">{hour}</b>' for hour in HOURS)
    yield '<div class="cards timed">'
    yield from _cards(timeline)
    yield '</div><div class="timed">'
    for shown in (_waste_label, _hand_label):
        for (place, text), style in timeline.showing(shown):
            yield f'<b class="heap t{place}" style={style}>{text}</b>'
    yield "</div>"
    if has_arrows(game):
        yield f'<div class="proof">{_arrows(game)}'
        for hour in HOURS:
            card = bottom(game.deal, hour)
            yield f'<b class="bottom t{hour}{" red" * card.red}">{card.label}{AS_TEXT}</b>'
        yield "</div>"


def piles_to_tap(page_game: PageGame) -> Iterator[str]:
    """Yield the glowing pile of each move, and the piles on offer at a second chance."""
    timeline = page_game.timeline
    yield '<div class="glowing">'
    for n in range(len(timeline.longest)):
        if classes := " ".join(_next_places(timeline, n)):
            yield f'<label for={page_game.step(n + 1)} class="at{n} {classes}"></label>'
    yield "</div>"
    for pile, _, _ in timeline.branches[1:]:
        picked = f"<i class=if{pile}></i>"
        yield f'<label for={page_game.pick(pile)} class="offer t{pile}">{picked}</label>'


def _next_places(timeline: Timeline, n: int) -> Iterator[str]:
    """Yield the class of the place that glows after move `n`, for each branch that goes on."""
    opening, *picked = timeline.branches
    for pick, game, positions in [opening] if n < len(opening.positions) else picked:
        if n < len(positions) and (place := next_place(game, n)):
            is_in_hand = place == WASTE and positions[n].hand
            yield places.class_of(places.HAND if is_in_hand else place, pick)


def _cards(timeline: Timeline) -> Iterator[str]:
    """Yield the markup of every leg, which shows one move of one card.

    In a branch where a card stays put, its leg never starts.
    """
    legs = {branch.pick: list(_legs(timeline, branch)) for branch in timeline.branches}
    as_dealt = places.spots(timeline.longest[0])
    waiting = {card: _Leg(card, spot, spot, True) for card, spot in as_dealt.items()}
    # Any first leg shows the card where it was dealt, so another branch's saves writing a new one.
    waiting |= {leg.card: leg for timed in legs.values() for leg, _ in timed if leg.is_first}

    def timed_legs(branch: Branch) -> Iterator[tuple[_Leg, Timing]]:
        moved = {leg.card for leg, _ in legs[branch.pick]}
        yield from legs[branch.pick]
        yield from ((waiting[card], Timing(places.NEVER)) for card in as_dealt if card not in moved)

    return (_card(leg, style) for leg, style in timeline.merged(timed_legs))


def _legs(timeline: Timeline, branch: Branch) -> Iterator[tuple[_Leg, Timing]]:
    """Yield each move that each card makes in a branch."""
    stays = {card: [(0, spot)] for card, spot in places.spots(branch.positions[0]).items()}
    for position in branch.positions[1:]:
        for card, spot in places.spots(position).items():
            is_moved = position.last and position.last.card == card
            if is_moved or spot.place != stays[card][-1][1].place:  # as when the waste is picked up
                stays[card].append((position.n, spot))
    for card, ((_, source), *moves) in stays.items():
        for nth, (n, target) in enumerate(moves, 1):
            if timeline.choice and n > timeline.choice.n and target.is_up:
                target = target._replace(level=_TOP_LEVEL)  # so that branches can share this leg
            stop = moves[nth][0] if nth < len(moves) else None
            yield _Leg(card, source, target, nth == 1), Timing(n, stop)
            source = target


def _card(leg: _Leg, timing: str) -> str:
    card, source, target, is_first = leg
    marks = {
        "red": card.red,
        "later": not is_first,
        "was-up": source.is_up,
        "ends-down": not target.is_up,
    }
    classes = " ".join([f"f{source.place}", f"t{target.place}", *filter(marks.get, marks)])
    levels = {"f": source.level, "l": target.level}
    style = ";".join([timing, *(f"--{name}:{level}" for name, level in levels.items() if level)])
    face = f"<svg><use href=#{card} /></svg>" if source.is_up or target.is_up else ""
    return f'<i class="{classes}" style={style}><b title={card.label}{AS_TEXT}>{face}</b></i>'


def _waste_label(game: Game, position: Position) -> tuple[str, ...]:
    return (places.WASTE, f"Waste: {len(position.waste)}") if game.rules.row.colours else ()


def _hand_label(game: Game, position: Position) -> tuple[str, ...]:
    if not position.hand:
        return ()
    return places.HAND, f"{reuse_name(game.moves[position.n].kind)}: {len(position.hand)}"


def _arrows(game: Game) -> str:
    reach = geometry.DIAL_RADIUS
    box = f"{-reach} {-reach} {2 * reach} {2 * reach}"
    dial = Element("svg", viewBox=box, preserveAspectRatio="none")
    draw_arrows(dial, game.deal, is_rough=True)
    return _markup(dial)


def _markup(element: Element) -> str:
    return tostring(element, encoding="unicode").replace(" />", "/>")

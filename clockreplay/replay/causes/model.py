"""A model of a Clock program: what it would do with a deck, given some mistakes.

The search plays hundreds of thousands of these games, so a card here is just its place in the pack.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from clockreplay.game.cards import KING, PACK, Card
from clockreplay.game.deal import CENTRE, PILES, Deal
from clockreplay.game.engine import play
from clockreplay.game.faults import Fault, compare
from clockreplay.game.moves import WASTE
from clockreplay.game.opening import may_lack_its_opening, moves_followed, printed, unprinted
from clockreplay.game.order import CLOCKWISE, Dealing
from clockreplay.game.record import LoggedMove, LoggedResult, Record, rank_of
from clockreplay.game.rules import Rules
from clockreplay.game.transcript import Transcript
from clockreplay.replay.causes.mistakes import ONE_PILE, Cause, Stage

Path = bytes  # the cards in the order in which they would come up, if nothing stopped play
Dealt = Sequence[bytes]  # the cards of each pile, top first, after an empty pile 0

NUMBERS = {card: number for number, card in enumerate(PACK)}
AT_FOURTH_KING = "at-fourth-king"  # as right as stopping at an empty pile, but not after a mistake

_RANK_OF = bytes(card.rank for card in PACK).ljust(256)  # a table for `bytes.translate`
_A_KING = bytes([KING])
_KINGS_THAT_END_PLAY = {"stops-at-third-king": 3, AT_FOURTH_KING: 4}
_LEGAL = {"dealing", "direction", "centre", "first", "rules"}  # these still give a real game
_ENDLESS = 60


class Observed:
    """Hold what a program said of one game, in the model's terms."""

    def __init__(self, record: Transcript) -> None:
        self.record = record
        said = record.result or LoggedResult(0)
        self.turned, self.won = said.turned, said.won
        self.last = NUMBERS[said.last] if isinstance(said.last, Card) and record.suited else None
        self.log = None if record.moves is None else [m.card for m in printed(record.moves)]
        self.paths: dict[Cause, Path] = {}  # by the mistakes of the deal and the play

    @cached_property
    def listing(self) -> bytes:
        """Return the card at each place of the list, as a table for `bytes.translate`."""
        cards = self.record.listed_order.listing(self.record.deal)
        return bytes(NUMBERS[card] for card in cards).ljust(256)

    @cached_property
    def suspects(self) -> set[str] | None:
        """Return the settings of which one must be wrong, if its piles show more than its cards."""
        problem = compare(self.record).problem if self.log or self.record.board else None
        if problem and problem.misplaced:
            return {*_LEGAL, "spread", "start", "piles", "turning"}
        if problem and problem.kind is Fault.WRONG_PILE:
            is_wasted = isinstance(problem.found, LoggedMove) and problem.found.target == WASTE
            return {"rules"} if is_wasted else {"start", "piles", "turning"}
        return set() if problem and problem.kind is Fault.WRONG_KIND else None

    @cached_property
    def with_each_opening(self) -> list[Transcript]:
        """Return the record with just its printed moves, and after an opening card left out.

        The reader chose between those by the right deal, which may not be the program's.
        """
        log = printed(self.record.moves)
        if not (log and may_lack_its_opening(log)):
            return [self.record]
        return [
            replace(self.record, moves=moves) for moves in (log, (unprinted(log[0].card), *log))
        ]

    @cached_property
    def _has_suits(self) -> bool:
        return self.record.suited and all(isinstance(face, Card) for face in self.log or ())

    @cached_property
    def _logged(self) -> bytes:
        """Return the log's cards or, if it gives no suits, their ranks."""
        faces = self.log or ()
        if self._has_suits:
            return bytes(NUMBERS[face] for face in faces if isinstance(face, Card))
        return bytes(min(max(rank_of(face), 0), KING + 1) for face in faces)

    def follows(self, path: Path) -> int:
        """Count the cards of a path that the log agrees with. It may leave out the first."""
        return moves_followed(self._logged, path if self._has_suits else path.translate(_RANK_OF))

    def logs(self, path: Path) -> bool:
        """Tell whether the log is this path, or its start if the program then crashed."""
        if self.log is None:
            return True
        followed = self.follows(path)
        return followed >= len(self.log) and (followed == len(path) or self.record.is_missing)


class Model:
    """Play decks as a program with these mistakes would. `like` is one of those decks."""

    def __init__(self, cause: Cause, like: Transcript) -> None:
        self.cause, self.settings = cause, {mistake.setting: mistake.value for mistake in cause}
        seats = CLOCKWISE
        for setting in ("direction", "centre", "first"):
            seats = self.settings[setting](seats) if setting in self.settings else seats
        self.dealing: Dealing = self.settings.get("dealing", like.listed_order.dealing)
        self.dealing = self.dealing._replace(seats=seats)
        self.rules: Rules = self.settings.get("rules", like.rules)
        self.is_classic = self.rules is Rules.CLASSIC
        self.start: int = self.settings.get("start", CENTRE)
        self.piles = _piles(self.dealing, self.settings.get("spread"))
        self.pile_of = _pile_of(tuple(self.settings.get("piles", {}).items()))

    @cached_property
    def _of_the_path(self) -> Cause:
        return tuple(one for one in self.cause if one.stage in (Stage.DEAL, Stage.PLAY))

    def dealt(self, game: Observed) -> Dealt:
        return [places.translate(game.listing) for places in self.piles]

    def path(self, game: Observed) -> Path:
        """Return a game's path, which is kept, since each is tried with many endings."""
        if self._of_the_path not in game.paths:
            game.paths[self._of_the_path] = self.path_through(self.dealt(game))
        return game.paths[self._of_the_path]

    def path_through(self, dealt: Dealt) -> Path:
        """Play some piles. Only the mistakes of the play count here, so any model may deal them."""
        if not self.is_classic:
            deal = Deal(tuple(tuple(PACK[number] for number in pile) for pile in dealt[1:]))
            return bytes(NUMBERS[move.card] for move in play(Record(deal, self.rules)).moves)
        piles, pile, pile_of = list(map(iter, dealt)), self.start, self.pile_of
        if len(dealt[CENTRE]) == len(PACK):  # they are all one pile
            piles = piles[-1:] * len(piles)
        path = []
        if turning := self.settings.get("turning"):
            path.append(dealt[pile][0])
            pile = pile_of[path[0]]
            if turning == "puts-card-on-top":
                return bytes(path * _ENDLESS)
        while (card := next(piles[pile], None)) is not None:
            path.append(card)
            pile = pile_of[card]
        return bytes(path)

    def stopped(self, path: Path, stop: str | int | None) -> Path:
        """Return the part of a path that is played under a rule for stopping."""
        if stop is None or isinstance(stop, int):
            return path[:stop]
        if stop in _KINGS_THAT_END_PLAY:
            return up_to_king(path, _KINGS_THAT_END_PLAY[stop])
        if stop == "stops-before-fourth-king":
            return path[:-1] or path
        if stop == "stops-at-empty-pile":
            return path[: self._first_to_empty_a_pile(path) + 1]
        if stop == "stops-at-empty-centre":
            return self._up_to_the_last_of_the_centre(path)
        if stop == "stops-before-last-card":
            return path[: max(self._first_to_empty_a_pile(path), 1)]
        raise AssertionError(f"the model cannot play {stop}")

    def _first_to_empty_a_pile(self, path: Path) -> int:
        """Return the index of the first card that is the last of its pile, or else the length."""
        left, pile = list(map(len, self.piles)), self.start
        for n, card in enumerate(path):
            left[pile] -= 1
            if not left[pile]:
                return n
            pile = self.pile_of[card]
        return len(path)

    def _up_to_the_last_of_the_centre(self, path: Path) -> Path:
        sources = [self.start, *map(self.pile_of.__getitem__, path)]
        from_the_centre = [n for n, pile in enumerate(sources) if pile == CENTRE]
        last = from_the_centre[len(self.piles[CENTRE]) - 1 :][:1]
        return path[: last[0] + 1] if last else path

    def turned(self, played: Path) -> int:
        """Count the cards turned. Other rules than the classic ones move some cards twice."""
        return len(played) if self.is_classic else len(set(played))

    def played(self, game: Observed) -> Path:
        """Return the cards that it turns. Of the two right ways to stop, take one that fits."""
        options = self._ways_to_play(game)
        return next((played for played in options if self._says(game, played)), options[0])

    def _ways_to_play(self, game: Observed) -> list[Path]:
        path, stop = self.path(game), self.settings.get("stop")
        may_stop_at_a_king = not stop and self.is_classic
        return [
            self.stopped(path, stop),
            *[self.stopped(path, AT_FOURTH_KING)] * may_stop_at_a_king,
        ]

    def explains(self, game: Observed) -> bool:
        """Tell whether a program with these mistakes would have said all that this one did."""
        record = game.record
        if record.is_missing and not game.log:
            return False
        if (
            self.settings.keys() <= _LEGAL
            and (record.moves or record.board or not self.is_classic)
            and not record.is_missing
        ):
            return any(not compare(self.misread(one)).problem for one in game.with_each_opening)
        if game.suspects is not None and game.suspects.isdisjoint(self.settings):
            return False
        return any(self._says(game, played) for played in self._ways_to_play(game))

    def _says(self, game: Observed, played: Path) -> bool:
        turned = self.turned(played)
        count = self.settings["count"](turned) if "count" in self.settings else turned
        claim = self.settings.get("claim")
        return (
            game.turned in (None, count)
            and game.last in (None, named_card(played, self.settings.get("card")))
            # A program may tell a win by its piles, or by its own count.
            and game.won in (None, claimed(turned, claim), claimed(count, claim))
            and game.logs(played)
        )

    def misread(self, record: Transcript) -> Transcript:
        """Return the record with the deal and the rules as this program takes them."""
        return replace(record.dealt(self.dealing), rules=self.rules)


def first_king(path: Path) -> int:
    """Return the index of a path's first king or, if it has none, -1 for its last card."""
    return path.translate(_RANK_OF).find(KING)


def up_to_king(path: Path, kings: int) -> Path:
    """Return a path as far as so many kings, or all of it if it has fewer."""
    parts = path.translate(_RANK_OF).split(_A_KING, kings)
    return path[: len(path) - len(parts[-1])] if len(parts) > kings else path


def named_card(played: Path, mistake: str | Sequence[int] | None) -> int:
    if isinstance(mistake, tuple):
        named: int = mistake[played[-1]]
        return named
    if mistake == "names-first-king":
        return played[first_king(played)]
    if mistake == "names-card-before-last":
        return played[-2:][0]
    return played[0] if mistake == "names-first-card" else played[-1]


def claimed(turned: int, mistake: str | None) -> bool:
    if mistake in ("always-wins", "never-wins"):
        return mistake == "always-wins"
    return turned >= 51 if mistake == "wins-at-51" else (turned == 52) != bool(mistake)


@cache
def _piles(dealing: Dealing, spread: str | None) -> tuple[bytes, ...]:
    """Return the places in the list of each pile's cards, top first, after an empty pile 0."""
    places = range(51, -1, -1) if dealing.from_last else range(52)
    places = places[1:] if spread == "skips-first-card" else places
    dealt = list(zip(places, _seats_in_turn(dealing, spread), strict=False))
    if spread in ("first-card-undealt", "last-card-undealt"):
        dealt.pop(0 if spread == "first-card-undealt" else -1)
    piles = [bytearray()] * len(PILES) if spread == ONE_PILE else [bytearray() for _ in PILES]
    for place, pile in reversed(dealt) if dealing.later_on_top else dealt:
        piles[pile - 1].append(place)
    return b"", *map(bytes, piles)


def _seats_in_turn(dealing: Dealing, spread: str | None) -> list[int]:
    """Return the pile that each card goes to, in the order in which they are dealt."""
    fills_centre_apart = spread in ("fills-centre-first", "fills-centre-last")
    seats = [pile for pile in dealing.seats if pile != CENTRE or not fills_centre_apart]
    rounds = [pile for pile in seats for _ in range(4)] if dealing.in_fours else seats * 4
    centre = [CENTRE] * 4 * fills_centre_apart
    return centre + rounds if spread == "fills-centre-first" else rounds + centre


@cache
def _pile_of(moved: tuple[tuple[int, int], ...]) -> list[int]:
    return [dict(moved).get(card.rank, card.rank) for card in PACK]

"""ChanceTest a game's moves among other lines, by holding each series of cards against the game."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from clockreplay.game.cards import Card
from clockreplay.game.moves import Move
from clockreplay.game.record import Face, same_card
from clockreplay.printouts.answers import states_a_result
from clockreplay.printouts.played.series import Mention, Series, find_series, place_of
from clockreplay.printouts.rows import Row

SERIES_TRIED = 24


@dataclass
class Match:
    """How far a series follows a game, with lines of other shapes standing in where it skips."""

    series: Series
    expected: Sequence[Move]
    followed: list[Mention]
    stand_ins: list[Mention]
    opening_missing: bool = False

    @property
    def next(self) -> int:
        """The index of the first expected move that was not found."""
        return len(self.followed) + self.opening_missing

    @property
    def own(self) -> int:
        return len(self.followed) - len(self.stand_ins)

    @property
    def whole(self) -> bool:
        return self.next == len(self.expected) and self.own == len(self.series.mentions)

    @property
    def is_convincing(self) -> bool:
        """Three cards in a row are no accident. Ranks alone take five."""
        enough = 3 if isinstance(self.series.mentions[0].card, Card) else 5
        far = len(self.followed) >= min(enough, len(self.expected))
        return far and self.own >= 2 and (self.whole or self.series.is_varied)


class MoveFinder:
    """`free` holds the rows that name cards and are no board, by their index."""

    def __init__(self, free: Mapping[int, Row], suited: bool) -> None:
        self.free, self.suited = free, suited
        self.series = find_series(free)

    def best(self, logs: Sequence[Sequence[Move]]) -> Match | None:
        """The longest series that follows one of these logs, which all begin alike."""
        found = []
        for series in self.series[:SERIES_TRIED]:
            match = self.follow(series, logs[0])
            if match.is_convincing:
                matches = [match, *(self.follow(series, log) for log in logs[1:])]
                found.append(max(matches, key=lambda match: (match.whole, match.next)))
        longest = max((len(m.series.mentions) for m in found if not m.series.is_list), default=0)
        # A shorter series that names some of the cards again must not hide a fault in the log.
        found = [m for m in found if m.series.is_list or len(m.series.mentions) >= longest - 1]
        return max(found, key=self._merit, default=None)

    @staticmethod
    def _merit(match: Match) -> tuple[int, int, bool, int]:
        length = len(match.series.mentions)
        return (
            match.own if match.series.is_list else length,
            not match.stand_ins,
            match.whole,
            length,
        )

    def follow(self, series: Series, expected: Sequence[Move]) -> Match:
        match = Match(series, expected, [], [])
        for mention in series.mentions:
            self._fill(match, mention)
            if not match.next and not self._is_next(match, mention):
                match.opening_missing = self._is(mention.card, expected[1])
            if not self._is_next(match, mention):
                return match
            match.followed.append(mention)
        self._fill(match, None)
        return match

    def _is(self, card: Face, move: Move) -> bool:
        return same_card(card, move.card, self.suited)

    def _is_next(self, match: Match, mention: Mention) -> bool:
        return match.next < len(match.expected) and self._is(
            mention.card, match.expected[match.next]
        )

    def _fill(self, match: Match, until: Mention | None) -> None:
        """Take the moves that other lines give, before the series' next line or after its last."""
        model = match.series.mentions[0]
        while match.next < len(match.expected) and not (until and self._is_next(match, until)):
            card = match.expected[match.next].card
            named = self._mentions_of.get(card, []) + self._mentions_of.get(card.rank, [])
            after = match.followed[-1].at if match.followed else -1
            found = next(
                (
                    mention
                    for mention in named[bisect_right(named, after, key=lambda m: m.at) :][:20]
                    if (not until or mention.at < until.at) and self._may_stand_in(mention, model)
                ),
                None,
            )
            if not found:
                return
            match.followed.append(found)
            match.stand_ins.append(found)

    @cached_property
    def _mentions_of(self) -> dict[Face, list[Mention]]:
        named = defaultdict(list)
        for at, row in self.free.items():
            for slot, card in enumerate(row.cards[:3]):
                named[card].append(Mention(at, slot, card))
        return named

    def _may_stand_in(self, mention: Mention, model: Mention) -> bool:
        row = self.free[mention.at]
        if self._starts_alike(mention, model):
            return True
        alone = len(set(row.cards)) == 1 and not states_a_result(row)
        return alone and (isinstance(mention.card, Card) or self.is_kin(mention, model))

    def _starts_alike(self, mention: Mention, model: Mention) -> bool:
        start = self.free[model.at].gaps[: model.slot + 1]
        worded = any(map(str.isalpha, "".join(start)))
        return worded and self.free[mention.at].gaps[: mention.slot + 1] == start

    def is_kin(self, mention: Mention, model: Mention) -> bool:
        """Worded much like the log's own lines."""
        words, usual = (set(self.free[m.at].words) for m in (mention, model))
        return self._starts_alike(mention, model) or 2 * len(words & usual) > len(usual)

    def place(self, mention: Mention) -> Hashable:
        return place_of(self.free[mention.at], mention.slot)

    def moves(self, match: Match) -> list[Mention]:
        """Every move of the log, right or wrong, in order."""
        moves = sorted({*match.series.mentions, *match.stand_ins})
        used = Counter(map(self.place, match.stand_ins))
        reached = match.followed[-1].at if match.followed else -1
        for series in self.series:
            place = self.place(series.mentions[0])
            met = sum(mention.at <= reached for mention in series.mentions)
            # A shape that mostly gives moves is a shape of move, on all of its lines.
            if not series.is_list and used[place] * 2 > met:
                for mention in series.mentions:
                    self._insert(mention, moves)
        if odd_one := self._in_place_of_next(match, moves):
            self._insert(odd_one, moves)
        return moves

    @staticmethod
    def _insert(mention: Mention, moves: list[Mention]) -> None:
        at = bisect_left(moves, mention)
        near = moves[max(at - 1, 0) : at + 1]
        if all(other.at != mention.at and other.card != mention.card for other in near):
            moves.insert(at, mention)

    def _in_place_of_next(self, match: Match, moves: list[Mention]) -> Mention | None:
        """Where the log seems to skip a move or to end, a line worded like it with a new card."""
        done = len(match.followed)
        if not done or (done < len(moves) and not self._skips_one(match, moves[done])):
            return None
        stop = moves[done].at if done < len(moves) else max(self.free) + 1
        seen = {move.card for move in moves[:done]}
        for at in range(moves[done - 1].at + 1, stop):
            row = self.free.get(at)
            if row and len(row.cards) == 1 and not states_a_result(row):
                mention = Mention(at, 0, row.cards[0])
                model = match.series.mentions[0]
                is_due = mention.card not in seen or match.next < len(match.expected)
                if self._starts_alike(mention, model) or (is_due and self.is_kin(mention, model)):
                    return mention if mention.card != moves[done - 1].card else None
        return None

    def _skips_one(self, match: Match, mention: Mention) -> bool:
        following = match.expected[match.next + 1 : match.next + 2]
        return any(self._is(mention.card, move) for move in following)

    def echoes(self, moves: list[Mention]) -> list[tuple[int, Mention]]:
        """Lines of other shapes that name the same cards again, each with the index of its move."""
        found: list[tuple[int, Mention]] = []
        taken = set(moves)
        for series in self.series[:SERIES_TRIED]:
            mentions = [mention for mention in series.mentions if mention not in taken]
            if series.is_list or not mentions:
                continue
            latest = [bisect_right(moves, mention) - 1 for mention in mentions]
            options = [
                [
                    (n + ahead, m)
                    for n, m in zip(latest, mentions, strict=True)
                    if 0 <= n + ahead < len(moves)
                ]
                for ahead in (0, 1, -1)
            ]
            pairs = max(options, key=lambda pairs: sum(moves[n].card == m.card for n, m in pairs))
            same = [(n, m) for n, m in pairs if moves[n].card == m.card]
            if len(same) >= 3 and len(same) >= 0.75 * len(mentions) and series.is_varied:
                # With ranks alone, any number could be a card, so a miss proves nothing.
                found += pairs if isinstance(mentions[0].card, Card) else same
            elif len(same) == len(mentions):
                found += same
        return found

"""Whether chance explains somebody's wins, game lengths and deals."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import factorial
from typing import NamedTuple

from clockreplay.game.cards import PACK, SUITS
from clockreplay.game.engine import result_of
from clockreplay.game.record import Record, require_seen
from clockreplay.game.rules import Rules
from clockreplay.survey.odds import Stats, turned_law, wilson_interval
from clockreplay.survey.tails import binomial_test, chi_square_tail

_FALSE_ALARMS = 0.001  # for fair data, all tests together
_FEWEST_IN_A_BIN = 25  # with fewer expected, the chi-square curve is a poor guide so far out
_FEWEST_FOR_PLACES = 50
_FAR_OUT = 1.5  # times too high or too low
_DEALS_REMEMBERED = 200_000  # later ones are still looked up among these


class ChanceTest(NamedTuple):
    """Hold a test's name, and the chance `p` that fair games would stray at least so far."""

    name: str
    p: float


class Shuffles:
    """Count where each card lies, and which deals come twice, without keeping the deals."""

    def __init__(self) -> None:
        self.deals = self.repeats = 0
        self.suited = True
        self._places = {card: [0] * 52 for card in PACK}
        self._seen: set[int] = set()

    def add(self, record: Record) -> None:
        require_seen(record, "a test of the shuffle")
        self.deals += 1
        self.suited &= record.suited
        deck = record.deal.deck
        for place, card in enumerate(deck):
            self._places[card][place] += 1
        fingerprint = hash(bytes(card.rank * 4 + SUITS.index(card.suit) for card in deck))
        self.repeats += fingerprint in self._seen
        if len(self._seen) < _DEALS_REMEMBERED:
            self._seen.add(fingerprint)

    def tests(self) -> list[ChanceTest]:
        found = []
        if self.deals >= _FEWEST_FOR_PLACES:
            found.append(ChanceTest("places", self._places_p()))
        if self.deals > 1:
            different = factorial(52) // (1 if self.suited else factorial(4) ** 13)
            pairs = self.deals * (self.deals - 1) // 2
            found.append(ChanceTest("repeats", pairs / different if self.repeats else 1.0))
        return found

    def _places_p(self) -> float:
        """Test whether each card is as likely in each place.

        Every deck fills each row and column once, so Pearson's sum is 52/51 too large.
        """
        rows = list(self._places.values())
        if not self.suited:  # the suits were made up, in the order listed
            rows = [list(map(sum, zip(*rows[rank::13], strict=True))) for rank in range(13)]
        expected = self.deals / len(rows)
        pearson = sum((count - expected) ** 2 for row in rows for count in row) / expected
        return chi_square_tail(pearson * 51 / 52, (len(rows) - 1) * 51)


@dataclass(frozen=True)
class Judgement:
    stats: Stats
    tests: list[ChanceTest]
    repeats: int = 0

    @property
    def threshold(self) -> float:
        """Return the chance below which a test fails.

        Fair deals never repeat, so that test needs no share of the false alarms.
        """
        return _FALSE_ALARMS / max(sum(name != "repeats" for name, _ in self.tests), 1)

    @property
    def failed(self) -> list[ChanceTest]:
        return [finding for finding in self.tests if finding.p < self.threshold]

    @property
    def plausible(self) -> bool:
        return not self.failed

    @property
    def visible_chances(self) -> tuple[float, float]:
        """Return the true chances of a win below and above which 19 runs in 20 would fail.

        They are 0 and 1 where even no wins, or nothing but wins, would pass.
        """
        games, chance = self.stats.games, self.stats.exact or 0

        def passes(wins: int) -> bool:
            return binomial_test(wins, games, chance) >= self.threshold

        due = round(games * chance)
        fewest = bisect_left(range(due), True, key=passes)
        most = games - bisect_left(range(games, due, -1), True, key=passes)
        low = wilson_interval(fewest - 1, games, 0.05)[0] if fewest else 0.0
        return low, wilson_interval(most + 1, games, 0.05)[1] if most < games else 1.0

    @property
    def is_far_out(self) -> bool:
        """Tell whether the rate of wins is further off than the usual bad shuffles take it."""
        (low, high), exact = self.stats.interval, self.stats.exact or 0
        return high < exact / _FAR_OUT or low > exact * _FAR_OUT


def judge_results(stats: Stats, shuffles: Shuffles | None = None) -> Judgement:
    tests = []
    if stats.exact is not None and stats.games:
        tests.append(ChanceTest("wins", binomial_test(stats.wins, stats.games, stats.exact)))
    if (
        stats.turned
        and (law := turned_law(stats.rules))
        and (p := _lengths_p(stats.turned, law)) is not None
    ):
        tests.append(ChanceTest("turned", p))
    if shuffles:
        return Judgement(stats, tests + shuffles.tests(), shuffles.repeats)
    return Judgement(stats, tests)


def judge_deals(records: Iterable[Record], rules: Rules) -> Judgement:
    shuffles, turned, wins = Shuffles(), Counter[int](), 0
    for record in records:
        shuffles.add(record)
        result = result_of(Record(record.deal, rules))
        turned[result.turned] += 1
        wins += result.won
    stats = Stats(rules, None, shuffles.deals, wins, dict(sorted(turned.items())))
    return judge_results(stats, shuffles)


def _lengths_p(turned: dict[int, int], law: dict[int, Fraction]) -> float | None:
    """Test the spread of game lengths.

    Short games are rare, so lengths are pooled until each bin expects enough.
    """
    if turned.keys() - law.keys():
        return 0.0  # a length that no game can have
    games = sum(turned.values())
    bins = [[0.0, 0.0]]
    for length, chance in law.items():
        if bins[-1][1] >= _FEWEST_IN_A_BIN:
            bins.append([0.0, 0.0])
        bins[-1][0] += turned.get(length, 0)
        bins[-1][1] += games * float(chance)
    if len(bins) > 1 and bins[-1][1] < _FEWEST_IN_A_BIN:
        bins[-2:] = [[bins[-2][0] + bins[-1][0], bins[-2][1] + bins[-1][1]]]
    if len(bins) < 3:
        return None
    return chi_square_tail(sum((seen - due) ** 2 / due for seen, due in bins), len(bins) - 1)

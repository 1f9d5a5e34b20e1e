"""Gather the games of a program that deals for itself, to hold them to the odds."""

from collections import Counter

from clockreplay.game.rules import Rules
from clockreplay.judge.case import Case
from clockreplay.survey.fairness import Judgement, Shuffles, judge_results
from clockreplay.survey.odds import Stats


class Results:
    def __init__(self) -> None:
        self.games = self.wins = 0
        self._shuffles, self._lengths = Shuffles(), Counter[int]()

    def add(self, case: Case) -> None:
        record, result = case.record, case.game.result
        self.games, self.wins = self.games + 1, self.wins + result.won
        if not record.dealless:
            self._shuffles.add(record)
        # A bare `You lose` does not show its length.
        if not record.dealless or record.moves or (record.result and record.result.turned):
            self._lengths[result.turned] += 1

    def judged(self, rules: Rules) -> Judgement | None:
        if not self.games:
            return None
        are_all_shown = self._lengths.total() == self.games
        lengths = dict(sorted(self._lengths.items())) if are_all_shown else None
        stats = Stats(rules, None, self.games, self.wins, lengths)
        return judge_results(stats, self._shuffles if self._shuffles.deals else None)

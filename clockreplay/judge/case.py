"""One deck, and what a program made of it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from clockreplay.game.cards import Card
from clockreplay.game.engine import Game
from clockreplay.game.faults import Comparison, compare
from clockreplay.game.record import LoggedResult, amended
from clockreplay.game.transcript import Transcript
from clockreplay.judge.outline import Outline
from clockreplay.judge.run import Run
from clockreplay.printouts.readings.habits import NOTHING_KNOWN, Habits


@dataclass(frozen=True, eq=False)
class Case:
    """Hold one deck, and what the program made of it."""

    record: Transcript
    run: Run | None = None  # the run that it had to itself, or in which it got no answer
    outline: Outline = field(default_factory=Outline)  # of a run that it had to itself
    half_answer: str = ""  # a line such as `00,None`, which stands where its answer is missing
    misspelt: bytes | None = None  # what stood where a judge looks for its answer, if that is wrong
    habits: Habits = NOTHING_KNOWN  # by which it was read

    @cached_property
    def comparison(self) -> Comparison:
        return compare(self.record)

    @property
    def game(self) -> Game:
        return self.comparison.game

    @property
    def is_answered(self) -> bool:
        return not self.record.is_missing

    @property
    def surely_lacks_an_answer(self) -> bool:
        """Tell whether it has no answer, rather than one that we could not read."""
        broke_off = self.run and not (self.run.ended_in_peace and self.run.output.strip())
        return not self.is_answered and bool(self.half_answer or broke_off)

    @property
    def plays_rightly(self) -> bool:
        return self.is_answered and not self.comparison.problem

    @property
    def is_right(self) -> bool:
        return self.plays_rightly and self.misspelt is None

    @property
    def shows_its_count(self) -> bool:
        return bool(self.record.board or (self.found and self.found.turned is not None))

    @property
    def shows_its_last_card(self) -> bool:
        said, moves = self.record.result, self.record.moves
        named = [said and said.last, moves and moves[-1].card]
        return self.record.suited and any(isinstance(card, Card) for card in named)

    @property
    def facts_read(self) -> set[str]:
        """Return which of "count" and "last" were read, to compare with `Outline.facts`."""
        shows = {"count": self.shows_its_count, "last": self.shows_its_last_card}
        return {fact for fact in shows if shows[fact]}

    @property
    def found(self) -> LoggedResult | None:
        """Return the program's answer, or else what its log comes to."""
        said, moves = self.record.result, self.record.moves
        if not moves or (said and said.turned is not None):
            return said
        said = said or LoggedResult(moves[-1].line)
        return said._replace(turned=len(moves), last=said.last or moves[-1].card)

    def trimmed(self) -> "Case":
        """Return the case without the text that no report needs, since a trial holds thousands."""
        if not (self.run or self.record.account.unchecked):
            return self
        record = amended(self.record, account=self.record.account._replace(unchecked=()))
        return replace(self, record=record, run=self.run and self.run.trimmed())

    def contradicts(self, other: "Case") -> bool:
        """Tell whether two cases of one deck give some part of its answer differently."""
        if not (self.found and other.found):
            return False
        parts = zip(self.found[1:], other.found[1:], strict=True)  # all but the line's number
        return any(None not in (one, another) and one != another for one, another in parts)

    def is_worse_than(self, other: "Case") -> bool:
        """Tell whether it is wrong, where another case of its deck is right or otherwise wrong."""
        return not self.plays_rightly and (other.plays_rightly or self.contradicts(other))

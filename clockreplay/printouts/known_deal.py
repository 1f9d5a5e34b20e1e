"""Reading a printout whose deal is given apart from it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from clockreplay.analysis.mistakes import other_deals
from clockreplay.analysis.transcript import Role, Transcript
from clockreplay.formats.lines import Remark
from clockreplay.printouts import doubts
from clockreplay.printouts.answer_lists import tell_spelling
from clockreplay.printouts.boards.finding import Board
from clockreplay.printouts.boards.layouts import Layout, deal_or_none
from clockreplay.printouts.contents import Printout
from clockreplay.printouts.findings import Findings
from clockreplay.printouts.rows import Row


def read_against(rows: Sequence[Row], suited: bool, deal: Transcript, remark: Remark) -> Transcript:
    printout = Printout(rows, suited)
    found = _findings(printout, deal)
    parts = found.parts()
    if len(found.sure_answers) > 1 and not found.log and not found.stray_log:
        results = [answer.result() for answer in found.sure_answers]
        parts |= {answer.at: Role.ANSWER for answer in found.sure_answers}
        return printout.with_notes(
            replace(deal, answers=tuple(zip_longest(results, [deal]))), parts, remark
        )
    if doubt := doubts.find_doubt(found) or doubts.nothing_to_check(found):
        raise doubt.error()
    for note in found.log.notes if found.log else ():
        remark(note)
    if found.answer and not found.log:
        tell_spelling(found.answer[0], remark)
    first = next((board for board in printout.layouts if not board.is_new_pack), None)
    if first and parts.get(first.start, Role.DEAL) is Role.DEAL and not _can_mean(first, deal):
        remark(f"the deal on {first.lines} differs from --deal, which was the one used")
    return printout.with_notes(replace(found.record, deal=deal.deal), parts, remark)


def _findings(printout: Printout, deal: Transcript) -> Findings:
    """A program that misread the deal has its parts found by the game that it did play."""
    found = Findings(printout, deal)
    if not found.log and not (found.closing and found.is_right):
        misread = (Findings(printout, replace(deal, deal=other)) for other in other_deals(deal))
        explained = (other for other in misread if other.log or (other.closing and other.is_right))
        found = max(explained, key=lambda other: other.merit, default=found)
    if not found.log:
        found = Findings(printout, found.deal, trust_deal=True)
    return found


def _can_mean(board: Board, deal: Transcript) -> bool:
    layout = Layout(board)
    if (own := deal_or_none(layout)) is None:
        return True  # it is from the middle of a game
    deals = [own.deal, *(other.record.deal for other in layout.others(own))]
    return not own.suited or deal.deal in deals

"""Everybody else's text: lists, tables, and what programs print. It is read by evidence.

`mentions` finds the cards of each line. `dealt`, `played` and `answers` find the boards, the logs
and the results that those lines may be. `findings` holds them all against one possible deal, and
`reading` keeps the deal that they follow. `dealt.decks` is the short way, for a file of decks.
"""

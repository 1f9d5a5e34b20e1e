"""Everybody else's text: lists, tables, and what programs print. It is read by evidence.

`mentions` finds the cards of each line. `boards`, `moves` and `answers` find the parts that those
lines may be, and `layouts` the deals that a board may mean. `reading` plays each possible deal and
keeps the one that the other parts follow. `decks` is the short way, for a file of decks.
"""

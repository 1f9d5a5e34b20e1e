"""Everybody else's text: lists, tables, and what programs print. It is read by evidence.

The text goes through five steps, once each and in this order:

1. `rows` turns each line into its cards, its numbers and its shape. `Turned 5D from pile 13` has
   the card 5D, the number 13, and the shape `turned@from pile #`.
2. `games` cuts the rows where a new game begins. `boards` finds the deals that show where.
3. `columns` gathers the same slot of lines of one shape, and fits it to what a game offers.
4. `moves` and `endings` use those to find the log, and the answers and claims after it.
5. `reading` does that for each deal that the text may mean, and keeps the one that it follows.

`text` is the way in. `kinds` says what each row may be, and `holding` matches one game's rows to
one deal. `given` reads a text whose deals came with --deal, and `dealless` one that has none.
`doubts` gives the reasons to withhold a verdict.

A *board* shows all the piles at once. A *log* is the moves of a game. An *answer* is its count and
last card, as in `44,KD`, and a *claim* says that it was won or lost.
"""

"""Read everybody else's text: lists, tables, and whatever a Clock program prints.

Lines of text come in. Out comes a `Transcript` for each game or deck: its deal, the moves and the
result that were printed, and what each line was taken for. If a verdict on it would be unsafe, it
carries a `Doubt`. Nothing here gives the verdict itself; `replay/` does.

The text is read by evidence, and hardly at all by its words. It goes through five steps:

1. `rows.py` turns each line into its cards, its numbers and its shape. `Turned 5D from pile 13`
   has the card 5D, the number 13, and the shape `turned@from pile #`.
2. `games/` cuts the rows where a new game begins. `boards/` finds the deals that show where.
3. `columns.py` gathers the same slot of lines of one shape, and fits it to what a game offers.
4. `moves/` and `endings/` use those to find the log, and the answers and claims after it.
5. `readings/` does that for each deal that the text may mean, and keeps the one that it follows.
   Where there are many games of one program, it first learns that program's habits.

Read those in order, and then `text.py`, which is the way in. It hands a text to `given.py` if the
deals came with --deal, to `turned.py` under --order turned, and else to `own_games.py`. Plain decks
end up in `decks.py`. `judge/` cuts a program's output itself, and comes in at `pairing.py` or at
`readings/`. The other files are helpers. `game/opening.py` says what becomes of a log that leaves
out its opening card, and docs/contributing.md has a glossary.
"""

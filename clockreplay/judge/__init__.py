"""Run somebody's program on many decks, for `test` and `grade`.

A command or a source file comes in. Out comes a `Trial`, with a case for each game, and its report.
Read the files in this order.

1. `assignment.py` is what is asked for, `trial.py` is what is found. `testing.py` is the way in.
2. `programs/` turns somebody's files into a command, and `runner.py` runs that within limits.
3. `output.py` hands what it printed to `printouts/`. `batches.py` makes a `Case` of each game.
4. `dealt.py` tests a program on the decks of `edges.py`. Where a run of several goes wrong,
   `closing_lines.py` may cut it better. Otherwise `several.py` holds it against runs of one deck,
   with the help of `outline.py`.
5. `probe.py` finds out whether it ignores its decks, which is one of the faults in `flaw.py`. If
   it may deal for itself, `shuffled.py` tests it instead, and `habits.py` learns how it prints.
6. `words.py`, `report.py` and `fields.py` give the sentences, the text and the JSON. `remarks.py`
   says how a pass was lenient, and `advice.py` how a run went wrong. The cause is found by
   `replay/causes/`, and where there is none, `patterns.py` describes the failing decks.

`grade` adds `classes/`, which finds each pupil's programs and makes the table of marks.
"""

"""Run somebody's program on many decks, for `test` and `grade`.

A command or a source file comes in. Out comes a `Trial`, with a case for each game, and its report.
Read the files in this order.

1. `assignment.py` is what is asked for, and `testing.py` is the way in.
2. `trial.py` is what is found: a case for each game (`case.py`), and any other fault (`flaw.py`).
3. `programs/` turns somebody's files into a command, and `runner.py` starts that, to get a `Run`
   (`run.py`). `confinement/` holds it in, as `proof.py` shows first. `room.py` notices a full disk.
4. `output.py` hands what it printed to `printouts/`. For our own decks, `answers.py` makes a case
   of each game. `batches.py` does so for a run of several.
5. `dealt.py` tests a program on the decks of `edges.py`, which `feeding.py` gives it. Where a run
   of several goes wrong, `several.py` holds it against runs of one, with the help of `outline.py`.
6. `probe.py` finds out whether it ignores its decks. If it may deal for itself, `shuffled.py`
   tests it instead.
7. `words.py`, `flaw_words.py`, `report.py` and `fields.py` give the sentences, the text and the
   JSON. `remarks.py` says how a pass was lenient, and `advice.py` how a run went wrong. The cause
   is found by `replay/causes/`, and where there is none, `patterns.py` describes the failing decks.

`grade` adds `classes/`, which finds each pupil's programs and makes the table of marks.
"""

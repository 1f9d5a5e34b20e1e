"""Run somebody's program on many decks, for `test` and `grade`.

An assignment and a program give runs. Runs give cases, cases a `Trial`, and a trial its `Findings`,
from which the report is made. Read the files in this order.

1. `assignment.py` is what is asked for, and `testing.py` is the way in.
2. `trial.py` is what is found: a case for each game (`case.py`), any other fault (`flaw.py`), and
   any reason to give no verdict (`doubts.py`).
3. `programs/` turns somebody's files into a command, and `runner.py` starts that, to get a `Run`
   (`run.py`). `confinement/` holds it in, as `proof.py` shows first. `room.py` notices a full disk.
   `asking.py` gets the traceback of a run that does not end.
4. `dealt.py` lists the steps of a test on our decks, which are those of `edges.py`.
   - `feeding.py` gives it the decks, and `output.py` hands what it printed to `printouts/`.
   - `answers.py` makes a case of each game, and `batches.py` of each in a run of several.
   - `adding.py` adds those to the trial, with `spelling.py` for the bytes that a judge wants.
   - `probe.py` finds out whether it ignores its decks.
   - `bad_batches.py` finds out why a run of several decks went wrong. `several.py` holds it
     against runs of one, with `outline.py`.
5. `shuffled.py` lists the steps of a test of a program that deals for itself.
6. `findings.py` decides whether there is a verdict, and has `replay/causes/` find the cause. Where
   there is none, `patterns.py` describes the failing decks. `shrinking.py` cuts one game down.
7. `words.py`, `flaw_words.py`, `report.py` and `fields.py` give the sentences, the text and the
   JSON, and `example.py` shows that game. `remarks.py` says how a pass was lenient, and
   `advice.py` how a run went wrong.

`grade` adds `classes/`, which finds each pupil's programs and makes the table of marks.
`handout.py` words the task, for `assignment`.
"""

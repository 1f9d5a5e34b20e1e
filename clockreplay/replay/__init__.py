"""Check recorded games against the rules, and name the cause of the first fault.

Records come in, from our own files or from `printouts/`. Out comes one `Verdict`, and its report.

Read `verdict.py` first, and then `check.py`, which makes one. The comparing itself is in
`game/faults.py`, and `causes/` finds the mistakes that would explain a fault. `words.py` says what
the fault is, and `hints.py` and `sameness_words.py` what caused it. `report.py` lays those out for
a terminal, and `fields.py` gives the JSON. `inference.py` makes a deal to fit a log that came with
none, `numbering.py` knows other numbers for the piles, and `unchecked.py` gathers the lines that
the verdict does not cover.
"""

"""Play many seeds, for `search` and `stats`, and judge somebody's numbers by the odds.

Filters or a number of games come in, and matching seeds or `Stats` go out. For those, read
`filters.py`, `arguments.py` and `seeds.py`. `players.py` chooses what plays the seeds: `kernel.c`,
through `compiled.py`, or else the engine. `opening.py` makes a deal to order without a search.

Somebody's wins, results or decks come in, and a `Judgement` goes out. For that, read `odds.py`,
which has the exact odds, and `fairness.py`, which tests by them. `results.py` reads the file.

`words.py`, `report.py`, `fields.py` and `plot.py` give the sentences, text, JSON and chart.
"""

"""Find why somebody's Clock program is wrong.

The games of one program come in, and a `Diagnosis` goes out. Read the files in this order.

1. `mistakes.py` lists the mistakes that a program can make in each of its stages.
2. `model.py` plays a game as a program with some of them would.
3. `search.py` finds the fewest that explain the games, starting from those of `paths.py`.
4. `stages.py` says which stages the games show to be right or wrong.
5. `diagnosis.py` is the way in, and decides whether what was found is sure, likely, or nothing.

It first asks `sameness.py` whether the answers are evidence at all, and `replay/numbering.py`
whether the piles are just numbered from 0.
"""

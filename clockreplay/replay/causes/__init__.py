"""Why somebody's Clock program is wrong.

`mistakes` lists the slips that a program can make in each of its stages, and `model` plays a game
with some of them. `search` finds the fewest that explain a program's games, and `diagnosis` says
what that shows of each stage. `patterns` is for failures that no mistake explains.
"""

"""The page that `share` writes. Its markup and style sheet play the game with scripts off.

Unseen inputs hold the state: chiefly the move `n`, and the pile picked for a second chance. Each
control is a `<label>` for one of them (`inputs.py`). What the page shows at each move is worked out
here, by the engine, and written down with its timing (`timeline.py`). `script/` draws no game: it
sets those same inputs, and adds the score, speech and confetti.

People tap twice, so whatever comes up under a button must be the same action or a harmless one.

Read `build.py` first, then `game.html`, `states.py` and `style/base.css`.
"""

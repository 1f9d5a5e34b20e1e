"""Our own forms, read and written. Nothing here plays a game.

`source` opens the bytes, `lines` decodes them, and `sniff` tells their form.
"""

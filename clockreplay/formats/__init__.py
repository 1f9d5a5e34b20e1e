"""Text to records, and back.

Reading runs in stages: `source` opens the bytes, `text` makes lines, `sniff` tells their
form, and then either `rows` and `decks` or a `tree` and `document` make a record.
"""

"""Text to records, and back.

`load` is the one way in. `source` opens the bytes, `lines` decodes them, and `sniff` tells their
form. `forms` then hands them to `document`, for our own files, or to `printout`, for the rest.
"""

"""Read and write our own forms: deal and game files, UVa decks, share codes and pages.

Bytes come in, and records go out, or the reverse. Nothing here plays a game. `source.py` opens the
bytes, `lines.py` decodes them, and `sniff.py` tells their form, by which `loading.py` (one folder
up) chooses a reader: `document/` for YAML and JSON, `uva.py`, `share_code.py` or `shared_page.py`.
`notation/` knows how people spell cards and piles. `write.py` goes the other way.
"""

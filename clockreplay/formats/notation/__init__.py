"""How cards, moves and whole deals are written down. Every reader shares these."""

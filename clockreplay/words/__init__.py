"""Sentences, with no styling: the terminal, the pictures and the page all use them."""

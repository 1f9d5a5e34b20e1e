"""Things to look at: sentences, terminal text, pictures and the page. Nothing here reads files."""

"""Playing through many seeds, for `search` and `stats`."""

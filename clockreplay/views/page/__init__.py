"""The page that `share` writes: one file, which shows frames that Python has made."""

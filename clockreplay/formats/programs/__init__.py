"""What programs print over many games, for `test` and `stats` to judge."""

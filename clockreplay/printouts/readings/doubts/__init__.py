"""The reasons to withhold a verdict."""

"""Styled text for a terminal: the colours, the clock, and a file for each command's report."""
